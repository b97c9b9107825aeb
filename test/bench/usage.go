package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// cpuUse is the CPU time used so far.
type cpuUse struct{ manager, agents, storage time.Duration }

func (b *bench) cpu() (use cpuUse) {
	use.manager, use.agents = cpuTime(b.manager.PID())
	for _, pid := range b.StoragePIDs() {
		own, _ := cpuTime(pid)
		use.storage += own
	}
	return use
}

func (u cpuUse) since(before cpuUse) cpuUse {
	return cpuUse{u.manager - before.manager, u.agents - before.agents, u.storage - before.storage}
}

// cpuTime is that of a process, and that of its children which have ended.
func cpuTime(pid int) (own, children time.Duration) {
	const tick = 10 * time.Millisecond // USER_HZ
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	_, afterName, _ := strings.Cut(string(stat), ") ")
	for i, field := range strings.Fields(afterName) {
		ticks, _ := strconv.Atoi(field)
		switch i {
		case 11, 12: // utime and stime
			own += time.Duration(ticks) * tick
		case 13, 14: // cutime and cstime
			children += time.Duration(ticks) * tick
		}
	}
	return own, children
}

// peakMemory and residentMemory are in MiB, and count the pages of the program itself. They are 0 once it has ended.
func peakMemory(pid int) float64     { return statusField(pid, "VmHWM:") }
func residentMemory(pid int) float64 { return statusField(pid, "VmRSS:") }

func statusField(pid int, name string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), name)
	var kibibytes float64
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes / 1024
}
