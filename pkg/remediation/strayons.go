package remediation

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/pkg/history"
)

// A power-on that was not answered may land up to a timeout later, and would then undo the next remediation's fence.
// That one learns of it from its peers. The Node's history speaks for a peer that no operator remembers.

// noteUnansweredOns records until when a power-on of another remediation may still land.
func (m *machine) noteUnansweredOns() {
	note := func(until *metav1.MicroTime) {
		if known := m.status.PowerOnMayLandUntil; until != nil && until.After(m.now) && (known == nil || known.Before(until)) {
			m.status.PowerOnMayLandUntil = until.DeepCopy()
		}
	}
	for _, peer := range m.world.Peers {
		for _, device := range peer.Status.Devices {
			note(device.OnMayLandUntil)
		}
	}
	for _, entry := range m.history() {
		if entry.UID != m.UID && !m.anyPeer(func(peer Subject) bool { return peer.UID == entry.UID }) {
			note(entry.OnMayLandUntil)
		}
	}
}

func (m *machine) history() []history.Entry {
	if m.world.Node == nil {
		return nil
	}
	return history.Read(m.world.Node)
}

// lastOnLands is the latest that one of this remediation's ons could land, counting those that are yet to be sent.
func (m *machine) lastOnLands() (last time.Time) {
	for i := range m.status.Devices {
		recorded := &m.status.Devices[i]
		if until := recorded.OnMayLandUntil; until != nil {
			last = later(last, until.Time)
		}
		if sent := recorded.OffMayLandUntil; sent != nil {
			timeout := fallbackTimeout
			if m.memory.plan != nil {
				timeout = m.device(recorded).Timeout
			}
			last = later(last, sent.Add(2*timeout)) // one to run, and one to land
		}
	}
	return last
}

// rememberUntil is how long a remediation that has gone stays a peer, which knows better than its history.
func (m *machine) rememberUntil() time.Time {
	until := m.lastOnLands()
	for _, entry := range m.history() {
		if entry.UID == m.UID && entry.OnMayLandUntil != nil {
			until = later(until, entry.OnMayLandUntil.Time)
		}
	}
	return until
}

func later(a, b time.Time) time.Time { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }
