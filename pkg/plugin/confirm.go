package plugin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/report"
	"github.com/picket-operator/picket/pkg/words"
)

const confirmRisk = `You are about to confirm that the machine of %s is off. No device has said so.
Its pods will be force-deleted and its volumes given to other nodes.
If the machine is in fact running, two writers will share those volumes and corrupt them.
Go on only if you have seen it without power. Picket will not power it on again unasked.
`

// errNothingToConfirm is for a node whose remediations need no confirmation.
var errNothingToConfirm = errors.New("is waiting for a fence")

func (a *app) confirmCommand() *cobra.Command {
	var o nodeOptions
	cmd := &cobra.Command{
		Use:   "confirm (NODE... | -l SELECTOR)",
		Short: "Confirm that the machines of nodes are off, when no device answers",
		Long: "Confirm that you have seen machines without power, so that their workloads are released. It lists the nodes, asks once,\n" +
			"and records your name. A selector leaves out a node that is Ready or whose device has answered; a pause asks none. A Ready one that is named stops it.",
		Args:              o.take,
		ValidArgsFunction: a.completeNodes,
		RunE:              a.connected(func(ctx context.Context, _ []string) error { return a.confirm(ctx, o) }),
	}
	o.add(cmd, 10*time.Minute)
	return cmd
}

func (a *app) confirm(ctx context.Context, o nodeOptions) error {
	tasks, _, err := a.tasksFor(ctx, o.selection)
	if err != nil {
		return err
	}
	for _, t := range tasks {
		if t.detail = "it is Ready"; !nodeutil.IsReady(t.Node) {
			t.detail = t.WhyItWaits()
			if fence := t.Status().Fence; fence != nil && fence.Reason == v1alpha1.ReasonPaused {
				t.detail += "; no device has been asked whether it runs"
			}
			t.far, t.err = a.toConfirm(t.Name, t.remediations)
		} else if len(o.names) > 0 {
			return fmt.Errorf("the node %s is Ready, so its machine is on; nothing was changed", t.Name)
		}
		if !o.single() && errors.Is(t.err, errNothingToConfirm) {
			t.detail, t.err = t.err.Error(), nil
		}
		if len(o.names) == 0 && t.far != nil && t.MayBeRunning() {
			t.far, t.err = nil, fmt.Errorf("its device answers, so it may be running; name it to confirm it all the same (%s)", t.detail)
		}
	}
	due, err := a.dueTasks(o.selection, tasks, "WHY ITS WORKLOADS WAIT", "confirmed")
	if err != nil {
		return err
	}
	user, err := a.User(ctx)
	if err != nil {
		return err
	}
	if err := a.askToConfirm(ctx, due, o); err != nil {
		return err
	}
	// The patch goes to a copy, since followConfirmation needs the remediation as it was read.
	start := func(ctx context.Context, a *app, t *task) error {
		edit := cluster.Edit{Annotations: cluster.Annotations{v1alpha1.AnnotationConfirmedOff: new(string(t.far.UID)), v1alpha1.AnnotationConfirmedBy: &user}}
		if err := a.Edit(ctx, t.far.DeepCopy(), edit); err != nil {
			return fmt.Errorf("annotating %s: %w", cluster.Ref(t.far), err)
		}
		return nil
	}
	if !o.single() {
		a.runTasks(ctx, due, o.timeout, start, func(ctx context.Context, a *app, t *task) error { return a.followConfirmation(ctx, t.far, 0) })
		return a.reportTasks(tasks)
	}
	if err := start(ctx, a, due[0]); err != nil {
		return err
	}
	return a.followConfirmation(ctx, due[0].far, o.timeout)
}

// askToConfirm takes no mere yes: the answer shows that the person has read which nodes these are.
func (a *app) askToConfirm(ctx context.Context, due []*task, o nodeOptions) error {
	subject, what, wanted := due[0].Name, "the node's name", due[0].Name
	if !o.single() {
		what, wanted = "the number of nodes", strconv.Itoa(len(due))
		if len(due) > 1 {
			subject = "each of these " + words.Count(len(due), "node")
		}
	}
	a.EndProgress()
	if a.Err.Printf(confirmRisk, subject); o.yes {
		return nil
	}
	answer, err := a.Ask(ctx, "Type "+what+" to confirm:")
	if err == nil && answer != wanted {
		return errors.New("that is not " + what + ", so nothing was changed; --yes skips the question")
	}
	return err
}

// followConfirmation takes a remediation as it was before it was confirmed.
func (a *app) followConfirmation(ctx context.Context, far *cluster.Remediation, timeout time.Duration) error {
	teller, earlier := report.Teller{}, far.Status.Confirmation.DeepCopy()
	teller.News(&far.Status)
	err := cluster.Poll(ctx, timeout, a.Warn, func(ctx context.Context) (bool, error) {
		a.Progress("waiting for the operator: for running calls to end, and for the node's Lease to miss a renewal")
		gone, err := a.Refresh(ctx, far)
		if gone {
			return false, errors.New("the remediation was deleted")
		}
		answer := far.Status.Confirmation
		return answer != nil && (earlier == nil || !answer.Time.Equal(&earlier.Time)), err
	})
	if err != nil {
		return fmt.Errorf("your confirmation stands on %s, but has no answer yet: %w", cluster.Ref(far), err)
	}
	if answer := far.Status.Confirmation; !answer.Accepted {
		return errors.New("the operator refused your confirmation: " + answer.Message)
	}
	return a.follow(ctx, far, following{teller: teller, timeout: timeout})
}

// toConfirm picks, of a node's remediations, the one that is running, or else the latest that released nothing.
func (a *app) toConfirm(node string, all []cluster.Remediation) (*cluster.Remediation, error) {
	all = slices.DeleteFunc(all, func(far cluster.Remediation) bool { return far.Status.Action == v1alpha1.ActionOn })
	if len(all) == 0 {
		return nil, fmt.Errorf("the node %[1]s has no remediation %[2]s: start one with kubectl picket fence %[1]s", node, a.Where())
	}
	all = slices.DeleteFunc(all, func(far cluster.Remediation) bool {
		accepted := far.Status.Confirmation != nil && far.Status.Confirmation.Accepted
		return far.DeletionTimestamp != nil || far.Status.Times.Released != nil || accepted || far.Status.Phase == "" && cluster.Ended(&far)
	})
	if len(all) == 0 {
		return nil, fmt.Errorf("no remediation of %[1]s %[2]w; see kubectl picket status %[1]s", node, errNothingToConfirm)
	}
	if i := slices.IndexFunc(all, func(far cluster.Remediation) bool { return !cluster.Ended(&far) }); i >= 0 {
		return &all[i], nil
	}
	return &all[len(all)-1], nil
}
