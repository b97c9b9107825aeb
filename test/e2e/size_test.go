package e2e_test

import (
	"encoding/json"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	. "github.com/picket-operator/picket/test/labtest"
)

var _ = It("A template with 5,000 nodes fits, fences, and keeps its status small when all of them fail", func() {
	const size = 5000
	// A lab of its own, with no controller manager to busy itself with so many nodes.
	large := Start(lab.Options{})
	pool := large.Pool(1)
	devices := []*rack.Device{pool.Nodes[0].Redfish}
	for _, node := range Must(large.AddNodes(ctx, "a-node-with-a-long-name.region.compute.internal", size-1, lab.NodeOptions{Labels: pool.Labels})) {
		devices = append(devices, node.Redfish)
	}
	pool.Spec().Device = lab.DeviceSpec(devices...)
	pool.Apply()
	// As with an API server that cannot stream a list.
	large.Manager(lab.ManagerOptions{Env: []string{"KUBE_FEATURE_WatchListClient=false"}})
	Eventually(pool.Ready).Should(And(isReady, HaveField("Message", ContainSubstring("5000 nodes"))))
	pages := 0
	for _, event := range Must(large.AuditEvents(ctx)) {
		if lab.IsOperator(event.User.Username) && event.Verb == "list" && event.ObjectRef.Resource == "nodes" {
			pages++
		}
	}
	Expect(pages).To(BeNumerically(">=", size/100), "the nodes should be listed in small pages")
	far := large.Remediate(lab.FromTemplate(pool.Template, pool.Nodes[0].Name))
	far.Succeeds()
	far.Remove()

	large.Patch(pool.Template, `{"spec":{"template":{"spec":{"sharedSecretName":"absent"}}}}`)
	status := pool.CheckNow()
	Expect(status.FailingNodes).To(BeEquivalentTo(size))
	Expect(pool.Ready()).To(notReady(v1alpha1.ReasonSecretUnavailable, "and 4990 more"))
	Expect(len(Must(json.Marshal(status)))).To(BeNumerically("<", 16<<10))
})
