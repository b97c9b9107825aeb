package fence

import (
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/remediation"
)

var looksSilent = device.Failure(&device.Error{LooksSilent: true, Message: "unable to connect"})

// behindDeadSwitch is a request of Node HealthCheck whose BMC and outlet have said nothing for one round.
func (s *scene) behindDeadSwitch() *scene {
	s.ofNHC().withLevels(1, 1).retryFor(time.Hour).answers(unreachable, off, on, status)
	return s.until(func() bool { return s.Self.Status.FailedRounds > 0 })
}

func (s *scene) sendsNoOff(play func()) {
	from := len(s.played)
	if play(); slices.ContainsFunc(s.played[from:], func(effect string) bool { return effect == "off 1.1" || effect == "off 2.1" }) {
		panic(s.played)
	}
}

var silenceExamples = []example{
	{"silent devices", "are asked, and the rounds go on", func(s *scene) {
		s.behindDeadSwitch().sendsNoOff(func() { s.until(func() bool { return s.Self.Status.FailedRounds == 3 }) })
	}, want{says: "round 3 failed"}},
	{"silent devices", "from their third attempt on", func(s *scene) {
		s.ofNHC().attempts = 5
		s.answers(unreachable, off).after("off 1.1").after("off 1.1").sendsNoOff(func() { s.answers(saysOn, status).after("wait 1m0s") })
	}, want{effect: "off 1.1", event: medik8s.EventFenceAgentExecuted}},
	{"silent devices", "but not a level that has yet to be tried", func(s *scene) {
		s.ofNHC().withLevels(1, 1).answers(looksSilent, off).after("off 1.1").after("off 1.1").after("resolve")
	}, want{effect: "off 2.1"}},
	{"silent devices", "a machine that was found off before gets the time to boot", func(s *scene) {
		s.foundOffForNHC().policy(detects).retryFor(time.Hour).answers(unreachable, off, status).until(func() bool { return s.Self.Status.FailedRounds > 0 })
		s.answers(saysOn, status).after("status 1.1")
	}, want{says: "is booting"}},
	{"silent devices", "a request that asks them keeps its turn, and so its cut", func(s *scene) {
		s.behindDeadSwitch().policy().with(func() { s.Self.Spec.RetryFor = nil }).retried().after("status 1.1").after("resolve")
		older := remediation.Object{FenceAgentsRemediation: &v1alpha1.FenceAgentsRemediation{}}
		older.Status.Phase, older.Status.Times.Started = pending, remediation.Stamp(s.Self.CreationTimestamp.Add(-time.Minute))
		s.Peers = append(s.Peers, older)
	}, want{effect: "status 2.1"}},
	{"silent devices", "also by a new leader", func(s *scene) {
		s.behindDeadSwitch().restart().sendsNoOff(func() { s.during("status 1.1") })
	}, want{effect: "wait", says: "no device has answered"}},
	{"silent devices", "a node that comes back with them is left alone", func(s *scene) {
		s.behindDeadSwitch().answers(saysOn, status).sendsNoOff(func() { s.during("wait 1m0s").wait(45 * time.Second).alive().since(0).ending() })
	}, want{outcome: v1alpha1.ReasonNodeRecovered}},
	{"silent devices", "one that does not is cut a minute later", func(s *scene) {
		s.behindDeadSwitch().answers(saysOn, status).sendsNoOff(func() { s.after("wait 1m0s") })
	}, want{effect: "off 1.1"}},
	{"silent devices", "a machine that is off waits for nothing", func(s *scene) { s.behindDeadSwitch().answers(saysOff, status).after("status 1.1") },
		want{effect: "off 1.1"}},
	{"silent devices", "nor does a person", func(s *scene) {
		s.behindDeadSwitch().with(func() { s.Self.OwnerReferences = nil }).after("wait 5s").after("resolve")
	}, want{effect: "off 1.1"}},
	{"silent devices", "a limit ends just after their silence", func(s *scene) {
		s.ofNHC().policy(oneCut).spent().answers(unreachable, status).held()
		s.answers(saysOn, status).store.Delete("brakes")
		s.round().sendsNoOff(func() { s.after("status 1.1") })
	}, want{says: "the devices answer again"}},
	{"silent devices", "that a hold has found silent are sent no off, at any level", func(s *scene) {
		s.ofNHC().withLevels(1, 1).policy(oneCut).spent().answers(unreachable, status).held().store.Delete("brakes")
		s.round().sendsNoOff(func() { s.ending() })
	}, want{outcome: v1alpha1.ReasonFenceAgentFailed, also: owesNothing}},
}
