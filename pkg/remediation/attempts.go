package remediation

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/plan"
)

const (
	maxAttemptsKept   = 12
	maxAttemptMessage = 1024
	// fallbackTimeout stands in for the timeout of a device whose parameters do not resolve.
	fallbackTimeout = time.Minute
)

// failure is why an attempt did not succeed.
type failure struct {
	reason  v1alpha1.Reason
	message string
	// final is true if trying again cannot help.
	final bool
}

// resolve returns nil once the parameters in memory are current.
func (m *machine) resolve() Effect {
	switch {
	case m.memory.resolving:
		return Wait{}
	case m.memory.plan != nil && !m.memory.planSuspect:
		return nil
	}
	m.memory.resolving = true
	return Resolve{}
}

// resolveOnce returns nil once there are parameters in memory, however old.
func (m *machine) resolveOnce() Effect {
	if m.memory.plan != nil {
		return nil
	}
	return m.resolve()
}

// device is the resolved device behind an entry of the status. It is unusable if it addresses another machine now.
func (m *machine) device(recorded *v1alpha1.DeviceStatus) Device {
	changed := &plan.Error{
		Reason:  v1alpha1.ReasonTargetChanged,
		Message: "the spec or a Secret was changed, and no longer addresses the device that the remediation began with",
	}
	device := Device{Device: plan.Device{ID: recorded.DeviceID, Agent: recorded.Agent, Err: cmp.Or(m.memory.plan.Err, changed)}}
	if i := indexOf(m.memory.plan.Devices, recorded.DeviceID); i >= 0 {
		device = m.memory.plan.Devices[i]
	}
	if device.Err == nil && recorded.Target != "" && recorded.Target != device.Target {
		device.Err = changed
	}
	device.Attempts = max(device.Attempts, 1)
	device.Timeout = cmp.Or(device.Timeout, fallbackTimeout)
	return device
}

func (m *machine) recorded(id v1alpha1.DeviceID) *v1alpha1.DeviceStatus {
	i := slices.IndexFunc(m.status.Devices, func(device v1alpha1.DeviceStatus) bool { return device.DeviceID == id })
	if i < 0 {
		return &v1alpha1.DeviceStatus{DeviceID: id} // only in a status that someone else has edited
	}
	return &m.status.Devices[i]
}

// level is the devices of the current level.
func (m *machine) level() []*v1alpha1.DeviceStatus {
	var devices []*v1alpha1.DeviceStatus
	for i := range m.status.Devices {
		if m.status.Devices[i].Level == m.status.Level {
			devices = append(devices, &m.status.Devices[i])
		}
	}
	return devices
}

// describe names a device in a message.
func (m *machine) describe(device *v1alpha1.DeviceStatus) string {
	if len(m.status.Devices) == 1 {
		return device.Agent
	}
	return fmt.Sprintf("%s (level %d, device %d)", device.Agent, device.Level, device.Device)
}

// lastWords is the message of a device's latest attempt at an action.
func (m *machine) lastWords(id v1alpha1.DeviceID, action v1alpha1.AgentAction) string {
	for _, attempt := range slices.Backward(m.status.Attempts) {
		if attempt.DeviceID == id && attempt.Action == action && attempt.Result != v1alpha1.AttemptRunning {
			return attempt.Message
		}
	}
	return ""
}

// pause keeps the retry interval after a failed attempt, and then has the parameters resolved again.
func (m *machine) pause(recorded *v1alpha1.DeviceStatus, action v1alpha1.AgentAction) Effect {
	if effect := m.resolveOnce(); effect != nil {
		return effect
	}
	for _, attempt := range slices.Backward(m.status.Attempts) {
		if attempt.DeviceID != recorded.DeviceID {
			continue
		}
		failed := attempt.Result == v1alpha1.AttemptFailed || attempt.Result == v1alpha1.AttemptTimedOut
		if failed && attempt.Action == action && attempt.Ended != nil {
			if until := attempt.Ended.Add(m.device(recorded).Interval); m.now.Before(until) {
				return Wait{Until: until}
			}
		}
		break
	}
	return m.resolve()
}

// start runs an agent. A power command enters the status first; a question does so only with its answer.
func (m *machine) start(device Device, action v1alpha1.AgentAction, priority agent.Priority) Effect {
	run := Run{Device: device, Action: action, Priority: priority, queued: m.now, phase: m.status.Phase}
	seen := &m.memory.confirmation
	run.Deferrable = priority == agent.PriorityFirstOff || priority == agent.PriorityFollowUp && action == v1alpha1.AgentStatus && seen.answers == 0
	if action != v1alpha1.AgentStatus {
		run.attempt = m.appendAttempt(device.ID, action, m.now).Started
	}
	m.memory.running = &run
	return run
}

func (m *machine) appendAttempt(id v1alpha1.DeviceID, action v1alpha1.AgentAction, started time.Time) *v1alpha1.Attempt {
	m.status.Attempts = append(m.status.Attempts,
		v1alpha1.Attempt{DeviceID: id, Action: action, Result: v1alpha1.AttemptRunning, Started: *stamp(started)})
	m.status.Attempts = m.status.Attempts[max(0, len(m.status.Attempts)-maxAttemptsKept):]
	return m.lastAttempt()
}

func closeAttempt(attempt *v1alpha1.Attempt, result v1alpha1.AttemptResult, message string, ended time.Time) {
	attempt.Result, attempt.Message, attempt.Ended = result, words.Shorten(message, maxAttemptMessage), stamp(ended)
}

// unusable spends an attempt on a device whose agent cannot be run.
func (m *machine) unusable(device Device, action v1alpha1.AgentAction) failure {
	closeAttempt(m.appendAttempt(device.ID, action, m.now), v1alpha1.AttemptFailed, device.Err.Message, m.now)
	m.memory.planSuspect = true
	return failure{reason: device.Err.Reason, message: device.Err.Message, final: !device.Err.Retryable}
}

// absorbRun brings the status up to date with the agent that ended, or with the loss of one.
func (m *machine) absorbRun() Effect {
	ended, open := m.memory.ended, m.openAttempt()
	m.memory.ended = nil
	switch {
	case ended != nil && ended.Action == v1alpha1.AgentStatus && open == nil && ended.phase == m.status.Phase:
		m.absorbStatus(ended)
	case ended != nil && open != nil && open.Started.Equal(&ended.attempt) && open.DeviceID == ended.Device.ID && open.Action == ended.Action:
		m.absorbPowerCommand(open, ended)
	case open != nil && m.memory.running == nil:
		// Another leader started it, or the answer to the write that recorded it was lost.
		if m.world.Operator.Draining {
			return nil
		}
		if effect := m.resolveOnce(); effect != nil {
			return effect
		}
		m.abandon(open)
	}
	return nil
}

func (m *machine) absorbPowerCommand(open *v1alpha1.Attempt, ended *endedRun) {
	recorded := m.recorded(open.DeviceID)
	switch ended.Outcome {
	case agent.NotStarted:
		m.status.Attempts = m.status.Attempts[:len(m.status.Attempts)-1]
		if ended.Action == v1alpha1.AgentOff {
			m.offWithdrawn(recorded)
		}
	case agent.Killed:
		m.abandon(open)
	case agent.Succeeded:
		closeAttempt(open, v1alpha1.AttemptSucceeded, ended.Message, ended.Ended)
		if ended.Action == v1alpha1.AgentOff {
			m.offSucceeded(recorded, ended.Result)
		} else {
			m.onSucceeded(recorded, open.Started.Time)
		}
	case agent.Failed, agent.TimedOut:
		problem := m.closeFailed(open, ended)
		m.mayLand(recorded, ended.Action, ended.Ended.Add(ended.Device.Timeout))
		if ended.Action == v1alpha1.AgentOff {
			m.offFailed(recorded, problem)
		} else {
			m.onFailed(recorded, open.Started.Time, problem)
		}
	}
}

func (m *machine) closeFailed(attempt *v1alpha1.Attempt, ended *endedRun) failure {
	result, reason := v1alpha1.AttemptFailed, v1alpha1.ReasonFenceAgentFailed
	if ended.Outcome == agent.TimedOut {
		result, reason = v1alpha1.AttemptTimedOut, v1alpha1.ReasonFenceAgentTimedOut
	}
	closeAttempt(attempt, result, ended.Message, ended.Ended)
	m.memory.planSuspect = true
	return failure{reason: reason, message: attempt.Message}
}

// abandon closes an attempt whose result nobody learned. It is no failure of the device's, so it is not counted.
func (m *machine) abandon(open *v1alpha1.Attempt) {
	closeAttempt(open, v1alpha1.AttemptAbandoned, "the operator stopped before it learned the result", m.now)
	recorded := m.recorded(open.DeviceID)
	m.mayLand(recorded, open.Action, m.now.Add(m.device(recorded).Timeout))
}

func (m *machine) mayLand(recorded *v1alpha1.DeviceStatus, action v1alpha1.AgentAction, until time.Time) {
	switch {
	case action == v1alpha1.AgentOn:
		recorded.OnMayLandUntil = stamp(until)
	case recorded.OnOwed:
		recorded.OffMayLandUntil = stamp(until)
	}
}
