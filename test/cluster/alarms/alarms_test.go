//go:build cluster

package alarms_test

import (
	"fmt"
	"syscall"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/cluster"
	"github.com/picket-operator/picket/test/cluster/machine"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/process"
	"github.com/picket-operator/picket/test/lab/rack"
	. "github.com/picket-operator/picket/test/labtest"
)

var _ = Describe("No verdict is given when", func() {
	It("a kubelet's connection dies unseen", Label("connection"), func() {
		loseConnections(others[0])
		expectSpared(stall+interval/2, others[0])
	})

	It("a machine stalls", Label("stall"), func() {
		suffer(cluster.Frozen, stall, others[0])
		expectSpared(stall, others[0])
	})

	It("a kubelet is restarted slowly", Label("restart"), func() {
		const away = 40 * time.Second
		suffer(cluster.KubeletDead, away, others[0])
		expectSpared(away, others[0])
	})

	It("a link is down for a moment", Label("link"), func() {
		const down = 10 * time.Second
		suffer(cluster.CablePulled, down, others[0])
		expectSpared(interval+down/2, others[0])
	})

	It("most nodes are cut off together", Label("mass"), func() {
		suffer(cluster.CablePulled, outage, others...)
		expectSpared(outage, others...)
	})

	It("a BMC says Off of a machine that stalls", Label("bmc"), func() {
		victim, reads := others[0], others[0].Reads()
		victim.Redfish.SetFault(rack.SaysOff)
		DeferCleanup(victim.Redfish.SetFault, rack.Healthy)
		suffer(cluster.Frozen, outage, victim)
		expectSpared(outage, victim)
		Expect(victim.Reads()).To(BeNumerically(">", reads))
	})

	It("the operator is cut off from the nodes, and one stalls", Label("firewall"), func() {
		for _, node := range c.Nodes {
			Expect(node.BlockKubeletPort(machine.Drop)).To(Succeed())
		}
		suffer(cluster.Frozen, stall, others[0])
		expectSpared(stall, others[0])
	})

	DescribeTable("a machine stalls behind a firewall, which the status names,", Label("firewall"),
		func(reaction machine.Reaction) {
			victim := others[0]
			Expect(victim.BlockKubeletPort(reaction)).To(Succeed())
			restartReplicas() // Those that run would try the port again only within ten minutes.
			Eventually(c.DetectionStatus).WithArguments(ctx).Should(And(
				HaveField("Watched", BeEquivalentTo(len(c.Nodes))), HaveField("Unreached", ConsistOf(BeEquivalentTo(victim.Name)))))
			loseConnections(victim)
			expectSpared(stall+interval/2, victim)
		},
		Entry("that drops", machine.Drop),
		Entry("that rejects", machine.Reject),
	)

	It("both replicas are frozen", Label("operator"), func() {
		signalReplicas(syscall.SIGSTOP)
		time.Sleep(outage)
		signalReplicas(syscall.SIGCONT)
		awaitRest()
		expectNoAlarm()
	})

	It("a node joins", Label("joining"), func() {
		newcomer := others[0]
		Expect(newcomer.Fail(cluster.KubeletDead)).To(Succeed())
		Must(c.Kubectl(ctx, "delete", "node", newcomer.Name))
		repair()
		awaitRest()
		expectNoAlarm()
	})
})

var _ = It("The same detector gives a verdict for a cable that stays out", Label("control"), func() {
	victim := others[0]
	Expect(victim.Fail(cluster.CablePulled)).To(Succeed())
	Eventually(c.Verdicts).WithArguments(ctx, began).Should(ConsistOf(And(
		HaveField("Node", BeEquivalentTo(victim.Name)), HaveField("Verdict", v1alpha1.VerdictUnreachable))))
	Eventually(victim.Sent).Should(HaveLen(len(OneCycle)))
})

// loseConnections first sends the kubelet a change of its Node, since the stall counts from the last that it heard.
func loseConnections(node *cluster.Node) {
	GinkgoHelper()
	justBeforeRenewal(node)
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{"touched":%q}}}`, time.Now())
	Must(c.Clientset.CoreV1().Nodes().Patch(ctx, node.Name, types.MergePatchType, patch, metav1.PatchOptions{}))
	Expect(node.LoseConnections()).To(Succeed())
}

func restartReplicas() {
	GinkgoHelper()
	for _, pod := range Must(c.Replicas(ctx)) {
		Must(c.Kubectl(ctx, "delete", "pod", "--namespace", pod.Namespace, pod.Name))
	}
	Expect(c.Settle(ctx)).To(Succeed())
}

// signalReplicas sees only the lab's processes, which have a PID namespace of their own.
func signalReplicas(signal syscall.Signal) {
	GinkgoHelper()
	found := process.WithEnv("DEPLOYMENT_NAMESPACE=" + lab.Namespace)
	Expect(len(found)).To(BeNumerically(">=", len(Must(c.Replicas(ctx)))))
	for _, replica := range found {
		Expect(syscall.Kill(replica.PID, signal)).To(Succeed())
	}
}
