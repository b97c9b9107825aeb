package fence

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/fence/evidence"
	"github.com/picket-operator/picket/pkg/release"
	"github.com/picket-operator/picket/pkg/remediation"
)

// Memory is what one leader knows of a remediation beyond its status: credentials, work in flight, and what it has
// seen for itself. Losing it costs time and never safety. It is a value: nothing that it points to is changed.
type Memory struct {
	calls
	// foundOff has the devices that answered the only off that reached them by saying that they were off already.
	foundOff []v1alpha1.DeviceID
	// justResolved is true from when the devices are resolved afresh until the request has to wait, or a hold asks them for the second time.
	justResolved bool
	// consenting has the devices of earlier levels that have not objected to the present level's "off".
	consenting []v1alpha1.DeviceID

	policyAnswer policyAnswer
	heldPower    heldPower
	ground       groundMemory

	// refences and retries are the counts of the status that the rest belongs to.
	refences, retries int32
	evidence          evidence.Evidence
	probing           bool
	recheck           recheck
	release           releaseProgress
	manual            manualConfirmation
	edits             [editKinds]editState

	// nextLook is when a failure that waits for a change is looked at again, and looking is true while it is.
	nextLook time.Time
	looking  bool

	handedOver    bool
	owesCleanUp   bool
	cleaningSince time.Time
}

// Heartbeat is the result of CheckLiveness.
type Heartbeat = evidence.Heartbeat

// NewMemory returns the memory with which a leader takes a remediation up. Of earlier, from a past term of the same
// process, only the resolved parameters and the fact of a handover still hold.
func NewMemory(object *v1alpha1.FenceAgentsRemediation, earlier Memory, now time.Time) Memory {
	s := remediation.Object{FenceAgentsRemediation: object}
	memory := Memory{handedOver: earlier.handedOver, refences: object.Status.Refences, retries: object.Status.Retries}
	memory.ground.silence.silent = noLevelAnswered(s)
	if earlier.retries == memory.retries {
		memory.plan, memory.planStale = earlier.plan, earlier.plan != nil
	}
	if object.Status.Node.ControlPlane && s.NeedsMachineOff() && s.Devices().OwedOn() {
		memory.recheck.inherited = now
	}
	return memory
}

// catchUp covers what a status write did whose reply was lost, since the memory that went with it was not kept.
func (m *Memory) catchUp(s remediation.Object) {
	if m.retries != s.Status.Retries {
		m.startRetry(s.Status.Retries)
	}
	if m.refences != s.Status.Refences {
		m.refences, m.recheck, m.consenting = s.Status.Refences, recheck{}, nil
		m.evidence.Discard()
	}
	if s.ManuallyConfirmed() && !m.manual.accepted {
		m.startManualFence()
	}
	if s.Status.Phase == fencing && s.Status.Refences > 0 {
		m.release.Restart()
	}
	if s.HasFinalizer() && !m.edits[RemoveFinalizer].done {
		m.owesCleanUp = true
	}
	m.evidence.CatchUp(s)
}

// startRetry forgets the earlier try, but for what it has learned of the devices and the node.
func (m *Memory) startRetry(retries int32) {
	m.evidence.Discard()
	m.release.Restart()
	*m = Memory{
		calls: calls{lastResults: m.lastResults}, retries: retries, ground: m.ground, evidence: m.evidence, probing: m.probing, release: m.release,
		handedOver: m.handedOver, owesCleanUp: m.owesCleanUp, policyAnswer: policyAnswer{asking: m.policyAnswer.asking},
	}
}

// MayForce reports whether a forced request may be sent now. node, unless nil, is newer than the latest snapshot's.
func (m *Memory) MayForce(node *corev1.Node, now time.Time) bool {
	current := m.evidence
	current.ObserveNode(node, now)
	return current.Weigh(now).Finding == evidence.Off
}

// PodsDeleted takes the result of DeletePods.
func (m *Memory) PodsDeleted(report release.DeletionReport, now time.Time) {
	m.release.End(report, now)
}

// LivenessChecked takes the result of CheckLiveness. node is nil unless it is the one that the remediation began with.
func (m *Memory) LivenessChecked(node *corev1.Node, heartbeat Heartbeat) {
	m.evidence.ObserveNode(node, heartbeat.Answered)
	m.evidence.ObserveHeartbeat(heartbeat)
}

// KubeletProbed takes the result of ProbeKubelet.
func (m *Memory) KubeletProbed(probe evidence.Probe) {
	m.probing = false
	m.evidence.ObserveProbe(probe)
}
