// Package trial runs lab tests side by side, each with an install of the operator to itself.
package trial

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/ginkgo/v2/types"
	"github.com/onsi/gomega"
)

// T is a test that can run beside others in one process, which a Ginkgo spec cannot. These tests mostly wait for
// leases and timeouts, and must share a process with the simulated devices.
type T struct {
	gomega.Gomega
	// Ctx ends with the trial.
	Ctx context.Context

	cleanups []func()
	reports  []func() string
}

// failure is the panic of a failed assertion.
type failure string

// Run runs body, and returns its failure with the reports.
func Run(ctx context.Context, body func(*T)) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	t := &T{Ctx: ctx, Gomega: gomega.NewGomega(func(message string, skip ...int) {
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

func (t *T) explain(message string) error {
	parts := []string{message}
	for _, report := range t.reports {
		parts = append(parts, report())
	}
	return errors.New(strings.Join(parts, "\n\n"))
}

// Cleanup calls f at the end, before those that were added earlier.
func (t *T) Cleanup(f func()) { t.cleanups = append(t.cleanups, f) }

// OnFailure adds what report returns to the message of a failure.
func (t *T) OnFailure(report func() string) { t.reports = append(t.reports, report) }

// ForgetReports undoes every OnFailure so far.
func (t *T) ForgetReports() { t.reports = nil }

// Fail ends the trial with the whole of an error, which a matcher would cut short.
func (*T) Fail(err error) { panic(failure(err.Error())) }

// Must expects no error.
func (t *T) Must(err error) { t.Expect(err).WithOffset(1).NotTo(gomega.HaveOccurred()) }

// Set has trials by name.
type Set map[string]func(*T)

// SideBySide declares a spec for each trial. Those that the focus selects all start with the first.
func SideBySide(title string, all Set) bool {
	return ginkgo.Describe(title, ginkgo.Ordered, ginkgo.ContinueOnFailure, func() {
		results := map[string]func() error{}
		ginkgo.BeforeAll(func() {
			ctx, cancel := context.WithCancel(context.Background())
			var running sync.WaitGroup
			ginkgo.DeferCleanup(running.Wait)
			ginkgo.DeferCleanup(cancel)
			for name, body := range all {
				result := sync.OnceValue(func() error { return Run(ctx, body) })
				results[name] = result
				if inFocus(title + " " + name) {
					running.Go(func() { _ = result() })
				}
			}
		})
		for _, name := range slices.Sorted(maps.Keys(all)) {
			ginkgo.It(name, func() { FailOn(results[name]()) })
		}
	})
}

// inFocus may miss a spec that Ginkgo selects, which then starts in its own turn.
func inFocus(spec string) bool {
	config, _ := ginkgo.GinkgoConfiguration()
	return regexp.MustCompile(strings.Join(config.FocusStrings, "|")).MatchString(spec)
}

// FailOn fails the spec with the whole error, which a matcher would cut short.
func FailOn(err error) {
	if err != nil {
		ginkgo.Fail(err.Error(), 1)
	}
}

// Join makes one set of several.
func Join(sets ...Set) Set {
	all := Set{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}
