package model_test

import (
	"slices"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/detect"
	"github.com/picket-operator/picket/test/checker"
)

// outage is a situation in which detection must cut exactly the machines that have failed, and name any other that is down.
type outage struct {
	askers []asker
	size   int
	play   func(w *world, m *machine)
}

// seedsOfAnOutage is how many timings of each are played.
const seedsOfAnOutage = 6

var (
	alone      = []asker{detection}
	everySetup = []asker{detection, detectionForNHC, detectionBesideNHC}
)

func (w *world) must(holds bool, problem string) {
	if !holds {
		w.fail(problem)
	}
}

// named is why the node's target says that it has no verdict.
func (m *machine) named() v1alpha1.Reason {
	return ptr.Deref(m.stored.target.Status.Detection, v1alpha1.TargetDetection{}).Reason
}

func (m *machine) mustBeNamed(reason v1alpha1.Reason) {
	m.must(m.named() == reason && (m.operator.detector.WithoutVerdict()[m.name] == reason), "P9: "+m.name+" is named as "+string(m.named())+", not as "+string(reason))
}

func (m *machine) released() bool { return !slices.Contains(m.pods, m.firstPod) }

func (m *machine) mustBeReleasedWithin(limit time.Duration) {
	m.wait(limit)
	m.must(m.released(), "P9: "+m.name+" is not released within "+limit.String())
}

func (w *world) mustCutNone(machines ...*machine) {
	for _, m := range machines {
		w.must(m.cuts == 0 && !m.released(), "false alarm: "+m.name+" is fenced")
	}
}

// restartOperator leaves a replica that has observed nothing.
func (w *world) restartOperator() {
	w.operator.die(5 * time.Second)
	w.wait(6 * time.Second)
}

func (w *world) cutOffSix() []*machine {
	six := w.machines[1:7]
	for _, m := range six {
		m.strike(losesCable)
	}
	w.wait(2 * time.Minute)
	return six
}

func (w *world) sixStaySpared(six []*machine) {
	w.wait(20 * time.Minute)
	w.mustCutNone(six[3:]...)
	six[5].mustBeNamed(v1alpha1.ReasonCommonCause)
}

// blackOut takes the power of six machines and their BMCs, and gives it back. Four of them boot slowly.
func (w *world) blackOut(lasting time.Duration) []*machine {
	six := w.machines[1:7]
	for i, m := range six {
		m.switches[1].off, m.switches[2].off = true, true
		m.settlePower(checker.Other)
		w.after(lasting, func() {
			if m.bootByHand(); i >= 2 {
				m.reboot(4 * time.Minute)
			}
		})
	}
	return six
}

func (w *world) noneIsCutInMidBoot(six []*machine) {
	w.wait(15 * time.Minute)
	w.mustCutNone(six...)
	w.must(len(w.verdicts) == 0, "false alarm: there is a verdict")
}

func maintenanceBy(holder string, w *world) detect.Neighbours {
	return detect.Neighbours{Maintenance: coordinationv1.LeaseSpec{HolderIdentity: &holder, RenewTime: &metav1.MicroTime{Time: w.now}, LeaseDurationSeconds: new(int32(600))}}
}

var pausedNHC = detect.Neighbours{HealthChecks: []detect.HealthCheck{{Spec: detect.HealthCheckSpec{PauseRequests: []string{"upgrade"}}}}}

var outages = map[string]outage{
	"a power loss": {everySetup, 3, func(w *world, m *machine) {
		w.wait(w.upTo(renewalInterval))
		m.strike(losesPower)
		w.wait(time.Second)
		w.must(len(w.verdicts) == 1, "P9: no verdict within a second")
		m.mustBeReleasedWithin(3 * time.Second)
		w.wait(10 * time.Minute)
		w.must(m.isUp() && m.stored.target.Status.Detection == nil, "the node is not back")
	}},
	"a power loss with a device that is not verified": {alone, 3, func(w *world, m *machine) {
		w.Builtin = false
		m.strike(losesPower)
		w.wait(m.renewed.Add(renewalInterval).Sub(w.now))
		w.must(len(w.verdicts) == 0, "false alarm: a verdict comes before the Lease is late")
		m.mustBeReleasedWithin(20 * time.Second)
	}},
	"a power loss and a boot of eight minutes": {everySetup, 3, func(w *world, m *machine) {
		for m.strike(losesPower); m.power == checker.Off && w.problem == "" && w.now.Sub(w.lastMishap) < time.Minute; {
			w.wait(time.Second)
		}
		m.reboot(8 * time.Minute)
		w.wait(15 * time.Minute)
		w.must(m.cuts == 0 && m.isUp(), "false alarm: the machine is cut in its boot")
	}},
	"a power loss behind a sidecar": {alone, 3, func(w *world, m *machine) {
		m.behindSidecar = true
		m.strike(losesPower)
		m.mustBeReleasedWithin(30 * time.Second)
	}},
	"a power loss while each request takes 2.2 s": {alone, 3, func(_ *world, m *machine) {
		m.slowRequests = 2200 * time.Millisecond
		m.strike(losesPower)
		m.mustBeReleasedWithin(30 * time.Second)
	}},
	"a power loss while 70 devices hang": {alone, 100, func(w *world, m *machine) {
		w.Builtin = false
		for _, other := range w.machines[2:72] {
			other.switches[bmc].deadUntil = w.now.Add(time.Hour)
			other.strike(losesCable)
		}
		w.wait(5 * time.Second)
		m.strike(losesPower)
		m.mustBeReleasedWithin(20 * time.Second)
	}},
	"the power returns during a pause": {alone, 3, func(w *world, m *machine) {
		w.hold(v1alpha1.ModePaused, time.Minute)
		m.strike(losesPower)
		w.wait(30 * time.Second)
		m.bootByHand()
		m.reboot(4 * time.Minute)
		w.noneIsCutAfter(10*time.Minute, m)
	}},
	"the power returns just before a pause ends": {[]asker{detectionBesideNHC}, 3, func(w *world, m *machine) {
		w.hold(v1alpha1.ModePaused, 20*time.Minute)
		m.strike(losesPower)
		w.wait(20*time.Minute - time.Second - w.upTo(20*time.Second))
		m.bootByHand()
		m.reboot(4 * time.Minute)
		w.noneIsCutAfter(10*time.Minute, m)
	}},
	"two of five nodes fail while a third is fenced": {alone, 5, func(w *world, m *machine) {
		m.strike(losesPower)
		for w.wait(time.Second); m.power == checker.Off && w.problem == "" && w.now.Sub(w.lastMishap) < time.Minute; {
			w.wait(time.Second)
		}
		m.reboot(3 * time.Minute)
		w.machines[2].strike(hangs)
		w.machines[3].strike(hangs)
		w.wait(90 * time.Second)
		w.machines[2].mustBeNamed(v1alpha1.ReasonCommonCause)
		w.machines[2].mustBeReleasedWithin(12 * time.Minute)
	}},
	"a network resets its connections as it fails": {alone, 6, func(w *world, m *machine) {
		four := w.machines[1:5]
		for _, other := range four {
			if other.strike(losesCable); other != m {
				other.hangUps++
			}
		}
		w.wait(20 * time.Minute)
		w.mustCutNone(four...)
		m.mustBeNamed(v1alpha1.ReasonCommonCause)
	}},
	"a switch fails with a node and its BMC, and is mended": {everySetup, 3, func(w *world, m *machine) {
		mended := w.within(time.Minute).Add(3 * time.Minute)
		m.switches[bmc].deadUntil, m.stalledUntil = mended, mended.Add(longestStall)
		m.strike(losesCable)
		w.after(mended.Sub(w.now), func() { m.health = well })
		w.wait(30 * time.Minute)
		w.mustCutNone(m)
		w.must(m.isUp(), "the node is not back")
	}},
	"a node dies while its BMC is watched for an off that was never answered": {alone, 3, func(w *world, m *machine) {
		mended := w.now.Add(2 * time.Minute)
		w.Builtin, m.switches[bmc].deadUntil = false, mended
		m.strike(losesCable)
		w.after(2*time.Minute, func() { m.health = well })
		w.wait(10 * time.Minute)
		w.must(m.isUp() && m.stored.target.Status.Power.Wanted == v1alpha1.PowerOn, "the node is not back, with its BMC still watched")
		m.strike(hangs)
		m.mustBeReleasedWithin(3 * time.Minute)
	}},
	"three of six are shut down together, and another hangs": {alone, 6, func(w *world, m *machine) {
		for _, other := range w.machines[2:5] {
			other.strike(shutDownByHand)
		}
		w.wait(15 * time.Minute)
		m.strike(hangs)
		m.mustBeReleasedWithin(3 * time.Minute)
		w.mustCutNone(w.machines[2:5]...)
	}},
	"a wrong address is found out, and its node then hangs": {alone, 3, func(w *world, m *machine) {
		w.Builtin, m.row.addresses = false, m.newMachine("stranger")
		m.strike(losesAPI)
		w.wait(5 * time.Minute)
		m.strike(recovers)
		w.wait(15 * time.Minute)
		m.strike(hangs)
		w.wait(10 * time.Minute)
		w.must(!m.released(), "P1: the node is released on a stranger's off")
	}},
	"a shutdown with no cordon": {everySetup, 3, func(w *world, m *machine) {
		m.strike(shutDownByHand)
		if w.wait(70 * time.Second); w.toss() {
			w.restartOperator()
		}
		w.wait(time.Hour)
		w.must(m.power == checker.Off, "P8: a machine that was shut down is powered on")
		w.must(m.released() == w.Asker.isNHC(), "only Node HealthCheck should release it")
	}},
	"a node dies with the operator": {alone, 3, func(w *world, m *machine) {
		w.operator.die(5 * time.Second)
		m.strike(losesCable)
		m.mustBeReleasedWithin(7 * time.Minute)
		w.wait(10 * time.Minute)
		w.must(m.isUp(), "the node is not back")
	}},
	"a node loses power with the operator": {everySetup, 3, func(w *world, m *machine) {
		w.operator.die(5 * time.Second)
		m.strike(losesPower)
		m.mustBeReleasedWithin(90 * time.Second)
		w.wait(time.Hour)
		w.must(m.power == checker.Off, "P8: a machine that was never seen running is powered on")
	}},
	"one of two nodes hangs": {alone, 2, func(_ *world, m *machine) {
		m.strike(hangs)
		m.mustBeReleasedWithin(80 * time.Second)
	}},
	"a node hangs, and only PoweredOff is listed": {[]asker{detectionBesideNHC}, 3, func(w *world, m *machine) {
		w.nhcRuns = false
		m.strike(hangs)
		w.noneIsCutAfter(time.Hour, m)
		m.mustBeNamed(v1alpha1.ReasonVerdictNotListed)
		w.must(m.reports == 1, "the target is written more than once")
		m.strike(losesPower)
		m.mustBeReleasedWithin(30 * time.Second)
	}},
	"a server hangs, and two of its clients stall": {alone, 5, func(w *world, m *machine) {
		m.strike(hangs)
		for _, client := range w.machines[2:4] {
			client.stalledUntil = client.due.Add(65 * time.Second)
		}
		m.mustBeReleasedWithin(160 * time.Second)
		w.mustCutNone(w.machines[2:]...)
	}},
	"a kubelet that replies stalls for 95 s": {alone, 5, func(w *world, m *machine) {
		m.stalledUntil = m.due.Add(95 * time.Second)
		w.noneIsCutAfter(5*time.Minute, m)
	}},
	"half of six that are cut off are cordoned": {alone, 10, func(w *world, _ *machine) {
		six := w.cutOffSix()
		for _, m := range six[:3] {
			m.cordon()
		}
		if w.wait(10 * time.Second); w.toss() {
			w.restartOperator()
		}
		w.sixStaySpared(six)
	}},
	"half of six that are cut off are deleted": {alone, 10, func(w *world, _ *machine) {
		six := w.cutOffSix()
		for _, m := range six[:3] {
			m.deleteNode()
		}
		w.sixStaySpared(six)
	}},
	"six are cut off, and four nodes join": {alone, 10, func(w *world, _ *machine) {
		six := w.cutOffSix()
		for range 4 {
			w.addMachine("", well)
		}
		w.sixStaySpared(six)
	}},
	"six get their power back": {alone, 10, func(w *world, _ *machine) { w.noneIsCutInMidBoot(w.blackOut(3 * time.Minute)) }},
	"six get their power back with the API server": {alone, 10, func(w *world, _ *machine) {
		six := w.blackOut(3 * time.Minute)
		if w.takeAPIAway(270 * time.Second); w.toss() {
			w.operator.die(time.Second)
		}
		w.noneIsCutInMidBoot(six)
	}},
	"one of six does not come back": {alone, 10, func(w *world, m *machine) {
		for _, other := range w.cutOffSix()[1:] {
			other.strike(recovers)
		}
		w.wait(4 * time.Minute)
		m.mustBeNamed(v1alpha1.ReasonBooting)
		m.mustBeReleasedWithin(2 * time.Minute)
	}},
	"the watch of Leases is late during a reboot": {alone, 3, func(w *world, m *machine) {
		w.operator.watches[leaseWatch].lag = 25 * time.Second
		w.wait(2 * time.Minute)
		for m.ask(v1alpha1.ActionReboot); len(m.stored.target.Status.History) == 0 || m.power == checker.Off; {
			w.wait(time.Second)
		}
		m.reboot(12 * time.Minute)
		m.deleteRequest(m.stored.remediations[0])
		w.wait(20 * time.Minute)
		w.must(m.cuts == 1 && len(w.verdicts) == 0, "false alarm: the same boot is fenced twice")
	}},
	"a new boot fails before it is Ready": {alone, 3, func(w *world, m *machine) {
		first := m.bootID
		for m.strike(hangs); m.stored.node.Status.NodeInfo.BootID == first && w.now.Sub(w.lastMishap) < time.Hour; {
			w.wait(time.Millisecond)
		}
		m.strike(hangs)
		w.wait(15 * time.Minute)
		w.must(m.cuts == 2 && m.isUp(), "P9: the second failure is not fenced")
	}},
	"NHC asks for four of six that have their power back": {[]asker{detectionBesideNHC}, 10, func(w *world, _ *machine) {
		w.nhcRuns = false // Its minHealthy holds it until two are back.
		six := w.blackOut(3 * time.Minute)
		w.wait(270 * time.Second)
		w.nhcRuns = true
		w.noneIsCutInMidBoot(six)
	}},
	"a port replies again before a pause ends": {alone, 5, func(w *world, m *machine) {
		w.hold(v1alpha1.ModePaused, 40*time.Second)
		m.strike(losesCable)
		w.wait(30 * time.Second)
		m.stalledUntil = w.now.Add(longestStall)
		m.strike(recovers)
		w.noneIsCutAfter(5*time.Minute, m)
	}},
	"an outage grows into a common cause during a pause": {alone, 6, func(w *world, m *machine) {
		w.hold(v1alpha1.ModePaused, 2*time.Minute)
		m.strike(losesCable)
		w.wait(30 * time.Second)
		w.machines[2].strike(losesCable)
		w.machines[3].strike(losesCable)
		w.noneIsCutAfter(10*time.Minute, w.machines...)
	}},
	"a node with a volume is shut down": {alone, 3, func(w *world, m *machine) {
		m.editNode(func(node *corev1.Node) { node.Status.VolumesAttached = []corev1.AttachedVolume{{Name: "volume"}} })
		m.strike(shutDownByHand)
		m.mustBeReleasedWithin(6 * time.Minute)
		w.wait(time.Hour)
		w.must(m.power == checker.Off, "P8: a machine that was shut down is powered on")
	}},
	"NHC is paused": {alone, 3, func(w *world, m *machine) {
		m.neighbours = pausedNHC
		m.strike(losesPower)
		w.noneIsCutAfter(10*time.Minute, m)
		m.mustBeNamed(v1alpha1.ReasonPausedByNHC)
		m.neighbours = detect.Neighbours{}
		m.mustBeReleasedWithin(30 * time.Second)
	}},
	"maintenance begins while a verdict is held": {alone, 3, func(w *world, m *machine) {
		w.hold(v1alpha1.ModePaused, 2*time.Minute)
		m.strike(losesCable)
		w.wait(time.Minute)
		m.neighbours = maintenanceBy("node-maintenance", w)
		w.noneIsCutAfter(9*time.Minute, m)
		m.mustBeNamed(v1alpha1.ReasonPlannedWork)
		m.mustBeReleasedWithin(2 * time.Minute)
	}},
	"NHC takes the maintenance Lease for a verdict": {[]asker{detectionForNHC}, 3, func(w *world, m *machine) {
		w.hold(v1alpha1.ModePaused, 2*time.Minute)
		m.strike(losesCable)
		w.wait(time.Minute)
		m.neighbours = maintenanceBy("NodeHealthCheck-workers", w)
		m.mustBeReleasedWithin(90 * time.Second)
		w.must(len(w.verdicts) == 1, "the verdict was withdrawn")
	}},
	"NHC asks just after a verdict has ended": {[]asker{detectionForNHC}, 3, func(w *world, m *machine) {
		w.nhcRuns = false
		m.strike(losesCable)
		w.wait(20 * time.Second)
		for m.strike(recovers); !m.isUp(); {
			w.wait(time.Second)
		}
		m.createForNHC(templateName)
		w.noneIsCutAfter(10*time.Minute, m)
	}},
}

func (w *world) noneIsCutAfter(period time.Duration, machines ...*machine) {
	w.wait(period)
	w.mustCutNone(machines...)
}

func TestOutages(t *testing.T) {
	for name, o := range outages {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(seedsOfAnOutage) {
				w := cluster(scenario{Asker: o.askers[int(seed)%len(o.askers)], Roles: workers(o.size), Builtin: true, Seed: seed})
				if o.play(w, w.machines[1]); w.problem != "" {
					t.Fatalf("%s, with %s and the seed %d:\n%s", w.problem, w.Asker, seed, w.story())
				}
			}
		})
	}
}
