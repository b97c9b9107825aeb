package fence

import (
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

// powerOnKept is how long a power-on that has ended stays, unless it has brought its node back.
const powerOnKept = 30 * time.Second

// finish follows the last work of a try. The on comes before the report, and the history before the last write of the status,
// since the remediation may be deleted right after that.
func finish(d *decision) outcome {
	if d.memory.edits[AddOutOfService].inFlight { // It must not land on a machine that is on again.
		return idle
	}
	d.Status.NextRound = nil
	if plannedWork(d) != "" && d.Status.Phase != poweringOn { // An on as a precaution could start a machine that was halted.
		for _, dev := range d.Devices().Where(func(dev *v1alpha1.DeviceStatus) bool { return dev.OnOwed && dev.Power == "" }) {
			stateOf(dev).leave()
		}
	}
	if d.Status.Retries > 0 && d.Status.Phase != poweringOn {
		for _, dev := range d.Devices().Where(func(dev *v1alpha1.DeviceStatus) bool { return dev.OnOwed && stateOf(dev).unresponsive() }) {
			stateOf(dev).onlyWatch()
		}
	}
	if reportPower(d); d.Status.Phase != poweringOn && d.Devices().OwedOn() {
		return enter(poweringOn)
	}
	if d.OnlyPowersOn() && d.Status.Phase == poweringOn && !d.Is(v1alpha1.ConditionPowerRestored, metav1.ConditionTrue) {
		d.report.Stop(powerOnFailure(d.Reason(v1alpha1.ConditionPowerRestored)), d.Condition(v1alpha1.ConditionPowerRestored).Message)
	}
	switch {
	case switchesPower(d.Object) && !inHistory(d.world.Machine.History, d.Object):
		return idle
	case d.Stopped():
		d.report.Failed()
		return enter(failed)
	}
	d.report.Succeeded()
	return enter(succeeded)
}

func powerOnFailure(restored v1alpha1.Reason) v1alpha1.Reason {
	if restored == v1alpha1.ReasonHeldOff {
		return restored
	}
	return v1alpha1.ReasonPowerOnFailed
}

// switchesPower is false of a remediation that has sent nothing, and has had no fence of its own.
func switchesPower(r remediation.Object) bool {
	return r.TriedOwnFence() || r.OnlyPowersOn() && slices.ContainsFunc(r.Status.Devices, func(dev v1alpha1.DeviceStatus) bool { return dev.Power != "" })
}

// reportPower derives PowerRestored from the status, until the machine's loop has taken the devices over.
func reportPower(d *decision) {
	if switchesPower(d.Object) && (d.ManuallyConfirmed() || d.world.restoreOf(d.Object) == nil) {
		d.report.Power(powerOf(d.Object))
	}
}

// showPower copies into the status what the machine's loop has done for the remediation, or for the fence that it shares.
func showPower(d *decision) outcome {
	if sharesFence(d.Object) {
		var latest v1alpha1.PowerRestored // There is a restore for each try.
		for _, restore := range d.world.Machine.Power.Restores {
			if restore.Remediation.UID == d.Status.Follows.UID {
				latest = restore.Restored
			}
		}
		if latest.Reason != "" && latest.Reason != d.Reason(v1alpha1.ConditionPowerRestored) {
			latest.Message = sharedMessage(d, latest.Message)
			d.report.Power(latest)
		}
	} else if restore := d.world.restoreOf(d.Object); restore != nil && !d.ManuallyConfirmed() {
		d.Status.Devices, d.Status.Attempts, d.Status.Node.FencedBootID = slices.Clone(restore.Devices), slices.Clone(restore.Attempts), restore.Node.FencedBootID
		d.report.Power(restore.Restored)
	}
	return undecided
}

// awaitsHandOver is true while only the remediation knows that some device must be on again.
func awaitsHandOver(s *Snapshot, r remediation.Object) bool {
	return (r.Status.Phase == poweringOn || r.Finished()) && (!r.Devices().Settled() || r.Devices().AwaitNode()) && s.restoreOf(r) == nil
}

// awaitHandOver resolves the parameters, which the machine's loop takes over with the devices. Then it drops the credentials.
func awaitHandOver(d *decision) outcome {
	if !awaitsHandOver(d.world, d.Object) {
		if d.Finished() && !d.memory.looking {
			d.memory.plan = nil
		}
		return undecided
	}
	if o := awaitAnyPlan(d); o.decided() {
		return o
	}
	return idle
}

// awaitFirstOns waits for one round of attempts only. The loop goes on after that.
func awaitFirstOns(d *decision) outcome {
	last := d.Attempts().Last()
	switch {
	case d.Reason(v1alpha1.ConditionPowerRestored) != v1alpha1.ReasonPowerOnPending:
		return undecided
	case last == nil || last.Action != v1alpha1.AgentOn:
	case last.Result == v1alpha1.AttemptRunning:
		d.report.Progress("switching on with " + d.Devices().Describe(d.Devices().Find(last.DeviceID)))
	case last.Result != v1alpha1.AttemptSucceeded:
		recorded := d.Devices().Find(last.DeviceID)
		d.report.Progress(fmt.Sprintf("attempt %d to switch on with %s failed: %s", recorded.OnFailures, d.Devices().Describe(recorded), last.Message))
	}
	return idle
}

// deleteWhenBack keeps a forgotten remediation from blocking NHC, which makes none for a node that has another. A power-on
// goes in any case, after long enough to read its result: the machine's loop and history have what is left of it.
func deleteWhenBack(d *decision) outcome {
	node := d.node()
	ready := node != nil && nodeutil.IsReady(node)
	switch {
	case d.Annotations[v1alpha1.AnnotationDeleteWhenBack] != "true":
		return undecided
	case d.OnlyPowersOn():
		if due := remediation.TimeOf(d.Status.Times.Finished).Add(powerOnKept); d.now.Before(due) && (!ready || d.Status.Phase == failed) {
			return waitUntil(due)
		}
		return deleteSelf(d, DeleteRemediation, "the power-on has ended")
	case d.Status.Phase != succeeded || !ready || !d.BootedSinceFence(node):
	case d.Is(v1alpha1.ConditionPowerRestored, metav1.ConditionTrue), d.LeftOffByLimit(),
		d.Reason(v1alpha1.ConditionFenceAgentActionSucceeded) == v1alpha1.ReasonConfirmedByHand: // its own confirmation, or one that it shares
		return deleteSelf(d, DeleteRemediation, "the node is back")
	}
	return undecided
}

// deleteForNHC applies once Node HealthCheck has timed a remediation out whose node is still down. It makes no other for as
// long as that one exists, so where it has no next step the node would never be fenced.
func deleteForNHC(d *decision) outcome {
	if _, timedOut := d.Annotations[medik8s.AnnotationTimedOut]; !timedOut || !stillWanted(d) {
		return undecided
	}
	// It times a failed one out at once, so the pause between two tries is here.
	if d.Reason(v1alpha1.ConditionSucceeded) != v1alpha1.ReasonInterruptedByNHC {
		down := remediation.TimeOf(d.Status.Times.Finished).Sub(nodeutil.ReadinessSince(d.node()))
		if o := awaitNextTry(d, timing.Growing(down, timing.FirstPause, timing.LongestPause)); o.decided() {
			return o
		}
	}
	return deleteSelf(d, DeleteIfLastStep, "the node is still down, and Node HealthCheck may have no next step")
}

func deleteSelf(d *decision, kind EditKind, why string) outcome {
	switch state := &d.memory.edits[kind]; {
	case d.Deleted() || state.done:
		return undecided
	case state.hopeless(d.now):
		state.done = true
		d.report.Warn(EventDeletionRefused, why+", but this remediation must be deleted by hand: "+state.problem)
		return undecided
	}
	return send(d, Edit{Kind: kind})
}

// cleanUp lets a deleted remediation go, once the machine's record has all that it owes and its taints have been removed.
func cleanUp(d *decision) outcome {
	if !d.Deleted() || !d.memory.owesCleanUp || awaitsHandOver(d.world, d.Object) {
		return idle
	}
	// The loop that restores the power first takes the devices from this object.
	restore := d.world.restoreOf(d.Object)
	if restore != nil && !d.Devices().Settled() && d.world.MachineMemory.of(restore).plan == nil {
		return idle
	}
	d.memory.cleaningSince = timing.Sooner(d.memory.cleaningSince, d.now)
	// A write to the Node that is under way could add a taint.
	if until := d.memory.cleaningSince.Add(refusalGrace); d.world.NodeBusy && d.now.Before(until) {
		return waitUntil(until)
	}
	if o := removeSpentTaints(d); o.decided() {
		return o
	}
	for _, kind := range []EditKind{RemoveOutOfService, RemoveNoSchedule} {
		if state := &d.memory.edits[kind]; state.hopeless(d.now) && state.problem != "" {
			d.report.Warn(EventTaintRefused, "a taint stays on the node, and must be removed by hand: "+state.problem)
			state.problem = ""
		}
	}
	if restore != nil && hasOnlyWayToPowerOn(d, restore) {
		return idle
	}
	if d.HasFinalizer() {
		return send(d, Edit{Kind: RemoveFinalizer})
	}
	d.memory.owesCleanUp = false
	return idle
}

// hasOnlyWayToPowerOn is true while the machine is off and should be on, and the password is in this spec and nowhere else.
// The next leader would need it.
func hasOnlyWayToPowerOn(d *decision, restore *v1alpha1.PowerRestore) bool {
	return restore.Pinned == nil && restore.Template == "" && !remediation.UsesTarget(&d.Spec) &&
		slices.ContainsFunc(restore.Devices, func(dev v1alpha1.DeviceStatus) bool {
			return dev.OffLanded && dev.Power != v1alpha1.PowerOn && !(remediation.Devices{dev}).Settled()
		})
}
