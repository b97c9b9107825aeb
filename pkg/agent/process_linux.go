package agent

import (
	"errors"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// isolate gives the agent a process group of its own, and has the kernel kill it if the operator dies.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// wait waits for the agent to end or be killed, and then kills the rest of its group.
func wait(cmd *exec.Cmd) {
	pid := cmd.Process.Pid
	// WNOWAIT leaves the agent unreaped, so no other process can have taken the group's number by the kill.
	var info unix.Siginfo
	for errors.Is(unix.Waitid(unix.P_PID, pid, &info, unix.WEXITED|unix.WNOWAIT, nil), unix.EINTR) {
		continue
	}
	_ = unix.Kill(-pid, unix.SIGKILL)
	_ = cmd.Wait() // ProcessState has the outcome.
	go reap(pid)
}

// reap collects the killed members of a group. They are ours only where the operator is process 1, as in its pod.
func reap(group int) {
	for {
		if _, err := unix.Wait4(-group, nil, 0, nil); err != nil && !errors.Is(err, unix.EINTR) {
			return
		}
	}
}
