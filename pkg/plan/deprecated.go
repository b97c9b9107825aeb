package plan

import (
	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/pkg/agent"
)

// WithRunner returns a resolver whose devices can be called. It serves callers that were given a runner of agents and
// a resolver without Drivers; one that has Drivers keeps them.
func (r *Resolver) WithRunner(runner agent.Runner) *Resolver {
	resolver := *r
	if resolver.Drivers == nil {
		resolver.Drivers = power.Registry{power.DriverAgent: agent.DriverOf(runner)}
	}
	return &resolver
}
