package rack

import "time"

// BusyReplies counts the requests that the fault Busy has turned away.
func (d *Device) BusyReplies() int {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	return d.busyReplies
}

// turnAway reports whether the device is too busy for a request.
func (d *Device) turnAway() bool {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	if d.fault == Busy {
		d.busyReplies++
	}
	return d.fault == Busy
}

// Postpone makes the device accept the commands that ask for a power, and carry them out only when land is called.
// Unlike with a Hold, the agent gets its answer. Commands after land are carried out at once.
func (d *Device) Postpone(power Power) (land func()) {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	if d.postponed == nil {
		d.postponed = map[Power][]func(){}
	}
	d.postponed[power] = nil
	return func() {
		d.machine.mu.Lock()
		commands := d.postponed[power]
		delete(d.postponed, power)
		d.machine.mu.Unlock()
		for _, command := range commands {
			command()
		}
	}
}

// postpone reports whether it has kept a command for later.
func (d *Device) postpone(power Power, command func()) bool {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	commands, postponing := d.postponed[power]
	if postponing {
		d.postponed[power] = append(commands, command)
	}
	return postponing
}

type falseStarts struct {
	left  int
	lasts time.Duration
	// until is the end of the latest one.
	until time.Time
}

// FailStarts makes the next count ons fail. The machine gets no power, and a Redfish BMC says PoweringOn for a while,
// and then Off again.
func (d *Device) FailStarts(count int, after time.Duration) {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	d.falseStarts = falseStarts{left: count, lasts: after}
}

// startFalsely reports whether an on is one of those that fail.
func (d *Device) startFalsely() bool {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	if d.falseStarts.left == 0 {
		return false
	}
	d.falseStarts.left--
	d.falseStarts.until = time.Now().Add(d.falseStarts.lasts)
	return true
}

func (d *Device) starting() bool {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	return time.Now().Before(d.falseStarts.until)
}

// RestartAfter makes the machine switch itself on, a while after each loss of power. If it is off, that begins now.
func (m *Machine) RestartAfter(pause time.Duration) {
	restart := func(change Change) {
		if change.Power == Off {
			time.AfterFunc(pause, func() { m.SetPower(On) })
		}
	}
	m.OnChange(restart)
	restart(Change{Power: m.Power()})
}
