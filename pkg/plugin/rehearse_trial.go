package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/words"
)

// maxProblem keeps a Node's annotation small.
const maxProblem = 512

// try reboots the node by one level alone, with no delay and one round of attempts.
func (n *nodeRehearsal) try(ctx context.Context, level int32, override *override) error {
	far := remediationFrom(n.template, n.machine.Name, fmt.Sprint("rehearsal-", level))
	if err := keepOnlyLevel(far, level); err != nil {
		return err
	}
	far.Spec.Delay, far.Spec.RetryFor = nil, nil
	setAction(far, v1alpha1.ActionReboot)
	far.Annotations[v1alpha1.AnnotationDeleteWhenBack] = "true"
	far.Annotations[v1alpha1.AnnotationKeepQuorum] = "true"
	far.Name, far.GenerateName = far.GenerateName+rand.String(5), ""
	if _, err := n.prepareToCreate(ctx, far, n.template, n.machine); err != nil {
		return err
	}

	n.record.Progress.Trial = &cluster.Trial{Level: level, Namespace: far.Namespace, Name: far.Name, BootID: n.machine.Node.Status.NodeInfo.BootID}
	if err := n.store(ctx, nil); err != nil {
		return err
	}
	n.say("fencing by level %d", level)
	if err := n.create(context.WithoutCancel(ctx), far, override); err != nil {
		return err
	}
	defer n.endOverride(ctx, far, override)
	return n.judge(ctx, far, override)
}

// resumeTrial follows a trial that was interrupted, and clears away one that has failed or never began.
func (n *nodeRehearsal) resumeTrial(ctx context.Context) error {
	trial := n.record.Progress.Trial
	if trial == nil {
		return nil
	}
	far := remediationFrom(n.template, n.machine.Name, "")
	far.Namespace, far.Name = trial.Namespace, trial.Name
	err := n.Get(ctx, client.ObjectKeyFromObject(far), far)
	succeeded := slices.ContainsFunc(n.machine.History(), func(entry v1alpha1.HistoryEntry) bool {
		return entry.Name == trial.Name && entry.Result == v1alpha1.ReasonFinished
	})
	switch exists := err == nil; {
	case !exists && !apierrors.IsNotFound(err):
		return err
	case !trial.Failed && (exists || succeeded):
		n.say("going on with level %d", trial.Level)
		return n.judge(ctx, far, nil)
	}
	return n.endTrial(ctx, far)
}

// endTrial deletes the trial's remediation, if that is still there.
func (n *nodeRehearsal) endTrial(ctx context.Context, far *cluster.Remediation) error {
	if far.UID != "" {
		if err := n.withdraw(ctx, far); err != nil {
			return err
		}
	}
	n.record.Progress.Trial = nil
	return n.store(ctx, nil)
}

// judge follows the trial's remediation, and then the node. It leaves the trial in the record if the node may be down.
func (n *nodeRehearsal) judge(ctx context.Context, far *cluster.Remediation, override *override) error {
	trial := n.record.Progress.Trial
	if err := n.awaitEnd(ctx, far, following{givesUp: n.givesUp(override, "to cancel it, press Ctrl-C")}); err != nil {
		if gone, readErr := n.Refresh(context.WithoutCancel(ctx), far); gone || readErr != nil || far.Status.Times.Fencing != nil {
			return errors.Join(err, readErr)
		}
		if hold, held := cluster.Hold(far); held && errors.Is(err, errHeld) {
			return errors.Join(fmt.Errorf("%s: %s", hold.Reason, hold.Message), n.endTrial(ctx, far))
		}
		return errors.Join(errors.Unwrap(err), n.endTrial(ctx, far))
	}
	problem := failureOf(far)
	if problem == nil && far.Status.Action == v1alpha1.ActionOff {
		problem = errors.New("a Secret sets the action off, so the machine was left off")
	}
	if problem == nil {
		problem = n.awaitBoot(ctx, trial.BootID)
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case problem != nil:
		return n.fail(ctx, far, problem)
	}
	n.record.Progress.Passed = append(n.record.Progress.Passed, trial.Level)
	n.say("level %d took it down, and it is Ready with a new boot ID", trial.Level)
	return n.endTrial(ctx, far)
}

func (n *nodeRehearsal) awaitBoot(ctx context.Context, before string) error {
	began := time.Now()
	err := cluster.Poll(ctx, n.bootTimeout, n.Warn, func(ctx context.Context) (bool, error) {
		n.Progress(fmt.Sprintf("%s waiting for it to boot, %s so far", n.prefix, time.Since(began).Round(time.Second)))
		err := n.refresh(ctx)
		return nodeutil.IsReady(n.machine.Node) && n.machine.Node.Status.NodeInfo.BootID != before, err
	})
	switch booted := n.machine.Node.Status.NodeInfo.BootID != before; {
	case err == nil:
		return nil
	case booted:
		return fmt.Errorf("the node has booted, but is not Ready (%w)", err)
	case nodeutil.IsReady(n.machine.Node):
		return fmt.Errorf("the node is Ready with its old boot ID, so the device may switch another machine (%w)", err)
	}
	return fmt.Errorf("the machine was switched on, but the node has not come back; see that it boots by itself when it gets power (%w)", err)
}

// fail records a level's failure. A node that was certainly not cut goes back into service, where NHC can fence it.
func (n *nodeRehearsal) fail(ctx context.Context, far *cluster.Remediation, problem error) error {
	if others := n.bystanders(ctx, cmp.Or(remediation.TimeOf(far.Status.Times.Started), far.CreationTimestamp.Time).Truncate(time.Second)); len(others) > 0 {
		problem = fmt.Errorf("%w; since this fence began, %s went down too", problem, words.List(others))
	}
	trial := n.record.Progress.Trial
	trial.Failed, n.failed = true, true
	n.record.Failure = &cluster.ProofFailure{Time: metav1.Now(), Level: trial.Level, Problem: words.Shorten(problem.Error(), maxProblem)}
	problem = fmt.Errorf("level %d failed: %w", trial.Level, problem)

	heard := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionSucceeded).Reason == string(v1alpha1.ReasonNodeStillAlive)
	mayBeCut := far.Status.Times.Fenced != nil || slices.ContainsFunc(far.Status.Devices, func(device v1alpha1.DeviceStatus) bool {
		return device.OffLanded || device.OffMayLandUntil != nil
	})
	if n.refresh(ctx) == nil && nodeutil.IsReady(n.machine.Node) && (heard || !mayBeCut) {
		return errors.Join(problem, n.endTrial(ctx, far))
	}
	return fmt.Errorf("%w; if its machine is off, run kubectl picket release %s and kubectl picket power-on %s", problem, n.machine.Name, n.machine.Name)
}

// bystanders lists the other nodes that have gone down or booted since a time, for a device that is mapped wrongly may cut any
// node. One that was back before Kubernetes missed it is known by its kubelet's event. This is only a hint, so errors are ignored.
func (n *nodeRehearsal) bystanders(ctx context.Context, since time.Time) []string {
	names := sets.New[string]()
	nodes, _ := n.Nodes(ctx)
	for i := range nodes {
		if node := &nodes[i]; !nodeutil.ReadinessSince(node).Before(since) && !node.CreationTimestamp.After(since) {
			names.Insert(node.Name)
		}
	}
	var boots corev1.EventList
	_ = n.List(ctx, &boots, client.InNamespace(metav1.NamespaceDefault), client.MatchingFields{"involvedObject.kind": "Node", "reason": "Rebooted"})
	for i := range boots.Items {
		if boot := &boots.Items[i]; !boot.LastTimestamp.Time.Before(since) {
			names.Insert(boot.InvolvedObject.Name)
		}
	}
	return sets.List(names.Delete(n.machine.Name))
}
