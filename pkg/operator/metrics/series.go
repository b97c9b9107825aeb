package metrics

import (
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/utils/ptr"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
)

// gauges are series that are made together, so that no scrape sees half of a change.
type gauges []prometheus.Metric

func (g *gauges) add(metric *prometheus.Desc, value float64, labels ...string) {
	*g = append(*g, prometheus.MustNewConstMetric(metric, prometheus.GaugeValue, value, labels...))
}

// collector is a prometheus.Collector that is asked for its series in each scrape.
type collector func() gauges

// Describe announces nothing, which has the registry take any series.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (c collector) Collect(out chan<- prometheus.Metric) {
	for _, series := range c() {
		out <- series
	}
}

// newSnapshot returns a place whose series each scrape reports.
func newSnapshot() *atomic.Pointer[gauges] {
	latest := &atomic.Pointer[gauges]{}
	ctrlmetrics.Registry.MustRegister(collector(func() gauges { return ptr.Deref(latest.Load(), nil) }))
	return latest
}
