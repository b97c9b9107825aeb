package policy_test

import (
	"context"
	"os"
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/labtest/trial"
)

func tryPolicy(ctx context.Context, fields string) (string, error) {
	file := filepath.Join(GinkgoT().TempDir(), "policy.yaml")
	Expect(os.WriteFile(file, []byte(`{apiVersion: `+v1alpha1.GroupVersion.String()+`, kind: FencingPolicy, metadata: {name: trial}, `+fields+`}`), 0o600)).To(Succeed())
	return shared.Kubectl(ctx, "apply", "--dry-run=server", "-o", "jsonpath={.spec.mode}", "-f", file)
}

var _ = DescribeTable("The API refuses a policy with", func(ctx context.Context, spec, message string) {
	Expect(tryPolicy(ctx, "spec: {"+spec+"}")).Error().To(MatchError(ContainSubstring(message)))
},
	Entry("an unknown mode", `mode: paused`, "Unsupported value"),
	Entry("no cut at all", `limits: {cuts: {max: 0, within: 1m}}`, "set the mode Paused"),
	Entry("more than all nodes", `limits: {cuts: {max: 101%, within: 1m}}`, "from 1% to 100%"),
	Entry("a count in quotes", `limits: {cuts: {max: "2", within: 1m}}`, "must be a count"),
	Entry("no window", `limits: {cuts: {max: 2}}`, "within: Required"),
	Entry("a window in days", `limits: {perNode: {max: 2, within: 1d}}`, "must be a duration"),
	Entry("more reboots than a history holds", `limits: {perNode: {max: 21, within: 1h}}`, "less than or equal to 20"),
)

var _ = It("A policy with no spec enforces", func(ctx context.Context) {
	Expect(tryPolicy(ctx, "")).To(Equal("Enforce"))
})

var _ = It("With no CRD and no right for policies Picket fences, and it obeys one that is installed later", func(ctx context.Context) {
	trial.FailOn(trial.Run(ctx, func(t *trial.T) {
		_, err := shared.Kubectl(ctx, "delete", "crd", "fencingpolicies."+v1alpha1.Group)
		t.Must(err)
		t.Eventually(shared.Kubectl).WithArguments(ctx, "api-resources", "--cached=false").ShouldNot(ContainSubstring("fencingpolicies"))
		f := &fixture{Install: trial.NewInstall(t, shared)}
		binding := &rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: f.Namespace, Name: "picket-policies"}}
		f.patch(binding, `{"subjects":null}`)
		f.manager = f.Start(lab.ManagerOptions{})
		t.Expect(f.remediate(f.failedNode()).succeeds().admitted()).To(BeZero())

		f.patch(binding, `{"subjects":[{"kind":"ServiceAccount","namespace":%q,"name":%q}]}`, lab.Namespace, lab.ServiceAccount)
		t.Must(shared.Install(ctx, "config/crd"))
		f.policy = labtest.NewPolicy(f.Namespace, paused)
		t.Eventually(func() error { return shared.Client.Create(ctx, f.policy) }).Should(Succeed())
		f.remediate(f.failedNode()).isHeld(v1alpha1.ReasonPaused)
	}))
})
