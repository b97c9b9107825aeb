package detect

import (
	"cmp"
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/node/port"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

// This file relates a node's verdict to its remediations: when one makes a verdict needless, and when a verdict ends.

func (s *step) anyRemediation(r *record, matches func(remediation.Object) bool) bool {
	return slices.ContainsFunc(s.Remediations(r.node.Name), func(object *v1alpha1.FenceAgentsRemediation) bool {
		return matches(remediation.Object{FenceAgentsRemediation: object})
	})
}

// anyFence looks at each fence of the node, with the boot that it ended.
func (s *step) anyFence(r *record, matches func(bootID string, at time.Time) bool) bool {
	return s.anyRemediation(r, func(object remediation.Object) bool {
		status := &object.Status
		return status.Times.Fenced != nil && matches(cmp.Or(status.Node.FencedBootID, status.Node.BootID), status.Times.Fenced.Time)
	}) || slices.ContainsFunc(nodeutil.History(s.Target(r.node.Name), r.node), func(entry v1alpha1.HistoryEntry) bool {
		return entry.Times.Fenced != nil && matches(entry.BootID, entry.Times.Fenced.Time)
	})
}

// fencedInThisBoot goes by the boot ID, since a watch may bring renewals from before a cut long after it. Only a kubelet that
// renews for minutes has outlived its fence, as it does when its fabric is connected again.
func (s *step) fencedInThisBoot(r *record) bool {
	return s.anyFence(r, func(bootID string, at time.Time) bool {
		return bootID == r.node.Status.NodeInfo.BootID && r.Renewed.Sub(at) < timing.BootAllowance || at.After(r.lastHeard())
	})
}

func (s *step) mayHaveBeenCut(r *record) bool {
	bootID := r.node.Status.NodeInfo.BootID
	return s.fencedInThisBoot(r) || s.anyRemediation(r, func(object remediation.Object) bool {
		return object.MayHaveCut() && (!object.Finished() || object.Status.Node.BootID == bootID)
	})
}

// takenCareOf has a Reason if a new remediation could only cut the machine a second time.
func (s *step) takenCareOf(r *record) Finding {
	target := s.Target(r.node.Name)
	switch {
	case s.fencedInThisBoot(r):
		return spared(v1alpha1.ReasonAlreadyFenced, "it has been fenced, and has not reported a boot since")
	case s.anyRemediation(r, func(object remediation.Object) bool { return !object.Finished() || object.Detected() }):
		return spared(v1alpha1.ReasonRemediating, "it has a remediation")
	case target != nil && slices.ContainsFunc(target.Status.Power.Restores, r.awaitsBootAfter):
		return spared(v1alpha1.ReasonRemediating, "its machine is being powered on")
	}
	return Finding{}
}

// awaitsBootAfter is false once the kubelet has outlived a power-on. Its devices may be watched for an hour more, and the node can
// fail anew in that time.
func (r *record) awaitsBootAfter(restore v1alpha1.PowerRestore) bool {
	heard := r.Renewed.Add(-r.Interval) // A watch may bring a renewal late.
	return !remediation.Devices(restore.Devices).Settled() && (restore.Since.After(heard) || remediation.Attempts(restore.Attempts).PoweredOnSince(heard))
}

// endVerdict removes the condition. Where Node HealthCheck acts on it, it is False for a while first, so that a request
// which rests on it is known as such.
func (s *step) endVerdict(r *record) {
	kind, why := Unmark, ""
	if nodeutil.Lost(r.node) != nil {
		if why = s.whyVerdictEnds(r); why == "" {
			return
		}
		if r.policy.leavesToNHC() {
			kind = MarkBack
		}
	} else if nodeutil.VerdictEnded(r.node).IsZero() || s.Now.Sub(r.conditionSeen) < timing.NHCCatchesUp {
		return
	}
	// A node that had left the selector before this replica started may have another operator's verdict.
	if r.wasServed || s.anyRemediation(r, remediation.Object.Detected) {
		if action := s.start(kind, r); action != nil {
			action.Finding = Finding{Message: why}
		}
	}
}

func (s *step) whyVerdictEnds(r *record) string {
	lost := nodeutil.Lost(r.node)
	// One that began with no verdict on a Ready node would be taken for a rehearsal.
	unseen := func(object remediation.Object) bool {
		return object.Status.Phase == "" && len(object.Status.Conditions) == 0
	}
	switch objection := s.objection(r); {
	case s.anyRemediation(r, unseen):
	case s.isBack(r):
		return "the node renews its Lease again"
	case s.mayHaveBeenCut(r):
	case objection.Reason != "":
		return "the verdict is withdrawn, since " + objection.Message
	case lost.Reason == string(v1alpha1.VerdictPoweredOff) && r.Device.Power == v1alpha1.PowerOn:
		return "the verdict is withdrawn, since " + r.Device.Says
	case lost.Reason == string(v1alpha1.VerdictUnreachable) && r.Port.State == port.Replies:
		return "the verdict is withdrawn, since the kubelet replies on its port"
	case bySilence(v1alpha1.Verdict(lost.Reason)) && (r.InCommonCause || r.mayBeBooting(s.Now)):
		return "the verdict is withdrawn, since the node has failed together with others, or may be booting"
	case r.isSilent(&s.view, s.Now) && s.wasServedByFence(r, lost.LastTransitionTime.Time):
		return "the node has booted since its fence, and has failed anew"
	}
	return ""
}

// wasServedByFence is true of a verdict whose fence has ended.
func (s *step) wasServedByFence(r *record, given time.Time) bool {
	return s.anyFence(r, func(_ string, at time.Time) bool { return at.After(given) }) &&
		!s.anyRemediation(r, func(object remediation.Object) bool { return !object.Finished() })
}

// isBack does not go by Ready alone, which a node that was found dead early may never have lost. Nor by one renewal while the
// port is dark or after a cut, which may have been in flight, or have come before the kubelet has reported its boot.
func (s *step) isBack(r *record) bool {
	if !r.isRenewing(s.Now) || !nodeutil.IsReady(r.node) && !s.outlivedVerdict(r) {
		return false
	}
	if r.isDark() || s.mayHaveBeenCut(r) {
		return r.renewalsSinceLost >= 2
	}
	return r.renewalsSinceLost >= 1
}

// outlivedVerdict is asked of a node that renews its Lease and is not Ready. Its verdict ends, so that no cut follows from it, unless
// the verdict was for being not Ready in this very boot. A node that has been released keeps it, and is not rebooted again and again.
func (s *step) outlivedVerdict(r *record) bool {
	if s.anyRemediation(r, func(object remediation.Object) bool { return object.Busy() || object.Status.Times.Released != nil }) {
		return false
	}
	bootID := r.node.Status.NodeInfo.BootID
	return bootID != r.bootIDWhenLost || nodeutil.Lost(r.node).Reason != string(v1alpha1.VerdictNotReady) ||
		s.anyRemediation(r, func(object remediation.Object) bool { return cmp.Or(object.Status.Node.BootID, bootID) != bootID })
}

// LeftNodeAlone is true of a remediation of detection that has ended because its ground had gone. It is to be deleted at once, so
// that it does not stand in the way of another. Any other stays for as long as its node has a verdict, since it may try again.
func LeftNodeAlone(object *v1alpha1.FenceAgentsRemediation) bool {
	r := remediation.Object{FenceAgentsRemediation: object}
	outcome := r.Reason(v1alpha1.ConditionSucceeded)
	return r.Finished() && (outcome == v1alpha1.ReasonVerdictWithdrawn || outcome == v1alpha1.ReasonNodeRecovered && !r.MayHaveCut())
}
