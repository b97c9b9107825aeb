package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/openapi3"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// HealthCheckKind is the kind of a NodeHealthCheck.
var HealthCheckKind = schema.GroupVersionKind{Group: "remediation.medik8s.io", Version: "v1alpha1", Kind: "NodeHealthCheck"}

// HealthCheck is the part of a NodeHealthCheck that the plugin writes or reads.
type HealthCheck struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec   HealthCheckSpec   `json:"spec"`
	Status HealthCheckStatus `json:"status,omitzero"`
}

// HealthCheckSpec says which nodes to remediate, when, and how.
type HealthCheckSpec struct {
	Selector               metav1.LabelSelector    `json:"selector"`
	MinHealthy             *intstr.IntOrString     `json:"minHealthy,omitempty"`
	MaxUnhealthy           *intstr.IntOrString     `json:"maxUnhealthy,omitempty"`
	StormCooldownDuration  *metav1.Duration        `json:"stormCooldownDuration,omitempty"`
	UnhealthyConditions    []UnhealthyCondition    `json:"unhealthyConditions,omitempty"`
	RemediationTemplate    *corev1.ObjectReference `json:"remediationTemplate,omitempty"`
	EscalatingRemediations []Escalation            `json:"escalatingRemediations,omitempty"`
	PauseRequests          []string                `json:"pauseRequests,omitempty"`
}

// UnhealthyCondition is a state of a node that calls for remediation once it has lasted.
type UnhealthyCondition struct {
	Type     corev1.NodeConditionType `json:"type"`
	Status   corev1.ConditionStatus   `json:"status"`
	Duration metav1.Duration          `json:"duration"`
}

// Escalation is one of several remediations that are tried in turn.
type Escalation struct {
	RemediationTemplate corev1.ObjectReference `json:"remediationTemplate"`
	Order               int                    `json:"order"`
	Timeout             metav1.Duration        `json:"timeout"`
}

// HealthCheckStatus is Node HealthCheck's own view.
type HealthCheckStatus struct {
	Phase  HealthCheckPhase `json:"phase,omitempty"`
	Reason string           `json:"reason,omitempty"`
}

// HealthCheckPhase sums up a NodeHealthCheck's state.
type HealthCheckPhase string

// HealthCheckDisabled is the phase in which Node HealthCheck remediates nothing because of a problem that it found.
const HealthCheckDisabled HealthCheckPhase = "Disabled"

// PicketReferences lists the references that are meant for Picket, well-formed or not.
func (h *HealthCheck) PicketReferences() []corev1.ObjectReference {
	var all []corev1.ObjectReference
	if h.Spec.RemediationTemplate != nil {
		all = append(all, *h.Spec.RemediationTemplate)
	}
	for _, escalation := range h.Spec.EscalatingRemediations {
		all = append(all, escalation.RemediationTemplate)
	}
	return slices.DeleteFunc(all, func(ref corev1.ObjectReference) bool {
		return !strings.HasPrefix(ref.APIVersion, v1alpha1.Group) && !strings.HasPrefix(ref.Kind, KindRemediation)
	})
}

// IsWellFormed reports whether a reference has all that Node HealthCheck needs to find one of Picket's templates.
func IsWellFormed(ref corev1.ObjectReference) bool {
	return ref.APIVersion == v1alpha1.GroupVersion.String() && ref.Kind == KindTemplate && ref.Namespace != "" && ref.Name != ""
}

// WellFormed says what IsWellFormed asks for.
var WellFormed = "apiVersion " + v1alpha1.GroupVersion.String() + ", kind " + KindTemplate + ", a namespace and a name"

// ErrNoNHC is the error of a cluster without Node HealthCheck.
var ErrNoNHC = errors.New("the NodeHealthCheck kind is not installed")

// HealthChecks lists those that refer to Picket.
func (c *Cluster) HealthChecks(ctx context.Context) ([]HealthCheck, error) {
	var list unstructured.UnstructuredList
	list.SetGroupVersionKind(HealthCheckKind)
	if err := c.List(ctx, &list); meta.IsNoMatchError(err) {
		return nil, ErrNoNHC
	} else if err != nil {
		return nil, fmt.Errorf("listing NodeHealthChecks: %w", err)
	}
	checks := make([]HealthCheck, len(list.Items))
	for i, item := range list.Items {
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, &checks[i]); err != nil {
			return nil, fmt.Errorf("reading the NodeHealthCheck %s: %w", item.GetName(), err)
		}
	}
	return slices.DeleteFunc(checks, func(check HealthCheck) bool { return len(check.PicketReferences()) == 0 }), nil
}

// Selects reports whether the NodeHealthCheck watches a node.
func (h *HealthCheck) Selects(node *corev1.Node) bool {
	selector, err := metav1.LabelSelectorAsSelector(&h.Spec.Selector)
	return err == nil && selector.Matches(labels.Set(node.Labels))
}

// FieldSupport says whether a CRD has a field.
type FieldSupport int

// The answers. It is unknown where the CRD is not installed, has no schema, or cannot be read.
const (
	FieldUnknown FieldSupport = iota
	FieldPresent
	FieldAbsent
)

// StormCooldown is how long Node HealthCheck should wait once enough nodes are healthy again. After a switch's outage the
// nodes return one by one, and it would otherwise have the last ones cut.
const StormCooldown = time.Minute

// StormCooldownSupport looks for stormCooldownDuration in the API server's OpenAPI document, which every user may read.
func (c *Cluster) StormCooldownSupport() FieldSupport {
	document, err := openapi3.NewRoot(c.Clientset.Discovery().OpenAPIV3()).GVSpec(HealthCheckKind.GroupVersion())
	if err != nil || document.Components == nil {
		return FieldUnknown
	}
	for name, kind := range document.Components.Schemas {
		if fields := kind.Properties["spec"].Properties; strings.HasSuffix(name, "."+HealthCheckKind.Kind) && len(fields) > 0 {
			if _, has := fields["stormCooldownDuration"]; has {
				return FieldPresent
			}
			return FieldAbsent
		}
	}
	return FieldUnknown
}

// ReplacesHealthCheck reports whether Picket itself asks for the fence of every dead node under a policy, a hung one too.
func ReplacesHealthCheck(policy *Policy) bool {
	detection := policy.Spec.Detection
	return detection.ActsOn(v1alpha1.VerdictSilent) && detection.Remediator != v1alpha1.RemediatorNHC
}

// TemplateSuffix ends the kind of each remediator's template.
const TemplateSuffix = "RemediationTemplate"

// OtherTemplates lists the templates of the other remediators, in all namespaces. With an error, it has those that it could read.
func (c *Cluster) OtherTemplates(ctx context.Context) (templates []corev1.ObjectReference, err error) {
	groups, err := c.Clientset.Discovery().ServerPreferredResources()
	if discovery.IsGroupDiscoveryFailedError(err) { // That is an extension's API server, and remediators have CRDs.
		err = nil
	}
	for _, group := range groups {
		for _, resource := range group.APIResources {
			if !strings.HasSuffix(resource.Kind, TemplateSuffix) || strings.HasPrefix(group.GroupVersion, v1alpha1.Group+"/") {
				continue
			}
			list := metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: group.GroupVersion, Kind: resource.Kind + "List"}}
			err = errors.Join(err, c.List(ctx, &list))
			for _, item := range list.Items {
				templates = append(templates, corev1.ObjectReference{APIVersion: group.GroupVersion, Kind: resource.Kind, Namespace: item.Namespace, Name: item.Name})
			}
		}
	}
	return templates, err
}
