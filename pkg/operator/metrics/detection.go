package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/picket-operator/picket/api/v1alpha1"
)

var detectionSeconds = registered.NewHistogramVec(prometheus.HistogramOpts{
	Name:    "picket_detection_seconds",
	Help:    "Time from a node's last sign of health to its verdict. The count is that of the verdicts.",
	Buckets: []float64{2, 4, 8, 15, 20, 30, 45, 60, 120, 300, 600},
}, []string{"verdict"})

var (
	nodesWithoutVerdict = newSnapshot()
	withoutVerdict      = prometheus.NewDesc("picket_node_without_verdict", "1 for each node that looks dead and has no verdict, with the reason.", []string{"node", "reason"}, nil)
)

// SetNodesWithoutVerdict replaces the reasons, by node.
func SetNodesWithoutVerdict(reasons map[string]v1alpha1.Reason) {
	var series gauges
	for node, reason := range reasons {
		series.add(withoutVerdict, 1, node, string(reason))
	}
	nodesWithoutVerdict.Store(&series)
}

func init() {
	for _, verdict := range v1alpha1.AllVerdicts {
		detectionSeconds.WithLabelValues(string(verdict))
	}
}

// ObserveVerdict counts a verdict, and the time that it took.
func ObserveVerdict(verdict v1alpha1.Verdict, took time.Duration) {
	detectionSeconds.WithLabelValues(string(verdict)).Observe(took.Seconds())
}
