package builtin

import (
	"context"
	"time"

	"github.com/picket-operator/picket/pkg/device"
)

// step is a call to the driver or to the agent.
type step func(context.Context, device.Request) (device.Answer, error)

// steps makes one call out of several. Each waits for its own turn, and they share the request's timeout.
type steps struct {
	request device.Request
	// left is what remains of the timeout. queued adds up the waits for a turn after the first.
	left, queued time.Duration
	started      bool
}

// run makes a step, which may take as long as limit.
func (s *steps) run(ctx context.Context, limit time.Duration, do step) (device.Answer, error) {
	var began time.Time
	joined, later, gateClosed := time.Now(), s.started, false
	request := s.request
	request.Timeout = max(limit, time.Millisecond) // Zero would mean the default.
	request.Gate = func() bool {
		if began.IsZero() {
			began, s.started = time.Now(), true
		}
		gateClosed = s.request.GateClosed()
		return !gateClosed
	}
	answer, err := do(ctx, request)
	if began.IsZero() {
		return answer, err
	}
	// Whole seconds, so that a quick read leaves the agent the timeout that its messages should name.
	if s.left -= time.Since(began).Truncate(time.Second); later {
		s.queued += began.Sub(joined)
	}
	if later && gateClosed && err != nil && classify(err).Kind == device.Withdrawn {
		err = device.NotSent(device.Cancelled, "cancelled before the power command")
	}
	return answer, err
}

// finishing is for the steps that only read after the agent has acted. Nothing holds them back any more.
func (s *steps) finishing() {
	s.request.Gate, s.request.Hold, s.request.Withdraw = nil, nil, nil
	if s.request.Priority < device.PriorityCheck {
		s.request.Priority = device.PriorityFollowUp
	}
}
