package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// outcomes has the label for each way in which a call to a device ends.
var outcomes = map[string]string{
	"Succeeded": "succeeded", "Failed": "failed", "TimedOut": "timed_out", "Killed": "killed", "NotStarted": notStarted,
}

const notStarted = "not_started"

var (
	agentRuns = registered.NewCounterVec(prometheus.CounterOpts{
		Name: "picket_agent_runs_total",
		Help: "Runs of a fence agent or calls of its built-in driver, by action and outcome.",
	}, []string{"agent", "action", "outcome"})
	agentSeconds = registered.NewHistogramVec(prometheus.HistogramOpts{
		Name:    "picket_agent_run_seconds",
		Help:    "Time that a fence agent or its built-in driver ran, without its wait in the queue.",
		Buckets: secondsBuckets,
	}, []string{"agent", "action"})
)

// ObserveCall counts one call to a device, by a fence agent or by the built-in driver that stands in for it. The outcome
// is a device.Outcome.
func ObserveCall(agent, action, outcome string, took time.Duration) {
	for name, label := range outcomes {
		// The other outcomes are created at 0, so that the first failure shows as an increase.
		if runs := agentRuns.WithLabelValues(agent, action, label); name == outcome {
			runs.Inc()
		}
	}
	if outcomes[outcome] != notStarted {
		agentSeconds.WithLabelValues(agent, action).Observe(took.Seconds())
	}
}

// WatchPool has every scrape report the load of the pool of agents. Call it once.
func WatchPool(load func() (running, queued int)) {
	registered.NewGaugeFunc(prometheus.GaugeOpts{Name: "picket_agents_running", Help: "Fence agents that are running."},
		func() float64 { running, _ := load(); return float64(running) })
	registered.NewGaugeFunc(prometheus.GaugeOpts{Name: "picket_agents_queued", Help: "Runs of a fence agent that wait to start."},
		func() float64 { _, queued := load(); return float64(queued) })
}
