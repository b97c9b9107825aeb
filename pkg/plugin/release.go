package plugin

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/words"
)

func (a *app) releaseCommand() *cobra.Command {
	var o nodeOptions
	cmd := &cobra.Command{
		Use:   "release (NODE... | -l SELECTOR)",
		Short: "Delete the hand-made remediations of nodes, and wait for their taints to go",
		Long: "Delete the hand-made remediations of nodes, and wait for their taints to go. Unless one node is named, it lists them and asks.\n" +
			"Those of Node HealthCheck are left to it. One that a policy holds is cancelled. A machine that was left off stays off.",
		Args:              o.take,
		ValidArgsFunction: a.completeNodes,
		RunE:              a.connected(func(ctx context.Context, _ []string) error { return a.release(ctx, o) }),
	}
	o.add(cmd, 5*time.Minute)
	return cmd
}

type releaseResult struct {
	Node    string   `json:"node"`
	Deleted []string `json:"deleted"`
	// Kept are those that have an owner.
	Kept   []string `json:"kept,omitempty"`
	Taints []string `json:"taints,omitempty"`
}

func (a *app) release(ctx context.Context, o nodeOptions) error {
	nodes, err := a.nodesThatExist(ctx, o.selection)
	if err != nil {
		return err
	}
	names := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(o.names), maps.Keys(nodes)))))
	remediations, err := a.RemediationsOf(ctx, names)
	if err != nil {
		return err
	}
	var (
		results []releaseResult
		own     []*cluster.Remediation
		dark    []string
	)
	for _, name := range names {
		if nodes[name] == nil && len(remediations[name]) == 0 { // The remediations of a Node that was deleted can be released.
			return apierrors.NewNotFound(corev1.Resource("nodes"), name)
		}
		result, byHand := planRelease(name, remediations[name])
		results, own = append(results, result), append(own, byHand...)
		if slices.ContainsFunc(byHand, mayBeOff) && (nodes[name] == nil || !nodeutil.IsReady(nodes[name])) {
			dark = append(dark, name)
		}
	}
	if !o.single() && len(own) > 0 {
		a.Text().Table(console.Rows(results, func(r releaseResult) []string { return []string{r.Node, words.List(r.Deleted), words.List(r.Kept)} }, "NODE", "TO DELETE", "TO KEEP"))
		if !o.yes {
			if err := a.Agree(ctx, "Delete "+words.Count(len(own), "remediation")+"?"); err != nil {
				return err
			}
		}
	}
	if err := a.removeAll(ctx, own, dark, o.timeout); err != nil {
		return err
	}
	// The operator removes the taints before it lets a remediation go.
	if nodes, err = a.nodesThatExist(ctx, o.selection); err != nil {
		return err
	}
	return a.reportRelease(results, nodes, o.single())
}

func (a *app) nodesThatExist(ctx context.Context, s selection) (map[string]*corev1.Node, error) {
	nodes, err := a.selectNodes(ctx, s)
	byName := map[string]*corev1.Node{}
	for i := range nodes {
		byName[nodes[i].Name] = &nodes[i]
	}
	return byName, client.IgnoreNotFound(err)
}

// planRelease sorts a node's remediations into those to delete and those to keep.
func planRelease(node string, all []cluster.Remediation) (result releaseResult, byHand []*cluster.Remediation) {
	result = releaseResult{Node: node, Deleted: []string{}}
	for i := range all {
		if far := &all[i]; cluster.Owner(far) == "" {
			byHand, result.Deleted = append(byHand, far), append(result.Deleted, cluster.Ref(far))
		} else {
			result.Kept = append(result.Kept, fmt.Sprintf("%s (of %s)", cluster.Ref(far), cluster.Owner(far)))
		}
	}
	return result, byHand
}

func (a *app) removeAll(ctx context.Context, own []*cluster.Remediation, dark []string, timeout time.Duration) error {
	err := a.deleteInOrder(ctx, own, func(far *cluster.Remediation) error {
		err := a.Remove(ctx, far)
		if err == nil {
			a.Text().Printf("Deleted the remediation %s.\n", cluster.Ref(far))
		}
		return err
	})
	if err != nil {
		return err
	}
	if len(dark) > 0 {
		a.Warn("still off, as far as is known, but no longer held off: Node HealthCheck or Metal3 may now have it started; " +
			"to power on: kubectl picket power-on " + strings.Join(dark, " "))
	}
	return a.awaitRemoval(ctx, own, timeout)
}

// deleteInOrder calls remove for many remediations at once. Those that wait go first, or the end of another would let one
// cut its node.
func (a *app) deleteInOrder(ctx context.Context, all []*cluster.Remediation, remove func(*cluster.Remediation) error) error {
	done := 0
	for _, begun := range []bool{false, true} {
		group := slices.DeleteFunc(slices.Clone(all), func(far *cluster.Remediation) bool { return (far.Status.Times.Fencing != nil) != begun })
		err := cluster.Each(ctx, len(group), func(i int) error {
			a.Progress(fmt.Sprintf("deleting remediation %d of %d", done+i+1, len(all)))
			return remove(group[i])
		})
		if err != nil {
			return err
		}
		done += len(group)
	}
	return nil
}

func mayBeOff(far *cluster.Remediation) bool {
	power := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionPowerRestored)
	return power.Status != "" && power.Status != metav1.ConditionTrue && power.Reason != string(v1alpha1.ReasonPowerOnPending)
}

func (a *app) awaitRemoval(ctx context.Context, deleted []*cluster.Remediation, timeout time.Duration) error {
	err := cluster.Poll(ctx, timeout, a.Warn, func(ctx context.Context) (bool, error) {
		for ; len(deleted) > 0; deleted = deleted[1:] {
			a.Progress(fmt.Sprintf("%d left, waiting for %s", len(deleted), waitingFor(deleted[0])))
			if gone, err := a.Refresh(ctx, deleted[0]); err != nil || !gone {
				return false, err
			}
		}
		return true, nil
	})
	if err != nil {
		return fmt.Errorf("%s is still waiting for %s: %w", cluster.Ref(deleted[0]), waitingFor(deleted[0]), err)
	}
	return nil
}

func (a *app) reportRelease(results []releaseResult, nodes map[string]*corev1.Node, single bool) error {
	var errs []error
	for i := range results {
		result := &results[i]
		if node := nodes[result.Node]; node != nil {
			result.Taints = cluster.OwnTaints(node)
		}
		switch {
		case len(result.Taints) == 0:
		case len(result.Kept) > 0:
			errs = append(errs, fmt.Errorf("the taints of %s stay until it is healthy, for the sake of %s", result.Node, words.List(result.Kept)))
		default:
			errs = append(errs, fmt.Errorf("%s still has %s, and no remediation that you can see; run kubectl picket doctor", result.Node, words.List(result.Taints)))
		}
	}
	if !single {
		return errors.Join(append(errs, console.Result(a.Console, results, func(out *console.Stream) {
			out.Printf("No taint of Picket's is left on %d of %s.\n", len(results)-len(errs), words.Count(len(results), "node"))
		}))...)
	}
	result := results[0]
	return errors.Join(append(errs, console.Result(a.Console, result, func(out *console.Stream) {
		if len(result.Deleted)+len(result.Kept) == 0 {
			out.Printf("The node %s has no remediation left to delete.\n", result.Node)
		}
		if len(result.Taints) == 0 {
			out.Printf("The node %s has no taint of Picket's.\n", result.Node)
		}
	}))...)
}
