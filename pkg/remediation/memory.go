package remediation

import (
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/plan"
	"github.com/picket-operator/picket/pkg/workloads"
)

// Memory is what one leader knows of a remediation beyond its status: credentials, work in flight, and what it has
// seen for itself. Losing it costs time and never safety. It is a value: nothing that it points to is changed.
type Memory struct {
	plan      *Plan
	resolving bool
	// planSuspect asks for the parameters to be resolved again, since an attempt failed with them.
	planSuspect bool

	running   *Run
	withdrawn bool
	ended     *endedRun

	confirmation confirmation
	release      releaseProgress
	word         word
	edits        [editKinds]editState

	handedOver    bool
	owesCleanUp   bool
	cleaningSince time.Time
}

// Plan is a spec, resolved for one node.
type Plan struct {
	Action  v1alpha1.Action
	Devices []Device
	// Err is set if the spec is of no use as a whole.
	Err *plan.Error
}

// Device is one device of a Plan.
type Device struct {
	plan.Device
	// Target is a digest of the machine that it addresses. It is empty if Err is set.
	Target string
	Fabric bool
}

type endedRun struct {
	Run
	agent.Result
}

// confirmation is this leader's own evidence that the machine is off.
type confirmation struct {
	at time.Time
	// offs counts the level's devices that confirmed an off, the first of them at firstOff.
	offs     int
	firstOff time.Time
	// answers counts the devices that said "off" in the current round of status calls.
	answers  int
	failures int32
	// inherited is when a control-plane node was found in mid-fence. An earlier leader may be powering it on.
	inherited time.Time
}

type releaseProgress struct {
	deadline time.Time
	sweeping bool
	report   *workloads.Tally
	swept    time.Time
	// deleted is the running count of the last report, and counted the part of it that the status has.
	deleted, counted int
	advanced         bool
	lateRenewals     int
	volumes          []string
	warned           bool
}

// word is the progress on a confirmed-off annotation.
type word struct {
	seen   time.Time
	vetted time.Time
	// objection is why the word cannot count.
	objection string
	failures  int
}

type editState struct {
	done     bool
	failures int
	since    time.Time
	problem  string
}

// Meet returns the memory with which a leader takes a remediation up. Of earlier, from a past term of the same
// process, only the resolved parameters and the fact of a handover still hold.
func Meet(object *v1alpha1.FenceAgentsRemediation, earlier Memory, now time.Time) Memory {
	memory := Memory{plan: earlier.plan, handedOver: earlier.handedOver}
	subject := Subject{FenceAgentsRemediation: object}
	if object.Status.Node.ControlPlane && subject.needsMachineOff() && owesOn(&object.Status) {
		memory.confirmation.inherited = now
	}
	return memory
}

// AgentInFlight reports whether an agent is queued or running, or its result is yet to be stored.
func (m *Memory) AgentInFlight() bool { return m.running != nil || m.ended != nil }

// AgentRunning reports whether an agent is queued or running.
func (m *Memory) AgentRunning() bool { return m.running != nil }

// Resolved takes the result of Resolve. A device that worked stays as it was, unless the new one is usable and
// addresses the same machine: so a rotated password is picked up, and a pruned Secret or an edit changes nothing.
func (m *Memory) Resolved(fresh Plan) {
	fresh.Devices = slices.Clone(fresh.Devices)
	if m.plan != nil {
		for _, old := range m.plan.Devices {
			switch i := indexOf(fresh.Devices, old.ID); {
			case old.Err != nil:
			case i < 0:
				fresh.Devices = append(fresh.Devices, old)
			case fresh.Devices[i].Err != nil || fresh.Devices[i].Target != old.Target:
				fresh.Devices[i] = old
			}
		}
	}
	m.plan, m.resolving, m.planSuspect = &fresh, false, false
}

func indexOf(devices []Device, id v1alpha1.DeviceID) int {
	return slices.IndexFunc(devices, func(device Device) bool { return device.ID == id })
}

// Ran takes the result of Run.
func (m *Memory) Ran(result agent.Result) {
	m.ended = &endedRun{Run: *m.running, Result: result}
	m.running, m.withdrawn = nil, false
}

// Swept takes the result of Sweep.
func (m *Memory) Swept(report workloads.Tally, now time.Time) {
	progress := &m.release
	progress.advanced = report.Deleted > progress.deleted
	progress.deleted = report.Deleted
	progress.excuse(report.Queued)
	progress.sweeping, progress.report, progress.swept, progress.lateRenewals = false, &report, now, 0
}

// Vetted takes the result of Vet: a sign of life, or "" if there is none.
func (m *Memory) Vetted(signOfLife string, err error, now time.Time) {
	if err == nil {
		m.word.vetted, m.word.objection, m.word.failures = now, signOfLife, 0
		return
	}
	if m.word.failures++; m.word.failures >= patience {
		m.word.objection = "it cannot be told whether the node is alive: " + err.Error()
	}
}

// Edited takes the result of Edit.
func (m *Memory) Edited(kind EditKind, err error, now time.Time) {
	state := &m.edits[kind]
	if err == nil {
		*state = editState{done: true}
		if kind == RemoveOutOfService {
			m.edits[AddOutOfService] = editState{}
		}
		return
	}
	if state.failures++; state.failures == 1 {
		state.since = now
	}
	state.problem = err.Error()
}

// hopeless is true once an edit has been refused for so long that waiting for it does more harm than going on.
func (e editState) hopeless(now time.Time) bool {
	return e.failures >= patience && now.Sub(e.since) >= refusalGrace
}
