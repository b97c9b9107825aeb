package cluster

import (
	"cmp"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/words"
)

// What the plugin stores in policies. The operator reads none of it.
const (
	// PauseName names the policy that pause creates and resume deletes.
	PauseName = "kubectl-picket-pause"
	// TimedPauseName names that of pause --for. It stays behind when it has ended, and so must not take the name by which
	// scripts create a pause.
	TimedPauseName = "kubectl-picket-timed-pause"
	// AnnotationPausedBy and AnnotationPauseReason say who paused a policy, and why.
	AnnotationPausedBy    = v1alpha1.Group + "/paused-by"
	AnnotationPauseReason = v1alpha1.Group + "/pause-reason"
	// AnnotationModeBeforePause is the mode that resume brings back.
	AnnotationModeBeforePause = v1alpha1.Group + "/mode-before-pause"
)

// Brakes lists what holds cuts under some policies, strictest first.
func Brakes(policies []Policy) []Finding {
	var paused, invalid, spent, observing []Finding
	for i := range policies {
		policy, scope := &policies[i], "all nodes"
		if !IsForAll(policy) {
			scope = words.Count(policy.Status.Nodes, "node")
		}
		edit := fmt.Sprintf("kubectl -n %s edit fencingpolicy %s", policy.Namespace, policy.Name)
		if ready := Condition(policy.Status.Conditions, v1alpha1.ConditionReady); ready.Status == metav1.ConditionFalse {
			invalid = append(invalid, Finding{Severity: Error, Reason: v1alpha1.ReasonPolicyUnreadable, Fix: edit,
				Problem: fmt.Sprintf("the policy %s cannot be understood, so no node is cut: %s", Ref(policy), ready.Message)})
		}
		switch budget := policy.Status.Budget; {
		case policy.Spec.Mode == v1alpha1.ModePaused:
			paused = append(paused, pauseOf(policy, scope))
		case policy.Spec.Mode == v1alpha1.ModeObserve:
			observing = append(observing, Finding{Severity: Warning, Reason: v1alpha1.ReasonObserving,
				Problem: fmt.Sprintf("the policy %s only observes %s: none is fenced", Ref(policy), scope),
				Fix:     "when you are ready, kubectl picket mode Enforce --policy " + policy.Name})
		case budget != nil && budget.Left <= 0:
			until := "a fence that is under way has ended and aged"
			if budget.RefillsAt != nil {
				until = LocalTime(budget.RefillsAt.Time)
			}
			spent = append(spent, Finding{Severity: Error, Reason: v1alpha1.ReasonCutLimitReached,
				Problem: fmt.Sprintf("the policy %s has spent its budget of %s, so running machines wait until %s", Ref(policy), words.Count(budget.Max, "cut"), until),
				Fix:     "look for a common cause, such as a switch; then wait, run kubectl picket fence NODE --override, or raise limits.cuts: " + edit})
		}
	}
	return slices.Concat(paused, invalid, spent, observing)
}

func pauseOf(policy *Policy, scope string) Finding {
	text, fix := fmt.Sprintf("fencing of %s is paused by the policy %s", scope, Ref(policy)), "kubectl picket resume"
	if policy.Status.Mode == v1alpha1.ModePaused {
		text += ", since " + LocalTime(cmp.Or(policy.Status.ModeSince, &policy.CreationTimestamp).Time)
	}
	if end := policy.Status.PausedUntil; end != nil {
		text += ", until " + LocalTime(end.Time)
	}
	if who := policy.Annotations[AnnotationPausedBy]; who != "" {
		text += ", at the request of " + who
	}
	if reason := policy.Annotations[AnnotationPauseReason]; reason != "" {
		text += ": " + reason
	}
	if !IsOwnPause(policy.Name) {
		fix += " --policy " + policy.Name
	}
	return Finding{Severity: Error, Reason: v1alpha1.ReasonPaused, Problem: text, Fix: fix}
}

// IsForAll reports whether a policy selects every node, whatever its labels.
func IsForAll(policy *Policy) bool {
	selector := policy.Spec.NodeSelector
	return selector == nil || len(selector.MatchLabels)+len(selector.MatchExpressions) == 0
}

// IsOwnPause reports whether a name is that of a policy which pause creates.
func IsOwnPause(name string) bool { return name == PauseName || name == TimedPauseName }
