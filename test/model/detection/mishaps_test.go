package detection_test

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// mishap is something that must lead to no verdict. It returns for how long it may keep a node silent.
type mishap func(*world) time.Duration

// longestStall is how long a dead HTTP/2 connection holds a healthy kubelet up.
const longestStall = 45 * time.Second

// ordinary leaves out the first machine, which runs the operator, and the last, which is for planned work.
func (w *world) ordinary() []*machine { return w.machines[1 : len(w.machines)-1] }

func (w *world) anyOrdinary() *machine { return w.ordinary()[w.dice.IntN(len(w.ordinary()))] }

// silences each begin only when the nodes have got over the one before.
var silences = map[string]mishap{
	"the API server is away for 70 s": func(w *world) time.Duration {
		w.apiAwayUntil = w.now.Add(70 * time.Second)
		w.anyOrdinary().stalledUntil = w.apiAwayUntil.Add(w.upTo(longestStall))
		return 70*time.Second + longestStall
	},
	"a kubelet stalls for 45 s": func(w *world) time.Duration {
		m := w.anyOrdinary()
		m.stalledUntil = m.due.Add(longestStall)
		return m.stalledUntil.Sub(w.now)
	},
	"half the nodes are cut off, and come back one by one": func(w *world) time.Duration {
		outage := time.Second + w.upTo(3*time.Minute)
		// A machine may yet join, so half is taken of one more.
		for _, m := range w.ordinary()[:(len(w.machines)+2)/2] {
			m.unpluggedUntil, m.stalledUntil = w.now.Add(outage), w.now.Add(max(outage, 20*time.Second)+w.upTo(longestStall-10*time.Second))
		}
		return outage + 2*longestStall
	},
}

// disturbances may come at any time.
var disturbances = map[string]mishap{
	"the operator freezes": func(w *world) time.Duration {
		w.frozenUntil = w.now.Add(w.upTo(90 * time.Second))
		return 0
	},
	"the operator's watch of Leases is stuck": func(w *world) time.Duration {
		w.leaseWatch.stuckUntil = w.now.Add(w.upTo(3 * time.Minute))
		return 0
	},
	"the operator's watch of Nodes is stuck": func(w *world) time.Duration {
		w.nodeWatch.stuckUntil = w.now.Add(w.upTo(3 * time.Minute))
		return 0
	},
	"the operator is cut off from the nodes": func(w *world) time.Duration {
		w.cutOffUntil = w.now.Add(w.upTo(3 * time.Minute))
		return 0
	},
}

// plans are the signs of planned work.
var plans = map[string]func(*corev1.Node){
	"a cordon":       func(node *corev1.Node) { node.Spec.Unschedulable = true },
	"a deletion":     func(node *corev1.Node) { node.DeletionTimestamp = &metav1.Time{} },
	"the autoscaler": func(node *corev1.Node) { node.Spec.Taints = []corev1.Taint{{Key: "ToBeDeletedByClusterAutoscaler"}} },
	"kured": func(node *corev1.Node) {
		node.Annotations = map[string]string{"weave.works/kured-reboot-in-progress": ""}
	},
	"a machine configuration": func(node *corev1.Node) {
		node.Annotations = map[string]string{"machineconfiguration.openshift.io/desiredConfig": "new"}
	},
	"a shutdown": func(node *corev1.Node) {
		node.Status.Conditions[0].Status, node.Status.Conditions[0].Message = corev1.ConditionFalse, "node is shutting down"
	},
}

// halt shows a sign, switches the machine off, and takes the sign away while it is still off.
func (w *world) halt(m *machine, sign func(*corev1.Node)) {
	w.edit(m, sign)
	w.after(time.Second+w.upTo(20*time.Second), func() { m.off = true })
	w.after(30*time.Second+w.upTo(time.Minute), func() {
		w.edit(m, func(node *corev1.Node) { node.Spec, node.Annotations = corev1.NodeSpec{}, nil })
	})
}
