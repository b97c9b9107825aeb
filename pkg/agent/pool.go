package agent

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"
)

// DefaultPoolSize is how many agents fit the memory limit of the shipped Deployment.
const DefaultPoolSize = 56

const (
	startUpsPerCore = 2
	// queuePoll is how often the pool looks again at jobs that wait although a place is free.
	queuePoll = 100 * time.Millisecond
)

// Pool runs a bounded number of agents at once, the most urgent first. It is safe for concurrent use.
//
// An agent spends nearly all its CPU on starting, so only a few start at once. More would end no sooner in all, but
// each would end last, with its timeout half spent and the operator starved beside it.
type Pool struct {
	// Observe, if set before the first Run, is told of every job that ends, started or not.
	Observe func(Job, Result)

	size, startUps int

	mu sync.Mutex
	// queued is ordered by priority, then by arrival.
	queued, running []*ticket
	poll            *time.Timer
}

// ticket is a job's place in the queue, and then among the running.
type ticket struct {
	priority Priority
	hold     func() bool
	// patience is the longest that it waits for others to start up, from placedAt, when a place was free for it.
	patience  time.Duration
	placedAt  time.Time
	admitted  chan struct{}
	startedUp bool
	kill      context.CancelFunc
	evicted   bool
}

// NewPool returns a pool that runs at most size agents at once, and at least one.
func NewPool(size int) *Pool {
	return &Pool{size: max(size, 1), startUps: startUpsPerCore * runtime.GOMAXPROCS(0)}
}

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
	t := &ticket{priority: job.Priority, hold: job.Hold, patience: job.timeout() / 2, admitted: make(chan struct{}), kill: kill}
	p.join(t)
	defer p.leave(t)

	select {
	case <-t.admitted:
		return job.run(ctx, func() { p.update(func() { t.startedUp = true }) })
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

// update makes a change under the lock, and starts what can start then.
func (p *Pool) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	p.dispatch()
}

func (p *Pool) join(t *ticket) {
	p.update(func() {
		i := len(p.queued)
		for i > 0 && p.queued[i-1].priority > t.priority {
			i--
		}
		p.queued = slices.Insert(p.queued, i, t)
	})
}

func (p *Pool) leave(t *ticket) {
	same := func(other *ticket) bool { return other == t }
	p.update(func() { p.queued, p.running = slices.DeleteFunc(p.queued, same), slices.DeleteFunc(p.running, same) })
}

// placesFor keeps an eighth of the places from retries and checks, so that devices which hang cannot take them all.
func (p *Pool) placesFor(priority Priority) int {
	if priority >= PriorityRetry {
		return p.unreserved()
	}
	return p.size
}

func (p *Pool) unreserved() int { return p.size - p.size/8 }

// followUps counts those that run. They go first, so they too leave an eighth of the places to the others.
func (p *Pool) followUps() (count int) {
	for _, t := range p.running {
		if t.priority == PriorityFollowUp {
			count++
		}
	}
	return count
}

// dispatch hands out the free places in order, and evicts one check for each other job that gets none.
func (p *Pool) dispatch() {
	now, taken, followUps, unplaced := time.Now(), len(p.running), p.followUps(), 0
	waitsOnTime := false
	for i := 0; i < len(p.queued) && unplaced < p.size; i++ {
		switch t := p.queued[i]; {
		case t.hold != nil && t.hold():
			t.placedAt, waitsOnTime = time.Time{}, true
		case t.priority == PriorityFollowUp && followUps >= p.unreserved():
			t.placedAt = time.Time{}
		case taken < p.placesFor(t.priority):
			if taken++; t.priority == PriorityFollowUp {
				followUps++
			}
			if !p.mayStart(t, now) {
				waitsOnTime = true
				continue
			}
			p.queued, p.running = slices.Delete(p.queued, i, i+1), append(p.running, t)
			i--
			close(t.admitted)
		case t.priority < PriorityCheck:
			t.placedAt = time.Time{}
			unplaced++
		}
	}
	p.evictChecks(unplaced)
	if waitsOnTime && p.poll == nil {
		p.poll = time.AfterFunc(queuePoll, func() { p.update(func() { p.poll = nil }) })
	}
}

// mayStart is false while a job that has a place waits for others to start up. It never waits for a less urgent one.
func (p *Pool) mayStart(t *ticket, now time.Time) bool {
	if t.placedAt.IsZero() {
		t.placedAt = now
	}
	starting := 0
	for _, other := range p.running {
		if !other.startedUp && other.priority <= max(t.priority, PriorityFirstOff) {
			starting++
		}
	}
	return starting < p.startUps || now.Sub(t.placedAt) >= t.patience
}

func (p *Pool) evictChecks(needed int) {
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
