package agent

import (
	"context"
	"fmt"

	"github.com/picket-operator/picket/internal/power"
)

// Open implements power.Driver, for a config that is a *Command.
func (p *Pool) Open(config power.Config) (power.Device, error) {
	return open(config, p.call, p.observe)
}

// device is a command as a power.Device.
type device struct {
	command *Command
	call    func(context.Context, Job) (power.Answer, error)
	observe func(Job, Result)
}

func open(config power.Config, call func(context.Context, Job) (power.Answer, error), observe func(Job, Result)) (power.Device, error) {
	command, isCommand := config.(*Command)
	if !isCommand {
		return nil, fmt.Errorf("the parameters of %s were not checked against the agent's metadata", config.Agent())
	}
	return &device{command: command, call: call, observe: observe}, nil
}

func (d *device) job(action Action, r power.Request) Job {
	return Job{Command: d.command, Action: action, Timeout: r.Timeout, Priority: r.Priority, Withdraw: r.Withdraw, Hold: r.Hold, Gate: r.Gate, wasCut: r.WasCut}
}

func (d *device) Off(ctx context.Context, r power.Request) (power.Answer, error) {
	return d.call(ctx, d.job(Off, r))
}

func (d *device) On(ctx context.Context, r power.Request) (power.Answer, error) {
	return d.call(ctx, d.job(On, r))
}

func (d *device) Status(ctx context.Context, r power.Request) (power.Answer, error) {
	return d.call(ctx, d.job(Status, r))
}

// Identity is unknown, since no action of an agent prints it.
func (*device) Identity(context.Context, power.Request) (power.Identity, error) {
	return power.UnknownIdentity, nil
}

// Observe implements power.Observer.
func (d *device) Observe(action Action, r power.Request, result Result) {
	d.observe(d.job(action, r), result)
}
