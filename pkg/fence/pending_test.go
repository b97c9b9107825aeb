package fence

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/remediation"
)

const (
	off, on, status = v1alpha1.AgentOff, v1alpha1.AgentOn, v1alpha1.AgentStatus
	started         = v1alpha1.ReasonRemediationStarted
)

func (s *scene) delay() *scene {
	return s.with(func() { s.Self.Spec.Delay = &metav1.Duration{Duration: 90 * time.Second} })
}

func (s *scene) ownHost(elected bool) *scene {
	return s.with(func() { s.Operator = Operator{NodeName: "node", Elected: elected} })
}

var admissionExamples = []example{
	{"begin", "a new remediation records its node", func(*scene) {}, want{
		phase: pending, outcome: started, event: medik8s.EventRemediationStarted,
		also: func(s remediation.Object, _ Step) bool {
			return s.Status.Node.UID == "node-uid" && s.Status.Node.BootID == "boot-1" && s.Status.Node.Unhealthy
		},
	}},
	{"start nothing while handing over", "a new remediation is left to the successor", func(s *scene) { s.Operator.Draining = true },
		want{effect: "wait", also: func(s remediation.Object, _ Step) bool { return s.Status.Phase == "" }}},
	{"start nothing while handing over", "a queued off is withdrawn", func(s *scene) { s.during("off 1.1").Operator.Draining = true },
		want{effect: "withdraw"}},

	{"report an interruption", "there is no such Node", func(s *scene) { s.Node = nil }, want{phase: failed, outcome: v1alpha1.ReasonNodeNotFound}},
	{"report an interruption", "NHC times it out while the off runs", func(s *scene) { s.during("off 1.1").annotate(medik8s.AnnotationTimedOut, "now") },
		want{phase: fencing, outcome: v1alpha1.ReasonInterruptedByNHC, event: medik8s.EventRemediationStopped}},
	{"report an interruption", "it is deleted in mid-release, which goes on", func(s *scene) { s.before("delete pods").delete() },
		want{effect: "delete pods", outcome: v1alpha1.ReasonRemediationDeleted}},

	{"refuse a node that may not be touched", "the exclusion label", func(s *scene) { s.label(medik8s.LabelExclude, "true") },
		want{effect: "wait", phase: failed, outcome: v1alpha1.ReasonNodeExcluded}},
	{"refuse a node that may not be touched", "another operator's node", func(s *scene) { s.Operator.NodeSelector = labels.Set{"pool": "a"}.AsSelector() },
		want{phase: failed, outcome: v1alpha1.ReasonNodeNotSelected}},

	{"refuse to cut", "the node boots and turns Ready during the delay", func(s *scene) { s.delay().during("wait 1m30s").boots() },
		want{phase: failed, outcome: v1alpha1.ReasonNodeRecovered, effect: "remove NoSchedule"}},
	{"refuse to cut", "the node turns Ready between two rounds", func(s *scene) {
		s.retryFor(time.Hour).answers(fails, off).after("off 1.1").after("off 1.1").during("wait 5s").ready(corev1.ConditionTrue)
	}, want{phase: poweringOn, outcome: v1alpha1.ReasonNodeRecovered}},
	{"refuse to cut", "the exclusion label is set between two attempts", func(s *scene) {
		s.answers(fails, off).after("off 1.1").after("wait 5s").label(medik8s.LabelExclude, "true")
	}, want{phase: poweringOn, outcome: v1alpha1.ReasonNodeExcluded}},
	{"switch off", "a rehearsal on a node that was Ready all along", func(s *scene) { s.alive().delay().after("wait 1m30s").after("resolve") }, want{effect: "off 1.1"}},
	{"switch off", "the exclusion label comes after one supply was cut", func(s *scene) {
		s.withLevels(2).after("off 1.1").label(medik8s.LabelExclude, "true")
	}, want{effect: "off 1.2", outcome: started}},

	{"withdraw an off that is no longer wanted", "the remediation is deleted", func(s *scene) { s.during("off 1.1").delete() }, want{effect: "withdraw"}},
	{"withdraw an off that is no longer wanted", "the label is set, but the off may have started", func(s *scene) {
		s.during("off 1.1").label(medik8s.LabelExclude, "true")
	}, want{effect: "withdraw", outcome: started}},

	{"hand over to a replica on another node", "the leader runs on the node", func(s *scene) { s.ownHost(true) },
		want{effect: "hand over", event: EventHandingOver}},
	{"refuse to fence the operator's own node", "no other replica took over", func(s *scene) { s.ownHost(true).after("hand over") },
		want{phase: failed, outcome: v1alpha1.ReasonSelfFencingRefused}},
	{"refuse to fence the operator's own node", "a successor on that node finds it confirmed off", func(s *scene) {
		s.during("check liveness").restart().ownHost(false)
	}, want{phase: poweringOn, says: "so the machine is on", also: func(s remediation.Object, _ Step) bool { return !s.Fenced() }}},

	{"start resolving the parameters", "before any write", func(*scene) {}, want{effect: "resolve"}},
	{"add the finalizer", "before the off", func(s *scene) { s.after("resolve") }, want{effect: "add finalizer"}},
	{"add the finalizer", "it is refused for two minutes", func(s *scene) {
		s.refuses(AddFinalizer).after("add finalizer").after("add finalizer").after("add finalizer").wait(refusalGrace)
	}, want{phase: failed, outcome: v1alpha1.ReasonFinalizerRefused}},
	{"add the NoSchedule taint", "before the off", func(s *scene) { s.after("add finalizer") }, want{effect: "add NoSchedule"}},
	{"add the NoSchedule taint", "a write that hangs is waited for only briefly", func(s *scene) { s.during("add NoSchedule").NodeBusy = true },
		want{effect: "wait 1.5s"}},
	{"switch off", "the write of the taint still hangs", func(s *scene) { s.during("add NoSchedule").wait(nodeWriteWait).NodeBusy = true },
		want{effect: "off 1.1"}},
	{"try the NoSchedule taint again", "while the off runs", func(s *scene) {
		s.refuses(AddNoSchedule).after("add NoSchedule").wait(nodeWriteWait).during("off 1.1")
	}, want{effect: "add NoSchedule"}},
	{"try the NoSchedule taint again", "but warns after three refusals", func(s *scene) { s.refuses(AddNoSchedule).during("off 1.1") },
		want{effect: "wait", event: EventTaintRefused}},

	{"record the devices", "of every level", func(s *scene) { s.withLevels(1, 2).after("add NoSchedule") }, want{
		also: func(s remediation.Object, _ Step) bool {
			return len(s.Status.Devices) == 3 && s.Status.Action == v1alpha1.ActionReboot
		},
	}},
	{"wait out the delay", "from the first start", func(s *scene) { s.delay().during("wait 1m30s").wait(time.Minute).restart().after("resolve") },
		want{effect: "wait 30s", phase: pending}},
}
