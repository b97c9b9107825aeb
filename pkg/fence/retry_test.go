package fence

import (
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

// failedForNHC is a request of Node HealthCheck whose BMC has been away for one round.
func (s *scene) failedForNHC() *scene {
	return s.ofNHC().answers(unreachable, off, on, status).finished()
}

func (s *scene) retried() *scene { return s.until(func() bool { return s.Self.Status.Retries > 0 }) }

func retries(count int32) func(remediation.Object, Step) bool {
	return func(s remediation.Object, _ Step) bool { return s.Status.Retries == count }
}

var retryExamples = []example{
	{"retry", "the failure is reported, with the time of the next try", func(s *scene) { s.failedForNHC() }, want{
		effect: "wait 5s", phase: failed, also: func(s remediation.Object, _ Step) bool { return s.Status.NextRound != nil },
		machine: func(m v1alpha1.FenceTargetStatus) bool { return m.Fence.Reason == v1alpha1.ReasonFenceAgentFailed },
	}},
	{"retry", "Succeeded stays False meanwhile", func(s *scene) { s.failedForNHC().retried() },
		want{effect: "status 1.1", outcome: v1alpha1.ReasonFenceAgentFailed, also: retries(1)}},
	{"retry", "and turns True once the BMC is back", func(s *scene) { s.failedForNHC().retried().answers(fails).ending() }, want{
		phase: succeeded, outcome: v1alpha1.ReasonFinished, power: v1alpha1.ReasonPoweredOn,
		machine: func(m v1alpha1.FenceTargetStatus) bool {
			return len(m.History) == 1 && m.History[0].Result == v1alpha1.ReasonFinished
		},
	}},
	{"retry", "the pause grows", func(s *scene) { s.failedForNHC().retried().finished() }, want{effect: "wait 10s"}},
	{"retry", "a device that is still silent is sent no further on", func(s *scene) {
		s.ofNHC().answers(fails, off, on, status).finished().retried().after("off 1.1").after("off 1.1")
	},
		want{phase: failed, power: v1alpha1.ReasonPowerStateUnknown, machine: wants(v1alpha1.PowerOn)}},
	{"retry", "under a new leader too", func(s *scene) { s.failedForNHC().restart().wait(time.Minute) }, want{phase: pending, also: retries(1)}},
	{"retry", "a Secret that was missing is there", func(s *scene) {
		s.planErr = &plan.Error{Reason: v1alpha1.ReasonSecretUnavailable}
		s.ofNHC().finished().with(func() { s.planErr = nil }).retried()
	}, want{effect: "off 1.1"}},
	{"retry", "a machine that was cut must first fail to come back", func(s *scene) {
		s.ofNHC().withPods(podRefused).finished().retried()
	}, want{machine: func(m v1alpha1.FenceTargetStatus) bool { return m.History[0].Retry == 0 }, also: func(s remediation.Object, _ Step) bool {
		return s.Condition(v1alpha1.ConditionProcessing).LastTransitionTime.Sub(s.CreationTimestamp.Time) > timing.BootWatch
	}}},
	{"retry", "a release that failed after a confirmation", func(s *scene) {
		s.failedForNHC().withPods(podRefused).confirmed().finished().pods = nil
		s.after("delete pods").finished()
	}, want{phase: succeeded, power: v1alpha1.ReasonLeftOff}},
	{"no retry", "of that release once the machine was powered on", func(s *scene) {
		s.failedForNHC().withPods(podRefused).confirmed().finished()
		s.peer(func(p *scene) { p.onlyPowerOn().finished() }).wait(5 * time.Minute)
	}, want{phase: failed}},
	{"no retry", "of a person's request", func(s *scene) { s.answers(unreachable, off, on).finished().wait(time.Hour) }, want{effect: "wait", also: retries(0)}},
	{"no retry", "of a node that is back", func(s *scene) { s.failedForNHC().boots().wait(time.Hour) }, want{phase: failed, also: retries(0)}},
	{"no retry", "of a node that is excluded by now", func(s *scene) { s.failedForNHC().label(medik8s.LabelExclude, "true").wait(time.Hour) },
		want{effect: "wait", also: retries(0)}},
	{"no retry", "while a device is known to be another's", func(s *scene) {
		s.ofNHC().answers(wrongMachine, off).finished().with(func() { s.suspect = true }).wait(time.Hour).after("resolve")
	}, want{effect: "wait 2m0s", also: retries(0)}},
	{"no retry", "while that device has only lost its Secret", func(s *scene) {
		s.ofNHC().answers(wrongMachine, off).finished().planErr = &plan.Error{Reason: v1alpha1.ReasonSecretUnavailable}
		s.wait(time.Hour).after("resolve")
	}, want{effect: "wait 2m0s", also: retries(0)}},
	{"retry", "an off of the earlier try is still watched for", func(s *scene) {
		s.ofNHC().answers(fails, off, on, status).finished().retried().answers(fails).ending()
	}, want{phase: succeeded, also: func(s remediation.Object, _ Step) bool { return s.Status.Devices[0].OffMayLandUntil != nil }}},
	{"retry", "once its address has been mended", func(s *scene) {
		s.ofNHC().answers(wrongMachine, off).finished().with(func() { s.address = "mended" }).wait(time.Hour).after("resolve")
	}, want{phase: pending, also: retries(1)}},
	{"no retry", "with a device that has cut some other machine, although it has been seen on since", func(s *scene) {
		s.with(func() { s.portReplies = true }).ofNHC().finished().wait(time.Hour).after("resolve")
	}, want{phase: failed, outcome: v1alpha1.ReasonNodeStillAlive, also: retries(0)}},
	{"NHC's timeout", "has it make a new request, if it has no next step", func(s *scene) {
		s.ofNHC().policy(pause).held().annotate(medik8s.AnnotationTimedOut, "now")
	}, want{effect: "delete if last step", outcome: v1alpha1.ReasonInterruptedByNHC}},
	{"NHC's timeout", "but not for a node whose workloads were released", func(s *scene) { s.ofNHC().off().finished().annotate(medik8s.AnnotationTimedOut, "now") },
		want{effect: "wait"}},
}
