// Package starter writes the first manifests for a cluster: Secrets, a template and a NodeHealthCheck.
package starter

import (
	"crypto/sha256"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/plugin/cluster"
	"github.com/picket-operator/picket/pkg/medik8s"
)

const (
	// unhealthyFor is how long a node must be silent or not Ready before it is fenced.
	unhealthyFor = time.Minute
	// retryFor outlasts the restart of a BMC, and a cloud's throttling.
	retryFor = 10 * time.Minute
	// checkSample covers every node within ten hours.
	checkSample = "10%"
)

// Draft is a set-up that is being put together.
type Draft struct {
	Namespace, Name string
	// Selector picks the nodes. Nil leaves that to FromInventory or FromProviderIDs.
	Selector *metav1.LabelSelector
	// Warnings are for the person who is about to apply it.
	Warnings []string

	device  v1alpha1.Device
	secrets []*corev1.Secret
}

// Objects returns the manifests in the order in which to apply them.
func (d *Draft) Objects() []metav1.Object {
	var objects []metav1.Object
	for _, secret := range d.secrets {
		objects = append(objects, secret)
	}
	return append(objects, d.template(), d.healthCheck())
}

func (d *Draft) template() *cluster.Template {
	template := &cluster.Template{
		TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: cluster.KindTemplate},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: d.Namespace, Name: d.Name, Annotations: map[string]string{medik8s.AnnotationMultipleTemplates: "true"},
		},
	}
	template.Spec.Template.Spec.Device = d.device
	template.Spec.Template.Spec.RetryFor = &metav1.Duration{Duration: retryFor}
	template.Spec.StatusValidationSample = new(intstr.FromString(checkSample))
	if d.Selector != nil {
		selector := &v1alpha1.NodeSelector{MatchLabels: d.Selector.MatchLabels}
		for _, requirement := range d.Selector.MatchExpressions {
			selector.MatchExpressions = append(selector.MatchExpressions, v1alpha1.NodeRequirement(requirement))
		}
		template.Spec.NodeSelector = selector
	}
	return template
}

func (d *Draft) healthCheck() *cluster.HealthCheck {
	check := &cluster.HealthCheck{
		TypeMeta:   metav1.TypeMeta{APIVersion: cluster.HealthCheckKind.GroupVersion().String(), Kind: cluster.HealthCheckKind.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: d.Name},
		Spec: cluster.HealthCheckSpec{
			MinHealthy: new(intstr.FromString("51%")),
			RemediationTemplate: &corev1.ObjectReference{
				APIVersion: v1alpha1.GroupVersion.String(), Kind: cluster.KindTemplate, Namespace: d.Namespace, Name: d.Name,
			},
		},
	}
	// Node HealthCheck refuses an empty selector.
	check.Spec.Selector.MatchExpressions = []metav1.LabelSelectorRequirement{{Key: corev1.LabelHostname, Operator: metav1.LabelSelectorOpExists}}
	if d.Selector != nil {
		check.Spec.Selector = *d.Selector
	}
	for _, status := range []corev1.ConditionStatus{corev1.ConditionFalse, corev1.ConditionUnknown} {
		check.Spec.UnhealthyConditions = append(check.Spec.UnhealthyConditions,
			cluster.UnhealthyCondition{Type: corev1.NodeReady, Status: status, Duration: metav1.Duration{Duration: unhealthyFor}})
	}
	return check
}

// addSecret returns the name that it gave the Secret.
func (d *Draft) addSecret(suffix string, flags map[string]string) string {
	name := d.Name + "-" + suffix
	if len(name) > validation.DNS1123SubdomainMaxLength {
		name = fmt.Sprintf("%s-%.10x", d.Name, sha256.Sum256([]byte(suffix)))
	}
	d.secrets = append(d.secrets, &corev1.Secret{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"},
		ObjectMeta: metav1.ObjectMeta{Namespace: d.Namespace, Name: name},
		StringData: flags,
	})
	return name
}

func (d *Draft) requireHostname(operator metav1.LabelSelectorOperator, names []string) {
	if d.Selector == nil {
		d.Selector = &metav1.LabelSelector{}
	}
	d.Selector.MatchExpressions = append(d.Selector.MatchExpressions,
		metav1.LabelSelectorRequirement{Key: corev1.LabelHostname, Operator: operator, Values: names})
}
