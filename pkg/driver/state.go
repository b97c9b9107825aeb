package driver

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/pkg/remediation"
)

// State is what a leader that is about to stop must know of a desk.
type State struct {
	// Empty is true if the desk has no remediation, and can be dropped.
	Empty bool
	// AgentRunning is true while an agent is queued or running, and AgentInFlight until its result is stored too.
	AgentRunning, AgentInFlight bool
	// Debts are those of remediation.ControlPlaneDebts.
	Debts []remediation.Debt
}

// State waits for a running pass to end.
func (d *Desk) State() State {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.readInbox()
	state := State{Empty: len(d.records) == 0}
	for _, r := range d.records {
		state.AgentRunning = state.AgentRunning || r.memory.AgentRunning()
		state.AgentInFlight = state.AgentInFlight || r.memory.AgentInFlight()
		if r.Status.Node.ControlPlane {
			state.Debts = append(state.Debts, remediation.ControlPlaneDebts(d.snapshot(r, remediation.Operator{}))...)
		}
	}
	return state
}

// Memories returns what is worth carrying into a later term.
func (d *Desk) Memories() map[types.UID]remediation.Memory {
	d.mu.Lock()
	defer d.mu.Unlock()
	memories := map[types.UID]remediation.Memory{}
	for _, r := range d.records {
		if !r.Gone && !r.Finished() {
			memories[r.UID] = r.memory
		}
	}
	return memories
}
