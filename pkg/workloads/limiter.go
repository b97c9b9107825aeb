package workloads

import (
	"context"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const (
	// parallelRequests is how many requests all releases together have in flight while the API server answers promptly.
	parallelRequests = 32
	// stalledAfter is when a request stops counting against parallelRequests, so that a hanging admission webhook
	// does not hold up the pods of other namespaces.
	stalledAfter = 500 * time.Millisecond
	// maxRequests bounds the requests in flight, stalled ones included.
	maxRequests = 256
	// defaultPause follows a 429 that has no Retry-After.
	defaultPause = time.Second

	// longLine is how many releases must be waiting for the limiter to be backed up. A line in which no pod has left
	// for standstill is stuck instead, and no reason to hold a fence back.
	longLine   = 16
	standstill = 2 * time.Second
)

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
}

// turn is a release's standing in the line. It is for one goroutine at a time.
type turn struct {
	number uint64
	// waited adds up its waits while other releases had requests in flight.
	waited time.Duration
}

// place is that of one request.
type place struct {
	turn    *turn
	granted chan struct{}
	prompt  bool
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
	p, err := l.take(ctx, t)
	if err != nil {
		return nil, err
	}
	return l.use(ctx, p)
}

// do makes one request in its turn. The timeout counts from when it has its place.
func (l *limiter) do(ctx context.Context, t *turn, timeout time.Duration, request func(context.Context) error) error {
	p, err := l.take(ctx, t)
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

func (l *limiter) take(ctx context.Context, t *turn) (*place, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	p := &place{turn: t, granted: make(chan struct{})}
	if behindOthers := l.join(p); behindOthers {
		defer func(began time.Time) { t.waited += time.Since(began) }(time.Now())
	}
	select {
	case <-p.granted:
		return p, nil
	case <-ctx.Done():
		l.leave(p)
		return nil, ctx.Err()
	}
}

func (l *limiter) use(ctx context.Context, p *place) (done func(error), err error) {
	if err := l.awaitResume(ctx); err != nil {
		l.leave(p)
		return nil, err
	}
	stalled := time.AfterFunc(stalledAfter, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.stepAside(p)
	})
	return func(result error) {
		l.heed(result)
		stalled.Stop()
		l.leave(p)
	}, nil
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

// noteProgress records that a pod was deleted.
func (l *limiter) noteProgress() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.progress = time.Now()
}

func (l *limiter) backedUp() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.line) >= longLine && time.Since(l.progress) < standstill
}

// heed pauses all requests if the result of one says that the API server is overloaded.
func (l *limiter) heed(result error) {
	pause, asked := retryAfter(result)
	if !asked {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if resume := time.Now().Add(pause); resume.After(l.resume) {
		l.resume = resume
	}
}

func (l *limiter) awaitResume(ctx context.Context) error {
	for {
		l.mu.Lock()
		pause := time.Until(l.resume)
		l.mu.Unlock()
		if pause <= 0 {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

// retryAfter is the pause that a 429 or a 503 asks for.
func retryAfter(result error) (time.Duration, bool) {
	seconds, suggested := apierrors.SuggestsClientDelay(result)
	switch {
	case suggested && (apierrors.IsTooManyRequests(result) || apierrors.IsServiceUnavailable(result)):
		return time.Duration(seconds) * time.Second, true
	case apierrors.IsTooManyRequests(result):
		return defaultPause, true
	default:
		return 0, false
	}
}
