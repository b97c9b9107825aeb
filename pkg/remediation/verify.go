package remediation

import (
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/agent"
)

// verifyInherited handles a control-plane node that was found in mid-fence. The leader before may have lost the API
// server to this very fence, and has then one timeout in which to power the machine on.
func (m *machine) verifyInherited() Effect {
	if effect := m.resolveOnce(); effect != nil {
		return effect
	}
	var timeout time.Duration
	for i := range m.status.Devices {
		if m.status.Devices[i].OnOwed {
			timeout = max(timeout, m.device(&m.status.Devices[i]).Timeout)
		}
	}
	if until := m.memory.confirmation.inherited.Add(timeout); m.now.Before(until) {
		m.await("an earlier leader may be powering this control-plane node on; asking its device at " + clockTime(until))
		return Wait{Until: until}
	}
	if len(m.witnesses()) == 0 {
		m.memory.confirmation = confirmation{}
		return nil
	}
	return m.askStatus()
}

// witnesses are the devices that must all say "off": in mid-fence, only those that were sent one.
func (m *machine) witnesses() []*v1alpha1.DeviceStatus {
	return slices.DeleteFunc(m.level(), func(device *v1alpha1.DeviceStatus) bool {
		return m.status.Phase == v1alpha1.PhaseFencing && device.OffsSent == 0
	})
}

// askStatus asks the next witness of the round.
func (m *machine) askStatus() Effect {
	witnesses := m.witnesses()
	if len(witnesses) == 0 {
		m.loseFence("the status names no device to ask")
		return nil
	}
	recorded := witnesses[m.memory.confirmation.answers%len(witnesses)]
	if effect := m.pause(recorded, v1alpha1.AgentStatus); effect != nil {
		return effect
	}
	device := m.device(recorded)
	if device.Err != nil {
		m.statusFailed(recorded, m.unusable(device, v1alpha1.AgentStatus))
		return nil
	}
	priority := agent.PriorityFollowUp // a dark machine and its workloads wait for it
	if m.memory.confirmation.failures > 0 {
		priority = agent.PriorityRetry
	}
	if m.status.Phase == v1alpha1.PhaseReleasing && m.releaseOverdue() {
		m.memory.release.lateRenewals++
	}
	return m.start(device, v1alpha1.AgentStatus, priority)
}

func (m *machine) absorbStatus(ended *endedRun) {
	if ended.Outcome == agent.NotStarted || ended.Outcome == agent.Killed {
		return
	}
	if ended.Priority == agent.PriorityFollowUp {
		m.memory.release.excuse(ended.Started.Sub(ended.queued))
	}
	recorded := m.recorded(ended.Device.ID)
	attempt := m.appendAttempt(ended.Device.ID, v1alpha1.AgentStatus, ended.Started)
	if ended.Outcome != agent.Succeeded || ended.Power == agent.PowerUnknown {
		m.statusFailed(recorded, m.closeFailed(attempt, ended))
		return
	}
	closeAttempt(attempt, v1alpha1.AttemptSucceeded, ended.Message, ended.Ended)
	if ended.Power == agent.PowerOn {
		m.foundOn(recorded)
		return
	}
	if m.memory.confirmation.answers++; m.memory.confirmation.answers >= len(m.witnesses()) {
		m.foundOff(ended.Ended)
	}
}

func (m *machine) foundOff(at time.Time) {
	m.memory.confirmation = confirmation{at: at}
	switch m.status.Phase {
	case v1alpha1.PhaseReleasing:
		m.noteBootID()
	case v1alpha1.PhasePending: // FAR sent the off
		for _, recorded := range m.level() {
			device := m.device(recorded)
			recorded.Target, recorded.Fabric = device.Target, device.Fabric
			recorded.Power, recorded.OffsSent = v1alpha1.PowerOff, 1
			recorded.OnOwed = m.status.Action == v1alpha1.ActionReboot && !device.Fabric
		}
		m.confirmByDevices()
	default: // in mid-fence, the off that follows is the confirmation
		m.memory.confirmation.at = time.Time{}
	}
}

func (m *machine) foundOn(recorded *v1alpha1.DeviceStatus) {
	if m.status.Phase != v1alpha1.PhasePending {
		recorded.Power = v1alpha1.PowerOn
	}
	found := m.describe(recorded) + " says that the machine is on"
	switch {
	case m.status.FencedByFAR:
		m.loseFence(found + "; FAR has fenced it already, so it is not cut again")
	case !m.memory.confirmation.inherited.IsZero():
		m.loseFence(found + "; an earlier leader may have rebooted this control-plane node, so it is not cut again")
	case m.stopped():
		m.loseFence(found)
	case m.status.Refences >= MaxRefences:
		m.loseFence(fmt.Sprintf("%s again, after it was cut %d times; something keeps powering it on", found, MaxRefences+1))
	default:
		m.refence(found + " again before its workloads were released; cutting it again")
	}
}

func (m *machine) refence(message string) {
	m.warn(EventMachineOnAgain, message)
	m.status.Phase = v1alpha1.PhaseFencing
	m.status.Refences++
	m.status.Times.Fenced = nil
	m.memory.confirmation = confirmation{}
	for _, device := range m.level() {
		device.Power, device.OffFailures = v1alpha1.PowerUnknown, 0
	}
	m.set(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionUnknown, v1alpha1.ReasonRemediationStarted, message)
}

// loseFence fails a remediation whose machine is not known to be off.
func (m *machine) loseFence(message string) {
	m.stop(v1alpha1.ReasonFenceNotConfirmed, message)
	m.memory.confirmation = confirmation{}
	if m.fenced() {
		m.status.Times.Fenced = nil
		m.set(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionFalse, v1alpha1.ReasonFenceNotConfirmed, message)
		m.set(v1alpha1.ConditionWorkloadsReleased, metav1.ConditionFalse, v1alpha1.ReasonFenceNotConfirmed, m.unreleased())
	}
}

// statusFailed keeps a release asking until its deadline, and anything else until the attempts are used up.
func (m *machine) statusFailed(recorded *v1alpha1.DeviceStatus, problem failure) {
	seen := &m.memory.confirmation
	seen.answers = 0
	seen.failures++
	message := fmt.Sprintf("%s does not say whether the machine is off: %s", m.describe(recorded), problem.message)
	spent := problem.final || seen.failures >= m.device(recorded).Attempts

	if m.status.Phase != v1alpha1.PhaseReleasing {
		m.await(message)
		if spent {
			m.loseFence(message)
		}
		return
	}
	m.reportRelease(message)
	switch {
	case m.onlyHeldPodsLeft():
		if spent {
			m.memory.release.deadline = m.now // nothing more needs forcing, so there is nothing to fail
		}
	case problem.final, m.releaseOverdue(), spent && (!seen.inherited.IsZero() || m.device(recorded).Interval == 0):
		m.failRelease(v1alpha1.ReasonFenceNotConfirmed, message)
	}
}
