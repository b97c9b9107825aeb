package fence

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/node/port"
	"github.com/picket-operator/picket/pkg/remediation"
)

var verifiedOff = device.Result{Answer: device.Answer{Power: device.PowerOff, Verified: true}}

// poweredOff has detection give that verdict before the node's Lease is late.
func (s *scene) poweredOff() *scene {
	s.lost().notSeenSilent().Node.Status.Conditions[1].Reason = string(v1alpha1.VerdictPoweredOff)
	s.Self.OwnerReferences = []metav1.OwnerReference{{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindPolicy}}
	s.port = port.Observation{}.With(port.Probe{Asked: s.Now.Add(-time.Second), State: port.Replies}).With(port.Probe{Asked: s.Now, State: port.Nothing})
	return s
}

// foundOffForNHC makes the request one of Node HealthCheck's, for a node that is Unknown and has the verdict PoweredOff.
func (s *scene) foundOffForNHC() *scene {
	s.poweredOff().ofNHC().Node.Status.Conditions[0].Status = corev1.ConditionUnknown
	s.Node.Status.Conditions[1].LastTransitionTime.Time, s.renewal = s.Now.Add(-2*time.Minute), ""
	return s
}

// cutAfter checks how long a request has waited for its first off.
func cutAfter(minutes time.Duration) func(remediation.Object, Step) bool {
	return func(s remediation.Object, _ Step) bool {
		return s.Status.Times.Fencing.Sub(s.CreationTimestamp.Time).Truncate(time.Minute) == minutes
	}
}

func detects(policy *v1alpha1.FencingPolicy) { policy.Spec.Detection = &v1alpha1.Detection{} }

// calls checks the latest Run of a scene.
func (s *scene) calls(effect string, match func(Run) bool) {
	if run := s.before(effect).step().(Run); !match(run) {
		panic("the call is not as it should be")
	}
}

var poweredOffExamples = []example{
	{"release a machine that has lost its power", "after one question, with no wait and no cut reserved", func(s *scene) {
		s.poweredOff().policy(detects, oneCut).answers(verifiedOff, status).before("delete pods")
		if want := []string{"resolve", "ask policies", "add finalizer", "status 1.1", "add NoSchedule", "check liveness"}; !slices.Equal(s.played, want) {
			panic(s.played)
		}
	}, want{effect: "delete pods", also: admitted(metav1.ConditionTrue, v1alpha1.ReasonMachineOff)}},
	{"release a machine that has lost its power", "not before the Lease allows, if its identity is unknown", func(s *scene) {
		s.poweredOff().after("check liveness")
	}, want{effect: "wait 1s", says: "miss a renewal"}},
	{"release a machine that has lost its power", "not on an answer that an on has followed", func(s *scene) {
		s.poweredOff().policy(detects).answers(verifiedOff, status).after("add NoSchedule").wait(time.Millisecond)
		s.remembers(v1alpha1.HistoryEntry{UID: "other", Times: v1alpha1.StepTimes{PoweredOn: remediation.Stamp(s.Now)}})
	}, want{effect: "status 1.1", phase: releasing}},
	{"release a machine that has lost its power", "detection's answer will do", func(s *scene) {
		s.poweredOff().calls("status 1.1", func(run Run) bool { return run.Request().Reuse })
	}, want{effect: "wait"}},
	{"refuse to cut", "the power has returned since the verdict PoweredOff", func(s *scene) {
		s.poweredOff().policy(detects).answers(saysOn, status).after("status 1.1")
	}, want{outcome: v1alpha1.ReasonVerdictWithdrawn, says: "the machine is on"}},
	{"refuse to cut", "the device no longer confirms the verdict PoweredOff", func(s *scene) { s.poweredOff().answers(fails, status).after("status 1.1") },
		want{outcome: v1alpha1.ReasonVerdictWithdrawn}},
	{"refuse to cut", "the verdict ends after the policies have answered, and the node is not Ready", func(s *scene) {
		s.poweredOff().policy(detects).after("add finalizer").ready(corev1.ConditionUnknown)
	}, want{outcome: v1alpha1.ReasonVerdictWithdrawn}},
	{"spare a machine whose power has returned", "just before a pause ends, and detection has not seen that", func(s *scene) {
		s.foundOffForNHC().policy(detects, pause).held().wait(time.Hour).answers(saysOn, status).policy(enforce).after("status 1.1")
	}, want{phase: pending, says: "is booting", also: owesNothing}},
	{"spare a machine whose power has returned", "the verdict has gone, and the target does not say why yet", func(s *scene) {
		s.foundOffForNHC().policy(detects, pause).held().ready(corev1.ConditionUnknown).answers(saysOn, status).policy(enforce).after("status 1.1")
	}, want{phase: pending, says: "is booting", also: owesNothing}},
	{"spare a machine whose power has returned", "for five minutes", func(s *scene) {
		s.foundOffForNHC().policy(detects).answers(saysOn, status).before("off 1.1")
	}, want{effect: "off 1.1", also: cutAfter(5 * time.Minute)}},
	{"spare a machine whose power has returned", "but not again if detection has given it that time", func(s *scene) {
		s.foundOffForNHC().policy(detects, pause).held().ready(corev1.ConditionUnknown).seenBooting(true).step()
		s.wait(time.Hour).seenBooting(false).answers(saysOn, status).policy(enforce).before("off 1.1")
	}, want{effect: "off 1.1", also: cutAfter(time.Hour)}},
	{"release a machine that has lost its power", "with no off, also when NHC asks", func(s *scene) {
		s.foundOffForNHC().policy(detects).before("delete pods")
	}, want{effect: "delete pods", also: admitted(metav1.ConditionTrue, v1alpha1.ReasonMachineOff)}},
	{"switch off", "NHC asks, and the device that said off says nothing now", func(s *scene) {
		s.foundOffForNHC().policy(detects).answers(fails, status).before("off 1.1")
	}, want{effect: "off 1.1", also: cutAfter(0)}},
	{"refuse to cut", "the power has returned, and a later level has a fabric", func(s *scene) {
		s.poweredOff().withLevels(1, 2).fabric = v1alpha1.DeviceID{Level: 2, Device: 1}
		s.answers(saysOn, status).after("status 1.1")
	}, want{outcome: v1alpha1.ReasonVerdictWithdrawn}},
	{"switch off", "the fabric of a level whose outlet is still off", func(s *scene) {
		s.poweredOff().withLevels(2).with(func() { s.fabric, s.silentSince = v1alpha1.DeviceID{Level: 1, Device: 1}, s.Now.Add(-time.Minute) })
		s.after("status 1.2").after("check liveness")
	}, want{effect: "off 1.1"}},
	{"switch off", "a person's fence does not rest on the verdict PoweredOff", func(s *scene) {
		s.poweredOff().with(func() { s.Self.OwnerReferences, s.silentSince = nil, s.Now.Add(-time.Minute) }).after("check liveness")
	}, want{effect: "off 1.1"}},
	{"switch off", "only a level that has a later one is hurried", func(s *scene) {
		s.withLevels(1, 1).calls("off 1.1", func(run Run) bool { return run.Request().HasFallback })
		s.ends(device.Failure(&device.Error{Kind: device.Unreachable})).calls("off 2.1", func(run Run) bool { return !run.Request().HasFallback })
	}, want{effect: "wait"}},
}
