package remediation

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/taints"
)

// cleanUp lets a deleted remediation go once it has ended.
func (m *machine) cleanUp() Effect {
	if !m.Deleted() {
		return Wait{}
	}
	if m.memory.cleaningSince.IsZero() {
		m.memory.cleaningSince = m.now
	}
	if m.memory.owesCleanUp {
		if until := m.memory.cleaningSince.Add(refusalGrace); m.awaitedByFollower() && m.now.Before(until) {
			return Wait{Until: until}
		}
		if edit := m.removeSpentTaints(); edit != nil {
			return edit
		}
		m.warnOfTaintsLeft()
		if m.hasFinalizer() && !m.Gone {
			return Edit{Kind: RemoveFinalizer}
		}
		m.memory.owesCleanUp = false
	}
	if !m.Gone {
		return Wait{}
	}
	// A duplicate that was created in time to share the fence may not have reached the cache yet.
	if until := later(m.rememberUntil(), m.memory.cleaningSince.Add(cacheLag)); m.now.Before(until) {
		return Wait{Until: until}
	}
	return Forget{}
}

func (m *machine) warnOfTaintsLeft() {
	for _, kind := range []EditKind{RemoveOutOfService, RemoveNoSchedule} {
		if state := &m.memory.edits[kind]; state.hopeless(m.now) && state.problem != "" {
			m.warn(EventTaintRefused, "a taint stays on the node, and must be removed by hand: "+state.problem)
			state.problem = ""
		}
	}
}

// removeSpentTaints removes a taint of Picket's that none of the node's remediations needs any more.
func (m *machine) removeSpentTaints() Effect {
	node := m.node()
	if node == nil || !m.memory.owesCleanUp {
		return nil
	}
	due := func(kind EditKind, needs func(Subject, *corev1.Node) bool) bool {
		if m.leaving() && m.memory.edits[kind].hopeless(m.now) {
			return false
		}
		return !needs(m.Subject, node) && !m.anyPeer(func(peer Subject) bool { return needs(peer, node) })
	}

	claim := m.leaving() && m.taintedByFAR() && !m.memory.edits[RemoveOutOfService].done
	if (taints.OwnsOutOfService(node) || claim && taints.HasOutOfService(node)) && due(RemoveOutOfService, m.needsOutOfService) {
		return Edit{Kind: RemoveOutOfService, Claim: claim}
	}
	if due(RemoveNoSchedule, Subject.needsNoSchedule) && taints.RemoveRemediation(node.DeepCopy()) {
		return Edit{Kind: RemoveNoSchedule}
	}
	return nil
}

// leaving is true of a deleted remediation that has ended.
func (s Subject) leaving() bool { return s.Deleted() && s.Finished() }

// taintedByFAR reports whether an out-of-service taint without Picket's mark is this remediation's.
func (s Subject) taintedByFAR() bool {
	return (s.finishedByFAR() || s.Status.FencedByFAR) && s.Spec.RemediationStrategy == v1alpha1.StrategyOutOfServiceTaint
}

func (s Subject) needsNoSchedule(node *corev1.Node) bool {
	if s.Status.Phase == "" && !s.Finished() {
		return s.hasFinalizer() // FAR's, and yet to be taken over
	}
	reason := s.reason(v1alpha1.ConditionSucceeded)
	handsOff := reason == v1alpha1.ReasonSelfFencingRefused || reason == v1alpha1.ReasonNodeExcluded
	return s.concerns(node) && !s.leaving() && !handsOff && (s.hasFinalizer() || s.busy())
}

func (m *machine) needsOutOfService(s Subject, node *corev1.Node) bool {
	switch {
	case !s.concerns(node), s.leaving():
		return false
	case s.finishedByFAR():
		return s.taintedByFAR() && !taints.OwnsOutOfService(node)
	case s.Status.Strategy == v1alpha1.StrategyResourceDeletion, s.bootedSinceFence(node):
		return false
	case !s.fenced():
		return s.Status.Phase == v1alpha1.PhaseFencing && s.Status.Refences > 0 // never flap it
	}
	return s.Status.Times.PoweredOn == nil || len(m.volumesLeft(s)) > 0
}
