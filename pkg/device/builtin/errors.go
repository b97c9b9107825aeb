package builtin

import (
	"errors"

	"github.com/picket-operator/picket/pkg/device"
)

type ambiguity struct{ error }

func (a ambiguity) Unwrap() error { return a.error }

// Ambiguous is the error of a Read whose settings match several machines. An agent would switch any one of them, so it
// is not run either.
func Ambiguous(format string, args ...any) error {
	return ambiguity{device.NotSent(device.NeedsPerson, format, args...)}
}

func isAmbiguous(err error) bool { return errors.As(err, &ambiguity{}) }

type passable struct{ error }

func (p passable) Unwrap() error { return p.error }

// SendOffAnyway marks an error of a Read that says nothing about whether a command would work. An off is then sent
// without the state. The session must be a Replier.
func SendOffAnyway(err error) error { return passable{err} }

func isPassable(err error) bool { return errors.As(err, &passable{}) }
