// Package leader elects the replica that acts. controller-runtime's election cannot do what fencing needs: keep the
// lease while a power command ends, step aside and come back, and do one last thing after the lease is lost.
package leader

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/klog/v2"

	"github.com/picket-operator/picket/pkg/timing"
)

// absence is how long a replica that gave the lease up stays out, so that a standby is sure to take it.
const absence = 4 * timing.LeaderLease

// ErrLost means that the lease could not be renewed.
var ErrLost = errors.New("lost the leader lease")

// errFreed ends the wait for a lease that has just been cleared, so that the next try is made at once.
var errFreed = errors.New("the lease is free")

// Election says where and how replicas compete.
type Election struct {
	Config    *rest.Config
	Namespace string
	Timing    Timing
	// NodeName is the node that this replica runs on, if known.
	NodeName string
	// VerifiedOff, if set, reports whether a device that has proved its identity says that a node's machine is off. A standby then
	// does not wait for the lease of a leader on that node to run out.
	VerifiedOff func(ctx context.Context, node string) bool
}

// RunAlone leads without an election, until ctx ends and the workers have wound up.
func RunAlone(ctx context.Context, workers ...Worker) error {
	_, err := runWorkers(ctx, context.WithoutCancel(ctx), nil, workers)
	return err
}

// Run competes, and leads when it wins. It returns when ctx has ended and the workers have wound up, or with ErrLost.
func (e Election) Run(ctx context.Context, workers ...Worker) error {
	lease, err := e.newLease()
	if err != nil {
		return err
	}
	return e.compete(ctx, lease, workers)
}

func (e Election) compete(ctx context.Context, lease *lease, workers []Worker) error {
	for {
		abdicated, err := e.runTerm(ctx, lease, workers)
		if errors.Is(err, errFreed) {
			continue
		}
		if err != nil || !abdicated {
			return err
		}
		klog.FromContext(ctx).Info("Gave up the lease, and staying out of the election", "for", absence)
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(absence):
		}
	}
}

// runTerm waits to be elected, and leads for one term.
func (e Election) runTerm(ctx context.Context, lease *lease, workers []Worker) (abdicated bool, err error) {
	won := make(chan context.Context, 1)
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock:          lease,
		Name:          lease.Describe(),
		LeaseDuration: lease.timing.LeaseDuration,
		RenewDeadline: lease.timing.RenewDeadline,
		RetryPeriod:   lease.timing.RetryPeriod,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(held context.Context) { won <- held },
			OnStoppedLeading: func() {},
		},
	})
	if err != nil {
		return false, fmt.Errorf("setting up the election: %w", err)
	}
	renewing, stopRenewing := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		elector.Run(renewing)
	}()

	standing, stopStanding := context.WithCancel(ctx)
	defer stopStanding()
	freed := make(chan struct{})
	go func() {
		if e.VerifiedOff != nil && e.freeFromDeadHolder(standing, lease.newLock()) {
			close(freed)
		}
	}()

	select {
	case held := <-won:
		stopStanding()
		abdicated, err = runWorkers(ctx, held, lease, workers)
	case <-freed:
		err = errFreed
	case <-ctx.Done():
	}
	stopRenewing()
	<-stopped
	if err == nil && elector.IsLeader() {
		if err := lease.release(context.WithoutCancel(ctx)); err != nil {
			klog.FromContext(ctx).Error(err, "Could not give up the lease, so a standby must wait for it to expire")
		}
	}
	return abdicated, err
}

// runWorkers runs the workers for one term. The end of ctx asks them to wind up, and the end of held is the loss of the lease.
func runWorkers(ctx, held context.Context, lease *lease, workers []Worker) (abdicated bool, err error) {
	group, working := errgroup.WithContext(held)
	term := newTerm(working, lease)
	defer context.AfterFunc(ctx, term.end)()
	for _, worker := range workers {
		group.Go(func() error { return worker.Lead(term) })
	}
	if err = group.Wait(); held.Err() != nil {
		err = errors.Join(ErrLost, err)
	}
	return term.abdicated.Load(), err
}
