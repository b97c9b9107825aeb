package model_test

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/driver"
	"github.com/picket-operator/picket/pkg/plan"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/workloads"
	"github.com/picket-operator/picket/test/checker"
)

// later does something after a while, unless the process has died by then.
func (o *operator) later(limit time.Duration, do func()) {
	o.after(o.upTo(limit), func() {
		if !o.dead {
			do()
		}
	})
}

func (o *operator) Resolve(_ context.Context, object *v1alpha1.FenceAgentsRemediation, _ *corev1.Node, done func(remediation.Plan)) {
	o.later(200*time.Millisecond, func() {
		resolved := remediation.Plan{Action: v1alpha1.Action(object.Spec.SharedParameters["--action"])}
		for _, id := range o.devices {
			device := remediation.Device{Device: plan.Device{ID: id, Agent: "fence_model", Attempts: 2, Interval: 5 * time.Second, Timeout: agentTimeout}}
			if o.now.Before(o.secretGoneUntil) {
				device.Err = &plan.Error{Reason: v1alpha1.ReasonSecretUnavailable, Message: "no Secret", Retryable: true}
			} else {
				device.Target = nameOf(id)
			}
			resolved.Devices = append(resolved.Devices, device)
		}
		done(resolved)
	})
}

func nameOf(id v1alpha1.DeviceID) string { return fmt.Sprintf("device %d.%d", id.Level, id.Device) }

// command is a power command that has reached its device.
type command struct {
	*world
	id          v1alpha1.DeviceID
	off, landed bool
}

func (c *command) land() {
	if !c.landed {
		c.landed, c.cut[c.id], c.halted = true, c.off, c.halted && c.off
		c.settle(checker.Operator)
	}
}

// Run behaves as an agent does: it reads the state, stops if that is the one wanted, sends the command, and waits.
func (o *operator) Run(_ context.Context, run remediation.Run, withdraw <-chan struct{}, done func(agent.Result)) {
	wait := time.Second
	if run.Action == v1alpha1.AgentStatus && run.Priority != agent.PriorityRetry && o.spend(fullPool) {
		wait = 3 * releaseTimeout
	}
	o.later(wait, func() {
		result := agent.Result{Outcome: agent.Succeeded, Started: o.now}
		end := func(after time.Duration, outcome agent.Outcome) {
			o.after(after, func() {
				if result.Outcome, result.Ended = outcome, o.now; !o.dead {
					done(result)
				}
			})
		}
		id, off := run.Device.ID, run.Action == v1alpha1.AgentOff
		select {
		case <-withdraw:
			end(0, agent.NotStarted)
			return
		default:
		}
		switch {
		case o.now.Before(o.deadUntil[id]):
			o.ghostLost = o.ghostLost || run.Action == v1alpha1.AgentOn && o.owesGhost()
			end(agentTimeout, agent.TimedOut)
		case o.spend(deviceFails):
			o.ghostLost = o.ghostLost || run.Action == v1alpha1.AgentOn && run.Priority == agent.PriorityRetry && o.owesGhost()
			end(o.upTo(time.Second), agent.Failed)
		case run.Action == v1alpha1.AgentStatus:
			result.Power = map[bool]agent.Power{true: agent.PowerOff, false: agent.PowerOn}[o.cut[id]]
			end(o.upTo(300*time.Millisecond), agent.Succeeded)
		case o.cut[id] == off && (off || !o.halted), o.spend(deviceLies):
			end(o.upTo(300*time.Millisecond), agent.Succeeded)
		default:
			c := &command{world: o.world, id: id, off: off}
			o.inFlight = append(o.inFlight, c)
			o.record(checker.Operator, checker.PowerCommand{Device: nameOf(id), Power: checker.Power(run.Action)})
			if o.spend(lateCommand) {
				end(agentTimeout, agent.TimedOut)
				o.after(agentTimeout+o.upTo(agentTimeout-time.Second), c.land)
				return
			}
			result.Changed = true
			o.after(o.upTo(3*time.Second), func() {
				c.land()
				end(o.upTo(300*time.Millisecond), agent.Succeeded)
			})
		}
	})
}

// NewSweeper behaves as workloads.Release does, whose own tests use a real API server.
func (o *operator) NewSweeper(object *v1alpha1.FenceAgentsRemediation) driver.Sweeper {
	deleted := 0
	return func(_ context.Context, permit func() bool, done func(workloads.Tally)) {
		var (
			next   func()
			queued time.Duration
		)
		next = func() {
			tally := workloads.Tally{Deleted: deleted, Queued: queued, NodeGone: o.node == nil}
			switch {
			case o.node != nil && o.node.UID != object.Status.Node.UID:
				tally.NodeReplaced = true
			case len(o.pods) == 0:
			case !permit():
				tally.Pending = []string{string(o.pods[0])}
			case o.now.Before(o.podsRefusedUntil):
				tally.Refused, tally.Err = []string{string(o.pods[0])}, errServer
			default:
				o.record(checker.Operator, checker.PodForced{Step: checker.Delete, Name: string(o.pods[0]), UID: o.pods[0]})
				o.pods, deleted = slices.Clone(o.pods[1:]), deleted+1
				o.detachSoon()
				o.later(500*time.Millisecond, next)
				return
			}
			done(tally)
		}
		if o.spend(longLine) {
			queued = o.upTo(3 * releaseTimeout)
		}
		o.after(queued, func() { o.later(500*time.Millisecond, next) })
	}
}
