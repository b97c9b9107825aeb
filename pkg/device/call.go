package device

import (
	"cmp"
	"context"
	"errors"
	"time"
)

// Observer is a device that wants to know how each of its calls ended, for metrics.
type Observer interface {
	Observe(Action, Result)
}

// Call asks a device to do one thing, and returns when it has ended.
func Call(ctx context.Context, device Device, action Action, request Request) Result {
	if action != Off && action != On && action != Status {
		return FailureAt(NotSent(NeedsPerson, "%q is not an action that devices are given", action), time.Now())
	}
	var watch *freezeWatch
	gated := request
	gated.Gate = func() bool {
		if watch == nil { // before the gate, so that a freeze just after it counts
			watch = startFreezeWatch()
		}
		return !request.GateClosed()
	}
	answer, err := device.Do(ctx, action, gated)

	result := resultOf(action, answer, err)
	result.Ended = time.Now()
	result.Started, result.AsOf = result.Ended, cmp.Or(answer.AsOf, result.Ended)
	if watch != nil {
		if frozen := watch.stop(result.Ended); result.Kind() != Withdrawn {
			result.Started, result.AsOf = watch.started.Add(answer.Queued), result.AsOf.Add(-frozen)
		}
	}
	if observer, observes := device.(Observer); observes {
		observer.Observe(action, result)
	}
	return result
}

func resultOf(action Action, answer Answer, err error) Result {
	failure := Error{Kind: Retry}
	switch typed, isTyped := errors.AsType[*Error](err); {
	case isTyped:
		failure = *typed
		failure.Message = err.Error()
	case err != nil:
		failure.Message = err.Error()
	case answer.Power == PowerUnknown, action == Off && answer.Power != PowerOff, action == On && answer.Power != PowerOn:
		failure.Message = "the device did not confirm the power state"
	default:
		return Result{Answer: answer}
	}
	failure.NothingSent = failure.NothingSent || action == Status
	return Failure(&failure)
}
