package plugin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/pkg/plugin/cluster"
)

// selection is the nodes that a command line names, or selects by their labels.
type selection struct {
	names    []string
	selector string
}

// nodeOptions are the flags of a command that acts on the selected nodes, and waits for the operator.
type nodeOptions struct {
	selection
	yes     bool
	timeout time.Duration
}

func (o *nodeOptions) add(cmd *cobra.Command, timeout time.Duration) {
	addSelector(cmd, &o.selection)
	addYes(cmd, &o.yes)
	addTimeout(cmd, &o.timeout, timeout)
}

func addSelector(cmd *cobra.Command, s *selection) {
	cmd.Flags().StringVarP(&s.selector, "selector", "l", "", "The nodes with these labels, in place of names")
}

// take refuses an empty name or selector, so that a script's unset variable selects nothing.
func (s *selection) take(cmd *cobra.Command, args []string) error {
	if s.selector = strings.TrimSpace(s.selector); (len(args) == 0) == (s.selector == "") || slices.Contains(args, "") {
		return fmt.Errorf("give either nodes or a selector: %[1]s NODE..., or %[1]s -l LABEL=VALUE", cmd.CommandPath())
	}
	s.names = slices.Compact(slices.Sorted(slices.Values(args)))
	return nil
}

// single is true if one node was named. The output is then about that node, and else it is a list.
func (s selection) single() bool { return len(s.names) == 1 }

// selectNodes reads them. With neither names nor a selector, that is all. If a named one does not exist, it returns the others
// with that error.
func (a *app) selectNodes(ctx context.Context, s selection) ([]corev1.Node, error) {
	if len(s.names) > 0 {
		return a.NodesNamed(ctx, s.names)
	}
	selector, err := labels.Parse(s.selector)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	nodes, err := a.Nodes(ctx, client.MatchingLabelsSelector{Selector: selector})
	if err == nil && len(nodes) == 0 && s.selector != "" {
		return nil, fmt.Errorf("no node has the labels %s", s.selector)
	}
	return nodes, err
}

// selectMachines reads the selected nodes, which must exist, with their targets.
func (a *app) selectMachines(ctx context.Context, s selection) ([]cluster.Machine, error) {
	nodes, err := a.selectNodes(ctx, s)
	if err != nil {
		return nil, err
	}
	return a.WithTargets(ctx, nodes)
}
