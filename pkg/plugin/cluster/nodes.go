package cluster

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	nodeutil "github.com/picket-operator/picket/pkg/node"
)

// Node reads a node.
func (c *Cluster) Node(ctx context.Context, name string) (*corev1.Node, error) {
	var node corev1.Node
	if err := c.Get(ctx, client.ObjectKey{Name: name}, &node); err != nil {
		return nil, fmt.Errorf("reading the node %s: %w", name, err)
	}
	return &node, nil
}

// NodesNamed reads some nodes. If one does not exist, it returns the others with that error.
func (c *Cluster) NodesNamed(ctx context.Context, names []string) (nodes []corev1.Node, _ error) {
	found, errs := make([]*corev1.Node, len(names)), make([]error, len(names))
	err := Each(ctx, len(names), func(i int) error {
		found[i], errs[i] = c.Node(ctx, names[i])
		return client.IgnoreNotFound(errs[i])
	})
	for _, node := range found {
		if node != nil {
			nodes = append(nodes, *node)
		}
	}
	return nodes, cmp.Or(err, cmp.Or(errs...))
}

// Nodes lists nodes a page at a time, without their images and field managers, which are most of their size.
func (c *Cluster) Nodes(ctx context.Context, options ...client.ListOption) ([]corev1.Node, error) {
	const pageSize = 500
	var nodes []corev1.Node
	for next := ""; ; {
		var page corev1.NodeList
		if err := c.List(ctx, &page, append(options, client.Limit(pageSize), client.Continue(next))...); err != nil {
			return nil, fmt.Errorf("listing nodes: %w", err)
		}
		for i := range page.Items {
			page.Items[i].Status.Images, page.Items[i].ManagedFields = nil, nil
		}
		nodes = append(nodes, page.Items...)
		if next = page.Continue; next == "" {
			return nodes, nil
		}
	}
}

// NamesOf lists the names of some nodes, sorted and each once.
func NamesOf(nodes []corev1.Node) []string {
	names := make([]string, len(nodes))
	for i := range nodes {
		names[i] = nodes[i].Name
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// OwnTaints lists, as key:effect, the taints that the end of a node's remediations would remove.
func OwnTaints(node *corev1.Node) []string {
	if len(node.Spec.Taints) == 0 {
		return nil
	}
	cleaned := node.DeepCopy()
	nodeutil.RemoveRemediationTaint(cleaned)
	nodeutil.RemoveOutOfService(cleaned, false)
	var own []string
	for _, taint := range node.Spec.Taints {
		if !slices.ContainsFunc(cleaned.Spec.Taints, func(kept corev1.Taint) bool { return kept.MatchTaint(&taint) }) {
			own = append(own, taint.Key+":"+string(taint.Effect))
		}
	}
	return own
}
