package remediation

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/history"
	"github.com/picket-operator/picket/pkg/medik8s"
)

const maxMessage = 4096

// Reasons of the events that FAR does not have, beyond those named after a condition's reason.
const (
	EventLevelAbandoned      medik8s.EventReason = "LevelAbandoned"
	EventMachineOnAgain      medik8s.EventReason = "MachineOnAgain"
	EventReleaseUnordered    medik8s.EventReason = "ReleaseUnordered"
	EventConfirmationRefused medik8s.EventReason = "ConfirmationRefused"
	EventTaintRefused        medik8s.EventReason = "TaintRefused"
	EventHandingOver         medik8s.EventReason = "HandingOver"
)

// set writes a condition, and reports whether its reason changed.
func (m *machine) set(kind v1alpha1.ConditionType, status metav1.ConditionStatus, reason v1alpha1.Reason, message string) bool {
	changed := m.reason(kind) != reason
	meta.SetStatusCondition(&m.status.Conditions, metav1.Condition{
		Type:               string(kind),
		Status:             status,
		Reason:             string(reason),
		Message:            words.Shorten(message, maxMessage),
		ObservedGeneration: m.Generation,
		LastTransitionTime: metav1.Time{Time: m.now.Truncate(time.Second)},
	})
	return changed
}

func (m *machine) remove(kind v1alpha1.ConditionType) {
	meta.RemoveStatusCondition(&m.status.Conditions, string(kind))
}

// await says what an undecided remediation is waiting for.
func (m *machine) await(message string) {
	if !m.stopped() {
		m.set(v1alpha1.ConditionSucceeded, metav1.ConditionUnknown, v1alpha1.ReasonRemediationStarted, message)
	}
}

// reopen marks the remediation as under way.
func (m *machine) reopen(message string) {
	m.set(v1alpha1.ConditionProcessing, metav1.ConditionTrue, v1alpha1.ReasonRemediationStarted, "")
	m.set(v1alpha1.ConditionSucceeded, metav1.ConditionUnknown, v1alpha1.ReasonRemediationStarted, message)
}

// stop makes the outcome a failure, which NHC acts on at once. The first cause stands.
func (m *machine) stop(reason v1alpha1.Reason, message string) {
	if m.stopped() {
		return
	}
	m.set(v1alpha1.ConditionProcessing, metav1.ConditionFalse, reason, "")
	m.set(v1alpha1.ConditionSucceeded, metav1.ConditionFalse, reason, message)
	if !m.is(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionTrue) {
		m.set(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionFalse, reason, message)
	}

	switch reason {
	case v1alpha1.ReasonInterruptedByNHC, v1alpha1.ReasonRemediationDeleted:
		m.announce(medik8s.EventRemediationStopped, message)
	case v1alpha1.ReasonNodeNotFound:
		m.warn(medik8s.EventNodeNotFound, message)
	default:
		m.warn(medik8s.EventReason(reason), message)
	}
}

// conclude goes on to the power-on if one is owed, and otherwise to the end.
func (m *machine) conclude() Effect {
	if owesOn(m.status) {
		m.status.Phase = v1alpha1.PhasePoweringOn
		return nil
	}
	m.reportPower()
	if record := m.recordHistory(); record != nil {
		return record
	}

	m.status.Times.Finished = stamp(m.now)
	if m.stopped() {
		m.status.Phase = v1alpha1.PhaseFailed
		if !m.decided(v1alpha1.ConditionWorkloadsReleased) {
			m.set(v1alpha1.ConditionWorkloadsReleased, metav1.ConditionFalse, m.reason(v1alpha1.ConditionSucceeded), m.unreleased())
		}
		return nil
	}
	m.status.Phase = v1alpha1.PhaseSucceeded
	message := "the node was fenced and its workloads were released; " + m.condition(v1alpha1.ConditionPowerRestored).Message
	m.set(v1alpha1.ConditionProcessing, metav1.ConditionFalse, v1alpha1.ReasonFinished, "")
	m.set(v1alpha1.ConditionSucceeded, metav1.ConditionTrue, v1alpha1.ReasonFinished, message)
	m.announce(medik8s.EventRemediationFinished, message)
	m.announceOnNode(medik8s.EventNodeRemediationCompleted, message)
	return nil
}

func (m *machine) unreleased() string {
	if deleted := m.status.Workloads.PodsDeleted; deleted > 0 {
		return fmt.Sprintf("the release stopped after %s had been deleted", words.Count(deleted, "pod"))
	}
	return "nothing was released"
}

// recordHistory comes before the last status write, since the remediation may be deleted right after that.
func (m *machine) recordHistory() Effect {
	state := m.memory.edits[RecordHistory]
	if !m.triedOwnFence() || m.node() == nil || state.done || state.failures >= patience {
		return nil
	}
	entry := history.Entry{
		UID:    m.UID,
		Name:   m.Name,
		Action: m.status.Action,
		Level:  m.status.Level,
		ByHand: m.byHand(),
		Result: v1alpha1.ReasonFinished,
		Power:  m.reason(v1alpha1.ConditionPowerRestored),
		Times:  m.status.Times,
	}
	entry.Times.Finished = stamp(m.now)
	if until := m.lastOnLands(); until.After(m.now) {
		entry.OnMayLandUntil = stamp(until)
	}
	if m.stopped() {
		entry.Result = m.reason(v1alpha1.ConditionSucceeded)
	}
	for _, device := range m.level() {
		entry.Agents = append(entry.Agents, device.Agent)
	}
	return Edit{Kind: RecordHistory, Entry: entry}
}

func (m *machine) announce(reason medik8s.EventReason, message string) {
	m.events = append(m.events, Event{Reason: reason, Message: message})
}

func (m *machine) announceOnNode(reason medik8s.EventReason, message string) {
	m.events = append(m.events, Event{Reason: reason, Message: message, OnNode: true})
}

func (m *machine) warn(reason medik8s.EventReason, message string) {
	m.events = append(m.events, Event{Reason: reason, Message: message, Warning: true})
}

func clockTime(t time.Time) string { return t.UTC().Format(time.RFC3339) }
