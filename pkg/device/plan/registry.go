package plan

import (
	"context"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

// Agents finds the metadata of agents. *agent.Catalog is one.
type Agents interface {
	Lookup(ctx context.Context, name string) (*agent.Metadata, error)
}

// Runner makes devices that run fence agents. *agent.Pool is one.
type Runner interface {
	Open(*agent.Command) device.Device
}

// Registry opens every device: with a fence agent, with a built-in driver, or with the agent under that driver's guard.
// It is safe for concurrent use.
type Registry struct {
	// Observe, if set before the first call, is told of every call that ends, started or not.
	Observe func(agent string, action device.Action, result device.Result)

	agents  Agents
	runner  Runner
	builtin *builtin.Drivers
}

// NewRegistry returns a registry of these agents, and of the built-in drivers that the program has imported. Without a
// runner, an agent's parameters can be checked, but it cannot be called.
func NewRegistry(agents Agents, runner Runner) *Registry {
	return &Registry{agents: agents, runner: runner, builtin: builtin.New(builtin.Registered()...)}
}

// HasBuiltin reports whether a built-in driver stands in for the agent.
func (r *Registry) HasBuiltin(name string) bool { return r.builtin.Supports(name) }

// CheckHonoured refuses a parameter that the agent's built-in driver would ignore. The error is an *agent.Error.
func (r *Registry) CheckHonoured(name string, p *agent.Parameter) error {
	return r.builtin.CheckHonoured(name, p)
}

func (r *Registry) metadata(ctx context.Context, spec *v1alpha1.Device) (*agent.Metadata, error) {
	if spec.Driver == v1alpha1.DriverBuiltin {
		return r.builtin.Lookup(spec.Agent)
	}
	metadata, err := r.agents.Lookup(ctx, spec.Agent)
	if err == nil {
		return metadata, nil
	}
	if missing, advice := *AsError(err), r.builtin.WhereIs(spec.Agent); missing.Reason == v1alpha1.ReasonAgentNotFound && advice != "" {
		missing.Message += "; " + advice
		return nil, &missing
	}
	return nil, err
}

// opened is a device of either driver.
type opened struct {
	builtin.Opened
	// command is nil for a built-in driver.
	command *agent.Command
	// identifies is true if the device reports its machine's identity.
	identifies bool
}

// open checks a request and returns its device, without contacting it.
func (r *Registry) open(driver v1alpha1.Driver, metadata *agent.Metadata, request builtin.OpenRequest) (o opened, err error) {
	if driver == v1alpha1.DriverBuiltin {
		o.Opened, err = r.builtin.OpenSpec(request)
		o.identifies = true
	} else {
		o, err = r.openAgent(metadata, request)
	}
	if name := request.Agent; o.Power != nil && r.Observe != nil {
		o.Power = observed{o.Power, func(action device.Action, result device.Result) { r.Observe(name, action, result) }}
	}
	return o, err
}

func (r *Registry) openAgent(metadata *agent.Metadata, request builtin.OpenRequest) (opened, error) {
	command, err := metadata.Command(request.Values, request.Allow)
	if err != nil {
		return opened{}, err
	}
	guard := r.builtin.Guard(command, metadata, request.Values)
	if request.RequireIdentity && guard.Unreadable != nil {
		return opened{}, invalid("requireIdentity needs a built-in driver that can read the machine's identity, but %v", guard.Unreadable)
	}
	o := opened{command: command, identifies: guard.Unreadable == nil}
	if o.Traits, o.RequireIdentity = *command.Traits(), request.RequireIdentity; r.runner != nil {
		o.Power = guard.Around(r.runner.Open(command))
	}
	return o, nil
}

// observed is a device.Observer.
type observed struct {
	device.Device
	observe func(device.Action, device.Result)
}

func (o observed) Observe(action device.Action, result device.Result) { o.observe(action, result) }
