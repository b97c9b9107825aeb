package device

import (
	"context"
	"time"
)

// Device switches one machine. Callers use it through Call.
type Device interface {
	// Do waits for its turn, asks the request's Gate, and keeps to the Timeout. An off or an on succeeds only when the device
	// says that the machine is in that state, and a status only with PowerOn or PowerOff. A machine that is missing, suspended
	// or partly cut is never off. Its errors are of type *Error; any other means Retry.
	Do(context.Context, Action, Request) (Answer, error)
}

// Request says when a call may start, and how long it may take.
type Request struct {
	// Timeout limits the call from its start, and not its wait for a turn. Zero means that of the device's Traits.
	Timeout  time.Duration
	Priority Priority
	// Withdraw, when closed, ends the wait for a turn. A device that can also ends a call that has sent no command yet.
	Withdraw <-chan struct{}
	// Hold, if set, keeps the call waiting, and lets others pass, while it returns true. It must not block.
	Hold func() bool
	// Gate, if set, is asked when the call's turn has come, and again before each later power command. False ends the
	// call: with NotStarted the first time, and with Killed after that.
	Gate func() bool
	// Recognize, if set, is given the identity that the device reports, before any power command. It says whether that
	// is certainly the node's machine. Its error ends the call.
	Recognize func(Identity) (verified bool, err error)
	// Optional is true of a call that is given up sooner than it would risk locking an account.
	Optional bool
	// Reuse is true of a status for which a verified "off" of a moment ago will do. HasFallback is true if another device can do the
	// work, so that one which could not be reached a moment ago is not waited for again. Only plan.Resolved looks at them.
	Reuse, HasFallback bool
	// WasCut is true of a call that restores a device which an off may have reached, perhaps from an earlier release.
	WasCut bool
	// Rehearsal is true of the off of a drained node whose kubelet runs, and so would give a wrong device away.
	Rehearsal bool
	// OnSuffices is true of a status that only asks whether the machine is on. A built-in driver's "on" then spares the agent.
	OnSuffices bool
}

// Withdrawn reports whether Withdraw has been closed.
func (r Request) Withdrawn() bool { return isClosed(r.Withdraw) }

// GateClosed asks the Gate.
func (r Request) GateClosed() bool { return r.Gate != nil && !r.Gate() }

// Answer is what a device said.
type Answer struct {
	Power Power
	// Changed is true if the device switched the power, and false if it found it so already.
	Changed bool
	// NothingSent is true if it is certain that no power command was needed.
	NothingSent bool
	// PartlyOn is true of a status that found some of several outlets off.
	PartlyOn bool
	// Verified is the answer of the request's Recognize.
	Verified bool
	// Message is one short line without credentials.
	Message string
	// AsOf is when the oldest part of the answer was given. Zero means just now.
	AsOf time.Time
	// Queued is how long a call of several steps waited for the turns of the later ones. It is given beside an error too.
	Queued time.Duration
}

// Identity is a machine's UUID or provider ID, as its device gives it.
type Identity string

// UnknownIdentity is the identity of a machine whose device does not tell.
const UnknownIdentity Identity = ""

const tentativeMark = "?"

// Tentative marks an identity that may be the device's own, and not its machine's. It counts only if a node has it.
func (i Identity) Tentative() Identity {
	if i == UnknownIdentity {
		return i
	}
	return tentativeMark + i
}

// Traits is what is known of a device without asking it.
type Traits struct {
	// Target is a digest of the agent's name and the address. Credentials and tuning do not change it.
	Target string
	// Machines has a digest for each machine or outlet that the device switches, whichever agent does it.
	Machines []string
	// Switch is shared by the devices that have one host and one plug, such as a BMC's Redfish and its IPMI.
	Switch string
	// BMC is Switch for a device with no plug on its protocol's usual port, and else empty. WholeBMC is true if it names
	// none of the systems there, as IPMI does, so that no other node's can be among them.
	BMC      string
	WholeBMC bool
	// Login is a digest of the credentials. It is unsalted: never publish it.
	Login string
	// Host is a digest of the server that is logged in to. All the machines of a cloud share one.
	Host string
	// LocalAccounts is true if the device keeps accounts of its own, so that a login which it refuses may work on others.
	LocalAccounts bool
	// Fabric is true if the device cuts something other than the power. It must not be sent an automatic on.
	Fabric bool
	// StopErasesLocalDisks is true if an off loses what the machine has on its local disks, as with EC2's instance store.
	StopErasesLocalDisks bool
	// Timeout is the default limit for one call.
	Timeout time.Duration
}
