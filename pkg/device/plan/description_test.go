package plan_test

import (
	"context"
	"encoding/json"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
)

var _ = Describe("A description", func() {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "w-0"}}
	parse := func(text string) (spec *v1alpha1.FenceAgentsRemediationSpec) {
		GinkgoHelper()
		Expect(yaml.UnmarshalStrict([]byte("{"+text+"}"), &spec)).To(Succeed())
		return spec
	}
	withTarget := func(levels string) *plan.Resolver {
		target := &v1alpha1.FenceTarget{ObjectMeta: metav1.ObjectMeta{Name: "w-0", Namespace: "picket"}}
		target.Spec.Levels = parse(levels).Levels
		return &plan.Resolver{
			Drivers: registry(), Secrets: secrets{"login": {"--password": []byte("p")}},
			Targets: func(string) *v1alpha1.FenceTarget { return target },
		}
	}
	const twoLevels = `levels: [{devices: [{agent: fence_ipmilan, sharedSecretName: login, sharedparameters: {--ip: "{{.NodeName}}.bmc"}}]},
  {devices: [{agent: fence_ipmilan, sharedparameters: {--ip: second}}]}]`

	It("takes a target's levels and namespace, and counts its addresses as the node's own", func(ctx context.Context) {
		resolver := withTarget(twoLevels)
		devices := resolver.ResolveAll(ctx, "ns", parse(""), node)
		Expect(devices).To(HaveLen(2))
		Expect(devices[:1]).To(resolvesTo("fence_ipmilan", "ip", "w-0.bmc", "password", "p"))
		Expect(devices[1:]).To(resolvesTo("fence_ipmilan", "ip", "second"))
		Expect(resolver.Describe("ns", parse(""), nil, "w-0")).To(HaveField("Namespace", "picket"))
	})

	It("takes only the level that is asked for, under its own number, also once it is pinned", func(ctx context.Context) {
		resolver := withTarget(twoLevels)
		described, err := resolver.Describe("ns", parse(""), map[string]string{v1alpha1.AnnotationOnlyLevel: "2"}, "w-0")
		Expect(err).NotTo(HaveOccurred())
		isSecond := HaveField("Devices", And(resolvesTo("fence_ipmilan", "ip", "second"), ConsistOf(HaveField("ID.Level", int32(2)))))
		made, resolveErr := resolver.ResolveDescription(ctx, described, node)
		Expect(made, resolveErr).To(isSecond)
		Expect(resolver.ResolveDescription(ctx, resolver.Pin(ctx, described, "w-0", made), node)).To(isSecond)
	})

	It("names the target that has no levels", func(ctx context.Context) {
		Expect(withTarget("").ResolveAll(ctx, "ns", parse(""), node)).To(failsWith(v1alpha1.ReasonNodeNotIdentified, "FenceTarget"))
	})

	pin := func(ctx context.Context, text string) *plan.Description {
		GinkgoHelper()
		resolver, described := withTarget(""), &plan.Description{Namespace: "ns", Spec: *parse(text)}
		made, err := resolver.ResolveDescription(ctx, described, node)
		Expect(err).NotTo(HaveOccurred())
		return resolver.Pin(ctx, described, "w-0", made)
	}

	It("is pinned without what is for other nodes, and resolves as before", func(ctx context.Context) {
		pinned := pin(ctx, `levels: [{nodeSelector: {matchLabels: {rack: b}}, devices: [{agent: fence_apc, sharedparameters: {--password: theirs}}]},
  {devices: [{agent: fence_ipmilan, sharedSecretName: login, nodeparameters: {--ip: {w-0: bmc, w-1: theirs}, --password: {w-1: theirs}}}]}]`)
		Expect(json.Marshal(pinned)).NotTo(ContainSubstring("theirs"))
		Expect(withTarget("").ResolveDescription(ctx, pinned, node)).To(HaveField("Devices", And(
			resolvesTo("fence_ipmilan", "ip", "bmc", "password", "p"), ConsistOf(HaveField("ID.Level", int32(2))))))
	})

	DescribeTable("is not pinned if it may hold a credential", func(ctx context.Context, text string) {
		Expect(pin(ctx, text)).To(BeNil())
	},
		Entry("a password", withIP+"sharedparameters: {--password: p}"),
		Entry("a short flag", withIP+"sharedparameters: {-p: p}"),
		Entry("one for this node", ipmi+"nodeparameters: {--ip: {w-0: bmc}, --password: {w-0: p}}"),
		Entry("a flag that is unknown", withIP+"sharedparameters: {--pasword: p}"),
		Entry("a login in an address", ipmi+`nodeparameters: {--ip: {w-0: "u:p@bmc"}}`),
		Entry("an agent that is unknown", "agent: fence_mine, sharedparameters: {-x: p}"),
	)
})
