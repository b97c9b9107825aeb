package safety_test

import (
	"fmt"
	"slices"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/labtest"
)

type spec = v1alpha1.FenceAgentsRemediationSpec

// via describes a reboot through one device, with one attempt at each power action.
func via(device *rack.Device) spec { return spec{Device: lab.DeviceSpec(device)} }

// impatiently is via with an agent that soon gives up waiting for the power to change.
func impatiently(device *rack.Device) spec {
	s := via(device)
	s.SharedParameters["--power-timeout"] = "2"
	return s
}

// keepInSecret moves the password of a spec to a Secret, and returns a function that changes it there.
func (f *fixture) keepInSecret(s *spec, password string) (change func(password string) error) {
	secret := labtest.Secret(labtest.Name("login"), map[string]string{"--password": password})
	secret.Namespace = f.Namespace
	f.Create(secret)
	delete(s.SharedParameters, "--password")
	s.SharedSecretName = new(secret.Name)
	return func(password string) error { return f.patch(secret, `{"stringData":{"--password":%q}}`, password) }
}

// patch applies a JSON merge patch.
func (f *fixture) patch(object client.Object, format string, values ...any) error {
	return shared.Client.Patch(f.Ctx, object, client.RawPatch(types.MergePatchType, fmt.Appendf(nil, format, values...)))
}

func (f *fixture) annotate(object client.Object, key, value string) {
	f.Must(f.patch(object, `{"metadata":{"annotations":{%q:%q}}}`, key, value))
}

// remediation is a stored remediation.
type remediation struct {
	f       *fixture
	created *v1alpha1.FenceAgentsRemediation
}

// remediate creates a remediation of the node, as NHC would.
func (f *fixture) remediate(s spec) remediation {
	r := remediation{f, &v1alpha1.FenceAgentsRemediation{Spec: s, ObjectMeta: metav1.ObjectMeta{
		Namespace: f.Namespace, Name: labtest.Name("fence"), Annotations: map[string]string{medik8s.AnnotationNodeName: f.node.Name},
	}}}
	f.Create(r.created)
	return r
}

func (r remediation) read() (*v1alpha1.FenceAgentsRemediation, error) {
	var far v1alpha1.FenceAgentsRemediation
	return &far, shared.Client.Get(r.f.Ctx, client.ObjectKeyFromObject(r.created), &far)
}

func (r remediation) stored() *v1alpha1.FenceAgentsRemediation {
	far, err := r.read()
	r.f.Must(err)
	return far
}

func (r remediation) phase() v1alpha1.Phase { return r.stored().Status.Phase }

func (r remediation) succeeded() metav1.Condition {
	return labtest.ConditionOf(r.stored().Status.Conditions, v1alpha1.ConditionSucceeded)
}

func (r remediation) powerRestored() metav1.Condition {
	return labtest.ConditionOf(r.stored().Status.Conditions, v1alpha1.ConditionPowerRestored)
}

// failures lists the stored attempts at an action that have failed.
func (r remediation) failures(action v1alpha1.AgentAction) []v1alpha1.Attempt {
	return slices.DeleteFunc(r.stored().Status.Attempts, func(attempt v1alpha1.Attempt) bool {
		return attempt.Action != action || attempt.Result != v1alpha1.AttemptFailed && attempt.Result != v1alpha1.AttemptTimedOut
	})
}

// ends waits for the end, and expects a reason.
func (r remediation) ends(reason v1alpha1.Reason) {
	r.f.Eventually(r.phase).WithOffset(1).Should(BeElementOf(v1alpha1.PhaseSucceeded, v1alpha1.PhaseFailed))
	status := metav1.ConditionFalse
	if reason == v1alpha1.ReasonFinished {
		status = metav1.ConditionTrue
	}
	outcome := r.succeeded()
	r.f.Expect(outcome).WithOffset(1).To(labtest.Is(status, reason), "%s", outcome.Message)
}

// remove deletes it, and waits until it has gone.
func (r remediation) remove() {
	r.f.Must(client.IgnoreNotFound(shared.Client.Delete(r.f.Ctx, r.created)))
	r.f.Eventually(func() bool {
		_, err := r.read()
		return apierrors.IsNotFound(err)
	}).WithOffset(1).Should(BeTrue(), "the remediation should go")
}
