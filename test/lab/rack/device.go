package rack

import (
	"context"
	"fmt"
	"maps"
	"strconv"
	"time"

	"github.com/picket-operator/picket/test/lab/process"
)

// Kind is a kind of device.
type Kind string

// The kinds.
const (
	Redfish Kind = "redfish"
	IPMI    Kind = "ipmi"
	Azure   Kind = "azure"
	PDU     Kind = "pdu"
	// Switch is a port of a network switch. It cuts the machine off, and leaves its power alone.
	Switch Kind = "switch"
)

var agents = map[Kind]string{
	Redfish: "fence_redfish", IPMI: "fence_ipmilan", Azure: "fence_azure_arm", PDU: "fence_apc_snmp", Switch: "fence_ifmib",
}

// ParseKind reads the name of a kind that can switch a machine off by itself, which one PDU outlet cannot.
func ParseKind(name string) (Kind, error) {
	if kind := Kind(name); kind == Redfish || kind == IPMI || kind == Azure {
		return kind, nil
	}
	return "", fmt.Errorf("unknown device %q: use %s, %s or %s", name, Redfish, IPMI, Azure)
}

// Fault is a way for a device to misbehave.
type Fault int

// The faults. For a slow device, see Device.SetDelay.
const (
	// Healthy is no fault.
	Healthy Fault = iota
	// Refuses turns every request away, as if the password were wrong.
	Refuses
	// Hangs answers nothing. Requests that still wait when the fault is cleared go on.
	Hangs
	// StaysOn accepts off and does nothing.
	StaysOn
	// StaysOff accepts on and does nothing.
	StaysOff
	// Busy turns every request away for now: Redfish with 503, and Azure with 429. Other devices ignore it.
	Busy
	// SaysOff reports off, whatever the machine does.
	SaysOff
)

// Device is one way to switch a machine's power.
type Device struct {
	machine *Machine
	kind    Kind
	name    string
	// outlet is the number of an outlet or a port.
	outlet int
	bmc    ipmiSimulator

	// The machine's mutex guards the rest.
	contact  *Power
	password string
	fault    Fault
	delay    time.Duration
	hung     int
	// busyReplies counts the requests that the fault Busy has turned away.
	busyReplies int
	// postponed has the commands that wait to land, for each power that is being postponed.
	postponed   map[Power][]func()
	falseStarts falseStarts
	// uuid, if set, is reported in place of the machine's.
	uuid *string
	// unhung is closed when the fault Hangs is cleared.
	unhung chan struct{}
}

// Name is redfish, ipmi, azure, outlet-1, outlet-2 or switch.
func (d *Device) Name() string { return d.name }

// Machine is the machine that the device switches.
func (d *Device) Machine() *Machine { return d.machine }

// Agent is the fence agent that speaks to the device.
func (d *Device) Agent() string { return agents[d.kind] }

// PasswordFlag is the flag, among Shared, that carries the password.
func (d *Device) PasswordFlag() string {
	if d.kind == PDU || d.kind == Switch {
		return "--community"
	}
	return "--password"
}

// Shared returns the agent's flags that do not name the machine, the password included.
func (d *Device) Shared() map[string]string {
	r := d.machine.rack
	var flags map[string]string
	switch d.kind {
	case Redfish:
		flags = map[string]string{"--ip": process.Loopback, "--ipport": r.redfishPort, "--username": Username, "--ssl-insecure": ""}
	case IPMI:
		// On a busy machine, ipmitool's default timeout would make it send a command twice.
		flags = map[string]string{"--ip": process.Loopback, "--username": Username, "--lanplus": "", "--cipher": "3", "--ipmitool-timeout": "15"}
	case Azure:
		flags = map[string]string{"--username": Username, "--tenantId": AzureTenant, "--subscriptionId": AzureSubscription, "--resourceGroup": AzureResourceGroup}
	case PDU:
		flags = map[string]string{"--ip": process.Loopback, "--ipport": r.pduPort, "--snmp-version": "1"}
	case Switch:
		flags = map[string]string{"--ip": process.Loopback, "--ipport": r.pduPort}
	}
	flags[d.PasswordFlag()] = d.currentPassword()
	return flags
}

// Address returns the agent's flags that name the machine.
func (d *Device) Address() map[string]string {
	switch d.kind {
	case Redfish:
		return map[string]string{"--systems-uri": systemsPath + "/" + d.machine.Name}
	case IPMI:
		return map[string]string{"--ipport": strconv.Itoa(d.bmc.port)}
	case PDU, Switch:
		return map[string]string{"--plug": strconv.Itoa(d.outlet)}
	default:
		return map[string]string{"--plug": d.machine.Name}
	}
}

// Parameters returns Shared and Address together.
func (d *Device) Parameters() map[string]string {
	flags := d.Shared()
	maps.Copy(flags, d.Address())
	return flags
}

// SetPassword changes the password that the device accepts.
func (d *Device) SetPassword(password string) error {
	if d.kind == IPMI {
		if err := d.bmc.changePassword(d.currentPassword(), password); err != nil {
			return err
		}
	}
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	d.password = password
	return nil
}

func (d *Device) currentPassword() string {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	return d.password
}

// SetFault replaces the device's fault.
func (d *Device) SetFault(fault Fault) {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	switch {
	case fault == d.fault:
	case fault == Hangs:
		d.unhung = make(chan struct{})
	case d.fault == Hangs:
		close(d.unhung)
	}
	d.fault = fault
}

// SetDelay makes the device slow: it accepts a command at once, and the power changes this much later.
func (d *Device) SetDelay(delay time.Duration) {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	d.delay = delay
}

// Hung counts the requests that wait for a hanging device now.
func (d *Device) Hung() int {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	return d.hung
}

// Power is the state that the device would report: an outlet's or a port's own, or else the machine's.
func (d *Device) Power() Power {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	if d.kind == PDU || d.kind == Switch {
		return *d.contact
	}
	return d.machine.power()
}

// admit decides whether the device serves a request, after any hang.
func (d *Device) admit(ctx context.Context, username, password string) bool {
	m := d.machine
	m.mu.Lock()
	if d.fault == Hangs {
		d.hung++
		unhung := d.unhung
		m.mu.Unlock()
		select {
		case <-unhung:
		case <-ctx.Done():
		case <-m.rack.closed:
		}
		m.mu.Lock()
		d.hung--
	}
	fault, known := d.fault, username == Username && password == d.password
	m.mu.Unlock()

	if fault == Hangs || ctx.Err() != nil {
		return false
	}
	if fault == Refuses || !known {
		m.rack.recordRefusedLogin(password)
		return false
	}
	return true
}

// read answers a question about the power state.
func (d *Device) read() Power {
	d.machine.mu.Lock()
	d.machine.reads++
	fault := d.fault
	d.machine.mu.Unlock()
	if fault == SaysOff {
		return Off
	}
	return d.Power()
}

// command carries out a power command.
func (d *Device) command(power Power) {
	m := d.machine
	m.mu.Lock()
	command := Command{Time: time.Now(), Machine: m.Name, Device: d.name, Power: power}
	m.commands = append(m.commands, command)
	m.mu.Unlock()

	m.before.call(command)
	m.mu.Lock()
	fault, delay := d.fault, d.delay
	m.mu.Unlock()
	land := func() { m.apply(true, func() { *d.contact = power }) }
	switch {
	case fault == StaysOn && power == Off, fault == StaysOff && power == On:
	case power == On && d.startFalsely():
	case d.postpone(power, land):
	case delay > 0:
		time.AfterFunc(delay, land)
	default:
		land()
	}
	m.after.call(command)
}
