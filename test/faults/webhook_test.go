package faults_test

import (
	"crypto/tls"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"time"

	. "github.com/onsi/gomega"
	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/proxy"
)

const webhookRefusal = "this pod is precious"

// guard registers a real admission webhook for the deletes in a pod's namespace, and waits until it is in force.
func (v *victim) guard(pod *corev1.Pod, allow func(*http.Request) bool) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		review.Response = &admissionv1.AdmissionResponse{
			UID: review.Request.UID, Allowed: !*review.Request.DryRun && allow(r), Result: &metav1.Status{Message: webhookRefusal},
		}
		_ = json.NewEncoder(w).Encode(review)
	}))
	server.TLS = &tls.Config{Certificates: []tls.Certificate{v.lab.Certificate}, MinVersion: tls.VersionTLS12}
	server.StartTLS()
	v.cleanup(server.Close)

	v.create(&registrationv1.ValidatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: pod.Namespace},
		Webhooks: []registrationv1.ValidatingWebhook{{
			Name:              "guard.example.com",
			ClientConfig:      registrationv1.WebhookClientConfig{URL: &server.URL, CABundle: v.lab.CA},
			NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: pod.Namespace}},
			Rules: []registrationv1.RuleWithOperations{{
				Operations: []registrationv1.OperationType{registrationv1.Delete},
				Rule:       registrationv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"pods"}},
			}},
			SideEffects:             ptr.To(registrationv1.SideEffectClassNone),
			TimeoutSeconds:          ptr.To[int32](30),
			AdmissionReviewVersions: []string{"v1"},
		}},
	})
	v.Eventually(func() error { return v.lab.Client.Delete(v.ctx, pod, client.DryRunAll) }).
		Should(MatchError(ContainSubstring(webhookRefusal)))
}

func refusingWebhook(t *trial) {
	_, v := lone(t)
	guarded := v.addUrgentPod()
	v.guard(guarded, func(*http.Request) bool { return false })
	v.far.Spec.ReleaseTimeout = &metav1.Duration{Duration: 15 * time.Second}
	v.remediate()

	message := v.expectOutcome(v1alpha1.ReasonReleaseFailed)
	t.Expect(message).To(SatisfyAll(ContainSubstring(guarded.Namespace+"/"+guarded.Name), ContainSubstring(webhookRefusal)))
	t.Expect(v.podNames()).To(ConsistOf(guarded.Name, v.pod("daemon").Name))
	v.expectPower()
	v.finish()
}

func hangingWebhook(t *trial) {
	manager, v := lone(t)
	guarded := v.addUrgentPod()
	relent := make(chan struct{})
	v.guard(guarded, func(r *http.Request) bool {
		select {
		case <-relent:
			return true
		case <-r.Context().Done():
			return false
		}
	})
	var firstEnded, waited atomic.Bool
	manager.link.Handle(func(x *proxy.Exchange) {
		switch {
		case x.Verb != proxy.Delete:
		case x.Namespace == guarded.Namespace:
			defer firstEnded.Store(true)
			x.Forward()
		case x.Name == v.pod("db").Name && firstEnded.Load():
			waited.Store(true)
		}
	})
	v.far.Spec.ReleaseTimeout = &metav1.Duration{Duration: time.Hour}
	v.remediate()

	t.Eventually(v.podNames).Should(ConsistOf(guarded.Name, v.pod("daemon").Name))
	t.Expect(waited.Load()).To(BeFalse(), "the other deletes should not wait for the blocked one to end")
	close(relent)
	v.expectSuccess()
	v.finish()
}
