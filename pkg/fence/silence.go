package fence

import (
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/remediation"
)

// A node whose devices are all silent too may only have lost a switch. When that is mended, the devices answer some seconds
// before the kubelet is heard. So such devices are asked instead of being sent an off, and the kubelet gets its chance first.

// kubeletReconnects is how long a kubelet may take to turn Ready once it has a network again.
const kubeletReconnects = time.Minute

// silenceMemory follows the devices of a request from their silence to their first answer.
type silenceMemory struct {
	// ofAllLevels is true if a hold has found them silent, since that asks every level.
	silent, ofAllLevels bool
	ended               time.Time
}

// note takes whether the devices have answered.
func (m *silenceMemory) note(answered bool, now time.Time) {
	if m.silent && answered {
		m.ended = now
	}
	m.silent, m.ofAllLevels = !answered, m.ofAllLevels && !answered
}

// noLevelAnswered is true if each level has failed, the last time with no answer.
func noLevelAnswered(r remediation.Object) bool {
	answered := func(failure v1alpha1.LevelFailure) bool { return !failure.Unanswered }
	untried := func(dev v1alpha1.DeviceStatus) bool { return failureOf(r, dev.Level).Count == 0 }
	return len(r.Status.LevelFailures) > 0 && !slices.ContainsFunc(r.Status.LevelFailures, answered) && !slices.ContainsFunc(r.Status.Devices, untried)
}

// awaitAnswer stands in for an off to a device. It does not hold up a person, nor a fence that may have darkened the machine.
func awaitAnswer(d *decision, recorded *v1alpha1.DeviceStatus) outcome {
	memory := d.memory.ground.silence
	if !d.OwnerDeletes() || d.Status.Refences > 0 || d.memory.evidence.Answers() > 0 {
		return undecided
	}
	if until := memory.ended.Add(kubeletReconnects); !memory.silent && d.now.Before(until) {
		d.report.Progress("the devices answer again, so the node may come back too; waiting until " + remediation.Clock(until))
		return waitUntil(until)
	}
	if !memory.silent {
		return undecided
	}
	dev, o := prepareCall(d, recorded, v1alpha1.AgentStatus, 0)
	if o.decided() || dev.Err != nil {
		return o
	}
	d.report.Progress("no device has answered; asking " + d.Devices().Describe(recorded))
	return call(d, Run{Device: dev, Action: v1alpha1.AgentStatus, Priority: device.PriorityRetry, purpose: toHear})
}

// silentDeviceAsked counts a silence as a failed attempt, so that levels and rounds go on as they do with an off.
func silentDeviceAsked(d *decision, ended *endedRun) {
	memory, recorded := &d.memory.ground, d.Devices().Find(ended.Device.ID)
	switch {
	case ended.Err != nil && ended.Err.Unanswered():
		closeFailedAttempt(openAttempt(&d.Status.Attempts, ended.Device.ID, v1alpha1.AgentStatus, ended.Started), ended.Result)
		offFailed(d, recorded, ended.Err)
	case ended.Power == device.PowerOff && len(d.level()) == 1:
		memory.silence, recorded.OffFailures = silenceMemory{}, 0
	default:
		memory.silence.note(true, d.now)
		recorded.OffFailures = 0
		if ended.Power == device.PowerOn && !memory.off.given.IsZero() && memory.off.started.IsZero() { // It lost its power before its devices did.
			memory.off.started = d.now
		}
	}
}

// noteSilentOff takes a device's second unanswered attempt for a silence, unless another level has answered.
func noteSilentOff(d *decision, recorded *v1alpha1.DeviceStatus, failure *device.Error) {
	answered := func(other v1alpha1.LevelFailure) bool { return other.Level != recorded.Level && !other.Unanswered }
	if failure.Unanswered() && recorded.OffFailures > 1 && !slices.ContainsFunc(d.Status.LevelFailures, answered) {
		d.memory.ground.silence.note(false, d.now)
	}
}

// noteSilentLevel follows a level's failure. A level that has not been asked yet gets its off at once, since a BMC is silent when
// its machine has lost its power, too.
func noteSilentLevel(d *decision) {
	if memory := &d.memory.ground.silence; noLevelAnswered(d.Object) {
		memory.note(false, d.now)
	} else if !memory.ofAllLevels {
		*memory = silenceMemory{}
	}
}
