package remediation

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
)

// Snapshot is all that a decision rests on. Next changes none of it.
type Snapshot struct {
	Now     time.Time
	Subject Subject
	// Peers are the node's other remediations.
	Peers  []Subject
	Memory Memory
	// Node is the Node that bears the name today, or nil.
	Node *corev1.Node
	// Volumes names what is attached to the node. HasVolumes also counts volumes that are only marked as in use.
	Volumes    []string
	HasVolumes bool
	Operator   Operator
}

// Operator describes the replica that decides.
type Operator struct {
	// NodeName is the node that it runs on, if known.
	NodeName string
	// NodeSelector limits the nodes that it fences. Nil means all.
	NodeSelector labels.Selector
	// Elected is true if there is an election, in which another replica could take over.
	Elected bool
	// Draining is true while it hands over: it records results and starts nothing.
	Draining bool
}

// Subject is a remediation as last read or written.
type Subject struct {
	*v1alpha1.FenceAgentsRemediation
	// Gone is true once it has left the API. It then lives on in memory until it owes nothing.
	Gone bool
}

// NodeName is the node that a remediation is for. Once recorded, it does not follow the annotation.
func NodeName(object *v1alpha1.FenceAgentsRemediation) string {
	if name := object.Status.Node.Name; name != "" {
		return name
	}
	return medik8s.NodeName(object)
}

// Deleted reports whether the remediation's deletion was asked for.
func (s Subject) Deleted() bool { return s.Gone || s.DeletionTimestamp != nil }

// Finished reports whether the remediation has ended, under Picket or under FAR.
func (s Subject) Finished() bool {
	return s.Status.Phase == v1alpha1.PhaseSucceeded || s.Status.Phase == v1alpha1.PhaseFailed || s.finishedByFAR()
}

func (s Subject) finishedByFAR() bool {
	return s.Status.Phase == "" && s.decided(v1alpha1.ConditionSucceeded)
}

// stopped is true once the outcome is a failure. A release or a power-on may still follow.
func (s Subject) stopped() bool { return s.is(v1alpha1.ConditionSucceeded, metav1.ConditionFalse) }

func (s Subject) fenced() bool { return s.Status.Times.Fenced != nil }

func (s Subject) byHand() bool { return s.Status.Confirmation != nil && s.Status.Confirmation.Accepted }

// awaitsAnswer is true while a confirmed-off annotation is neither accepted nor refused.
func (s Subject) awaitsAnswer() bool {
	_, set := s.Annotations[v1alpha1.AnnotationConfirmedOff]
	return set && !s.byHand() && !s.Deleted() && s.Status.Phase != ""
}

func (s Subject) hasFinalizer() bool { return slices.Contains(s.Finalizers, v1alpha1.Finalizer) }

// needsMachineOff is true while a power-on would undo the remediation's work.
func (s Subject) needsMachineOff() bool {
	return s.Status.Phase == v1alpha1.PhaseFencing || s.Status.Phase == v1alpha1.PhaseReleasing
}

// busy is true from the first off to the end, and while a later power command runs.
func (s Subject) busy() bool {
	return s.needsMachineOff() || s.Status.Phase == v1alpha1.PhasePoweringOn || s.openAttempt() != nil
}

func (s Subject) lastAttempt() *v1alpha1.Attempt {
	if len(s.Status.Attempts) == 0 {
		return nil
	}
	return &s.Status.Attempts[len(s.Status.Attempts)-1]
}

// openAttempt is the power command that the status records as running, if any.
func (s Subject) openAttempt() *v1alpha1.Attempt {
	if last := s.lastAttempt(); last != nil && last.Result == v1alpha1.AttemptRunning {
		return last
	}
	return nil
}

// condition returns a condition, or an empty one.
func (s Subject) condition(kind v1alpha1.ConditionType) metav1.Condition {
	if found := meta.FindStatusCondition(s.Status.Conditions, string(kind)); found != nil {
		return *found
	}
	return metav1.Condition{}
}

func (s Subject) is(kind v1alpha1.ConditionType, status metav1.ConditionStatus) bool {
	return s.condition(kind).Status == status
}

func (s Subject) decided(kind v1alpha1.ConditionType) bool {
	return s.is(kind, metav1.ConditionTrue) || s.is(kind, metav1.ConditionFalse)
}

func (s Subject) reason(kind v1alpha1.ConditionType) v1alpha1.Reason {
	return v1alpha1.Reason(s.condition(kind).Reason)
}

// concerns reports whether node is the one that the remediation began with. FAR recorded no UID.
func (s Subject) concerns(node *corev1.Node) bool {
	return node != nil && (s.Status.Node.UID == node.UID || s.finishedByFAR())
}

// bootedSinceFence reports whether the node has started again since the machine was last seen off.
func (s Subject) bootedSinceFence(node *corev1.Node) bool {
	return s.concerns(node) && node.Status.NodeInfo.BootID != s.Status.Node.FencedBootID
}
