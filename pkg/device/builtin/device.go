package builtin

import (
	"cmp"
	"context"
	"errors"
	"net"
	"time"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

// maxMessageLength keeps a device's own words from filling a status.
const maxMessageLength = 400

// machineDevice is a Machine as a device.Device.
type machineDevice struct {
	limiter *limiter
	machine Machine
	tuning  tuning
	secrets []string
}

func (d *machineDevice) Do(ctx context.Context, action device.Action, request device.Request) (device.Answer, error) {
	switch action {
	case device.Off:
		return d.run(ctx, d.newCall(request, device.PowerOff), (*call).switchPower)
	case device.On:
		return d.run(ctx, d.newCall(request, device.PowerOn), (*call).switchPower)
	default:
		return d.run(ctx, d.newCall(request, device.PowerUnknown), (*call).status)
	}
}

func (d *machineDevice) newCall(request device.Request, want device.Power) *call {
	// Detection's question gives up when a first off would, so that the off need not find the same silence again.
	impatient := request.Priority == device.PriorityFirstOff || request.Optional && request.Priority != device.PriorityCheck
	return &call{machine: d.machine, tuning: d.tuning, request: request, want: want, impatient: impatient}
}

// run waits for the call's turn, and does its work within its timeout.
func (d *machineDevice) run(ctx context.Context, c *call, work func(*call, context.Context) error) (device.Answer, error) {
	request := c.request
	leave := d.limiter.enter(ctx, d.machine.Endpoint(), request)
	if leave == nil {
		return device.Answer{}, device.NotSent(device.Withdrawn, "withdrawn while it waited for its turn")
	}
	defer leave()
	if request.GateClosed() {
		return device.Answer{}, device.NotSent(device.Withdrawn, "withdrawn before it started")
	}

	timeout := min(cmp.Or(request.Timeout, d.tuning.timeout()), timing.Longest)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, device.Errorf(device.Timeout, "no answer within %s", timeout))
	defer cancel()
	var delay time.Duration
	if c.want == device.PowerOff {
		delay = d.tuning.delay
	}
	if err := c.pause(ctx, delay); err != nil {
		return device.Answer{}, d.failure(ctx, c, err)
	}
	ctx, stopWatching := watchSilence(ctx, d.tuning, c.impatient)
	defer stopWatching()
	defer c.close(ctx)
	if err := work(c, ctx); err != nil {
		return device.Answer{}, d.failure(ctx, c, err)
	}
	return c.answer(), nil
}

// failure is the error of a call as its caller gets it.
func (d *machineDevice) failure(ctx context.Context, c *call, err error) *device.Error {
	failure := classify(err)
	if ctx.Err() != nil && !failure.Unrecognized {
		failure = interruption(ctx, c)
	}
	if failure.Kind == device.Busy && !failure.Until.After(time.Now()) {
		failure.Until = time.Now().Add(timing.BusyPause)
	}
	if failure.Kind == device.Busy && c.withdrawn() {
		failure = *errWithdrawn
	}
	failure.NothingSent = !c.sent
	if c.sent && (failure.Kind == device.Unreachable || failure.Kind == device.Withdrawn) {
		failure.Kind = device.Retry
	}
	// Recognize's message is Picket's own. It names nodes, and a Secret may hold a node's name as a plug.
	if !failure.Unrecognized {
		failure.Message = d.tidy(failure.Message)
	}
	return &failure
}

// interruption says why a call's context ended.
func interruption(ctx context.Context, c *call) device.Error {
	cause, own := errors.AsType[*device.Error](context.Cause(ctx))
	switch {
	case !own:
		return device.Error{Kind: device.Cancelled, Message: "cancelled before it ended"}
	case cause.Kind == device.Timeout && c.busy != nil:
		return *c.busy
	case cause.Kind == device.Timeout && c.accepted:
		return device.Error{Kind: device.Timeout, Message: "the time ran out: the device took the command, and last said " + c.state()}
	}
	return *cause
}

// classify gives any error a kind.
func classify(err error) device.Error {
	if typed, ok := errors.AsType[*device.Error](err); ok {
		failure := *typed
		failure.Message = err.Error()
		return failure
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && (op.Op == "dial" || op.Op == "proxyconnect") {
		return device.Error{Kind: device.Unreachable, Message: "the device cannot be reached: " + op.Error(), NothingSent: true}
	}
	return device.Error{Kind: device.Retry, Message: err.Error()}
}

// tidy makes one short line without secrets.
func (d *machineDevice) tidy(message string) string {
	return words.Shorten(device.NewRedactor(d.secrets).Line(message), maxMessageLength)
}
