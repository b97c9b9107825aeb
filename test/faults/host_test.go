package faults_test

import (
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/labtest/trial"
)

func ownHostWithStandby(t *trial.T) {
	v := newOperator(t, shared).newVictim(plainReboot)
	leader := v.startLeader(v.node.Name)
	leaderID := v.currentHolder()
	v.startStandby()
	forced := countForced(leader)
	holders := make(chan string, 1)
	v.node.OnChange(func(change rack.Change) {
		if change.Power == rack.Off && len(holders) == 0 {
			holder, _ := v.holder()
			holders <- holder
			leader.Kill()
		}
	})
	v.remediate()
	v.expectSuccess()
	t.Expect(holders).To(Receive(Not(BeElementOf("", leaderID))), "the standby should lead when the power goes")
	t.Expect(forced()).To(BeZero())
	v.finish()
}

func ownHostAlone(t *trial.T) {
	v := newOperator(t, shared).newVictim(plainReboot)
	v.startLeader(v.node.Name)
	asked := time.Now()
	v.remediate()
	t.Eventually(v.holder).Should(BeEmpty(), "the leader should give the lease up")
	v.expectRefusal()
	lease, err := v.lease()
	t.Must(err)
	t.Expect(lease.Spec.AcquireTime.Time).To(BeTemporally(">=", asked.Add(time.Minute)), "it should stay out of the election")

	other := v.newVictim(plainReboot)
	other.remediate()
	other.expectSuccess()
	other.finish()
	v.finish()
}

func ownHostWithoutElection(t *trial.T) {
	v := newOperator(t, shared).newVictim(plainReboot)
	v.Start(lab.ManagerOptions{NodeName: v.node.Name})
	v.remediate()
	v.expectRefusal()
	v.finish()
}

func (v *victim) expectRefusal() {
	v.expectOutcome(v1alpha1.ReasonSelfFencingRefused)
	v.Expect(v.node.Commands()).To(BeEmpty())
	v.Expect(v.taintKeys()).NotTo(ContainElement(medik8s.TaintRemediation))
	v.expectUnreleased()
}

var controlPlaneReboot = scenario{action: v1alpha1.ActionReboot, strategy: v1alpha1.StrategyAutomatic, controlPlane: true}

// controlPlaneOutage has a lab of its own, whose API server runs only while the victim's machine does.
func controlPlaneOutage(t *trial.T, hasStandby bool) {
	l, err := lab.Start(t.Ctx, lab.Options{})
	t.Must(err)
	t.Cleanup(func() { _ = l.Stop() })
	v := newOperator(t, l).newVictim(controlPlaneReboot)
	leader := v.startLeader("")
	if hasStandby {
		v.startStandby()
	}
	v.node.OnChange(func(change rack.Change) {
		if change.Power == rack.Off {
			l.StopAPIServer()
		}
	})
	v.remediate()

	t.Eventually(leader.HasLostLease).Should(BeTrue())
	t.Expect(v.powerChanges()).To(Equal(oneCycle), "the leader should send the on before it steps down")
	t.Must(l.StartAPIServer(t.Ctx))
	v.expectOutcome(v1alpha1.ReasonFenceNotConfirmed)
	t.Expect(v.node.Sent()).To(Equal(oneCycle))
	v.expectUnreleased()
	v.finish()
}

func controlPlaneSurvived(t *trial.T) {
	v := newOperator(t, shared).newVictim(controlPlaneReboot)
	v.startLeader("")
	v.remediate()
	v.expectSuccess()
	v.finish()
}

func controlPlaneFoundOff(t *trial.T) {
	p := newPair(t, controlPlaneReboot)
	crash := arm(p.leader, p.victim, offInFlight)
	p.remediate()
	t.Eventually(crash.killed).Should(BeClosed())
	p.expectSuccess()
	t.Expect(p.node.Sent()).To(Equal(oneCycle))
	lease, err := p.lease()
	t.Must(err)
	t.Expect(p.status()).To(HaveField("Times.Fenced", WithTransform(
		func(at *metav1.MicroTime) time.Time { return at.Time }, BeTemporally(">=", lease.Spec.AcquireTime.Add(agentTimeout)),
	)), "the predecessor's on could land until then")
	p.finish()
}
