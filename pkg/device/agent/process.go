package agent

import (
	"context"
	"errors"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/picket-operator/picket/pkg/timing"
)

// agentOutputGrace is how long to read on after an agent has ended, if a child that left its group holds the pipes.
const agentOutputGrace = 3 * timing.Poll

var (
	errDeadline = errors.New("the agent's time is up")
	errFlood    = errors.New("the agent printed too much")
)

// process is one run of a program in a process group of its own, none of which outlives the run.
type process struct {
	path    string
	args    []string
	stdin   string
	env     map[string]string
	timeout time.Duration
	// keep is how many bytes of each output stream to keep.
	keep int
	// startedUp, if set, is called when the program first waits for something, or has ended.
	startedUp func()
}

// exit is how a process ended.
type exit struct {
	// err is set if it never started.
	err error
	// code is -1 unless it ended by itself.
	code int
	// stopped is why it was killed: errDeadline, errFlood, or the cause with which its context ended.
	stopped        error
	timeout        time.Duration
	stdout, stderr *tail
	// errors is the text of stderr, less the records that are in trace.
	errors string
	trace  []string
}

func (p process) run(ctx context.Context) exit {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	ctx, release := context.WithTimeoutCause(ctx, p.timeout, errDeadline)
	defer release()

	flooded := func() { cancel(errFlood) }
	e := exit{
		code: -1, timeout: p.timeout,
		stdout: &tail{keep: p.keep, onFlood: flooded}, stderr: &tail{keep: p.keep, onFlood: flooded},
	}
	cmd := exec.CommandContext(ctx, p.path, p.args...) //nolint:gosec // a checked name in the agent directory, and fixed arguments
	for name, value := range p.env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(p.stdin), e.stdout, e.stderr
	cmd.WaitDelay = agentOutputGrace
	isolate(cmd)

	// The kernel sends the parent-death signal when the starting thread ends, so that thread must stay ours.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := cmd.Start(); err == nil {
		if p.startedUp != nil {
			go p.watchStartUp(ctx, cmd.Process.Pid)
		}
		wait(cmd)
		e.code = cmd.ProcessState.ExitCode()
	} else if ctx.Err() == nil {
		e.err = err
	}
	e.errors = e.stderr.text(e.code < 0)
	if e.code < 0 {
		e.stopped = context.Cause(ctx)
	}
	return e
}

func (p process) watchStartUp(ctx context.Context, pid int) {
	defer p.startedUp()
	for began := time.Now(); time.Since(began) < agentStartUp; {
		time.Sleep(timing.HeldCall / 2)
		if ctx.Err() != nil || !computing(pid) {
			return
		}
	}
}
