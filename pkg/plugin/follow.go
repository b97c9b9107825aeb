package plugin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/plugin/report"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

// errHeld ends the wait for a remediation that a policy holds.
var errHeld = errors.New("a policy holds it")

// following says how to wait for a remediation.
type following struct {
	// teller may know what was told already.
	teller  report.Teller
	timeout time.Duration
	// givesUp, if set, is asked while a policy holds the remediation.
	givesUp func(hold v1alpha1.Reason) bool
}

// follow prints a remediation's timeline until it ends, and then the remediation if a format was asked for.
func (a *app) follow(ctx context.Context, far *cluster.Remediation, how following) error {
	if err := a.awaitEnd(ctx, far, how); err != nil {
		return err
	}
	if err := a.printRemediation(ctx, far); err != nil {
		return err
	}
	return failureOf(far)
}

// awaitEnd prints a remediation's timeline until it ends.
func (a *app) awaitEnd(ctx context.Context, far *cluster.Remediation, how following) error {
	if how.teller == nil {
		how.teller = report.Teller{}
	}
	began := time.Now()
	err := cluster.Poll(ctx, how.timeout, a.Warn, func(ctx context.Context) (bool, error) {
		if gone, err := a.Refresh(ctx, far); err != nil {
			return false, err
		} else if gone {
			return true, a.recallEnd(ctx, far)
		}
		if far.Status.Phase == "" && time.Since(began) > timing.LeaderChange {
			return false, errNoOperator
		}
		for _, moment := range how.teller.News(&far.Status) {
			printMoment(a.Text(), moment, far)
		}
		if hold, held := cluster.Hold(far); held && how.givesUp != nil && how.givesUp(v1alpha1.Reason(hold.Reason)) {
			return false, errHeld
		}
		a.Progress(waitingFor(far))
		return cluster.Ended(far), nil
	})
	if err != nil {
		return fmt.Errorf("stopped following %s, which is not withdrawn by that: %w", cluster.Ref(far), err)
	}
	return nil
}

// recallEnd completes the status of a remediation that has gone, if it had succeeded. With a node that is back at once,
// it ends and is deleted between two looks.
func (a *app) recallEnd(ctx context.Context, far *cluster.Remediation) error {
	m, err := a.Machine(ctx, remediation.NodeName(far))
	if err != nil {
		return fmt.Errorf("it was deleted; %w", err)
	}
	entries := m.History()
	i := slices.IndexFunc(entries, func(entry v1alpha1.HistoryEntry) bool {
		return entry.Name == far.Name && entry.Result == v1alpha1.ReasonFinished
	})
	if i < 0 {
		return errors.New("it was deleted")
	}
	far.Status.Times, far.Status.Action = entries[i].Times, entries[i].Action
	const message = "the remediation has ended, and was deleted"
	far.Status.Phase, far.Status.Conditions = v1alpha1.PhaseSucceeded, []metav1.Condition{{
		Type: string(v1alpha1.ConditionSucceeded), Status: metav1.ConditionTrue, Reason: string(v1alpha1.ReasonFinished),
		Message: message, LastTransitionTime: metav1.Now(),
	}}
	printMoment(a.Text(), report.Moment{Time: time.Now(), Text: "Succeeded: " + message}, far)
	return nil
}

// failureOf is nil for a remediation that has ended as it was meant to.
func failureOf(far *cluster.Remediation) error {
	if outcome := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionSucceeded); outcome.Status != metav1.ConditionTrue {
		return fmt.Errorf("the remediation failed: %s: %s", outcome.Reason, console.Line(outcome.Message))
	}
	power := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionPowerRestored)
	if reason := v1alpha1.Reason(power.Reason); slices.Contains(
		[]v1alpha1.Reason{v1alpha1.ReasonPowerOnFailed, v1alpha1.ReasonNodeLimitReached, v1alpha1.ReasonPlannedWork}, reason) {
		return fmt.Errorf("the workloads were released, but %s", console.Line(power.Message))
	}
	return nil
}

func printMoment(out *console.Stream, moment report.Moment, far *cluster.Remediation) {
	began := far.CreationTimestamp.Time
	if started := far.Status.Times.Started; started != nil {
		began = started.Time
	}
	out.Printf("%s %+7.1fs  %s\n", moment.Time.Local().Format(time.TimeOnly), moment.Time.Sub(began).Seconds(), console.Line(moment.Text))
}

// waitingFor is empty for a remediation that has ended, unless it is being deleted or will be tried again.
func waitingFor(far *cluster.Remediation) string {
	outcome := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionSucceeded)
	switch {
	case cluster.Ended(far) && far.DeletionTimestamp != nil:
		return "the operator to remove its taints and its finalizer"
	case cluster.Ended(far) && far.Status.NextRound != nil:
		return fmt.Sprintf("the next try at %s, after %s", cluster.LocalTime(far.Status.NextRound.Time), outcome.Reason)
	case cluster.Ended(far):
		return ""
	case far.Status.Phase == "":
		return "an operator to take it up"
	case far.Status.Retries > 0:
		return fmt.Sprintf("try %d, after %s", far.Status.Retries+1, outcome.Reason)
	case outcome.Status == metav1.ConditionFalse:
		return fmt.Sprintf("the end of %s, after %s", far.Status.Phase, outcome.Reason)
	}
	return outcome.Message
}
