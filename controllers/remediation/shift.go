package remediation

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/picket-operator/picket/pkg/driver"
	"github.com/picket-operator/picket/pkg/leader"
	"github.com/picket-operator/picket/pkg/remediation"
)

const (
	drainPoll = 50 * time.Millisecond
	// storePatience is how long a leader that is winding up tries to store the result of its last agent.
	storePatience = 10 * time.Second
	// isolationPatience stands in for the lease where there is no election.
	isolationPatience = 30 * time.Second
)

var errIsolated = errors.New("the API server does not answer, and a control-plane node is owed an on")

// shift is the work of one term.
type shift struct {
	*Reconciler
	term  *leader.Term
	ctx   context.Context
	stop  context.CancelFunc
	crew  *crew
	world *driver.World

	mu    sync.Mutex
	desks map[nodeName]*driver.Desk
	// failing is since when each node's passes have failed.
	failing map[nodeName]time.Time
}

// Lead implements leader.Worker.
func (r *Reconciler) Lead(term *leader.Term) error {
	s := &shift{Reconciler: r, term: term, desks: map[nodeName]*driver.Desk{}, failing: map[nodeName]time.Time{}}
	s.ctx, s.stop = context.WithCancel(term.Context())
	leading := func() bool { return s.ctx.Err() == nil && term.Holds() }
	s.crew = &crew{Reconciler: r, leading: leading}
	s.world = &driver.World{
		Cache: r.caches, API: r.api, Crew: s.crew, Reporter: reporter{r.Events},
		Now: time.Now, Leading: leading, Wake: r.wake,
	}
	r.shift.Store(s)
	s.wakeAll()

	orderly := false
	select {
	case <-s.ctx.Done():
	case <-term.Ending():
		orderly = s.drain()
	}
	r.shift.Store(nil)
	s.stop()
	s.states() // waits for the passes, which are all that can start more work
	s.crew.working.Wait()

	if !orderly {
		s.rescue()
	}
	s.remember()
	if !orderly && term.Context().Err() == nil {
		return errIsolated
	}
	return nil
}

func (s *shift) wakeAll() {
	for _, object := range s.caches.list() {
		s.wake(remediation.NodeName(object))
	}
}

func (s *shift) pass(ctx context.Context, node nodeName) (until time.Time, err error) {
	desk := s.desk(node)
	began := time.Now()
	outcome, err := desk.Pass(ctx, remediation.Operator{
		NodeName: s.NodeName, NodeSelector: s.NodeSelector, Elected: s.term.Elected(), Draining: s.term.IsEnding(),
	})
	if outcome.HandOver {
		s.term.Abdicate()
	}
	state := desk.State()

	s.mu.Lock()
	defer s.mu.Unlock()
	since, wasFailing := s.failing[node]
	switch {
	case err == nil:
		delete(s.failing, node)
	case !wasFailing:
		s.failing[node] = began
	case !s.term.Elected() && len(state.Debts) > 0 && time.Since(since) > isolationPatience && !isAnswer(err):
		s.stop()
	}
	if state.Empty && err == nil {
		delete(s.desks, node)
	}
	return outcome.Until, err
}

func (s *shift) desk(node nodeName) *driver.Desk {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.desks[node] == nil {
		s.desks[node] = driver.NewDesk(string(node), s.world, s.earlier[node])
		delete(s.earlier, node)
	}
	return s.desks[node]
}

func (s *shift) has(node nodeName) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.desks[node] != nil
}

func (s *shift) allDesks() map[nodeName]*driver.Desk {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.desks)
}

// states is the state of all desks taken together.
func (s *shift) states() (all driver.State) {
	for _, desk := range s.allDesks() {
		state := desk.State()
		all.AgentRunning = all.AgentRunning || state.AgentRunning
		all.AgentInFlight = all.AgentInFlight || state.AgentInFlight
		all.Debts = append(all.Debts, state.Debts...)
	}
	return all
}

// drain waits for running agents, since killing one would leave its command in flight. It reports whether a successor
// can be relied on to find the work.
func (s *shift) drain() bool {
	for node := range s.allDesks() {
		s.wake(string(node))
	}
	var state driver.State
	lastRunning := time.Now()
	err := wait.PollUntilContextCancel(s.ctx, drainPoll, true, func(context.Context) (bool, error) {
		if state = s.states(); state.AgentRunning {
			lastRunning = time.Now()
		}
		return !state.AgentInFlight || time.Since(lastRunning) > storePatience, nil
	})
	return err == nil && (!state.AgentInFlight || len(state.Debts) == 0)
}

func (s *shift) remember() {
	earlier := map[nodeName]map[types.UID]remediation.Memory{}
	for node, desk := range s.allDesks() {
		earlier[node] = desk.Memories()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.earlier = earlier
}
