package cluster

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
)

// Machine is a node with its FenceTarget. The target is nil until an operator or a person makes one, and the Node is nil
// once it has been deleted.
type Machine struct {
	Name   string
	Node   *corev1.Node
	Target *Target
}

// Targets are the FenceTargets of every namespace.
type Targets []Target

// Targets lists those of one node, or of all. It looks in all namespaces whatever --namespace says, since a template need
// not be in its operator's. For a user who may not do that, it looks in the namespace asked for.
func (c *Cluster) Targets(ctx context.Context, node string) (Targets, error) {
	var list v1alpha1.FenceTargetList
	err := c.List(ctx, &list, named(node)...)
	if apierrors.IsForbidden(err) {
		err = c.List(ctx, &list, append(named(node), client.InNamespace(c.Namespace))...)
	}
	if err != nil {
		return nil, fmt.Errorf("listing FenceTargets: %w", err)
	}
	return list.Items, nil
}

// Machines pairs nodes with their targets, in the order of their names. Of two targets with one name, it takes the one
// that an operator keeps.
func (targets Targets) Machines(nodes []corev1.Node) []Machine {
	byName := map[string]Machine{}
	for i := range targets {
		target := &targets[i]
		if _, seen := byName[target.Name]; !seen || len(target.Status.Conditions) > 0 {
			byName[target.Name] = Machine{Name: target.Name, Target: target}
		}
	}
	for i := range nodes {
		byName[nodes[i].Name] = Machine{Name: nodes[i].Name, Node: &nodes[i], Target: byName[nodes[i].Name].Target}
	}
	machines := make([]Machine, 0, len(byName))
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		machines = append(machines, byName[name])
	}
	return machines
}

// Machines lists every machine, or the one of that name. It includes those whose Node has been deleted.
func (c *Cluster) Machines(ctx context.Context, name string) ([]Machine, error) {
	var (
		targets       Targets
		nodes         []corev1.Node
		err, nodesErr error
	)
	Together(func() { targets, err = c.Targets(ctx, name) }, func() { nodes, nodesErr = c.Nodes(ctx, named(name)...) })
	if name != "" && len(nodes)+len(targets) == 0 {
		nodesErr = cmp.Or[error](nodesErr, apierrors.NewNotFound(corev1.Resource("nodes"), name))
	}
	return targets.Machines(nodes), cmp.Or(err, nodesErr)
}

// WithTargets pairs some nodes with their targets, in the order of their names.
func (c *Cluster) WithTargets(ctx context.Context, nodes []corev1.Node) ([]Machine, error) {
	targets, err := readFor(ctx, NamesOf(nodes), func(node string) ([]Target, error) { return c.Targets(ctx, node) })
	return WithNodes(Targets(targets).Machines(nodes)), err
}

// Machine reads a node, which must exist, and its target.
func (c *Cluster) Machine(ctx context.Context, name string) (Machine, error) {
	node, err := c.Node(ctx, name)
	if err != nil {
		return Machine{}, err
	}
	targets, err := c.Targets(ctx, name)
	return targets.Machines([]corev1.Node{*node})[0], err
}

// WithNodes leaves out the machines whose Node has been deleted.
func WithNodes(machines []Machine) []Machine {
	return Filter(machines, func(m *Machine) bool { return m.Node != nil })
}

// Status is the target's, or empty if there is none.
func (m Machine) Status() v1alpha1.FenceTargetStatus {
	if m.Target == nil {
		return v1alpha1.FenceTargetStatus{}
	}
	return m.Target.Status
}

// Fenceable is the operator's word on whether the machine would be fenced. Its status is empty until there is one.
func (m Machine) Fenceable() metav1.Condition {
	return Condition(m.Status().Conditions, v1alpha1.ConditionFenceable)
}

// History lists the machine's past fences, oldest first.
func (m Machine) History() []v1alpha1.HistoryEntry { return nodeutil.History(m.Target, m.Node) }

// RebootsLeft is how many more reboots a limit allows the machine now, by its history.
func (m Machine) RebootsLeft(limit *v1alpha1.NodeLimit) int {
	return int(limit.Max - nodeutil.RebootsWithin(nodeutil.RebootTimes(m.History()), limit.Within.Duration, time.Now()))
}

// Names lists the names of some machines.
func Names(machines []Machine) (names []string) {
	for _, m := range machines {
		names = append(names, m.Name)
	}
	return names
}
