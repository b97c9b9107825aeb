package model_test

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/checker"
)

// start is the state of the node when its remediation is created. It is spelled as its constant.
type start string

const (
	// hung is a machine that runs unheard, and dark one that has lost power. Both are Unknown.
	hung start = "hung"
	dark start = "dark"
	// The kubelets of these two renew their Leases.
	healthy  start = "healthy"
	notReady start = "notReady"
)

const (
	renewalInterval = 10 * time.Second
	// gracePeriod is how long Kubernetes waits before it calls a silent node Unknown.
	gracePeriod = 50 * time.Second
)

// kubelet renews its Lease from started to stopped. The renewals are computed, so that the world can come to rest.
type kubelet struct {
	started, stopped time.Time
	clockError       time.Duration
}

func (k kubelet) renewing() bool { return k.stopped.IsZero() }

func (w *world) begin() {
	long := w.now.Add(-time.Hour - w.upTo(renewalInterval))
	w.kubelet = kubelet{started: long, stopped: w.now.Add(-2 * gracePeriod), clockError: time.Duration(w.dice.IntN(3)-1) * time.Minute}
	switch w.Start {
	case dark:
		w.switchByHand(checker.Off)
	case healthy, notReady:
		w.kubelet.stopped = time.Time{}
		w.history.Add(long, nodeName, checker.Other, checker.KubeletChange{Renewing: true})
		w.storeReady(map[start]corev1.ConditionStatus{healthy: corev1.ConditionTrue, notReady: corev1.ConditionFalse}[w.Start], false)
	case hung:
	}
}

// lastRenewal is when the latest renewal was stored.
func (w *world) lastRenewal() time.Time {
	until := w.now
	if !w.kubelet.renewing() {
		until = w.kubelet.stopped
	}
	at := w.kubelet.started.Add(until.Sub(w.kubelet.started).Truncate(renewalInterval))
	for at.After(w.kubelet.started) && w.apiAwayAt(at) {
		at = at.Add(-renewalInterval)
	}
	return at
}

func (w *world) storeReady(ready corev1.ConditionStatus, booted bool) {
	if w.node == nil {
		return
	}
	node := w.node.DeepCopy()
	node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: ready}}
	if booted {
		node.Status.NodeInfo.BootID = w.newVersion()
	}
	if w.storeNode(node, checker.Other); ready != corev1.ConditionTrue {
		w.record(checker.Other, checker.NodeFailed{})
	}
}

func (w *world) startKubelet(ready corev1.ConditionStatus, booted bool) {
	if w.power == checker.Off || w.kubelet.renewing() || w.booting && !booted {
		return
	}
	w.kubelet.started, w.kubelet.stopped, w.booting = w.now, time.Time{}, false
	w.record(checker.Other, checker.KubeletChange{Renewing: true})
	w.storeReady(ready, booted)
}

func (w *world) stopKubelet() {
	if !w.kubelet.renewing() {
		return
	}
	stopped := w.now
	w.kubelet.stopped = stopped
	w.record(checker.Other, checker.KubeletChange{})
	w.after(gracePeriod, func() {
		if w.kubelet.stopped.Equal(stopped) {
			w.storeReady(corev1.ConditionUnknown, false)
		}
	})
}

// settle notes a change of the machine's power, and boots it if it has come on.
func (w *world) settle(by checker.Actor) {
	power := checker.On
	for level := range w.Levels {
		live := func(id v1alpha1.DeviceID) bool { return int(id.Level) == level+1 && !w.cut[id] }
		if w.halted || !slices.ContainsFunc(w.devices, live) {
			power = checker.Off
		}
	}
	if power == w.power {
		return
	}
	w.record(by, checker.PowerChange{Power: power})
	if w.power = power; power == checker.Off {
		w.cuts++
		w.stopKubelet()
		if by == checker.Operator && w.spend(restartsItself) {
			w.after(w.upTo(30*time.Second), func() { w.switchByHand(checker.On) })
		}
		return
	}
	cuts := w.cuts
	w.booting = true
	w.after(5*time.Second+w.upTo(time.Minute), func() {
		if w.cuts == cuts {
			w.startKubelet(corev1.ConditionTrue, true)
		}
	})
}

func (w *world) switchByHand(power checker.Power) {
	if power == w.power {
		return
	}
	if power == checker.Off && w.booting {
		w.surprises++
	}
	if w.halted = power == checker.Off; !w.halted {
		clear(w.cut)
	}
	w.settle(checker.Other)
}
