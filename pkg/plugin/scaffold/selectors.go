package scaffold

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
)

// narrowed returns a selector that also has some requirements. Nil selects every node.
func narrowed(selector *metav1.LabelSelector, requirements ...metav1.LabelSelectorRequirement) *metav1.LabelSelector {
	result := cmp.Or(selector.DeepCopy(), &metav1.LabelSelector{})
	result.MatchExpressions = append(result.MatchExpressions, requirements...)
	return result
}

// hostnames is a requirement on nodes by name. A selector can only go by their label, which is the name unless the
// cluster says otherwise.
func (d *Draft) hostnames(operator metav1.LabelSelectorOperator, names []string) metav1.LabelSelectorRequirement {
	labelOf := map[string]string{}
	for i := range d.Nodes {
		labelOf[d.Nodes[i].Name] = d.Nodes[i].Labels[corev1.LabelHostname]
	}
	requirement := metav1.LabelSelectorRequirement{Key: corev1.LabelHostname, Operator: operator}
	for _, name := range names {
		requirement.Values = append(requirement.Values, cmp.Or(labelOf[name], name))
	}
	return requirement
}

func nodeSelector(from *metav1.LabelSelector) *v1alpha1.NodeSelector {
	if from == nil {
		return nil
	}
	selector := &v1alpha1.NodeSelector{MatchLabels: from.MatchLabels}
	for _, requirement := range from.MatchExpressions {
		selector.MatchExpressions = append(selector.MatchExpressions, v1alpha1.NodeRequirement(requirement))
	}
	return selector
}

// SelectedNodes are those of Nodes that Selector picks.
func (d *Draft) SelectedNodes() []corev1.Node { return selected(d.Nodes, d.Selector) }

func selected(nodes []corev1.Node, selector *metav1.LabelSelector) []corev1.Node {
	parsed, err := plan.Selector(nodeSelector(selector))
	return slices.DeleteFunc(slices.Clone(nodes), func(node corev1.Node) bool { return err != nil || !parsed.Matches(labels.Set(node.Labels)) })
}
