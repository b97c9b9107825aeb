package fence

import (
	"context"
	"errors"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/policy"
	"github.com/picket-operator/picket/pkg/release"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/test/policytest"
)

var (
	pause, enforce = policytest.Mode(v1alpha1.ModePaused), policytest.Mode(v1alpha1.ModeEnforce)
	observeOnly    = policytest.Mode(v1alpha1.ModeObserve)
	oneCut         = policytest.Cuts(intstr.FromInt32(1), time.Hour)
	foundOff       = device.Result{Answer: device.Answer{Power: device.PowerOff, NothingSent: true}}
	notStarted     = device.Failure(&device.Error{Kind: device.Withdrawn})
)

func (s *scene) Nodes() []*corev1.Node { return []*corev1.Node{s.Node} }

func (s *scene) Remediations() []*v1alpha1.FenceAgentsRemediation {
	return []*v1alpha1.FenceAgentsRemediation{s.Self.FenceAgentsRemediation}
}

// policy creates or edits the one policy, and has the gate see that.
func (s *scene) policy(edits ...policytest.Edit) *scene {
	s.store.Apply("brakes", edits...)
	return s.round()
}

func (s *scene) round() *scene {
	if s.gate == nil {
		s.gate = &policy.Gate{Store: &s.store, Cache: s, Now: func() time.Time { return s.Now }, Wake: func() {}, Changed: func() {}}
	}
	s.gate.Round(context.Background())
	s.PolicyVersion = s.gate.Version()
	return s
}

func (s *scene) admit(request policy.Request) {
	s.gate.Admit(request, func(answer policy.Answer) { s.Memory.Admitted(answer) })
	for s.round(); s.Memory.policyAnswer.asking; s.round() {
		s.wait(time.Second)
	}
}

// threeMembers is a cluster of the scene's node and two other members of etcd.
type threeMembers struct {
	*scene
	others []*corev1.Node
}

func (c threeMembers) Nodes() []*corev1.Node { return append(c.scene.Nodes(), c.others...) }

// member makes the node one of three etcd-only nodes, with no policy. The second is Ready, and the third as given.
func (s *scene) member(third corev1.ConditionStatus) *scene {
	cluster := threeMembers{scene: s.label("node-role.kubernetes.io/etcd", "true").round()}
	for name, ready := range map[string]corev1.ConditionStatus{"second": corev1.ConditionTrue, "third": third} {
		other := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name), Labels: s.Node.Labels}}
		other.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: ready}}
		cluster.others = append(cluster.others, other)
	}
	s.gate.Cache = cluster
	return s
}

func (s *scene) quorumAtRisk() *scene {
	return s.member(corev1.ConditionUnknown).answers(saysOn, status)
}

func (s *scene) overrideOnNode() *scene {
	metav1.SetMetaDataAnnotation(&s.Node.ObjectMeta, v1alpha1.AnnotationOverridePrefix+"uid", "alice")
	return s.round()
}

func (s *scene) spent() *scene { return s.policy(policytest.Spent(s.Now)) }

func (s *scene) held() *scene {
	return s.until(func() bool { return s.Self.Held() })
}

func (s *scene) heldBetweenSupplies() *scene {
	return s.withLevels(2).policy().during("off 1.2").restart().policy(pause).after("status 1.1").during("status 1.2").ends(saysOn)
}

// rebooted puts an earlier reboot in the machine's history.
func (s *scene) rebooted(ago time.Duration) *scene {
	return s.remembers(v1alpha1.HistoryEntry{UID: "earlier", Action: v1alpha1.ActionReboot, Times: v1alpha1.StepTimes{Fenced: remediation.Stamp(s.Now.Add(-ago))}})
}

func admitted(status metav1.ConditionStatus, reason v1alpha1.Reason) func(remediation.Object, Step) bool {
	return func(s remediation.Object, _ Step) bool {
		return s.Is(v1alpha1.ConditionAdmitted, status) && s.Reason(v1alpha1.ConditionAdmitted) == reason
	}
}

func heldFor(reason v1alpha1.Reason) func(remediation.Object, Step) bool {
	return admitted(metav1.ConditionFalse, reason)
}

func observes(outcome v1alpha1.ObservedOutcome, says string) func(remediation.Object, Step) bool {
	return func(_ remediation.Object, step Step) bool {
		asked, ok := step.Effect.(Admit)
		return ok && asked.Observation != nil && asked.Observation.Outcome == outcome && strings.Contains(asked.Observation.Message, says)
	}
}

var policyExamples = []example{
	{"observe", "the devices are resolved anew if the mode ends while they are asked", func(s *scene) {
		s.policy(observeOnly).during("status 1.1").policy(enforce).ends(saysOn).after("reserve a cut")
	}, want{effect: "resolve"}},
	{"start asking the policies", "before any write", func(s *scene) { s.policy().after("resolve") }, want{effect: "ask policies"}},
	{"wait for the policies' first answer", "before the taint", func(s *scene) { s.policy().during("ask policies").after("add finalizer") }, want{effect: "wait"}},
	{"add the NoSchedule taint", "with no policy, before the delay", func(s *scene) { s.round().delay().after("add finalizer") }, want{effect: "add NoSchedule"}},
	{"wait out the delay", "under a policy, with no taint yet", func(s *scene) { s.policy().delay().after("add finalizer") }, want{effect: "wait 1m30s"}},

	{"ask the policies", "to count the cut", func(s *scene) { s.policy(oneCut).after("add finalizer") }, want{effect: "reserve a cut"}},
	{"ask the policies", "again after an edit", func(s *scene) { s.policy().before("off 1.1").policy(pause) }, want{effect: "reserve a cut"}},
	{"ask the policies", "again when the answer has aged", func(s *scene) { s.round().before("off 1.1").wait(policy.PermitLife) }, want{effect: "reserve a cut"}},
	{"ask the policies", "as a new leader in mid-fence", func(s *scene) { s.round().during("off 1.1").restart() }, want{effect: "reserve a cut"}},
	{"switch off", "a release that must cut again is under way, and no pause holds it", func(s *scene) {
		s.policy().after("off 1.1").policy(pause).wait(timing.EvidenceLife).answers(saysOn, status).after("status 1.1")
	}, want{effect: "off 1.1"}},
	{"switch on", "no pause holds an on", func(s *scene) { s.policy().after("off 1.1").policy(pause).before("on 1.1") }, want{effect: "on 1.1"}},

	{"admit", "within the limit, and then taints", func(s *scene) { s.policy(oneCut).after("reserve a cut") },
		want{effect: "add NoSchedule", also: admitted(metav1.ConditionTrue, v1alpha1.ReasonWithinLimits)}},
	{"admit", "when the budget has refilled", func(s *scene) { s.spent().answers(saysOn, status).held().wait(10 * time.Minute).after("resolve") },
		want{effect: "add NoSchedule", also: admitted(metav1.ConditionTrue, v1alpha1.ReasonWithinLimits)}},
	{"admit", "a person overrides a pause", func(s *scene) {
		s.policy(pause).held().policy(policytest.Override("uid")).before("add NoSchedule")
	}, want{event: "Overridden", says: "alice overrode the policy brakes", also: admitted(metav1.ConditionTrue, v1alpha1.ReasonOverridden)}},
	{"admit", "a node past its limit is left off", func(s *scene) {
		s.rebooted(59 * time.Minute).policy(policytest.PerNode(1, time.Hour)).after("add finalizer")
	}, want{event: "NodeLimitReached", says: "kubectl picket power-on node", also: func(s remediation.Object, _ Step) bool { return s.Status.Action == v1alpha1.ActionOff }}},
	{"succeed", "a node past its limit is released", func(s *scene) {
		s.rebooted(time.Minute).policy(policytest.PerNode(1, time.Hour)).after("delete pods").ending()
	}, want{phase: succeeded, power: v1alpha1.ReasonNodeLimitReached}},
	{"switch on", "an older reboot does not count", func(s *scene) {
		s.rebooted(time.Hour).policy(policytest.PerNode(1, time.Hour)).before("on 1.1")
	}, want{effect: "on 1.1"}},
	{"wait a moment for an override", "before the limit on reboots applies", func(s *scene) {
		s.annotate(v1alpha1.AnnotationAwaitOverride, "true").policy().after("add finalizer")
	}, want{effect: "wait 15s"}},

	{"hold", "a pause", func(s *scene) { s.policy(pause).after("add finalizer") },
		want{effect: "wait 1m0s", phase: pending, outcome: started, event: "Paused", also: heldFor(v1alpha1.ReasonPaused)}},
	{"hold", "policies that cannot be read", func(s *scene) {
		s.round().store.ReadErr = errors.New("forbidden")
		s.after("add finalizer").after("reserve a cut")
	}, want{says: "forbidden", also: heldFor(v1alpha1.ReasonPolicyUnreadable)}},
	{"hold", "a running machine past the limit", func(s *scene) { s.spent().answers(saysOn, status).after("status 1.1") },
		want{says: "fence_test says that the machine is on", also: heldFor(v1alpha1.ReasonCutLimitReached)}},
	{"hold", "a machine whose device does not answer", func(s *scene) { s.spent().answers(fails, status).after("status 1.1") },
		want{says: "503", also: heldFor(v1alpha1.ReasonCutLimitReached)}},
	{"hold", "the only control-plane node", func(s *scene) {
		s.label("node-role.kubernetes.io/control-plane", "").policy().answers(saysOn, status).after("status 1.1")
	}, want{also: heldFor(v1alpha1.ReasonQuorumAtRisk)}},
	{"hold", "a member of etcd while another is down, with no policy", func(s *scene) { s.quorumAtRisk().after("status 1.1") },
		want{says: "third is not Ready; fence_test says that the machine is on; to cut it all the same, run kubectl picket fence node --override", also: heldFor(v1alpha1.ReasonQuorumAtRisk)}},
	{"hold", "a rehearsal keeps the quorum, whatever was overridden", func(s *scene) {
		s.annotate(v1alpha1.AnnotationKeepQuorum, "true").quorumAtRisk().policy(policytest.Override("uid")).after("status 1.1")
	}, want{also: heldFor(v1alpha1.ReasonQuorumAtRisk)}},
	{"admit", "a member with a majority left", func(s *scene) { s.member(corev1.ConditionTrue).after("reserve a cut") },
		want{effect: "add NoSchedule", also: admitted(metav1.ConditionTrue, v1alpha1.ReasonWithinLimits)}},
	{"admit", "a person overrides the quorum guard", func(s *scene) { s.quorumAtRisk().held().overrideOnNode().before("add NoSchedule") },
		want{event: "Overridden", says: "alice overrode the quorum guard", also: admitted(metav1.ConditionTrue, v1alpha1.ReasonOverridden)}},
	{"wait a moment for an override", "of the quorum guard", func(s *scene) {
		s.annotate(v1alpha1.AnnotationAwaitOverride, "true").quorumAtRisk().after("add finalizer")
	}, want{effect: "wait 15s"}},
	{"go on with a held machine that is off", "a member, while another is down", func(s *scene) { s.member(corev1.ConditionUnknown).after("add NoSchedule") },
		want{phase: releasing, also: admitted(metav1.ConditionTrue, v1alpha1.ReasonMachineOff)}},
	{"switch off", "a pause does not stop a level halfway", func(s *scene) { s.withLevels(2).policy().after("off 1.1").policy(pause) }, want{effect: "off 1.2"}},
	{"hold", "a new leader finds a pause, and one of two supplies off", func(s *scene) { s.heldBetweenSupplies() },
		want{phase: fencing, also: heldFor(v1alpha1.ReasonPaused)}},
	{"refuse to cut", "that node recovers on its other supply", func(s *scene) { s.heldBetweenSupplies().held().ready(corev1.ConditionTrue) },
		want{phase: poweringOn, outcome: v1alpha1.ReasonNodeRecovered}},
	{"refuse to cut", "a held node recovers", func(s *scene) { s.policy(pause).held().boots() }, want{phase: failed, outcome: v1alpha1.ReasonNodeRecovered}},
	{"report an interruption", "NHC times a held remediation out", func(s *scene) { s.policy(pause).held().annotate(medik8s.AnnotationTimedOut, "now") },
		want{phase: failed, outcome: v1alpha1.ReasonInterruptedByNHC, effect: "wait"}},
	{"accept a manual confirmation", "no pause holds it", func(s *scene) { s.policy(pause).held().confirm().after("check liveness") },
		want{phase: releasing, also: func(s remediation.Object, _ Step) bool { return s.Reason(v1alpha1.ConditionAdmitted) == "" }}},

	{"withdraw a call that a policy's change has outdated", "a question, after an override", func(s *scene) {
		s.spent().during("status 1.1").policy(policytest.Override("uid")).after("reserve a cut")
	}, want{effect: "withdraw"}},
	{"hold a fence that has sent nothing", "its device could not be reached", func(s *scene) {
		s.policy().answers(device.Failure(&device.Error{Kind: device.Unreachable, NothingSent: true}), off).after("off 1.1").policy(pause).after("reserve a cut")
	}, want{phase: pending, effect: "remove NoSchedule"}},
	{"hold a fence that has sent nothing", "with the action off too", func(s *scene) {
		s.off().policy().answers(unreachable, off).after("off 1.1").policy(pause).after("reserve a cut")
	}, want{phase: pending, effect: "remove NoSchedule"}},
	{"ask whether a held machine is running", "but no level that has the address of a device that did not show whose it is", func(s *scene) {
		s.withLevels(1, 1).withTraits(device.Traits{Switch: "bmc"}).spent().during("status 1.1").ends(unidentified).after("resolve")
	}, want{phase: pending, says: "it is not used", also: heldFor(v1alpha1.ReasonCutLimitReached)}},
	{"admit", "an override does not wait behind a remediation that is held", func(s *scene) {
		s.peer(func(p *scene) { p.policy(pause).held() }).begunAfterPeers().annotate(v1alpha1.AnnotationAwaitOverride, "true")
		s.policy(pause, policytest.Override("uid")).after("add finalizer")
	}, want{effect: "add NoSchedule"}},
	{"withdraw a call that a policy's change has outdated", "an off, after a pause", func(s *scene) { s.policy().during("off 1.1").policy(pause).after("reserve a cut") },
		want{effect: "withdraw"}},
	{"hold a fence that has sent nothing", "and its taint goes", func(s *scene) {
		s.policy().during("off 1.1").policy(pause).during("withdraw").ends(notStarted)
	}, want{phase: pending, effect: "remove NoSchedule", also: heldFor(v1alpha1.ReasonPaused)}},
	{"start afresh after a pause", "parameters that were mended meanwhile", func(s *scene) { s.policy(pause).held().policy(enforce).after("reserve a cut") },
		want{effect: "resolve", also: func(s remediation.Object, _ Step) bool { return len(s.Status.Devices) == 0 }}},

	{"ask whether a held machine is running", "before it says that it is held", func(s *scene) { s.spent().after("add finalizer") },
		want{effect: "status 1.1", also: func(s remediation.Object, _ Step) bool { return !s.Held() }}},
	{"ask whether a held machine is running", "the next level, if the first is dead", func(s *scene) {
		s.withLevels(2, 1).spent().answers(fails, status).after("status 1.1").after("resolve")
	}, want{effect: "status 2.1"}},
	{"ask whether a held machine is running", "again, later", func(s *scene) { s.spent().answers(saysOn, status).held().wait(timing.FirstPause) },
		want{effect: "status 1.1"}},
	{"go on with a held machine that is off", "tainting it first", func(s *scene) { s.spent().after("status 1.1") }, want{effect: "add NoSchedule"}},
	{"go on with a held machine that is off", "with no off", func(s *scene) { s.spent().after("add NoSchedule") },
		want{phase: releasing, effect: "check liveness", power: v1alpha1.ReasonPowerOnPending, also: admitted(metav1.ConditionTrue, v1alpha1.ReasonMachineOff)}},
	{"go on with a held machine that is off", "an unanswered off lands during a pause", func(s *scene) {
		s.policy().answers(fails, off).after("off 1.1").policy(pause).after("status 1.1")
	}, want{phase: releasing, also: admitted(metav1.ConditionTrue, v1alpha1.ReasonWithinLimits)}},
	{"confirm the fence", "an off that found the machine off is not counted", func(s *scene) { s.policy(oneCut).answers(foundOff, off).after("off 1.1") },
		want{phase: releasing, also: admitted(metav1.ConditionTrue, v1alpha1.ReasonMachineOff)}},
	{"give up on a machine that is on", "it had passed the limit as one that was off", func(s *scene) {
		s.spent().after("add NoSchedule").during("check liveness").restart().answers(saysOn, status).after("status 1.1")
	}, want{outcome: v1alpha1.ReasonFenceNotConfirmed, says: "only because it was off"}},

	{"record what would be done", "a cut", func(s *scene) {
		s.withVolume().withPods(release.DeletionReport{Pending: []string{"shop/db"}}).policy(observeOnly).answers(saysOn, status).after("list pods")
	}, want{also: observes(v1alpha1.WouldCut, "cut, cleared of 1 pod and 1 volume, and powered on")}},
	{"record what would be done", "a machine that is off", func(s *scene) { s.policy(observeOnly).after("list pods") },
		want{also: observes(v1alpha1.WouldRelease, "says that the machine is off")}},
	{"record what would be done", "a Secret that is missing", func(s *scene) {
		s.planErr = &plan.Error{Reason: v1alpha1.ReasonSecretUnavailable, Message: "no Secret"}
		s.policy(observeOnly).after("list pods")
	}, want{also: observes(v1alpha1.WouldFail, "no Secret")}},
	{"hold", "once the observation is stored", func(s *scene) { s.policy(observeOnly).answers(saysOn, status).after("record observation") },
		want{effect: "wait 1m0s", says: "the node would have been cut", also: heldFor(v1alpha1.ReasonObserving)}},
}
