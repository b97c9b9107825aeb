package cluster_test

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
)

func TestTheTargetSaysWhichTemplateCoversAMachineAndElseTheSelectors(t *testing.T) {
	g, m := NewWithT(t), fleet(1)[0]
	templates := []cluster.Template{
		{ObjectMeta: metav1.ObjectMeta{Namespace: "watched", Name: "all"}},
		{ObjectMeta: metav1.ObjectMeta{Namespace: "unwatched", Name: "all"}},
		{ObjectMeta: metav1.ObjectMeta{Namespace: "watched", Name: "others"}},
	}
	templates[2].Spec.NodeSelector = &v1alpha1.NodeSelector{MatchLabels: map[string]string{"rack": "r2"}}
	g.Expect(cluster.Refs(m.Covering(templates))).To(ConsistOf("watched/all", "unwatched/all"))
	m.Target.Status.Templates = []string{"watched/all"}
	g.Expect(cluster.Refs(m.Covering(templates))).To(ConsistOf("watched/all"))
	m.Target.Status.Templates = []string{"watched/others"} // The node has left that rack, and the operator is behind.
	g.Expect(cluster.Refs(m.Covering(templates))).To(ConsistOf("watched/all", "unwatched/all"))
	m.Target.Status.Templates = []string{"watched/deleted"}
	g.Expect(m.Covering(templates)).To(HaveLen(2))
}
