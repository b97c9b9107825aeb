package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
)

// agentStartUp is when an agent that has never paused is no longer taken to be starting.
const agentStartUp = 3 * timing.Poll

// call is an off, an on or a status that has its place in the pool. It may run the agent several times: once for each
// outlet, and to gather evidence.
type call struct {
	command *Command
	action  device.Action
	// request has the Timeout that applies.
	request device.Request
	// switchedOff is the pool's.
	switchedOff *sync.Map
	// startedUp tells the pool that the call no longer needs a core.
	startedUp func()

	audit    audit
	input    input
	redactor device.Redactor
	// gateStale is true once time has passed since the request's gate was asked.
	gateStale bool
	// sent is true once a power command may have reached the device.
	sent bool
}

func (c *call) run(ctx context.Context) (device.Answer, error) {
	if c.request.GateClosed() {
		return device.Answer{}, device.Errorf(device.Withdrawn, "withdrawn before it started")
	}
	ctx, cancel := context.WithTimeoutCause(ctx, c.request.Timeout, errDeadline)
	defer cancel()
	c.audit, c.input, c.redactor = c.command.metadata.audit, newInput(c.command), newRedactor(c.command.secrets)
	defer c.input.cleanUp()
	defer time.AfterFunc(agentStartUp, c.startedUp).Stop() // also for one that computes on, or has yet to run
	answer, err := c.prepareAndRun(ctx)
	if err != nil {
		return device.Answer{}, c.failure(ctx, err)
	}
	answer.NothingSent = !c.sent
	return answer, nil
}

// failure gives any error its kind, and a message that is fit to be shown.
func (c *call) failure(ctx context.Context, err error) *device.Error {
	failure := &device.Error{Message: shorten(c.redactor.Line(err.Error()), maxMessageBytes), NothingSent: !c.sent}
	switch known, typed := errors.AsType[*device.Error](err); {
	case typed:
		failure.Kind, failure.Until, failure.LooksSilent = known.Kind, known.Until, known.LooksSilent
	case errors.Is(context.Cause(ctx), errDeadline):
		failure.Kind = device.Timeout
	case ctx.Err() != nil:
		failure.Kind = device.Cancelled
	}
	return failure
}

func (c *call) prepareAndRun(ctx context.Context) (device.Answer, error) {
	p := c.input.parameters
	if c.audit.traced {
		p["verbose"] = "1"
		delete(p, "verbose_level")
		delete(p, "quiet")
	}
	if err := c.runPasswordScripts(ctx); err != nil {
		return device.Answer{}, err
	}
	if c.audit.prepare != nil {
		if err := c.audit.prepare(&c.input); err != nil {
			return device.Answer{}, err
		}
	}
	if len(c.command.outlets) == 0 {
		return c.runForMachine(ctx)
	}
	return c.runForOutlets(ctx)
}

// runForOutlets gives the agent one outlet at a time. Given several, many agents switch only the first, and report
// its state for all.
func (c *call) runForOutlets(ctx context.Context) (device.Answer, error) {
	outlets := c.command.outlets
	all := device.Answer{Power: device.PowerOff}
	var failure error
	someOff := false
	for i, outlet := range outlets {
		c.input.parameters[device.Plug] = outlet
		answer, err := c.runForMachine(ctx)
		if err != nil && len(outlets) > 1 {
			err = fmt.Errorf("outlet %d of the %d in --plug: %w", i+1, len(outlets), err)
		}
		failure = cmp.Or(failure, err)
		// One live outlet is enough to start the machine, so an on goes on, unless that could lock the account.
		if known, _ := errors.AsType[*device.Error](err); err != nil && (c.action != device.On || known != nil && known.Kind == device.LoginRefused) {
			break
		}
		if answer.Power == device.PowerOn && all.Power == device.PowerOff || answer.Changed || i == 0 {
			all.Power, all.Message = answer.Power, answer.Message
		}
		all.Changed, all.AsOf = all.Changed || answer.Changed, cmp.Or(all.AsOf, answer.AsOf)
		someOff = someOff || answer.Power == device.PowerOff
	}
	all.PartlyOn = someOff && all.Power == device.PowerOn
	return all, failure
}

// runForMachine does the action for one machine or outlet.
func (c *call) runForMachine(ctx context.Context) (device.Answer, error) {
	if c.audit.readFirst && c.action != device.Status {
		before, err := c.runAndVerify(ctx, device.Status)
		if err != nil {
			return before, err
		}
		if before.Power == device.PowerOff && c.action == device.Off {
			before.Message = "Success: Already OFF"
			return before, nil
		}
	}
	return c.runAndVerify(ctx, c.action)
}

// runAndVerify runs the agent, and returns its answer only if that can be believed.
func (c *call) runAndVerify(ctx context.Context, action device.Action) (device.Answer, error) {
	if action != device.Status && c.gateStale && c.request.GateClosed() {
		return device.Answer{}, device.Errorf(device.Cancelled, "stopped before the next power command")
	}
	e := c.runAgent(ctx, string(action))
	answer := device.Answer{
		Power:   powerOf(action, e),
		Changed: e.stdout.hasLine("Success: Powered OFF") || e.stdout.hasLine("Success: Powered ON"),
		Message: summarize(e.stdout.text(false), c.redactor),
		AsOf:    time.Now(),
	}
	foundSo := answer.Power != device.PowerUnknown && (e.stdout.hasLine("Success: Already OFF") || e.stdout.hasLine("Success: Already ON"))
	c.sent = c.sent || action != device.Status && e.err == nil && !foundSo && (e.code == 0 || !c.audit.failedBeforeCommand(e.trace, e.stderr.truncated()))
	if answer.Power == device.PowerUnknown {
		return answer, c.explain(e)
	}
	return answer, c.verify(ctx, action, answer, e)
}

func (c *call) runAgent(ctx context.Context, action string) exit {
	c.gateStale = true
	agent := process{
		path: c.command.metadata.path, stdin: c.command.metadata.stdin(action, c.input.parameters), env: c.input.environment,
		timeout: c.request.Timeout, keep: keptOutputBytes, startedUp: c.startedUp,
	}
	if c.audit.traced || action == listAction || action == listStatusAction {
		agent.keep = keptEvidenceBytes
	}
	e := agent.run(ctx)
	if c.audit.traced {
		e.trace, e.errors = splitTrace(e.errors, e.stderr.truncated())
	}
	delete(c.input.parameters, "delay") // The agent's own delay is for the call, not for each run.
	return e
}

// statusOffCode is the exit status of a status action that found the machine off.
const statusOffCode = 2

func powerOf(action device.Action, e exit) device.Power {
	switch {
	case e.code == 0 && action == device.Off:
		return device.PowerOff
	case e.code == 0:
		return device.PowerOn
	// Interpreters exit with 2 for errors of their own, so the code alone proves nothing.
	case e.code == statusOffCode && action == device.Status && e.stdout.hasLine("Status: OFF"):
		return device.PowerOff
	}
	return device.PowerUnknown
}
