package scaffold

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
)

// annotationModeUnread has the admission policy refuse a manifest that would end the mode Observe, or a pause.
const annotationModeUnread = v1alpha1.Group + "/mode-unread"

// defaultLimits pace the cuts when a switch fails, and end the reboots of a node that flaps.
func defaultLimits() v1alpha1.PolicyLimits {
	return v1alpha1.PolicyLimits{
		Cuts:    &v1alpha1.CutLimit{Max: intstr.FromString("20%"), Within: metav1.Duration{Duration: 10 * time.Minute}},
		PerNode: &v1alpha1.NodeLimit{Max: 3, Within: metav1.Duration{Duration: time.Hour}},
	}
}

// policy keeps what a person has set in the cluster's. It never spells Enforce out, so that applying the same file
// again does not end a pause.
func (d *Draft) policy() *v1alpha1.FencingPolicy {
	policy := &v1alpha1.FencingPolicy{
		TypeMeta:   ownKind(v1alpha1.KindPolicy),
		ObjectMeta: metav1.ObjectMeta{Namespace: d.OperatorNamespace, Name: d.Name},
		Spec:       v1alpha1.FencingPolicySpec{Limits: defaultLimits()},
	}
	if d.ModeUnread {
		policy.Annotations = map[string]string{annotationModeUnread: "true"}
	}
	if d.LivePolicy != nil {
		policy.Spec = *d.LivePolicy.Spec.DeepCopy()
	}
	// To narrow a policy that is for all nodes would take its brakes off the others.
	if d.LivePolicy == nil || policy.Spec.NodeSelector != nil {
		policy.Spec.NodeSelector = nodeSelector(d.Selector)
	}
	switch mode := policy.Spec.Mode; {
	case d.Observe:
		if policy.Spec.Mode = v1alpha1.ModeObserve; d.LivePolicy != nil && mode != v1alpha1.ModeObserve {
			d.warn("applying this STOPS FENCING: it turns the cluster's policy %s back to Observe; to keep its mode, leave --observe out", d.Name)
		}
	case mode == v1alpha1.ModeEnforce:
		policy.Spec.Mode = ""
	case mode != "":
		d.warn("the cluster's policy %s has the mode %s, so this one has it too, and applying it later brings that mode back; "+
			"once you have changed the mode, run init again", d.Name, mode)
	}
	if policy.Spec.Detection = d.detection(); d.Detect != "" && policy.Spec.Mode != v1alpha1.ModeObserve {
		d.warn("with --detect, a node that is rebooted without a cordon may be cut within seconds; add --observe to see its verdicts first")
	}
	d.explainQuorum()
	return policy
}

// explainQuorum names the nodes that the quorum guard would hold even while all others are up.
func (d *Draft) explainQuorum() {
	if d.Nodes == nil {
		d.warn("under a policy, a running control-plane node is cut only if a majority of etcd's members stays up: " +
			"with one or two, they are never cut while they run")
		return
	}
	var allUp nodeutil.Quorum
	for i := range d.Nodes {
		allUp.Nodes = append(allUp.Nodes, &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: d.Nodes[i].Name, Labels: d.Nodes[i].Labels},
			Status:     corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}},
		})
	}
	for _, node := range d.SelectedNodes() {
		if risk := allUp.Risk(&node); risk != "" {
			d.warn("%s will never be cut while running: %s", node.Name, risk)
		}
	}
}
