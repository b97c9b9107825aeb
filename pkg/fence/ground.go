package fence

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

// A request stands only while its ground does. These steps look at that before each off, whoever asked and however long ago.

const (
	// requestLife is how long a person's fence of a Ready node may wait. After that, nobody expects the node to be cut.
	requestLife = 10 * time.Minute
	// plannedWorkHold is how long a drained node that is still running is left to whoever took it out of service. It allows
	// for an update of the firmware.
	plannedWorkHold = 15 * time.Minute
	// bootingLingers bridges the moments in which detection cannot say that a machine boots: after a restart or a stale view,
	// and between a kubelet's first renewal and its first status.
	bootingLingers = time.Minute
)

// groundMemory has since when this leader has waited for each of the things below.
type groundMemory struct {
	bootID                               string
	booting, verdictDoubted, plannedWork time.Time
	// seenBooting and lastSeenBooting are when the target first and last said Booting.
	seenBooting, lastSeenBooting time.Time
	silence                      silenceMemory
	off                          offMemory
	// drained is true once the node was found to have nothing to release, and plannedWorkWeighed once planned work holds it no more.
	drained, plannedWorkWeighed bool
}

func refusalOf(d *decision, checks admissionChain) (refusal, bool) {
	return checks.Refuses(admissionRequest{Object: d.Object, Node: d.world.Node, Selector: d.world.Operator.NodeSelector, RenamedTo: d.world.RenamedTo})
}

// reportInterruption reports at once. What is running or owed is still seen through.
func reportInterruption(d *decision) outcome {
	if refusal, refused := refusalOf(d, toGoOn); refused && !d.Finished() {
		d.report.Stop(refusal.Reason, refusal.Message)
	}
	return undecided
}

func refuseToTouch(d *decision) outcome {
	if refusal, refused := refusalOf(d, toTouch); refused {
		return d.stop(refusal.Reason, refusal.Message)
	}
	return undecided
}

func groundIsGone(d *decision) bool {
	_, refused := refusalOf(d, toCut)
	return refused
}

// anOffLanded is false again once another device of the level has failed: the machine may run on that supply.
func anOffLanded(d *decision) bool {
	isOff := func(dev *v1alpha1.DeviceStatus) bool { return dev.Power == v1alpha1.PowerOff }
	return d.Status.Refences > 0 || slices.ContainsFunc(d.level(), isOff) &&
		!slices.ContainsFunc(d.level(), func(dev *v1alpha1.DeviceStatus) bool { return !isOff(dev) && dev.OffFailures > 0 })
}

// checkGround no longer applies once a device is off: the workloads are down then, and only the release helps them.
// But a machine runs on between two supplies, for as long as a hold or retryFor lasts.
func checkGround(d *decision) outcome {
	if anOffLanded(d) && !d.Held() && (d.Status.FailedRounds == 0 || d.Status.Refences > 0) {
		return undecided
	}
	if refusal, refused := refusalOf(d, toCut); refused {
		return d.stop(refusal.Reason, refusal.Message)
	}
	return d.first(lapse, awaitBoot, awaitEarlierReboot, awaitSeenBoot, awaitNHC)
}

// lapse ends a person's fence of a Ready node that has waited for too long.
func lapse(d *decision) outcome {
	if d.OwnerDeletes() || d.Status.Node.Unhealthy || d.Status.Times.Fencing != nil || !nodeutil.IsUp(d.node()) {
		return undecided
	}
	lapses := d.CreationTimestamp.Add(requestLife + delayEnds(d.Object).Sub(d.Status.Times.Started.Time))
	if d.now.Before(lapses) {
		d.wake = timing.Sooner(d.wake, lapses)
		return undecided
	}
	return d.stop(v1alpha1.ReasonRequestLapsed, "the node is Ready, and its fence could not begin within ten minutes; ask again if it is still wanted")
}

// readinessChanged reports whether a node's Ready condition has changed since the remediation was created. A time in the
// future comes from a node's wrong clock: it does not stop a person, but gives the node the benefit of the doubt against others.
func readinessChanged(d *decision, node *corev1.Node) bool {
	since := nodeutil.ReadinessSince(node)
	return since.After(d.CreationTimestamp.Time) && (!since.After(d.now) || d.OwnerDeletes())
}

// awaitBoot spares a node whose kubelet has come back since it was asked for, and is not Ready yet. It does not fail the
// remediation, since Node HealthCheck would then escalate against a node that is recovering.
func awaitBoot(d *decision) outcome {
	node, memory := d.node(), &d.memory.ground
	booted := node.Status.NodeInfo.BootID != d.Status.Node.BootID
	if nodeutil.Readiness(node) != corev1.ConditionFalse || !booted && (!d.Status.Node.Unhealthy || !readinessChanged(d, node) || nodeutil.Lost(node) != nil) {
		return undecided
	}
	if memory.booting.IsZero() || memory.bootID != node.Status.NodeInfo.BootID {
		memory.booting, memory.bootID = d.now, node.Status.NodeInfo.BootID
	}
	until := memory.booting.Add(timing.BootAllowance)
	if !d.now.Before(until) {
		return undecided
	}
	d.report.Progress("the node's kubelet has come back; waiting until " + remediation.Clock(until) + " for the node to turn Ready")
	return waitUntil(until)
}

// awaitEarlierReboot spares a machine that an earlier remediation or try has just switched on, and whose node has yet to come back.
func awaitEarlierReboot(d *decision) outcome {
	bootID, starting := d.node().Status.NodeInfo.BootID, nodeutil.Readiness(d.node()) == corev1.ConditionFalse
	if !d.OwnerDeletes() || d.MayHaveCut() || bootID == "" {
		return undecided
	}
	for _, last := range d.world.restarts() {
		until := last.at.Add(timing.BootAllowance)
		if (last.bootID == bootID || last.bootID != "" && starting) && !last.at.After(d.now) && d.now.Before(until) {
			d.report.Progress(fmt.Sprintf("the remediation %s has just rebooted the machine; waiting until %s for it to come back", last.remediation, remediation.Clock(until)))
			return waitUntil(until)
		}
	}
	return undecided
}

func isSeenBooting(d *decision) bool {
	seen := nodeutil.DetectionOf(d.node(), d.world.Target)
	return seen != nil && seen.Reason == v1alpha1.ReasonBooting
}

// awaitSeenBoot spares a machine that detection or its devices show to be booting, though Picket has not switched it on.
func awaitSeenBoot(d *decision) outcome {
	memory := &d.memory.ground
	if isSeenBooting(d) {
		memory.seenBooting, memory.lastSeenBooting = timing.Sooner(memory.seenBooting, d.now), d.now
	} else if d.now.Sub(memory.lastSeenBooting) >= bootingLingers || nodeutil.Lost(d.node()) != nil {
		memory.seenBooting = time.Time{}
	}
	until := timing.Later(memory.seenBooting, memory.off.started).Add(timing.BootAllowance)
	if !d.OwnerDeletes() || d.MayHaveCut() || !d.now.Before(until) {
		return undecided
	}
	d.report.Progress("waiting for the node, whose machine is booting")
	return waitUntil(timing.Sooner(until, d.now.Add(timing.Recheck)))
}

// restsOnVerdict is true of a request for which only detection's word speaks.
func restsOnVerdict(d *decision) bool {
	node := d.node()
	return d.Detected() || d.OwnerDeletes() && node != nil && nodeutil.Lost(node) != nil && nodeutil.Readiness(node) == corev1.ConditionTrue
}

// followsEndedVerdict is true of a request that Node HealthCheck may have made for a verdict which has ended.
func followsEndedVerdict(d *decision, node *corev1.Node) bool {
	ended := nodeutil.VerdictEnded(node)
	return d.OwnerDeletes() && !ended.IsZero() && d.CreationTimestamp.Time.Before(ended.Add(timing.NHCCatchesUp))
}

// awaitNHC gives Node HealthCheck the time to delete such a request. One that stays has a ground of its own.
func awaitNHC(d *decision) outcome {
	ended := nodeutil.VerdictEnded(d.node())
	until := ended.Add(timing.NHCCatchesUp)
	if d.Detected() || !d.OwnerDeletes() || !d.now.Before(until) || ended.After(d.now.Add(timing.ClockSkew)) {
		return undecided
	}
	d.report.Progress("the node's verdict has ended; waiting until " + remediation.Clock(until) + " to see whether Node HealthCheck still asks")
	return waitUntil(until)
}

// awaitStandingVerdict keeps a verdict from outliving the silence that it rests on, as it could across a change of
// leader or a pause. Detection soon takes it back if the node has recovered.
func awaitStandingVerdict(d *decision) outcome {
	node, since := d.node(), &d.memory.ground.verdictDoubted
	if node == nil || nodeutil.Lost(node) == nil || anOffLanded(d) {
		return undecided
	}
	if nodeutil.Lost(node).Reason == string(v1alpha1.VerdictNotReady) && nodeutil.Readiness(node) == corev1.ConditionFalse {
		return undecided
	}
	switch {
	case !d.now.Before(heartbeatDue(d)):
		return do(CheckLiveness{})
	// Detection cannot speak for a node that was dead before this replica started.
	case d.memory.evidence.WatchedSilent(), !nodeutil.IsReady(node) && d.memory.evidence.NotRenewing():
		*since = time.Time{}
		return undecided
	}
	if *since = timing.Sooner(*since, d.now); d.now.Sub(*since) >= refusalGrace {
		return d.stop(v1alpha1.ReasonNodeRecovered, "the node has the condition MachineLost, but Kubernetes goes on hearing it, so it is left alone")
	}
	d.report.Progress("the node has the condition MachineLost, but is not seen to be silent; waiting for either to change")
	return waitUntil(heartbeatDue(d))
}

// plannedWork names a sign of it that binds this request. A person's request is not bound: they may be doing that work.
func plannedWork(d *decision) string {
	if node := d.node(); node != nil && d.OwnerDeletes() && d.Status.Refences == 0 && !d.Status.FencedByFAR {
		return cmp.Or(nodeutil.SignsOfPlannedWork(node, d.world.Target)...)
	}
	return ""
}

func awaitsPlannedWork(d *decision) bool {
	return plannedWork(d) != "" && !d.memory.ground.plannedWorkWeighed && !anOffLanded(d)
}

// weighPlannedWork ends that hold for a machine that is not found off: at once if workloads wait on it, and otherwise after a while.
func weighPlannedWork(d *decision) outcome {
	memory, pods := &d.memory.ground, &d.memory.release
	if holdOf(d).Reason != v1alpha1.ReasonPlannedWork {
		return undecided
	}
	if admitted := d.Condition(v1alpha1.ConditionAdmitted); admitted.Reason == string(v1alpha1.ReasonPlannedWork) {
		memory.plannedWork = timing.Sooner(memory.plannedWork, admitted.LastTransitionTime.Time)
	}
	memory.plannedWork = timing.Sooner(memory.plannedWork, d.now)
	switch found := d.memory.heldPower; {
	case found.AsOf.IsZero() || found.Power == v1alpha1.PowerOff:
		return undecided
	case pods.Deleting:
		return idle
	case !memory.drained && pods.Report == nil:
		return listPods(d)
	case !memory.drained:
		kept := &v1alpha1.WorkloadsStatus{VolumesKept: pods.Report.Kept}
		memory.drained = len(pods.Report.Pending) == 0 && len(volumesToMove(d.world.Volumes, kept)) == 0
		pods.Restart()
	}
	until := memory.plannedWork.Add(plannedWorkHold)
	if memory.plannedWorkWeighed = !memory.drained || !d.now.Before(until); !memory.plannedWorkWeighed {
		d.wake = timing.Sooner(d.wake, until)
	}
	return undecided
}

// leaveOffForPlannedWork turns the reboot of a machine that was found off into an off, if someone meant it to be off.
func leaveOffForPlannedWork(d *decision) {
	d.Status.Node.FoundOff = d.OwnerDeletes() && !d.Status.FencedByFAR && !switchedAnything(d) && !earlierOffMayHaveLanded(d)
	if sign := plannedWork(d); sign != "" && d.Status.Action == v1alpha1.ActionReboot && d.Status.Node.FoundOff {
		leaveOff(d, v1alpha1.ReasonPlannedWork, fmt.Sprintf("the machine was found off and %s, so it is left off; to bring it back, run: kubectl picket power-on %s", sign, d.Status.Node.Name))
		leaveAll(d.Status.Devices)
	}
}

// earlierOffMayHaveLanded is true while an off of an earlier try is unanswered and watched. Picket itself may then have switched
// the machine off.
func earlierOffMayHaveLanded(d *decision) bool {
	return slices.ContainsFunc(d.world.Machine.Power.Restores, func(restore v1alpha1.PowerRestore) bool {
		return restore.Action == v1alpha1.ActionReboot &&
			slices.ContainsFunc(restore.Devices, func(dev v1alpha1.DeviceStatus) bool { return dev.OffMayLandUntil != nil })
	})
}
