package builtin

import (
	"context"
	"strconv"
	"time"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
)

// call is one off, on or status, from its start.
type call struct {
	machine Machine
	tuning  tuning
	request device.Request
	// want is the state to switch to. It is unknown in a call that only reads.
	want device.Power
	// impatient is that of watchSilence.
	impatient bool
	// busyDeadline, unless zero, is when the call stops waiting for a busy device, ahead of its own end.
	busyDeadline time.Time
	session      Session

	// reading is the latest, and asOf is when it was asked for. asOf is zero until there is one.
	reading Reading
	asOf    time.Time
	// identity is from the latest Read, which may have failed.
	identity device.Identity
	// nextRead is the end of the reading's Pause.
	nextRead time.Time
	// busy is the device's last request to wait, until it has served what it turned away.
	busy *device.Error

	verified bool
	// sent is true once a command may have changed the machine, and accepted once the device has taken one.
	sent, accepted bool
	resent         bool
}

var powerNames = map[device.Power]string{device.PowerOn: "on", device.PowerOff: "off"}

var errWithdrawn = device.Errorf(device.Withdrawn, "withdrawn before the power command")

func (c *call) withdrawn() bool { return !c.sent && c.request.Withdrawn() }

// pause is a sleep that a withdrawal ends, unless it is too late for that.
func (c *call) pause(ctx context.Context, duration time.Duration) error {
	withdraw := c.request.Withdraw
	if c.sent {
		withdraw = nil
	}
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	case <-withdraw:
		return errWithdrawn
	}
	return ctx.Err()
}

func (c *call) status(ctx context.Context) error {
	if err := c.readAndRecognize(ctx); err != nil {
		return err
	}
	if err := c.outlastLag(ctx); err != nil {
		return err
	}
	if c.reading.Power == device.PowerUnknown {
		return device.Errorf(device.NeitherOnNorOff, "the machine is neither on nor off: the device says %s", c.state())
	}
	return nil
}

// outlastLag reads on while the device says off, until that cannot be a state from before the first reading.
func (c *call) outlastLag(ctx context.Context) error {
	for first := time.Now(); c.reading.Power == device.PowerOff && c.reading.Lag > 0 && c.asOf.Sub(first) < c.reading.Lag; {
		if err := c.pause(ctx, max(c.tuning.longestPoll, c.reading.Lag/4)); err != nil {
			return err
		}
		if err := c.read(ctx); err != nil {
			return err
		}
	}
	return nil
}

// await reads until done, until the device gives up on the command, or until the power timeout has passed. Like the agents
// it counts the pauses and not the requests, so that a slow device has longer. It fails if the last read did.
func (c *call) await(ctx context.Context, done func() bool) error {
	var waited time.Duration
	for pause := timing.FirstPowerPoll; ; pause = min(2*pause, c.tuning.longestPoll) {
		err := c.read(ctx)
		if c.switchesBlind(err) || err == nil && c.onlySeemsReached() {
			if err = c.askByCommand(ctx); err != nil {
				return err
			}
		}
		if err == nil && (done() || c.reading.Failure != "") {
			return nil
		}
		// A BMC can drop out for a moment while its host's power changes.
		if err != nil && classify(err).Kind != device.Retry && classify(err).Kind != device.Unreachable {
			return err
		}
		if c.tuning.powerTimeout > 0 && waited >= c.tuning.powerTimeout {
			return err
		}
		wait := max(pause, time.Until(c.nextRead))
		if err := timing.Sleep(ctx, wait); err != nil {
			return err
		}
		waited += wait
	}
}

// readAndRecognize also has the identity judged that comes with a failed read. That one may be the device's own and not
// the machine's, so it ends the call only if it is another node's, or if the machine is about to be switched blind.
func (c *call) readAndRecognize(ctx context.Context) error {
	err := c.read(ctx)
	goesOn := err == nil || c.switchesBlind(err)
	if c.request.Recognize == nil || !goesOn && c.identity == device.UnknownIdentity {
		return err
	}
	var refusal error
	if c.verified, refusal = c.request.Recognize(c.identity); refusal == nil {
		return err
	}
	failure := classify(refusal)
	if failure.Unrecognized = true; goesOn || failure.Kind == device.WrongMachine {
		return &failure
	}
	return err
}

// read asks for the machine's state until the device is not busy.
func (c *call) read(ctx context.Context) error {
	before := c.busy
	for {
		err := c.readOnce(ctx)
		if err == nil {
			c.busy = before
		}
		if err == nil || c.switchesBlind(err) || !c.waitOutBusy(ctx, err) {
			return err
		}
	}
}

func (c *call) readOnce(ctx context.Context) error {
	if c.session == nil {
		session, err := c.machine.Connect(ctx)
		if err != nil {
			return err
		}
		c.session = session
	}
	if err := timing.Sleep(ctx, time.Until(c.nextRead)); err != nil {
		return err
	}
	asked := time.Now()
	reading, err := c.session.Read(ctx)
	c.identity = reading.Identity
	if err == nil || c.switchesBlind(err) {
		Answered(ctx)
	}
	if err == nil {
		c.note(reading, asked)
	}
	return err
}

func (c *call) note(reading Reading, asked time.Time) {
	c.reading, c.asOf, c.nextRead = reading, asked, time.Now().Add(reading.Pause)
}

// waitOutBusy reports whether err is a busy answer whose pause has now passed. It does not begin a pause that would
// outlast the call.
func (c *call) waitOutBusy(ctx context.Context, err error) bool {
	failure := classify(err)
	if failure.Kind != device.Busy {
		return false
	}
	Answered(ctx)
	if !failure.Until.After(time.Now()) {
		failure.Until = time.Now().Add(timing.BusyPause)
	}
	c.busy = &failure
	deadline, _ := ctx.Deadline()
	return failure.Until.Before(timing.Sooner(deadline, c.busyDeadline)) && c.pause(ctx, time.Until(failure.Until)) == nil
}

// state is the device's word for the latest reading, for a message.
func (c *call) state() string {
	if c.reading.State == "" {
		return "nothing about the power"
	}
	return strconv.Quote(c.reading.State)
}

func (c *call) answer() device.Answer {
	message := "the machine is " + powerNames[c.reading.Power]
	if c.sent {
		message = "powered " + powerNames[c.reading.Power]
	}
	return device.Answer{Power: c.reading.Power, Changed: c.sent, NothingSent: !c.sent, Verified: c.verified, Message: message, AsOf: c.asOf}
}

func (c *call) close(ctx context.Context) {
	if c.session == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timing.SessionClose)
	defer cancel()
	c.session.Close(ctx)
}
