package remediation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/medik8s"
)

// fence is the Fencing phase.
func (m *machine) fence() Effect {
	if m.memory.running != nil {
		if m.stopped() {
			return m.withdraw()
		}
		return Wait{}
	}
	if effect := m.refuseOwnHost(); effect != nil {
		return effect
	}
	if m.stopped() {
		return m.conclude()
	}
	if !m.memory.confirmation.inherited.IsZero() {
		return m.verifyInherited()
	}
	return m.cutLevel()
}

// cutLevel sends off to the next device of the current level.
func (m *machine) cutLevel() Effect {
	if effect := m.resolveOnce(); effect != nil {
		return effect
	}
	recorded := m.nextToCut()
	if recorded == nil {
		m.stop(v1alpha1.ReasonFenceNotConfirmed, "the status names no device that is left to switch off")
		return nil
	}
	if effect := m.pause(recorded, v1alpha1.AgentOff); effect != nil {
		return effect
	}
	device := m.device(recorded)
	if device.Err != nil {
		m.offFailed(recorded, m.unusable(device, v1alpha1.AgentOff))
		return nil
	}
	if effect := m.awaitUnansweredOn(recorded); effect != nil {
		return effect
	}

	m.noteUnansweredOns()
	m.status.Phase = v1alpha1.PhaseFencing
	m.status.Action = cmp.Or(m.status.Action, m.memory.plan.Action, v1alpha1.ActionReboot)
	if m.status.Times.Fencing == nil {
		m.status.Times.Fencing = stamp(m.now)
	}
	recorded.Agent, recorded.Target, recorded.Fabric = device.Agent, device.Target, device.Fabric
	recorded.OffsSent++
	recorded.Power = v1alpha1.PowerUnknown
	recorded.OnOwed = m.status.Action == v1alpha1.ActionReboot && !device.Fabric
	m.reportPower()

	priority, message := agent.PriorityFirstOff, "switching off with "+m.describe(recorded)
	// These cannot wait behind a zone's fences: the level's first confirmation is ageing, or the machine runs with some of
	// its pods released, or a successor would fail a control-plane node whose recorded off was never sent.
	if m.memory.confirmation.offs > 0 || m.status.Refences > 0 || m.status.Node.ControlPlane {
		priority = agent.PriorityFollowUp
	}
	if recorded.OffFailures > 0 {
		priority = agent.PriorityRetry
		message += fmt.Sprintf(", attempt %d of %d, after: %s",
			recorded.OffFailures+1, device.Attempts, m.lastWords(device.ID, v1alpha1.AgentOff))
	} else {
		m.announce(medik8s.EventFenceAgentExecuted, message)
	}
	m.await(message)
	return m.start(device, v1alpha1.AgentOff, priority)
}

// nextToCut puts an unusable device first, so that a level that cannot succeed cuts nothing.
func (m *machine) nextToCut() *v1alpha1.DeviceStatus {
	var next *v1alpha1.DeviceStatus
	for _, recorded := range m.level() {
		if recorded.Power == v1alpha1.PowerOff {
			continue
		}
		if m.device(recorded).Err != nil {
			return recorded
		}
		next = cmp.Or(next, recorded)
	}
	return next
}

// awaitUnansweredOn holds back the second off of a machine, which is needed while a power-on may still land.
func (m *machine) awaitUnansweredOn(recorded *v1alpha1.DeviceStatus) Effect {
	until, last := m.status.PowerOnMayLandUntil, m.lastAttempt()
	if until == nil || last == nil || !m.now.Before(until.Time) {
		return nil
	}
	if last.DeviceID != recorded.DeviceID || last.Action != v1alpha1.AgentOff || last.Result != v1alpha1.AttemptSucceeded {
		return nil
	}
	m.await("the machine is off, but an unanswered power-on of another remediation may land until " + clockTime(until.Time))
	return Wait{Until: until.Time}
}

func (m *machine) offSucceeded(recorded *v1alpha1.DeviceStatus, result agent.Result) {
	if until := m.status.PowerOnMayLandUntil; until != nil && result.Started.Before(until.Time) {
		return
	}
	recorded.Power = v1alpha1.PowerOff
	seen := &m.memory.confirmation
	if seen.offs++; seen.offs == 1 {
		seen.firstOff = result.Ended
	}
	level := m.level()
	if slices.ContainsFunc(level, func(device *v1alpha1.DeviceStatus) bool { return device.Power != v1alpha1.PowerOff }) {
		return
	}
	if seen.offs == len(level) {
		seen.at = seen.firstOff
	}
	m.confirmByDevices()
}

func (m *machine) confirmByDevices() {
	var names []string
	for _, device := range m.level() {
		names = append(names, m.describe(device))
	}
	message := "confirmed off by " + strings.Join(names, " and ")
	m.announce(medik8s.EventFenceAgentSucceeded, message)
	m.confirm(v1alpha1.ReasonFenceAgentSucceeded, message)
}

// confirm records the fence, and begins the release.
func (m *machine) confirm(reason v1alpha1.Reason, message string) {
	m.status.Phase = v1alpha1.PhaseReleasing
	m.status.Times.Fenced = stamp(m.now)
	m.noteBootID()
	m.memory.release.restart()
	m.set(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionTrue, reason, message)
	m.reportRelease("deleting the node's pods")
	m.reportPower()
}

func (m *machine) noteBootID() {
	if node := m.node(); node != nil {
		m.status.Node.FencedBootID = node.Status.NodeInfo.BootID
	}
}

func (m *machine) offWithdrawn(recorded *v1alpha1.DeviceStatus) {
	if recorded.OffsSent--; recorded.OffsSent == 0 {
		recorded.Power, recorded.OnOwed = "", false
	}
	if slices.ContainsFunc(m.status.Devices, func(device v1alpha1.DeviceStatus) bool { return device.OffsSent > 0 }) {
		return
	}
	m.status.Times.Fencing = nil
	m.remove(v1alpha1.ConditionPowerRestored)
}

func (m *machine) offFailed(recorded *v1alpha1.DeviceStatus, problem failure) {
	recorded.OffFailures++
	attempts := m.device(recorded).Attempts
	if !problem.final && recorded.OffFailures < attempts {
		m.await(fmt.Sprintf("attempt %d of %d with %s failed: %s", recorded.OffFailures, attempts, m.describe(recorded), problem.message))
		return
	}

	message := fmt.Sprintf("%s: %s", m.describe(recorded), problem.message)
	if !problem.final {
		message = fmt.Sprintf("%s did not switch the machine off in %s: %s",
			m.describe(recorded), words.Count(recorded.OffFailures, "attempt"), problem.message)
	}
	next := slices.IndexFunc(m.status.Devices, func(device v1alpha1.DeviceStatus) bool { return device.Level > m.status.Level })
	if next < 0 {
		m.stop(problem.reason, message+m.earlierLevels())
		return
	}
	if !m.stopped() {
		m.warn(EventLevelAbandoned, message)
		m.await(message)
		m.status.Level = m.status.Devices[next].Level
		m.memory.confirmation = confirmation{}
	}
}

// earlierLevels says why the levels before the current one were abandoned.
func (m *machine) earlierLevels() string {
	var text strings.Builder
	for i := range m.status.Devices {
		device := &m.status.Devices[i]
		if device.Level < m.status.Level && device.OffFailures > 0 && device.Power != v1alpha1.PowerOff {
			fmt.Fprintf(&text, "; before that, %s: %s", m.describe(device), cmp.Or(m.lastWords(device.DeviceID, v1alpha1.AgentOff), "failed"))
		}
	}
	return text.String()
}
