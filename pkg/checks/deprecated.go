package checks

import (
	"context"

	"github.com/picket-operator/picket/pkg/agent"
)

// Runner runs agents for a Checker whose Resolver has no Drivers. *agent.Pool is one.
type Runner interface {
	Run(ctx context.Context, job agent.Job) agent.Result
}
