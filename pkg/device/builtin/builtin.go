// Package builtin is what the drivers share that speak to a device themselves, with no fence agent. Each is a package
// below this one that registers itself, and only knows its protocol. This package makes a device.Device of it, which
// either switches the machine, or reads it while the agent switches.
package builtin

import (
	"context"
	"time"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
)

// Flag is the current name of a parameter, as the agent of the same name reads it: "username", "ssl_insecure".
type Flag = agent.Name

// Settings are the checked parameters of one device for one machine.
type Settings struct {
	// Agent is the name that the spec gives the kind of device.
	Agent string
	// Values has what was given, and what the agent would assume for the rest. A switch is "1" or absent.
	Values map[Flag]string
	// ProviderID and SystemUUID are the node's, and may be empty.
	ProviderID, SystemUUID string
	// ForAgent is true if the machine is only read, and the fence agent switches it. The driver must then find the machine
	// that the agent would, and may ignore a value that only tunes the connection. The node's IDs are not given.
	ForAgent bool
}

// On reports whether a switch is set.
func (s Settings) On(flag Flag) bool { return s.Values[flag] == "1" }

// Driver is one protocol.
type Driver struct {
	// Agents are those that it stands in for.
	Agents []string
	// Flags are those that it honours, beyond the ones that this package does.
	Flags []Flag
	// Open checks the settings without contacting the device. Its error names a flag, and never a value.
	Open func(Settings) (Machine, error)
	// UUIDReplaces, if set, is a flag without which the driver finds the machine by the node's UUID. Unless the agent requires
	// that flag (AgentRequiresIt), nodes may share all other flags only if each machine's identity is verified.
	UUIDReplaces    Flag
	AgentRequiresIt bool
	// AgentNeedsRead, if set, says why the agent must not be used without a read by the driver, or "" if it may go on alone.
	AgentNeedsRead func(Settings) string
}

// Machine is one machine behind a device. It is safe for concurrent use.
type Machine interface {
	// Endpoint names the server that is spoken to, which other machines may share. It holds no credential.
	Endpoint() string
	// Connect begins one call.
	Connect(context.Context) (Session, error)
}

// Session lasts for one call. Its errors, and those of Connect, are of type *device.Error, or else mean device.Retry.
// A refused login is tried once. An error that wraps a failed dial means device.Unreachable. A device.Busy error is waited
// out, and the request is then repeated.
type Session interface {
	// Read asks for the machine's state. A machine that is missing is an error. Beside an error, the reading may have
	// the Identity, if the settings alone tell it. An identity whose reply was lost is an error, and not an unknown one.
	Read(context.Context) (Reading, error)
	// Switch sends one command, which cuts the power at once or restores it, and does not wait for it to take effect.
	// It follows a Read, which may have failed with SendOffAnyway. Its error has NothingSent if the device refused the command, or cannot have got it.
	Switch(context.Context, device.Power) error
	// Close leaves nothing open on the device. Its context outlives the call's, briefly.
	Close(context.Context)
}

// Replier is a Session whose device answers a command with the machine's state.
type Replier interface {
	// Reply is the state in which the latest Switch found the machine.
	Reply() Reading
}

// Reading is a machine's state.
type Reading struct {
	// Power is unknown for whatever is neither running nor really off: in transition, suspended, or not told.
	Power device.Power
	// State is the device's own word for it.
	State    string
	Identity device.Identity
	// Pause, unless zero, is how long the device should be left alone before the next Read.
	Pause time.Duration
	// Suspended is true of a machine whose processes an on would resume, such as a hibernated one.
	Suspended bool
	// Lag, unless zero, is how old the reading may be. The session must then be a Replier.
	Lag time.Duration
	// Failure, unless empty, is why the device has given up on the latest command.
	Failure string
}
