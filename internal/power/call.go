package power

import (
	"context"
	"errors"
	"time"
)

// Observer is a device that wants to know how each of its calls ended, for metrics.
type Observer interface {
	Observe(Action, Request, Result)
}

// Call asks a device to do one thing, and returns when it has ended.
func Call(ctx context.Context, device Device, action Action, request Request) Result {
	var watch *freezeWatch
	gated := request
	gated.Gate = func() bool {
		if watch == nil { // before the gate, so that a freeze just after it counts
			watch = startFreezeWatch()
		}
		return request.Gate == nil || request.Gate()
	}
	answer, err := ask(ctx, device, action, gated)

	result := resultOf(action, answer, err)
	result.Ended = time.Now()
	result.Started = result.Ended
	if watch != nil {
		frozen := watch.stop(result.Ended)
		if result.Outcome != NotStarted {
			result.Started, result.Age = watch.started, frozen
		}
	}
	if !answer.AsOf.IsZero() {
		result.Age += result.Ended.Sub(answer.AsOf)
	}
	if observer, observes := device.(Observer); observes {
		observer.Observe(action, request, result)
	}
	return result
}

func ask(ctx context.Context, device Device, action Action, request Request) (Answer, error) {
	switch action {
	case Off:
		return device.Off(ctx, request)
	case On:
		return device.On(ctx, request)
	case Status:
		return device.Status(ctx, request)
	}
	err := Errorf(NeedsPerson, "%q is not an action that devices are given", action)
	err.NothingSent = true
	return Answer{}, err
}

func resultOf(action Action, answer Answer, err error) Result {
	if err == nil {
		if answer.Power == PowerUnknown || action == Off && answer.Power != PowerOff || action == On && answer.Power != PowerOn {
			return Result{Outcome: Failed, Message: "the device did not confirm the power state", NothingSent: action == Status}
		}
		return Result{
			Outcome: Succeeded, Power: answer.Power, Changed: answer.Changed, PartlyOn: answer.PartlyOn,
			NothingSent: answer.NothingSent, Verified: answer.Verified, Message: answer.Message,
		}
	}
	failure, typed := errors.AsType[*Error](err)
	if !typed {
		failure = &Error{Kind: Retry}
	}
	result := Result{Outcome: Failed, Message: err.Error(), NothingSent: failure.NothingSent || action == Status, Unrecognized: failure.Unrecognized}
	switch failure.Kind {
	case Retry:
	case Busy:
		result.BusyUntil = failure.Until
	case LoginRefused:
		result.Refusal = RefusalCertain
	case LoginSuspect:
		result.Refusal = RefusalPossible
	case NeedsPerson:
		result.NeedsPerson = true
	case WrongMachine:
		result.NeedsPerson, result.WrongMachine = true, true
	case Timeout:
		result.Outcome = TimedOut
	case Cancelled:
		result.Outcome = Killed
	case Withdrawn:
		result.Outcome, result.NothingSent = NotStarted, true
	case Unreachable:
		result.Unreachable, result.NothingSent = true, true
	}
	return result
}
