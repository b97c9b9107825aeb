package cluster

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const pollInterval = 500 * time.Millisecond

// Poll calls step until it is done, it fails, or timeout has passed; a timeout of 0 means none. It outlasts an API
// server that is away, as one is when its own node is fenced, and tells warn when that starts.
func Poll(ctx context.Context, timeout time.Duration, warn func(string), step func(context.Context) (bool, error)) error {
	if timeout != 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, timeout, fmt.Errorf("timed out after %s", timeout))
		defer cancel()
	}
	for away := false; ; {
		done, err := step(ctx)
		switch {
		case err == nil && done:
			return nil
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case err != nil && !isPassing(err):
			return err
		case err != nil && !away:
			warn(fmt.Sprintf("the API server does not answer, still trying: %v", err))
		}
		away = err != nil

		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(pollInterval):
		}
	}
}

func isPassing(err error) bool {
	_, isTransport := errors.AsType[*url.Error](err)
	return isTransport || apierrors.IsServiceUnavailable(err) || apierrors.IsInternalError(err) ||
		apierrors.IsTimeout(err) || apierrors.IsServerTimeout(err) || apierrors.IsTooManyRequests(err)
}
