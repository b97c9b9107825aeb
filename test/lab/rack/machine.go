package rack

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
)

// Power is a machine's state, or the state that a command asks for.
type Power string

// The power states.
const (
	On  Power = "on"
	Off Power = "off"
)

// Command is a power command that reached a device, whether or not the device obeyed.
type Command struct {
	Time    time.Time
	Machine string
	Device  string
	Power   Power
}

// Change is a machine really losing or getting power.
type Change struct {
	Time    time.Time
	Machine string
	Power   Power
	// Commanded is true if a device did it, and false if Machine.SetPower did.
	Commanded bool
}

// Machine is a server with two power supplies. It runs while it is switched on and at least one outlet is live.
// Redfish, IPMI and Azure all work the same switch.
type Machine struct {
	Name string
	// UUID is the system UUID, as the machine's kernel and its BMCs report it.
	UUID           uuid.UUID
	Redfish, Azure *Device
	Outlets        [2]*Device
	// Port is where the machine is plugged into the switch.
	Port *Device

	rack *Rack
	ipmi *Device

	before, after hooks[Command]
	changed       hooks[Change]

	// mu guards the state of the machine's devices too.
	mu       sync.Mutex
	button   Power
	link     Power
	supplies [2]Power
	commands []Command
	changes  []Change
	reads    int
}

func newMachine(r *Rack, name string, slot int) *Machine {
	m := &Machine{Name: name, UUID: uuid.New(), rack: r, button: On, link: On, supplies: [2]Power{On, On}}
	m.Redfish = &Device{machine: m, kind: Redfish, name: string(Redfish), contact: &m.button, password: Password}
	m.Azure = &Device{machine: m, kind: Azure, name: string(Azure), contact: &m.button, password: Password}
	m.ipmi = &Device{machine: m, kind: IPMI, name: string(IPMI), contact: &m.button, password: Password}
	m.Port = &Device{machine: m, kind: Switch, name: string(Switch), contact: &m.link, password: Password, outlet: firstPort + slot}
	for i := range m.Outlets {
		m.Outlets[i] = &Device{
			machine: m, kind: PDU, name: fmt.Sprintf("outlet-%d", i+1), contact: &m.supplies[i], password: Password,
			outlet: slot*len(m.Outlets) + i + 1,
		}
	}
	return m
}

// Device returns the machine's device of a kind, and for PDU its first outlet. An IPMI BMC is a process, which the
// first call starts.
func (m *Machine) Device(kind Kind) (*Device, error) {
	switch kind {
	case Redfish:
		return m.Redfish, nil
	case Azure:
		return m.Azure, nil
	case PDU:
		return m.Outlets[0], nil
	case Switch:
		return m.Port, nil
	case IPMI:
		return m.ipmi, m.ipmi.bmc.start(m.ipmi)
	}
	return nil, fmt.Errorf("unknown kind of device %q", kind)
}

// Power is the machine's true state.
func (m *Machine) Power() Power {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.power()
}

func (m *Machine) power() Power {
	if slices.Contains(m.supplies[:], On) {
		return m.button
	}
	return Off
}

// SetPower switches the machine as a person in front of it would. On also restores both supplies.
func (m *Machine) SetPower(power Power) {
	m.apply(false, func() {
		m.button = power
		if power == On {
			m.supplies = [2]Power{On, On}
		}
	})
}

// apply moves contacts, and records and announces any change of power that results.
func (m *Machine) apply(commanded bool, move func()) {
	m.mu.Lock()
	before := m.power()
	move()
	change := Change{Time: time.Now(), Machine: m.Name, Power: m.power(), Commanded: commanded}
	if change.Power == before {
		m.mu.Unlock()
		return
	}
	m.changes = append(m.changes, change)
	m.mu.Unlock()
	m.changed.call(change)
}

// Commands lists every power command that has reached one of the machine's devices, oldest first.
func (m *Machine) Commands() []Command {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.commands)
}

// Sent is what each of Commands asked for.
func (m *Machine) Sent() []Power {
	var sent []Power
	for _, command := range m.Commands() {
		sent = append(sent, command.Power)
	}
	return sent
}

// Changes lists every change of the machine's power, oldest first.
func (m *Machine) Changes() []Change {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.changes)
}

// Reads counts how often the machine's devices have reported the power state.
func (m *Machine) Reads() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.reads
}
