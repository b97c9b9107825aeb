// Command bench-failover measures how long a writer is down when its node fails, in the lab of real kubelets.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/picket-operator/picket/test/checker/labcheck"
	"github.com/picket-operator/picket/test/cluster"
)

// benchmark is one kind of failure, on one kind of cluster.
type benchmark struct {
	*cluster.Options
	failure cluster.Failure
	victim  cluster.Victim
	runs    int
	chart   string
}

func main() {
	b := benchmark{Options: cluster.OptionsFromFlags(flag.CommandLine), failure: cluster.PowerLost, victim: cluster.Ordinary}
	cluster.ChoiceFlag(flag.CommandLine, &b.failure, "failure", "How the node fails", cluster.Failures...)
	cluster.ChoiceFlag(flag.CommandLine, &b.victim, "victim", "Which node fails", cluster.Victims...)
	flag.IntVar(&b.runs, "runs", 3, "How many failures to measure")
	flag.StringVar(&b.chart, "chart", "", "A file for a picture of the stages, as SVG")
	flag.Parse()
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	if err := b.run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "bench-failover:", err)
		os.Exit(1)
	}
}

func (b *benchmark) run(ctx context.Context) error {
	if b.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	if err := b.Validate(); err != nil {
		return err
	}
	cluster.Isolate()
	c, err := cluster.Start(ctx, *b.Options)
	if err != nil {
		return err
	}
	if _, err := c.StartHealthCheck(ctx); err != nil {
		return err
	}
	result := result{benchmark: b}
	for run := 1; run <= b.runs; run++ {
		failover, err := b.measure(ctx, c)
		if err != nil {
			return fmt.Errorf("run %d: %w\n%s", run, err, c.Diagnose(ctx))
		}
		fmt.Printf("run %d: %s\n", run, failover)
		result.failovers = append(result.failovers, failover)
	}
	result.print()
	if b.chart == "" {
		return nil
	}
	return os.WriteFile(b.chart, result.draw(), 0o644)
}

// measure fails one node, and brings it back. A failover that was not safe has no figure.
func (b *benchmark) measure(ctx context.Context, c *cluster.Cluster) (*cluster.Failover, error) {
	node, err := c.Aim(ctx, b.victim)
	if err != nil {
		return nil, err
	}
	// A real failure comes at any moment between two renewals of the Lease.
	time.Sleep(rand.N(b.Timing.Lease / 4))
	failed := time.Now()
	if err := node.Fail(b.failure); err != nil {
		return nil, err
	}
	failover, err := c.AwaitFailover(ctx, node, failed)
	if err != nil {
		return nil, err
	}
	if err := labcheck.Check(ctx, c.Lab); err != nil {
		return nil, err
	}
	writes, err := c.Journal()
	return failover, errors.Join(err, writes.CheckExclusive(), node.Repair())
}
