package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// NodeSelector is a label selector for nodes. It has the shape of metav1.LabelSelector, with the bounds that let the
// API server check it at apply.
// +structType=atomic
type NodeSelector struct {
	// Labels that a node must have, all of them.
	// +optional
	MatchLabels map[string]string `json:"matchLabels,omitempty"`

	// Requirements that a node must meet, all of them.
	// +kubebuilder:validation:MaxItems=32
	// +listType=atomic
	// +optional
	MatchExpressions []NodeRequirement `json:"matchExpressions,omitempty"`
}

// NodeRequirement is a condition on one label of a node.
// +kubebuilder:validation:XValidation:rule="(self.operator in ['In', 'NotIn']) == (has(self.values) && size(self.values) > 0)",message="In and NotIn need values; Exists and DoesNotExist take none"
type NodeRequirement struct {
	// The label's key.
	// +kubebuilder:validation:MinLength=1
	Key string `json:"key"`

	// How the label is compared with the values.
	// +kubebuilder:validation:Enum=In;NotIn;Exists;DoesNotExist
	Operator metav1.LabelSelectorOperator `json:"operator"`

	// The values, for In and NotIn.
	// +listType=atomic
	// +optional
	Values []string `json:"values,omitempty"`
}
