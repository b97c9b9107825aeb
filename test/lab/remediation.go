package lab

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/test/lab/rack"
)

// DeviceSpec describes devices of one kind, each of another machine. The password is among the shared parameters,
// and each power action gets one attempt.
func DeviceSpec(devices ...*rack.Device) v1alpha1.Device {
	spec := v1alpha1.Device{
		SharedParameters: map[v1alpha1.ParameterName]string{},
		NodeParameters:   map[v1alpha1.ParameterName]map[v1alpha1.NodeName]string{},
		RetryCount:       new(int32(1)),
	}
	for _, device := range devices {
		spec.Agent = device.Agent()
		for flag, value := range device.Shared() {
			spec.SharedParameters[v1alpha1.ParameterName(flag)] = value
		}
		for flag, value := range device.Address() {
			name := v1alpha1.ParameterName(flag)
			if spec.NodeParameters[name] == nil {
				spec.NodeParameters[name] = map[v1alpha1.NodeName]string{}
			}
			spec.NodeParameters[name][v1alpha1.NodeName(device.Machine().Name)] = value
		}
	}
	return spec
}

// BuiltinSpec is DeviceSpec with the built-in driver.
func BuiltinSpec(devices ...*rack.Device) v1alpha1.Device {
	spec := DeviceSpec(devices...)
	spec.Driver = v1alpha1.DriverBuiltin
	return spec
}

// Remediation describes a remediation in the operator's namespace that is named after its node.
func Remediation(node string, device v1alpha1.Device) *v1alpha1.FenceAgentsRemediation {
	return &v1alpha1.FenceAgentsRemediation{
		ObjectMeta: metav1.ObjectMeta{Namespace: Namespace, Name: node},
		Spec:       v1alpha1.FenceAgentsRemediationSpec{Device: device},
	}
}

// FromTemplate describes the remediation that Node HealthCheck would make from a template, but for its owner.
func FromTemplate(template *v1alpha1.FenceAgentsRemediationTemplate, node string) *v1alpha1.FenceAgentsRemediation {
	remediation := &v1alpha1.FenceAgentsRemediation{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:   template.Namespace,
			Annotations: map[string]string{medik8s.AnnotationNodeName: node, medik8s.AnnotationTemplateName: template.Name},
		},
		Spec: *template.Spec.Template.Spec.DeepCopy(),
	}
	if template.Annotations[medik8s.AnnotationMultipleTemplates] == "true" {
		remediation.GenerateName = node + "-"
	} else {
		remediation.Name = node
	}
	return remediation
}
