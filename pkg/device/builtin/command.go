package builtin

import (
	"context"
	"time"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
)

// switchPower sends the command in every state but the wanted one. It succeeds when the device says that the machine
// is in that state.
func (c *call) switchPower(ctx context.Context) error {
	retries := 0
	if c.want == device.PowerOn {
		retries = c.tuning.retryOn
	}
	for {
		if err := c.readAndRecognize(ctx); err != nil && !c.switchesBlind(err) || err == nil && c.reached() {
			return err
		}
		if err := c.send(ctx); err != nil {
			if c.waitOutBusy(ctx, err) {
				continue
			}
			if again, err := c.settle(ctx, err); !again {
				return err
			}
			continue
		}
		if c.reached() {
			return nil
		}
		if err := timing.Sleep(ctx, c.tuning.powerWait); err != nil {
			return err
		}
		if err := c.await(ctx, c.reached); err != nil || c.reached() {
			return err
		}
		if retries--; retries < 0 {
			return c.noEffect()
		}
	}
}

func (c *call) noEffect() error {
	if c.reading.Failure != "" {
		return device.Errorf(device.Retry, "the device took the command, but did not switch the machine %s: %s", powerNames[c.want], c.reading.Failure)
	}
	return device.Errorf(device.Retry, "the device took the command, but the machine is not %s after %s (--power-timeout): it says %s",
		powerNames[c.want], c.tuning.powerTimeout, c.state())
}

// reached is true if the machine is certainly in the wanted state.
func (c *call) reached() bool { return c.reading.Power == c.want && c.reading.Lag == 0 }

// onlySeemsReached is true if the wanted state comes from a reading that may be out of date.
func (c *call) onlySeemsReached() bool {
	return c.want != device.PowerUnknown && c.reading.Power == c.want && c.reading.Lag > 0
}

// switchesBlind reports whether the call goes on to its command although a read has failed with err.
func (c *call) switchesBlind(err error) bool {
	_, replies := c.session.(Replier)
	return c.want == device.PowerOff && replies && isPassable(err)
}

// send asks the gate, and gives the command. If the reply has the machine's state, that becomes the reading.
func (c *call) send(ctx context.Context) error {
	switch {
	case c.request.GateClosed():
		return device.Errorf(device.Cancelled, "cancelled before the power command")
	case c.withdrawn():
		return errWithdrawn
	case ctx.Err() != nil:
		return ctx.Err()
	}
	asked := time.Now()
	if err := c.session.Switch(ctx, c.want); err != nil {
		c.sent = c.sent || !classify(err).NothingSent
		return err
	}
	if replier, replies := c.session.(Replier); replies {
		c.note(replier.Reply(), asked)
	}
	c.sent, c.accepted, c.busy = c.sent || !c.reached(), true, nil
	return nil
}

// askByCommand repeats the command for the sake of the state in its reply.
func (c *call) askByCommand(ctx context.Context) error {
	for {
		if err := c.send(ctx); err == nil || !c.waitOutBusy(ctx, err) {
			return err
		}
	}
}

// settle decides about a command that failed. Devices refuse one that asks for the state which the machine has reached
// meanwhile, or any while it is changing, and a command can land although its reply is lost. Once, it asks to send again.
func (c *call) settle(ctx context.Context, refusal error) (again bool, err error) {
	failure := classify(refusal)
	passing := failure.Kind == device.Retry
	if !passing && failure.Kind != device.NeedsPerson {
		return false, refusal
	}
	known := func() bool { return c.reading.Power != device.PowerUnknown }
	mayResend, changing := passing && !c.sent && !c.resent, !known()
	if passing && !failure.NothingSent {
		err = c.await(ctx, c.reached)
	} else if err = c.readOnce(ctx); err == nil && passing && !known() {
		changing, err = true, c.await(ctx, func() bool { return c.reached() || mayResend && known() })
	}
	switch {
	case err == nil && c.reached():
		return false, nil
	case err == nil && mayResend && changing && known():
		c.resent = true
		return true, nil
	}
	return false, refusal
}
