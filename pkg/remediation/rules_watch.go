package remediation

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/core/poweron"
	"github.com/picket-operator/picket/internal/core/subject"
	"github.com/picket-operator/picket/internal/power"
)

// watchRound is the progress on one look at each watched device.
type watchRound struct {
	due time.Time
	// asked has the devices that this round is through with.
	asked []v1alpha1.DeviceID
}

// keepCredentials resolves them while the spec and its Secrets are still there.
func keepCredentials(d *decision) verdict {
	if poweron.Settled(d.Subject) {
		d.memory.plan = nil
		return undecided
	}
	return awaitAnyPlan(d)
}

// endBootWatch applies when nobody waits for the node any more. A device that is not known to be on stays watched.
func endBootWatch(d *decision) verdict {
	if d.Gone && d.node() == nil {
		for _, device := range d.Devices(func(device *v1alpha1.DeviceStatus) bool { return device.Power == v1alpha1.PowerOn }) {
			device.WatchUntil = nil
		}
	}
	return undecided
}

// watchMustWait is true while the power is another remediation's affair.
func watchMustWait(d *decision) bool {
	return d.peers.Any(subject.Subject.Busy) || d.peers.HoldChangesHands()
}

// switchOnAgain first warns the next fence in the history, since no operator may remember this remediation by then.
func switchOnAgain(d *decision) verdict {
	if !poweron.Owes(d.Subject) {
		return undecided
	}
	if d.memory.running != nil || watchMustWait(d) {
		return idle
	}
	if v := writeHistory(d); v.decided {
		return v
	}
	return switchOn(d)
}

func askWatched(d *decision) verdict {
	round := &d.memory.watch
	if poweron.Settled(d.Subject) || poweron.Owes(d.Subject) || d.memory.running != nil || watchMustWait(d) {
		return undecided
	}
	left := slices.DeleteFunc(poweron.Watched(d.Subject), func(device *v1alpha1.DeviceStatus) bool { return slices.Contains(round.asked, device.DeviceID) })
	if round.due.IsZero() || len(left) == 0 {
		*round = watchRound{due: poweron.NextLook(d.Subject, d.now)}
	}
	if d.now.Before(round.due) {
		return waitUntil(round.due)
	}
	recorded := left[len(left)-1] // A BMC may get its power from a later level.
	device, v := prepareCall(d, recorded, v1alpha1.AgentStatus, 0)
	if v.decided {
		return v
	}
	round.asked = append(slices.Clip(round.asked), recorded.DeviceID)
	switch {
	case device.Err != nil:
		d.memory.planStale = true
		endWatches(d, recorded, d.now, power.PowerUnknown)
		reportPower(d)
		return startOver
	case recorded.Power == v1alpha1.PowerOn:
		return call(d, Run{Device: device, Action: v1alpha1.AgentStatus, Priority: power.PriorityCheck})
	}
	return call(d, Run{Device: device, Action: v1alpha1.AgentStatus, Priority: power.PriorityRetry})
}

// endWatches takes back "on" if the last look gets no answer and the node is down. The machine may be dark.
func endWatches(d *decision, recorded *v1alpha1.DeviceStatus, asked time.Time, answer power.Power) {
	poweron.EndWatches(recorded, asked)
	last, down := !slices.Contains(poweron.Watched(d.Subject), recorded), d.node() != nil && subject.Readiness(d.node()) == corev1.ConditionUnknown
	if last && down && answer == power.PowerUnknown && recorded.Power == v1alpha1.PowerOn {
		forgetEarlierBoot(d, recorded)
		poweron.FellSilent(recorded, d.now)
	}
}

// forgetEarlierBoot is for a machine that has gone down again: only a new boot shows that it is back.
func forgetEarlierBoot(d *decision, recorded *v1alpha1.DeviceStatus) {
	if len(d.Level(recorded.Level)) == 1 || d.Status.Node.FencedBootID == "" {
		d.noteBootID()
	}
}

// watchAnswered leaves the log of attempts alone, so that a quiet watch writes nothing.
func watchAnswered(d *decision, ended *endedRun) {
	recorded := d.Device(ended.Device.ID)
	if ended.unanswered() || !slices.Contains(poweron.Watched(d.Subject), recorded) || d.peers.Any(subject.Subject.Busy) {
		return
	}
	endWatches(d, recorded, ended.Started, ended.Power)
	switch {
	case ended.Power == power.PowerOff:
		forgetEarlierBoot(d, recorded)
		poweron.FoundOff(recorded, d.now)
		d.memory.planStale = true
		powerChanged(d)
	case ended.PartlyOn && recorded.Power != v1alpha1.PowerOn:
		recorded.OnOwed, d.memory.planStale = true, true
		powerChanged(d)
	case ended.Power == power.PowerOn && recorded.Power != v1alpha1.PowerOn:
		poweron.SwitchedOn(recorded, false, d.now)
		powerChanged(d)
	default:
		reportPower(d)
	}
}
