package power

import (
	"fmt"
	"time"
)

// Kind sorts a device's errors by what should happen next.
type Kind int

// The kinds of error.
const (
	// Retry is a failure that may pass by itself.
	Retry Kind = iota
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
)

// Error is a call that failed.
type Error struct {
	Kind Kind
	// Message names the cause, in one short line without credentials.
	Message string
	// Until is when a Busy device may be tried again.
	Until time.Time
	// NothingSent is true if the failure certainly came before any power command.
	NothingSent bool
	// Unrecognized is true if the request's Recognize refused the machine.
	Unrecognized bool
}

// Errorf returns an error of a kind.
func Errorf(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }
