package fence

import (
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

// calls is what a leader has of some devices: their parameters, and the one call to them that may be in flight.
type calls struct {
	plan      *Plan
	resolving bool
	// planStale asks for the parameters to be resolved again before the next call.
	planStale bool

	running     *Run
	withdrawn   bool
	ended       *endedRun
	lastResults lastResults
}

type endedRun struct {
	Run
	device.Result
}

// CallInFlight reports whether a call to a device is queued or running, or its result is yet to be stored.
func (c *calls) CallInFlight() bool { return c.running != nil || c.ended != nil }

// CallRunning reports whether a call to a device is queued or running.
func (c *calls) CallRunning() bool { return c.running != nil }

// Resolved takes the result of Resolve.
func (c *calls) Resolved(fresh Plan) {
	if c.resolving { // Otherwise it was asked for before a retry.
		c.plan, c.resolving, c.planStale = c.plan.updated(fresh), false, false
	}
}

// Ran takes the result of Run.
func (c *calls) Ran(result device.Result) {
	c.ended = &endedRun{Run: *c.running, Result: result}
	if !result.Interrupted() {
		c.lastResults = c.lastResults.With(c.running.Device.ID, result)
		c.planStale = c.planStale || result.Err != nil
	}
	c.running, c.withdrawn = nil, false
}

// awaitPlan decides until the parameters in memory are current.
func (c *calls) awaitPlan(source func() Source) outcome {
	switch {
	case c.resolving:
		return idle
	case c.plan != nil && !c.planStale:
		return undecided
	}
	c.resolving = true
	return do(Resolve{source()})
}

// awaitAnyPlan decides until there are parameters in memory, however old.
func (c *calls) awaitAnyPlan(source func() Source) outcome {
	if c.plan != nil {
		return undecided
	}
	return c.awaitPlan(source)
}

// prepare decides until a device may be called: once it is no longer busy and notBefore has passed, with parameters that were
// resolved since its last failure. The device that it returns then may be unusable.
func (c *calls) prepare(source func() Source, recorded *v1alpha1.DeviceStatus, notBefore, now time.Time) (PlannedDevice, outcome) {
	if o := c.awaitAnyPlan(source); o.decided() {
		return PlannedDevice{}, o
	}
	if until := timing.Later(notBefore, c.lastResults.BusyUntil(recorded.DeviceID)); now.Before(until) {
		return PlannedDevice{}, waitUntil(until)
	}
	return c.plan.device(recorded), c.awaitPlan(source)
}

// start starts a call. A power command enters the log first; a question does so, if at all, only with its answer.
func (c *calls) start(run Run, log *[]v1alpha1.Attempt, now time.Time) outcome {
	if run.queued = now; run.Action != v1alpha1.AgentStatus {
		run.attempt = openAttempt(log, run.Device.ID, run.Action, now).Started
	}
	c.running = &run
	return do(run)
}

// spendAttempt records a failed attempt at a device that cannot be called.
func (c *calls) spendAttempt(dev PlannedDevice, action v1alpha1.AgentAction, log *[]v1alpha1.Attempt, now time.Time) *device.Error {
	closeAttempt(openAttempt(log, dev.ID, action, now), v1alpha1.AttemptFailed, dev.Err.Message, now)
	c.planStale = true
	return dev.Unusable(now).Err
}

// withdraw takes a queued call out of the queue, and waits for one that has started.
func (c *calls) withdraw() outcome {
	if c.running == nil || c.withdrawn {
		return idle
	}
	c.withdrawn = true
	return do(Withdraw{})
}

// closeCommand records how a power command has ended. It reports false if someone else has written the log meanwhile.
func (e *endedRun) closeCommand(log *[]v1alpha1.Attempt) bool {
	open := remediation.Attempts(*log).Open()
	if open == nil || !open.Started.Equal(&e.attempt) || open.DeviceID != e.Device.ID || open.Action != e.Action {
		return false
	}
	switch e.Outcome() {
	case device.NotStarted:
		*log = (*log)[:len(*log)-1]
	case device.Killed:
		abandonAttempt(open, e.Ended)
	case device.Succeeded:
		closeAttempt(open, v1alpha1.AttemptSucceeded, e.Message, e.Ended)
	case device.Failed, device.TimedOut:
		closeFailedAttempt(open, e.Result)
	}
	return true
}

// unrecordedOnMayHaveWorked looks at an on that has ended, or was lost, and whose result is not in the log yet.
func (c calls) unrecordedOnMayHaveWorked(log remediation.Attempts) bool {
	return log.Open() != nil && c.running == nil && (c.ended == nil || c.ended.Err == nil || !c.ended.NothingSent)
}

// source describes a remediation's own devices.
func (d *decision) source() Source {
	return Source{
		Remediation: d.Reference(), Object: d.FenceAgentsRemediation, Template: d.Annotations[medik8s.AnnotationTemplateName],
		Node: d.world.Node, Target: d.world.Target, Recorded: d.Status.Node, Devices: d.Status.Devices, Pinned: d.Status.Pinned,
	}
}

func awaitAnyPlan(d *decision) outcome { return d.memory.awaitAnyPlan(d.source) }

// prepareCall also waits out the pause that follows a failure, which is at least leastPause.
func prepareCall(d *decision, recorded *v1alpha1.DeviceStatus, action v1alpha1.AgentAction, leastPause time.Duration) (PlannedDevice, outcome) {
	pause := max(d.memory.plan.device(recorded).Interval, leastPause)
	return d.memory.prepare(d.source, recorded, retryAt(d.Attempts(), recorded.DeviceID, action, pause), d.now)
}

func call(d *decision, run Run) outcome {
	run.Node, run.phase = d.Status.Node.Name, d.Status.Phase
	if run.Priority == device.PriorityFirstOff { // A later try gives each device its whole time.
		run.Reuse = run.purpose == toSpare
		run.HasFallback = d.Status.Retries == 0 && run.Device.ID.Level < d.Status.Devices[len(d.Status.Devices)-1].Level
	}
	return d.memory.start(run, &d.Status.Attempts, d.now)
}

// awaitCall takes back a call that is no longer wanted. It stops nothing itself: if an off has started, its result comes first.
func awaitCall(d *decision) outcome {
	run := d.memory.running
	switch {
	case run == nil:
		return undecided
	case d.Status.Phase == releasing, run.purpose == toObject:
		return idle
	case d.Stopped(), run.Action == v1alpha1.AgentOff && !anOffLanded(d) && (groundIsGone(d) || awaitsPlannedWork(d)):
		return d.memory.withdraw()
	}
	if o := d.first(withdrawOutdated, probeBesideOff); o.decided() {
		return o
	}
	return idle
}

func drain(d *decision) outcome {
	if !d.world.Operator.Draining {
		return undecided
	}
	return d.memory.withdraw()
}

// recordCall brings the status up to date with a call that has ended, and leaves what follows to the handler.
func recordCall(d *decision) outcome {
	ended := d.memory.ended
	if ended == nil {
		return undecided
	}
	d.memory.ended = nil
	barTwins(d, ended)
	switch {
	case ended.Action == v1alpha1.AgentOff:
		if ended.closeCommand(&d.Status.Attempts) {
			offEnded(d, d.Devices().Find(ended.Device.ID), ended)
		}
	case ended.Interrupted() || d.Attempts().Open() != nil || ended.phase != d.Status.Phase:
	case ended.purpose == toSpare:
		heldDeviceAnswered(d, ended)
	case ended.purpose == toHear:
		silentDeviceAsked(d, ended)
	case ended.purpose == toObject:
		return earlierLevelAnswered(d, ended)
	default:
		recheckAnswered(d, ended)
	}
	return undecided
}

// abandonOff closes an off that another leader started, or whose record was written with no reply. That is no failure of the
// device's, so it is not counted.
func abandonOff(d *decision) outcome {
	if open := d.Attempts().Open(); open != nil && open.Action == v1alpha1.AgentOff && d.memory.running == nil {
		abandonAttempt(open, d.now)
		stateOf(d.Devices().Find(open.DeviceID)).offUnanswered(d.now)
	}
	return undecided
}
