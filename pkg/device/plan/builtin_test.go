package plan_test

import (
	"context"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
	"github.com/picket-operator/picket/pkg/device/builtin/redfish"
	"github.com/picket-operator/picket/pkg/device/builtin/vsphere"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/test/lab/pki"
)

// given is what the drivers of Redfish and vSphere were last opened with.
var given builtin.Settings

func init() {
	for _, newDriver := range []func(builtin.Env) builtin.Driver{redfish.New, vsphere.New} {
		builtin.Register(func(env builtin.Env) builtin.Driver {
			driver := newDriver(env)
			open := driver.Open
			driver.Open = func(settings builtin.Settings) (builtin.Machine, error) {
				given = settings
				return open(settings)
			}
			return driver
		})
	}
}

type noNodes struct{}

func (noNodes) Having(device.IdentityKey) ([]corev1.Node, error) { return nil, nil }

var _ = Describe("With driver: Builtin,", func() {
	const (
		first    = "00112233-4455-6677-8899-aabbccddeeff"
		second   = "10112233-4455-6677-8899-aabbccddeeff"
		compute  = "azure:///subscriptions/sub/resourceGroups/group/providers/Microsoft.Compute/"
		scaleSet = compute + "virtualMachineScaleSets/pool/virtualMachines/"

		asBuiltin = "driver: Builtin, "
		redfish   = "agent: fence_redfish, sharedSecretName: login, "
		vsphere   = "agent: fence_vmware_rest, sharedSecretName: login, sharedparameters: {--ip: vcenter}, "
		azure     = "agent: fence_azure_arm, sharedSecretName: login, sharedparameters: {--tenantId: t}, "
	)
	var known secrets
	BeforeEach(func() {
		given, known = builtin.Settings{}, secrets{"login": {"-l": []byte("admin"), "passwd": []byte("hunter2\n")}}
	})

	devicesOf := func(text, systemUUID, providerID string) []plan.Resolved {
		GinkgoHelper()
		var spec v1alpha1.FenceAgentsRemediationSpec
		Expect(yaml.UnmarshalStrict([]byte("{"+text+"}"), &spec)).To(Succeed())
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "w-0"}, Spec: corev1.NodeSpec{ProviderID: providerID}}
		node.Status.NodeInfo.SystemUUID = systemUUID
		resolver := plan.Resolver{Drivers: registry(), Secrets: known, Nodes: noNodes{}}
		return resolver.ResolveAll(context.Background(), "ns", &spec, node)
	}
	deviceOf := func(text, systemUUID, providerID string) plan.Resolved {
		GinkgoHelper()
		device := devicesOf(text, systemUUID, providerID)[0]
		Expect(device.Err).NotTo(HaveOccurred())
		return device
	}

	It("the driver gets flags in any spelling under their names, with the agent's defaults", func() {
		deviceOf(asBuiltin+redfish+`sharedparameters: {ipaddr: "{{.NodeName}}.bmc", --ssl-insec: "yes", ssl: "false", -o: "off"}`, first, "")
		Expect(given.SystemUUID).To(Equal(first))
		Expect(given.Values).To(And(
			HaveKeyWithValue(builtin.Flag("ip"), "w-0.bmc"), HaveKeyWithValue(builtin.Flag("username"), "admin"),
			HaveKeyWithValue(builtin.Flag("password"), "hunter2"), HaveKeyWithValue(builtin.Flag("ssl_insecure"), "1"),
			HaveKeyWithValue(builtin.Flag("ipport"), "443"), Not(HaveKey(builtin.Flag("ssl"))), Not(HaveKey(builtin.Flag("action"))),
		))
	})

	DescribeTable("a device has the digests that it has with the agent", func(spec, providerID string) {
		want := deviceOf(spec, first, providerID).Traits
		Expect(deviceOf(asBuiltin+spec, first, providerID).Traits).To(Equal(want))
		Expect(deviceOf(asBuiltin+"requireIdentity: true, "+spec, first, providerID).Traits.Target).To(Equal(want.Target))
	},
		Entry(nil, redfish+"nodeparameters: {--ip: {w-0: bmc}, --systems-uri: {w-0: /redfish/v1/Systems/1}}", ""),
		Entry(nil, redfish+"nodeparameters: {--ip: {w-0: 'bmc:8443'}}", ""),
		Entry(nil, "agent: fence_ilo4, sharedSecretName: login, nodeparameters: {--ip: {w-0: bmc}}", ""),
		Entry(nil, vsphere+"nodeparameters: {--plug: {w-0: vm}}", "vsphere://"+first),
		Entry(nil, azure, compute+"virtualMachines/vm"),
		Entry(nil, "agent: fence_aws, sharedparameters: {--access-key: a, --secret-key: b}", "aws:///eu-west-1b/i-0abc"),
	)

	DescribeTable("a machine that the Node finds has digests of its own", func(spec, uuidA, providerA, uuidB, providerB string) {
		a, b := deviceOf(asBuiltin+spec, uuidA, providerA).Traits, deviceOf(asBuiltin+spec, uuidB, providerB).Traits
		Expect(a.Target).NotTo(Equal(b.Target))
		Expect(a.Machines).NotTo(ContainElement(BeElementOf(b.Machines)))
		Expect(given.Values).NotTo(Or(HaveKey(builtin.Flag("plug")), HaveKey(builtin.Flag("systems_uri"))))
		Expect(devicesOf(spec, uuidA, providerA)).To(failsWith(v1alpha1.ReasonNodeNotIdentified, ""))
	},
		Entry("an instance of a uniform scale set", azure, "", scaleSet+"1", "", strings.ToLower(scaleSet)+"2"),
		Entry("a VM by its provider ID", vsphere, "", "vsphere://"+first, "", "vsphere://"+second),
		Entry("a VM by its system UUID", vsphere, first, "", second, ""),
		Entry("a blade of a chassis", redfish+"sharedparameters: {--ip: chassis}", first, "", second, ""),
	)

	It("nodes share a Redfish address only where an unknown identity is refused", func() {
		refusesUnknown := func(dev plan.Resolved) bool {
			_, err := dev.Verifier.Recognize(device.Off)(device.UnknownIdentity)
			return err != nil
		}
		const ownAddress = asBuiltin + redfish + "nodeparameters: {--ip: {w-0: chassis}}, "
		Expect(deviceOf(asBuiltin+redfish+"sharedparameters: {--ip: chassis}", first, "")).To(Satisfy(refusesUnknown))
		Expect(deviceOf(ownAddress, first, "")).NotTo(Satisfy(refusesUnknown))
		Expect(deviceOf(ownAddress, first, "").Traits.Machines).To(Equal(deviceOf(ownAddress, second, "").Traits.Machines))
		const required = ownAddress + "requireIdentity: true"
		Expect(deviceOf(required, first, "").Traits.Machines).NotTo(Equal(deviceOf(required, second, "").Traits.Machines))
	})

	DescribeTable("a CA gets through with its line ends, and never to an agent", func(key string) {
		ca, err := pki.NewCA("BMC vendor")
		Expect(err).NotTo(HaveOccurred())
		known["login"][key] = ca.CertPEM
		const spec = redfish + "nodeparameters: {--ip: {w-0: bmc}}"
		deviceOf(asBuiltin+spec, first, "")
		Expect(given.Values).To(HaveKeyWithValue(builtin.Flag("ssl_ca"), strings.TrimSpace(string(ca.CertPEM))))
		Expect(devicesOf(spec, first, "")).To(failsWith(v1alpha1.ReasonInvalidParameters, "--ssl-ca in the Secret login needs driver: Builtin"))
	}, Entry(nil, "--ssl-ca"), Entry(nil, "ssl_ca"))

	Describe("left out,", func() {
		const ipmi = "agent: fence_ipmilan, sharedSecretName: login, nodeparameters: {--ip: {w-0: bmc}}, "

		It("the driver reads for the agent by the flags alone", func() {
			Expect(deviceOf(redfish+"requireIdentity: true, nodeparameters: {--ip: {w-0: bmc}}", first, "").Verifier).NotTo(BeNil())
			Expect(given).To(And(HaveField("ForAgent", true), HaveField("SystemUUID", "")))
			Expect(deviceOf(ipmi+"sharedparameters: {--cipher: '8', --method: cycle}", first, "").Verifier).NotTo(BeNil())
		})

		It("an identity cannot be required where no driver reads it", func() {
			const ilo2 = "agent: fence_ilo2, sharedSecretName: login, nodeparameters: {--ip: {w-0: bmc}}, "
			Expect(deviceOf(ilo2, first, "").Verifier).To(BeNil())
			Expect(devicesOf(ilo2+"requireIdentity: true", first, "")).To(failsWith(v1alpha1.ReasonInvalidParameters, "fence_ilo2 has no built-in driver"))
		})

		It("a stop is known to erase local disks on AWS, as with the driver", func() {
			for _, driver := range []string{"", asBuiltin} {
				Expect(deviceOf(driver+"agent: fence_aws", "", "aws:///eu-west-1b/i-0abc").Traits.StopErasesLocalDisks).To(BeTrue())
				Expect(deviceOf(driver+ipmi, "", "aws:///eu-west-1b/i-0abc").Traits.StopErasesLocalDisks).To(BeFalse())
			}
		})
	})

	DescribeTable("a device is refused for", func(spec, providerID string, reason v1alpha1.Reason, text string) {
		Expect(devicesOf(asBuiltin+spec, "00000000-0000-0000-0000-000000000000", providerID)).To(failsWith(reason, text))
	},
		Entry("an agent with no driver", "agent: fence_gce", "", v1alpha1.ReasonAgentNotFound, "fence_gce has no built-in driver"),
		Entry("a flag that is not honoured", redfish+"nodeparameters: {--ip: {w-0: bmc}, --gnutlscli-path: {w-0: /bin/tls}}", "",
			v1alpha1.ReasonInvalidParameters, "would not honour --gnutlscli-path"),
		Entry("a CA that is none", redfish+"nodeparameters: {--ip: {w-0: bmc}, --ssl-ca: {w-0: x}}", "", v1alpha1.ReasonInvalidParameters, "--ssl-ca"),
		Entry("a line end in another value", redfish+`nodeparameters: {--ip: {w-0: "a\nb"}}`, "", v1alpha1.ReasonParameterRefused, "line end"),
		Entry("a plug in a uniform scale set", azure+"nodeparameters: {--plug: {w-0: vm}}", scaleSet+"1", v1alpha1.ReasonInvalidParameters, "--plug"),
		Entry("a VM whose UUID is a placeholder", vsphere, "", v1alpha1.ReasonNodeNotIdentified, "nothing identifies"),
		Entry("a blade whose UUID is a placeholder", redfish+"sharedparameters: {--ip: chassis}", "", v1alpha1.ReasonNodeNotIdentified, "nothing identifies"),
	)
})
