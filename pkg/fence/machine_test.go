package fence

import (
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/policytest"
)

func wants(power v1alpha1.PowerState) func(v1alpha1.FenceTargetStatus) bool {
	return func(m v1alpha1.FenceTargetStatus) bool { return m.Power.Wanted == power }
}

var machineExamples = []example{
	{"the record", "shows the fence that is under way", func(s *scene) { s.during("off 1.1") }, want{machine: func(m v1alpha1.FenceTargetStatus) bool {
		return m.Power.Wanted == v1alpha1.PowerOff && m.Fence.Phase == fencing && m.Fence.Remediation.UID == "uid"
	}}},
	{"the record", "and why a node is held", func(s *scene) { s.policy(pause).held() },
		want{machine: func(m v1alpha1.FenceTargetStatus) bool {
			return m.Fence.Reason == v1alpha1.ReasonPaused && m.Power.Wanted == ""
		}}},
	{"the record", "has the history when the remediation ends", func(s *scene) { s.off().ending() }, want{machine: func(m v1alpha1.FenceTargetStatus) bool {
		return len(m.History) == 1 && m.History[0].Result == v1alpha1.ReasonFinished && m.History[0].Power == v1alpha1.ReasonLeftOff && m.History[0].Pods == 2 &&
			m.Fence == nil && m.Power.Wanted == v1alpha1.PowerOff
	}}},
	{"the record", "has the outage, with why its workloads wait", func(s *scene) { s.policy(pause).held() }, want{machine: func(m v1alpha1.FenceTargetStatus) bool {
		return m.Outage.State == v1alpha1.OutageWaiting && m.Outage.Reason == v1alpha1.ReasonPaused
	}}},
	{"the record", "and their release, before the ons let the history have it", func(s *scene) { s.during("on 1.1") }, want{machine: func(m v1alpha1.FenceTargetStatus) bool {
		return m.Outage.State == v1alpha1.OutageReleased && len(m.History) == 0
	}}},
	{"the record", "and keeps it once the node is back", func(s *scene) { s.finished().boots() }, want{machine: func(m v1alpha1.FenceTargetStatus) bool {
		return m.Outage == nil && len(m.PastOutages) == 1 && m.PastOutages[0].Remediation.UID == "uid"
	}}},
	{"the record", "says that the devices of a held machine are silent", func(s *scene) { s.spent().answers(unreachable, status).held() },
		want{machine: func(m v1alpha1.FenceTargetStatus) bool { return m.Fence.NoDeviceAnswers && m.Fence.LastError != "" }}},
	{"the record", "counts the failed rounds over retries, and says that no device answers", func(s *scene) { s.withLevels(1, 1).failedForNHC().retried().finished() },
		want{machine: func(m v1alpha1.FenceTargetStatus) bool {
			return m.Fence.FailedRounds == 2 && m.Fence.NoDeviceAnswers && strings.Contains(m.Fence.LastError, "level 2")
		}}},
	{"the record", "but not of one that refuses the login", func(s *scene) { s.ofNHC().answers(badLogin, off).finished() }, want{machine: func(m v1alpha1.FenceTargetStatus) bool {
		return m.Fence.FailedRounds == 1 && !m.Fence.NoDeviceAnswers && strings.HasSuffix(m.Fence.LastError, "401")
	}}},
	{"the record", "keeps why a level failed once a retry has worked", func(s *scene) { s.failedForNHC().retried().answers(fails).ending() },
		want{machine: func(m v1alpha1.FenceTargetStatus) bool {
			return m.History[0].Result == v1alpha1.ReasonFinished && len(m.History[0].LevelFailures) == 1 && m.History[0].LevelFailures[0].Unanswered
		}}},
	{"the record", "keeps why the workloads waited, and not the last step before a confirmation", func(s *scene) {
		s.ofNHC().retryFor(time.Hour).answers(badLogin, off).until(func() bool { return s.Self.Status.FailedRounds > 0 }).confirm().ending()
	}, want{machine: func(m v1alpha1.FenceTargetStatus) bool {
		return strings.HasPrefix(m.Outage.Message, "1 round failed") && strings.HasSuffix(m.Outage.Message, "401")
	}}},
	{"the record", "names who confirmed", func(s *scene) {
		s.failedForNHC().annotate(v1alpha1.AnnotationConfirmedBy, "ada").confirm().until(func() bool { return s.Self.Status.Phase == succeeded })
	}, want{says: `"ada"`, machine: func(m v1alpha1.FenceTargetStatus) bool { return m.History[len(m.History)-1].ConfirmedBy == "ada" }}},
	{"the record", "wants on until the node is back", func(s *scene) { s.finished() }, want{machine: wants(v1alpha1.PowerOn)}},
	{"the record", "and then nothing", func(s *scene) { s.finished().boots() }, want{machine: wants("")}},
	{"the record", "also if it is back as a new Node", func(s *scene) { s.finished().boots().Node.UID = "another" }, want{machine: wants("")}},
	{"the record", "must exist before the off", func(s *scene) { s.after("add NoSchedule").with(func() { s.Target = nil }) }, want{effect: "off 1.1", machine: func(m v1alpha1.FenceTargetStatus) bool {
		return m.Fence.Phase == pending
	}}},
	{"the record", "counts the reboots of a Node that has registered anew", func(s *scene) {
		s.peer(func(p *scene) { p.finished().boots().delete().after("remove finalizer") }).Node.UID = "another"
		s.Self.CreationTimestamp.Time = s.wait(time.Minute).Now
		s.ready(corev1.ConditionUnknown).policy(policytest.PerNode(1, time.Hour)).ending()
	}, want{power: v1alpha1.ReasonNodeLimitReached}},
	{"an on that is owed", "outlives its remediation and its leader", func(s *scene) {
		s.dark().delete().after("remove finalizer").restart().during("status 1.1").ends(saysOff).after("resolve")
	}, want{effect: "on 1.1"}},
	{"an on that is owed", "and its target, though the reply is lost when that is written anew", func(s *scene) {
		s.before("on 1.1").Machine.Power.Restores = nil
		s.MachineMemory = MachineMemory{}
		s.Target.Status = *NextForMachine(Snapshot{Now: s.Now, Requests: s.snapshot().Requests, Node: s.Node, Machine: s.Machine}).Status
	}, want{machine: func(m v1alpha1.FenceTargetStatus) bool { return len(m.Power.Restores) == 1 }}},
	{"an on that is owed", "and a remediation whose finalizer someone has removed", func(s *scene) {
		s.during("delete pods").Removed = []Request{{Object: s.Self}}
		s.Self.FenceAgentsRemediation = nil
		s.after("resolve")
	}, want{effect: "on 1.1"}},
}
