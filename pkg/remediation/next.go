// Package remediation is the state machine of one remediation, as a pure function: Next looks at a Snapshot and
// returns a Step. It does no I/O and reads no clock.
//
// Two rules carry its safety. A power command is recorded in the status before it is sent, under an optimistic lock.
// A forced step rests only on what this leader has itself heard from the devices, and only for ConfirmationLife.
package remediation

import (
	"fmt"
	"reflect"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
)

const (
	// ConfirmationLife is how long a device's "off" allows forced steps.
	ConfirmationLife = 15 * time.Second
	// TaintAllowance is how much of that must be left for the out-of-service taint to be sent. A request that is cut
	// off at the end may still be stored.
	TaintAllowance = 2 * time.Second
	// MaxRefences is how often a machine that is found on again before the release is cut again.
	MaxRefences = 3

	// patience is how often a request that the remediation can do without is tried.
	patience = 3
	// cacheLag is how long a remediation that has gone is remembered, at least.
	cacheLag = 30 * time.Second
	// refusalGrace is how long a refused finalizer or taint removal holds a remediation up.
	refusalGrace = 2 * time.Minute
)

// machine is a working copy. Its rules change the status and the memory, and return an Effect, or nil to go on.
type machine struct {
	Subject
	status *v1alpha1.FenceAgentsRemediationStatus
	memory Memory
	events []Event
	world  *Snapshot
	now    time.Time
}

// Next decides the next step of a remediation.
func Next(snapshot Snapshot) Step {
	m := newMachine(&snapshot)
	effect := m.decide()
	if _, idle := effect.(Wait); idle && !snapshot.Operator.Draining {
		if edit := m.removeSpentTaints(); edit != nil {
			effect = edit
		}
	}

	step := Step{Memory: m.memory, Events: m.events, Effect: effect}
	// Most steps change nothing, which the plain comparison finds in a fraction of the time.
	if stored := &snapshot.Subject.Status; !reflect.DeepEqual(m.status, stored) && !equality.Semantic.DeepEqual(m.status, stored) {
		m.status.LastUpdateTime = &metav1.Time{Time: m.now.Truncate(time.Second)}
		step.Status = m.status
	}
	return step
}

func newMachine(snapshot *Snapshot) *machine {
	object := *snapshot.Subject.FenceAgentsRemediation
	object.Status = *object.Status.DeepCopy()
	m := &machine{
		Subject: Subject{FenceAgentsRemediation: &object, Gone: snapshot.Subject.Gone},
		status:  &object.Status,
		memory:  snapshot.Memory,
		world:   snapshot,
		now:     snapshot.Now,
	}
	if m.hasFinalizer() && !m.memory.edits[RemoveFinalizer].done {
		m.memory.owesCleanUp = true
	}
	return m
}

func (m *machine) decide() Effect {
	if m.status.Phase == "" {
		if m.world.Operator.Draining {
			return Wait{}
		}
		if m.finishedByFAR() || (m.Deleted() && !m.memory.owesCleanUp) {
			return m.cleanUp()
		}
		m.begin()
	}
	m.noteInterruption()

	for _, rule := range []func() Effect{m.refuseWord, m.absorbRun, m.drain, m.acceptWord} {
		if effect := rule(); effect != nil {
			return effect
		}
	}
	for {
		if effect := m.work(); effect != nil {
			return effect
		}
	}
}

// work does the work of the current phase. It returns nil after a change that calls for another look.
func (m *machine) work() Effect {
	switch m.status.Phase {
	case v1alpha1.PhasePending:
		return m.prepare()
	case v1alpha1.PhaseFencing:
		return m.fence()
	case v1alpha1.PhaseReleasing:
		return m.release()
	case v1alpha1.PhasePoweringOn:
		return m.powerOn()
	case v1alpha1.PhaseSucceeded, v1alpha1.PhaseFailed:
		return m.rest()
	}
	return Wait{} // a phase of a later release
}

// noteInterruption reports an interruption at once. What is running or owed is still seen through.
func (m *machine) noteInterruption() {
	if m.Finished() {
		return
	}
	_, timedOut := m.Annotations[medik8s.AnnotationTimedOut]
	switch name := m.status.Node.Name; {
	case m.status.Node.UID == "":
		m.stop(v1alpha1.ReasonNodeNotFound, fmt.Sprintf(
			"there is no Node %s; the node is the annotation %s, or else the remediation's name", name, medik8s.AnnotationNodeName))
	case m.world.Node == nil:
		m.stop(v1alpha1.ReasonNodeNotFound, fmt.Sprintf("the Node %s was deleted", name))
	case m.node() == nil:
		m.stop(v1alpha1.ReasonNodeNotFound, m.replacedMessage())
	case timedOut && !m.byHand():
		m.stop(v1alpha1.ReasonInterruptedByNHC, "Node HealthCheck timed this remediation out")
	case m.Deleted():
		m.stop(v1alpha1.ReasonRemediationDeleted, "the remediation was deleted before it had ended")
	}
}

func (m *machine) replacedMessage() string {
	return fmt.Sprintf("the Node %s was replaced by another of the same name, which is left alone", m.status.Node.Name)
}

// drain starts nothing more while the leader hands over.
func (m *machine) drain() Effect {
	if !m.world.Operator.Draining {
		return nil
	}
	return m.withdraw()
}

// withdraw takes a queued agent out of the queue, and waits for one that has started.
func (m *machine) withdraw() Effect {
	if m.memory.running == nil || m.memory.withdrawn {
		return Wait{}
	}
	m.memory.withdrawn = true
	return Withdraw{}
}

// node is the Node that the remediation began with, or nil if that was deleted or replaced.
func (m *machine) node() *corev1.Node {
	if m.concerns(m.world.Node) {
		return m.world.Node
	}
	return nil
}

// stamp is a time as the API server will store it.
func stamp(t time.Time) *metav1.MicroTime {
	return &metav1.MicroTime{Time: t.Truncate(time.Microsecond)}
}
