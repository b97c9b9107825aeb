package faults_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/proxy"
)

// step names an API write or a power command, in a way that holds from one run to the next.
type step struct {
	// phase was the stored phase when the step was taken.
	phase v1alpha1.Phase
	what  string
	// nth counts the steps that are otherwise the same, from 1.
	nth int
}

type side string

const (
	before side = "before"
	after  side = "after"
)

// point is a moment at which to strike.
type point struct {
	side
	step
}

func (s step) String() string { return fmt.Sprintf("%s #%d in phase %q", s.what, s.nth, s.phase) }

func (p point) String() string { return fmt.Sprintf("%s %s", p.side, p.step) }

// tripwire records the steps that a replica takes for a victim, and kills the replica at one point.
type tripwire struct {
	replica *replica
	victim  *victim
	at      point
	// tripped is closed when the replica is dead.
	tripped chan struct{}
	once    sync.Once

	mu    sync.Mutex
	phase v1alpha1.Phase
	steps []step
}

// arm sets a tripwire. At the zero point, it only records.
func arm(r *replica, v *victim, at point) *tripwire {
	w := &tripwire{replica: r, victim: v, at: at, tripped: make(chan struct{})}
	r.link.Handle(w.onRequest)
	v.node.BeforeCommand(func(c rack.Command) { w.before(commandName(c.Power, c.Device)) })
	v.node.AfterCommand(func(c rack.Command) { w.after(commandName(c.Power, c.Device)) })
	return w
}

func commandName(power rack.Power, device string) string {
	return fmt.Sprintf("%s to %s", power, device)
}

func (w *tripwire) onRequest(x *proxy.Exchange) {
	if !x.Verb.Writes() || x.Resource == leases || strings.HasSuffix(string(x.Resource), "reviews") {
		return
	}
	what := fmt.Sprintf("%s %s", x.Verb, x.Resource)
	if role, isPod := strings.CutPrefix(x.Name, w.victim.node.Name+"-"); isPod {
		what += " " + role
	}
	if w.before(what) {
		x.Drop()
	}
	code, body := x.Forward()
	if code >= http.StatusMultipleChoices {
		return
	}
	w.after(what)
	var far v1alpha1.FenceAgentsRemediation
	if x.Resource == remediationStatus && json.Unmarshal(body, &far) == nil {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.phase = far.Status.Phase
	}
}

// next needs the lock.
func (w *tripwire) next(what string) step {
	s := step{phase: w.phase, what: what, nth: 1}
	// Events are sent in the background, and may fall into either of two phases.
	if s.isEvent() {
		s.phase = ""
	}
	for slices.Contains(w.steps, s) {
		s.nth++
	}
	return s
}

func (s step) isEvent() bool { return strings.HasSuffix(s.what, " "+string(events)) }

func (w *tripwire) before(what string) (killed bool) {
	w.mu.Lock()
	s := w.next(what)
	w.mu.Unlock()
	return w.pass(point{before, s})
}

func (w *tripwire) after(what string) {
	w.mu.Lock()
	s := w.next(what)
	w.steps = append(w.steps, s)
	w.mu.Unlock()
	w.pass(point{after, s})
}

func (w *tripwire) pass(p point) (killed bool) {
	if p == w.at {
		w.once.Do(func() {
			w.replica.Kill()
			close(w.tripped)
			killed = true
		})
	}
	return killed
}

// disarm waits for a kill that is under way, and allows no other.
func (w *tripwire) disarm() { w.once.Do(func() {}) }

func (w *tripwire) hasTripped() bool {
	select {
	case <-w.tripped:
		return true
	default:
		return false
	}
}

func (w *tripwire) recording() []step {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.steps)
}
