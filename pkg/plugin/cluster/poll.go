package cluster

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/workqueue"

	"github.com/picket-operator/picket/pkg/operator/cache"
	"github.com/picket-operator/picket/pkg/timing"
)

// WithTimeout limits a context by the value of a flag, where 0 means no limit. The cause names the limit.
func WithTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeoutCause(ctx, timeout, fmt.Errorf("timed out after %s", timeout))
}

// Poll calls step until it is done, it fails, or timeout has passed; a timeout of 0 means none. It outlasts an API
// server that is away, as one is when its own node is fenced, and tells warn when that starts.
func Poll(ctx context.Context, timeout time.Duration, warn func(string), step func(context.Context) (bool, error)) error {
	ctx, cancel := WithTimeout(ctx, timeout)
	defer cancel()
	away := false
	// Much is done within a moment, so the first looks come quickly.
	pauses := wait.Backoff{Duration: timing.FirstRetry, Factor: 2, Steps: math.MaxInt, Cap: timing.Poll / 2}
	err := pauses.DelayFunc().Until(ctx, true, true, func(ctx context.Context) (bool, error) {
		done, err := step(ctx)
		wasAway := away
		if away = cache.IsOutage(err); !away {
			return done, err
		}
		if !wasAway && ctx.Err() == nil {
			warn(fmt.Sprintf("the API server does not answer, still trying: %v", err))
		}
		return false, nil
	})
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// mostAtOnce bounds the requests that a command has in flight.
const mostAtOnce = 16

// Each calls do for some indexes at once, and returns the first error. After that it starts no more calls.
func Each(ctx context.Context, count int, do func(i int) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	workqueue.ParallelizeUntil(ctx, mostAtOnce, count, func(i int) {
		if err := do(i); err != nil {
			stop(err)
		}
	})
	return context.Cause(ctx)
}

// Together runs some reads at once, and waits for all of them.
func Together(reads ...func()) {
	var running sync.WaitGroup
	for _, read := range reads {
		running.Go(read)
	}
	running.Wait()
}

// readFor reads the objects that go with some names. For many, one list of all is cheaper: read then gets no name, and the
// result has other objects too.
func readFor[T any](ctx context.Context, names []string, read func(name string) ([]T, error)) ([]T, error) {
	if len(names) > 2*mostAtOnce {
		return read("")
	}
	parts := make([][]T, len(names))
	err := Each(ctx, len(names), func(i int) (err error) {
		parts[i], err = read(names[i])
		return err
	})
	return slices.Concat(parts...), err
}
