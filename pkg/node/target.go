package node

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// NewTarget is the target that the operator makes for a node. People apply theirs over it, and kubectl would warn once for each
// node if it did not find its own annotation there.
func NewTarget(namespace, node string) *v1alpha1.FenceTarget {
	return &v1alpha1.FenceTarget{ObjectMeta: metav1.ObjectMeta{
		Namespace: namespace, Name: node, Annotations: map[string]string{corev1.LastAppliedConfigAnnotation: ""},
	}}
}
