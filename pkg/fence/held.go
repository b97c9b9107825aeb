package fence

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

// A limit is for running machines, and the verdict PoweredOff only for others. These steps ask the devices of a machine that may
// not be cut, and let one that is off go on. powered_off.go has what follows for one that is not.

// heldPower is what the devices of a held machine have said.
type heldPower struct {
	query device.PowerQuery
	// PowerReport is the latest. Its AsOf is zero if there is none.
	device.PowerReport
}

// powerMatters is also true under any hold once an off may have been sent, since the machine may be dark by now.
func powerMatters(d *decision) bool {
	held := holdOf(d)
	return held.ByLimit() || held.Reason == v1alpha1.ReasonPlannedWork || held.Reason != "" && d.Status.Times.Fencing != nil ||
		held.Reason == "" && asksFirst(d)
}

// heldDevices are those to ask. A fabric says nothing of the power.
func heldDevices(d *decision) []*v1alpha1.DeviceStatus {
	onlyPower := asksFirst(d)
	return d.Devices().Where(func(dev *v1alpha1.DeviceStatus) bool { return !onlyPower || !dev.Fabric })
}

func askWhetherRunning(d *decision) outcome {
	if !powerMatters(d) {
		return undecided
	}
	last := d.memory.heldPower
	if last.AsOf.IsZero() && asksFirst(d) {
		return askHeldDevice(d, device.PriorityFirstOff)
	}
	if last.AsOf.IsZero() {
		if !d.Held() {
			d.report.Progress("a running machine would be held; asking whether this one is running")
		}
		return askHeldDevice(d, device.PriorityRetry)
	}
	due := last.AsOf.Add(timing.Growing(last.AsOf.Sub(remediation.TimeOf(d.Status.Times.Started)), timing.FirstPause, timing.LongestPause))
	if last.Power == v1alpha1.PowerOff || holdOf(d).Reason == "" {
		due = last.AsOf.Add(timing.EvidenceLife)
	}
	if d.now.Before(due) {
		d.wake = timing.Sooner(d.wake, due)
		return undecided
	}
	d.memory.justResolved = false
	return askHeldDevice(d, device.PriorityCheck)
}

// askHeldDevice asks the next device. It leaves the log of attempts alone, so that a long hold writes nothing.
func askHeldDevice(d *decision, priority device.Priority) outcome {
	devices, next := heldDevices(d), d.memory.heldPower.query.Next()
	if next >= len(devices) {
		d.memory.heldPower = heldPower{PowerReport: device.PowerReport{AsOf: d.now, Power: v1alpha1.PowerUnknown, Says: "the status names no device"}}
		return d.afterFailure()
	}
	dev, o := prepareCall(d, devices[next], v1alpha1.AgentStatus, 0)
	switch {
	case o.decided():
		return o
	case dev.Err != nil:
		d.memory.planStale = true
		takeHeldAnswer(d, dev.Unusable(d.now))
		return d.afterFailure()
	}
	return call(d, Run{Device: dev, Action: v1alpha1.AgentStatus, Priority: priority, Deferrable: priority == device.PriorityFirstOff, purpose: toSpare})
}

func heldDeviceAnswered(d *decision, ended *endedRun) {
	if devices, next := heldDevices(d), d.memory.heldPower.query.Next(); next < len(devices) && devices[next].DeviceID == ended.Device.ID {
		takeHeldAnswer(d, ended.Result)
	}
}

func takeHeldAnswer(d *decision, status device.Result) {
	var devices []device.Witness
	for _, dev := range heldDevices(d) {
		devices = append(devices, device.Witness{Level: dev.Level, Name: d.Devices().Describe(dev)})
	}
	report, done := d.memory.heldPower.query.Take(devices, status)
	if !done {
		return
	}
	lateOn := timing.Later(remediation.TimeOf(d.Status.PowerOnMayLandUntil), d.world.onMayLandUntil(latestLanding(d, d.Status.Times.Started)))
	if report.Power == v1alpha1.PowerOff && timing.Sooner(status.Started, report.AsOf).Before(lateOn) {
		report.Power, report.Says = v1alpha1.PowerUnknown, report.Says+", but an unanswered power-on may still land"
	}
	d.memory.heldPower.PowerReport = report
	d.memory.ground.silence.note(!report.Unanswered, d.now)
	d.memory.ground.silence.ofAllLevels = report.Unanswered
}

// takeMachineAsOff counts the devices' answer as the fence. It sends no off, which could cut a machine whose power has returned.
func takeMachineAsOff(d *decision) outcome {
	found := d.memory.heldPower
	if !powerMatters(d) || found.Power != v1alpha1.PowerOff {
		return undecided
	}
	if !d.memory.justResolved && d.Status.Phase == pending && !d.memory.resolving { // The address may have been mended during the hold.
		forgetDevices(d)
		return startResolving(d)
	}
	if endHold(d); !nodeutil.HasRemediationTaint(d.node()) || d.world.NodeBusy {
		if o := sendBriefly(d, Edit{Kind: AddNoSchedule}); o.decided() {
			return o
		}
	}
	if d.MayHaveCut() {
		recordAdmission(d, v1alpha1.ReasonWithinLimits, "an off that was sent before the hold has landed: "+found.Says)
	} else {
		recordAdmission(d, v1alpha1.ReasonMachineOff, machineOff+overrideOfPause(d))
	}
	d.Status.Level, d.Status.Times.Fencing = found.Level, cmp.Or(d.Status.Times.Fencing, remediation.Stamp(d.now))
	for _, recorded := range d.Devices().Level(found.Level) {
		if recorded.OffsSent == 0 {
			stateOf(recorded).sendOff(d.memory.plan.device(recorded), d.Status.Action)
			d.memory.foundOff = append(slices.Clip(d.memory.foundOff), recorded.DeviceID)
		}
		stateOf(recorded).isOff(d.now)
	}
	takeAnswersAsEvidence(d)
	return confirmFence(d)
}

// takeAnswersAsEvidence spares the level's devices a second question, unless an on may have followed the first.
func takeAnswersAsEvidence(d *decision) {
	level := d.level()
	if d.memory.evidence.Discard(); slices.ContainsFunc(level, func(dev *v1alpha1.DeviceStatus) bool {
		answer := d.memory.lastResults[dev.DeviceID]
		return answer.Power != device.PowerOff || d.world.poweredOnSince(answer.Started, "")
	}) {
		return
	}
	for _, dev := range level {
		answer := d.memory.lastResults[dev.DeviceID]
		closeAttempt(openAttempt(&d.Status.Attempts, dev.DeviceID, v1alpha1.AgentStatus, answer.Started), v1alpha1.AttemptSucceeded, answer.Message, answer.Ended)
		d.memory.evidence.DeviceSaidOff(answer, len(level))
	}
}

const machineOff = "the machine was off already, so no limit holds or counts it"

// overrideOfPause announces an override that has let the release of such a machine past a pause, and completes the message.
func overrideOfPause(d *decision) string {
	overrides := strings.Join(d.memory.policyAnswer.Overrides, "; ")
	if overrides == "" {
		return ""
	}
	d.report.Warn(medik8s.EventReason(v1alpha1.ReasonOverridden), overrides)
	return "; " + overrides
}

// switchedAnything is false if each off found its device off already.
func switchedAnything(d *decision) bool {
	return slices.ContainsFunc(d.Status.Devices, func(dev v1alpha1.DeviceStatus) bool {
		return dev.OffsSent > 0 && dev.Power != "" && !slices.Contains(d.memory.foundOff, dev.DeviceID)
	})
}

// refundFoundOff gives the cut of such a machine back to the policies.
func refundFoundOff(d *decision) {
	if underPolicy(d) && d.memory.policyAnswer.Counts && d.Reason(v1alpha1.ConditionAdmitted) == v1alpha1.ReasonWithinLimits && !switchedAnything(d) {
		d.report.Set(v1alpha1.ConditionAdmitted, metav1.ConditionTrue, v1alpha1.ReasonMachineOff, machineOff)
	}
}
