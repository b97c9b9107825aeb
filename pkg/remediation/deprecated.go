package remediation

import (
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/pkg/workloads"
)

// Durations that are now kept with the others.
//
// Deprecated: Memory.MayForce applies them.
const (
	ConfirmationLife = timing.EvidenceLife
	TaintAllowance   = timing.TaintAllowance
)

// Sweep is the former name of DeletePods.
//
// Deprecated: use DeletePods.
type Sweep = DeletePods

// Vet is the former name of CheckLiveness.
//
// Deprecated: use CheckLiveness.
type Vet = CheckLiveness

// Debt is the former name of PendingPowerOn.
//
// Deprecated: use PendingPowerOn.
type Debt PendingPowerOn

// ControlPlaneDebts is the former name of EmergencyPowerOns.
//
// Deprecated: use EmergencyPowerOns.
func ControlPlaneDebts(snapshot Snapshot) (debts []Debt) {
	for _, on := range EmergencyPowerOns(snapshot) {
		debts = append(debts, Debt(on))
	}
	return debts
}

// Meet is the former name of NewMemory.
//
// Deprecated: use NewMemory.
func Meet(object *v1alpha1.FenceAgentsRemediation, earlier Memory, now time.Time) Memory {
	return NewMemory(object, earlier, now)
}

// Swept is the former name of PodsDeleted.
//
// Deprecated: use PodsDeleted.
func (m *Memory) Swept(report workloads.Tally, now time.Time) {
	m.PodsDeleted(workloads.DeletionReport(report), now)
}

// Vetted takes a sign of life, or "" if there is none. A sign counts only against a manual confirmation.
//
// Deprecated: use LivenessChecked, which also lets a kubelet outrank a device.
func (m *Memory) Vetted(signOfLife string, err error, now time.Time) {
	m.LivenessChecked(nil, Heartbeat{Asked: now, Answered: now, Hint: signOfLife, Err: err})
}
