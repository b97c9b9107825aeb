package plan

import (
	"errors"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/agent"
)

// Error says why a node cannot be fenced, or a device cannot be used.
type Error = agent.Error

func invalid(format string, args ...any) *Error {
	return agent.Errorf(v1alpha1.ReasonInvalidParameters, format, args...)
}

// AsError returns an error of this package or of its drivers as what it is. Any other is taken to be one that passes.
func AsError(err error) *Error {
	if own, ok := errors.AsType[*Error](err); ok {
		return own
	}
	return &Error{Reason: v1alpha1.ReasonAgentUnusable, Message: err.Error(), Retryable: true}
}
