package metrics

import (
	"cmp"
	"context"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/pkg/medik8s"
)

// The values of the labels "result" and "step".
const (
	resultSucceeded = "succeeded"
	resultFailed    = "failed"

	stepOff     = "off"
	stepRelease = "release"
	stepPowerOn = "power_on"
)

var (
	remediations = registered.NewCounterVec(prometheus.CounterOpts{
		Name: "picket_remediations_total",
		Help: "Remediations that ended, by result.",
	}, []string{"result"})
	stepSeconds = registered.NewHistogramVec(prometheus.HistogramOpts{
		Name:    "picket_remediation_step_seconds",
		Help:    "Time from the start of a remediation to the confirmed off, to the release and to the confirmed power-on.",
		Buckets: secondsBuckets,
	}, []string{"step"})

	runningSince = prometheus.NewDesc("picket_remediation_running_since_seconds",
		"Unix time at which the oldest unfinished remediation of the node was created.", []string{"node"}, nil)
	failed = prometheus.NewDesc("picket_remediation_failed",
		"1 while a failed remediation of the node exists.", []string{"node", "reason"}, nil)
	leftOff = prometheus.NewDesc("picket_machine_left_off",
		"1 while a remediation says that the node's machine is, or may be, still off.", []string{"node", "reason"}, nil)

	stored storedRemediations
)

func init() {
	// A series that first appears as 1 is an increase that Prometheus does not see.
	for _, result := range []string{resultSucceeded, resultFailed} {
		remediations.WithLabelValues(result)
	}
	for _, step := range []string{stepOff, stepRelease, stepPowerOn} {
		stepSeconds.WithLabelValues(step)
	}
	ctrlmetrics.Registry.MustRegister(&stored)
}

// ObserveRemediation counts a remediation, and the time to each step that it reached. Call it once, when it has ended.
func ObserveRemediation(status *v1alpha1.FenceAgentsRemediationStatus) {
	result := resultFailed
	if meta.IsStatusConditionTrue(status.Conditions, string(v1alpha1.ConditionSucceeded)) {
		result = resultSucceeded
	}
	remediations.WithLabelValues(result).Inc()

	times := status.Times
	for step, reached := range map[string]*metav1.MicroTime{
		stepOff: times.Fenced, stepRelease: times.Released, stepPowerOn: times.PoweredOn,
	} {
		// A remediation that shares another's fence may have reached a step before it began.
		if times.Started != nil && reached != nil && !reached.Before(times.Started) {
			stepSeconds.WithLabelValues(step).Observe(reached.Sub(times.Started.Time).Seconds())
		}
	}
}

// WatchRemediations has every scrape describe the remediations in cached. Those series need no leader, and survive a
// restart.
func WatchRemediations(cached client.Reader) { stored.reader.Store(&cached) }

// storedRemediations is a prometheus.Collector of what the stored remediations say.
type storedRemediations struct {
	reader atomic.Pointer[client.Reader]
}

// Describe implements prometheus.Collector.
func (*storedRemediations) Describe(descriptions chan<- *prometheus.Desc) {
	descriptions <- runningSince
	descriptions <- failed
	descriptions <- leftOff
}

// Collect implements prometheus.Collector.
func (s *storedRemediations) Collect(out chan<- prometheus.Metric) {
	reader := s.reader.Load()
	if reader == nil {
		return
	}
	// While the cache has not synced, a scrape still gets the other metrics.
	ctx, cancel := context.WithTimeout(context.Background(), timing.OptionalRead)
	defer cancel()
	var list v1alpha1.FenceAgentsRemediationList
	if err := (*reader).List(ctx, &list, client.UnsafeDisableDeepCopy); err != nil {
		klog.Background().Error(err, "Could not list the remediations for the metrics")
		return
	}

	// A node may have several remediations, and a series must not come twice.
	oldest, flags := map[string]int64{}, map[nodeFlag]struct{}{}
	for i := range list.Items {
		far := &list.Items[i]
		node := cmp.Or(far.Status.Node.Name, medik8s.NodeName(far))
		if since, ok := oldest[node]; isRunning(&far.Status) && (!ok || far.CreationTimestamp.Unix() < since) {
			oldest[node] = far.CreationTimestamp.Unix()
		}
		for _, condition := range far.Status.Conditions {
			if metric := raisedBy(condition); metric != nil {
				flags[nodeFlag{metric, node, condition.Reason}] = struct{}{}
			}
		}
	}
	for node, since := range oldest {
		out <- prometheus.MustNewConstMetric(runningSince, prometheus.GaugeValue, float64(since), node)
	}
	for flag := range flags {
		out <- prometheus.MustNewConstMetric(flag.metric, prometheus.GaugeValue, 1, flag.node, flag.reason)
	}
}

type nodeFlag struct {
	metric       *prometheus.Desc
	node, reason string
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
	case kind == v1alpha1.ConditionPowerRestored && condition.Status != metav1.ConditionTrue && reason != v1alpha1.ReasonPowerOnPending:
		return leftOff
	default:
		return nil
	}
}
