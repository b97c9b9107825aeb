package metrics

import (
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/pkg/agent"
)

var outcomes = map[agent.Outcome]string{
	agent.Succeeded:  "succeeded",
	agent.Failed:     "failed",
	agent.TimedOut:   "timed_out",
	agent.Killed:     "killed",
	agent.NotStarted: "not_started",
}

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

	watchedPool atomic.Pointer[agent.Pool]

	_ = registered.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "picket_agents_running",
		Help: "Fence agents that are running.",
	}, func() float64 { running, _ := load(); return float64(running) })
	_ = registered.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "picket_agents_queued",
		Help: "Runs of a fence agent that wait to start.",
	}, func() float64 { _, queued := load(); return float64(queued) })
)

// ObserveAgentRun counts one run of an agent. It fits agent.Pool's Observe.
func ObserveAgentRun(job agent.Job, result agent.Result) {
	observeCall(job.Command.Agent(), string(job.Action), result)
}

// ObserveBuiltinCall counts one call of a built-in driver, as a run of the agent that it stands in for.
func ObserveBuiltinCall(name string, action power.Action, _ power.Request, result power.Result) {
	observeCall(name, string(action), result)
}

func observeCall(name, action string, result power.Result) {
	for outcome, label := range outcomes {
		// The other outcomes are created at 0, so that the first failure shows as an increase.
		if runs := agentRuns.WithLabelValues(name, action, label); outcome == result.Outcome {
			runs.Inc()
		}
	}
	if result.Outcome != agent.NotStarted {
		agentSeconds.WithLabelValues(name, action).Observe(result.Ended.Sub(result.Started).Seconds())
	}
}

// WatchPool has every scrape report the load of pool.
func WatchPool(pool *agent.Pool) { watchedPool.Store(pool) }

func load() (running, queued int) {
	if pool := watchedPool.Load(); pool != nil {
		return pool.Load()
	}
	return 0, 0
}
