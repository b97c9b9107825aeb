package metrics

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

var (
	runningSince = prometheus.NewDesc("picket_remediation_running_since_seconds",
		"Unix time at which the oldest unfinished remediation of the node was created, or let go by a policy. Held ones do not count.", []string{"node"}, nil)
	heldSince = prometheus.NewDesc("picket_remediation_held_since_seconds",
		"Unix time since which a policy holds a remediation of the node.", []string{"node", "reason"}, nil)
	leftoverSince = prometheus.NewDesc("picket_remediation_leftover_since_seconds",
		"Unix time at which a remediation of the node ended that no owner will delete. It keeps Node HealthCheck from making another.", []string{"node"}, nil)
	failed = prometheus.NewDesc("picket_remediation_failed",
		"1 while a failed remediation of the node exists.", []string{"node", "reason"}, nil)
	leftOff = prometheus.NewDesc("picket_machine_left_off",
		"1 while the node's machine, or one of its outlets, is or may be still off.", []string{"node", "reason"}, nil)
)

// WatchStored has every scrape describe the remediations and targets in cached. Those series need no leader, and survive a
// restart. Call it once.
func WatchStored(cached client.Reader) {
	ctrlmetrics.Registry.MustRegister(collector(func() gauges { return readSeries(cached) }))
}

func readSeries(cached client.Reader) gauges {
	// While the cache has not synced, a scrape still gets the other metrics.
	ctx, cancel := context.WithTimeout(context.Background(), timing.OptionalRead)
	defer cancel()
	var list v1alpha1.FenceAgentsRemediationList
	var targets v1alpha1.FenceTargetList
	if err := errors.Join(cached.List(ctx, &list, client.UnsafeDisableDeepCopy), cached.List(ctx, &targets, client.UnsafeDisableDeepCopy)); err != nil {
		klog.Background().Error(err, "Could not list the remediations and targets for the metrics")
	}
	return append(targetSeries(targets.Items, time.Now()), fenceSeries(list.Items, targets.Items)...)
}

// fenceSeries describes the remediations, and the power that targets still owe once those are deleted.
func fenceSeries(remediations []v1alpha1.FenceAgentsRemediation, targets []v1alpha1.FenceTarget) (all gauges) {
	byNode := map[string][]*v1alpha1.FenceAgentsRemediation{}
	for i := range remediations {
		node := cmp.Or(remediations[i].Status.Node.Name, medik8s.NodeName(&remediations[i]))
		byNode[node] = append(byNode[node], &remediations[i])
	}
	type cause struct{ node, reason string }
	stillOff := sets.New[cause]()
	for node, remediations := range byNode {
		for series, value := range seriesOf(remediations) {
			switch series.metric {
			case leftOff:
				stillOff.Insert(cause{node, series.reason})
			case runningSince, leftoverSince:
				all.add(series.metric, float64(value), node)
			default:
				all.add(series.metric, float64(value), node, series.reason)
			}
		}
	}
	for i := range targets {
		power := &targets[i].Status.Power
		for _, restore := range power.Restores {
			// Under a node that is up, a mere doubt is no news: each off that a silent device was sent leaves one for an hour.
			matters := restore.Restored.Status == metav1.ConditionFalse || targets[i].Status.Outage != nil
			if power.Wanted == v1alpha1.PowerOn && matters && mayBeOff(restore.Restored.Status, restore.Restored.Reason) {
				stillOff.Insert(cause{targets[i].Name, string(restore.Restored.Reason)})
			}
		}
	}
	for off := range stillOff {
		all.add(leftOff, 1, off.node, off.reason)
	}
	return all
}

type nodeSeries struct {
	metric *prometheus.Desc
	reason string
}

// seriesOf describes one node's remediations. A series must not come twice, so the least value counts.
func seriesOf(remediations []*v1alpha1.FenceAgentsRemediation) map[nodeSeries]int64 {
	values := map[nodeSeries]int64{}
	set := func(metric *prometheus.Desc, reason string, value int64) {
		if old, ok := values[nodeSeries{metric, reason}]; !ok || value < old {
			values[nodeSeries{metric, reason}] = value
		}
	}
	held, lastAdmitted := false, int64(0)
	for _, far := range remediations {
		lastAdmitted = max(lastAdmitted, admittedAt(far))
		if hold := meta.FindStatusCondition(far.Status.Conditions, string(v1alpha1.ConditionAdmitted)); hold != nil && hold.Status == metav1.ConditionFalse && isRunning(&far.Status) {
			held = true
			set(heldSince, hold.Reason, hold.LastTransitionTime.Unix())
		}
	}
	for _, far := range remediations {
		created := far.CreationTimestamp.Unix()
		switch running := isRunning(&far.Status); {
		case running && far.Status.Phase != v1alpha1.PhasePending && !meta.IsStatusConditionFalse(far.Status.Conditions, string(v1alpha1.ConditionAdmitted)):
			set(runningSince, "", max(created, admittedAt(far)))
		case running && !held: // One that is Pending may have waited behind a held one.
			set(runningSince, "", max(created, lastAdmitted))
		case !running && !(remediation.Object{FenceAgentsRemediation: far}).OwnerDeletes():
			set(leftoverSince, "", cmp.Or(far.Status.Times.Finished, &metav1.MicroTime{Time: far.CreationTimestamp.Time}).Unix())
		}
		for _, condition := range far.Status.Conditions {
			if metric := raisedBy(condition); metric != nil {
				set(metric, condition.Reason, 1)
			}
		}
	}
	return values
}

// admittedAt is the Unix time at which a policy let a remediation go, or 0.
func admittedAt(far *v1alpha1.FenceAgentsRemediation) int64 {
	if admitted := meta.FindStatusCondition(far.Status.Conditions, string(v1alpha1.ConditionAdmitted)); admitted != nil && admitted.Status == metav1.ConditionTrue {
		return admitted.LastTransitionTime.Unix()
	}
	return 0
}

func isRunning(status *v1alpha1.FenceAgentsRemediationStatus) bool {
	if status.Phase == "" { // new, or FAR's
		outcome := meta.FindStatusCondition(status.Conditions, string(v1alpha1.ConditionSucceeded))
		return outcome == nil || outcome.Status == metav1.ConditionUnknown
	}
	return status.Phase != v1alpha1.PhaseSucceeded && status.Phase != v1alpha1.PhaseFailed
}

// raisedBy is the metric that a condition sets to 1, if any.
func raisedBy(condition metav1.Condition) *prometheus.Desc {
	kind, reason := v1alpha1.ConditionType(condition.Type), v1alpha1.Reason(condition.Reason)
	switch {
	case kind == v1alpha1.ConditionSucceeded && condition.Status == metav1.ConditionFalse:
		return failed
	case kind == v1alpha1.ConditionPowerRestored && mayBeOff(condition.Status, reason):
		return leftOff
	default:
		return nil
	}
}

// mayBeOff reads a PowerRestored. A machine whose first on is still under way does not count.
func mayBeOff(status metav1.ConditionStatus, reason v1alpha1.Reason) bool {
	return status != metav1.ConditionTrue && reason != v1alpha1.ReasonPowerOnPending
}
