// Package driver carries out what package remediation decides, in a World that its caller provides.
//
// Deprecated: it wraps the operator's own executor, and keeps its names for existing callers. Since a World cannot read
// a Lease, only changes to the Node count against a device's "off", and a write to the Node holds its Desk up.
package driver

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/executor"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/workloads"
)

// ErrNotLeading ends a pass whose leader can no longer be sure of its lease.
var ErrNotLeading = executor.ErrNotLeading

type (
	// Cache answers at once, and may be stale.
	Cache executor.Cache
	// Reporter tells people. It must not block.
	Reporter executor.Reporter
	// Outcome is how a pass ended.
	Outcome executor.Outcome
)

// World is all that a Desk can see and do.
type World struct {
	Cache    Cache
	API      API
	Crew     Crew
	Reporter Reporter
	Now      func() time.Time
	// Leading is asked just before each forced request, from any goroutine.
	Leading func() bool
	// Wake asks for another pass over a node. It must not block.
	Wake func(node string)
}

// API is the API server. Each write is made under an optimistic lock, and returns the stored object.
type API interface {
	executor.Objects
	// EditNode behaves as taints.Patch.
	EditNode(ctx context.Context, node *corev1.Node, edit func(*corev1.Node) bool) (*corev1.Node, bool, error)
	// SignOfLife says why the node seems to be running. It is empty if nothing suggests so.
	SignOfLife(ctx context.Context, node string) (string, error)
}

// Crew works in the background. Each piece of work calls done exactly once.
type Crew interface {
	Resolve(ctx context.Context, object *v1alpha1.FenceAgentsRemediation, node *corev1.Node, done func(remediation.Plan))
	Run(ctx context.Context, run remediation.Run, withdraw <-chan struct{}, done func(agent.Result))
	NewSweeper(object *v1alpha1.FenceAgentsRemediation) Sweeper
}

// Sweeper starts one deletion of a remediation's pods.
type Sweeper func(ctx context.Context, permit func() bool, done func(workloads.Tally))

// State is what a leader that is about to stop must know of a desk.
type State struct {
	// Empty is true if the desk has no remediation, and can be dropped.
	Empty bool
	// AgentRunning is true while an agent is queued or running, and AgentInFlight until its result is stored too.
	AgentRunning, AgentInFlight bool
	// Debts are those of remediation.ControlPlaneDebts.
	Debts []remediation.Debt
}

// Desk has all remediations of one node. It is safe for concurrent use.
type Desk struct{ executor *executor.NodeExecutor }

// NewDesk returns the desk of a node. earlier, which may be nil, is the result of Memories in a past term.
func NewDesk(node string, world *World, earlier map[types.UID]remediation.Memory) *Desk {
	both := adapter{API: world.API, Crew: world.Crew}
	return &Desk{executor.New(node, &executor.Environment{
		Cache: world.Cache, API: both, Runner: both, Reporter: world.Reporter, Now: world.Now, Leading: world.Leading, Wake: world.Wake,
	}, earlier)}
}

// Pass takes every remediation as far as it can go now. After an error, call it again soon.
func (d *Desk) Pass(ctx context.Context, operator remediation.Operator) (Outcome, error) {
	outcome, err := d.executor.Pass(ctx, operator)
	return Outcome(outcome), err
}

// Memories returns what is worth carrying into a later term.
func (d *Desk) Memories() map[types.UID]remediation.Memory { return d.executor.Memories() }

// State waits for a running pass to end.
func (d *Desk) State() State {
	from := d.executor.State()
	state := State{Empty: from.Empty, AgentRunning: from.CallRunning, AgentInFlight: from.CallInFlight}
	for _, on := range from.PowerOns {
		state.Debts = append(state.Debts, remediation.Debt(on))
	}
	return state
}

type adapter struct {
	API
	Crew
}

func (a adapter) GetHeartbeat(ctx context.Context, node string) (remediation.Heartbeat, error) {
	sign, err := a.SignOfLife(ctx, node)
	return remediation.Heartbeat{Hint: sign}, err
}

func (adapter) DeleteRemediation(context.Context, *v1alpha1.FenceAgentsRemediation) error {
	return errors.ErrUnsupported
}

func (a adapter) WriteNode(ctx context.Context, write executor.NodeWrite, done func(*corev1.Node, bool, error)) {
	ctx, cancel := context.WithTimeout(ctx, write.Timeout)
	defer cancel()
	done(a.EditNode(ctx, write.Node, write.Edit))
}

func (a adapter) NewPodDeleter(object *v1alpha1.FenceAgentsRemediation) executor.PodDeleter {
	sweep := a.NewSweeper(object)
	return func(ctx context.Context, permit func() bool, done func(workloads.DeletionReport)) {
		sweep(ctx, permit, func(tally workloads.Tally) { done(workloads.DeletionReport(tally)) })
	}
}
