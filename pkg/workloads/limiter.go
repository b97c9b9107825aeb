package workloads

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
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
)

// limiter admits requests in the order in which they came, and admits none while the API server has asked for a pause.
type limiter struct {
	prompt, all *semaphore.Weighted

	mu     sync.Mutex
	resume time.Time
}

func newLimiter() *limiter {
	return &limiter{prompt: semaphore.NewWeighted(parallelRequests), all: semaphore.NewWeighted(maxRequests)}
}

// admit waits for a place. The caller makes its request and then calls done, once, with the result.
func (l *limiter) admit(ctx context.Context) (done func(error), err error) {
	if err := l.all.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	if err := l.prompt.Acquire(ctx, 1); err != nil {
		l.all.Release(1)
		return nil, err
	}
	stepAside := sync.OnceFunc(func() { l.prompt.Release(1) })
	if err := l.awaitResume(ctx); err != nil {
		stepAside()
		l.all.Release(1)
		return nil, err
	}
	stalled := time.AfterFunc(stalledAfter, stepAside)
	return func(result error) {
		l.heed(result)
		stalled.Stop()
		stepAside()
		l.all.Release(1)
	}, nil
}

// do makes one request in its turn.
func (l *limiter) do(ctx context.Context, request func() error) error {
	done, err := l.admit(ctx)
	if err != nil {
		return err
	}
	err = request()
	done(err)
	return err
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
