package plugin

import (
	"context"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/plugin/cluster"
	"github.com/picket-operator/picket/internal/plugin/console"
	"github.com/picket-operator/picket/internal/timeline"
	"github.com/picket-operator/picket/internal/timing"
)

// follow prints a remediation's timeline until it ends, and then the remediation if a format was asked for.
func (a *app) follow(ctx context.Context, c *cluster.Cluster, far *cluster.Remediation, teller timeline.Teller, timeout time.Duration) error {
	began := time.Now()
	err := cluster.Poll(ctx, timeout, a.Warn, func(ctx context.Context) (bool, error) {
		if gone, err := c.Refresh(ctx, far); err != nil {
			return false, err
		} else if gone {
			return false, errors.New("it was deleted")
		}
		if far.Status.Phase == "" && time.Since(began) > timing.LeaderChange {
			return false, errNoOperator
		}
		for _, moment := range teller.News(&far.Status) {
			printMoment(a.Text(), moment, far)
		}
		a.Progress(waitingFor(far))
		return cluster.Ended(far), nil
	})
	if err != nil {
		return fmt.Errorf("stopped following %s, which is not withdrawn by that: %w", cluster.Ref(far), err)
	}
	if err := console.Result(a.Console, far, nil); err != nil {
		return err
	}
	if outcome := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionSucceeded); outcome.Status != metav1.ConditionTrue {
		return fmt.Errorf("the remediation failed: %s: %s", outcome.Reason, console.Line(outcome.Message))
	}
	if power := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionPowerRestored); power.Reason == string(v1alpha1.ReasonPowerOnFailed) {
		return fmt.Errorf("the workloads were released, but %s", console.Line(power.Message))
	}
	return nil
}

func printMoment(out *console.Stream, moment timeline.Moment, far *cluster.Remediation) {
	began := far.CreationTimestamp.Time
	if started := far.Status.Times.Started; started != nil {
		began = started.Time
	}
	out.Printf("%s %+7.1fs  %s\n", moment.Time.Local().Format(time.TimeOnly), moment.Time.Sub(began).Seconds(), console.Line(moment.Text))
}

// waitingFor is empty for a remediation that has ended and is not being deleted.
func waitingFor(far *cluster.Remediation) string {
	outcome := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionSucceeded)
	switch {
	case cluster.Ended(far) && far.DeletionTimestamp != nil:
		return "the operator to remove its taints and its finalizer"
	case cluster.Ended(far):
		return ""
	case far.Status.Phase == "":
		return "an operator to take it up"
	case outcome.Status == metav1.ConditionFalse:
		return fmt.Sprintf("the end of %s, after %s", far.Status.Phase, outcome.Reason)
	}
	return outcome.Message
}
