package builtin

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/picket-operator/picket/pkg/timing"
)

// The agents' defaults for login_timeout, shell_timeout and power_timeout.
const (
	defaultLoginTimeout = 5 * time.Second
	defaultShellTimeout = 3 * time.Second
	defaultPowerTimeout = 20 * time.Second
)

// commonFlags are honoured for every driver. The last four change nothing in an agent's off, on and status either,
// beyond what it prints.
var commonFlags = []Flag{
	"delay", "login_timeout", "power_timeout", "power_wait", "retry_on", "shell_timeout", "stonith_status_sleep",
	"method", "quiet", "separator", "verbose",
}

// Number reads a whole number that is not negative. A flag that is absent or empty gives the fallback.
func (s Settings) Number(flag Flag, fallback int) (int, error) {
	if s.Values[flag] == "" {
		return fallback, nil
	}
	number, err := strconv.ParseUint(s.Values[flag], 10, 31)
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number, without a unit", flag.Option())
	}
	return int(number), nil
}

// Seconds reads a duration, as Number does.
func (s Settings) Seconds(flag Flag, fallback time.Duration) (time.Duration, error) {
	seconds, err := s.Number(flag, int(fallback/time.Second))
	return min(time.Duration(seconds)*time.Second, timing.Longest), err
}

// tuning has the values of commonFlags.
type tuning struct {
	// delay comes before an off, and powerWait after each command.
	delay, powerWait time.Duration
	// loginTimeout bounds the wait for a connection, and both together that for the first reply to a first off.
	loginTimeout, shellTimeout time.Duration
	// powerTimeout bounds the pauses between the reads after a command, in all. Zero leaves that to the call's timeout.
	powerTimeout time.Duration
	longestPoll  time.Duration
	// retryOn is how often an on that had no effect is repeated.
	retryOn int
}

func readTuning(s Settings) (tuning, error) {
	var problems []error
	seconds := func(flag Flag, fallback time.Duration) time.Duration {
		duration, err := s.Seconds(flag, fallback)
		problems = append(problems, err)
		return duration
	}
	retryOn, err := s.Number("retry_on", 1)
	t := tuning{
		delay:        seconds("delay", 0),
		powerWait:    seconds("power_wait", 0),
		loginTimeout: cmp.Or(seconds("login_timeout", defaultLoginTimeout), timing.Longest),
		shellTimeout: cmp.Or(seconds("shell_timeout", defaultShellTimeout), timing.Longest),
		powerTimeout: seconds("power_timeout", defaultPowerTimeout),
		longestPoll:  max(seconds("stonith_status_sleep", timing.Poll), timing.FirstPowerPoll),
		retryOn:      retryOn,
	}
	return t, errors.Join(append(problems, err)...)
}

// timeout is the default limit for one call, the same as the agent's.
func (t tuning) timeout() time.Duration {
	return max(t.powerTimeout+timing.AgentMargin, timing.DeviceCall) + t.delay
}
