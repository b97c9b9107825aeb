package timing

import "time"

// Calls to a device.
const (
	// DeviceCall is the least default limit for one call, as in FAR. It also stands in where parameters do not resolve.
	DeviceCall = time.Minute
	// Longest is the most that a spec may give for any duration.
	Longest = 24 * time.Hour
)

// Noticing that the operator itself did not run.
const (
	// Frozen is the shortest gap that counts. A busy scheduler makes shorter ones, and no machine boots in one.
	Frozen = time.Second
	// FreezeTick is short enough that one late tick is no gap.
	FreezeTick = Frozen / 4
)

// Fence agents.
const (
	// AgentMargin is added to an agent's own power_timeout, for its start and its login.
	AgentMargin = DeviceCall / 2
	// AgentOutputGrace is how long to read on after an agent has ended, if a child that left its group holds the pipes.
	AgentOutputGrace = 3 * Poll
	// AgentStartUp is when an agent that has never paused is no longer taken to be starting.
	AgentStartUp = 3 * Poll
	// BrokenAgent is how long a failure to read an agent's metadata is remembered, so that it is not run for each of
	// thousands of nodes.
	BrokenAgent = 3 * Poll
	// HeldCall is how often a held call is looked at again. A release waits for it, so it is much shorter than Poll.
	HeldCall = Poll / 10
)

// Defaults of a spec.
const (
	// RetryInterval is the CRD's default for retryinterval, which objects that old releases of FAR stored lack.
	RetryInterval = 5 * time.Second
	// CheckInterval is the default pause between two passes of device checks.
	CheckInterval = time.Hour
	// RefusedLoginPause is the least pause after a pass in which a shared login was refused. Accounts commonly forget
	// failed logins after this long.
	RefusedLoginPause = 15 * time.Minute
)
