package device

import (
	"fmt"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// Kind sorts a device's errors by what should happen next.
type Kind int

// The kinds of error.
const (
	// NoError is the Kind of a Result that has no error.
	NoError Kind = iota - 1
	// Retry is a failure that may pass by itself.
	Retry
	// Busy is a device that asked to be left alone until Error.Until.
	Busy
	// LoginRefused must not be repeated quickly, since accounts lock.
	LoginRefused
	// LoginSuspect is a failure that the device reports alike for a refused login and for other faults.
	LoginSuspect
	// NeedsPerson is a failure that trying again cannot cure.
	NeedsPerson
	// WrongMachine is a device that switches another node's machine. It needs a person too.
	WrongMachine
	// Timeout is a call whose time ran out.
	Timeout
	// Cancelled is a call that Picket itself ended after its start.
	Cancelled
	// Withdrawn is a call that was given up before any command.
	Withdrawn
	// Unreachable is a device to which no connection could be made, or that stayed silent. No command was sent.
	Unreachable
	// NeitherOnNorOff is a device that answered a status with another state, such as one in transition. It may pass.
	NeitherOnNorOff
)

// Error is a call that failed.
type Error struct {
	Kind Kind
	// Message names the cause, in one short line without credentials.
	Message string
	// Reason, if set, is what a remediation reports in place of the reason that follows from Kind.
	Reason v1alpha1.Reason
	// Until is when a Busy device may be tried again.
	Until time.Time
	// NothingSent is true if the failure certainly came before any power command.
	NothingSent bool
	// Unrecognized is true if the request's Recognize refused the machine.
	Unrecognized bool
	// LooksSilent is true of an agent's failure that reads as if the device never answered. It is for people, and proves nothing.
	LooksSilent bool
}

// Errorf returns an error of a kind.
func Errorf(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

// NotSent returns an error after which no power command can land.
func NotSent(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, Message: fmt.Sprintf(format, args...), NothingSent: true}
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Final is true if trying again cannot help.
func (e *Error) Final() bool { return e.Kind == NeedsPerson || e.Kind == WrongMachine }

// Unanswered is true if the device seems to have given no answer at all.
func (e *Error) Unanswered() bool {
	return e.Kind == Unreachable || e.Kind == Timeout && e.NothingSent || e.LooksSilent
}
