package agent

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/api/v1alpha1"
)

var _ = Describe("The catalog", func() {
	DescribeTable("refuses", func(ctx context.Context, name string, kind v1alpha1.Reason, text string) {
		Expect(installed.Lookup(ctx, name)).Error().To(problem(kind, text))
	},
		Entry(nil, "../bin/sh", notFound, "not the name of a fence agent"),
		Entry(nil, "fence_absent", notFound, "/usr/sbin"),
		Entry(nil, "fence_sbd", unusable, "refused"),
		Entry(nil, "fence_vmware", unusable, "password as an argument"),
		Entry(nil, "fence_ack_manual", unusable, "fences nothing"),
	)

	It("refuses an agent that cannot tell whether a machine is off, and knows one that cuts a fabric", func() {
		without := func(action string) []byte {
			return []byte(strings.Replace(scriptMetadata, `<action name="`+action+`"/>`, "", 1))
		}
		Expect(ParseMetadata("fence_x", without("status"))).Error().To(problem(unusable, "no status action"))
		Expect(ParseMetadata("fence_x", []byte("Usage: ..."))).Error().To(problem(unusable, "does not parse"))
		Expect(ParseMetadata("fence_x", without("reboot"))).To(HaveField("Fabric()", true))
		Expect(lookup(installed, "fence_redfish").Fabric()).To(BeFalse())
	})

	It("reads an agent's metadata once, and again when its file changes", func() {
		_, dir := script("")
		catalog := NewCatalog(dir)
		first := lookup(catalog, "fence_script")
		Expect(lookup(catalog, "fence_script")).To(BeIdenticalTo(first))
		Expect(os.Chtimes(filepath.Join(dir, "fence_script"), time.Time{}, time.Now().Add(time.Hour))).To(Succeed())
		Expect(lookup(catalog, "fence_script")).NotTo(BeIdenticalTo(first))
	})
})

var _ = Describe("A flag", func() {
	DescribeTable("is found by any of its spellings", func(flag string, name Name) {
		Expect(lookup(Shipped(), "fence_ipmilan").Parameter(flag)).To(HaveField("Name", name))
	},
		Entry(nil, "--username", Name("username")), Entry(nil, "-l", Name("username")), Entry(nil, "login", Name("username")),
		Entry(nil, "--user", Name("username")), Entry(nil, "--ipaddr", NameIP), Entry(nil, "--act", NameAction),
		Entry(nil, "passwd_script", Name("password_script")),
	)

	DescribeTable("is refused, without any value that it holds", func(flag, text string) {
		Expect(lookup(Shipped(), "fence_ipmilan").Parameter(flag)).Error().To(And(problem(invalid, text), Not(MatchError(ContainSubstring("hunter2")))))
	},
		Entry(nil, "--lanpuls", "the nearest is --lanplus"),
		Entry(nil, "--pass", "ambiguous"),
		Entry(nil, "--password=hunter2", "give the flag alone"),
		Entry("too long", strings.Repeat("x", 65)+"hunter2", "longer than"),
	)
})

var _ = Describe("A command", func() {
	ipmi := func(pairs ...string) (*Command, error) {
		return lookup(Shipped(), "fence_ipmilan").Command(valuesOf(append([]string{"ip", "bmc"}, pairs...)...), nil)
	}

	DescribeTable("encodes a switch", func(text, line string) {
		command, err := ipmi("lanplus", text)
		Expect(err).NotTo(HaveOccurred())
		Expect(stdinOf(command)).To(Equal("action=off\nip=bmc\n" + line))
	}, Entry(nil, "", "lanplus=1\n"), Entry(nil, "True", "lanplus=1\n"), Entry(nil, "0", ""), Entry(nil, "false", ""))

	It("never asks for the agent's own power cycle", func() {
		command, err := ipmi("method", "cycle")
		Expect(err).NotTo(HaveOccurred())
		Expect(stdinOf(command)).NotTo(ContainSubstring("method"))
	})

	DescribeTable("refuses", func(name, text string, kind v1alpha1.Reason, message string) {
		Expect(ipmi(name, text)).Error().To(problem(kind, message))
	},
		Entry(nil, "password_script", "x", refused, "runs a program"),
		Entry(nil, "ipmitool_path", "x", refused, "runs a program"),
		Entry(nil, "debug_file", "x", refused, "writes a file"),
		Entry(nil, "verbose_level", "3", refused, "prints credentials"),
		Entry(nil, "version", "", refused, "without doing anything"),
		Entry(nil, "cipher", "3 -R 1", refused, "white space"),
		Entry(nil, "ip", "-oProxyCommand", refused, `starts with "-"`),
		Entry(nil, "password", "a\rb", refused, "line end"),
		Entry(nil, "password", "a\x00b", refused, "control character"),
		Entry(nil, "plug", "1", invalid, "would be ignored"),
		Entry(nil, "power_timeout", "20s", invalid, "whole number"),
		Entry(nil, "hexadecimal_kg", "0x01", invalid, "hexadecimal digits"),
		Entry(nil, "hexadecimal_kg", strings.Repeat("01", 21), invalid, "at most 40"),
		Entry(nil, "hexadecimal_kg", "010002", refused, "--allow-parameter=hexadecimal_kg"),
		Entry(nil, "ipmitool_timeout", "2 -P x", refused, "white space"),
		Entry(nil, "lanplus", "maybe", invalid, "is a switch"),
		Entry(nil, "ip", " ", refused, "white space"),
		Entry("a value past the limit", "password", strings.Repeat("x", MaxValueBytes+1), invalid, "longer than"),
	)

	It("lets an administrator open a parameter, but not one that does nothing", func() {
		metadata := lookup(Shipped(), "fence_ipmilan")
		Expect(metadata.Command(valuesOf("ip", "bmc", "password_script", "x"), []string{"--password-script"})).Error().NotTo(HaveOccurred())
		Expect(metadata.Command(valuesOf("ip", "bmc", "help", ""), []string{"help"})).Error().To(HaveOccurred())
	})

	It("refuses an address that every node would share, and a plug that names several VMs", func() {
		Expect(lookup(Shipped(), "fence_ipmilan").Command(Values{NameIP: {Text: "bmc"}}, nil)).Error().To(problem(notIdentified, "--ip"))
		azure := lookup(Shipped(), "fence_azure_arm")
		Expect(azure.Command(valuesOf("plug", "a,b", "resourceGroup", "g", "subscriptionId", "s"), nil)).Error().To(problem(refused, "several machines"))
		Expect(azure.Command(valuesOf("plug", "a", "subscriptionId", "s"), nil)).Error().To(And(problem(invalid, "--resourceGroup"), HaveField("Lacking", true)))
	})

	It("takes its default timeout from the agent", func() {
		Expect(ipmi()).To(HaveField("Traits().Timeout", time.Minute))
		Expect(ipmi("power_timeout", "100")).To(HaveField("Traits().Timeout", 130*time.Second))
	})

	It("has one target for one machine, whatever the spelling or the password, and prints as its agent", func() {
		first, _ := ipmi("password", "hunter2")
		second, _ := ipmi("ip", "BMC:623")
		third, _ := ipmi("ipport", "624")
		Expect(first.Traits().Target).To(And(Equal(second.Traits().Target), Not(Equal(third.Traits().Target))))
		Expect(fmt.Sprintf("%v %+v %#v", first, first, first)).To(Equal("fence_ipmilan fence_ipmilan fence_ipmilan"))
	})
})
