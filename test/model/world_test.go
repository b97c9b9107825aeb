package model_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/test/checker"
	"github.com/picket-operator/picket/test/policytest"
)

const (
	agentTimeout   = time.Minute
	releaseTimeout = time.Minute
	maxCacheLag    = 3 * time.Second
	// longestFault bounds each fault of a device, and longestHold most causes of a hold.
	longestFault = 10 * time.Minute
	longestHold  = 3 * time.Minute
	// horizon is how long after the last mishap a history is judged, although the operator goes on trying.
	horizon = 2 * time.Hour
)

// world is some machines, an API server, Node HealthCheck, the people who meddle with them, and an operator.
type world struct {
	scenario
	clock
	history checker.History
	// notes tell the reader of a history what the checker need not know.
	notes []note
	// problem is the first thing that went wrong.
	problem string

	machines []*machine
	// host is the machine that the operator runs on, if it is one of those.
	host     *machine
	operator *operator
	// passes counts those of the operator, so that one that spins is found.
	passes int

	begun                  bool
	moments                int
	mishaps                []mishap
	strikes                map[kind]func(*machine)
	armed                  map[kind]int
	struck                 map[kind]bool
	lastMishap, lastChange time.Time

	// The API server. It is away during outage, and writes to a Node hang until webhookDeadUntil.
	version                                int
	records                                []*record
	policies                               policytest.Store
	outage                                 period
	webhookDeadUntil, policyForbiddenUntil time.Time
	// taintLeft is true once a Warning has said that a dead webhook kept a taint from being removed.
	taintLeft bool

	// pinned has the rows that remediations have copied, and addresses the devices that have been resolved.
	pinned    map[string]row
	addresses map[string]*powerSwitch
	// known has what the operator has learned of the devices.
	known        map[claim]v1alpha1.DeviceRecord
	foreignUUIDs bool
	// mistyped is true while a row has a wrong address that will be mended before anything is cut.
	mistyped bool

	// nhcRuns is true while Node HealthCheck does.
	nhcRuns bool
	// lastHold numbers the latest change of the policy's mode.
	lastHold int
	// operatorCutOffUntil is until when the operator reaches no node but its host.
	operatorCutOffUntil time.Time
	verdicts            []verdict
}

type note struct {
	// before is the index of the next event of the history.
	before int
	text   string
}

func newWorld(s scenario) *world {
	w := &world{
		scenario: s, history: checker.History{Lag: maxCacheLag + time.Second}, nhcRuns: s.Asker.isNHC(),
		mishaps: s.Mishaps, strikes: strikes(), armed: map[kind]int{}, struck: map[kind]bool{},
		pinned: map[string]row{}, addresses: map[string]*powerSwitch{}, known: map[claim]v1alpha1.DeviceRecord{},
	}
	w.clock = clock{now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), dice: rand.New(rand.NewPCG(s.Seed, 0)), beforeEach: w.fineTick}
	w.operator = &operator{world: w, dead: true}
	for _, role := range s.Roles {
		w.addMachine(role, well)
	}
	if w.check(); s.Asker.detects() {
		w.editPolicy(w.detect)
	}
	return w
}

// start runs the operator until it has seen each node renew its Lease.
func (w *world) start() *world {
	w.startOperator()
	w.wait(3 * renewalInterval)
	return w
}

// play runs a history, then has everyone withdraw their requests, and judges both states.
func play(s scenario) *world {
	w := newWorld(s).start()
	first := w.machines[0]
	for _, k := range s.Before {
		first.strike(k)
	}
	first.strike(s.Failure)
	if s.Asker == person {
		if w.toss() {
			w.wait(gracePeriod + 2*renewalInterval)
		}
		first.ask(s.Action)
	}
	w.begun = true

	for w.settle(); len(w.mishaps) > 0 && w.problem == ""; w.settle() {
		w.moments = w.mishaps[0].At
		w.strikeNext()
	}
	w.judge()
	for _, m := range w.machines {
		m.expectOutcome()
	}
	if w.withdrawAll(); w.problem == "" && !w.settle() {
		w.fail("P5: the operator does not come to rest")
	}
	w.judge()
	return w
}

func (w *world) fineTick() {
	if !w.Coarse {
		w.tick()
	}
}

// settle runs until the cluster is at rest, and reports whether it came to that within the horizon.
func (w *world) settle() bool {
	for w.problem == "" && w.now.Sub(w.lastMishap) < horizon {
		if w.pending == 0 && w.operator.idle() && w.now.Sub(w.lastChange) > w.longestLull() {
			return true
		}
		w.keepAppointment()
	}
	// What is under way is seen through, so that no state in between is judged.
	for end := w.now.Add(horizon); w.problem == "" && (w.pending > 0 || slices.ContainsFunc(w.records, (*record).inFirstTry)) && w.now.Before(end); {
		w.keepAppointment()
	}
	return false
}

func (r *record) isUp() bool { return r.stored.node != nil && nodeutil.IsUp(r.stored.node) }

// inFirstTry takes a hold as reached once the target shows one, which it does a moment later.
func (r *record) inFirstTry() bool {
	shown := r.stored.target != nil && r.stored.target.Status.Fence != nil && r.stored.target.Status.Fence.Reason != ""
	return slices.ContainsFunc(r.stored.remediations, func(object *v1alpha1.FenceAgentsRemediation) bool {
		s := remediation.Object{FenceAgentsRemediation: object}
		return s.Status.Retries == 0 && !s.Finished() && (!s.Held() || !shown) || s.Deleted()
	})
}

// longestLull is for how long nothing may happen before Kubernetes, Node HealthCheck or detection does something.
func (w *world) longestLull() time.Duration {
	if slices.ContainsFunc(w.records, func(r *record) bool {
		return len(r.stored.remediations) > 0 || r.stored.node != nil && !r.isUp()
	}) {
		return nhcTimeout + time.Minute
	}
	return gracePeriod + 2*renewalInterval
}

func (w *world) withdrawAll() {
	if w.problem != "" {
		return
	}
	w.nhcRuns, w.lastMishap = false, w.now
	w.note("", "everyone withdraws their requests")
	w.machines[0].deletePolicy()
	w.wait(renewalInterval)
	for _, r := range w.records {
		for _, object := range r.stored.remediations {
			r.deleteRemediation(object, checker.Other)
		}
	}
}

func (w *world) judge() {
	w.history.End = w.now
	for _, violation := range checker.Check(w.history) {
		// docs/safety.md lists such a taint as outside the promises.
		if !w.taintLeft || !strings.Contains(violation.Message, "the operator's taint") {
			w.fail(violation.Error())
		}
	}
}

func (w *world) fail(problem string) {
	if w.problem == "" {
		w.problem = problem
	}
}

func (w *world) add(node string, by checker.Actor, fact checker.Fact) {
	w.lastChange = w.now
	w.history.Add(w.now, node, by, fact)
}

func (w *world) note(node, text string) {
	w.notes = append(w.notes, note{len(w.history.Events), w.now.Format("15:04:05.000 ") + node + " -------- " + text})
}

// story prints the scenario, its history with the notes, and the problem.
func (w *world) story() string {
	var out strings.Builder
	notes := w.notes
	for i := 0; i <= len(w.history.Events); i++ {
		for ; len(notes) > 0 && notes[0].before == i; notes = notes[1:] {
			fmt.Fprintln(&out, notes[0].text)
		}
		if i < len(w.history.Events) {
			fmt.Fprintln(&out, w.history.Events[i])
		}
	}
	fmt.Fprintf(&out, "\n%s\nTo play it again: go test ./test/model -scenario '%s'\n", w.problem, w.scenario)
	return out.String()
}

// expectOutcome keeps the operator from being safe by doing nothing. Every fault of a device passes within the time for
// which it is watched or tried, so it asks for more than P4 and P9 do.
func (m *machine) expectOutcome() {
	if m.Asker == person && m == m.machines[0] && m.onlyStruckBy(survivable) && m.role == "" {
		m.expectSuccess()
	}
	if node := m.stored.node; node != nil && !nodeutil.IsReady(node) && len(m.pods) > 0 && m.mustBeReleased(node) {
		m.fail(fmt.Sprintf("P9: %s is down, and has never been released", m.name))
	}
	if node, target := m.stored.node, m.stored.target; m.Asker.detects() && !m.struck[deletePolicy] && node != nil && target != nil &&
		nodeutil.Readiness(node) == corev1.ConditionUnknown && m.now.Sub(m.renewed) > 2*gracePeriod && target.Status.Detection == nil {
		m.fail(fmt.Sprintf("P9: %s is down, and its target has neither a verdict nor a reason", m.name))
	}
	// A fence may go on for ever, or be held between two supplies. Its ons follow its end.
	underWay := slices.ContainsFunc(m.stored.remediations, func(object *v1alpha1.FenceAgentsRemediation) bool {
		r := remediation.Object{FenceAgentsRemediation: object}
		return r.Busy() && (r.Status.Retries > 0 || r.Held() && m.power == checker.On)
	})
	if underWay || m.wantedOff || m.surprises > 2 || m.lying || m.switches[bmc].alwaysOff {
		return
	}
	for _, s := range m.switches {
		if s.cut && s.kind != fabricPort {
			m.fail(fmt.Sprintf("P4: %s of %s is left off", s.name, m.name))
		}
	}
}

func (w *world) onlyStruckBy(kinds []kind) bool {
	for k := range w.struck {
		if k != w.Failure && !slices.Contains(kinds, k) {
			return false
		}
	}
	return true
}

func (m *machine) expectSuccess() {
	succeeded := 0
	for i, object := range m.stored.remediations {
		switch reason := reasonOf(object); {
		case object.Status.Phase == v1alpha1.PhaseSucceeded:
			if succeeded++; m.onlyStruckBy(nil) && len(object.Status.Workloads.Leases) == 0 {
				m.fail(fmt.Sprintf("%s names no Lease as handed over", object.Name))
			}
		case i > 0 && reason == v1alpha1.ReasonNodeRecovered: // A duplicate may come too late to share the fence, and find the node back.
		case reason == v1alpha1.ReasonRequestLapsed && m.struck[longPause]:
		case m.struck[passwordRotated] && m.loginsRefused > 0: // One of its two attempts is gone.
		default:
			m.fail(fmt.Sprintf("%s should have succeeded", object.Name))
		}
	}
	if succeeded > 0 && (slices.Contains(m.pods, m.firstPod) || m.cuts > len(m.stored.remediations)) {
		m.fail(fmt.Sprintf("the machine has the pods %v after %d cuts", m.pods, m.cuts))
	}
	if succeeded > 0 && m.volumeAttached && len(m.pods) == 0 && m.Strategy != v1alpha1.StrategyResourceDeletion {
		m.fail("the volume is still attached")
	}
}

// mustBeReleased is true if someone asks for that, and nothing lasting speaks against it.
func (m *machine) mustBeReleased(node *corev1.Node) bool {
	byVerdict := m.Asker.detects() && m.Asker != detectionBesideNHC
	spared := nodeutil.Excluded(node) || byVerdict && len(nodeutil.SignsOfPlannedWork(node, m.stored.target)) > 0 || m.role != ""
	unfit := !m.inventoryIsRight() || m.switches[bmc].alwaysOff || m.lying || m.record != m.current || m.podsReturn
	if spared || unfit || m.handedOn || m.wantedOff {
		return false
	}
	if byVerdict {
		down := len(slices.DeleteFunc(slices.Clone(m.records), (*record).isUp))
		// A replica takes a node that renews its Lease, and that it has never seen Ready, for one that is joining.
		joining := m.reachesAPI() && m.lastWell.Sub(later(m.operator.started, m.registered)) <= 2*renewalInterval
		// A common cause outlasts the deletion of some of its Nodes.
		found := nodeutil.DetectionOf(node, m.stored.target)
		shared := found != nil && found.Reason == v1alpha1.ReasonCommonCause && slices.ContainsFunc(m.machines, func(other *machine) bool { return other.nodeDeleted })
		return !m.struck[deletePolicy] && !joining && !shared && (down < 2 || 2*down < len(m.records))
	}
	return m.Asker.isNHC()
}
