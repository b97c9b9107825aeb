package report

import (
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/remediation"
)

// Moment is one thing that happened. It reads the same however late it is told, so it can be used as a key.
type Moment struct {
	Time time.Time
	Text string
}

// Timeline lists what has happened so far, in order.
func Timeline(status *v1alpha1.FenceAgentsRemediationStatus) []Moment {
	var moments []Moment
	add := func(at *metav1.MicroTime, text string) {
		if at != nil {
			moments = append(moments, Moment{at.Time, text})
		}
	}
	add(status.Times.Started, "started")
	moments = append(moments, decisions(status)...)
	// These come first, since the on that follows one may bear the same time.
	add(status.Times.Fenced, message(status, v1alpha1.ConditionFenceAgentActionSucceeded))
	add(status.Times.Released, "released: "+message(status, v1alpha1.ConditionWorkloadsReleased))
	devices := remediation.Devices(status.Devices)
	for _, attempt := range status.Attempts {
		what := fmt.Sprintf("%s to a device", attempt.Action)
		if device := devices.Find(attempt.DeviceID); device.Agent != "" {
			what = fmt.Sprintf("%s to %s", attempt.Action, devices.Describe(device))
		}
		if attempt.Action != v1alpha1.AgentStatus {
			add(&attempt.Started, "sending "+what)
		}
		if attempt.Result != v1alpha1.AttemptSucceeded {
			add(attempt.Ended, fmt.Sprintf("%s: %s: %s", what, attempt.Result, attempt.Message))
		}
	}
	add(status.Times.PoweredOn, "the machine is on")
	add(status.Times.Finished, fmt.Sprintf("%s: %s", status.Phase, message(status, v1alpha1.ConditionSucceeded)))
	slices.SortStableFunc(moments, func(a, b Moment) int { return a.Time.Compare(b.Time) })
	return moments
}

// decisions tells what a policy has decided, unless that was only to let the remediation through.
func decisions(status *v1alpha1.FenceAgentsRemediationStatus) []Moment {
	var moments []Moment
	for _, condition := range status.Conditions {
		kind := v1alpha1.ConditionType(condition.Type)
		if kind != v1alpha1.ConditionAdmitted && kind != v1alpha1.ConditionRebootAdmitted || condition.Reason == string(v1alpha1.ReasonWithinLimits) {
			continue
		}
		moment := Moment{condition.LastTransitionTime.Time, condition.Reason + ": " + condition.Message}
		if kind == v1alpha1.ConditionAdmitted && condition.Status == metav1.ConditionFalse {
			moment.Text = "held: " + moment.Text
		}
		if started := status.Times.Started; started != nil && moment.Time.Before(started.Time) { // A condition counts whole seconds.
			moment.Time = started.Time
		}
		moments = append(moments, moment)
	}
	return moments
}

func message(status *v1alpha1.FenceAgentsRemediationStatus, kind v1alpha1.ConditionType) string {
	return cluster.Condition(status.Conditions, kind).Message
}

// Teller remembers what it has told.
type Teller map[Moment]bool

// News returns the moments of status that it has not returned before.
func (t Teller) News(status *v1alpha1.FenceAgentsRemediationStatus) []Moment {
	return slices.DeleteFunc(Timeline(status), func(moment Moment) bool {
		told := t[moment]
		t[moment] = true
		return told
	})
}
