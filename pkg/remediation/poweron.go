package remediation

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/medik8s"
)

func owesOn(status *v1alpha1.FenceAgentsRemediationStatus) bool {
	return slices.ContainsFunc(status.Devices, func(device v1alpha1.DeviceStatus) bool { return device.OnOwed })
}

// powerOn is the PoweringOn phase. It sends nothing but on.
func (m *machine) powerOn() Effect {
	if m.memory.running != nil {
		return Wait{}
	}
	if !owesOn(m.status) {
		return m.conclude()
	}
	return m.sendOn(m.owed()[0])
}

// owed lists the devices that are owed an on, last level first. Within a level, one that fails delays no other.
func (m *machine) owed() []*v1alpha1.DeviceStatus {
	var devices []*v1alpha1.DeviceStatus
	for i := range m.status.Devices {
		if m.status.Devices[i].OnOwed {
			devices = append(devices, &m.status.Devices[i])
		}
	}
	slices.SortStableFunc(devices, func(a, b *v1alpha1.DeviceStatus) int {
		return cmp.Or(cmp.Compare(b.Level, a.Level), cmp.Compare(a.OnFailures, b.OnFailures))
	})
	return devices
}

func (m *machine) sendOn(recorded *v1alpha1.DeviceStatus) Effect {
	if holder, found := m.holder(); found {
		m.cancelOns()
		m.set(v1alpha1.ConditionPowerRestored, metav1.ConditionFalse, v1alpha1.ReasonHeldOff,
			fmt.Sprintf("the machine was not powered on, since the remediation %s/%s holds it off", holder.Namespace, holder.Name))
		return nil
	}
	if m.anyPeer(func(peer Subject) bool {
		return peer.needsMachineOff() || peer.awaitsAnswer() || peer.openAttempt() != nil
	}) {
		return Wait{}
	}
	if effect := m.pause(recorded, v1alpha1.AgentOn); effect != nil {
		return effect
	}
	device := m.device(recorded)
	if device.Err != nil {
		m.onFailed(recorded, m.now, m.unusable(device, v1alpha1.AgentOn))
		return nil
	}

	// A device that has failed already does not go ahead of a machine that is known to be dark.
	priority := agent.PriorityOwedOn
	if recorded.OnFailures > 0 || m.unresponsive(recorded) {
		priority = agent.PriorityRetry
	}
	if !m.Finished() {
		m.await("switching on with " + m.describe(recorded))
	}
	return m.start(device, v1alpha1.AgentOn, priority)
}

func (m *machine) cancelOns() {
	for i := range m.status.Devices {
		m.status.Devices[i].OnOwed, m.status.Devices[i].OffMayLandUntil = false, nil
	}
}

// unresponsive is true of a device that failed its off and has not answered since. Its on is a precaution, and is
// not retried.
func (m *machine) unresponsive(recorded *v1alpha1.DeviceStatus) bool {
	answered := slices.ContainsFunc(m.status.Attempts, func(attempt v1alpha1.Attempt) bool {
		return attempt.DeviceID == recorded.DeviceID && attempt.Action == v1alpha1.AgentOn && attempt.Result == v1alpha1.AttemptSucceeded
	})
	return recorded.OffFailures > 0 && recorded.Power != v1alpha1.PowerOff && !answered
}

func (m *machine) onSucceeded(recorded *v1alpha1.DeviceStatus, started time.Time) {
	recorded.Power = v1alpha1.PowerOn
	m.settleOn(recorded, started)
}

func (m *machine) onFailed(recorded *v1alpha1.DeviceStatus, started time.Time, problem failure) {
	recorded.OnFailures++
	if recorded.Power == v1alpha1.PowerOn {
		recorded.Power = v1alpha1.PowerUnknown
	}
	if problem.final || m.unresponsive(recorded) || recorded.OnFailures >= m.device(recorded).Attempts {
		m.settleOn(recorded, started)
		return
	}
	m.reportPower()
	if !m.Finished() {
		m.await(fmt.Sprintf("attempt %d to switch on with %s failed: %s", recorded.OnFailures, m.describe(recorded), problem.message))
	}
}

// settleOn ends the debt to a device, but for the on that follows an off that may land after this one started.
func (m *machine) settleOn(recorded *v1alpha1.DeviceStatus, started time.Time) {
	recorded.OnOwed = false
	if until := recorded.OffMayLandUntil; until != nil && !started.Before(until.Time) {
		recorded.OffMayLandUntil = nil
	}
	m.reportPower()
}

// nextLateOn is the device whose unanswered off is the first to be past landing.
func (m *machine) nextLateOn() *v1alpha1.DeviceStatus {
	var next *v1alpha1.DeviceStatus
	for i := range m.status.Devices {
		device := &m.status.Devices[i]
		if device.OffMayLandUntil != nil && (next == nil || device.OffMayLandUntil.Before(next.OffMayLandUntil)) {
			next = device
		}
	}
	return next
}

// rest is the Succeeded and Failed phases. The on that follows an unanswered off never delays the clean-up.
func (m *machine) rest() Effect {
	late := m.nextLateOn()
	if late == nil {
		m.memory.plan = nil // no credential is kept longer than needed
		return m.cleanUp()
	}
	if effect := m.resolveOnce(); effect != nil {
		return effect // while the spec and its Secrets are still there
	}
	cleanUp := m.cleanUp()
	if wait, idle := cleanUp.(Wait); idle || cleanUp == Effect(Forget{}) {
		return earliest(wait, m.sendLateOn(late))
	}
	return cleanUp
}

func (m *machine) sendLateOn(late *v1alpha1.DeviceStatus) Effect {
	switch until := late.OffMayLandUntil.Time; {
	case m.memory.running != nil:
		return Wait{}
	case m.now.Before(until):
		return Wait{Until: until}
	case m.anyPeer(Subject.busy), m.holdChangesHands():
		return Wait{}
	}
	return m.sendOn(late)
}

// earliest returns effect, cut short by wait if it is a Wait too.
func earliest(wait Wait, effect Effect) Effect {
	other, idle := effect.(Wait)
	if idle && !wait.Until.IsZero() && (other.Until.IsZero() || wait.Until.Before(other.Until)) {
		return wait
	}
	return effect
}

// reportPower derives PowerRestored from the devices.
func (m *machine) reportPower() {
	if !m.triedOwnFence() || (m.reason(v1alpha1.ConditionPowerRestored) == v1alpha1.ReasonHeldOff && !m.byHand()) {
		return
	}
	status, reason, message := m.judgePower()
	if late := m.nextLateOn(); late != nil && !owesOn(m.status) {
		message += "; an unanswered off may still land, so one more on follows at " + clockTime(late.OffMayLandUntil.Time)
	}
	changed := m.set(v1alpha1.ConditionPowerRestored, status, reason, message)
	switch {
	case status == metav1.ConditionTrue && m.status.Times.PoweredOn == nil:
		m.status.Times.PoweredOn = stamp(m.now)
		m.announce(medik8s.EventReason(reason), "the machine is on")
	case changed && (reason == v1alpha1.ReasonPowerOnFailed || reason == v1alpha1.ReasonPowerStateUnknown && m.status.Action == v1alpha1.ActionReboot):
		m.warn(medik8s.EventReason(reason), message)
	}
}

func (m *machine) judgePower() (metav1.ConditionStatus, v1alpha1.Reason, string) {
	switch {
	case m.byHand():
		return metav1.ConditionFalse, v1alpha1.ReasonLeftOff, "a person confirmed that the machine is off, so it is left off"
	case owesOn(m.status):
		return metav1.ConditionUnknown, v1alpha1.ReasonPowerOnPending, "the machine may be off, and is yet to be powered on"
	case m.status.Action == v1alpha1.ActionOff && m.fenced():
		return metav1.ConditionFalse, v1alpha1.ReasonLeftOff, "the action is off, so the machine is left off"
	case m.status.Action == v1alpha1.ActionOff:
		return metav1.ConditionUnknown, v1alpha1.ReasonPowerStateUnknown, "the machine may be off, and the action off never powers it on"
	}

	status, reason, message := metav1.ConditionTrue, v1alpha1.ReasonPoweredOn, "the machine is on"
	for i := range m.status.Devices {
		device := &m.status.Devices[i]
		words := m.lastWords(device.DeviceID, v1alpha1.AgentOn)
		switch {
		case device.OffsSent == 0 || device.Power == v1alpha1.PowerOn:
		case device.Fabric:
			status, reason = metav1.ConditionFalse, v1alpha1.ReasonLeftOff
			message = m.describe(device) + " cuts a fabric, which is never switched on again automatically"
		case device.Power == v1alpha1.PowerOff:
			return metav1.ConditionFalse, v1alpha1.ReasonPowerOnFailed,
				fmt.Sprintf("the machine may still be off: %s did not switch it on: %s", m.describe(device), words)
		case m.fenced() && device.Level != m.status.Level:
			message = fmt.Sprintf("level %d has restored the power; %s does not answer, and if it did act on its off, the machine may still be off",
				m.status.Level, m.describe(device))
		default:
			status, reason = metav1.ConditionUnknown, v1alpha1.ReasonPowerStateUnknown
			message = fmt.Sprintf("the machine may be off: %s does not answer: %s", m.describe(device), words)
		}
	}
	return status, reason, message
}

// Debt is an on that a leader owes a control-plane node.
type Debt struct {
	Device Device
	// KnownOff is false if the off may not have landed yet, so that finding the machine on settles nothing.
	KnownOff bool
}

// ControlPlaneDebts lists, in order, the ons that a leader must send before it exits if it loses the API server:
// the fence may be what took the API server away, and then no other leader can follow.
func ControlPlaneDebts(snapshot Snapshot) []Debt {
	m := newMachine(&snapshot)
	if _, held := m.holder(); held || !m.status.Node.ControlPlane || m.memory.plan == nil {
		return nil
	}
	ended := m.memory.ended
	var debts []Debt
	for _, recorded := range m.owed() {
		justOff := ended != nil && ended.Device.ID == recorded.DeviceID && ended.Outcome == agent.Succeeded
		if device := m.device(recorded); device.Err == nil {
			debts = append(debts, Debt{Device: device, KnownOff: recorded.Power == v1alpha1.PowerOff || justOff})
		}
	}
	return debts
}
