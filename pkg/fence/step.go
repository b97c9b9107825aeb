package fence

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/policy"
)

// Step is what to do next. Its parts apply in order, and none applies unless the status was stored.
type Step struct {
	// Status is to be written with an optimistic lock. It is nil if nothing changed.
	Status *v1alpha1.FenceAgentsRemediationStatus
	// Memory replaces the snapshot's.
	Memory Memory
	// Events announce what Status records.
	Events []Event
	// Effect is the one thing to do then.
	Effect Effect
}

// MachineStep is Step for the machine's FenceTarget.
type MachineStep struct {
	// Status is to be written with an optimistic lock, after the target has been created if there is none.
	Status *v1alpha1.FenceTargetStatus
	Memory MachineMemory
	// Events are about the Node.
	Events []Event
	// Effect is a Wait, Resolve, Run or Withdraw. Restore says whose memory takes its result.
	Effect  Effect
	Restore RestoreID
}

// Reasons of the events that FAR does not have, beyond those named after a condition's reason.
const (
	EventLevelAbandoned      medik8s.EventReason = "LevelAbandoned"
	EventMachineOnAgain      medik8s.EventReason = "MachineOnAgain"
	EventReleaseUnordered    medik8s.EventReason = "ReleaseUnordered"
	EventConfirmationRefused medik8s.EventReason = "ConfirmationRefused"
	EventTaintRefused        medik8s.EventReason = "TaintRefused"
	EventDeletionRefused     medik8s.EventReason = "DeletionRefused"
	EventHandingOver         medik8s.EventReason = "HandingOver"
)

// Effect is one of the types below.
type Effect interface{ effect() }

// Wait does nothing until something changes or, unless it is zero, until Until.
type Wait struct{ Until time.Time }

// HandOver gives up the lease, so that a replica on another node can fence this one.
type HandOver struct{}

// Resolve turns a source into devices, in the background. The memory's Resolved takes the result.
type Resolve struct{ Source Source }

// Source says whose devices are wanted.
type Source struct {
	Remediation v1alpha1.RemediationReference
	// Object is the remediation, or nil once it has been deleted. Template is the one that it was made from, if any.
	Object   *v1alpha1.FenceAgentsRemediation
	Template string
	// Node bears the name today, and Target is its record. Either may be nil.
	Node   *corev1.Node
	Target *v1alpha1.FenceTarget

	// Recorded is the node as the remediation found it, and Devices are those that it has begun with. If there are none, the
	// devices are taken as they are now. Otherwise they are looked for wherever they may still be, and last in Pinned.
	Recorded v1alpha1.NodeStatus
	Devices  []v1alpha1.DeviceStatus
	Pinned   *v1alpha1.PinnedDevices
}

// purpose says why a device is asked for its status. The zero value renews the evidence that the machine is off.
type purpose int

const (
	// toSpare finds out whether a machine that is held is running.
	toSpare purpose = iota + 1
	// toObject lets an earlier level contradict a later one.
	toObject
	// toHear finds out whether devices that were all silent answer again.
	toHear
)

// Run calls a device in the background. The memory's Ran takes the result.
type Run struct {
	Node     string
	Device   PlannedDevice
	Action   v1alpha1.AgentAction
	Priority device.Priority
	// Deferrable is true if the result is evidence of off, which a long wait for the release would waste.
	Deferrable bool
	// These are those of device.Request.
	WasCut, OnSuffices, Rehearsal, Reuse, HasFallback bool

	queued time.Time
	// attempt and phase tie the result to the status that asked for it.
	attempt metav1.MicroTime
	phase   v1alpha1.Phase
	purpose purpose
	// firstToArrive is true of an off if no earlier one can have reached its device.
	firstToArrive bool
	// bootID is the node's when the call was made.
	bootID string
}

// Request is what the device is told of the call.
func (r Run) Request() device.Request {
	return device.Request{Priority: r.Priority, WasCut: r.WasCut, OnSuffices: r.OnSuffices, Rehearsal: r.Rehearsal, Reuse: r.Reuse, HasFallback: r.HasFallback}
}

// ProbeKubelet asks the kubelet's port for a reply, in the background. Memory.KubeletProbed takes the result.
type ProbeKubelet struct{}

// Distrust reports devices that said "off" of a machine that ran on.
type Distrust struct {
	Devices  []PlannedDevice
	foundOff []v1alpha1.DeviceID
}

// WasCut is false of a device that was off before Picket's off.
func (d Distrust) WasCut(dev PlannedDevice) bool { return !slices.Contains(d.foundOff, dev.ID) }

// Admit asks the policies, in the background. Memory.Admitted takes the result.
type Admit struct{ policy.Request }

// Withdraw takes the last Run back, if it has not started. A built-in driver gives it up until its command is sent.
type Withdraw struct{}

// DeletePods force-deletes the node's pods in the background. It starts no request from Until on, nor one that
// Memory.MayForce forbids; so with a zero Until it only lists them. Memory.PodsDeleted takes the result.
type DeletePods struct{ Until time.Time }

// CheckLiveness reads the Node and then its Lease from the API server. Memory.LivenessChecked takes the result.
type CheckLiveness struct{}

// Edit changes the remediation's metadata or, in the background, the Node. Memory.Edited takes the result.
type Edit struct {
	Kind EditKind
	// Until, for AddOutOfService, is when the evidence of off runs out.
	Until time.Time
	// Claim, for RemoveOutOfService, takes a taint that bears no mark of Picket's as FAR's.
	Claim bool
}

// EditKind says what an Edit changes.
type EditKind int

// The edits. Those from AddNoSchedule to RemoveOutOfService change the Node, and the rest the remediation.
const (
	AddFinalizer EditKind = iota
	RemoveFinalizer
	RemoveConfirmation
	AddNoSchedule
	RemoveNoSchedule
	AddOutOfService
	RemoveOutOfService
	DeleteRemediation
	// DeleteIfLastStep deletes a remediation of Node HealthCheck unless that has a further remediator to escalate to.
	DeleteIfLastStep
	editKinds
)

func (k EditKind) changesNode() bool { return k >= AddNoSchedule && k <= RemoveOutOfService }

func (Admit) effect()         {}
func (Wait) effect()          {}
func (ProbeKubelet) effect()  {}
func (Distrust) effect()      {}
func (HandOver) effect()      {}
func (Resolve) effect()       {}
func (Run) effect()           {}
func (Withdraw) effect()      {}
func (DeletePods) effect()    {}
func (CheckLiveness) effect() {}
func (Edit) effect()          {}
