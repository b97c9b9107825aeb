package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/picket-operator/picket/test/cluster"
)

// result has a failover for each run.
type result struct {
	*benchmark
	failovers []*cluster.Failover
}

// sample is one figure of each run, in seconds, in ascending order.
type sample []float64

func (s sample) median() float64 { return (s[(len(s)-1)/2] + s[len(s)/2]) / 2 }

func (r *result) sample(figure func(*cluster.Failover) time.Duration) sample {
	values := make(sample, len(r.failovers))
	for i, failover := range r.failovers {
		values[i] = figure(failover).Seconds()
	}
	slices.Sort(values)
	return values
}

func (r *result) title() string {
	return fmt.Sprintf("failure %s, victim %s, driver %s, Lease %s", r.failure, r.victim, r.Driver, r.Timing.Lease)
}

func (r *result) print() {
	fmt.Printf("\n%s, grace period %s, status interval %s\nwith %s\n\n", r.title(), r.Timing.GracePeriod, r.Timing.StatusInterval, r.HealthCheckName())
	fmt.Printf("%-34s %8s %8s %8s\n", fmt.Sprintf("seconds, of %d runs", len(r.failovers)), "median", "least", "most")
	row := func(name string, figure func(*cluster.Failover) time.Duration) {
		s := r.sample(figure)
		fmt.Printf("%-34s %8.2f %8.2f %8.2f\n", name, s.median(), slices.Min(s), slices.Max(s))
	}
	row("downtime", (*cluster.Failover).Downtime)
	for i, stage := range cluster.Stages {
		row("  "+string(stage), func(f *cluster.Failover) time.Duration { return f.Durations()[i] })
		if stage == cluster.Detection && !slices.ContainsFunc(r.failovers, detectedEarly) {
			row("    until the Node is not Ready", func(f *cluster.Failover) time.Duration { return f.NotReady.Sub(f.Failed) })
			row("    until the remediation", func(f *cluster.Failover) time.Duration { return f.Ended[cluster.Detection].Sub(f.NotReady) })
		}
	}
}

// detectedEarly reports whether the remediation came while Kubernetes still called the node Ready.
func detectedEarly(f *cluster.Failover) bool {
	return f.NotReady.IsZero() || f.NotReady.After(f.Ended[cluster.Detection])
}
