package workloads

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	// parallelRequests is how many requests all releases together have in flight while the API server answers promptly.
	parallelRequests = 32
	// stalledAfter is when a request stops counting against parallelRequests, so that a hanging admission webhook
	// does not hold up the pods of other namespaces. That does not apply while answers keep coming, all of them slowly:
	// more requests would then only make each one slower, until they time out.
	stalledAfter = 500 * time.Millisecond
	// maxRequests bounds the requests in flight, stalled ones included.
	maxRequests = 256
)

var errStuck = errors.New("the API server is not getting through the requests of other nodes' releases")

// limiter bounds the requests in flight, and admits none while the API server has asked for a pause. It serves one
// release after the other: with equal shares, each of hundreds would outlast its confirmation.
type limiter struct {
	mu      sync.Mutex
	numbers uint64
	// line is ordered by the turn's number, then by arrival.
	line []*place
	// taken has the places of the requests in flight, of which prompt have not stalled.
	taken            []*place
	prompt           int
	resume, progress time.Time
	// slowAnswer is when the latest answer came, if that was slow.
	slowAnswer time.Time
}

// turn is a release's standing in the line. It is for one goroutine at a time.
type turn struct {
	number uint64
	// waited adds up its waits behind other releases, while their pods were leaving.
	waited time.Duration
}

// place is that of one request.
type place struct {
	turn    *turn
	granted chan struct{}
	prompt  bool
	stall   *time.Timer
}

func (l *limiter) nextNumber() uint64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.numbers++
	return l.numbers
}

// admit waits for a place, and for the end of a pause. The caller makes its request and then calls done, once, with
// the result.
func (l *limiter) admit(ctx context.Context, t *turn) (done func(error), err error) {
	p, err := l.take(ctx, t, sweepTime)
	if err != nil {
		return nil, err
	}
	return l.use(ctx, p)
}

// do makes one request in its turn. The timeout counts from when it has its place, and bounds the wait in a line that
// does not move.
func (l *limiter) do(ctx context.Context, t *turn, timeout time.Duration, request func(context.Context) error) error {
	p, err := l.take(ctx, t, timeout)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	done, err := l.use(ctx, p)
	if err != nil {
		return err
	}
	err = request(ctx)
	done(err)
	return err
}

// take waits for a place for as long as pods keep leaving, and for patience when none does.
func (l *limiter) take(ctx context.Context, t *turn, patience time.Duration) (*place, error) {
	p, began := &place{turn: t, granted: make(chan struct{})}, time.Now()
	if behindOthers := l.join(p); behindOthers {
		defer func() {
			if l.movedSince(began) {
				t.waited += time.Since(began)
			}
		}()
	}
	for err := ctx.Err(); ; {
		if err != nil {
			l.leave(p)
			return nil, err
		}
		since := time.Now()
		select {
		case <-p.granted:
			return p, nil
		case <-ctx.Done():
			err = ctx.Err()
		case <-time.After(patience):
			if !l.movedSince(since) {
				err = errStuck
			}
		}
	}
}

func (l *limiter) use(ctx context.Context, p *place) (done func(error), err error) {
	if err := l.awaitResume(ctx); err != nil {
		l.leave(p)
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	sent := time.Now()
	p.stall = time.AfterFunc(stalledAfter, func() { l.checkStall(p) })
	return func(result error) {
		l.heed(result, time.Since(sent))
		l.leave(p)
	}, nil
}

func (l *limiter) checkStall(p *place) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if p.prompt && time.Since(l.slowAnswer) < stalledAfter {
		p.stall.Reset(stalledAfter)
		return
	}
	l.stepAside(p)
}

func (l *limiter) join(p *place) (behindOthers bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := len(l.line)
	for i > 0 && l.line[i-1].turn.number > p.turn.number {
		i--
	}
	l.line = slices.Insert(l.line, i, p)
	l.grant()
	return !p.prompt && slices.ContainsFunc(l.taken, func(other *place) bool { return other.turn != p.turn })
}

func (l *limiter) leave(p *place) {
	l.mu.Lock()
	defer l.mu.Unlock()
	same := func(other *place) bool { return other == p }
	l.line, l.taken = slices.DeleteFunc(l.line, same), slices.DeleteFunc(l.taken, same)
	if p.stall != nil {
		p.stall.Stop()
	}
	l.stepAside(p)
}

func (l *limiter) stepAside(p *place) {
	if p.prompt {
		p.prompt = false
		l.prompt--
	}
	l.grant()
}

func (l *limiter) grant() {
	for len(l.line) > 0 && l.prompt < parallelRequests && len(l.taken) < maxRequests {
		p := l.line[0]
		l.line, l.taken = l.line[1:], append(l.taken, p)
		p.prompt = true
		l.prompt++
		close(p.granted)
	}
}
