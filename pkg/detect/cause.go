package detect

import (
	"slices"
	"time"

	"github.com/picket-operator/picket/pkg/node/port"
	"github.com/picket-operator/picket/pkg/timing"
)

// commonCause is an outage that two nodes or more share, and half or more. It ends when its nodes come back or are fenced.
// Cordoning them, deleting them, or adding others does not end it.
type commonCause struct {
	// nodes is the fewest that there have been since the cause began, and zero if there is none. Those that are absent for the
	// moment are among them, so that they count again when they are back.
	nodes int
	// departed counts the members whose Nodes have gone meanwhile.
	departed int
	// tookMachines is true once two members have been silent on their ports too. Kubelets that reply have nothing to boot: they
	// have lost their API server, perhaps with the one member that has really failed.
	tookMachines bool
}

func isCommon(members, population int) bool { return members >= 2 && 2*members >= population }

func (c *commonCause) holds(members int, counted *census) bool {
	nodes := counted.population + counted.absent + c.departed
	if c.nodes != 0 {
		nodes = min(nodes, c.nodes)
	}
	if members < 2 || !isCommon(members+c.departed, nodes-counted.absent) {
		*c = commonCause{}
		return false
	}
	c.nodes = nodes
	return true
}

// census counts the nodes.
type census struct {
	// absent counts those that are fenced or have left as planned. They are in no other count.
	absent                     int
	population, notReady, dark int
	away                       []*record
	// down counts those of away that do not reply, and have been silent while another node renewed.
	down int
	// boots has when the others came back from the boots of the last minutes.
	boots []time.Time
}

func (s *step) takeCensus() (c census) {
	for _, r := range s.nodes {
		silent := r.away || r.isSilent(&s.view, s.Now)
		fenced, notReady := silent && s.fencedInThisBoot(r), !r.NotReadySince.IsZero()
		r.away, r.InCommonCause = silent, false
		if r.Watched.IsZero() || !r.wasServed {
			continue
		}
		if fenced || r.leftAsPlanned && (silent || notReady) {
			c.absent++
			continue
		}
		if c.population++; r.isDark() {
			c.dark++
		}
		switch {
		case silent:
			if c.away = append(c.away, r); r.Port.State != port.Replies && !s.view.LastRenewal.Before(r.missedAt(&s.view)) {
				c.down++
			}
		case notReady:
			c.notReady++
		}
		if !silent && s.Now.Sub(r.booted) < timing.BootAllowance {
			c.boots = append(c.boots, r.booted)
		}
	}
	slices.SortFunc(c.boots, time.Time.Compare)
	return c
}

// noteCommonCause runs before any node is judged.
func (s *step) noteCommonCause() {
	c := s.takeCensus()
	together := s.silence.holds(len(c.away), &c)
	s.silence.tookMachines = together && (s.silence.tookMachines || c.down >= 2)
	for _, r := range c.away {
		if r.InCommonCause = together; together {
			r.SharedUntil = s.Now
		}
		if s.silence.tookMachines {
			r.BootingSince = s.Now
		}
		// An outage that took the operator or the API server too shows only afterwards, in the nodes that have booted since.
		earlier, _ := slices.BinarySearchFunc(c.boots, r.Renewed, time.Time.Compare)
		if since := c.boots[earlier:]; len(since) > 0 && isCommon(len(c.away)+len(since), c.population) {
			r.BootingSince = timing.Later(r.BootingSince, since[len(since)-1])
		}
	}
	if s.notReady.holds(len(c.away)+c.notReady, &c) {
		s.view.MassNotReady = s.Now
	}
	// The ports show an outage before the Leases do.
	if isCommon(c.dark, min(c.population, port.MostHeld)) {
		s.view.OthersSince = s.Now
	}
}
