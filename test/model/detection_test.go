package model_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
)

// longestStall is how long a dead HTTP/2 connection holds a healthy kubelet up.
const longestStall = 45 * time.Second

// observed returns a cluster whose operator runs on its first machine, and on whose verdicts nobody acts.
func observed(size int, seed uint64) *world {
	return cluster(scenario{Asker: verdictsOnly, Roles: workers(size), Builtin: seed%2 == 0, Seed: seed})
}

// cluster returns once every node has its target.
func cluster(s scenario) *world {
	s.Wiring, s.Action = onlyBMC, v1alpha1.ActionReboot
	w := newWorld(s)
	w.host = w.machines[0]
	w.start().wait(time.Minute)
	return w
}

// ordinary leaves out the first machine, which runs the operator, and the last, which is for planned work.
func (w *world) ordinary() []*machine { return w.machines[1 : len(w.machines)-1] }

func (w *world) anyOrdinary() *machine { return w.ordinary()[w.dice.IntN(len(w.ordinary()))] }

// silences must lead to no verdict. Each returns for how long it may keep a node silent, and begins only when the nodes have
// got over the one before.
var silences = map[string]func(*world) time.Duration{
	"the API server is away for 70 s": func(w *world) time.Duration {
		w.takeAPIAway(70 * time.Second)
		w.anyOrdinary().stalledUntil = w.outage.to.Add(w.upTo(longestStall))
		return 70*time.Second + longestStall
	},
	"a kubelet stalls for 45 s": func(w *world) time.Duration {
		m := w.anyOrdinary()
		m.stalledUntil = m.due.Add(longestStall)
		return m.stalledUntil.Sub(w.now)
	},
	"every kubelet restarts": func(w *world) time.Duration {
		for _, m := range w.machines {
			w.after(w.upTo(10*time.Second), m.restartKubelet)
		}
		return 30 * time.Second
	},
	"half the nodes are cut off, and come back one by one": func(w *world) time.Duration {
		outage := time.Second + w.upTo(3*time.Minute)
		// A machine may yet join, so half is taken of one more.
		for _, m := range w.ordinary()[:(len(w.machines)+2)/2] {
			before := m.health
			m.health, m.stalledUntil = unplugged, w.now.Add(max(outage, 20*time.Second)+w.upTo(longestStall-10*time.Second))
			w.after(outage, func() { m.health = before })
		}
		return outage + 2*longestStall
	},
}

// disturbances may come at any time, and must lead to no verdict either.
var disturbances = map[string]func(*world){
	"the operator freezes":                    func(w *world) { w.operator.freeze(90 * time.Second) },
	"the operator's watch of Leases is stuck": func(w *world) { w.operator.stall(w.upTo(3*time.Minute), leaseWatch) },
	"the operator's watch of Nodes is stuck":  func(w *world) { w.operator.stall(w.upTo(3*time.Minute), nodeWatch) },
	"the operator loses every connection":     (*world).dropConnections,
	"the operator is cut off from the nodes":  func(w *world) { w.operatorCutOffUntil = w.within(3 * time.Minute) },
}

func shownBy(edit func(*corev1.Node)) func(*machine) { return func(m *machine) { m.editNode(edit) } }

// plans show the signs of planned work.
var plans = map[string]func(*machine){
	"a cordon":       (*machine).cordon,
	"a deletion":     shownBy(func(node *corev1.Node) { node.DeletionTimestamp = &metav1.Time{} }),
	"the autoscaler": shownBy(func(node *corev1.Node) { node.Spec.Taints = []corev1.Taint{{Key: "ToBeDeletedByClusterAutoscaler"}} }),
	"kured": shownBy(func(node *corev1.Node) {
		node.Annotations = map[string]string{"weave.works/kured-reboot-in-progress": ""}
	}),
	"a machine configuration": shownBy(func(node *corev1.Node) {
		node.Annotations = map[string]string{"machineconfiguration.openshift.io/desiredConfig": "new"}
	}),
	"a shutdown": func(m *machine) {
		m.shuttingDown = true
		m.post()
	},
}

// haltAfter shows a sign, switches the machine off, and takes the sign away while it is still off.
func (m *machine) haltAfter(show func(*machine)) {
	show(m)
	m.after(time.Second+m.upTo(20*time.Second), m.switchOffByHand)
	m.after(30*time.Second+m.upTo(time.Minute), func() {
		m.editNode(func(node *corev1.Node) { node.Spec, node.Annotations = corev1.NodeSpec{}, nil })
	})
}

func pick[T func(*world) time.Duration | func(*world) | func(*machine) | failure](t *rapid.T, label string, from map[string]T) T {
	return from[rapid.SampledFrom(slices.Sorted(maps.Keys(from))).Draw(t, label)]
}

func TestNoFalseAlarm(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		w := observed(rapid.IntRange(6, 9).Draw(t, "nodes"), rapid.Uint64().Draw(t, "seed"))
		if rapid.Bool().Draw(t, "a firewall has always dropped the probes of one node") {
			m := w.anyOrdinary()
			m.firewalled = true
			m.editNode(func(node *corev1.Node) { node.Status.DaemonEndpoints.KubeletEndpoint.Port++ }) // a port that was never reached
		}
		if rapid.Bool().Draw(t, "planned work") {
			w.machines[len(w.machines)-1].haltAfter(pick(t, "sign", plans))
		}
		if rapid.Bool().Draw(t, "a node joins") {
			last := len(w.machines) - 1
			joining := w.addMachine("", notReady)
			w.machines[last], w.machines[last+1] = joining, w.machines[last]
		}
		for range rapid.IntRange(1, 3).Draw(t, "silences") {
			left := pick(t, "silence", silences)(w) + 15*time.Second
			for range rapid.IntRange(0, 2).Draw(t, "disturbances") {
				part := w.upTo(left)
				w.wait(part)
				left = max(left-part, time.Millisecond)
				pick(t, "disturbance", disturbances)(w)
			}
			w.wait(left)
		}
		if w.wait(6 * time.Minute); len(w.verdicts) > 0 {
			t.Log(story{w})
			t.Fatalf("the verdicts are %+v", w.verdicts)
		}
	})
}

type failure struct {
	kind   kind
	want   v1alpha1.Verdict
	within time.Duration
}

// TestAFailureIsFound keeps the detector from being safe by doing nothing. The clock is simulated, so the bounds hold on
// any machine.
func TestAFailureIsFound(t *testing.T) {
	t.Parallel()
	failures := map[string]failure{
		"power lost":   {losesPower, v1alpha1.VerdictPoweredOff, 16 * time.Second},
		"cable pulled": {losesCable, v1alpha1.VerdictUnreachable, 18 * time.Second},
		"API lost":     {losesAPI, v1alpha1.VerdictSilent, 112 * time.Second},
		"kubelet dead": {kubeletDies, v1alpha1.VerdictSilent, 61 * time.Second},
		"not Ready":    {turnsNotReady, v1alpha1.VerdictNotReady, 301 * time.Second},
	}
	rapid.Check(t, func(t *rapid.T) {
		w := observed(rapid.IntRange(3, 9).Draw(t, "nodes"), rapid.Uint64().Draw(t, "seed"))
		if rapid.Bool().Draw(t, "disturbed before") {
			pick(t, "disturbance", disturbances)(w)
			w.wait(4 * time.Minute)
		}
		f, m := pick(t, "failure", failures), w.anyOrdinary()
		m.questions = 0
		m.strike(f.kind)
		if w.wait(f.within); len(w.verdicts) != 1 || w.verdicts[0].node != m.name || w.verdicts[0].Verdict != f.want {
			t.Log(story{w})
			t.Fatalf("the verdicts are %+v", w.verdicts)
		}

		m.strike(recovers)
		for m.strike(boot); !nodeutil.IsReady(m.stored.node) || !m.isWell(); {
			w.wait(time.Second)
		}
		if w.wait(15 * time.Second); nodeutil.Lost(m.stored.node) != nil || len(w.verdicts) != 1 || m.questions > 7 {
			t.Fatalf("after %d questions and the verdicts %+v, the conditions are %+v", m.questions, w.verdicts, m.stored.node.Status.Conditions)
		}
	})
}
