package agent

import (
	"fmt"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// Error says why a node cannot be fenced, or a device cannot be used. It names flags and Secrets, and never a value.
type Error struct {
	Reason  v1alpha1.Reason
	Message string
	// Retryable is true if the same spec may work later: a Secret is missing, or something could not be read.
	Retryable bool
	// Lacking is true if a required flag has no value, which another node might have.
	Lacking bool
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

const (
	notFound      = v1alpha1.ReasonAgentNotFound
	unusable      = v1alpha1.ReasonAgentUnusable     // the agent cannot confirm a fence
	invalid       = v1alpha1.ReasonInvalidParameters // a flag or a value is wrong
	refused       = v1alpha1.ReasonParameterRefused  // a flag or a value is unsafe
	notIdentified = v1alpha1.ReasonNodeNotIdentified // the parameters do not single out one machine
)

// Errorf returns an error that lasts until someone changes something.
func Errorf(reason v1alpha1.Reason, format string, args ...any) *Error {
	return &Error{Reason: reason, Message: fmt.Sprintf(format, args...)}
}
