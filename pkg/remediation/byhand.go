package remediation

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/medik8s"
)

// vettingLife is how recently the node must have been found lifeless for a person's word to be accepted.
const vettingLife = 2 * time.Second

// refuseWord vets a confirmed-off annotation as soon as it is seen. A refused one is removed before the refusal is
// recorded, so that no crash lets it take effect later.
func (m *machine) refuseWord() Effect {
	word := &m.memory.word
	if m.byHand() || m.world.Operator.Draining {
		return nil
	}
	if !m.awaitsAnswer() {
		if word.objection != "" {
			m.status.Confirmation = &v1alpha1.Confirmation{Time: *stamp(m.now), Message: word.objection}
			m.warn(EventConfirmationRefused, "the confirmed-off annotation was refused and removed: "+word.objection)
		}
		m.forgetWord()
		return nil
	}
	if word.seen.IsZero() {
		word.seen = m.now
	}
	if word.objection == "" {
		word.objection = m.objection()
	}
	switch {
	case word.objection == "" && word.vetted.IsZero():
		return Vet{}
	case word.objection != "":
		return Edit{Kind: RemoveConfirmation}
	}
	return nil
}

func (m *machine) forgetWord() { m.memory.word = word{} }

// objection is why a person's word cannot count, as far as can be told without a request.
func (m *machine) objection() string {
	ended, seen := m.memory.ended, m.memory.word.seen
	switch {
	case m.Annotations[v1alpha1.AnnotationConfirmedOff] != string(m.UID):
		return "its value must be this remediation's UID, " + string(m.UID)
	case m.node() == nil:
		return "the Node that the remediation began with is gone"
	case m.status.Node.Name == m.world.Operator.NodeName:
		return "the operator runs on this node, so the machine is on"
	case m.status.Times.Released != nil:
		return "the node was fenced and its workloads were released already"
	case m.Finished() && !m.mayTouchNode():
		return "this remediation may not touch the node: " + m.condition(v1alpha1.ConditionSucceeded).Message
	case m.node().Labels[medik8s.LabelExclude] == "true":
		return "the node has the label " + medik8s.LabelExclude + "=true"
	case ended != nil && ended.Action == v1alpha1.AgentOn && ended.Outcome == agent.Succeeded,
		m.anyPeer(func(peer Subject) bool {
			return slices.ContainsFunc(peer.Status.Attempts, func(attempt v1alpha1.Attempt) bool {
				return attempt.Action == v1alpha1.AgentOn && attempt.Result == v1alpha1.AttemptSucceeded && attempt.Ended != nil && attempt.Ended.After(seen)
			})
		}):
		return "a power-on that was already running has succeeded since; look at the machine again"
	}
	return ""
}

func (m *machine) mayTouchNode() bool {
	return m.hasFinalizer() && m.reason(v1alpha1.ConditionSucceeded) != v1alpha1.ReasonNodeNotSelected
}

// acceptWord counts a person's word as the fence, once no agent of the node is running.
func (m *machine) acceptWord() Effect {
	if !m.awaitsAnswer() || (m.status.Phase == v1alpha1.PhasePending && !m.hasFinalizer()) {
		return nil
	}
	if m.memory.running != nil {
		m.awaitAgents()
		return m.withdraw()
	}
	if m.memory.release.sweeping || m.anyPeer(func(peer Subject) bool {
		return peer.openAttempt() != nil || (peer.Status.Phase == v1alpha1.PhaseReleasing && !peer.awaitsAnswer())
	}) {
		m.awaitAgents()
		return Wait{}
	}
	if m.now.Sub(m.memory.word.vetted) > vettingLife {
		return Vet{}
	}

	const message = "a person confirmed that the machine is off; no device did"
	m.cancelOns()
	m.status.Confirmation = &v1alpha1.Confirmation{Accepted: true, Time: *stamp(m.now)}
	m.status.Times.PoweredOn, m.status.Times.Finished = nil, nil
	m.memory.confirmation = confirmation{}
	m.memory.edits[RecordHistory] = editState{}
	m.reopen(message)
	m.warn(medik8s.EventReason(v1alpha1.ReasonConfirmedByHand), message)
	m.confirm(v1alpha1.ReasonConfirmedByHand, message)
	return nil
}

func (m *machine) awaitAgents() {
	if m.is(v1alpha1.ConditionSucceeded, metav1.ConditionUnknown) {
		m.await("the confirmed-off annotation waits for the node's running agents to end")
	}
}

// renewWord stands in for a device's status: the word holds for as long as the node shows no sign of life.
func (m *machine) renewWord() Effect {
	switch objection := m.memory.word.objection; {
	case m.bootedSinceFence(m.world.Node):
		m.loseFence("the node has booted since it was confirmed off")
	case objection != "":
		m.loseFence("the confirmation by hand no longer holds: " + objection)
	default:
		return Vet{}
	}
	return nil
}
