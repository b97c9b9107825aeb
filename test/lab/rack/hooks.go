package rack

import (
	"slices"
	"sync"
)

// BeforeCommand calls hook when a command has been recorded and has had no effect yet. The device waits for the hook.
func (m *Machine) BeforeCommand(hook func(Command)) (remove func()) { return m.before.add(hook) }

// AfterCommand calls hook when a device has dealt with a command and has not yet answered. The device waits for the hook.
func (m *Machine) AfterCommand(hook func(Command)) (remove func()) { return m.after.add(hook) }

// OnChange calls hook each time the machine loses or gets power.
func (m *Machine) OnChange(hook func(Change)) (remove func()) { return m.changed.add(hook) }

// Hold keeps commands in flight: they have reached the device, and have not landed.
type Hold struct {
	reached chan struct{}
	release func()
}

// Hold parks every command that asks for the given power, until Release.
func (m *Machine) Hold(power Power) *Hold {
	reached, released := make(chan struct{}), make(chan struct{})
	announce := sync.OnceFunc(func() { close(reached) })
	remove := m.BeforeCommand(func(command Command) {
		if command.Power != power {
			return
		}
		announce()
		select {
		case <-released:
		case <-m.rack.closed:
		}
	})
	return &Hold{reached: reached, release: sync.OnceFunc(func() {
		remove()
		close(released)
	})}
}

// Reached is closed when the first command is parked.
func (h *Hold) Reached() <-chan struct{} { return h.reached }

// Release lets the parked commands land, even those whose agent has died, and parks no more.
func (h *Hold) Release() { h.release() }

type hooks[T Command | Change] struct {
	mu   sync.Mutex
	list []*func(T)
}

func (h *hooks[T]) add(hook func(T)) (remove func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.list = append(h.list, &hook)
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.list = slices.DeleteFunc(h.list, func(other *func(T)) bool { return other == &hook })
	}
}

func (h *hooks[T]) call(event T) {
	h.mu.Lock()
	list := slices.Clone(h.list)
	h.mu.Unlock()
	for _, hook := range list {
		(*hook)(event)
	}
}
