package fence

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

// displayLag is how long the target may lag in what only people read. A quick fence thus writes it no more often than it must.
const displayLag = time.Second

// RestoreID names a restore of a machine.
type RestoreID struct {
	UID   types.UID
	Retry int32
}

func idOf(restore *v1alpha1.PowerRestore) RestoreID {
	return RestoreID{restore.Remediation.UID, restore.Retry}
}

// MachineMemory is what one leader knows of a machine beyond its target. It is a value, like Memory.
type MachineMemory struct {
	restores map[RestoreID]restoreMemory
	// lagging is since when the target has been behind in what only people read.
	lagging time.Time
}

func (m *MachineMemory) of(restore *v1alpha1.PowerRestore) restoreMemory {
	return m.restores[idOf(restore)]
}

func (m *MachineMemory) update(id RestoreID, change func(*restoreMemory)) {
	if memory, known := m.restores[id]; known {
		change(&memory)
		m.restores = maps.Clone(m.restores)
		m.restores[id] = memory
	}
}

// Resolved takes the result of a Resolve.
func (m *MachineMemory) Resolved(id RestoreID, fresh Plan) {
	m.update(id, func(memory *restoreMemory) { memory.Resolved(fresh) })
}

// Ran takes the result of a Run.
func (m *MachineMemory) Ran(id RestoreID, result device.Result) {
	m.update(id, func(memory *restoreMemory) { memory.Ran(result) })
}

// Calls reports whether a call to a device is queued or running, and whether one is that or has a result yet to be stored.
func (m *MachineMemory) Calls() (running, inFlight bool) {
	for _, memory := range m.restores {
		running, inFlight = running || memory.CallRunning(), inFlight || memory.CallInFlight()
	}
	return running, inFlight
}

// NextForMachine decides the next step of the machine's target. It takes over what remediations owe before it records their
// history, since a remediation may end once it is there.
func NextForMachine(snapshot Snapshot) MachineStep {
	stored := snapshot.Machine
	s := &snapshot
	s.Machine = *stored.DeepCopy()
	s.MachineMemory.restores = maps.Collect(maps.All(s.MachineMemory.restores))
	nodeutil.ImportHistory(&s.Machine, s.Node)

	takeOver(s)
	step := converge(s)
	recordHistory(s)
	s.Machine.Fence, s.Machine.Power.Wanted = describeFence(s), wantedPower(s)
	nodeutil.KeepOutage(&s.Machine, s.Node, s.Now, releases(s)...)

	if mustStore(s, &stored, &step) {
		dropSpentRestores(s, step.Restore)
		step.Status, s.MachineMemory.lagging = &s.Machine, time.Time{}
	}
	step.Memory = s.MachineMemory
	return step
}

// mustStore is true at once of whatever a successor or a remediation acts on. The rest waits a moment for such a write.
func mustStore(s *Snapshot, stored *v1alpha1.FenceTargetStatus, step *MachineStep) bool {
	if s.Target == nil {
		return len(s.Machine.Power.Restores) > 0 || slices.ContainsFunc(s.Requests, func(r Request) bool { return r.HasFinalizer() && (!r.Finished() || switchesPower(r.Object)) })
	}
	current := &s.Target.Status // It differs from stored if someone has deleted the target, and it was created anew.
	if differ(current.History, s.Machine.History) || differ(current.Power.Restores, s.Machine.Power.Restores) {
		return true
	}
	if differ(current.History, stored.History) || differ(current.Power.Restores, stored.Power.Restores) { // The reply to that write was lost.
		return true
	}
	memory := &s.MachineMemory
	if stored.HistoryImported == s.Machine.HistoryImported && current.Power.Wanted == s.Machine.Power.Wanted && ptr.Equal(current.Fence, s.Machine.Fence) &&
		nodeutil.SameOutage(current, &s.Machine) {
		memory.lagging = time.Time{}
		return false
	}
	memory.lagging = timing.Sooner(memory.lagging, s.Now)
	due := memory.lagging.Add(displayLag)
	if wait, waits := step.Effect.(Wait); waits && s.Now.Before(due) {
		step.Effect = Wait{Until: timing.Sooner(wait.Until, due)}
	}
	return !s.Now.Before(due)
}

// differ tries the quick comparison first, which is seldom wrong.
func differ[T v1alpha1.HistoryEntry | v1alpha1.PowerRestore](a, b []T) bool {
	return !reflect.DeepEqual(a, b) && !equality.Semantic.DeepEqual(a, b)
}

// wantsMachineOff is true while a power-on would undo a remediation's work, or that of the person who is confirming it.
func wantsMachineOff(r Request) bool { return r.NeedsMachineOff() || r.ConfirmationPending() }

func wantedPower(s *Snapshot) v1alpha1.PowerState {
	switch {
	case s.holder() != "" || slices.ContainsFunc(s.Requests, func(r Request) bool { return r.NeedsMachineOff() && !hasEnded(s, r) }):
		return v1alpha1.PowerOff
	case slices.ContainsFunc(s.Machine.Power.Restores, func(r v1alpha1.PowerRestore) bool { return !remediation.Devices(r.Devices).Settled() }):
		return v1alpha1.PowerOn
	}
	return ""
}

// hasEnded is also true of a remediation that has only its last write left.
func hasEnded(s *Snapshot, r Request) bool {
	return r.Finished() || r.WorkIsOver() && inHistory(s.Machine.History, r.Object)
}

// describeFence shows the remediation that has the fence, or else the oldest that waits, or else the latest that has failed.
func describeFence(s *Snapshot) *v1alpha1.FenceProgress {
	var shown *v1alpha1.FenceProgress
	best := 0
	for _, r := range s.Requests {
		progress, rank := &v1alpha1.FenceProgress{Remediation: r.Reference(), Phase: r.Status.Phase}, 0
		switch {
		case r.Status.Phase == untouched:
		case !hasEnded(s, r) && r.Busy():
			rank = 3
		case !hasEnded(s, r):
			rank = 2
		case r.Stopped() && !r.Deleted() && r.Status.Times.Released == nil:
			progress.Phase, rank = failed, 1
		}
		describeFailures(progress, s.Machine.Fence, r)
		switch cause := r.Condition(v1alpha1.ConditionSucceeded); {
		case r.Held():
			progress.Reason, progress.Message = r.Reason(v1alpha1.ConditionAdmitted), r.Condition(v1alpha1.ConditionAdmitted).Message
		case cause.Status == metav1.ConditionFalse:
			progress.Reason, progress.Message = v1alpha1.Reason(cause.Reason), cause.Message
		case r.Status.FailedRounds > 0 && !r.Fenced(): // The condition's message tells of the step under way, and not of the failure.
			progress.Reason = v1alpha1.ReasonFenceAgentFailed
			progress.Message = words.Count(progress.FailedRounds, "round") + " failed; last error: " + progress.LastError
		}
		if rank > best || rank == 1 && best == 1 {
			shown, best = progress, rank
		}
	}
	return shown
}

// MachineIsQuiet reports whether a target asks for no further step once its node has no remediation.
func MachineIsQuiet(status *v1alpha1.FenceTargetStatus) bool {
	return status.Fence == nil && status.Power.Wanted == "" &&
		!slices.ContainsFunc(status.Power.Restores, func(r v1alpha1.PowerRestore) bool { return remediation.Devices(r.Devices).AwaitNode() })
}
