package plugin

import (
	"context"
	"fmt"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/words"
)

// chooseTemplate finds the named template, or else the only one that covers the node. It takes what TemplatesFor has read.
func (a *app) chooseTemplate(m cluster.Machine, templates []cluster.Template, name string) (*cluster.Template, error) {
	if name == "" {
		templates = m.Covering(templates)
	}
	switch len(templates) {
	case 0:
		return nil, fmt.Errorf("no template covers the node %s %s: write one with kubectl picket init, or pass --template", m.Name, a.Where())
	case 1:
		return &templates[0], nil
	}
	return nil, fmt.Errorf("several templates cover the node %s (%s): pass --template", m.Name, words.List(cluster.Refs(templates)))
}

// remediationFrom copies a template for one node. The purpose goes into the name.
func remediationFrom(template *cluster.Template, node, purpose string) *cluster.Remediation {
	far := &cluster.Remediation{
		TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: cluster.KindRemediation},
		ObjectMeta: metav1.ObjectMeta{
			// Never the node's bare name, which Node HealthCheck may need.
			Namespace: template.Namespace, GenerateName: words.Stem(node) + "-" + purpose + "-",
			Annotations: map[string]string{medik8s.AnnotationNodeName: node, medik8s.AnnotationTemplateName: template.Name},
		},
		Spec: *template.Spec.Template.Spec.DeepCopy(),
	}
	remediation.KeepOnlyNode(&far.Spec, node)
	return far
}

// keepOnlyLevel has a remediation try one level and no other. Levels count from 1.
func keepOnlyLevel(far *cluster.Remediation, level int32) error {
	switch levels := max(len(far.Spec.Levels), 1); {
	case remediation.UsesTarget(&far.Spec):
		far.Annotations[v1alpha1.AnnotationOnlyLevel] = strconv.Itoa(int(level))
	case level < 1 || int(level) > levels:
		return fmt.Errorf("there is no level %d: the template has %s", level, words.Count(levels, "level"))
	case levels > 1:
		far.Spec.Levels = far.Spec.Levels[level-1 : level]
	}
	return nil
}

// setAction is remediation.SetAction, but that a reboot is spelled out where it must replace the action of a target's levels.
func setAction(far *cluster.Remediation, action v1alpha1.Action) {
	if remediation.SetAction(&far.Spec, action); remediation.UsesTarget(&far.Spec) {
		far.Spec.SharedParameters["--action"] = string(action)
	}
}

// prepareToCreate asks the API server whether it would take a remediation, and returns that as it would be stored.
// For a user who may not describe devices, it marks the remediation as a copy, which the operator then verifies.
func (a *app) prepareToCreate(
	ctx context.Context, far *cluster.Remediation, template *cluster.Template, m cluster.Machine,
) (*cluster.Remediation, error) {
	if _, err := m.SpecFor(&far.Spec, far.Annotations); err != nil {
		return nil, err
	}
	stored := far.DeepCopy()
	err := a.Create(ctx, stored, client.DryRunAll)
	if apierrors.IsForbidden(err) {
		far.Annotations[v1alpha1.AnnotationCopiedFrom] = template.Name
		stored = far.DeepCopy()
		err = a.Create(ctx, stored, client.DryRunAll)
		if refusal := plan.CheckCopy(&far.Spec, template, m.Node); err == nil && refusal != nil {
			return nil, fmt.Errorf("you may not describe devices, so %w", refusal)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("creating the remediation: %w", err)
	}
	return stored, nil
}
