package agent

import (
	"cmp"
	"context"
	"time"

	"github.com/picket-operator/picket/internal/power"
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

func (j Job) withdrawn() bool {
	select {
	case <-j.Withdraw:
		return true
	default:
		return false
	}
}

func (j Job) timeout() time.Duration { return min(cmp.Or(j.Timeout, j.Command.Timeout()), MaxTimeout) }

func (j Job) run(ctx context.Context) (power.Answer, error) {
	if ctx.Err() != nil || j.withdrawn() || j.Gate != nil && !j.Gate() {
		return power.Answer{}, power.Errorf(power.Withdrawn, "withdrawn before it started")
	}
	e := process{path: j.Command.metadata.path, stdin: j.Command.stdin(j.Action), timeout: j.timeout(), keep: keptOutputBytes}.run(ctx)
	r := newRedactor(j.Command.secrets)
	if state := j.power(e); state != PowerUnknown {
		return power.Answer{
			Power:   state,
			Changed: e.stdout.hasLine("Success: Powered OFF") || e.stdout.hasLine("Success: Powered ON"),
			Message: summarize(e.stdout.text(false), r),
		}, nil
	}
	err := &power.Error{Message: e.describe(r), NothingSent: e.err != nil}
	switch {
	case e.stopped == stopDeadline:
		err.Kind = power.Timeout
	case e.stopped == stopCancelled:
		err.Kind = power.Cancelled
	case e.code > 0:
		symptom := diagnose(j.Command.Agent(), e.stderr.text(false))
		err.Kind = symptom.kind
		if symptom.hint != "" {
			err.Message += " (" + symptom.hint + ")"
		}
	}
	err.Message = shorten(err.Message, MaxMessageBytes)
	return power.Answer{}, err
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
