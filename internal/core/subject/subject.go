// Package subject answers questions about one remediation as it is stored. It is the only part of the core that the
// other parts share.
package subject

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// Subject is a remediation as last read or written.
type Subject struct {
	*v1alpha1.FenceAgentsRemediation
	// Gone is true once it has left the API. It then lives on in memory until it owes nothing.
	Gone bool
}

// Deleted reports whether the remediation's deletion was asked for.
func (s Subject) Deleted() bool { return s.Gone || s.DeletionTimestamp != nil }

// Finished reports whether the remediation has ended, under Picket or under FAR.
func (s Subject) Finished() bool {
	return s.Status.Phase == v1alpha1.PhaseSucceeded || s.Status.Phase == v1alpha1.PhaseFailed || s.FinishedByFAR()
}

// FinishedByFAR reports whether FAR ended the remediation.
func (s Subject) FinishedByFAR() bool {
	return s.Status.Phase == "" && s.Decided(v1alpha1.ConditionSucceeded)
}

// Leaving is true of a deleted remediation that has ended.
func (s Subject) Leaving() bool { return s.Deleted() && s.Finished() }

// Stopped is true once the outcome is a failure. A release or a power-on may still follow.
func (s Subject) Stopped() bool { return s.Is(v1alpha1.ConditionSucceeded, metav1.ConditionFalse) }

// Fenced is true while the fence counts as confirmed.
func (s Subject) Fenced() bool { return s.Status.Times.Fenced != nil }

// TriedOwnFence is false of a remediation that has sent no off, or shares another's fence.
func (s Subject) TriedOwnFence() bool {
	return s.Status.Times.Fencing != nil || s.ManuallyConfirmed() || s.Status.FencedByFAR && s.Fenced()
}

// OwnerDeletes is true if Node HealthCheck or detection has made it, and so deletes it when the node is back.
func (s Subject) OwnerDeletes() bool {
	return s.Detected() || slices.ContainsFunc(s.OwnerReferences, func(owner metav1.OwnerReference) bool { return owner.Kind == string(v1alpha1.RemediatorNHC) })
}

// OnlyPowersOn is true of a remediation that a person made to bring a machine back.
func (s Subject) OnlyPowersOn() bool { return s.Status.Action == v1alpha1.ActionOn }

// Detected is true of a remediation that detection created, which its policy owns.
func (s Subject) Detected() bool {
	return slices.ContainsFunc(s.OwnerReferences, func(owner metav1.OwnerReference) bool {
		return owner.Kind == v1alpha1.KindPolicy && owner.APIVersion == v1alpha1.GroupVersion.String()
	})
}

// Held is true while the remediation waits for a policy.
func (s Subject) Held() bool {
	return !s.Finished() && s.Is(v1alpha1.ConditionAdmitted, metav1.ConditionFalse)
}

// LeftOffByLimit is true of a reboot that a policy has turned into an off.
func (s Subject) LeftOffByLimit() bool {
	return s.Is(v1alpha1.ConditionRebootAdmitted, metav1.ConditionFalse)
}

// ManuallyConfirmed is true once a person's confirmation counts as the fence.
func (s Subject) ManuallyConfirmed() bool {
	return s.Status.Confirmation != nil && s.Status.Confirmation.Accepted
}

// ConfirmationPending is true while a confirmed-off annotation is neither accepted nor refused.
func (s Subject) ConfirmationPending() bool {
	_, set := s.Annotations[v1alpha1.AnnotationConfirmedOff]
	answer := s.Status.Confirmation
	return set && (answer == nil || !answer.Accepted && !answer.Ignored) && !s.Deleted() && s.Status.Phase != ""
}

// HasFinalizer reports whether the remediation has Picket's finalizer.
func (s Subject) HasFinalizer() bool { return slices.Contains(s.Finalizers, v1alpha1.Finalizer) }

// NeedsMachineOff is true while a power-on would undo the remediation's work.
func (s Subject) NeedsMachineOff() bool {
	return s.Status.Phase == v1alpha1.PhaseFencing || s.Status.Phase == v1alpha1.PhaseReleasing
}

// Busy is true from the first off to the end, and while a later power command runs.
func (s Subject) Busy() bool {
	return s.NeedsMachineOff() || s.Status.Phase == v1alpha1.PhasePoweringOn || s.OpenAttempt() != nil
}

// LastAttempt is the latest call to a device, if any.
func (s Subject) LastAttempt() *v1alpha1.Attempt {
	if len(s.Status.Attempts) == 0 {
		return nil
	}
	return &s.Status.Attempts[len(s.Status.Attempts)-1]
}

// OpenAttempt is the power command that the status records as running, if any.
func (s Subject) OpenAttempt() *v1alpha1.Attempt {
	if last := s.LastAttempt(); last != nil && last.Result == v1alpha1.AttemptRunning {
		return last
	}
	return nil
}

// Condition returns a condition, or an empty one.
func (s Subject) Condition(kind v1alpha1.ConditionType) metav1.Condition {
	if found := meta.FindStatusCondition(s.Status.Conditions, string(kind)); found != nil {
		return *found
	}
	return metav1.Condition{}
}

// Is reports whether a condition has this status.
func (s Subject) Is(kind v1alpha1.ConditionType, status metav1.ConditionStatus) bool {
	return s.Condition(kind).Status == status
}

// Decided reports whether a condition is True or False.
func (s Subject) Decided(kind v1alpha1.ConditionType) bool {
	return s.Is(kind, metav1.ConditionTrue) || s.Is(kind, metav1.ConditionFalse)
}

// Reason is the reason of a condition.
func (s Subject) Reason(kind v1alpha1.ConditionType) v1alpha1.Reason {
	return v1alpha1.Reason(s.Condition(kind).Reason)
}

// Concerns reports whether node is the one that the remediation began with. FAR recorded no UID.
func (s Subject) Concerns(node *corev1.Node) bool {
	return node != nil && (s.Status.Node.UID == node.UID || s.FinishedByFAR())
}

// BootedSinceFence reports whether the node has started again since the machine was last seen off.
func (s Subject) BootedSinceFence(node *corev1.Node) bool {
	return s.Concerns(node) && node.Status.NodeInfo.BootID != s.Status.Node.FencedBootID
}

// Readiness is the status of a node's Ready condition. It is empty if there is none.
func Readiness(node *corev1.Node) corev1.ConditionStatus {
	for _, condition := range node.Status.Conditions {
		if condition.Type == corev1.NodeReady {
			return condition.Status
		}
	}
	return ""
}

// Unhealthy reports whether a node's Ready condition is False or Unknown.
func Unhealthy(node *corev1.Node) bool {
	ready := Readiness(node)
	return ready == corev1.ConditionFalse || ready == corev1.ConditionUnknown
}

// Lost returns the condition that holds a node's verdict, or nil.
func Lost(node *corev1.Node) *corev1.NodeCondition {
	for i := range node.Status.Conditions {
		if condition := &node.Status.Conditions[i]; condition.Type == v1alpha1.NodeMachineLost && condition.Status == corev1.ConditionTrue {
			return condition
		}
	}
	return nil
}

// IsUp is true of a node that is Ready, unless it was found dead before Kubernetes noticed.
func IsUp(node *corev1.Node) bool {
	return Readiness(node) == corev1.ConditionTrue && Lost(node) == nil
}

// IsControlPlane reports whether a node has the control-plane role, under its current name or its old one.
func IsControlPlane(node *corev1.Node) bool {
	roles := labels.Set(node.Labels)
	return roles.Has("node-role.kubernetes.io/control-plane") || roles.Has("node-role.kubernetes.io/master")
}

// Stamp is a time as the API server will store it.
func Stamp(t time.Time) *metav1.MicroTime {
	return &metav1.MicroTime{Time: t.Truncate(time.Microsecond)}
}

// TimeOf is the time of a stamp, or zero for none.
func TimeOf(stamp *metav1.MicroTime) time.Time {
	if stamp == nil {
		return time.Time{}
	}
	return stamp.Time
}

// Clock spells a time for a message.
func Clock(t time.Time) string { return t.UTC().Format(time.RFC3339) }
