//go:build slow

package plugin_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	. "github.com/picket-operator/picket/test/labtest"
)

func installCRD(name string) {
	file := "test/plugin/testdata/" + name + "-crd.yaml"
	Must(kit.Kubectl(ctx, "apply", "-f", file))
	Must(kit.Kubectl(ctx, "wait", "--for=condition=Established", "-f", file))
}

var installHealthChecks = sync.OnceFunc(func() { installCRD("nhc") })

// apply applies manifests until the cleanup.
func apply(manifests string) {
	GinkgoHelper()
	installHealthChecks()
	file := writeFile("applied.yaml", manifests)
	Must(kit.Kubectl(ctx, "apply", "-f", file))
	DeferCleanup(func() { Must(kit.Kubectl(ctx, "delete", "--ignore-not-found", "-f", file)) })
}

// inventoryOf lists nodes with their Redfish BMCs.
func inventoryOf(nodes ...*lab.Node) string {
	table := "node,ip,username,password,ipport,systems-uri,ssl_insecure\n"
	for _, node := range nodes {
		flags := node.Redfish.Parameters()
		table += fmt.Sprintf("%s,%s,%s,\"%s\",%s,%s,yes\n", node.Name, flags["--ip"], flags["--username"],
			strings.ReplaceAll(flags["--password"], `"`, `""`), flags["--ipport"], flags["--systems-uri"])
	}
	return writeFile("bmcs.csv", table)
}

var _ = Describe("init", func() {
	const clean = "node,ip,username,password\nw-0,10.0.0.1,admin,pass 1\nw-1,10.0.0.2,admin,pass2\n"
	fromCSV := func(table string, args ...string) outcome {
		return offline().run(append([]string{"init", "--from-csv", writeFile("bmcs.csv", table)}, args...)...)
	}

	It("goes from an inventory to checked fencing, with each password as typed and only in a Secret", func() {
		passwords := []string{"yes", "0623", "a: b", ` "q" #{{.NodeName}} `, "1e3", "~", "ü\u2028 " + strings.Repeat("long ", 40)}
		pool := kit.Pool(len(passwords))
		for i, node := range pool.Nodes {
			Expect(node.Redfish.SetPassword(passwords[i])).To(Succeed())
		}
		printed := offline().run("init", "--from-csv", inventoryOf(pool.Nodes...), "--agent", "fence_redfish")
		Expect(printed).To(succeeds("kind: NodeHealthCheck"))
		_, afterSecrets, _ := strings.Cut(printed.Out, "kind: FenceTarget")
		Expect(afterSecrets).To(And(ContainSubstring("fence_redfish"), Not(ContainSubstring("password"))))
		Expect(call{offline().kubeconfig, printed.Out}.run("check", "-f", "-")).To(succeeds("no errors"))
		Eventually(targetOf).WithArguments(pool.Nodes[0]).ShouldNot(BeNil(), "the operator should have made the target that is applied over")
		Expect(targetOf(pool.Nodes[0]).Annotations).To(HaveKey(corev1.LastAppliedConfigAnnotation), "kubectl apply warns of each object without it")
		apply(printed.Out)
		for i, node := range pool.Nodes {
			var secret corev1.Secret
			Expect(kit.Client.Get(ctx, client.ObjectKey{Namespace: lab.Namespace, Name: "fencing-login-" + node.Name}, &secret)).To(Succeed())
			Expect(secret.Data).To(HaveKeyWithValue("--password", []byte(passwords[i])))
		}
		Expect(picket("check", "fencing")).To(succeeds("7 nodes: 7 passed", "7 Verified"))
	})

	DescribeTable("gives the same result for an inventory", func(table string) {
		want := fromCSV(clean)
		Expect(want).To(succeeds("fence_ipmilan", "--lanplus", "driver: Builtin", "retryFor: 10m"))
		Expect(fromCSV(table)).To(Equal(want))
	},
		Entry("from a European spreadsheet", "\ufeffBMCs of rack 4;;;\r\n;;;\r\nNode;IP;Username;Password\r\nw-1;10.0.0.2;admin;pass2\r\n;;;\r\nw-0;10.0.0.1;admin;pass 1\r\n"),
		Entry("with tabs, in another order", "PASSWORD\tnode\tip\tusername\npass 1\t w-0 \t10.0.0.1 \tadmin\n\npass2\tw-1\t10.0.0.2\tadmin"),
	)

	DescribeTable("prints nothing, and names the row, for", func(extra, named string) {
		Expect(fromCSV(clean + extra)).To(And(fails("row 4", named), HaveField("Out", BeEmpty()), Not(warns("hunter2"))))
	},
		Entry("a duplicate node", "W-0,10.0.0.3,admin,hunter2\n", "duplicate node"),
		Entry("a duplicate address", "w-2,10.0.0.1,admin,hunter2\n", "duplicate address"),
		Entry("an unquoted separator", "w-2,10.0.0.3,admin,hunter2,x\n", "cells"),
	)

	It("prints no credential with --secret, and quotes none from --set", func() {
		Expect(fromCSV(clean, "--secret", "bmc-login")).To(And(
			succeeds("sharedSecretName: bmc-login"), Not(prints("kind: Secret")), Not(prints("pass2")), warns("ignored these columns", "username, password")))
		for _, set := range []string{"ip=admin:hunter2@bmc", "proxy=https://admin:hunter2@proxy", "password:hunter2", "password hunter2", "password=hunter2"} {
			Expect(fromCSV(clean, "--set", set)).To(And(fails("--set"), Not(warns("hunter2")), HaveField("Out", BeEmpty())), set)
		}
	})

	It("refuses a column that the agent lacks or that is unsafe", func() {
		Expect(fromCSV("node,ip,username,password,lanpuls\nw,10.0.0.1,a,b,1\n")).To(fails("--lanplus"))
		Expect(fromCSV("node,ip,username,password,password_script\nw,10.0.0.1,a,b,/bin/x\n")).To(fails("runs a program"))
		Expect(fromCSV(clean, "--agent", "fence_redfsh")).To(fails("the nearest is fence_redfish"))
	})

	It("runs the agent where it has no built-in driver, or a column needs it", func() {
		Expect(fromCSV(clean, "--agent", "fence_ilo2")).To(And(succeeds("fence_ilo2"), Not(prints("driver:"))))
		Expect(fromCSV("node,ip,username,password,cipher\nw,10.0.0.1,a,b,4\n")).To(And(succeeds("--cipher"), Not(prints("driver:")), warns("row 2", "--cipher")))
		Expect(fromCSV("node,ip,username,password,plug,api_path\nw,10.0.0.1,a,b,w,/api\n", "--agent", "fence_vmware_rest")).
			To(And(succeeds("--api-path"), Not(prints("driver:")), warns("--api-path must end in /rest")))
	})

	It("prints a List as JSON, in the namespace asked for", func() {
		var list struct{ Items []corev1.Secret }
		Expect(json.Unmarshal([]byte(fromCSV(clean, "-o", "json", "-n", "elsewhere").Out), &list)).To(Succeed())
		Expect(list.Items).To(HaveLen(8))
		Expect(list.Items[0].Namespace).To(Equal("elsewhere"))
	})

	It("needs only a login on a cloud, also in a Uniform scale set, and leaves out a node that it cannot address", func() {
		pool := kit.Pool(3)
		selector := "pool=" + pool.Labels["pool"]
		Expect(picket("init", "-l", selector)).To(fails("--from-csv"))
		kit.Patch(Must(pool.Nodes[0].Object(ctx)), `{"spec":{"providerID":"`+pool.Nodes[0].ProviderID()+`"}}`)
		kit.Patch(Must(pool.Nodes[2].Object(ctx)), `{"spec":{"providerID":"`+pool.Nodes[2].ScaleSetProviderID()+`"}}`)
		printed := picket("init", "-l", selector, "--name", "cloud")
		Expect(printed).To(And(succeeds("fence_azure_arm"), warns("left out "+pool.Nodes[1].Name, "CHANGE-ME"), Not(prints("nodeparameters"))))
		apply(strings.NewReplacer(
			"--username: CHANGE-ME", "--username: "+rack.Username, "--password: CHANGE-ME", "--password: "+rack.Password, "CHANGE-ME", rack.AzureTenant,
		).Replace(printed.Out))
		Expect(picket("check", "cloud")).To(succeeds("2 nodes: 2 passed"))
	})
})
