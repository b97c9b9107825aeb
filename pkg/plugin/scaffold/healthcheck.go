package scaffold

import (
	"path"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
)

const (
	// unhealthyFor is how long a node must be silent or not Ready before it is fenced.
	unhealthyFor = time.Minute
	// minHealthy is rounded up by Node HealthCheck, so anything more would never let one of two nodes be fenced.
	minHealthy = "50%"
)

// healthChecks keeps the control plane apart, so that healthy workers do not count towards its minHealthy. A selector cannot
// ask for one label or another, so a control plane whose nodes have no label in common gets a NodeHealthCheck for each.
func (d *Draft) healthChecks() []*cluster.HealthCheck {
	var controlPlane []*cluster.HealthCheck
	rest := narrowed(d.Selector)
	for label := d.commonestRole(rest); label != ""; label = d.commonestRole(rest) {
		name := d.Name + "-control-plane"
		if len(controlPlane) > 0 {
			name += "-" + path.Base(label)
		}
		controlPlane = append(controlPlane, d.healthCheck(name, having(rest, label)))
		rest = without(rest, label)
	}
	usual := nodeutil.ControlPlaneLabels()[0]
	if d.Nodes == nil {
		controlPlane = append(controlPlane, d.healthCheck(d.Name+"-control-plane", having(rest, usual)))
	}
	return append([]*cluster.HealthCheck{d.healthCheck(d.Name, without(rest, usual))}, controlPlane...)
}

// commonestRole is the control plane's label that most of the selected nodes have, or "" if they are all workers.
func (d *Draft) commonestRole(selector *metav1.LabelSelector) (commonest string) {
	most := 0
	for _, label := range nodeutil.ControlPlaneLabels() {
		if count := len(selected(d.Nodes, having(selector, label))); count > most {
			commonest, most = label, count
		}
	}
	return commonest
}

// having returns a selector that also wants a label.
func having(selector *metav1.LabelSelector, label string) *metav1.LabelSelector {
	return narrowed(selector, metav1.LabelSelectorRequirement{Key: label, Operator: metav1.LabelSelectorOpExists})
}

// without returns a selector that also leaves out the nodes with a label.
func without(selector *metav1.LabelSelector, label string) *metav1.LabelSelector {
	absent := metav1.LabelSelectorRequirement{Key: label, Operator: metav1.LabelSelectorOpDoesNotExist}
	if slices.ContainsFunc(selector.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool { return r.Key == label && r.Operator == absent.Operator }) {
		return selector
	}
	return narrowed(selector, absent)
}

// stormCooldown is written unless the cluster is known to lack the field. An older Node HealthCheck then refuses the
// manifest, which is seen at once. Its absence would be seen only when healthy nodes are cut.
func (d *Draft) stormCooldown() *metav1.Duration {
	switch d.StormCooldown {
	case cluster.FieldAbsent:
		d.warn("this release of Node HealthCheck has no cooldown, so when a switch comes back it may have the last nodes cut; " +
			"the policy's limits.cuts bounds that, until you upgrade it and run init again")
		return nil
	case cluster.FieldUnknown:
		d.warn("older releases of Node HealthCheck refuse stormCooldownDuration; if yours does, upgrade it, or remove that line")
	case cluster.FieldPresent:
	}
	return &metav1.Duration{Duration: cluster.StormCooldown}
}

func (d *Draft) healthCheck(name string, selector *metav1.LabelSelector) *cluster.HealthCheck {
	check := &cluster.HealthCheck{
		TypeMeta:   metav1.TypeMeta{APIVersion: cluster.HealthCheckKind.GroupVersion().String(), Kind: cluster.HealthCheckKind.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: cluster.HealthCheckSpec{
			Selector:              *selector,
			MinHealthy:            new(intstr.FromString(minHealthy)),
			StormCooldownDuration: d.stormCooldown(),
		},
	}
	d.setRemediators(&check.Spec)
	if len(selected(d.Nodes, selector)) == 1 || d.Nodes == nil && d.listed == 1 {
		check.Spec.MinHealthy = new(intstr.FromInt32(0))
		d.warn("the NodeHealthCheck %s has minHealthy 0, since it selects no more than one node; run init again when there are more", name)
	}
	for _, status := range []corev1.ConditionStatus{corev1.ConditionFalse, corev1.ConditionUnknown} {
		check.Spec.UnhealthyConditions = append(check.Spec.UnhealthyConditions,
			cluster.UnhealthyCondition{Type: corev1.NodeReady, Status: status, Duration: metav1.Duration{Duration: unhealthyFor}})
	}
	if detection := d.detection(); detection != nil && detection.Remediator == v1alpha1.RemediatorNHC {
		check.Spec.UnhealthyConditions = append(check.Spec.UnhealthyConditions, cluster.UnhealthyCondition{Type: v1alpha1.NodeMachineLost, Status: corev1.ConditionTrue})
	}
	return check
}
