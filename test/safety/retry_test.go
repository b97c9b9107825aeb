package safety_test

import (
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/labtest/trial"
)

var retryTrials = trial.Set{
	"retryFor outlasts a BMC that answers 503 after the off":           busyAfterOff,
	"retryFor outlasts Azure's 429":                                    azureThrottles,
	"retryFor ends":                                                    retriesRunOut,
	"a login that was refused twice waits for new credentials":         refusedLogin,
	"a login that may have been refused is sent once in a later round": possiblyRefusedLogin,
}

// firstPause is the shortest pause between two rounds.
const firstPause = 5 * time.Second

func retryingForLong(s spec) spec {
	s.RetryFor = labtest.Duration(time.Hour)
	return s
}

// awaitRounds waits until some rounds of one attempt have failed, and the remediation goes on all the same.
func (r remediation) awaitRounds(rounds int) {
	r.f.Eventually(func() int {
		r.f.Expect(r.succeeded().Status).NotTo(Equal(metav1.ConditionFalse), "it should not give up")
		return len(r.failures(v1alpha1.AgentOff))
	}).Should(BeNumerically(">=", rounds))
	r.f.Expect(r.succeeded().Status).To(Equal(metav1.ConditionUnknown), "it should not give up")
	r.f.expectUnreleased()
}

func busyAfterOff(t *trial.T) {
	f := failedNode(t)
	stopHook := f.node.AfterCommand(func(rack.Command) { f.node.Redfish.SetFault(rack.Busy) })
	r := f.remediate(retryingForLong(via(f.node.Redfish)))
	r.awaitRounds(2)
	stopHook()
	f.node.Redfish.SetFault(rack.Healthy)

	f.expectRebooted(r)
	f.finish(r)
}

func azureThrottles(t *trial.T) {
	f := failedNode(t)
	f.node.Azure.SetFault(rack.Busy)
	r := f.remediate(retryingForLong(via(f.node.Azure)))
	r.awaitRounds(2)
	t.Expect(f.node.Azure.BusyReplies()).NotTo(BeZero())
	f.node.Azure.SetFault(rack.Healthy)

	f.expectRebooted(r)
	f.finish(r)
}

func retriesRunOut(t *trial.T) {
	f := failedNode(t)
	f.node.Redfish.SetFault(rack.Busy)
	s := via(f.node.Redfish)
	s.RetryFor = labtest.Duration(30 * time.Second)
	r := f.remediate(s)
	r.awaitRounds(1)

	r.ends(v1alpha1.ReasonFenceAgentFailed)
	t.Expect(len(r.failures(v1alpha1.AgentOff))).To(BeNumerically(">=", 2))
	f.expectUnreleased()
	f.finish(r)
}

// refusedLogin uses Azure, whose agent passes on that the secret is wrong.
func refusedLogin(t *trial.T) {
	f := failedNode(t)
	wrong := labtest.Name("wrong-password")
	s := retryingForLong(via(f.node.Azure))
	s.RetryCount, s.RetryInterval = new(int32(5)), labtest.Duration(0)
	changeSecret := f.keepInSecret(&s, wrong)
	r := f.remediate(s)
	r.awaitRounds(2)

	t.Consistently(shared.Rack.RefusalsOf, 4*firstPause).WithArguments(wrong).Should(HaveLen(2))
	t.Must(changeSecret(rack.Password))
	f.expectRebooted(r)
	f.finish(r)
}

// possiblyRefusedLogin uses Redfish, whose agent reports a wrong password as it does any other error.
func possiblyRefusedLogin(t *trial.T) {
	const attempts = 3
	f := failedNode(t)
	wrong := labtest.Name("wrong-password")
	s := retryingForLong(via(f.node.Redfish))
	s.RetryCount, s.RetryInterval = new(int32(attempts)), labtest.Duration(0)
	changeSecret := f.keepInSecret(&s, wrong)
	r := f.remediate(s)
	r.awaitRounds(attempts + 2)

	refusals := shared.Rack.RefusalsOf(wrong)
	t.Expect(len(refusals)).To(BeNumerically(">=", attempts+2))
	for i := attempts; i < len(refusals); i++ {
		t.Expect(refusals[i].Sub(refusals[i-1])).To(BeNumerically(">=", firstPause), "login %d should be the only one of its round", i+1)
	}
	t.Must(changeSecret(rack.Password))
	f.expectRebooted(r)
	f.finish(r)
}
