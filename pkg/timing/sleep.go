package timing

import (
	"context"
	"time"
)

// Sleep waits for a duration or until ctx ends, and returns the error of ctx.
func Sleep(ctx context.Context, duration time.Duration) error {
	if duration > 0 {
		select {
		case <-time.After(duration):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
