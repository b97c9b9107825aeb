//go:build slow

package plugin_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	. "github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/meter"
)

var _ = It("pause, and the commands about one node, read no more in a larger cluster", func() {
	// leeway is for the statuses that change meanwhile. One list of the added nodes, targets, remediations or templates is more.
	const added, leeway = 30, 12 << 10
	link := Must(meter.Start(ctx, kit.Lab))
	DeferCleanup(link.Close)
	var (
		selectsNoFields atomic.Bool
		wholeLists      atomic.Int32
	)
	link.Wrap(func(upstream http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if selectsNoFields.Load() {
				r.URL.RawQuery = strings.ReplaceAll(r.URL.RawQuery, "status.", "unknown.")
				if strings.HasSuffix(r.URL.Path, "/fenceagentsremediations") && r.URL.Query().Get("fieldSelector") == "" {
					wholeLists.Add(1)
				}
			}
			upstream.ServeHTTP(w, r)
		})
	})
	metered, node := call{kubeconfig: link.Kubeconfig}, builtinPool(1).Nodes[0]
	kit.Patch(Must(node.Object(ctx)), `{"metadata":{"labels":{"node-role.kubernetes.io/control-plane":""}}}`)
	Eventually(targetOf).WithArguments(node).Should(And(Not(BeNil()), HaveField("Status.Templates", HaveLen(1))))
	Eventually(metered.run).WithArguments("check", node.Name).Should(succeeds(), "the meter's binding should count")

	type cost struct{ requests, bytes int }
	measure := func() map[string]cost {
		costs := map[string]cost{}
		for line, expected := range map[string]OmegaMatcher{
			"status": succeeds(), "status NODE": succeeds(), "check NODE": succeeds(), "release NODE": succeeds(), "confirm NODE": fails("is Ready"),
			"fence NODE --dry-run": succeeds(), "power-on NODE --dry-run": succeeds(), "rehearse NODE --dry-run": succeeds(), "pause": succeeds(),
		} {
			link.Take()
			Expect(metered.run(strings.Fields(strings.ReplaceAll(line, "NODE", node.Name))...)).To(expected)
			var sum cost
			for _, size := range link.Take().Largest {
				sum = cost{sum.requests + 1, sum.bytes + size}
			}
			if costs[line] = sum; line == "pause" {
				Expect(picket("resume")).To(succeeds())
			}
		}
		return costs
	}
	small := measure()

	others := Must(kit.AddNodes(ctx, Name("other"), added, lab.NodeOptions{}))
	DeferCleanup(lab.InParallel, ctx, added, func(ctx context.Context, i int) error { return others[i].Delete(ctx) })
	listing := &v1alpha1.FenceAgentsRemediationTemplate{ObjectMeta: metav1.ObjectMeta{Namespace: lab.Namespace, Name: Name("listing")}}
	addresses := map[v1alpha1.NodeName]string{}
	for i := range 1000 {
		addresses[v1alpha1.NodeName(fmt.Sprint("absent-", i))] = fmt.Sprint("/redfish/v1/Systems/", i)
	}
	listing.Spec.NodeSelector = &v1alpha1.NodeSelector{MatchLabels: map[string]string{"pool": listing.Name}}
	listing.Spec.Template.Spec.Device = v1alpha1.Device{Agent: "fence_redfish", NodeParameters: map[v1alpha1.ParameterName]map[v1alpha1.NodeName]string{"--systems-uri": addresses}}
	kit.CreateForNow(listing)
	var fars []Remediation
	for _, other := range others {
		fars = append(fars, kit.Remediate(lab.Remediation(other.Name, v1alpha1.Device{Agent: "fence_nothing"})))
	}
	DeferCleanup(func() {
		for _, far := range fars {
			far.Remove()
		}
	})
	for i, far := range fars {
		far.Ends(v1alpha1.ReasonAgentNotFound)
		Eventually(targetOf).WithArguments(others[i]).ShouldNot(BeNil())
	}

	for line, large := range measure() {
		if line == "status" {
			Expect(large.bytes).To(BeNumerically(">", small[line].bytes+leeway), "the meter should see a command that does read them")
			continue
		}
		Expect(large.requests).To(Equal(small[line].requests), line)
		Expect(large.bytes).To(BeNumerically("~", small[line].bytes, leeway), line)
	}

	By("listing them all where the API server cannot select remediations, as that of Kubernetes 1.30 cannot")
	selectsNoFields.Store(true)
	Expect(metered.run("status", others[1].Name)).To(And(succeeds("AgentNotFound"), Not(prints(others[2].Name))))
	Expect(wholeLists.Load()).To(BeEquivalentTo(1))
	Expect(metered.run("release", others[1].Name)).To(succeeds("Deleted"))
	Expect(fars[2].Gone()).To(BeFalse())
})
