package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// cpuTime is that of the process alone, without its agents.
func cpuTime(pid int) time.Duration {
	const tick = 10 * time.Millisecond // USER_HZ
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	_, afterName, _ := strings.Cut(string(stat), ") ")
	var total time.Duration
	for i, field := range strings.Fields(afterName) {
		if ticks, err := strconv.Atoi(field); err == nil && (i == 11 || i == 12) { // utime and stime
			total += time.Duration(ticks) * tick
		}
	}
	return total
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
