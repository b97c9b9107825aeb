package agent

import (
	"context"
	"slices"
	"sync"
)

// DefaultPoolSize is how many agents fit the memory limit of the shipped Deployment.
const DefaultPoolSize = 56

// Pool runs a bounded number of agents at once, the most urgent first. It is safe for concurrent use.
type Pool struct {
	// Observe, if set before the first Run, is told of every job that ends, started or not.
	Observe func(Job, Result)

	size int

	mu sync.Mutex
	// queued is ordered by priority, then by arrival.
	queued, running []*ticket
}

// ticket is a job's place in the queue, and then among the running.
type ticket struct {
	priority Priority
	admitted chan struct{}
	kill     context.CancelFunc
	evicted  bool
}

// NewPool returns a pool that runs at most size agents at once, and at least one.
func NewPool(size int) *Pool { return &Pool{size: max(size, 1)} }

// Run waits for a place, runs the job, and returns when its agent has ended. If ctx ends first, the agent's process
// group is killed.
func (p *Pool) Run(ctx context.Context, job Job) Result {
	result := p.run(ctx, job)
	if p.Observe != nil {
		p.Observe(job, result)
	}
	return result
}

func (p *Pool) run(ctx context.Context, job Job) Result {
	ctx, kill := context.WithCancel(ctx)
	defer kill()
	t := &ticket{priority: job.Priority, admitted: make(chan struct{}), kill: kill}
	p.join(t)
	defer p.leave(t)

	select {
	case <-t.admitted:
		return job.run(ctx)
	case <-job.Withdraw:
	case <-ctx.Done():
	}
	return unstarted(NotStarted, "withdrawn while it waited for a place")
}

// Load counts the jobs that run and those that wait.
func (p *Pool) Load() (running, queued int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.running), len(p.queued)
}

func (p *Pool) join(t *ticket) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.queued = slices.Insert(p.queued, p.queuedBefore(t.priority+1), t)
	p.dispatch()
}

func (p *Pool) leave(t *ticket) {
	p.mu.Lock()
	defer p.mu.Unlock()
	same := func(other *ticket) bool { return other == t }
	p.queued, p.running = slices.DeleteFunc(p.queued, same), slices.DeleteFunc(p.running, same)
	p.dispatch()
}

// queuedBefore counts the waiting jobs that are more urgent than priority.
func (p *Pool) queuedBefore(priority Priority) int {
	n, _ := slices.BinarySearchFunc(p.queued, priority, func(t *ticket, priority Priority) int {
		return int(t.priority - priority)
	})
	return n
}

// placesFor keeps an eighth of the places from retries and checks, so that devices which hang cannot take them all.
func (p *Pool) placesFor(priority Priority) int {
	if priority >= PriorityRetry {
		return p.size - p.size/8
	}
	return p.size
}

// dispatch fills the free places, and then evicts one check for each other job that still waits.
func (p *Pool) dispatch() {
	for len(p.queued) > 0 && len(p.running) < p.placesFor(p.queued[0].priority) {
		t := p.queued[0]
		p.queued, p.running = p.queued[1:], append(p.running, t)
		close(t.admitted)
	}
	needed := p.queuedBefore(PriorityCheck)
	for _, t := range p.running {
		if t.evicted {
			needed--
		}
	}
	for _, t := range slices.Backward(p.running) {
		if needed > 0 && t.priority == PriorityCheck && !t.evicted {
			t.evicted = true
			t.kill()
			needed--
		}
	}
}
