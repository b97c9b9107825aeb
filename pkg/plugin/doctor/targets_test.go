package doctor

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
)

func TestCoverageIsWhatTheTargetsSay(t *testing.T) {
	check := cluster.HealthCheck{Spec: cluster.HealthCheckSpec{RemediationTemplate: &corev1.ObjectReference{Kind: cluster.KindTemplate, Namespace: "ns", Name: "bmc"}}}
	e := &examination{checks: []cluster.HealthCheck{check}}
	fenceable := []metav1.Condition{{Type: string(v1alpha1.ConditionFenceable), Status: metav1.ConditionTrue}}
	for name, target := range map[string]*cluster.Target{
		"covered":   {Status: v1alpha1.FenceTargetStatus{Conditions: fenceable, Templates: []string{"ns/bmc", "ns/pdu"}}},
		"elsewhere": {Status: v1alpha1.FenceTargetStatus{Conditions: fenceable, Templates: []string{"ns/pdu"}}},
		"unwritten": {},
		"absent":    nil,
	} {
		e.machines = append(e.machines, cluster.Machine{Name: name, Node: &corev1.Node{}, Target: target})
	}
	g := NewWithT(t)
	g.Expect(e.examineCoverage(t.Context())).To(Succeed())
	g.Expect(e.findings).To(HaveEach(HaveField("Severity", cluster.Error)))
	g.Expect(e.findings).To(ConsistOf(
		HaveField("Problem", "no operator has said whether these nodes can be fenced: absent, unwritten"),
		HaveField("Problem", HaveSuffix("its template does not cover them: elsewhere"))))
}
