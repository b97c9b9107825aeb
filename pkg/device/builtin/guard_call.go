package builtin

import (
	"context"
	"slices"
	"time"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
)

// guardedCall is one off, on or status of an agent that has a Guard.
type guardedCall struct {
	guardedDevice
	action device.Action
	steps  steps
}

// inspection is what the driver found in one session.
type inspection struct {
	// call has the latest state, if it has an asOf.
	*call
	// err is nil if the driver has read all that it was to.
	err       *device.Error
	ambiguous bool
}

func (r inspection) saysNotOff() bool { return !r.asOf.IsZero() && r.reading.Power != device.PowerOff }

// failedWith reports whether the driver failed, with one of these kinds of error.
func (r inspection) failedWith(kinds ...device.Kind) bool {
	return r.err != nil && slices.Contains(kinds, r.err.Kind)
}

// objection is why the machine is not the one to switch, or is in a state that an agent gets wrong.
func (r inspection) objection() *device.Error {
	switch {
	case r.err != nil && (r.err.Unrecognized || r.ambiguous):
		return r.err
	case r.reading.Suspended:
		return device.Errorf(device.NeedsPerson, "the device gives the state %s, which the agent takes for off, but an on would resume "+
			"the machine's processes; switch it off on the device", r.state())
	}
	return nil
}

func (c *guardedCall) run(ctx context.Context) (device.Answer, error) {
	// One refusal for each call is all that an account must bear. After the driver's, the next is therefore the agent's.
	refused, traits := &c.drivers.refused, c.command.Traits()
	login, doubted := refused.Load(traits.Target)
	agentLogsIn := doubted && login == traits.Login
	if agentLogsIn {
		if _, err := c.runAgent(ctx, device.Status); err != nil {
			return refuse(notSilent(err), true)
		}
	}
	before := c.read(ctx, c.steps.left/2, firstReading)
	if before.failedWith(device.LoginRefused, device.LoginSuspect) {
		refused.Store(traits.Target, traits.Login)
	} else if agentLogsIn || before.err == nil {
		refused.Delete(traits.Target)
	}
	if failure := c.veto(before, agentLogsIn); failure != nil {
		return refuse(*failure, true)
	}
	if c.steps.request.OnSuffices && before.err == nil && before.reading.Power == device.PowerOn {
		return device.Answer{Power: device.PowerOn, Verified: before.verified, Message: "the machine is on"}, nil
	}

	answer, err := c.runAgent(ctx, c.action)
	if err != nil {
		if before.err == nil || !before.err.Unanswered() {
			err = new(notSilent(err))
		}
		return answer, err
	}
	if answer.Verified = before.verified; before.err != nil {
		answer.Message += " (not cross-checked: " + before.err.Message + ")"
	}
	if answer.Power != device.PowerOff || !c.doubtsOff(before) {
		return answer, nil
	}
	return c.confirmOff(ctx, before, answer)
}

func (c *guardedCall) runAgent(ctx context.Context, action device.Action) (device.Answer, error) {
	return c.steps.run(ctx, c.steps.left, func(ctx context.Context, request device.Request) (device.Answer, error) {
		return c.agent.Do(ctx, action, request)
	})
}

// notSilent is the agent's error for a device that has answered the driver. Agents say the same of a wrong password as
// of a dead device.
func notSilent(err error) device.Error {
	failure := classify(err)
	failure.LooksSilent = false
	return failure
}

// firstReading reads once more after a failure that may pass, such as a lost reply, since the agent would else switch
// a machine that nobody has identified.
func firstReading(c *call, ctx context.Context) error {
	err := c.readAndRecognize(ctx)
	if err != nil && ctx.Err() == nil && classify(err).Kind == device.Retry && !c.verified {
		return c.readAndRecognize(ctx)
	}
	return err
}

// veto returns the error with which the call ends before the agent has run, or nil.
func (c *guardedCall) veto(before inspection, agentLogsIn bool) *device.Error {
	// Whatever machine the agent has cut, only the same call brings it back.
	owed := c.action == device.On && c.steps.request.WasCut && before.reading.Power != device.PowerOn && !before.reading.Suspended
	switch objection := before.objection(); {
	case objection != nil && !owed:
		return objection
	case before.err == nil:
		return nil
	case before.failedWith(device.Withdrawn, device.Cancelled),
		before.failedWith(device.LoginRefused) && !agentLogsIn,
		before.failedWith(device.Busy) && time.Until(before.err.Until) > timing.BusyPause:
		return before.err
	case owed:
		return nil
	case c.needed != "":
		return c.explain(before.err, c.needed)
	}
	if recognize := c.steps.request.Recognize; recognize != nil && !before.verified {
		if _, err := recognize(device.UnknownIdentity); err != nil {
			return c.explain(before.err, "the machine's identity must be verified")
		}
	}
	return nil
}

// explain says why a failed read ends the call.
func (c *guardedCall) explain(cause *device.Error, need string) *device.Error {
	failure := *cause
	failure.Message = need + ", and the read failed: " + cause.Message
	if hint := c.command.EncryptionHint(); hint != "" && (cause.Kind == device.Unreachable || cause.Kind == device.Retry || cause.Kind == device.Timeout) {
		failure.Message += " (" + hint + ")"
	}
	return &failure
}

// doubtsOff reports whether to read again after the agent has said off.
func (c *guardedCall) doubtsOff(before inspection) bool {
	if before.err == nil {
		return before.saysNotOff() || before.reading.Lag > 0
	}
	// The status that renews stale evidence must be fresh when it ends, so it does not wait for a second failure.
	return c.action == device.Off && !before.failedWith(device.LoginRefused, device.LoginSuspect, device.NeedsPerson)
}

// confirmOff lets the agent's off stand, unless the driver's latest word is another.
func (c *guardedCall) confirmOff(ctx context.Context, before inspection, answer device.Answer) (device.Answer, error) {
	c.steps.finishing()
	after := c.read(ctx, c.steps.left, func(c *call, ctx context.Context) error {
		settled := func() bool { return c.reading.Power == device.PowerOff || c.reading.Suspended }
		err := c.readAndRecognize(ctx)
		if err == nil && answer.Changed && !settled() { // The driver may need more than the agent did.
			err = c.await(ctx, settled)
		}
		if err != nil {
			return err
		}
		return c.outlastLag(ctx)
	})
	if objection := after.objection(); objection != nil {
		return refuse(*objection, answer.NothingSent)
	}
	latest := after
	if after.asOf.IsZero() && !answer.Changed {
		latest = before
	}
	if latest.saysNotOff() {
		failure := device.Errorf(device.Retry, "the agent says off, but the device gives the state %s, which is not off", latest.state())
		if c.action == device.Status && latest.reading.Power == device.PowerUnknown {
			failure.Kind = device.NeitherOnNorOff
		} else if answer.NothingSent && c.action == device.Off {
			failure.Message += "; the agent sends no command in that state, and driver: Builtin does"
		}
		return refuse(*failure, answer.NothingSent)
	}
	answer.Verified, answer.AsOf = answer.Verified || after.verified, timing.Later(answer.AsOf, after.asOf)
	return answer, nil
}

// read has the driver do some work that sends no command.
func (c *guardedCall) read(ctx context.Context, limit time.Duration, work func(*call, context.Context) error) inspection {
	r := inspection{call: &call{}}
	d, err := c.driver(ctx, limit)
	if err == nil {
		_, err = c.steps.run(ctx, limit, func(ctx context.Context, request device.Request) (device.Answer, error) {
			r.call = d.newCall(request, device.PowerUnknown)
			r.impatient = true
			return d.run(ctx, r.call, func(c *call, ctx context.Context) error {
				c.busyDeadline = time.Now().Add(c.tuning.loginTimeout)
				err := work(c, ctx)
				r.ambiguous = isAmbiguous(err)
				return err
			})
		})
		r.reading.State = d.tidy(r.reading.State)
	}
	if err != nil {
		r.err = new(classify(err))
	}
	return r
}

func (c *guardedCall) driver(ctx context.Context, limit time.Duration) (_ *machineDevice, err error) {
	if c.Unreadable != nil {
		return nil, device.Errorf(device.NeedsPerson, "%v", c.Unreadable)
	}
	password := ""
	if c.hasPasswordScript() {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		if password, err = c.command.Password(ctx); err != nil {
			return nil, err
		}
	}
	return c.open(password)
}

func refuse(failure device.Error, nothingSent bool) (device.Answer, error) {
	failure.NothingSent = nothingSent
	return device.Answer{}, &failure
}
