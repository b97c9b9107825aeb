package fence

import (
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/test/policytest"
)

func (s *scene) onlyPowerOn() *scene { return s.annotate(v1alpha1.AnnotationPowerOn, "true") }

func (s *scene) goesWhenBack() *scene { return s.annotate(v1alpha1.AnnotationDeleteWhenBack, "true") }

// begunAfterPeers makes the remediation younger than its peers.
func (s *scene) begunAfterPeers() *scene {
	s.Self.CreationTimestamp.Time = s.wait(time.Second).Now
	return s
}

// confirmed plays until the release on a person's confirmation has begun.
func (s *scene) confirmed() *scene {
	return s.confirm().after("delete pods")
}

// confirmedBetweenOutlets has one outlet of two off, and the other unanswered, when a person confirms the fence.
func (s *scene) confirmedBetweenOutlets() *scene {
	return s.withLevels(2).during("off 1.2").ends(fails).confirmed().finished()
}

var requestExamples = []example{
	{"only power on", "the last level first, with no taint and under a pause", func(s *scene) {
		s.withLevels(1, 1).policy(pause).onlyPowerOn().after("add finalizer").after("resolve")
	}, want{phase: poweringOn, effect: "on 2.1"}},
	{"only power on", "a machine that a limit left off", func(s *scene) {
		s.rebooted(time.Minute).peer(func(p *scene) { p.policy(policytest.PerNode(1, time.Hour)).finished() }).begunAfterPeers().onlyPowerOn().after("add finalizer").after("resolve")
	}, want{effect: "on 1.1"}},
	{"refuse to power on", "a remediation holds the machine off", func(s *scene) {
		s.peer(func(p *scene) { p.off().finished() }).begunAfterPeers().onlyPowerOn().after("add finalizer")
	}, want{phase: failed, outcome: v1alpha1.ReasonHeldOff, says: "ns/peer"}},
	{"refuse to power on", "a release is under way", func(s *scene) {
		s.peer(func(p *scene) { p.during("delete pods") }).onlyPowerOn().after("add finalizer")
	}, want{phase: failed, outcome: v1alpha1.ReasonHeldOff}},
	{"only power on", "after a confirmation, whose remediation stays", func(s *scene) {
		s.peer(func(p *scene) { p.failedForNHC().confirmed().finished() }).begunAfterPeers().onlyPowerOn().ending()
	}, want{phase: succeeded, power: v1alpha1.ReasonPoweredOn, machine: wants(v1alpha1.PowerOn)}},
	{"only power on", "once the release of that confirmation has ended", func(s *scene) {
		s.peer(func(p *scene) { p.failedForNHC().confirm().during("delete pods") }).begunAfterPeers().onlyPowerOn().after("add finalizer")
	}, want{phase: pending, effect: "wait", says: "to release the node's workloads"}},
	{"switch an outlet on with its machine", "not while a confirmation keeps that off", func(s *scene) { s.confirmedBetweenOutlets().wait(time.Hour) },
		want{effect: "wait", says: "device 1), fence_test (level 1, device 2), and sends an on when the node is back"}},
	{"switch an outlet on with its machine", "when the node is back, and its remediation gone", func(s *scene) {
		s.confirmedBetweenOutlets().delete().after("remove finalizer").restart().wait(time.Hour).boots().after("resolve")
	}, want{effect: "on 1.1"}},
	{"switch an outlet on with its machine", "also one that a failed fence could not switch on", func(s *scene) {
		s.withLevels(2).during("off 1.2").answers(fails, off, on).ends(fails).finished().confirmed().finished().wait(time.Minute).boots().after("resolve")
	}, want{effect: "on 1.1"}},
	{"go when the node is back", "a power-on that has failed goes without it", func(s *scene) {
		s.onlyPowerOn().goesWhenBack().answers(fails, on, status).finished().before("delete remediation")
	}, want{outcome: v1alpha1.ReasonPowerOnFailed, machine: wants(v1alpha1.PowerOn)}},
	{"succeed", "a power-on", func(s *scene) { s.onlyPowerOn().ending() }, want{phase: succeeded, power: v1alpha1.ReasonPoweredOn}},
	{"fail a power-on that left the machine off", "the device refuses", func(s *scene) {
		s.onlyPowerOn().answers(fails, on).after("on 1.1").after("on 1.1")
	}, want{outcome: v1alpha1.ReasonPowerOnFailed, says: "503"}},

	{"go when the node is back", "after a reboot", func(s *scene) { s.alive().goesWhenBack().finished().boots() }, want{effect: "delete remediation"}},
	{"go when the node is back", "after a limit left it off, and a person powered it on", func(s *scene) {
		s.rebooted(time.Minute).policy(policytest.PerNode(1, time.Hour)).goesWhenBack().finished().boots()
	}, want{effect: "delete remediation"}},
	{"go when the node is back", "but gives up on a refusal", func(s *scene) {
		s.refuses(DeleteRemediation).goesWhenBack().finished().boots()
		s.after("delete remediation").after("delete remediation").after("delete remediation").wait(refusalGrace)
	}, want{event: EventDeletionRefused}},
	{"go when the node is back", "after a manual confirmation", func(s *scene) {
		s.goesWhenBack().answers(unreachable, off, on, status).finished().confirm().until(func() bool { return s.Self.Status.Phase == succeeded }).boots()
	}, want{effect: "delete remediation"}},
	{"go when the node is back", "after it has shared another's confirmation", func(s *scene) {
		s.peer(func(p *scene) {
			p.failedForNHC().confirm().until(func() bool { return p.Self.Status.Phase == succeeded })
		})
		s.goesWhenBack().finished().boots()
	}, want{effect: "delete remediation", also: func(r remediation.Object, _ Step) bool { return r.Status.Follows != nil }}},
	{"wait to be deleted", "the node is Ready, but has not booted yet", func(s *scene) { s.alive().goesWhenBack().finished() }, want{effect: "wait 5s"}},
}
