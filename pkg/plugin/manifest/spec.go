package manifest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/words"
)

// anyNode stands for the nodes of a device that names none.
const anyNode = "any-node"

func (d *document) isTarget() bool { return d.GetKind() == v1alpha1.KindTarget }

// assess resolves a spec of the document for some nodes. It returns the Secrets that the files lack, too.
func (d *document) assess(ctx context.Context, spec *v1alpha1.FenceAgentsRemediationSpec, nodes ...*corev1.Node) (plan.Readiness, sets.Set[string]) {
	resolver, secrets := d.resolver, d.fileSecrets()
	if resolver.Secrets = secrets; d.isTarget() { // Every value is then the node's own.
		target := &cluster.Target{ObjectMeta: metav1.ObjectMeta{Namespace: d.GetNamespace(), Name: d.GetName()}}
		if target.Spec.Levels = spec.Levels; len(spec.Levels) == 0 {
			target.Spec.Levels = []v1alpha1.Level{{Devices: []v1alpha1.Device{spec.Device}}}
		}
		resolver.Targets, spec = func(string) *cluster.Target { return target }, &v1alpha1.FenceAgentsRemediationSpec{}
	}
	return plan.Assess(ctx, resolver, d.GetNamespace(), spec, nodes), secrets.missing
}

func (d *document) checkSelector(path string, selector *v1alpha1.NodeSelector) {
	if _, err := plan.Selector(selector); err != nil {
		d.report(Error, path, err.Error())
	}
}

// checkSpec takes the node of a remediation or a target, and none for a template.
func (d *document) checkSpec(ctx context.Context, path, node string, spec *v1alpha1.FenceAgentsRemediationSpec) {
	resolver := d.resolver
	resolver.Secrets = d.fileSecrets()
	cautions := CredentialCautions(ctx, resolver, d.GetNamespace(), node, spec)
	if spec.RemediationStrategy == v1alpha1.StrategyResourceDeletion {
		cautions = append(cautions, SlowVolumes)
	}
	for _, caution := range cautions {
		d.report(Warning, path+caution.Field, caution.Problem+"; "+caution.Fix)
	}

	if remediation.UsesTarget(spec) { // Each target is checked by itself.
		if action, named := spec.SharedParameters["--action"]; named && action != string(v1alpha1.ActionReboot) && action != string(v1alpha1.ActionOff) {
			d.report(Error, path+".sharedparameters.--action", `must be "reboot" or "off"`)
		}
		return
	}
	before := len(d.Findings)
	for _, device := range remediation.SpecDevices(spec) {
		if len(spec.Levels) > 0 {
			d.checkSelector(fmt.Sprintf("%s.levels[%d].nodeSelector", path, device.ID.Level-1), device.Selector)
			device.SharedSecretName = cmp.Or(device.SharedSecretName, new("")) // A level has no default Secret.
		}
		d.checkDevice(ctx, path+pathOf(spec, device), node, device)
	}
	// Levels with selectors may never meet on one node. The others must agree on the action.
	if len(spec.Levels) > 0 && (Result{Findings: d.Findings[before:]}).Errors() == 0 {
		whole, _ := d.assess(ctx, spec, StandInNode(anyNode, ""))
		if len(whole.Problems) > 0 && whole.Problems[0].Reason == v1alpha1.ReasonUnsupportedAction {
			d.report(Error, path+".levels", whole.Problems[0].Text)
		}
	}
}

func (d *document) checkDevice(ctx context.Context, path, node string, device remediation.SpecDevice) {
	metadata, err := d.resolver.Metadata(ctx, device.Device)
	if err != nil {
		d.report(Error, path+".agent", err.Error())
		return
	}
	nodes, before := d.nodesOf(device, node), len(d.Findings)
	dropBadFlags(d, device, metadata, path+".sharedparameters", device.SharedParameters)
	dropBadFlags(d, device, metadata, path+".nodeparameters", device.NodeParameters)
	dropBadFlags(d, device, metadata, path+".secretKeys", device.SecretKeys)

	readiness, missing := d.assess(ctx, &v1alpha1.FenceAgentsRemediationSpec{Device: *device.Device}, nodes...)
	if device.SharedSecretName == nil {
		missing.Delete(v1alpha1.DefaultSharedSecretName)
	}
	if len(missing) > 0 && len(d.missing) == 0 {
		d.missingAt = len(d.Findings)
		d.report(Warning, path, "not in these files, so their flags are not checked: the Secrets ")
	}
	maps.Copy(d.missing, missing)
	partial := d.partial || len(d.Findings) > before || len(missing) > 0
	if d.GetKind() != cluster.KindRemediation && !partial && nodes[0].Name != anyNode {
		d.compareMachines(path, readiness.Machines)
	}
	for _, problem := range readiness.Problems {
		if partial && (problem.Lacking || problem.Reason == v1alpha1.ReasonNodeNotIdentified) {
			continue
		}
		if len(problem.Nodes) < len(nodes) {
			problem.Text = words.List(problem.Nodes) + ": " + problem.Text
		}
		d.report(Error, path, problem.Text)
	}
}

// compareMachines finds the machines that an earlier device gives to other nodes.
func (d *document) compareMachines(path string, machines plan.Machines) {
	problems := sets.New[string]()
	for where, earlier := range d.described {
		for claim, node := range machines {
			if rival := earlier.Rival(claim, node); rival != "" {
				problems.Insert(fmt.Sprintf("%s: the address is that of the node %s %s", node, rival, where))
			}
		}
	}
	for _, problem := range sets.List(problems) {
		d.report(Error, path, problem)
	}
	where := "in the template " + d.GetName()
	if d.isTarget() {
		where = "in its FenceTarget"
	}
	if d.described[where] == nil {
		d.described[where] = plan.Machines{}
	}
	maps.Copy(d.described[where], machines)
}

func (d *document) nodesOf(device remediation.SpecDevice, node string) (nodes []*corev1.Node) {
	names := cluster.NamedNodes(device)
	switch {
	case d.isTarget(), node != "" && (device.Selector == nil || slices.Contains(names, node)):
		names = []string{node}
	case len(names) == 0:
		names = []string{anyNode}
	}
	for _, name := range names {
		nodes = append(nodes, StandInNode(name, device.Agent))
	}
	return nodes
}

// dropBadFlags reports every unknown or refused flag on its own line, where the resolver would stop at the first.
func dropBadFlags[V any](d *document, device remediation.SpecDevice, metadata *agent.Metadata, path string, flags map[v1alpha1.ParameterName]V) {
	for flag := range flags {
		parameter, err := metadata.Parameter(string(flag))
		if err == nil && device.Driver == v1alpha1.DriverBuiltin {
			err = d.resolver.Drivers.CheckHonoured(device.Agent, parameter)
		}
		if err == nil {
			err = metadata.CheckAllowed(parameter, d.resolver.Allow)
		}
		if err != nil {
			d.report(Error, join(path, string(flag)), err.Error()).Field = path // A key such as --password=x holds a value.
			delete(flags, flag)
		}
	}
}

// fileSecrets takes a Secret that is not in the files for an empty one.
type fileSecrets struct {
	known   map[types.NamespacedName]plan.SecretData
	missing sets.Set[string]
}

func (c *checker) fileSecrets() fileSecrets { return fileSecrets{c.secrets, sets.New[string]()} }

// NoSecrets takes every Secret for an empty one.
func NoSecrets() plan.Secrets { return new(checker).fileSecrets() }

func (f fileSecrets) Get(_ context.Context, key types.NamespacedName) (plan.SecretData, error) {
	if data, found := f.known[key]; found {
		return data, nil
	}
	// An object that names no namespace goes wherever it is applied.
	for other, data := range f.known {
		if other.Name == key.Name && (other.Namespace == "" || key.Namespace == "") {
			return data, nil
		}
	}
	f.missing.Insert(key.Name)
	return plan.SecretData{}, nil
}
