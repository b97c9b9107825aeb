package safety_test

import (
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/test/checker"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/labtest/trial"
)

var needlessCutTrials = trial.Set{
	"a machine that restarts and boots with nothing left to force is cut once": restartsItself(failedNode),
	"a machine that restarts unheard with nothing left to force is cut once":   restartsItself(silentNode),
	"a node that boots during the delay is left alone":                         recoversDuringDelay,
	"a node that is excluded between two attempts is not cut":                  excludedBetweenAttempts,
}

func restartsItself(node func(*trial.T) *fixture) func(*trial.T) {
	return func(t *trial.T) {
		f := node(t)
		held := lab.Pod(f.Namespace, "held", f.node.Name)
		held.Finalizers = []string{"example.com/never-removed"}
		f.Create(held)
		s := via(f.node.Redfish)
		s.ReleaseTimeout = labtest.Duration(2 * checker.EvidenceLife)
		r := f.remediate(s)

		t.Eventually(f.pods).Should(ConsistOf(And(HaveField("DeletionTimestamp", Not(BeNil())), HaveField("Status.Phase", corev1.PodFailed))))
		f.node.RestartAfter(2 * time.Second)

		r.ends(v1alpha1.ReasonFinished)
		t.Expect(f.node.Sent()).To(HaveExactElements(rack.Off))
		t.Expect(f.node.Power()).To(Equal(rack.On))
		f.finish(r)
	}
}

func recoversDuringDelay(t *trial.T) {
	f := failedNode(t)
	s := via(f.node.Redfish)
	s.Delay = labtest.Duration(20 * time.Second)
	r := f.remediate(s)
	t.Eventually(r.succeeded).Should(HaveField("Message", ContainSubstring("delay")))
	t.Must(f.node.Boot(t.Ctx))

	r.ends(v1alpha1.ReasonNodeRecovered)
	t.Expect(f.node.Sent()).To(BeEmpty())
	f.expectUnreleased()
	f.finish(r)
}

func excludedBetweenAttempts(t *trial.T) {
	f := failedNode(t)
	f.node.Redfish.SetFault(rack.Busy)
	labelled := make(chan error, 1)
	f.beforeFirst(storesAttempt(v1alpha1.AgentOff, v1alpha1.AttemptFailed), func() {
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: f.node.Name}}
		labelled <- f.patch(node, `{"metadata":{"labels":{%q:"true"}}}`, medik8s.LabelExclude)
		f.node.Redfish.SetFault(rack.Healthy)
	})
	s := via(f.node.Redfish)
	s.RetryCount, s.RetryInterval = new(int32(2)), labtest.Duration(2*cacheLag)
	r := f.remediate(s)
	t.Eventually(labelled).Should(Receive(Succeed()))

	r.ends(v1alpha1.ReasonNodeExcluded)
	t.Expect(f.node.Sent()).To(BeEmpty())
	f.expectUnreleased()
	f.finish(r)
}
