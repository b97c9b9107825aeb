// Package process runs the lab's programs on Linux, so that none outlives the program that started it.
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

const (
	// stopGrace is how long Stop waits before it kills.
	stopGrace = 30 * time.Second
	// startTimeout is how long a program may take to become ready on a busy machine.
	startTimeout = 3 * time.Minute
	tailLines    = 20
)

// Process is a running program whose output goes to a file.
type Process struct {
	// LogPath is the file that holds its standard output and standard error.
	LogPath string

	cmd    *exec.Cmd
	exited chan struct{}
	err    error
}

// Start runs a program. A nil env passes on the caller's environment.
func Start(logPath string, env []string, program string, args ...string) (*Process, error) {
	log, err := os.OpenFile(logPath, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close()

	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = env, log, log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	p := &Process{LogPath: logPath, cmd: cmd, exited: make(chan struct{})}

	started := make(chan error)
	go func() {
		// The kernel sends Pdeathsig when the starting thread ends, so that thread must last.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			p.err = cmd.Wait()
			close(p.exited)
		}
	}()
	if err := <-started; err != nil {
		return nil, fmt.Errorf("starting %s: %w", program, err)
	}
	return p, nil
}

// PID is the process ID.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Exited is closed when the process has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Err waits for the process to end, and returns nil if its exit status was 0.
func (p *Process) Err() error {
	<-p.exited
	return p.err
}

// Signal sends a signal to the process alone. It does nothing once the process has ended.
func (p *Process) Signal(signal syscall.Signal) { _ = p.cmd.Process.Signal(signal) }

// Terminate sends SIGTERM and does not wait.
func (p *Process) Terminate() { p.Signal(syscall.SIGTERM) }

// Kill sends SIGKILL and waits for the end.
func (p *Process) Kill() {
	p.Signal(syscall.SIGKILL)
	<-p.exited
}

// Stop sends SIGTERM and waits for the end. It kills a process that takes too long.
func (p *Process) Stop() {
	p.Terminate()
	select {
	case <-p.exited:
	case <-time.After(stopGrace):
		p.Kill()
	}
}

// Log is all that the process has printed.
func (p *Process) Log() string {
	log, err := os.ReadFile(p.LogPath)
	if err != nil {
		return err.Error()
	}
	return string(log)
}

// Await polls until ready returns nil. If the process ends first or takes too long, the error quotes its log.
func (p *Process) Await(ctx context.Context, ready func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		err := ready(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-p.exited:
			return p.failure(fmt.Errorf("ended before it was ready (%s)", p.cmd.ProcessState))
		case <-ctx.Done():
			return p.failure(errors.Join(fmt.Errorf("did not become ready: %w", ctx.Err()), err))
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func (p *Process) failure(err error) error {
	lines := strings.Split(strings.TrimSpace(p.Log()), "\n")
	tail := strings.Join(lines[max(0, len(lines)-tailLines):], "\n")
	return fmt.Errorf("%s %w; its log ends with:\n%s", filepath.Base(p.cmd.Path), err, tail)
}
