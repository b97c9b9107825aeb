package cluster

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/words"
)

// Templates lists the templates in reach.
func (c *Cluster) Templates(ctx context.Context) ([]Template, error) {
	return c.TemplatesNamed(ctx, "")
}

// TemplatesNamed lists those in reach that have a name, or with none all.
func (c *Cluster) TemplatesNamed(ctx context.Context, name string) ([]Template, error) {
	var list v1alpha1.FenceAgentsRemediationTemplateList
	if err := c.ListInReach(ctx, &list, named(name)...); err != nil {
		return nil, fmt.Errorf("listing templates: %w", err)
	}
	return list.Items, nil
}

// named selects the objects of a name, or with none all. Unlike a get, it needs no namespace, and only the right to list.
func named(name string) []client.ListOption {
	if name == "" {
		return nil
	}
	return []client.ListOption{client.MatchingFields{metav1.ObjectNameField: name}}
}

// Template finds a template by name. One in the context's namespace wins over others of the same name.
func (c *Cluster) Template(ctx context.Context, name string) (*Template, error) {
	templates, err := c.TemplatesNamed(ctx, name)
	switch i := slices.IndexFunc(templates, func(t Template) bool { return t.Namespace == c.Namespace }); {
	case err != nil:
		return nil, err
	case i >= 0 || len(templates) == 1:
		return &templates[max(i, 0)], nil
	case len(templates) > 1:
		return nil, fmt.Errorf("several templates are named %s (%s): pass --namespace", name, words.List(Refs(templates)))
	}
	if all, _ := c.Templates(ctx); len(all) > 0 { // They are only a hint.
		return nil, fmt.Errorf("no template is named %q %s; there is %s", name, c.Where(), words.List(Refs(all)))
	}
	return nil, fmt.Errorf("no template is named %q %s: write one with kubectl picket init", name, c.Where())
}

// TemplatesFor reads the template of that name. With no name, it reads those that the machines' targets name, since another
// may list thousands of nodes. If that leaves a machine with none, it reads all.
func (c *Cluster) TemplatesFor(ctx context.Context, name string, machines ...Machine) ([]Template, error) {
	if name != "" {
		template, err := c.Template(ctx, name)
		if err != nil {
			return nil, err
		}
		return []Template{*template}, nil
	}
	names := sets.New[string]()
	for _, m := range machines {
		for _, ref := range m.Status().Templates {
			names.Insert(ref[strings.Index(ref, "/")+1:])
		}
	}
	templates, err := readFor(ctx, sets.List(names), func(name string) ([]Template, error) { return c.TemplatesNamed(ctx, name) })
	if err == nil && slices.ContainsFunc(machines, func(m Machine) bool { return len(Filter(templates, m.stillCoveredBy)) == 0 }) {
		return c.Templates(ctx)
	}
	return templates, err
}

// CoveredBy is the operator's word that a template selects the machine and describes its devices.
func (m Machine) CoveredBy(template *Template) bool {
	return slices.Contains(m.Status().Templates, Ref(template))
}

// stillCoveredBy is for commands that act. A label or a template may have changed since the operator last wrote the target.
func (m Machine) stillCoveredBy(template *Template) bool {
	return m.CoveredBy(template) && plan.Selects(template.Spec.NodeSelector, m.Node) && len(m.Devices(template)) > 0
}

// Covering lists those of the templates with which to act on the machine. Where its target names none of them, the operator
// may be down or behind, so their selectors decide.
func (m Machine) Covering(templates []Template) []Template {
	covering := Filter(templates, m.stillCoveredBy)
	if len(covering) == 0 {
		covering = Filter(templates, func(t *Template) bool { return plan.Selects(t.Spec.NodeSelector, m.Node) })
	}
	return Filter(covering, func(t *Template) bool { return len(m.Devices(t)) > 0 })
}

// SpecFor returns the spec with which the operator would fence the machine: spec itself, or one with the target's levels.
// The annotations are the remediation's, if there is one.
func (m Machine) SpecFor(spec *v1alpha1.FenceAgentsRemediationSpec, annotations map[string]string) (*v1alpha1.FenceAgentsRemediationSpec, error) {
	if !remediation.UsesTarget(spec) {
		return spec, nil
	}
	if m.Target == nil || len(m.Target.Spec.Levels) == 0 {
		return nil, fmt.Errorf("the template names no device, and %s has no FenceTarget with levels: write one with kubectl picket init", m.Name)
	}
	levels, err := remediation.AskedLevels(annotations, m.Target.Spec.Levels)
	return remediation.WithLevels(spec, levels), err
}

// Devices lists the devices with which a template would fence the machine.
func (m Machine) Devices(template *Template) []remediation.SpecDevice {
	return Filter(m.DevicesOf(&template.Spec.Template.Spec, nil), func(device *remediation.SpecDevice) bool { return !listsOnlyOthers(*device, m.Node) })
}

// DevicesOf lists those of a spec's levels that select the machine. It takes the arguments of SpecFor.
func (m Machine) DevicesOf(spec *v1alpha1.FenceAgentsRemediationSpec, annotations map[string]string) []remediation.SpecDevice {
	spec, err := m.SpecFor(spec, annotations)
	if err != nil {
		return nil
	}
	return Filter(remediation.SpecDevices(spec), func(device *remediation.SpecDevice) bool { return plan.Selects(device.Selector, m.Node) })
}

// listsOnlyOthers is true if a device has addresses by node and none for this one, nor another way to find it.
func listsOnlyOthers(device remediation.SpecDevice, node *corev1.Node) bool {
	name := v1alpha1.NodeName(node.Name)
	if plan.FindsByProviderID(device.Device, node.Spec.ProviderID) || device.NodeSecretNames[name] != "" {
		return false
	}
	if len(remediation.NodeParameters(device.Device, node.Name)) > 0 {
		return false
	}
	for _, value := range device.SharedParameters {
		if strings.Contains(value, ".NodeName") {
			return false
		}
	}
	return len(device.NodeParameters) > 0
}

// NamedNodes lists, sorted, the nodes that have parameters or a Secret of their own.
func NamedNodes(devices ...remediation.SpecDevice) []string {
	named := map[string]bool{}
	for _, device := range devices {
		for node := range device.NodeSecretNames {
			named[string(node)] = true
		}
		for _, byNode := range device.NodeParameters {
			for node := range byNode {
				named[string(node)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(named))
}
