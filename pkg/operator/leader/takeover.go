package leader

import (
	"context"
	"strings"
	"time"

	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/klog/v2"

	"github.com/picket-operator/picket/pkg/timing"
)

const (
	// nodeMark comes before the node's name in a holder's identity.
	nodeMark = "@"
	// missedRenewals is how many a leader must have missed before a device's word can end its term.
	missedRenewals = 2
)

// freeFromDeadHolder clears the lease once its holder has missed two renewals and its node is off. It reports whether it did so before
// ctx ended. lock must be its own.
func (e Election) freeFromDeadHolder(ctx context.Context, lock resourcelock.Interface) bool {
	var (
		// last is the latest renewal, on the holder's clock, and since is when it was first seen.
		last  *resourcelock.LeaderElectionRecord
		since time.Time
	)
	for {
		asked := time.Now()
		switch record, _, err := lock.Get(ctx); {
		case err != nil: // The holder may lack the API server too.
			last = nil
		case last == nil || record.HolderIdentity != last.HolderIdentity || !record.RenewTime.Equal(&last.RenewTime):
			last, since = record, time.Now()
		case asked.Sub(since) >= missedRenewals*e.Timing.RetryPeriod && e.freeIfOff(ctx, lock, *record):
			return true
		}
		if timing.Sleep(ctx, e.Timing.RetryPeriod) != nil {
			return false
		}
	}
}

// freeIfOff writes under the optimistic lock of the reading before the device was asked, so a renewal since then stands.
func (e Election) freeIfOff(ctx context.Context, lock resourcelock.Interface, record resourcelock.LeaderElectionRecord) bool {
	holder := record.HolderIdentity
	_, node, named := strings.Cut(holder, nodeMark)
	if !named || node == e.NodeName || !e.VerifiedOff(ctx, node) {
		return false
	}
	record.HolderIdentity = ""
	if err := lock.Update(ctx, record); err != nil {
		klog.FromContext(ctx).Error(err, "Could not free the lease of a leader whose machine is off", "holder", holder)
		return false
	}
	klog.FromContext(ctx).Info("Freed the lease, since its holder's machine is off", "holder", holder)
	return true
}
