package plan

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/remediation"
)

// CheckCopy refuses a spec unless it has only the devices that a template has for the node. A copy may have another
// action, and may leave levels out. It may not leave out one device of a level, whose machine would then keep its power.
func CheckCopy(spec *v1alpha1.FenceAgentsRemediationSpec, template *v1alpha1.FenceAgentsRemediationTemplate, node *corev1.Node) *Error {
	if !Selects(template.Spec.NodeSelector, node) {
		return RefuseCopy(template.Name, "that template's nodeSelector leaves out the node "+node.Name)
	}
	own, original := spec.DeepCopy(), template.Spec.Template.Spec.DeepCopy()
	for _, each := range []*v1alpha1.FenceAgentsRemediationSpec{own, original} {
		remediation.KeepOnlyNode(each, node.Name)
		remediation.SetAction(each, v1alpha1.ActionReboot)
	}
	isForeign := func(level v1alpha1.Level) bool {
		return !slices.ContainsFunc(original.Levels, func(other v1alpha1.Level) bool { return equality.Semantic.DeepEqual(level, other) })
	}
	if !equality.Semantic.DeepEqual(own.Device, original.Device) || slices.ContainsFunc(own.Levels, isForeign) {
		return RefuseCopy(template.Name, "its devices are not those that the template has now")
	}
	return nil
}

// RefuseCopy is the error for a remediation that cannot be shown to be a copy of a template.
func RefuseCopy(template, why string) *Error {
	return agent.Errorf(v1alpha1.ReasonParameterRefused, "the remediation may only be a copy of the template %.253q, but %s", template, why)
}
