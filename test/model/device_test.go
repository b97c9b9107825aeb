package model_test

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/test/checker"
)

func nameOf(id v1alpha1.DeviceID) string { return fmt.Sprintf("device %d.%d", id.Level, id.Device) }

// command is a power command that has reached its device.
type command struct {
	*world
	id          v1alpha1.DeviceID
	off, landed bool
	// by is the remediation that sent an off.
	by types.UID
}

func (c *command) land() {
	if c.landed {
		return
	}
	if c.off && !c.cut[c.id] {
		c.lastCutBy = c.by
	}
	c.landed, c.cut[c.id], c.halted = true, c.off, c.halted && c.off
	c.settle(checker.Operator)
	if cuts := c.cuts; !c.off && c.spend(fallsBack) {
		c.after(c.upTo(5*time.Second), func() { // before any kubelet is up
			if c.cuts == cuts && c.booting && c.power == checker.On && len(c.level(c.id)) == 1 {
				c.surprises++
				c.cut[c.id] = true
				c.settle(checker.Operator)
			}
		})
	}
}

func (w *world) level(id v1alpha1.DeviceID) (devices []v1alpha1.DeviceID) {
	for _, other := range w.devices {
		if other.Level == id.Level {
			devices = append(devices, other)
		}
	}
	return devices
}

// call is one call to a device, from its start.
type call struct {
	*operator
	remediation.Run
	result power.Result
	done   func(power.Result)
}

// end delivers the result as power.Call does, which takes the time that the process was frozen off the answer's date.
func (c *call) end(after time.Duration, outcome power.Outcome) {
	c.after(after, func() {
		answered := c.now
		c.later(time.Microsecond, func() {
			c.result.Outcome, c.result.Ended, c.result.Age = outcome, c.now, c.now.Sub(answered)
			c.done(c.result)
		})
	})
}

// Run behaves as a driver does: it reads the state, stops if that is the one wanted, sends the command, and waits.
func (o *operator) Run(_ context.Context, run remediation.Run, withdraw <-chan struct{}, done func(power.Result)) {
	wait := time.Second
	if run.Action == v1alpha1.AgentStatus && run.Priority == power.PriorityFollowUp && o.spend(fullPool) {
		wait = 3 * releaseTimeout
	}
	o.later(wait, func() {
		c := &call{operator: o, Run: run, result: power.Result{Started: o.now}, done: done}
		select {
		case <-withdraw:
			c.end(0, power.NotStarted)
			return
		default:
		}
		if o.spend(deviceSlow) {
			o.later(agentTimeout/2, c.serve)
		} else {
			c.serve()
		}
	})
}

func (c *call) serve() {
	id, off := c.Device.ID, c.Action == v1alpha1.AgentOff
	quickly := c.upTo(300 * time.Millisecond)
	heard := c.kubelet.renewing() && c.node != nil // A kubelet makes no Lease for a Node that is gone.
	lies := c.Action != v1alpha1.AgentOn && c.lying && heard || c.spend(deviceLiesUnheard)
	switch {
	case c.now.Before(c.deadUntil[id]) && c.Builtin:
		c.result.Unreachable, c.result.NothingSent = true, true
		c.end(5*time.Second, power.Failed)
	case c.now.Before(c.deadUntil[id]):
		c.end(agentTimeout, power.TimedOut)
	case c.Device.Login != strconv.Itoa(c.password):
		c.result.Refusal, c.result.NothingSent = power.RefusalCertain, true
		c.disrupted = c.disrupted || c.Action != v1alpha1.AgentOn // The first of two attempts is gone.
		c.end(quickly, power.Failed)
	case c.now.Before(c.busyUntil[id]):
		c.result.BusyUntil, c.result.NothingSent = c.now.Add(c.upTo(10*time.Second)), c.Builtin
		c.end(quickly, power.Failed)
	case c.spend(deviceFails):
		c.end(c.upTo(time.Second), power.Failed)
	case c.Action == v1alpha1.AgentStatus:
		c.result.Power = map[bool]power.Power{true: power.PowerOff, false: power.PowerOn}[c.cut[id] || c.halted || lies]
		c.end(quickly, power.Succeeded)
	case c.cut[id] == off && (off || !c.halted), lies:
		c.result.NothingSent = true
		c.end(quickly, power.Succeeded)
	default:
		c.send(&command{world: c.world, id: id, off: off})
	}
}

func (c *call) send(sent *command) {
	c.record(checker.Operator, checker.PowerCommand{Device: nameOf(sent.id), Power: checker.Power(c.Action)})
	for _, object := range c.stored {
		if object.Status.Phase == v1alpha1.PhaseFencing {
			sent.by = object.UID
		}
	}
	left := agentTimeout - c.now.Sub(c.result.Started)
	switch {
	case sent.off && c.spend(veryLateOff):
		c.surprises++
		c.end(left, power.TimedOut)
		c.after(left+c.upTo(8*time.Minute), sent.land)
	case c.spend(lateCommand):
		c.surprises++
		c.inFlight = append(c.inFlight, sent)
		c.end(left, power.TimedOut)
		c.after(left+c.upTo(agentTimeout-time.Second), sent.land)
	default:
		c.result.Changed, c.result.Verified = true, c.Builtin
		c.after(c.upTo(3*time.Second), func() {
			sent.land()
			c.end(c.upTo(300*time.Millisecond), power.Succeeded)
		})
	}
}
