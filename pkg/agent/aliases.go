package agent

import "github.com/picket-operator/picket/internal/power"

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
