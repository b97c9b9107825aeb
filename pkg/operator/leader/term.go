package leader

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Worker is work that only the leader does.
type Worker interface {
	// Lead works until the term's context ends, or until it has wound its work up after Ending. An error ends the process.
	Lead(term *Term) error
}

// Term is one period in which this replica leads.
type Term struct {
	ctx context.Context
	// lease is nil if there is no election.
	lease *lease

	ending    chan struct{}
	end       func()
	abdicated atomic.Bool
}

func newTerm(ctx context.Context, lease *lease) *Term {
	ending := make(chan struct{})
	return &Term{ctx: ctx, lease: lease, ending: ending, end: sync.OnceFunc(func() { close(ending) })}
}

// Context ends when the lease is lost, or after every worker has returned.
func (t *Term) Context() context.Context { return t.ctx }

// Ending is closed when the workers should wind up. The lease is still renewed until they have.
func (t *Term) Ending() <-chan struct{} { return t.ending }

// IsEnding reports whether Ending is closed.
func (t *Term) IsEnding() bool {
	select {
	case <-t.ending:
		return true
	default:
		return false
	}
}

// Elected reports whether there is an election.
func (t *Term) Elected() bool { return t.lease != nil }

// Holds reports whether no other replica can be leading now. Unlike Context, it is right at once after the process
// was paused.
func (t *Term) Holds() bool {
	return t.ctx.Err() == nil && (t.lease == nil || t.lease.holds())
}

// EarliestSuccession is the earliest time at which another replica could take over from one that runs. Without an election it is now.
func (t *Term) EarliestSuccession() time.Time {
	if t.lease == nil {
		return time.Now()
	}
	return t.lease.renewed().Add(t.lease.timing.LeaseDuration)
}

// Abdicate ends the term in good order, and keeps this replica out of the election for a while.
func (t *Term) Abdicate() {
	t.abdicated.Store(true)
	t.end()
}
