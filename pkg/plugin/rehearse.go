package plugin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

// defaultDrainTimeout is how long a rehearsal waits for a node's pods by default. It leaves a database time to move under a
// disruption budget.
const defaultDrainTimeout = 10 * time.Minute

// proofLife is how long a rehearsal's proof holds by default: long enough that one of a large fleet can be resumed for
// weeks, and short enough that a quarterly one starts afresh.
const proofLife = 30 * 24 * time.Hour

// rehearsal is one run of the command.
type rehearsal struct {
	*app
	selector, templateName       string
	yes, dryRun, again, override bool
	force, deleteEmptyDirData    bool
	maxAge                       time.Duration
	drainTimeout, bootTimeout    time.Duration
}

func (a *app) rehearseCommand() *cobra.Command {
	r := &rehearsal{app: a}
	cmd := &cobra.Command{
		Use:   "rehearse [NODE...]",
		Short: "Prove that fencing works, by draining and power-cycling one node at a time",
		Long: "For each node in turn: cordon and drain it, fence it by each level, see it come back with a new boot ID, and uncordon it.\n" +
			"With no node named, it takes all that a template covers. It stops at the first failure. Run it again to go on: nodes\n" +
			"and levels that have passed are not repeated.",
		ValidArgsFunction: a.completeNodes,
		RunE:              a.connected(r.rehearse),
	}
	flags := cmd.Flags()
	flags.StringVarP(&r.selector, "selector", "l", "", "Only the nodes with these labels")
	flags.StringVarP(&r.templateName, "template", "t", "", "Only this template, and the nodes that it covers")
	addYes(cmd, &r.yes)
	flags.BoolVar(&r.dryRun, "dry-run", false, "Show which nodes are due, and change nothing")
	flags.BoolVar(&r.again, "again", false, "Also the nodes that are proven. To resume such a run, leave this flag out")
	flags.DurationVar(&r.maxAge, "max-age", proofLife, "How long a proof holds")
	flags.BoolVar(&r.override, "override", false, "Go past the mode Observe and the limits, as fence --override does. A pause and the quorum guard still stop it")
	flags.BoolVar(&r.force, "force", false, "As for kubectl drain: also evict pods that no controller would replace")
	flags.BoolVar(&r.deleteEmptyDirData, "delete-emptydir-data", false, "As for kubectl drain: also evict pods with an emptyDir, whose data is lost")
	flags.DurationVar(&r.drainTimeout, "drain-timeout", defaultDrainTimeout, "How long a node's pods and volumes may take to leave; 0 means no limit")
	flags.DurationVar(&r.bootTimeout, "boot-timeout", timing.BootWatch, "How long a node may take to be Ready again; 0 means no limit")
	completeFlag(cmd, "template", a.completeTemplates)
	return cmd
}

func (r *rehearsal) rehearse(ctx context.Context, names []string) error {
	switch {
	case len(names) > 0 && r.selector != "":
		return errors.New("give either nodes or --selector")
	case min(r.maxAge, r.drainTimeout, r.bootTimeout) < 0:
		return errors.New("--max-age, --drain-timeout and --boot-timeout cannot be negative")
	}
	plan, err := r.plan(ctx, names)
	if err != nil {
		return err
	}
	r.Text().Table(console.Rows(plan, func(p *plannedNode) []string { return []string{p.Node, string(p.State), levelList(p.Levels), p.Detail} },
		"NODE", "STATE", "LEVELS", "DETAIL"))
	due, dark := inState(plan, stateDue), slices.IndexFunc(plan, (*plannedNode).stayedDown)
	switch {
	case r.dryRun:
		r.dryRunDone()
		return console.Result(r.Console, plan, nil)
	case dark >= 0: // Whatever kept it off may keep the next one off too.
		err = fmt.Errorf("%[1]s is not Ready since its last rehearsal, so no other node is cut: bring it back with kubectl picket release %[1]s "+
			"and kubectl picket power-on %[1]s, or name the nodes to go on with", plan[dark].Node)
	case len(due) > 0:
		err = r.run(ctx, due)
	}
	passed, proven, unfit := inState(plan, statePassed), inState(plan, stateProven), inState(plan, stateUnfit)
	r.Text().Printf("%s passed now, and %d had before.\n", words.Count(len(passed), "node"), len(proven))
	if err == nil && len(unfit) > 0 {
		err = fmt.Errorf("%s could not be rehearsed, the first since %s", words.Count(len(unfit), "node"), unfit[0].Detail)
	}
	return errors.Join(console.Result(r.Console, plan, nil), err)
}

func (r *rehearsal) run(ctx context.Context, due []*plannedNode) error {
	if !r.yes {
		if err := r.Agree(ctx, fmt.Sprintf("Drain %s and cut their power, one at a time?", words.Count(len(due), "node"))); err != nil {
			return err
		}
	}
	// Marking them all first is what lets the same command, without --again, resume.
	for _, planned := range due {
		if record := planned.record; record.Holds(planned.devices, r.maxAge) {
			record.Progress = &cluster.RehearsalProgress{Since: metav1.Now(), Devices: planned.devices}
			if err := r.storeRecord(ctx, planned.machine.Node, record, nil); err != nil {
				return err
			}
		}
	}
	for i, planned := range due {
		n := &nodeRehearsal{rehearsal: r, plannedNode: planned, prefix: fmt.Sprintf("[%d/%d] %s:", i+1, len(due), planned.Node)}
		if err := n.prove(ctx); err != nil {
			if planned.State, planned.Detail = stateStopped, err.Error(); n.failed {
				planned.State = stateFailed
			}
			again := "run the same command again"
			if r.again {
				again += ", without --again"
			}
			return fmt.Errorf("stopped at %s: %w\nTo go on from there, %s", planned.Node, err, again)
		}
		planned.State, planned.Detail = statePassed, ""
	}
	return nil
}

func inState(plan []*plannedNode, state rehearsalState) []*plannedNode {
	return slices.DeleteFunc(slices.Clone(plan), func(planned *plannedNode) bool { return planned.State != state })
}

// storeRecord writes a node's record and, unless that is nil, its cordon. It is one write, so they cannot disagree.
func (r *rehearsal) storeRecord(ctx context.Context, node *corev1.Node, record cluster.ProofRecord, cordon *bool) error {
	text, err := record.Encode()
	if err != nil {
		return err
	}
	edit := cluster.Edit{Annotations: cluster.Annotations{cluster.ProofAnnotation: &text}}
	if cordon != nil {
		edit.Spec = fmt.Appendf(nil, `{"unschedulable":%t}`, *cordon)
	}
	// The API server may be away for a moment, having run on the node that was just cut.
	err = cluster.Poll(ctx, timing.LeaderChange, r.Warn, func(ctx context.Context) (bool, error) {
		return true, r.Edit(ctx, node.DeepCopy(), edit)
	})
	if err != nil {
		return fmt.Errorf("recording the rehearsal in the node %s: %w", node.Name, err)
	}
	return nil
}
