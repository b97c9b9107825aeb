package builtin

import (
	"cmp"
	"context"
	"errors"
	"net"
	"strings"
	"time"
	"unicode"

	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/internal/redact"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/internal/words"
)

// maxMessageLength keeps a device's own words from filling a status.
const maxMessageLength = 400

// device is a Machine as a power.Device.
type device struct {
	drivers *Drivers
	agent   string
	machine Machine
	tuning  tuning
	secrets []string
}

func (d *device) Off(ctx context.Context, request power.Request) (power.Answer, error) {
	return d.run(ctx, request, d.tuning.delay, func(ctx context.Context, c *call) error { return c.switchTo(ctx, power.PowerOff) })
}

func (d *device) On(ctx context.Context, request power.Request) (power.Answer, error) {
	return d.run(ctx, request, 0, func(ctx context.Context, c *call) error { return c.switchTo(ctx, power.PowerOn) })
}

func (d *device) Status(ctx context.Context, request power.Request) (power.Answer, error) {
	return d.run(ctx, request, 0, func(ctx context.Context, c *call) error { return c.status(ctx) })
}

func (d *device) Identity(ctx context.Context, request power.Request) (power.Identity, error) {
	identity := power.UnknownIdentity
	_, err := d.run(ctx, request, 0, func(ctx context.Context, c *call) error {
		err := c.read(ctx)
		identity = c.reading.Identity
		return err
	})
	return identity, err
}

// Observe implements power.Observer.
func (d *device) Observe(action power.Action, request power.Request, result power.Result) {
	if d.drivers.Observe != nil {
		d.drivers.Observe(d.agent, action, request, result)
	}
}

// run waits for the call's turn, and does its work within its timeout.
func (d *device) run(ctx context.Context, request power.Request, delay time.Duration, work func(context.Context, *call) error) (power.Answer, error) {
	leave := d.drivers.limiter.enter(ctx, d.machine.Endpoint(), request)
	if leave == nil {
		return power.Answer{}, &power.Error{Kind: power.Withdrawn, Message: "withdrawn while it waited for its turn", NothingSent: true}
	}
	defer leave()
	if request.Gate != nil && !request.Gate() {
		return power.Answer{}, &power.Error{Kind: power.Withdrawn, Message: "withdrawn before it started", NothingSent: true}
	}

	timeout := min(cmp.Or(request.Timeout, d.tuning.timeout()), timing.Longest)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, power.Errorf(power.Timeout, "no answer within %s", timeout))
	defer cancel()
	c := &call{machine: d.machine, tuning: d.tuning, request: request}
	if err := c.pause(ctx, delay); err != nil {
		return power.Answer{}, d.failure(ctx, c, err)
	}
	ctx, stopWatching := watchSilence(ctx, d.tuning, request.Priority)
	defer stopWatching()
	defer c.close(ctx)
	if err := work(ctx, c); err != nil {
		return power.Answer{}, d.failure(ctx, c, err)
	}
	return c.answer(), nil
}

// failure is the error of a call as its caller gets it.
func (d *device) failure(ctx context.Context, c *call, err error) *power.Error {
	failure := classify(err)
	if ctx.Err() != nil {
		failure = interruption(ctx, c)
	}
	if failure.Kind == power.Busy && !failure.Until.After(time.Now()) {
		failure.Until = time.Now().Add(timing.BusyPause)
	}
	if failure.Kind == power.Busy && c.withdrawn() {
		failure = *errWithdrawn
	}
	failure.NothingSent = !c.sent
	if c.sent && (failure.Kind == power.Unreachable || failure.Kind == power.Withdrawn) {
		failure.Kind = power.Retry
	}
	// Recognize's message is Picket's own. It names nodes, and a Secret may hold a node's name as a plug.
	if !c.unrecognized {
		failure.Message = d.tidy(failure.Message)
	}
	return &failure
}

// interruption says why a call's context ended.
func interruption(ctx context.Context, c *call) power.Error {
	cause, own := errors.AsType[*power.Error](context.Cause(ctx))
	switch {
	case !own:
		return power.Error{Kind: power.Cancelled, Message: "cancelled before it ended"}
	case cause.Kind == power.Timeout && c.busy != nil:
		return *c.busy
	case cause.Kind == power.Timeout && c.accepted:
		return power.Error{Kind: power.Timeout, Message: "the time ran out: the device took the command, and last said " + c.state()}
	}
	return *cause
}

// classify gives any error a kind.
func classify(err error) power.Error {
	if typed, ok := errors.AsType[*power.Error](err); ok {
		failure := *typed
		failure.Message = err.Error()
		return failure
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && (op.Op == "dial" || op.Op == "proxyconnect") {
		return power.Error{Kind: power.Unreachable, Message: "the device cannot be reached: " + op.Error(), NothingSent: true}
	}
	return power.Error{Kind: power.Retry, Message: err.Error()}
}

// tidy makes one short line without secrets.
func (d *device) tidy(message string) string {
	r := redact.New(d.secrets)
	fields := strings.FieldsFunc(strings.ToValidUTF8(r.Redact(message), "?"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	// Joining can bring the pieces of a secret together, so redact once more.
	return words.Shorten(r.Redact(strings.Join(fields, " ")), maxMessageLength)
}
