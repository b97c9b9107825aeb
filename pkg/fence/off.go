package fence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

// switchOff sends off to the next device of the current level.
func switchOff(d *decision) outcome {
	if o := d.first(awaitAnyPlan, awaitLatePowerOn); o.decided() {
		return o
	}
	recorded := nextToCut(d)
	if recorded == nil {
		return d.stop(v1alpha1.ReasonFenceNotConfirmed, "the status names no device that is left to switch off")
	}
	if o := awaitAnswer(d, recorded); o.decided() {
		return o
	}
	dev, o := prepareCall(d, recorded, v1alpha1.AgentOff, 0)
	switch {
	case o.decided():
		return o
	case dev.Err != nil:
		offFailed(d, recorded, d.memory.spendAttempt(dev, v1alpha1.AgentOff, &d.Status.Attempts, d.now))
		return d.afterFailure()
	}

	d.Status.Action = cmp.Or(d.Status.Action, d.memory.plan.Action, v1alpha1.ActionReboot)
	if node := d.node(); node != nil && d.Status.Times.Fencing == nil {
		d.Status.Node.PlannedWork = nodeutil.SignsOfPlannedWork(node, d.world.Target)
	}
	d.Status.Times.Fencing, d.Status.Node.FoundOff = cmp.Or(d.Status.Times.Fencing, remediation.Stamp(d.now)), false
	firstToArrive := recorded.Power == ""
	stateOf(recorded).sendOff(dev, d.Status.Action)
	d.memory.foundOff = slices.DeleteFunc(slices.Clone(d.memory.foundOff), func(id v1alpha1.DeviceID) bool { return id == dev.ID })
	reportPower(d)

	priority, message := device.PriorityFirstOff, "switching off with "+d.Devices().Describe(recorded)
	switch {
	case recorded.OffFailures > 0:
		priority = device.PriorityRetry
		message += fmt.Sprintf(", attempt %d of %d, after: %s", recorded.OffFailures+1, dev.Attempts, d.Attempts().LastEnded(dev.ID, v1alpha1.AgentOff).Message)
	case d.Status.FailedRounds > 0 && d.memory.evidence.Answers() == 0:
		priority = device.PriorityRetry
	// These cannot wait behind a zone's fences: the level's first answer is ageing, or the machine runs with some of
	// its pods released, or a successor would fail a control-plane node whose recorded off was never sent.
	case d.memory.evidence.Answers() > 0, d.Status.Refences > 0, d.Status.Node.ControlPlane:
		priority = device.PriorityFollowUp
	}
	if recorded.OffFailures == 0 {
		d.report.Announce(medik8s.EventFenceAgentExecuted, message)
	}
	d.report.Progress(message)
	o = call(d, Run{
		Device: dev, Action: v1alpha1.AgentOff, Priority: priority, Deferrable: priority == device.PriorityFirstOff,
		Rehearsal: d.Annotations[v1alpha1.AnnotationKeepQuorum] == "true" && !d.OwnerDeletes() && !d.Status.Node.Unhealthy, firstToArrive: firstToArrive,
	})
	o.phase = fencing
	return o
}

// nextToCut puts an unusable device first, so that a level that cannot succeed cuts nothing.
func nextToCut(d *decision) (next *v1alpha1.DeviceStatus) {
	for _, recorded := range d.level() {
		switch {
		case recorded.Power == v1alpha1.PowerOff:
		case d.memory.plan.device(recorded).Err != nil:
			return recorded
		default:
			next = cmp.Or(next, recorded)
		}
	}
	return next
}

// awaitLatePowerOn allows for an on that was never answered, and could undo this fence. A first off is sent at once, but counts
// for nothing; this holds back the second until such an on can no longer land.
func awaitLatePowerOn(d *decision) outcome {
	until := d.world.onMayLandUntil(latestLanding(d, cmp.Or(d.Status.Times.Fencing, remediation.Stamp(d.now))))
	if known := d.Status.PowerOnMayLandUntil; known != nil && plausibleLanding(known.Time, d.now) {
		until = timing.Later(until, known.Time)
	} else {
		d.Status.PowerOnMayLandUntil = nil
	}
	if !until.After(d.now) {
		return undecided
	}
	d.Status.PowerOnMayLandUntil = remediation.Stamp(until)
	if last := d.Attempts().Last(); last == nil || last.Action != v1alpha1.AgentOff || last.Result != v1alpha1.AttemptSucceeded {
		return undecided
	}
	d.report.Progress("the machine is off, but an unanswered power-on of another remediation may land until " + remediation.Clock(until))
	return waitUntil(until)
}

// latestLanding is the latest that an on can land which was sent before a time.
func latestLanding(d *decision, sent *metav1.MicroTime) time.Time {
	var longest time.Duration
	for i := range d.Status.Devices {
		longest = max(longest, d.memory.plan.device(&d.Status.Devices[i]).Timeout)
	}
	return remediation.TimeOf(sent).Add(2 * longest) // one to run, and one to land
}

func offEnded(d *decision, recorded *v1alpha1.DeviceStatus, off *endedRun) {
	switch {
	case off.Err == nil:
		offSucceeded(d, recorded, off)
	case off.Kind() == device.Cancelled, !off.NothingSent:
		stateOf(recorded).offUnanswered(off.Ended)
	case off.Kind() == device.Withdrawn, off.Err.Final(), off.Err.Unrecognized: // An on could start another's machine, or resume a suspended VM.
		if stateOf(recorded).offNotSent(off.firstToArrive); !slices.ContainsFunc(d.Status.Devices, func(dev v1alpha1.DeviceStatus) bool { return dev.OffsSent > 0 }) {
			d.Status.Times.Fencing = nil
			d.report.Remove(v1alpha1.ConditionPowerRestored)
		}
	case off.firstToArrive:
		stateOf(recorded).offDidNotArrive()
	}
	if off.Err != nil && !off.Interrupted() {
		offFailed(d, recorded, off.Err)
	}
}

func offSucceeded(d *decision, recorded *v1alpha1.DeviceStatus, off *endedRun) {
	result := off.Result
	if result.Started.Before(remediation.TimeOf(d.Status.PowerOnMayLandUntil)) {
		return
	}
	if result.NothingSent && off.firstToArrive {
		d.memory.foundOff = append(slices.Clip(d.memory.foundOff), recorded.DeviceID)
	}
	stateOf(recorded).isOff(d.now)
	d.noteBootID()
	d.memory.evidence.DeviceSaidOff(result, len(d.level()))
}

// barTwins keeps another level from cutting the very machine that a built-in driver has refused. A twin that may have
// been cut already is still owed its on.
func barTwins(d *decision, ended *endedRun) {
	if ended.Err == nil || !ended.Err.Unrecognized {
		return
	}
	for _, twin := range d.Devices().Where(func(dev *v1alpha1.DeviceStatus) bool {
		return dev.Level != ended.Device.ID.Level && dev.Power == "" && d.memory.plan.device(dev).sameSwitch(ended.Device)
	}) {
		stateOf(twin).bar(reasonFor(ended.Err))
	}
}

// nextLevel is the level after the present one, or zero.
func nextLevel(d *decision) int32 {
	if next := slices.IndexFunc(d.Status.Devices, func(dev v1alpha1.DeviceStatus) bool { return dev.Level > d.Status.Level }); next >= 0 {
		return d.Status.Devices[next].Level
	}
	return 0
}

// offFailed leads to another attempt, or gives the level up.
func offFailed(d *decision, recorded *v1alpha1.DeviceStatus, failure *device.Error) {
	recorded.OffFailures++
	noteSilentOff(d, recorded, failure)
	name, allowed := d.Devices().Describe(recorded), d.memory.plan.device(recorded).Attempts
	// A BMC loses power with its host, which is what the next level is for. And accounts lock.
	repeated := d.Status.FailedRounds+d.Status.Retries > 0
	if failure.Kind == device.Unreachable && nextLevel(d) > 0 || repeated && d.memory.lastResults.MayBeRefusing(recorded.DeviceID) {
		allowed = 1
	}
	switch {
	case failure.Final():
		abandonLevel(d, failure, fmt.Sprintf("%s: %s", name, failure.Message))
	case recorded.OffFailures < allowed:
		d.report.Progress(fmt.Sprintf("attempt %d of %d with %s failed: %s", recorded.OffFailures, allowed, name, failure.Message))
	default:
		abandonLevel(d, failure, fmt.Sprintf("%s did not switch the machine off in %s: %s", name, words.Count(recorded.OffFailures, "attempt"), failure.Message))
	}
}

// abandonLevel leads to the next level, the next round, or the end.
func abandonLevel(d *decision, failure *device.Error, message string) {
	retryEnds, hopeless := retryEnds(d.Object), failure.Final() && d.Status.Level == d.Status.Devices[0].Level
	d.memory.evidence.Discard()
	d.memory.consenting = nil
	noteLevelFailure(d, failure, message)
	noteSilentLevel(d)
	switch {
	case d.Stopped():
	case failure.Kind == device.WrongMachine: // One row of an inventory describes all levels, so the later ones are that machine's too.
		d.report.Stop(v1alpha1.ReasonWrongMachine, message+earlierLevels(d))
	case nextLevel(d) > 0:
		d.report.Warn(EventLevelAbandoned, message)
		d.report.Progress(message)
		d.Status.Level = nextLevel(d)
	case d.now.Before(retryEnds) && !hopeless:
		d.Status.NextRound = remediation.Stamp(timing.Sooner(d.now.Add(pauseAfter(d.Status.FailedRounds)), retryEnds))
		d.Status.FailedRounds++
		d.report.Progress(fmt.Sprintf("round %d failed, and the next starts at %s: %s%s",
			d.Status.FailedRounds, remediation.Clock(d.Status.NextRound.Time), message, earlierLevels(d)))
	case d.Status.FailedRounds > 0:
		d.report.Stop(reasonFor(failure), fmt.Sprintf("in the last of %d rounds, %s%s", d.Status.FailedRounds+1, message, earlierLevels(d)))
	default:
		d.report.Stop(reasonFor(failure), message+earlierLevels(d))
	}
}

// pauseAfter is the pause after a failure that follows so many others.
func pauseAfter(earlier int32) time.Duration {
	return min(timing.FirstPause<<min(earlier, 8), timing.LongestPause)
}

// earlierLevels says why the levels before the current one were abandoned.
func earlierLevels(d *decision) string {
	var text strings.Builder
	for _, device := range d.Devices().Where(func(device *v1alpha1.DeviceStatus) bool {
		return device.Level < d.Status.Level && device.OffFailures > 0 && device.Power != v1alpha1.PowerOff
	}) {
		fmt.Fprintf(&text, "; before that, %s: %s", d.Devices().Describe(device), cmp.Or(d.Attempts().LastEnded(device.DeviceID, v1alpha1.AgentOff).Message,
			d.Attempts().LastEnded(device.DeviceID, v1alpha1.AgentStatus).Message, "failed"))
	}
	return text.String()
}

func awaitNextRound(d *decision) outcome {
	switch next := d.Status.NextRound; {
	case next == nil || len(d.Status.Devices) == 0:
		return undecided
	case d.now.Before(next.Time):
		return waitUntil(next.Time)
	}
	d.Status.NextRound, d.Status.Level = nil, d.Status.Devices[0].Level
	for i := range d.Status.Devices {
		d.Status.Devices[i].OffFailures = 0
	}
	return undecided
}
