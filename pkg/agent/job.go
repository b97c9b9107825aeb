package agent

import (
	"cmp"
	"context"
	"fmt"
	"time"
)

// Job is one run of an agent.
type Job struct {
	Command *Command
	Action  Action
	// Timeout limits the run, not the wait for a place. Zero means the command's default.
	Timeout  time.Duration
	Priority Priority
	// Withdraw, when closed, takes the job out of the queue. It has no effect once the agent has started.
	Withdraw <-chan struct{}
	// Hold, if set, keeps the job in the queue, and lets others pass, while it returns true. It must not block.
	Hold func() bool
	// Gate, if set, is asked just before the agent starts. False means NotStarted.
	Gate func() bool
}

// statusOffCode is the exit status of a status action that found the machine off.
const statusOffCode = 2

func unstarted(outcome Outcome, message string) Result {
	now := time.Now()
	return Result{Outcome: outcome, Message: message, Started: now, Ended: now}
}

func (j Job) withdrawn() bool {
	select {
	case <-j.Withdraw:
		return true
	default:
		return false
	}
}

func (j Job) timeout() time.Duration { return min(cmp.Or(j.Timeout, j.Command.timeout), MaxTimeout) }

// run calls startedUp once the agent has stopped computing and waits for its device.
func (j Job) run(ctx context.Context, startedUp func()) Result {
	if j.Action != Off && j.Action != On && j.Action != Status {
		return unstarted(Failed, fmt.Sprintf("%q is not an action that agents are given", j.Action))
	}
	if ctx.Err() != nil || j.withdrawn() || j.Gate != nil && !j.Gate() {
		return unstarted(NotStarted, "withdrawn before it started")
	}
	started := time.Now()
	e := process{
		path:      j.Command.metadata.path,
		stdin:     j.Command.stdin(j.Action),
		timeout:   j.timeout(),
		keep:      keptOutputBytes,
		startedUp: startedUp,
	}.run(ctx)
	ended := time.Now()
	result := j.judge(e)
	result.Message = shorten(result.Message, MaxMessageBytes)
	result.Started, result.Ended = started, ended
	return result
}

func (j Job) judge(e exit) Result {
	r := newRedactor(j.Command.secrets)
	if power := j.power(e); power != PowerUnknown {
		return Result{
			Outcome: Succeeded,
			Power:   power,
			Changed: e.stdout.hasLine("Success: Powered OFF") || e.stdout.hasLine("Success: Powered ON"),
			Message: lastWords(e.stdout.text(false), r),
		}
	}
	result := Result{Outcome: Failed, Message: e.describe(r)}
	switch {
	case e.stopped == stopDeadline:
		result.Outcome = TimedOut
	case e.stopped == stopCancelled:
		result.Outcome = Killed
	case e.code > 0:
		symptom := diagnose(j.Command.Agent(), e.stderr.text(false))
		result.Refusal = symptom.refusal
		if symptom.hint != "" {
			result.Message += " (" + symptom.hint + ")"
		}
	}
	return result
}

func (j Job) power(e exit) Power {
	switch {
	case e.code == 0 && j.Action == Off:
		return PowerOff
	case e.code == 0:
		return PowerOn
	// Interpreters exit with 2 for errors of their own, so the code alone proves nothing.
	case e.code == statusOffCode && j.Action == Status && e.stdout.hasLine("Status: OFF"):
		return PowerOff
	}
	return PowerUnknown
}
