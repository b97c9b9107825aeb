package detection_test

import (
	"syscall"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/labtest/trial"
)

// outage outlasts every wait.
const outage = silentFor + leaseDuration/2

// stallVictim expects no verdict during a stall, nor after it.
func (f *fixture) stallVictim() {
	f.victim.StopKubelet()
	time.Sleep(stall)
	f.Must(f.victim.Recover(f.Ctx))
	f.expectNoVerdict(2 * renewInterval)
}

func (f *fixture) spares(node *lab.Node, why string) {
	f.Eventually(f.status).WithOffset(1).Should(HaveField("Spared", ContainElement(
		And(HaveField("Node", BeEquivalentTo(node.Name)), HaveField("Why", ContainSubstring(why))))))
	f.expectNoVerdict(2 * renewInterval)
}

var falseAlarmTrials = trial.Set{
	"no verdict when the API server is away, and one kubelet is slow to return": func(t *trial.T) {
		f := newFixture(t)
		end := f.manager.Proxy.Outage()
		for _, node := range f.nodes {
			node.StopKubelet()
		}
		time.Sleep(outage)
		end()
		f.plugIn(f.nodes[1])
		f.plugIn(f.nodes[2])
		f.stallVictim()
	},

	"no verdict when the operator is frozen, or its watch is stuck": func(t *trial.T) {
		f := newFixture(t)
		resume := f.manager.Proxy.StallWatches("leases")
		f.expectNoVerdict(outage)
		resume()
		f.manager.Signal(syscall.SIGSTOP)
		time.Sleep(stall)
		f.manager.Signal(syscall.SIGCONT)
		f.expectNoVerdict(2 * renewInterval)
	},

	"no verdict for a stall, when the operator is cut off from the nodes": func(t *trial.T) {
		f := newFixture(t)
		for _, node := range f.nodes {
			t.Must(node.KubeletPort.Set(lab.PortSilent))
		}
		f.stallVictim()
	},

	"no verdict for a stall behind a firewall, which the status names": func(t *trial.T) {
		f := prepare(t)
		t.Must(f.victim.KubeletPort.Set(lab.PortSilent))
		t.Eventually(f.run().status).Should(HaveField("Unreached", ContainElement(BeEquivalentTo(f.victim.Name))))
		f.stallVictim()
	},

	"no verdict when a BMC says Off of a machine whose port answers": func(t *trial.T) {
		f := newFixture(t)
		f.victim.SetPower(rack.Off)
		t.Must(f.victim.KubeletPort.Set(lab.PortListening))
		f.spares(f.victim, "says that the machine is off")
	},

	"a node that is cordoned and halted stays off, also once it is uncordoned": func(t *trial.T) {
		f := newFixture(t)
		f.patch(f.object(f.victim), `{"spec":{"unschedulable":true}}`)
		f.victim.SetPower(rack.Off)
		f.spares(f.victim, "cordoned")
		f.patch(f.object(f.victim), `{"spec":{"unschedulable":false}}`)
		f.expectNoVerdict(stall / 2)
		t.Expect(f.victim.Reads()).To(BeZero())
	},

	"no verdict for a node that is joining": func(t *trial.T) {
		f := newFixture(t, func(policy *v1alpha1.FencingPolicy) {
			policy.Spec.Detection.NotReadyFor = labtest.Duration(time.Second)
		})
		joining := f.addNode(lab.NodeOptions{Failed: true})
		t.Must(joining.RenewOnly(t.Ctx))
		t.Must(joining.UpdateStatus(t.Ctx, func(status *corev1.NodeStatus) { status.Conditions[0].Status = corev1.ConditionFalse }))
		f.expectNoVerdict(stall)
	},

	"of half the nodes that fall silent together, only one that is off gets a verdict": func(t *trial.T) {
		f := newFixture(t, func(policy *v1alpha1.FencingPolicy) { policy.Spec.Detection.UnreachableFor = labtest.Duration(stall) })
		f.pullCable(f.victim)
		f.nodes[1].SetPower(rack.Off)
		onlyTheOneThatIsOff := HaveField("Verdicts", ConsistOf(And(HaveField("Node", BeEquivalentTo(f.nodes[1].Name)), HaveField("Verdict", v1alpha1.VerdictPoweredOff))))
		t.Eventually(f.status).Should(onlyTheOneThatIsOff)
		t.Consistently(f.status, outage).Should(onlyTheOneThatIsOff)
	},

	"no verdict for a node that a person's remediation is rebooting": func(t *trial.T) {
		f := newFixture(t)
		f.remediateAsNHC()
		t.Eventually(f.remediations).Should(ConsistOf(succeeded))
		t.Must(shared.Client.Delete(t.Ctx, &f.remediations()[0]))
		t.Consistently(f.verdict, outage).Should(BeEmpty())
		t.Expect(f.victim.Sent()).To(Equal(labtest.OneCycle))
	},
}
