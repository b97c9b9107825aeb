package agent

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
)

// startUpsPerCore bounds the agents that start at once. An agent spends nearly all its CPU on starting, and a poolful of
// them would starve the operator until the evidence of an off had expired unused.
const startUpsPerCore = 2

// Pool runs a bounded number of agents at once, the most urgent first. It is safe for concurrent use.
type Pool struct {
	queue device.Queue[device.Priority]
	// switchedOff has the machines that this operator switched off and has not seen on since.
	switchedOff sync.Map
}

// NewPool returns a pool that runs at most size agents at once, and at least one.
func NewPool(size int) *Pool {
	return &Pool{queue: device.Queue[device.Priority]{
		Places: max(size, 1), StartUps: startUpsPerCore * runtime.GOMAXPROCS(0),
		// A call never waits for the start-up of a less urgent one, except that follow-ups take turns with first offs.
		Delays: func(starting, waiting device.Priority) bool { return starting <= max(waiting, device.PriorityFirstOff) },
	}}
}

// Load counts the calls that run and those that wait.
func (p *Pool) Load() (running, queued int) { return p.queue.Load() }

// Open returns the device that runs a command in the pool. A call returns when its agent has ended. If its context ends
// first, the agent's process group is killed.
func (p *Pool) Open(command *Command) device.Device { return pooledCommand{p, command} }

type pooledCommand struct {
	pool    *Pool
	command *Command
}

func (d pooledCommand) Do(ctx context.Context, action device.Action, request device.Request) (device.Answer, error) {
	request.Timeout = min(cmp.Or(request.Timeout, d.command.traits.Timeout), timing.Longest)
	ctx, kill := context.WithCancel(ctx)
	defer kill()
	ticket := d.pool.queue.Join(d.pool.claim(request, kill))
	defer ticket.Leave()
	if !ticket.Await(ctx, request.Withdraw) {
		return device.Answer{}, device.Errorf(device.Withdrawn, "withdrawn while it waited for a place")
	}
	c := &call{command: d.command, action: action, request: request, switchedOff: &d.pool.switchedOff, startedUp: ticket.StartedUp}
	return c.run(ctx)
}

// claim keeps an eighth of the places from retries and checks, so that devices which hang cannot take them all.
// Follow-ups go first, so they too leave an eighth to the others.
func (p *Pool) claim(request device.Request, kill func()) device.Claim[device.Priority] {
	claim := device.Claim[device.Priority]{Rank: request.Priority, Hold: request.Hold, Patience: request.Timeout / 2}
	switch reserved := p.queue.Places / 8; request.Priority {
	case device.PriorityFollowUp:
		claim.Share = p.queue.Places - reserved
	case device.PriorityRetry:
		claim.Spare = reserved
	case device.PriorityCheck:
		claim.Spare, claim.Evict = reserved, kill
	case device.PriorityFirstOff, device.PriorityOwedOn:
	}
	return claim
}
