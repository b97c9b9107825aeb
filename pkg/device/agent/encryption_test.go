package agent

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

var _ = Describe("Encryption", func() {
	// sent returns the parameters that an agent gets if it has these switches, each of which is off by default.
	sent := func(switches []string, pairs ...string) map[string]string {
		description := Description{Actions: []string{"off", "status"}, Parameters: []DescribedParameter{{Name: "ip"}}}
		for _, name := range switches {
			description.Parameters = append(description.Parameters, DescribedParameter{Name: name, Type: TypeBoolean})
		}
		metadata, err := NewMetadata("fence_mine", description)
		Expect(err).NotTo(HaveOccurred())
		command, err := metadata.Command(valuesOf(append(pairs, "ip", "device")...), nil)
		Expect(err).NotTo(HaveOccurred())
		delete(command.parameters, "ip")
		return command.parameters
	}
	web := append(slices.Clone(tlsSwitches), "notls")

	DescribeTable("is on unless its switch is turned off", func(switches, pairs []string, want ...string) {
		expected := map[string]string{}
		for _, name := range want {
			expected[name] = "1"
		}
		Expect(sent(switches, pairs...)).To(Equal(expected))
	},
		Entry("by default", web, nil, "ssl"),
		Entry("turned off", web, []string{"ssl", "false"}),
		Entry("with --ssl-insecure off", web, []string{"ssl_insecure", "false"}, "ssl"),
		Entry("with --ssl-secure off", web, []string{"ssl_secure", "false"}, "ssl"),
		Entry("with --notls, which only picks a version", web, []string{"notls", ""}, "ssl", "notls"),
		Entry("with --ssl-insecure on", web, []string{"ssl_insecure", ""}, "ssl_insecure"),
		Entry("with --ssl-insecure on and --ssl off", web, []string{"ssl_insecure", "", "ssl", "no"}, "ssl_insecure"),
		Entry("for an agent that has no way but TLS", []string{"ssl_insecure"}, nil),
		Entry("for an agent that would use Telnet", []string{"ssh"}, nil, "ssh"),
		Entry("for that agent, turned off", []string{"ssh"}, []string{"ssh", "0"}),
		Entry("for an agent with both, which was told to use SSH", []string{"ssl", "ssh"}, []string{"ssh", ""}, "ssh"),
	)

	DescribeTable("is said to be missing from an agent that has none", func(name string) {
		Expect(lookup(Shipped(), name).Cleartext(nil)).To(Equal(name + " speaks only plain HTTP"))
	}, Entry(nil, "fence_eps"), Entry(nil, "fence_epsr2"))

	It("is said to be missing from IPMI 1.5 only if that sends the password itself", func() {
		ipmi := lookup(Shipped(), "fence_ipmilan")
		Expect(ipmi.Cleartext(valuesOf("auth", "password"))).To(ContainSubstring("--lanplus"))
		Expect(ipmi.Cleartext(valuesOf("auth", "md5"))).To(BeEmpty())
		Expect(ipmi.Cleartext(valuesOf("auth", "password", "lanplus", ""))).To(BeEmpty())
		Expect(lookup(Shipped(), "fence_ilo4").Cleartext(valuesOf("auth", "password"))).To(BeEmpty())
	})

	It("is the default of every agent in the image that has a switch for it", func() {
		var turnedOn []string
		for _, name := range Shipped().Names() {
			metadata, err := NewMetadata(name, Shipped()[name])
			Expect(err).NotTo(HaveOccurred())
			if metadata.Has("ssl") {
				Expect(metadata.WithDefaults(nil)).To(HaveKeyWithValue(Name("ssl"), "1"), name)
			}
			if metadata.encryption != nil {
				turnedOn = append(turnedOn, name)
			}
		}
		Expect(turnedOn).To(ConsistOf("fence_cisco_ucs", "fence_rhevm", "fence_vmware_rest", "fence_vmware_soap"))
	})
})
