package faults_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
)

// lanes is how many crashes are tried at once.
const lanes = 6

// scenarios has each action, strategy and number of devices once, and for the sweep every combination of them.
func scenarios() []scenario {
	if !*sweep {
		return []scenario{
			plainReboot,
			{action: v1alpha1.ActionOff, strategy: v1alpha1.StrategyOutOfServiceTaint},
			{action: v1alpha1.ActionReboot, strategy: v1alpha1.StrategyResourceDeletion, outlets: true},
		}
	}
	var all []scenario
	for _, action := range []v1alpha1.Action{v1alpha1.ActionReboot, v1alpha1.ActionOff} {
		for _, strategy := range []v1alpha1.RemediationStrategy{
			v1alpha1.StrategyAutomatic, v1alpha1.StrategyResourceDeletion, v1alpha1.StrategyOutOfServiceTaint,
		} {
			all = append(all, scenario{action: action, strategy: strategy}, scenario{action: action, strategy: strategy, outlets: true})
		}
	}
	return all
}

var _ = Describe("A crash at every step", func() {
	for _, sc := range scenarios() {
		It(sc.String(), func(ctx context.Context) {
			var steps []step
			failOn(try(ctx, func(t *trial) { steps = newLane(t).run(sc, point{}).recording() }))
			Expect(steps).To(ContainElements(
				HaveField("String()", HavePrefix("off to")),
				HaveField("String()", HavePrefix("delete pods")),
				HaveField("String()", HavePrefix("patch nodes")),
				HaveField("String()", HavePrefix(statusWrite(v1alpha1.PhaseSucceeded))),
			), "the recording should see the remediation")

			points := make(chan point, 2*len(steps))
			for _, s := range steps {
				if *sweep || !s.isEvent() {
					points <- point{before, s}
					points <- point{after, s}
				}
			}
			close(points)
			AddReportEntry("crash points", len(points))
			GinkgoWriter.Println(steps)

			var running sync.WaitGroup
			errs := make([]error, lanes)
			for i := range lanes {
				running.Go(func() { errs[i] = crashAtEach(ctx, sc, points) })
			}
			running.Wait()
			failOn(errors.Join(errs...))
		})
	}
})

// crashAtEach takes points until none is left or one fails.
func crashAtEach(ctx context.Context, sc scenario, points <-chan point) error {
	var at point
	err := try(ctx, func(t *trial) {
		l := newLane(t)
		for at = range points {
			l.crash(sc, at)
		}
	})
	if err != nil {
		return fmt.Errorf("killed %s: %w", at, err)
	}
	return nil
}

// lane runs one remediation after another. The manager that finishes one is the one to die in the next.
// There is no election, so a successor starts at once, while its predecessor's last request may be in flight.
type lane struct {
	*site
	manager *replica
}

func newLane(t *trial) *lane {
	s := newSite(t, shared)
	return &lane{site: s, manager: s.start(lab.ManagerOptions{})}
}

// crash kills the manager at a point. The order of steps varies a little, so it may take a few runs to get there.
func (l *lane) crash(sc scenario, at point) {
	const runs = 5
	for range runs {
		wire := l.run(sc, at)
		if wire.hasTripped() {
			l.Expect(wire.replica.Err()).To(MatchError("signal: killed"), "the manager should have lived until this point")
			return
		}
		l.Expect(wire.recording()).NotTo(ContainElement(at.step), "the run passed this point, and the manager was not killed")
	}
	why, optional := at.optional()
	l.Expect(optional).To(BeTrue(), "none of %d runs came to this point", runs)
	GinkgoWriter.Printf("no run came to the point %s: %s\n", at, why)
}

// run takes one victim from its remediation's creation to its removal, with a new manager if the tripwire kills one.
func (l *lane) run(sc scenario, at point) *tripwire {
	l.evidence = []func() string{l.manager.logTail}
	v := l.newVictim(sc)
	wire := arm(l.manager, v, at)
	await := func(done func() bool) {
		l.Eventually(func() bool { return done() || wire.hasTripped() }).Should(BeTrue())
		l.replaceIfDead(wire)
	}
	v.remediate()
	await(v.ended)
	v.expectSuccess()
	l.must(l.lab.Client.Delete(l.ctx, v.far))
	await(v.gone)
	v.finish()
	v.expectPower()
	l.Expect(v.taintKeys()).NotTo(ContainElement(SatisfyAny(ContainSubstring("medik8s"), ContainSubstring("out-of-service"))))
	if at.inBackground() { // The last of these may follow the remediation's removal.
		_ = wait.PollUntilContextTimeout(l.ctx, 50*time.Millisecond, 5*time.Second, true, func(context.Context) (bool, error) {
			return wire.hasTripped(), nil
		})
	}
	wire.disarm()
	l.replaceIfDead(wire)
	l.must(v.node.Delete(l.ctx))
	return wire
}

func (l *lane) replaceIfDead(wire *tripwire) {
	if wire.hasTripped() && l.manager == wire.replica {
		l.manager = l.start(lab.ManagerOptions{})
	}
}
