//go:build slow

package plugin_test

import (
	"fmt"
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/xuri/excelize/v2"

	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	. "github.com/picket-operator/picket/test/labtest"
)

func setProviderID(node *lab.Node, providerID string) {
	GinkgoHelper()
	kit.Patch(Must(node.Object(ctx)), `{"spec":{"providerID":"`+providerID+`"}}`)
}

func redfishURL(node *lab.Node) string {
	return "idrac-virtualmedia://" + hostOf(node.Redfish) + node.Redfish.Address()["--systems-uri"]
}

// bareMetalHost has the name of its node.
func bareMetalHost(node *lab.Node, namespace, address string) string {
	return fmt.Sprintf(`---
{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, metadata: {name: %[1]s, namespace: %[2]s},
 spec: {online: true, bmc: {address: %[3]q, credentialsName: %[1]s-bmc, disableCertificateVerification: true}}}
---
{apiVersion: v1, kind: Secret, metadata: {name: %[1]s-bmc, namespace: %[2]s}, stringData: {username: %[4]q, password: %[5]q, rotated: never}}
`, node.Name, namespace, address, rack.Username, rack.Password)
}

var _ = Describe("init", func() {
	It("goes from a workbook of a mixed fleet and a Secret to checked fencing, and follows its rows when run again", func() {
		a, b, c := kit.Node(lab.NodeOptions{}), kit.Node(lab.NodeOptions{}), kit.Node(lab.NodeOptions{})
		kit.CreateForNow(Secret("from-vault", map[string]string{"user": rack.Username, "pass": rack.Password, "path": "kv/bmc"}))
		kit.CreateForNow(Secret("pdus", map[string]string{"community": a.Outlets[0].Parameters()["--community"]}))
		manifests := func(rows ...[]string) string {
			book, file := excelize.NewFile(), filepath.Join(GinkgoT().TempDir(), "fleet.xlsx")
			for i, row := range append([][]string{{"Node", "BMC", "Rack", "PDU", "Outlet"}}, rows...) {
				Expect(book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row)).To(Succeed())
			}
			Expect(book.SaveAs(file)).To(Succeed())
			printed := as("init").run("init", "--from-csv", file, "--name", "fleet", "--set", "ssl_insecure",
				"--secret", "from-vault", "--secret-keys", "username=user,password=pass", "--pdu-secret", "pdus")
			Expect(printed).To(And(succeeds(), Not(prints("kind: Secret")), warns("only describe: Rack")))
			return printed.Out
		}
		first := []string{a.Name, redfishURL(a), "R1", hostOf(a.Outlets[0]), a.Outlets[0].Address()["--plug"]}
		apply(manifests(first, []string{b.Name, "ipmi://" + hostOf(Must(b.Device(rack.IPMI))), "R1"}))
		Expect(picket("check", "fleet")).To(succeeds("2 nodes: 2 passed"))

		Must(kit.Kubectl(ctx, "apply", "-f", writeFile("again.yaml", manifests(first, []string{c.Name, redfishURL(c), "R2"}))))
		Expect(picket("check", "fleet")).To(succeeds("2 nodes: 2 passed"))
		Expect(targetOf(c).Spec.Levels).To(HaveLen(1))
		Expect(picket("fence", b.Name, "--dry-run")).To(fails("no template covers"))
	})

	It("reads BareMetalHosts and uses their Secrets, and doctor names a host that cannot be held off, or is held for nobody", func() {
		installCRD("baremetalhost")
		a, b, c := kit.Node(lab.NodeOptions{}), kit.Node(lab.NodeOptions{}), kit.Node(lab.NodeOptions{})
		apply(bareMetalHost(a, lab.Namespace, redfishURL(a)) + bareMetalHost(b, lab.Namespace, redfishURL(b)) + bareMetalHost(c, "default", redfishURL(c)))
		setProviderID(a, "metal3://"+lab.Namespace+"/"+a.Name+"/machine")
		setProviderID(b, "baremetalhost:///"+lab.Namespace+"/"+b.Name+"/uid")
		printed := as("init").run("init", "--name", "metal")
		Expect(printed).To(And(succeeds("secretKeys"), Not(prints("kind: Secret")), warns("left out "+c.Name)))
		apply(printed.Out)
		Expect(picket("check", "metal")).To(succeeds("2 nodes: 2 passed", "2 Verified"))

		Must(kit.Kubectl(ctx, "-n", lab.Namespace, "annotate", "baremetalhost", a.Name, "baremetalhost.metal3.io/detached="))
		Must(kit.Kubectl(ctx, "-n", lab.Namespace, "annotate", "baremetalhost", b.Name, "reboot.metal3.io/picket.gone={}"))
		Eventually(func() string { return as("doctor").run("doctor").Out }).Should(And(
			MatchRegexp(`Metal3 powers these nodes on again .*: %s \(it is not provisioned\)\n`, b.Name),
			MatchRegexp(`no remediation asks for that\n +fix: .*annotate baremetalhost %s reboot.metal3.io/picket.gone-`, b.Name)))
		Must(kit.Kubectl(ctx, "-n", lab.Namespace, "annotate", "baremetalhost", b.Name, "reboot.metal3.io/picket.gone-"))
		Must(kit.Kubectl(ctx, "-n", lab.Namespace, "patch", "baremetalhost", b.Name, "--type=merge", "-p", `{"status":{"provisioning":{"state":"provisioned"}}}`))
		Expect(as("doctor").run("doctor").Out).NotTo(Or(ContainSubstring("Metal3 powers"), ContainSubstring("Metal3 keeps")))

		setProviderID(c, "metal3://default/"+c.Name+"/machine")
		Expect(picket("init")).To(fails("several namespaces"))
		Expect(picket("init", "-l", "kubernetes.io/hostname="+c.Name)).To(And(succeeds("namespace: default"), warns("watchNamespaces")))

		Must(kit.Kubectl(ctx, "-n", "default", "patch", "baremetalhost", c.Name, "--type=merge", "-p", `{"spec":{"bmc":{"address":"admin:hunter2@192.0.2.1"}}}`))
		Expect(picket("init")).To(And(succeeds(), warns("holds a login"), Not(warns("hunter2")), Not(prints("hunter2"))))
	})
})
