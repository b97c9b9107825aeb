package process

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Info describes a live process.
type Info struct {
	PID  int
	Args []string
}

// WithEnv lists the live processes that were started with a NAME=value pair in their environment. Unlike a walk
// through the process tree, it also finds those whose parent has died.
func WithEnv(pair string) []Info {
	dirs, _ := filepath.Glob("/proc/[0-9]*") // The pattern is valid.
	var found []Info
	for _, dir := range dirs {
		if !slices.Contains(fields(dir, "environ"), pair) {
			continue
		}
		if pid, err := strconv.Atoi(filepath.Base(dir)); err == nil {
			found = append(found, Info{PID: pid, Args: fields(dir, "cmdline")})
		}
	}
	return found
}

// fields returns nothing for a process that has ended or is another user's.
func fields(dir, file string) []string {
	data, err := os.ReadFile(filepath.Join(dir, file))
	if err != nil {
		return nil
	}
	return strings.Split(strings.TrimSuffix(string(data), "\x00"), "\x00")
}
