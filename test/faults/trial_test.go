package faults_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/ginkgo/v2/types"
	"github.com/onsi/gomega"
)

// trial is a test that can run beside others in one process, which a Ginkgo spec cannot. These tests mostly wait for
// leases and timeouts, and must share a process with the simulated devices.
type trial struct {
	gomega.Gomega
	ctx context.Context

	cleanups []func()
	// evidence is printed if the trial fails.
	evidence []func() string
}

// failure is the panic of a failed assertion.
type failure string

// try runs body, and returns its failure with the evidence.
func try(ctx context.Context, body func(*trial)) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	t := &trial{ctx: ctx, Gomega: gomega.NewGomega(func(message string, skip ...int) {
		panic(failure(fmt.Sprintf("%s\n%s", types.NewCodeLocation(append(skip, 0)[0]+1), message)))
	})}
	t.SetDefaultEventuallyTimeout(3 * time.Minute)
	t.SetDefaultEventuallyPollingInterval(200 * time.Millisecond)
	t.SetDefaultConsistentlyDuration(3 * time.Second)
	t.SetDefaultConsistentlyPollingInterval(200 * time.Millisecond)
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = t.explain(string(cause))
		default:
			err = t.explain(fmt.Sprintf("panic: %v\n%s", cause, types.NewCodeLocationWithStackTrace(0).FullStackTrace))
		}
		cancel()
		for _, cleanup := range slices.Backward(t.cleanups) {
			cleanup()
		}
	}()
	body(t)
	return nil
}

func (t *trial) explain(message string) error {
	parts := []string{message}
	for _, evidence := range t.evidence {
		parts = append(parts, evidence())
	}
	return errors.New(strings.Join(parts, "\n\n"))
}

func (t *trial) cleanup(f func()) { t.cleanups = append(t.cleanups, f) }

func (t *trial) must(err error) { t.Expect(err).WithOffset(1).NotTo(gomega.HaveOccurred()) }

// trials are named tests.
type trials map[string]func(*trial)

// sideBySide declares a spec for each trial. They all start with the first, unless some specs are focused.
func sideBySide(title string, all trials) bool { //nolint:unparam // as Describe, for use at the top level
	return ginkgo.Describe(title, ginkgo.Ordered, ginkgo.ContinueOnFailure, func() {
		results := map[string]func() error{}
		ginkgo.BeforeAll(func() {
			ctx, cancel := context.WithCancel(context.Background())
			var running sync.WaitGroup
			ginkgo.DeferCleanup(running.Wait)
			ginkgo.DeferCleanup(cancel)
			config, _ := ginkgo.GinkgoConfiguration()
			for name, body := range all {
				result := sync.OnceValue(func() error { return try(ctx, body) })
				results[name] = result
				if len(config.FocusStrings) == 0 {
					running.Go(func() { _ = result() })
				}
			}
		})
		for _, name := range slices.Sorted(maps.Keys(all)) {
			ginkgo.It(name, func() { failOn(results[name]()) })
		}
	})
}

// failOn prints the whole error, which a matcher would cut short.
func failOn(err error) {
	if err != nil {
		ginkgo.Fail(err.Error(), 1)
	}
}
