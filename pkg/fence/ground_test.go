package fence

import (
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/release"
	"github.com/picket-operator/picket/pkg/remediation"
)

// lost has detection find the node dead, while it is still Ready.
func (s *scene) lost() *scene {
	s.alive()
	s.Node.Status.Conditions = append(s.Node.Status.Conditions, corev1.NodeCondition{Type: v1alpha1.NodeMachineLost, Status: corev1.ConditionTrue, Reason: "Silent"})
	s.silentSince = s.Now.Add(-13 * time.Second)
	return s
}

func (s *scene) notSeenSilent() *scene { return s.with(func() { s.silentSince = time.Time{} }) }

func (s *scene) verdictEnded() *scene {
	ended := corev1.NodeCondition{Type: v1alpha1.NodeMachineLost, Status: corev1.ConditionFalse, Reason: "Silent", LastTransitionTime: metav1.NewTime(s.Now)}
	return s.with(func() { s.Node.Status.Conditions = append(s.Node.Status.Conditions, ended) })
}

var verdictExamples = []example{
	{"refuse to cut", "NHC has asked because of a verdict that had just ended", func(s *scene) { s.ofNHC().alive().verdictEnded().ending() },
		want{phase: failed, outcome: v1alpha1.ReasonNodeRecovered}},
	{"wait for NHC", "the verdict has ended, and the node is Unknown", func(s *scene) { s.ofNHC().verdictEnded().before("wait 30s") },
		want{phase: pending, says: "still asks"}},
	{"switch off", "NHC still asks after that", func(s *scene) { s.ofNHC().verdictEnded().after("wait 30s").after("resolve") }, want{effect: "off 1.1"}},
	{"see that a verdict still stands", "by a fresh reading of the Lease", func(s *scene) { s.lost().after("add NoSchedule") }, want{effect: "check liveness"}},
	{"see that a verdict still stands", "the node may have come back", func(s *scene) { s.lost().notSeenSilent().after("check liveness") },
		want{effect: "wait 1s", phase: pending}},
	{"see that a verdict still stands", "its kubelet may be back, and not Ready", func(s *scene) {
		s.lost().notSeenSilent().Node.Status.Conditions[0].Status = corev1.ConditionFalse
		s.after("check liveness")
	}, want{effect: "wait 1s", phase: pending}},
	{"see that a verdict still stands", "nobody takes it back", func(s *scene) {
		s.lost().notSeenSilent().during("wait 1s").wait(refusalGrace).after("check liveness")
	}, want{phase: failed, outcome: v1alpha1.ReasonNodeRecovered}},
	{"switch off", "a new leader, once Kubernetes agrees", func(s *scene) { s.lost().notSeenSilent().during("wait 1s").ready(corev1.ConditionUnknown) },
		want{effect: "off 1.1"}},
	{"delete the pods", "a silence that detection has watched is not waited for again", func(s *scene) {
		s.lost().answers(foundOff, off).after("off 1.1").after("check liveness")
	}, want{effect: "delete pods"}},
	{"refuse to cut", "the verdict of a held node is taken back", func(s *scene) { s.lost().policy(pause).held().ready(corev1.ConditionTrue) },
		want{phase: failed, outcome: v1alpha1.ReasonNodeRecovered}},
	{"refuse to cut", "it was taken back before the remediation began", func(s *scene) {
		s.Self.OwnerReferences = []metav1.OwnerReference{{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindPolicy}}
		s.alive().after("add NoSchedule")
	}, want{phase: failed, outcome: v1alpha1.ReasonNodeRecovered}},
	{"restore a taint that was taken off a Ready node", "once the node is Unknown", func(s *scene) {
		nodeutil.RemoveOutOfService(s.lost().withVolume().after("add out-of-service").Node, false)
		s.ready(corev1.ConditionUnknown)
	}, want{effect: "add out-of-service"}},
	{"wait for volumes", "that taint is not fought over while the node is Ready", func(s *scene) {
		nodeutil.RemoveOutOfService(s.lost().withVolume().after("add out-of-service").Node, false)
	}, want{says: "waiting for volumes"}},
}

// since dates the node's Ready condition.
func (s *scene) since(ago time.Duration) *scene {
	return s.with(func() { s.Node.Status.Conditions[0].LastTransitionTime.Time = s.Now.Add(-ago) })
}

// seenBooting sets what detection has stored on the target.
func (s *scene) seenBooting(booting bool) *scene {
	if s.Target.Status.Detection = nil; booting {
		s.Target.Status.Detection = &v1alpha1.TargetDetection{Reason: v1alpha1.ReasonBooting, BootID: s.Node.Status.NodeInfo.BootID}
	}
	s.Machine.Detection = s.Target.Status.Detection
	return s
}

var drained = release.DeletionReport{}

// afterReboot makes the remediation one of Node HealthCheck's that comes a minute after another has gone.
func (s *scene) afterReboot(play func(*scene)) *scene {
	s.peer(func(p *scene) {
		play(p)
		p.delete().after("remove finalizer")
	})
	s.Self.CreationTimestamp.Time = s.wait(time.Minute).Now
	return s.ofNHC()
}

func awaitsReboot(s remediation.Object, _ Step) bool {
	return s.Status.Phase == pending && strings.Contains(s.Condition(v1alpha1.ConditionSucceeded).Message, "has just rebooted")
}

var groundExamples = []example{
	{"recovery", "the node came back while no operator led", func(s *scene) { s.wait(time.Hour).alive().since(time.Minute).ending() },
		want{phase: failed, outcome: v1alpha1.ReasonNodeRecovered}},
	{"recovery", "it has booted during a pause, and is not Ready yet", func(s *scene) {
		s.policy(pause).held().boots().ready(corev1.ConditionFalse).policy(enforce).before("wait 5m0s")
	}, want{phase: pending, outcome: started, says: "to turn Ready"}},
	{"recovery", "but one that never turns Ready is cut", func(s *scene) {
		s.delay().during("wait 1m30s").boots().ready(corev1.ConditionFalse).after("wait 5m0s").after("resolve")
	}, want{effect: "off 1.1"}},
	{"recovery", "and so is one that has booted and died again", func(s *scene) {
		s.delay().after("wait 1m30s").boots().ready(corev1.ConditionUnknown).after("resolve")
	}, want{effect: "off 1.1"}},
	{"recovery", "detection sees the machine boot, long after the request was held", func(s *scene) {
		s.ofNHC().policy(pause).held().wait(time.Hour).seenBooting(true).policy(enforce)
	}, want{phase: pending, says: "is booting"}},
	{"recovery", "its kubelet renews before it has reported the boot", func(s *scene) {
		s.ofNHC().seenBooting(true).after("add NoSchedule").step()
		s.seenBooting(false).wait(bootingLingers / 2)
	}, want{phase: pending, says: "is booting"}},
	{"recovery", "but one that has stopped booting is cut", func(s *scene) {
		s.ofNHC().seenBooting(true).after("add NoSchedule").step()
		s.seenBooting(false).wait(bootingLingers).after("resolve")
	}, want{effect: "off 1.1"}},
	{"recovery", "an address that was mended during that wait is the one to cut", func(s *scene) {
		s.ofNHC().seenBooting(true).after("add NoSchedule").step()
		s.seenBooting(false).wait(bootingLingers).with(func() { s.address = "mended" })
	}, want{effect: "resolve", also: func(s remediation.Object, _ Step) bool { return len(s.Status.Devices) == 0 }}},
	{"recovery", "the machine is alive under a new name", func(s *scene) { s.with(func() { s.RenamedTo = "other" }).ending() },
		want{phase: failed, outcome: v1alpha1.ReasonNodeStillAlive, says: "as the node other", also: owesNothing}},
	{"recovery", "another remediation has just rebooted the machine", func(s *scene) {
		s.afterReboot(func(p *scene) { p.finished() }).after("add NoSchedule")
	}, want{also: awaitsReboot}},
	{"recovery", "also if its kubelet is back, and not Ready yet", func(s *scene) {
		s.afterReboot(func(p *scene) { p.finished().boots().ready(corev1.ConditionFalse) }).after("add NoSchedule")
	}, want{also: awaitsReboot}},
	{"recovery", "a new leader still resolves the devices from before a hold that has ended", func(s *scene) {
		s.policy(pause).held().restart().policy(enforce).during("resolve").after("ask policies")
	}, want{effect: "wait", also: heldFor(v1alpha1.ReasonPaused)}},
	{"recovery", "also if the history no longer has that try", func(s *scene) {
		s.peer(func(p *scene) { p.finished() }).Machine.History = nil
		s.Self.CreationTimestamp.Time = s.wait(time.Minute).Now
		s.ofNHC().after("add finalizer")
	}, want{also: awaitsReboot}},
	{"recovery", "also if a cordon has ended the watch of that reboot", func(s *scene) {
		s.afterReboot(func(p *scene) { p.finished().cordon().step() }).after("add finalizer")
	}, want{also: awaitsReboot, machine: func(m v1alpha1.FenceTargetStatus) bool { return m.History[0].Power == v1alpha1.ReasonPlannedWork }}},
	{"recovery", "the node is excluded while it runs on one of two supplies", func(s *scene) {
		s.withLevels(2, 1).after("off 1.1").during("off 1.2").ends(fails).label(medik8s.LabelExclude, "true").ending()
	}, want{outcome: v1alpha1.ReasonNodeExcluded, also: func(s remediation.Object, _ Step) bool { return s.Status.Devices[2].OffsSent == 0 }}},
	{"a person's fence", "of a Ready node lapses on hold", func(s *scene) { s.alive().policy(pause).held().wait(requestLife).policy(enforce).ending() },
		want{outcome: v1alpha1.ReasonRequestLapsed}},
	{"a person's fence", "of a node that is down does not", func(s *scene) { s.policy(pause).held().wait(time.Hour).policy(enforce).after("add NoSchedule") },
		want{effect: "off 1.1"}},
	{"a person's fence", "is not bound by a cordon", func(s *scene) { s.cordon().answers(foundOff, off).ending() }, want{power: v1alpha1.ReasonPoweredOn}},

	{"planned work", "a machine that is found off is released, and left off", func(s *scene) { s.ofNHC().cordon().policy().ending() },
		want{phase: succeeded, power: v1alpha1.ReasonPlannedWork, also: owesNothing}},
	{"planned work", "also if only the off finds that", func(s *scene) {
		s.ofNHC().cordon().withVolume().during("status 1.1").ends(fails).answers(foundOff, off).ending()
	}, want{phase: succeeded, power: v1alpha1.ReasonPlannedWork, also: owesNothing}},
	{"planned work", "but not one that an earlier try's unanswered off may have switched off", func(s *scene) {
		s.ofNHC().cordon().withVolume().answers(fails, off, status).finished().retried().answers(foundOff, off).ending()
	}, want{phase: succeeded, power: v1alpha1.ReasonPoweredOn}},
	{"planned work", "a drained machine that runs is held", func(s *scene) { s.ofNHC().cordon().withPods(drained).answers(saysOn, status).after("list pods") },
		want{phase: pending, says: "it is cordoned", also: heldFor(v1alpha1.ReasonPlannedWork)}},
	{"planned work", "for 15 minutes, under any leader", func(s *scene) {
		s.ofNHC().cordon().policy().withPods(drained).answers(saysOn, status).held().wait(14 * time.Minute).restart().before("off 1.1")
	}, want{effect: "off 1.1", also: func(s remediation.Object, _ Step) bool {
		return s.Status.Times.Fencing.Sub(s.CreationTimestamp.Time).Truncate(time.Minute) == plannedWorkHold
	}}},
	{"planned work", "one with pods is cut at once", func(s *scene) {
		s.ofNHC().cordon().withPods(release.DeletionReport{Pending: []string{"shop/db"}}).answers(saysOn, status).after("list pods")
	}, want{effect: "off 1.1"}},
	{"planned work", "that begins after the machine was found off keeps it off", func(s *scene) {
		s.ofNHC().answers(foundOff, off).after("delete pods").cordon().ending()
	}, want{power: v1alpha1.ReasonPlannedWork}},
	{"planned work", "that begins while the off is queued", func(s *scene) { s.ofNHC().during("off 1.1").cordon() }, want{effect: "withdraw"}},
	{"planned work", "a pause comes first, and asks no device", func(s *scene) { s.ofNHC().cordon().policy(pause).after("add finalizer") },
		want{effect: "wait 1m0s", also: heldFor(v1alpha1.ReasonPaused)}},
	{"planned work", "a new sign ends the power loop", func(s *scene) { s.finished().label(medik8s.LabelExclude, "true").wait(time.Minute) },
		want{effect: "wait", power: v1alpha1.ReasonPlannedWork, machine: wants("")}},
	{"planned work", "but an old one does not", func(s *scene) { s.cordon().finished().wait(time.Minute) }, want{effect: "status 1.1"}},

	{"what is known", "no level follows a device of another node", func(s *scene) { s.withLevels(1, 1).during("off 1.1").ends(wrongMachine) },
		want{phase: failed, outcome: v1alpha1.ReasonWrongMachine, also: owesNothing}},
	{"what is known", "a BMC says on after a later level's off", func(s *scene) {
		s.verifier = &device.Verifier{}
		s.abandonsFirstLevel(fails).during("status 1.1").ends(saysOn).after("distrust")
	}, want{phase: poweringOn, outcome: v1alpha1.ReasonFenceNotConfirmed, says: "still on"}},
	{"what is known", "its silence does not object", func(s *scene) {
		s.verifier = &device.Verifier{}
		s.abandonsFirstLevel(fails).after("status 1.1")
	}, want{phase: releasing}},
	{"what is known", "nor is an outlet asked, which may be on while its machine is off", func(s *scene) { s.abandonsFirstLevel(fails).after("off 2.1") },
		want{phase: releasing}},
	{"what is known", "the kubelet replies on its port after the off", func(s *scene) { s.with(func() { s.portReplies = true }).after("status 1.1") },
		want{effect: "distrust", outcome: v1alpha1.ReasonNodeStillAlive, says: "replies on its port"}},
	{"what is known", "or after a confirmation", func(s *scene) {
		s.failedReboot().with(func() { s.portReplies = true }).confirm().after("remove annotation")
	},
		want{also: refusedFor("replies on its port")}},
	{"what is known", "an Unknown node whose Lease looks fresh must miss a renewal", func(s *scene) {
		s.renews().with(func() { s.hint = "fresh" }).after("check liveness")
	}, want{effect: "wait 1s", says: "miss a renewal"}},
	{"an off that was asked for", "holds the machine off though it was not confirmed", func(s *scene) {
		s.peer(func(p *scene) { p.off().answers(fails, off).finished() }).begunAfterPeers().ending()
	}, want{phase: succeeded, power: v1alpha1.ReasonHeldOff}},
}
