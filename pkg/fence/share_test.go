package fence

import (
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/remediation"
)

// behind has this remediation begin while a peer's off runs, and then lets that peer play on.
func (s *scene) behind(play func(*scene)) *scene {
	return s.peer(func(p *scene) {
		p.action = s.action
		p.during("off 1.1")
		s.catchUpWith(p).Peers = []remediation.Object{p.Self}
		s.during("wait").Peers = nil
		play(p.ends(saysOff))
	})
}

func toTheEnd(s *scene) { s.finished() }

// onMayLand puts a forgotten remediation into the imported history.
func (s *scene) onMayLand(in time.Duration) *scene {
	return s.remembers(v1alpha1.HistoryEntry{UID: "gone", OnMayLandUntil: remediation.Stamp(s.Now.Add(in))})
}

// failedReboot is a reboot whose off was never answered.
func (s *scene) failedReboot() *scene {
	return s.answers(fails, off, on, status).finished().answers(fails)
}

var peerExamples = []example{
	{"share a fence", "that ended before the request was first seen, while the node is booting", func(s *scene) {
		s.peer(func(p *scene) { p.finished() }).boots().ready(corev1.ConditionFalse).ending()
	}, want{phase: succeeded, says: "by the remediation peer"}},
	{"wait for a peer", "that is fencing", func(s *scene) { s.before("off 1.1").peer(func(p *scene) { p.during("off 1.1") }) },
		want{effect: "wait", says: "waiting for the remediation ns/peer"}},
	{"share a peer's fence", "that ended while this one waited", func(s *scene) { s.behind(toTheEnd) },
		want{phase: succeeded, power: v1alpha1.ReasonPoweredOn, says: "by the remediation peer"}},
	{"share a peer's fence", "that has gone, and that the cache showed first", func(s *scene) {
		s.Self.ResourceVersion = "5"
		s.peer(func(p *scene) { p.finished().delete().after("remove finalizer") }).wait(time.Second).after("add NoSchedule")
	}, want{phase: succeeded}},
	{"share a peer's fence", "that detection made of the same boot, long before NHC asked", func(s *scene) {
		s.peer(func(p *scene) {
			p.finished().Self.OwnerReferences = []metav1.OwnerReference{{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindPolicy}}
		})
		s.Self.CreationTimestamp.Time = s.wait(6 * time.Minute).Now
		s.ofNHC().ending()
	}, want{phase: succeeded, says: "by the remediation peer"}},
	{"share a peer's fence", "whose release failed", func(s *scene) { s.behind(func(p *scene) { p.withPods(podRefused).finished() }) },
		want{phase: failed, outcome: v1alpha1.ReasonReleaseFailed}},
	{"switch off", "the node has booted and failed again since the peer's fence", func(s *scene) {
		s.behind(toTheEnd).boots().ready(corev1.ConditionUnknown).after("resolve")
	}, want{effect: "off 1.1"}},
	{"switch off", "with the devices as they are after the wait for the peer", func(s *scene) {
		s.behind(toTheEnd).boots().ready(corev1.ConditionUnknown).with(func() { s.address = "mended" }).after("resolve")
	}, want{effect: "off 1.1", also: func(s remediation.Object, _ Step) bool {
		return strings.HasPrefix(s.Status.Devices[0].Target, "mended")
	}}},
	{"see that a verdict still stands", "it has booted since the peer's fence, and was found dead while still Ready", func(s *scene) {
		s.peer(func(p *scene) {
			p.during("on 1.1").wait(time.Minute).boots().lost().Node.Status.Conditions[1].LastTransitionTime.Time = p.Now
			s.Self.CreationTimestamp.Time = p.Now
			s.catchUpWith(p).Peers = []remediation.Object{p.Self}
			s.during("wait").Peers = nil
			p.ends(saysOn).finished()
		})
		s.after("resolve")
	}, want{phase: pending, effect: "check liveness"}},
	{"share a peer's fence", "whose machine is at the end of its boot, and not Ready yet", func(s *scene) { s.behind(toTheEnd).boots().ready(corev1.ConditionFalse) },
		want{phase: succeeded}},
	{"repeat what the shared fence says of the power", "the machine fell back", func(s *scene) {
		s.behind(func(p *scene) {
			s.catchUpWith(p.finished()).Peers = []remediation.Object{p.Self}
			s.finished().Peers = nil
			p.during("status 1.1").ends(saysOff).step()
		})
	}, want{power: v1alpha1.ReasonPowerOnFailed}},
	{"note a power-on that may still land", "of a peer", func(s *scene) {
		s.peer(func(p *scene) { p.answers(fails, on).finished() }).begunAfterPeers().after("add finalizer")
	}, want{effect: "off 1.1", also: func(s remediation.Object, _ Step) bool { return s.Status.PowerOnMayLandUntil != nil }}},
	{"note a power-on that may still land", "of a deleted remediation that no operator remembers", func(s *scene) {
		s.onMayLand(time.Minute).after("add NoSchedule")
	}, want{also: func(s remediation.Object, _ Step) bool {
		return remediation.TimeOf(s.Status.PowerOnMayLandUntil).Equal(s.CreationTimestamp.Add(time.Minute))
	}}},
	{"wait out a power-on that may still land", "even if the off switched the power", func(s *scene) { s.onMayLand(time.Minute).after("off 1.1") },
		want{effect: "wait 59s", phase: fencing}},
	{"wait out a power-on that may still land", "for two timeouts at most, whatever the history says", func(s *scene) {
		s.onMayLand(24 * time.Hour).after("off 1.1")
	}, want{effect: "wait 1m59s"}},
	{"confirm the fence", "a history that says 2099 is not believed", func(s *scene) { s.onMayLand(69 * 365 * 24 * time.Hour).after("off 1.1") },
		want{phase: releasing}},

	{"leave off what a peer holds off", "a peer with the action off", func(s *scene) {
		s.before("on 1.1").peer(func(p *scene) { p.off().finished() })
	}, want{power: v1alpha1.ReasonHeldOff}},
	{"leave off what a peer holds off", "a reboot failed, and a later off was deleted", func(s *scene) {
		s.failedReboot().peer(func(p *scene) { p.off().finished().delete().after("remove finalizer") }).wait(time.Hour)
	}, want{power: v1alpha1.ReasonHeldOff, effect: "wait"}},
	{"leave off what a peer holds off", "only the history remembers that off", func(s *scene) {
		s.failedReboot().peer(func(p *scene) { p.off().finished() }).wait(time.Hour).restart().Peers = nil
	}, want{power: v1alpha1.ReasonHeldOff, also: owesNothing}},
	{"leave off what a peer holds off", "a machine that is no longer watched is not called on", func(s *scene) {
		s.finished().peer(func(p *scene) { p.off().answers(fails, off).finished() })
	}, want{power: v1alpha1.ReasonHeldOff, says: "no longer watched"}},
	{"switch on", "an earlier off was deleted before this reboot", func(s *scene) {
		s.peer(func(p *scene) { p.off().finished().delete() }).wait(time.Second).after("delete pods").after("resolve")
	}, want{effect: "on 1.1"}},
	{"switch on", "not while a peer needs the machine off", func(s *scene) {
		s.before("on 1.1").peer(func(p *scene) { p.during("off 1.1") })
	}, want{effect: "wait", phase: poweringOn}},
}
