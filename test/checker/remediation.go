package checker

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// remediation is the latest stored state of one object, and what it has been through.
type remediation struct {
	object  *v1alpha1.FenceAgentsRemediation
	created time.Time
	// ofReadyNode means that its node was Ready then.
	ofReadyNode bool

	deleted, removed bool
	// abandoned means that someone else took the operator's finalizer away, and with it the operator's duties.
	abandoned bool
	// fromFAR means that it was once stored with conditions and no phase.
	fromFAR bool
	// vouched means that a person has set the confirmed-off annotation to its UID.
	vouched bool

	// action is the latest that its status has named.
	action v1alpha1.Action
	// cutForReboot means that one of its tries may have sent an off for which an on is owed.
	cutForReboot bool
	// unanswered means that an off of its own ended without success, and may land at any time.
	unanswered bool
	// inDoubt means that it cannot know whether an off of its own has landed, and has not seen that device on since.
	inDoubt bool
	// lastPaused is the last time that a pause, or a policy that only observes, held it.
	lastPaused time.Time
	try
}

// try is what a remediation has been through since it was created, or last started anew.
type try struct {
	// retriedAt is zero for the first.
	retriedAt time.Time
	// began means that it has been past Pending, so it may have sent an off.
	began   bool
	beganAt time.Time
	sentOff bool
	// endedAt is zero until it is stored as Succeeded or Failed.
	endedAt time.Time
	// recordedAt is when the target's history first had it, which ends its fence a moment before.
	recordedAt time.Time
	// cycled means that it has turned to powering on, after which it may send no off.
	cycled bool
	// servedBy confirmed a fence while this one was waiting.
	servedBy *remediation
}

// automatic is true if Node HealthCheck or detection has asked, and not a person.
func (r *remediation) automatic() bool {
	return r.ownedBy("NodeHealthCheck") || r.ownedBy(v1alpha1.KindPolicy)
}

func (r *remediation) ownedBy(kind string) bool {
	return slices.ContainsFunc(r.object.OwnerReferences, func(owner metav1.OwnerReference) bool { return owner.Kind == kind })
}

func (r *remediation) name() string  { return r.object.Name }
func (r *remediation) exists() bool  { return !r.removed }
func (r *remediation) reboots() bool { return r.action == v1alpha1.ActionReboot }

func (r *remediation) onlyPowersOn() bool {
	return r.object.Annotations[v1alpha1.AnnotationPowerOn] == "true"
}

func (r *remediation) asksForOn() bool { return r.reboots() || r.onlyPowersOn() }

func (r *remediation) in(phase v1alpha1.Phase) bool {
	return r.exists() && r.object.Status.Phase == phase
}

func (r *remediation) ended() bool {
	phase := r.object.Status.Phase
	return phase == v1alpha1.PhaseSucceeded || phase == v1alpha1.PhaseFailed
}

func (r *remediation) held() bool { return slices.Contains(r.object.Finalizers, v1alpha1.Finalizer) }

// condition returns the zero value for a condition that is not set.
func (r *remediation) condition(t v1alpha1.ConditionType) metav1.Condition {
	if c := meta.FindStatusCondition(r.object.Status.Conditions, string(t)); c != nil {
		return *c
	}
	return metav1.Condition{}
}

func (r *remediation) confirmed() bool {
	return r.condition(v1alpha1.ConditionFenceAgentActionSucceeded).Status == metav1.ConditionTrue
}

func (r *remediation) confirmedByHand() bool {
	answer := r.object.Status.Confirmation
	return r.vouched && answer != nil && answer.Accepted
}

func (r *remediation) duplicates() bool {
	if r.servedBy == nil {
		return false
	}
	own, served := &r.object.Status, &r.servedBy.object.Status
	return r.reboots() && r.servedBy.reboots() && own.Node.UID == served.Node.UID
}

func (n *node) remediation(uid types.UID) *remediation {
	return n.find(func(r *remediation) bool { return r.object.UID == uid })
}

func (f RemediationStored) judge(n *node, e Event) {
	r := n.remediation(f.Object.UID)
	if r == nil {
		r = &remediation{object: f.Object, created: e.Time, ofReadyNode: n.ready}
		n.remediations = append(n.remediations, r)
	}
	before := *r
	r.object, r.action = f.Object, cmp.Or(f.Object.Status.Action, r.action)
	if f.Object.Status.Retries > before.object.Status.Retries {
		r.try, r.cutForReboot = try{retriedAt: e.Time.Add(-n.lag)}, r.cutForReboot || before.began && before.reboots()
	}
	r.deleted = r.deleted || f.Object.DeletionTimestamp != nil
	r.unanswered = r.unanswered || r.sentOff && slices.ContainsFunc(f.Object.Status.Attempts, func(attempt v1alpha1.Attempt) bool {
		return attempt.Action == v1alpha1.AgentOff && attempt.Result != v1alpha1.AttemptSucceeded && attempt.Result != v1alpha1.AttemptRunning
	})
	r.inDoubt = slices.ContainsFunc(f.Object.Status.Devices, func(dev v1alpha1.DeviceStatus) bool {
		return dev.OffMayLandUntil != nil && (dev.Power == v1alpha1.PowerUnknown || dev.Power == v1alpha1.PowerOff && r.inDoubt)
	})
	if e.By == Operator {
		n.judgeReport(e, &before, r)
	} else {
		r.abandoned = r.abandoned || before.held() && !r.held()
		r.fromFAR = r.fromFAR || f.Object.Status.Phase == "" && len(f.Object.Status.Conditions) > 0
		r.vouched = r.vouched || f.Object.Annotations[v1alpha1.AnnotationConfirmedOff] == string(f.Object.UID)
	}

	switch f.Object.Status.Phase {
	case v1alpha1.PhaseFencing:
		r.began = true
	case v1alpha1.PhaseReleasing:
		r.began = true
		if n.power == Off && !r.fromFAR && !before.in(v1alpha1.PhaseReleasing) {
			n.debtor = r
		}
	case v1alpha1.PhasePoweringOn:
		r.began, r.cycled = true, true
	case v1alpha1.PhaseSucceeded:
		if !before.ended() && r.began && !r.onlyPowersOn() {
			n.share(r, cmp.Or(r.recordedAt, e.Time).Add(-n.lag))
		}
	case v1alpha1.PhasePending: // Its only off may have been withdrawn.
		r.began = r.sentOff
	case v1alpha1.PhaseFailed:
	}
	r.noteTimes(&before, e.Time)
}

func (r *remediation) noteTimes(before *remediation, at time.Time) {
	if r.began && !before.began {
		r.beganAt = at
	}
	if r.ended() && r.endedAt.IsZero() {
		r.endedAt = at
	}
	if held := v1alpha1.Reason(before.condition(v1alpha1.ConditionAdmitted).Reason); held == v1alpha1.ReasonPaused || held == v1alpha1.ReasonObserving {
		r.lastPaused = at
	}
}

// judgeReport judges one of the operator's writes to a remediation.
func (n *node) judgeReport(e Event, before, r *remediation) {
	if r.object.Generation != before.object.Generation && r.deleted == before.deleted {
		n.broke(P2, e, "the operator changed the spec")
	}
	was, is := before.condition(v1alpha1.ConditionSucceeded), r.condition(v1alpha1.ConditionSucceeded)
	retried := r.object.Status.Retries > 0 && is.Status == metav1.ConditionTrue
	if r.object.Status.Retries > before.object.Status.Retries && (!r.automatic() || was.Status != metav1.ConditionFalse) {
		n.broke(P3, e, "only a failed request of Node HealthCheck or of detection may start anew")
	}
	if decided(was) && is.Status != was.Status && !r.confirmedByHand() && !retried {
		n.broke(P5, e, fmt.Sprintf("Succeeded was already %s, which NHC takes as final", was.Status))
	}
	if is.Status == metav1.ConditionTrue && !r.confirmed() && !r.onlyPowersOn() {
		n.broke(P1, e, "it reports success without a confirmed fence")
	}
}

func decided(c metav1.Condition) bool {
	return c.Status == metav1.ConditionTrue || c.Status == metav1.ConditionFalse
}

func (f RemediationDeleted) judge(n *node, _ Event) {
	if r := n.remediation(f.UID); r != nil {
		r.deleted = true
	}
}

func (f RemediationRemoved) judge(n *node, e Event) {
	if r := n.remediation(f.UID); r != nil {
		r.abandoned = r.abandoned || e.By != Operator && r.held()
		r.deleted, r.removed = true, true
	}
}

// progress has the reasons that name no cause of a failure.
var progress = []v1alpha1.Reason{
	"", v1alpha1.ReasonRemediationStarted, v1alpha1.ReasonFenceAgentSucceeded, v1alpha1.ReasonReleasing,
	v1alpha1.ReasonWorkloadsReleased, v1alpha1.ReasonPowerOnPending, v1alpha1.ReasonPoweredOn, v1alpha1.ReasonFinished,
}

const (
	// longestTry is more than any try takes that is not held.
	longestTry = time.Hour
	// longestPlannedWork is more than planned work holds a request.
	longestPlannedWork = 20 * time.Minute
)

func (n *node) waitsForPlannedWork(r *remediation) bool {
	admitted := r.condition(v1alpha1.ConditionAdmitted)
	return r.exists() && !r.ended() && admitted.Status == metav1.ConditionFalse && admitted.Reason == string(v1alpha1.ReasonPlannedWork) &&
		n.cluster.end.Sub(admitted.LastTransitionTime.Time) < longestPlannedWork
}

func (n *node) judgeFinalRemediations() {
	for _, r := range n.remediations {
		outcome := r.condition(v1alpha1.ConditionSucceeded)
		switch {
		case r.removed:
		case r.deleted:
			if r.held() {
				n.endedBadly(P5, r.name()+" is deleted, and the operator's finalizer still holds it")
			}
		case r.fromFAR && r.object.Status.Phase == "" && decided(outcome):
		case !r.ended() && (!decided(outcome) || !r.retriedAt.IsZero()) && (n.has(n.waitsForPolicy) || n.has(n.waitsForPlannedWork)):
		case !r.ended() && n.cluster.end.Sub(r.retriedAt) < longestTry: // It has reported its failure, and tries for as long as the node is down.
		case !r.ended() || !decided(outcome):
			n.endedBadly(P5, fmt.Sprintf("%s has not ended: phase %q: %s", r.name(), r.object.Status.Phase, outcome.Message))
		case outcome.Status == metav1.ConditionFalse && slices.Contains(progress, v1alpha1.Reason(outcome.Reason)):
			n.endedBadly(P5, fmt.Sprintf("%s failed with the reason %q, which names no cause", r.name(), outcome.Reason))
		}
	}
	if !n.has(func(r *remediation) bool { return !r.deleted || r.abandoned || r.exists() && r.held() }) {
		for _, taint := range n.ownTaints {
			n.endedBadly(P5, "every remediation is gone, and the operator's taint "+taint.ToString()+" is not")
		}
	}
}
