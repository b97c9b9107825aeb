package workloads

import "context"

// Tally is the former name of DeletionReport.
//
// Deprecated: use DeletionReport.
type Tally DeletionReport

// Done is DeletionReport.Done.
func (r Tally) Done() bool { return DeletionReport(r).Done() }

// Sweep is the former name of DeletePods.
//
// Deprecated: use DeletePods.
func (r *Release) Sweep(ctx context.Context, permit func() bool) Tally {
	return Tally(r.DeletePods(ctx, permit))
}
