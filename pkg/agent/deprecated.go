package agent

import (
	"context"

	"github.com/picket-operator/picket/internal/power"
)

// The types that every kind of device shares.
type (
	// Action is power.Action.
	Action = power.Action
	// Priority is power.Priority.
	Priority = power.Priority
	// Outcome is power.Outcome.
	Outcome = power.Outcome
	// Power is power.Power.
	Power = power.Power
	// Refusal is power.Refusal.
	Refusal = power.Refusal
	// Result is power.Result.
	Result = power.Result
)

// The values of those types.
const (
	Off    = power.Off
	On     = power.On
	Status = power.Status

	PriorityFollowUp = power.PriorityFollowUp
	PriorityFirstOff = power.PriorityFirstOff
	PriorityOwedOn   = power.PriorityOwedOn
	PriorityRetry    = power.PriorityRetry
	PriorityCheck    = power.PriorityCheck

	Succeeded  = power.Succeeded
	Failed     = power.Failed
	TimedOut   = power.TimedOut
	NotStarted = power.NotStarted
	Killed     = power.Killed

	PowerUnknown = power.PowerUnknown
	PowerOn      = power.PowerOn
	PowerOff     = power.PowerOff

	RefusalNone     = power.RefusalNone
	RefusalPossible = power.RefusalPossible
	RefusalCertain  = power.RefusalCertain
)

// Runner runs jobs. *Pool is one.
type Runner interface {
	Run(ctx context.Context, job Job) Result
}

// DriverOf serves callers that were given a Runner and no driver.
func DriverOf(runner Runner) power.Driver {
	if pool, isPool := runner.(*Pool); isPool {
		return pool
	}
	return runnerDriver{runner}
}

type runnerDriver struct{ Runner }

func (r runnerDriver) Open(config power.Config) (power.Device, error) {
	return open(config, r.call, func(Job, Result) {})
}

func (r runnerDriver) call(ctx context.Context, job Job) (power.Answer, error) {
	result := r.Run(ctx, job)
	err := &power.Error{Message: result.Message, Until: result.BusyUntil, NothingSent: result.NothingSent}
	switch {
	case result.Outcome == Succeeded:
		return power.Answer{Power: result.Power, Changed: result.Changed, Message: result.Message, AsOf: result.AsOf()}, nil
	case result.Outcome == NotStarted:
		err.Kind = power.Withdrawn
	case result.Outcome == Killed:
		err.Kind = power.Cancelled
	case result.Outcome == TimedOut:
		err.Kind = power.Timeout
	case result.Refusal == RefusalCertain:
		err.Kind = power.LoginRefused
	case result.Refusal == RefusalPossible:
		err.Kind = power.LoginSuspect
	case result.NeedsPerson:
		err.Kind = power.NeedsPerson
	case !result.BusyUntil.IsZero():
		err.Kind = power.Busy
	}
	return power.Answer{}, err
}
