// Package driver carries out what package remediation decides. It reaches the outside only through a World, so the
// controller and the model test run the same code.
package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/pkg/remediation"
)

const (
	// maxSteps bounds the steps of one remediation in one pass, and maxConflicts the conflicts that it retries at once.
	maxSteps     = 64
	maxConflicts = 3
)

// ErrNotLeading ends a pass whose leader can no longer be sure of its lease.
var ErrNotLeading = errors.New("this replica may no longer hold the lease")

// Desk has all remediations of one node, and works on them one step at a time. It is safe for concurrent use.
type Desk struct {
	name  string
	world *World

	// mu is held for a whole pass.
	mu      sync.Mutex
	records []*record
	node    nodeView
	// earlier is what a past term of this process knew.
	earlier map[types.UID]remediation.Memory

	inboxMu sync.Mutex
	inbox   []func()
}

// record is one remediation at a desk.
type record struct {
	remediation.Subject
	memory remediation.Memory
	// doubtful is true when the stored object may be newer than both this one and the cache's.
	doubtful bool
	withdraw chan struct{}
	sweeper  Sweeper
}

// Outcome is how a pass ended.
type Outcome struct {
	// Until is when the next pass is due, if nothing changes first. Zero means never.
	Until time.Time
	// HandOver is true if the leader should give up the lease.
	HandOver bool
}

// NewDesk returns the desk of a node. earlier, which may be nil, is the result of Memories in a past term.
func NewDesk(node string, world *World, earlier map[types.UID]remediation.Memory) *Desk {
	return &Desk{name: node, world: world, earlier: earlier}
}

// Pass takes every remediation as far as it can go now. After an error, call it again soon.
func (d *Desk) Pass(ctx context.Context, operator remediation.Operator) (Outcome, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.gather(ctx); err != nil {
		return Outcome{}, err
	}
	p := &pass{Desk: d, operator: operator, steps: map[*record]int{}, failed: map[*record]error{}}
	for p.round(ctx) {
		continue
	}
	var errs []error
	for r, err := range p.failed {
		errs = append(errs, fmt.Errorf("remediation %s/%s: %w", r.Namespace, r.Name, err))
	}
	return p.outcome, errors.Join(errs...)
}

// pass is the state of one call of Pass.
type pass struct {
	*Desk
	operator  remediation.Operator
	outcome   Outcome
	steps     map[*record]int
	conflicts int
	// failed has the records that are left alone until the next pass.
	failed map[*record]error
}

// round takes each remediation to its next wait, and reports whether another's step may have ended such a wait.
func (p *pass) round(ctx context.Context) (again bool) {
	p.outcome.Until = time.Time{}
	records, moved := p.inTurn(), false
	for _, r := range records {
		for p.failed[r] == nil && slices.Contains(p.records, r) {
			changed, waiting, err := p.step(ctx, r)
			moved = moved || changed
			if err != nil && !p.mayRetry(err) {
				p.failed[r] = err
			}
			// No remediation may act on a wrong picture of its peers, or of the node.
			if err != nil && len(p.failed) < len(p.records) {
				if err := p.settleDoubts(ctx); err != nil {
					p.failed[r] = err
					return false
				}
			}
			if waiting || p.outcome.HandOver {
				break
			}
		}
		if p.outcome.HandOver {
			return false
		}
	}
	return moved && len(records) > 1
}

func (p *pass) mayRetry(err error) bool {
	if !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
		return false
	}
	p.conflicts++
	return p.conflicts <= maxConflicts
}

// inTurn puts those that are leaving last, so that a newcomer sees their result before they go.
func (p *pass) inTurn() []*record {
	rank := map[bool]int{false: 0, true: 1}
	return slices.SortedStableFunc(slices.Values(p.records), func(a, b *record) int {
		return cmp.Or(cmp.Compare(rank[a.Deleted()], rank[b.Deleted()]), a.CreationTimestamp.Compare(b.CreationTimestamp.Time))
	})
}

// step decides, stores the status, and only then acts.
func (p *pass) step(ctx context.Context, r *record) (changed, waiting bool, err error) {
	if !p.world.Leading() {
		return false, false, ErrNotLeading
	}
	p.readInbox()
	next := remediation.Next(p.snapshot(r, p.operator))
	wait, waiting := next.Effect.(remediation.Wait)
	if changed = next.Status != nil || !waiting; changed {
		if p.steps[r]++; p.steps[r] > maxSteps {
			return false, false, fmt.Errorf("not at rest after %d steps", maxSteps)
		}
	}
	if err := p.store(ctx, r, next); err != nil {
		return false, false, err
	}
	if waiting {
		if until := p.outcome.Until; until.IsZero() || !wait.Until.IsZero() && wait.Until.Before(until) {
			p.outcome.Until = wait.Until
		}
		return changed, true, nil
	}
	return true, false, p.act(ctx, r, next.Effect)
}

func (d *Desk) snapshot(r *record, operator remediation.Operator) remediation.Snapshot {
	snapshot := remediation.Snapshot{Now: d.world.Now(), Subject: r.Subject, Memory: r.memory, Node: d.node.current, Operator: operator}
	for _, peer := range d.records {
		if peer != r {
			snapshot.Peers = append(snapshot.Peers, peer.Subject)
		}
	}
	if snapshot.Node != nil {
		snapshot.Volumes, snapshot.HasVolumes = d.world.Cache.Volumes(snapshot.Node)
	}
	return snapshot
}

func (d *Desk) store(ctx context.Context, r *record, next remediation.Step) error {
	wasFinished := r.Finished()
	switch {
	case next.Status == nil:
	case r.Gone:
		object := *r.FenceAgentsRemediation
		object.Status = *next.Status
		r.FenceAgentsRemediation = &object
	default:
		stored, err := d.world.API.WriteStatus(ctx, r.FenceAgentsRemediation, next.Status)
		if err != nil {
			r.doubtful = true
			return fmt.Errorf("writing the status: %w", err)
		}
		r.FenceAgentsRemediation = stored
	}
	r.memory = next.Memory
	for _, event := range next.Events {
		d.world.Reporter.Event(r.FenceAgentsRemediation, event)
	}
	if r.Finished() && !wasFinished {
		r.sweeper = nil
		d.world.Reporter.Finished(r.FenceAgentsRemediation)
	}
	return nil
}

// post hands the result of background work to the next step.
func (d *Desk) post(deliver func()) {
	d.inboxMu.Lock()
	d.inbox = append(d.inbox, deliver)
	d.inboxMu.Unlock()
	d.world.Wake(d.name)
}

func (d *Desk) readInbox() {
	d.inboxMu.Lock()
	inbox := d.inbox
	d.inbox = nil
	d.inboxMu.Unlock()
	for _, deliver := range inbox {
		deliver()
	}
}
