package labtest

import (
	"github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega" //nolint:staticcheck // as in the suites
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
)

// Pool is Ready nodes with a label of their own, and a template for their Redfish BMCs that is yet to be created.
type Pool struct {
	kit      *Kit
	Labels   map[string]string
	Nodes    []*lab.Node
	Template *v1alpha1.FenceAgentsRemediationTemplate
}

// Pool adds nodes.
func (k *Kit) Pool(size int) *Pool {
	ginkgo.GinkgoHelper()
	name := Name("pool")
	p := &Pool{kit: k, Labels: map[string]string{"pool": name}}
	var devices []*rack.Device
	for range size {
		node := k.Node(lab.NodeOptions{Labels: p.Labels})
		p.Nodes, devices = append(p.Nodes, node), append(devices, node.Redfish)
	}
	p.Template = &v1alpha1.FenceAgentsRemediationTemplate{ObjectMeta: metav1.ObjectMeta{Namespace: lab.Namespace, Name: name}}
	p.Template.Spec.NodeSelector = &v1alpha1.NodeSelector{MatchLabels: p.Labels}
	p.Spec().Device = lab.DeviceSpec(devices...)
	return p
}

// Spec is the template's remediation.
func (p *Pool) Spec() *v1alpha1.FenceAgentsRemediationSpec { return &p.Template.Spec.Template.Spec }

// Apply creates the template, until the cleanup.
func (p *Pool) Apply() {
	ginkgo.GinkgoHelper()
	p.kit.CreateForNow(p.Template)
}

// Stored reads the template.
func (p *Pool) Stored() *v1alpha1.FenceAgentsRemediationTemplate {
	ginkgo.GinkgoHelper()
	var template v1alpha1.FenceAgentsRemediationTemplate
	Expect(p.kit.Client.Get(ctx, client.ObjectKeyFromObject(p.Template), &template)).To(Succeed())
	return &template
}

// Ready reads that condition.
func (p *Pool) Ready() metav1.Condition {
	return ConditionOf(p.Stored().Status.Conditions, v1alpha1.ConditionReady)
}

// Devices reads the condition of the device checks.
func (p *Pool) Devices() metav1.Condition {
	return ConditionOf(p.Stored().Status.Conditions, v1alpha1.ConditionStatusValidation)
}

// CheckNow asks for a pass over all nodes, and returns the status after it.
func (p *Pool) CheckNow() v1alpha1.FenceAgentsRemediationTemplateStatus {
	ginkgo.GinkgoHelper()
	request := Name("request")
	p.kit.Annotate(p.Template.DeepCopy(), v1alpha1.AnnotationCheckNow, request)
	var status v1alpha1.FenceAgentsRemediationTemplateStatus
	Eventually(func() bool {
		status = p.Stored().Status
		return status.Check != nil && status.Check.Request == request && status.Check.Finished != nil
	}).Should(BeTrue(), "the pass should end")
	return status
}
