package metrics

import (
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
)

const (
	// maxUnfenceable is how many nodes are named for each reason. One wrong password can be the cause for thousands.
	maxUnfenceable = 20
	// fenceShown is how long a fence has a series.
	fenceShown = time.Hour
)

var (
	downSince = prometheus.NewDesc("picket_node_down_since_seconds",
		"Unix time since which the node is down. Its state is Waiting, Released or Planned.", []string{"node", "state"}, nil)
	unfenceable = prometheus.NewDesc("picket_node_unfenceable",
		"1 while the node's target is not Fenceable, for the first 20 nodes of each reason.", []string{"node", "reason"}, nil)
	unfenceableCount = prometheus.NewDesc("picket_nodes_unfenceable",
		"Nodes whose target is not Fenceable.", []string{"reason"}, nil)
	fencedAt = prometheus.NewDesc("picket_node_fenced_timestamp_seconds",
		"Unix time of the node's latest fence, for an hour. It was by the FirstLevel, a LaterLevel or a Person.", []string{"node", "by"}, nil)
)

// targetSeries shows what the targets say. A node that is up and protected has no series.
func targetSeries(targets []v1alpha1.FenceTarget, now time.Time) (series gauges) {
	unprotected := map[string][]string{}
	for i := range targets {
		node, status := targets[i].Name, &targets[i].Status
		if outage := status.Outage; outage != nil {
			series.add(downSince, float64(outage.Since.Unix()), node, string(outage.State))
		}
		if reason := whyUnprotected(status); reason != "" {
			unprotected[reason] = append(unprotected[reason], node)
		}
		for _, entry := range slices.Backward(status.History) {
			if fenced := entry.Times.Fenced; fenced != nil && now.Sub(fenced.Time).Abs() < fenceShown {
				series.add(fencedAt, float64(fenced.Unix()), node, fencedBy(&entry))
				break
			}
		}
	}
	for reason, nodes := range unprotected {
		series.add(unfenceableCount, float64(len(nodes)), reason)
		slices.Sort(nodes) // Every replica names the same ones.
		for _, node := range nodes[:min(len(nodes), maxUnfenceable)] {
			series.add(unfenceable, 1, node, reason)
		}
	}
	return series
}

// whyUnprotected is empty also where nobody wants a fence: the node is excluded, or does not exist.
func whyUnprotected(status *v1alpha1.FenceTargetStatus) string {
	fenceable := meta.FindStatusCondition(status.Conditions, string(v1alpha1.ConditionFenceable))
	if fenceable == nil || fenceable.Status != metav1.ConditionFalse ||
		fenceable.Reason == string(v1alpha1.ReasonNodeExcluded) || fenceable.Reason == string(v1alpha1.ReasonNoNode) {
		return ""
	}
	return fenceable.Reason
}

func fencedBy(entry *v1alpha1.HistoryEntry) string {
	switch {
	case entry.ByHand:
		return "Person"
	case len(entry.LevelFailures) > 0 && entry.LevelFailures[0].Level < entry.Level:
		return "LaterLevel"
	}
	return "FirstLevel"
}
