// Package admission says whether a remediation may go on, and whether it may cut its machine. Its checks do no I/O and
// change nothing.
package admission

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/core/subject"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/pkg/medik8s"
)

// Request is what a check looks at.
type Request struct {
	subject.Subject
	// Node bears the name today, or is nil.
	Node *corev1.Node
	// Selector limits the nodes that the operator fences. Nil means all.
	Selector labels.Selector
}

// Refusal is a check's answer. The zero value refuses nothing.
type Refusal struct {
	Reason  v1alpha1.Reason
	Message string
}

// Check looks for one cause to refuse.
type Check func(Request) Refusal

// Chain is checks in order.
type Chain []Check

// Refuses returns the first refusal.
func (c Chain) Refuses(request Request) (Refusal, bool) {
	for _, check := range c {
		if refusal := check(request); refusal.Reason != "" {
			return refusal, true
		}
	}
	return Refusal{}, false
}

var (
	// ToGoOn is asked in every phase before the end.
	ToGoOn = Chain{nodeGone, timedOut, deleted}
	// ToTouch is asked before the node is tainted. It needs the Node that the remediation began with.
	ToTouch = Chain{notSelected, excluded}
	// ToCut is asked before each off until one has landed. It needs that Node too.
	ToCut = Chain{notSelected, excluded, recovered}
)

func nodeGone(r Request) Refusal {
	var message string
	switch name := r.Status.Node.Name; {
	case r.Status.Node.UID == "":
		message = fmt.Sprintf("there is no Node %s; the node is the annotation %s, or else the remediation's name", name, medik8s.AnnotationNodeName)
	case r.Node == nil:
		message = fmt.Sprintf("the Node %s was deleted", name)
	case !r.Concerns(r.Node):
		return Replaced(name)
	default:
		return Refusal{}
	}
	return Refusal{v1alpha1.ReasonNodeNotFound, message}
}

// Replaced is the refusal to touch a Node that has taken the name of the one that failed.
func Replaced(name string) Refusal {
	return Refusal{v1alpha1.ReasonNodeNotFound, fmt.Sprintf("the Node %s was replaced by another of the same name, which is left alone", name)}
}

func timedOut(r Request) Refusal {
	if _, set := r.Annotations[medik8s.AnnotationTimedOut]; !set || r.ManuallyConfirmed() {
		return Refusal{}
	}
	return Refusal{v1alpha1.ReasonInterruptedByNHC, "Node HealthCheck timed this remediation out"}
}

func deleted(r Request) Refusal {
	if !r.Deleted() {
		return Refusal{}
	}
	return Refusal{v1alpha1.ReasonRemediationDeleted, "the remediation was deleted before it had ended"}
}

func notSelected(r Request) Refusal {
	if r.Selector == nil || r.Selector.Matches(labels.Set(r.Node.Labels)) {
		return Refusal{}
	}
	return Refusal{v1alpha1.ReasonNodeNotSelected, fmt.Sprintf("the node %s is outside this operator's --node-selector, %s", r.Node.Name, r.Selector)}
}

// Excluded reports whether a node has the label that means hands off.
func Excluded(node *corev1.Node) bool { return node.Labels[medik8s.LabelExclude] == "true" }

func excluded(r Request) Refusal {
	if !Excluded(r.Node) {
		return Refusal{}
	}
	return Refusal{v1alpha1.ReasonNodeExcluded, fmt.Sprintf("the node %s has the label %s=true", r.Node.Name, medik8s.LabelExclude)}
}

// recovered passes a node that has been Ready all along: that is a rehearsal, or a fault that Ready does not show.
func recovered(r Request) Refusal {
	booted := r.Node.Status.NodeInfo.BootID != r.Status.Node.BootID
	if subject.Readiness(r.Node) != corev1.ConditionTrue || !booted && (!r.Status.Node.Unhealthy || subject.Lost(r.Node) != nil) {
		return Refusal{}
	}
	return Refusal{v1alpha1.ReasonNodeRecovered, fmt.Sprintf("the node %s came back before it was fenced, so it is left alone", r.Node.Name)}
}

// DelayEnds is when the first off may be sent.
func DelayEnds(s subject.Subject) time.Time {
	started := subject.TimeOf(s.Status.Times.Started)
	if s.Spec.Delay == nil || s.Status.FencedByFAR {
		return started
	}
	return started.Add(s.Spec.Delay.Duration)
}

// RetryEnds is when retryFor runs out. It is zero if there is none.
func RetryEnds(s subject.Subject) time.Time {
	switch fencing := s.Status.Times.Fencing; {
	case s.Spec.RetryFor == nil:
		return time.Time{}
	case fencing != nil:
		return fencing.Add(s.Spec.RetryFor.Duration)
	}
	return timing.Later(DelayEnds(s), s.Condition(v1alpha1.ConditionAdmitted).LastTransitionTime.Time).Add(s.Spec.RetryFor.Duration)
}
