package fence

import (
	"cmp"
	"slices"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/words"
)

// This file keeps why each level failed, which the short log of attempts soon loses.

// maxKeptMessage bounds a message that the target keeps.
const maxKeptMessage = 512

func noteLevelFailure(d *decision, failure *device.Error, message string) {
	noted := v1alpha1.LevelFailure{
		Level: d.Status.Level, Count: failureOf(d.Object, d.Status.Level).Count + 1, Time: *remediation.Stamp(d.now),
		Message: words.Shorten(message, maxKeptMessage), Unanswered: failure.Unanswered(),
	}
	failures := slices.DeleteFunc(slices.Clone(d.Status.LevelFailures), func(known v1alpha1.LevelFailure) bool { return known.Level == noted.Level })
	d.Status.LevelFailures = slices.SortedFunc(slices.Values(append(failures, noted)), func(a, b v1alpha1.LevelFailure) int { return cmp.Compare(a.Level, b.Level) })
}

// failureOf is the zero value for a level that has not failed.
func failureOf(r remediation.Object, level int32) v1alpha1.LevelFailure {
	if i := slices.IndexFunc(r.Status.LevelFailures, func(known v1alpha1.LevelFailure) bool { return known.Level == level }); i >= 0 {
		return r.Status.LevelFailures[i]
	}
	return v1alpha1.LevelFailure{}
}

// describeFailures adds what the devices have said. stored, which may be nil, is what the target shows now.
func describeFailures(progress, stored *v1alpha1.FenceProgress, r Request) {
	if r.Fenced() || r.OnlyPowersOn() {
		return
	}
	if stored != nil && stored.Remediation == progress.Remediation { // A retry has no devices at first, and a new leader no answers.
		progress.FailedRounds, progress.LastError, progress.NoDeviceAnswers = stored.FailedRounds, stored.LastError, stored.NoDeviceAnswers
	}
	if asked := r.Memory.heldPower; r.Held() && !asked.AsOf.IsZero() {
		if progress.LastError, progress.NoDeviceAnswers = "", asked.Unanswered; asked.Power == v1alpha1.PowerUnknown {
			progress.LastError = words.Shorten(asked.Says, maxKeptMessage)
		}
	}
	devices, failures := r.Status.Devices, r.Status.LevelFailures
	if r.Held() || len(devices) == 0 {
		return
	}
	if len(failures) == 0 { // The attempts of one level may take minutes.
		for _, dev := range r.Devices().Where(func(dev *v1alpha1.DeviceStatus) bool { return dev.OffFailures > 0 }) {
			progress.LastError = words.Shorten(r.Devices().Describe(dev)+": "+r.Attempts().LastEnded(dev.DeviceID, v1alpha1.AgentOff).Message, maxKeptMessage)
		}
		return
	}
	// A round ends with its last level, or with one that names the wrong machine.
	rounds := failureOf(r.Object, devices[len(devices)-1].Level).Count
	if r.Stopped() {
		rounds = max(rounds, failureOf(r.Object, r.Status.Level).Count)
	}
	progress.FailedRounds = max(progress.FailedRounds, rounds)
	progress.LastError = slices.MaxFunc(failures, func(a, b v1alpha1.LevelFailure) int {
		return cmp.Or(a.Time.Compare(b.Time.Time), cmp.Compare(a.Level, b.Level))
	}).Message
	progress.NoDeviceAnswers = noLevelAnswered(r.Object)
}
