package safety_test

import (
	"syscall"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/checker"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/labtest/trial"
)

var evidenceTrials = trial.Set{
	"a kubelet that renews its Lease outranks a BMC that says Off":       bmcSaysOffOfRunningMachine,
	"a device's answer that waited for a stopped manager is asked again": answerAgesWhileStopped,
	"a rehearsal on a healthy node is released after a missed renewal":   rehearsal,
	"a failed machine that was off already is released":                  offAlready(failedNode),
	"a machine that was off already is released while it is still Ready": offAlready(healthyNode),
}

func bmcSaysOffOfRunningMachine(t *trial.T) {
	f := healthyNode(t)
	f.node.Redfish.SetFault(rack.SaysOff)
	s := impatiently(f.node.Redfish)
	s.RemediationStrategy = v1alpha1.StrategyOutOfServiceTaint
	r := f.remediate(s)

	r.ends(v1alpha1.ReasonNodeStillAlive)
	f.expectUnreleased()
	t.Expect(f.node.Changes()).To(BeEmpty())
	f.finish(r)
}

// answerAgesWhileStopped has a node that shows no sign of life, so only the answer's age can warn the manager.
func answerAgesWhileStopped(t *trial.T) {
	f := silentNode(t)
	off := f.node.Hold(rack.Off)
	t.Cleanup(off.Release)
	powerAtRelease := make(chan rack.Power, 1)
	f.beforeFirst(deletesPod, func() { powerAtRelease <- f.node.Power() })
	r := f.remediate(via(f.node.Redfish))

	t.Eventually(off.Reached()).Should(BeClosed())
	f.manager.Signal(syscall.SIGSTOP)
	off.Release()
	t.Eventually(f.manager.Agents).Should(BeEmpty())
	t.Expect(f.node.Power()).To(Equal(rack.Off))
	f.node.SetPower(rack.On)
	time.Sleep(checker.EvidenceLife + 5*time.Second)
	f.manager.Signal(syscall.SIGCONT)

	r.ends(v1alpha1.ReasonFinished)
	t.Expect(powerAtRelease).To(Receive(Equal(rack.Off)))
	t.Expect(f.node.Sent()).To(HaveExactElements(rack.Off, rack.Off, rack.On))
	f.finish(r)
}

// rehearsal has a delay, during which a node that was Ready all along does not count as recovered.
func rehearsal(t *trial.T) {
	f := healthyNode(t)
	silence := make(chan time.Duration, 1)
	f.beforeFirst(deletesPod, func() {
		if lease, err := f.node.Lease(t.Ctx); err == nil {
			silence <- time.Since(lease.Spec.RenewTime.Time)
		}
	})
	s := via(f.node.Redfish)
	s.Delay = labtest.Duration(3 * renewInterval)
	r := f.remediate(s)

	f.expectRebooted(r)
	t.Expect(silence).To(Receive(BeNumerically(">=", missedRenewal)), "no pod may go before the kubelet has missed a renewal")
	t.Eventually(r.powerRestored).Should(labtest.Is(metav1.ConditionTrue, v1alpha1.ReasonPoweredOn))
	f.finish(r)
}

func offAlready(node func(*trial.T) *fixture) func(*trial.T) {
	return func(t *trial.T) {
		f := node(t)
		f.node.SetPower(rack.Off)
		r := f.remediate(via(f.node.Redfish))

		r.ends(v1alpha1.ReasonFinished)
		t.Expect(f.pods()).To(BeEmpty())
		t.Expect(f.node.Sent()).To(HaveExactElements(rack.On))
		f.finish(r)
	}
}
