package timing

import "time"

// Built-in drivers.
const (
	// DeviceLogin is the agents' default for login_timeout.
	DeviceLogin = 5 * time.Second
	// DeviceReply is their default for shell_timeout.
	DeviceReply = 3 * time.Second
	// PowerChange is their default for power_timeout.
	PowerChange = 20 * time.Second
	// FirstPowerPoll is the first pause between two reads after a power command. It doubles, since a hypervisor is done
	// within milliseconds and a BMC takes seconds.
	FirstPowerPoll = Poll / 50
	// BusyPause is how long a busy device is left alone that names no time itself.
	BusyPause = Poll
	// SessionClose bounds the logout from a device. A release waits for it, and a device that is up needs far less.
	SessionClose = Poll
	// SlowCall is when a call is taken to wait for its machine, and no longer to load the server that it shares.
	SlowCall = Stalled
)

// IPMIReply is how long an IPMI request waits before it is repeated, as with fence_ipmilan.
const IPMIReply = 2 * time.Second
