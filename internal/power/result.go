package power

import "time"

// Action is what a device is asked to do.
type Action string

// The only actions that a device is given. Its own reboot does not show that the power dropped.
const (
	Off    Action = "off"
	On     Action = "on"
	Status Action = "status"
)

// Priority orders the calls that wait for their turn.
type Priority int

// The priorities, most urgent first. A running check is cancelled when any other call needs its place.
const (
	// PriorityFollowUp is for a step towards a release that must not wait behind new fences.
	PriorityFollowUp Priority = iota - 1
	PriorityFirstOff
	PriorityOwedOn
	PriorityRetry
	PriorityCheck
)

// Outcome is how a call ended.
type Outcome string

// The outcomes. After any but Succeeded and NotStarted, a power command may still land.
const (
	Succeeded  Outcome = "Succeeded"
	Failed     Outcome = "Failed"
	TimedOut   Outcome = "TimedOut"
	NotStarted Outcome = "NotStarted"
	Killed     Outcome = "Killed"
)

// Power is what a device said of a machine's power.
type Power int

// The power states.
const (
	PowerUnknown Power = iota
	PowerOn
	PowerOff
)

// Refusal says whether a failure was the device turning the login down.
type Refusal int

// The kinds of refusal. Many agents say the same for a wrong password as for other faults.
const (
	RefusalNone Refusal = iota
	RefusalPossible
	RefusalCertain
)

// Result is the end of a call.
type Result struct {
	Outcome Outcome
	// Power is known exactly when the outcome is Succeeded.
	Power Power
	// Changed is true if the device switched the power, and false if it found it so already.
	Changed bool
	// PartlyOn is true of a status that found some of several outlets off.
	PartlyOn bool
	// Refusal says whether the device turned the login down.
	Refusal Refusal
	// NeedsPerson is true of a failure that trying again cannot cure.
	NeedsPerson bool
	// Verified is true if the device proved to be that of the node's machine, and WrongMachine if of another's.
	Verified, WrongMachine bool
	// Unrecognized is true if the device was refused for its identity: another machine's, or none where one is required.
	Unrecognized bool
	// NothingSent is true of a call that certainly sent no power command, so that none can land later.
	NothingSent bool
	// Unreachable is true if no connection to the device could be made, or it stayed silent. NothingSent is then true.
	Unreachable bool
	// BusyUntil, unless it is zero, is when a busy device asked to be tried again.
	BusyUntil time.Time
	// Message is the device's answer or the cause of the failure, in one short line without credentials.
	Message string
	// Started and Ended are equal for a call that did not start.
	Started, Ended time.Time
	// Age is how old the answer may have been at Ended: the time for which the operator was frozen during the call,
	// or that has passed since the first of several outlets answered.
	Age time.Duration
}

// AsOf is a time at which the device's answer was still true, as far as the device knew.
func (r Result) AsOf() time.Time { return r.Ended.Add(-r.Age) }
