package fence

import (
	"cmp"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
)

// begin records what must never be computed again. It also takes over what FAR left unfinished.
func begin(d *decision) outcome {
	if d.FinishedByFAR() || d.Deleted() && !d.memory.owesCleanUp {
		return undecided
	}
	status := &d.Status
	status.Strategy = cmp.Or(d.Spec.RemediationStrategy, v1alpha1.StrategyAutomatic)
	status.Times.Started = remediation.Stamp(d.now)
	status.Node.Name = remediation.NodeName(d.FenceAgentsRemediation)
	if node := d.world.Node; node != nil {
		status.Node.UID = node.UID
		status.Node.ProviderID = node.Spec.ProviderID
		status.Node.SystemUUID = node.Status.NodeInfo.SystemUUID
		status.Node.BootID = node.Status.NodeInfo.BootID
		// No operator may have led when it was created. A node that has turned Ready since was not Ready then.
		status.Node.Unhealthy = nodeutil.Unhealthy(node) || nodeutil.Lost(node) != nil || d.Detected() || followsEndedVerdict(d, node) || readinessChanged(d, node)
		status.Node.ControlPlane, status.Node.PlannedWork = nodeutil.IsControlPlane(node), nodeutil.SignsOfPlannedWork(node, d.world.Target)
	}
	followMissedFence(d)

	status.FencedByFAR = d.Is(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionTrue)
	switch {
	case status.FencedByFAR:
	case d.Annotations[v1alpha1.AnnotationPowerOn] == "true":
		status.Action = v1alpha1.ActionOn
	default:
		d.report.Set(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionUnknown, v1alpha1.ReasonRemediationStarted, "")
	}
	d.report.Open("checking the parameters")
	d.report.Announce(medik8s.EventRemediationStarted, "remediation of the node "+status.Node.Name+" started")
	return enter(pending)
}

// prepare starts the two reads first, so that they run while the finalizer and the taint are written. The finalizer comes before
// any change to the node, and the policies' first answer before the taint, which a held node does not get.
func prepare(d *decision) outcome {
	return d.first(refuseToTouch, leaveOwnHost, startResolving, startAsking, addFinalizer, awaitFirstAnswer, startAfresh, addNoSchedule, recordDevices, awaitTarget)
}

// leaveOwnHost hands over once. If this replica leads again and the remediation is still there, that fails.
func leaveOwnHost(d *decision) outcome {
	if !d.onOwnHost() {
		return undecided
	}
	if !d.Stopped() && d.world.Operator.Elected && !d.memory.handedOver {
		const message = "the leader runs on this node, and is handing over to another replica"
		d.memory.handedOver = true
		d.report.Progress(message)
		d.report.Announce(EventHandingOver, message)
		return do(HandOver{})
	}
	d.report.Stop(v1alpha1.ReasonSelfFencingRefused,
		"the operator runs on this node and no other replica took over; run two replicas on different nodes, with --leader-elect")
	loseFence(d, v1alpha1.ReasonFenceNotConfirmed, "the operator runs on this node, so the machine is on")
	return finish(d)
}

func startResolving(d *decision) outcome {
	if d.memory.resolving {
		return undecided
	}
	if d.memory.plan == nil && len(d.Status.Devices) == 0 { // Otherwise they are those that were recorded earlier.
		d.memory.justResolved = true
	}
	return awaitAnyPlan(d)
}

func addFinalizer(d *decision) outcome {
	state := d.memory.edits[AddFinalizer]
	switch {
	case d.HasFinalizer():
		return undecided
	case state.hopeless(d.now):
		return d.stop(v1alpha1.ReasonFinalizerRefused, "without its finalizer, a deleted remediation could leave the machine off: "+state.problem)
	case state.failures >= maxTries:
		d.report.Progress("the API server refuses to add the finalizer; the operator's log has its answer")
	}
	return send(d, Edit{Kind: AddFinalizer})
}

// recordDevices fixes the devices and the action. While a Secret is missing, the action may not be known yet.
func recordDevices(d *decision) outcome {
	if o := awaitAnyPlan(d); o.decided() {
		return o
	}
	resolved := d.memory.plan
	d.Status.Action = cmp.Or(d.Status.Action, resolved.Action)
	switch {
	case len(d.Status.Devices) > 0, resolved.Err != nil && holdOf(d).Blanket():
		return undecided
	case resolved.Err != nil:
		return d.stop(resolved.Err.Reason, resolved.Err.Message)
	}
	for _, dev := range resolved.Devices {
		d.Status.Devices = append(d.Status.Devices, v1alpha1.DeviceStatus{DeviceID: dev.ID, Agent: dev.Agent, Target: dev.Target, Fabric: dev.Fabric})
	}
	if d.Status.Level = resolved.Devices[0].ID.Level; resolved.Borrowed {
		d.Status.Pinned = resolved.Pinned
	}
	return undecided
}

// forgetDevices has them resolved and recorded anew.
func forgetDevices(d *decision) {
	d.Status.Devices, d.Status.Pinned, d.Status.Action, d.Status.Level = nil, nil, "", 0
	d.memory.plan, d.memory.resolving, d.memory.heldPower = nil, false, heldPower{}
}

// resolveAfterWaiting drops the devices of a request that has waited, for however long and whatever reason. They may have been
// mended meanwhile. startAfresh does that when a hold ends.
func resolveAfterWaiting(d *decision) outcome {
	switch {
	case holdOf(d).Blanket(): // It may end before it is reported.
		d.memory.justResolved = false
		return undecided
	case d.Status.Phase != pending, d.memory.justResolved, d.Held(), d.Is(v1alpha1.ConditionAdmitted, metav1.ConditionTrue):
		return undecided
	case d.memory.resolving:
		return idle
	}
	forgetDevices(d)
	return startResolving(d)
}

// awaitTarget keeps a machine from being cut while there is nowhere to store the on that it would be owed.
func awaitTarget(d *decision) outcome {
	if d.world.Target != nil {
		return undecided
	}
	if problem := d.world.TargetProblem; problem != "" {
		d.report.Progress("waiting for the node's FenceTarget, which cannot be created: " + problem)
	}
	return idle
}

// askOnlyForPowerOn owes an on to every level, since any of them may be the one that is off.
func askOnlyForPowerOn(d *decision) outcome {
	if !d.OnlyPowersOn() {
		return undecided
	}
	for _, other := range d.others {
		switch yields, name := other.YieldsToPowerOn(d.Status.Times.Started.Time), other.Namespace+"/"+other.Name; {
		case yields && other.NeedsMachineOff():
			d.report.Progress("waiting for the remediation " + name + " to release the node's workloads")
			return idle
		case !yields && (other.HoldsOff(d.world.Node) || wantsMachineOff(other)):
			return d.stop(v1alpha1.ReasonHeldOff, heldOffMessage(name))
		}
	}
	supplies := d.Devices().Where(func(dev *v1alpha1.DeviceStatus) bool { return !dev.Fabric })
	if len(supplies) == 0 {
		return d.stop(v1alpha1.ReasonPowerOnFailed, "each of the node's devices cuts a fabric, which Picket never switches on")
	}
	for _, dev := range supplies {
		stateOf(dev).wantOn()
	}
	d.noteBootID()
	reportPower(d)
	return enter(poweringOn)
}

func awaitDelay(d *decision) outcome {
	until := delayEnds(d.Object)
	if d.Spec.Delay == nil || !d.now.Before(until) {
		return undecided
	}
	d.report.Progress(fmt.Sprintf("waiting out the delay of %s, until %s", d.Spec.Delay.Duration, remediation.Clock(until)))
	return waitUntil(until)
}
