package safety_test

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	. "github.com/onsi/gomega"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/labtest/trial"
	"github.com/picket-operator/picket/test/proxy"
)

var confirmationTrials = trial.Set{
	"a release that a person confirmed stops when the node turns Ready":        signOfLifeInRelease((*lab.Node).Recover),
	"a release that a person confirmed stops when the Lease is renewed":        signOfLifeInRelease((*lab.Node).RenewOnly),
	"a confirmation is refused while a kubelet with a slow clock renews":       slowClock,
	"a confirmation is accepted for a dead kubelet whose clock was fast":       fastClock,
	"a confirmation during an on is refused after a handover":                  confirmationDuringOn((*lab.Manager).Terminate),
	"a confirmation during an on is refused after a crash":                     confirmationDuringOn((*lab.Manager).Kill),
	"a refused confirmation that cannot be removed does not hold the fence up": irremovableAnnotation,
	"a refused confirmation that cannot be removed does not take effect later": irremovableAnnotationStaysRefused,
}

// cacheLag is ample time for the manager to hear of a write.
const cacheLag = 3 * time.Second

// clockBehind makes every renewal look old, so that only a change of the Lease can tell that the kubelet runs.
var clockBehind = lab.NodeOptions{Heartbeat: lab.Heartbeat{ClockOffset: -time.Minute}}

// failFence returns a remediation that has failed, and that no device has obeyed.
func (f *fixture) failFence() remediation {
	f.node.Redfish.SetFault(rack.Refuses)
	r := f.remediate(via(f.node.Redfish))
	r.ends(v1alpha1.ReasonFenceAgentFailed)
	return r
}

func (r remediation) confirm() {
	r.f.annotate(r.created.DeepCopy(), v1alpha1.AnnotationConfirmedOff, string(r.created.UID))
}

// answer waits for the answer to a confirmation.
func (r remediation) answer() v1alpha1.Confirmation {
	r.f.Eventually(r.stored).WithOffset(1).Should(HaveField("Status.Confirmation", Not(BeNil())))
	return *r.stored().Status.Confirmation
}

func signOfLifeInRelease(showLife func(*lab.Node, context.Context) error) func(*trial.T) {
	return func(t *trial.T) {
		f := newFixture(t, clockBehind).fail()
		r := f.failFence()
		var tried, allowed atomic.Bool
		f.manager.Proxy.Handle(func(x *proxy.Exchange) {
			if deletesPod(x) && !allowed.Load() {
				tried.Store(true)
				x.Refuse(http.StatusInternalServerError)
			}
		})
		r.confirm()
		t.Expect(r.answer()).To(HaveField("Accepted", true))
		t.Eventually(tried.Load).Should(BeTrue())

		t.Must(showLife(f.node, t.Ctx))
		time.Sleep(cacheLag)
		allowed.Store(true)

		r.ends(v1alpha1.ReasonNodeStillAlive)
		t.Consistently(f.pods).Should(untouched())
		f.finish(r)
	}
}

func slowClock(t *trial.T) {
	f := newFixture(t, clockBehind)
	t.Must(f.node.RenewOnly(t.Ctx))
	r := f.failFence()
	r.confirm()

	t.Expect(r.answer()).To(And(HaveField("Accepted", false), HaveField("Message", ContainSubstring("Lease"))))
	f.expectUnreleased()
	f.finish(r)
}

func fastClock(t *trial.T) {
	f := newFixture(t, lab.NodeOptions{Heartbeat: lab.Heartbeat{ClockOffset: time.Hour}}).fail()
	r := f.failFence()
	f.node.SetPower(rack.Off)
	r.confirm()

	t.Expect(r.answer()).To(HaveField("Accepted", true))
	r.ends(v1alpha1.ReasonFinished)
	t.Expect(f.pods()).To(BeEmpty())
	f.finish(r)
}

// confirmationDuringOn has a person who is right when they look: an off has landed late, and the on has yet to land.
func confirmationDuringOn(stop func(*lab.Manager)) func(*trial.T) {
	return func(t *trial.T) {
		f := newFixture(t, clockBehind).fail()
		f.beforeFirst(startsOn, f.node.Redfish.Postpone(rack.Off))
		on := f.node.Hold(rack.On)
		t.Cleanup(on.Release)
		r := f.remediate(impatiently(f.node.Redfish))

		t.Eventually(on.Reached()).Should(BeClosed())
		t.Expect(f.node.Power()).To(Equal(rack.Off))
		r.confirm()
		time.Sleep(cacheLag)
		stop(f.manager.Manager)
		time.Sleep(time.Second) // for the signal to be handled
		on.Release()
		t.Eventually(f.manager.Exited()).Should(BeClosed())
		t.Eventually(f.node.Power).Should(Equal(rack.On))
		f.restart()

		t.Expect(r.answer()).To(And(HaveField("Accepted", false), HaveField("Message", ContainSubstring("power-on"))))
		r.ends(v1alpha1.ReasonFenceAgentFailed)
		f.expectUnreleased()
		f.finish(r)
	}
}

// protectAnnotation has a webhook refuse every write that removes the confirmed-off annotation.
func (r remediation) protectAnnotation() {
	has := func(object string) string {
		return fmt.Sprintf("%q in %s.metadata.annotations", v1alpha1.AnnotationConfirmedOff, object)
	}
	r.f.AddWebhook(trial.Webhook{
		Operation: registrationv1.Update, Group: v1alpha1.Group, Resource: string(remediations),
		Namespaces: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: r.f.Namespace}},
		Condition:  fmt.Sprintf("request.dryRun || %s && !(%s)", has("oldObject"), has("object")),
		Allow:      func(*http.Request) bool { return false },
		DryRun:     func() error { return shared.Client.Update(r.f.Ctx, r.stored(), client.DryRunAll) },
	})
}

func irremovableAnnotation(t *trial.T) {
	f := failedNode(t)
	f.manager.Kill()
	r := f.remediate(via(f.node.Redfish))
	f.annotate(r.created.DeepCopy(), v1alpha1.AnnotationConfirmedOff, "true")
	r.protectAnnotation()
	f.restart()

	f.expectRebooted(r)
	t.Expect(r.answer()).To(And(HaveField("Accepted", false), HaveField("Ignored", true)))
	t.Expect(r.stored().Annotations).To(HaveKey(v1alpha1.AnnotationConfirmedOff))
	f.finish(r)
}

func irremovableAnnotationStaysRefused(t *trial.T) {
	f := newFixture(t, clockBehind)
	r := f.failFence()
	r.protectAnnotation()
	r.confirm()
	t.Expect(r.answer()).To(And(HaveField("Accepted", false), HaveField("Ignored", true)))

	f.fail()
	f.restart()
	t.Consistently(f.pods, 3*missedRenewal).Should(untouched())
	t.Expect(r.answer()).To(HaveField("Accepted", false))
	f.finish(r)
}
