package scaffold_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
	"github.com/picket-operator/picket/pkg/plugin/manifest"
	"github.com/picket-operator/picket/pkg/plugin/scaffold"
)

const (
	head    = "node,ip,username,password"
	ipmi    = `agent: fence_ipmilan, driver: Builtin, sharedparameters: {--lanplus: ""}, `
	redfish = "agent: fence_redfish, driver: Builtin, "
	login   = "sharedSecretName: fencing-login, "
)

var (
	inVault     = withLogin(scaffold.Login{Secret: "vault"})
	pdusInVault = option(func(d *scaffold.Draft, _ *inventory.Options) { d.PDULogin.Secret = "pdus" })
)

var _ = Describe("An inventory", func() {
	DescribeTable("has an address as", func(address, want string) {
		Expect(fromTable(head + "\na," + address + ",root,s3cret")).To(hasSpec(login + want))
	},
		Entry("host:port", "bmc.example:6230", ipmi+`nodeparameters: {--ip: {a: "bmc.example:6230"}}`),
		Entry("IPv6", "2001:db8::7", ipmi+`nodeparameters: {--ip: {a: "2001:db8::7"}}`),
		Entry("IPv4 with a prefix length", "198.51.100.7/24", ipmi+"nodeparameters: {--ip: {a: 198.51.100.7}}"),
		Entry("IPv6 with a prefix length", "2001:db8::7/64", ipmi+`nodeparameters: {--ip: {a: "2001:db8::7"}}`),
		Entry("an IPMI URL", "IPMI://[2001:db8::7]:624/", ipmi+`nodeparameters: {--ip: {a: "[2001:db8::7]:624"}}`),
		Entry("an IPMI URL with a level", "ipmi://bmc?privilegelevel=OPERATOR",
			`agent: fence_ipmilan, driver: Builtin, sharedparameters: {--lanplus: "", --privlvl: operator}, nodeparameters: {--ip: {a: bmc}}`),
		Entry("a Redfish URL", "ilo5-virtualmedia+https://bmc:8443/redfish/v1/Systems/1/",
			redfish+`nodeparameters: {--ip: {a: "bmc:8443"}, --systems-uri: {a: /redfish/v1/Systems/1}}`),
		Entry("a Redfish URL with no system", "redfish-uefihttp://[2001:db8::7]/redfish/v1/", redfish+`nodeparameters: {--ip: {a: "2001:db8::7"}}`),
		Entry("the web address of a system", "https://bmc/redfish/v1/Systems/1", redfish+"nodeparameters: {--ip: {a: bmc}, --systems-uri: {a: /redfish/v1/Systems/1}}"),
	)

	It("gives each agent of a mixed fleet a level that selects its nodes", func() {
		Expect(fromTable(head+",Agent,ssl_insecure\na,h1,root,one,Redfish,yes\nb,h2,root,two,,\nc,ipmi://h3,root,two,,", withAgent("fence_idrac"))).To(And(
			hasSpec(`levels: [
				{`+only("b, c")+`, devices: [{agent: fence_idrac, driver: Builtin, sharedSecretName: fencing-idrac-login, nodeparameters: {--ip: {b: h2, c: h3}}}]},
				{`+only("a")+`, devices: [{`+redfish+`sharedSecretName: fencing-redfish-login, sharedparameters: {--ssl-insecure: "yes"}, nodeparameters: {--ip: {a: h1}}}]}]`),
			HaveField("Secrets", HaveKeyWithValue("fencing-redfish-login", HaveKeyWithValue("--password", "one")))))
	})

	It("may have columns that only describe, and other names for those that count", func() {
		Expect(fromTable("Host name,IP,BMC address,BMC user,Pass,Notes,Version,Model,BMC MAC\na,10.0.0.1,h1,root,s3cret,\"fan,\nthen PSU\",2,R6,x")).
			To(And(hasSpec(ipmi+login+"nodeparameters: {--ip: {a: h1}}"), warns("only describe: BMC MAC, IP, Model, Notes, Version")))
	})

	DescribeTable("may call the BMC's address", func(heading string) {
		Expect(fromTable("node,IP," + heading + "\na,10.0.0.1,h1")).To(hasSpec(ipmi + login + "nodeparameters: {--ip: {a: h1}}"))
	}, Entry(nil, "Out-of-band IP"), Entry(nil, "iDRAC9 IP"), Entry(nil, "iLO 4 address"))

	It("is suspect if an outlet may be a range", func() {
		Expect(fromTable("node,pdu,outlet\na,p,5-6")).To(warns("read as the name of one outlet"))
	})

	It("is suspect if two stray quotes hide a row", func() {
		Expect(fromTable(head + ",notes\na,h1,root,s3cret,\"\nb,h2,root,s3cret,\"")).To(warns("row 2: a quoted cell runs on to line 3"))
	})

	It("may be NetBox's, whose primary address is never the BMC's", func() {
		const export = "Name,Status,Tenant,Site,Role,Type,IP Address,ID,Region,IPv4 Address,OOB IP,Comments,Tags,Power outlets\r\n" +
			"A,Active,,Oslo,Server,R650,10.0.0.1/24,1,EU,10.0.0.1/24,198.51.100.1/24,\"# Repairs\r\n\r\n- fan\",\"k8s,gpu\",0\r\n" +
			"b,Active,,Oslo,Server,R650,10.0.0.2/24,2,EU,10.0.0.2/24,,,,0\r\n" +
			"Core switch 1,Active,,Oslo,Switch,N9K,10.0.0.3/24,3,EU,10.0.0.3/24,198.51.100.3/24,,,0\r\n"
		Expect(fromTable(export)).To(And(hasSpec(ipmi+login+"nodeparameters: {--ip: {a: 198.51.100.1}}"), warns("left out 2 devices with no OOB IP"), warns("can have: b")))
	})

	It("has its outlets as a second level, with each of a machine's PDUs in one", func() {
		const pdu = "{agent: fence_apc_snmp, sharedSecretName: fencing-pdu-login, nodeparameters: "
		Expect(fromTable(head + ",PDU A,Outlet A,pdu_b,pdu_b_outlet,pdu_community\n" +
			"a,h1,root,s3cret,left,1,right,1,c0mm\nb,h2,root,s3cret,left,\"2,3\",,,c0mm\nc,,,,left,4,right,4,c0mm")).To(And(
			hasSpec(`levels: [
				{`+only("a, b")+`, devices: [{`+ipmi+login+`retrycount: 2, nodeparameters: {--ip: {a: h1, b: h2}}}]},
				{`+only("b")+`, devices: [`+pdu+`{--ip: {b: left}, --plug: {b: "2,3"}}}]},
				{`+only("a, c")+`, devices: [`+pdu+`{--ip: {a: left, c: left}, --plug: {a: "1", c: "4"}}}, `+pdu+`{--ip: {a: right, c: right}, --plug: {a: "1", c: "4"}}}]}]`),
			HaveField("Secrets", HaveKeyWithValue("fencing-pdu-login", map[string]string{"--community": "c0mm"}))))
		Expect(fromTable("node,pdu,outlet,pdu_agent\na,left,1,fence_eaton_snmp")).To(And(
			hasSpec(`levels: [{devices: [{agent: fence_eaton_snmp, nodeparameters: {--ip: {a: left}, --plug: {a: "1"}}}]}]`), warns("default community")))
	})

	It("may leave the login to a Secret, which is then never written", func() {
		const addresses = "nodeparameters: {--ip: {a: h1, b: h2}}"
		noSecret := HaveField("Secrets", BeEmpty())
		Expect(fromTable("node,ip\na,h1\nb,h2")).To(And(hasSpec(ipmi+login+addresses), noSecret, warns("create secret generic fencing-login")))
		Expect(fromTable("node,ip\na,h1\nb,h2", withLogin(scaffold.Login{Secret: "vault", Keys: map[string]string{"username": "u", "passwd": "p"}}))).
			To(And(hasSpec(ipmi+"sharedSecretName: vault, secretKeys: {--username: u, --password: p}, "+addresses), noSecret))
		Expect(fromTable("node,ip,secret\na,h1,own\nb,h2,", withLogin(scaffold.Login{Secret: "vault"}))).
			To(And(hasSpec(ipmi+"sharedSecretName: vault, nodeSecretNames: {a: own}, "+addresses), noSecret))
	})

	DescribeTable("has its login ignored once a Secret is named", func(text, ignored, refersTo string, options ...option) {
		result, err := fromTable(text, options...)
		Expect(err).NotTo(HaveOccurred())
		Expect(result).To(And(HaveField("Secrets", BeEmpty()), warns(ignored), HaveField("Spec", ContainSubstring(refersTo))))
		Expect(result.YAML + result.Warnings).NotTo(Or(ContainSubstring("s3cret"), ContainSubstring("root")))
	},
		Entry("one for all", head+"\na,h1,root,s3cret\nb,h2,root,s3cret", "has the login: username, password", `"sharedSecretName":"vault"`, inVault),
		Entry("one for each", head+"\na,h1,root,s3cret1\nb,h2,root,s3cret2\nc,h3,,", "has the login: username, password", `"sharedSecretName":"vault"`, inVault),
		Entry("under other headings, with a key", "node,ip,BMC user,PWD,hexadecimal-kg\na,h,root,s3cret,s3cret", "BMC user, PWD, hexadecimal-kg", "vault", inVault),
		Entry("that could not be read", head+"\na,h,root,s3cret\xe9", "username, password", "vault", inVault),
		Entry("beside a node's own Secret", head+",secret\na,h,root,s3cret,own", "username, password", `"nodeSecretNames":{"a":"own"}`, inVault),
		Entry("with --secret-keys", head+"\na,h,root,s3cret", "username, password", `"--password":"p"`,
			withLogin(scaffold.Login{Secret: "vault", Keys: map[string]string{"username": "u", "password": "p"}})),
		Entry("of PDUs", "node,pdu a,outlet a,pdu b,outlet b,pdu a community,pdu b community,pdu snmp priv passwd\na,p,1,q,1,s3cret1,s3cret2,s3cret3",
			"pdu a community, pdu b community, pdu snmp priv passwd", `"sharedSecretName":"pdus"`, pdusInVault),
		Entry("of PDUs, under --secret alone", head+",pdu,outlet,pdu community\na,h,root,s3cret,p,1,s3cret", "pass --pdu-secret as well", "fencing-pdu-login", inVault),
		Entry("of BMCs, under --pdu-secret alone", head+",pdu,outlet\na,h,root,s3cret,p,1", "pass --secret as well", "fencing-login", pdusInVault),
	)

	DescribeTable("leaves an agent that can do without TLS to use it", func(agent string) {
		result, err := fromTable("node,ip,plug\na,https://manager.example,vm-a", withAgent(agent), inVault)
		Expect(err).NotTo(HaveOccurred())
		var spec v1alpha1.FenceAgentsRemediationSpec
		Expect(json.Unmarshal([]byte(result.Spec), &spec)).To(Succeed())
		spec.SharedSecretName = new("")
		spec.NodeParameters["--username"], spec.NodeParameters["--password"] = map[v1alpha1.NodeName]string{"a": "root"}, map[v1alpha1.NodeName]string{"a": "s3cret"}
		resolved := resolver.ResolveAll(ctx, "ns", &spec, manifest.StandInNode("a", agent))[0]
		Expect(resolved.Err).NotTo(HaveOccurred())
		Expect(resolved.Command.EncryptionHint()).To(HavePrefix("TLS is the default"))
	}, Entry(nil, "fence_cisco_ucs"), Entry(nil, "fence_rhevm"))

	It("takes what all rows share from --set, and port for plug only where the agent has one", func() {
		Expect(fromTable("node,port\na,vm-a", withAgent("fence_vmware_rest"), withShared("ip", "vcenter"), withShared("ssl-insecure", ""))).To(And(
			hasSpec(`agent: fence_vmware_rest, driver: Builtin, `+login+`sharedparameters: {--ip: vcenter, --ssl-insecure: ""}, nodeparameters: {--plug: {a: vm-a}}`),
			warns("name it ipport or plug")))
	})

	DescribeTable("is refused, with no password in the message, for", func(text, want string, options ...option) {
		Expect(fromTable(text, options...)).Error().To(MatchError(And(ContainSubstring(want), Not(ContainSubstring("s3cret")))))
	},
		Entry("a misspelt parameter", "node,ip,username,pasword\na,h,root,s3cret", "is like --password"),
		Entry("a misspelt agent column", head+",agnet\na,h,root,s3cret,redfish", "is like agent"),
		Entry("a misspelt outlet column", head+",pdu,outlte\na,h,root,s3cret,p,1", "is like outlet"),
		Entry("another agent's parameter", head+",systems_uri\na,h,root,s3cret,/x", "row 2: systems_uri is not a parameter of fence_ipmilan"),
		Entry("a misspelt agent", head+",agent\na,h,root,x,fence_redfsh", "the nearest is fence_redfish"),
		Entry("a password that slipped into the agent", head+",agent\na,h,root,x,s3cret", "row 2: agent is not known"),
		Entry("an agent against the URL", head+",agent\na,redfish://h,root,s3cret,ipmi", "but the row names fence_ipmilan"),
		Entry("a system against the URL", head+",systems_uri\na,redfish://h/redfish/v1/Systems/1,root,s3cret,/redfish/v1/Systems/2", "differs from what the address says"),
		Entry("a login in the URL", "node,ip\na,ipmi://root:s3cret@h", "holds a login"),
		Entry("a login before a host", "node,ip\na,root:s3cret@h", "holds a login"),
		Entry("a login in another column's URL", "node,ip,systems_uri,agent\na,h,https://root:s3cret@h/redfish/v1/Systems/1,redfish", "systems_uri holds a login"),
		Entry("plain HTTP", "node,ip\na,redfish+http://h/redfish/v1/Systems/1", "only over HTTPS"),
		Entry("a vendor's own protocol", "node,ip\na,irmc://h", "write ipmi://HOST"),
		Entry("a network", "node,ip\na,198.51.100.0/24", "is a network"),
		Entry("one BMC for two nodes", head+"\na,h,root,s3cret\nb,h,root,s3cret", "row 3: duplicate address: b has the same device or outlet as a (row 2)"),
		Entry("a host name in another spelling", "node,ip\na,bmc.example\nb,BMC.example.", "row 3: duplicate address"),
		Entry("the default port spelled out", "node,ip\na,192.0.2.1\nb,192.0.2.1:0623", "row 3: duplicate address"),
		Entry("IPv6 in two spellings", "node,ip\na,2001:db8::1\nb,[2001:DB8:0::1]", "row 3: duplicate address"),
		Entry("an outlet that is another node's second supply", "node,pdu a,outlet a,pdu b,outlet b\na,p,1,q,1\nb,q,1,,", "duplicate address"),
		Entry("one BMC by two protocols", "node,ip\na,ipmi://h:623\nb,redfish://H", "row 3: duplicate address"),
		Entry("one BMC by two protocols, with a system", "node,ip\na,h\nb,redfish://h/redfish/v1/Systems/1", "row 3: duplicate address"),
		Entry("NetBox's export with no OOB IP", "Name,Status,IP Address\na,Active,10.0.0.1/24", `"OOB IP"`),
		Entry("NetBox's export with none filled in", "Name,IP Address,OOB IP\na,10.0.0.1/24,", "no device has both"),
		Entry("a shared outlet", "node,pdu,outlet\na,p,\"1,2\"\nb,P,02", "row 3: duplicate address"),
		Entry("a PDU with no outlet", "node,ip,pdu,outlet\na,h,p,", `"outlet" is empty`),
		Entry("an outlet with no PDU", "node,ip,pdu,outlet\na,h,,1", "give the PDU's address"),
		Entry("outlets with a semicolon between them", "node,pdu,outlet\na,p,1;2", `list them as "1,2"`),
		Entry("outlets that have become a date", "node,pdu,outlet\na,p,02-Jan", "like a date"),
		Entry("a placeholder", "node,ip\na,TBD", "is a placeholder"),
		Entry("two addresses that could be the BMC's", "Hostname,IP,Management IP\na,10.0.0.1,h", `name the one that is "bmc ip"`),
		Entry("NetBox's namesakes at two sites", "Name,Site,OOB IP\nsw,Oslo,h1\nsw,Bergen,h2", "filter the export"),
		Entry("half a login", "node,ip,username\na,h,root", "pass --secret"),
		Entry("a Secret and a login", head+",secret\na,h,root,s3cret,own", "keep one"),
		Entry("a password in --set", "node,ip\na,h", "belongs in a Secret", withShared("password", "s3cret")),
		Entry("an unknown --set", "node,ip\na,h", "no parameter of fence_ipmilan", withShared("ssl_insecure", "")),
	)

	Describe("changes the output by one node's lines when that node is", func() {
		fleet := head + ",privlvl\n"
		for i := range 20 {
			fleet += fmt.Sprintf("w-%02d,h%[1]d,root,s3cret,operator\n", i)
		}
		// onlyIn lists the lines of one output that the other does not have, each once.
		onlyIn := func(table, other string) []string {
			have, err := fromTable(table)
			Expect(err).NotTo(HaveOccurred())
			without, err := fromTable(other)
			Expect(err).NotTo(HaveOccurred())
			var lines []string
			for line := range strings.Lines(have.YAML) {
				if !strings.Contains(without.YAML, "\n"+line) {
					lines = append(lines, strings.TrimSpace(line))
				}
			}
			return slices.Compact(slices.Sorted(slices.Values(lines)))
		}

		It("added or removed, even with a login and a parameter of its own", func() {
			Expect(onlyIn(fleet+"new,h99,root,s3cret,operator", fleet)).To(ConsistOf("- new", "new: h99"))
			odd := fleet + "new,h99,root,other,user"
			Expect(onlyIn(fleet, odd)).To(BeEmpty())
			Expect(onlyIn(odd, fleet)).To(ConsistOf("- new", "new: h99", "--privlvl:", "new: user",
				"nodeSecretNames:", "new: fencing-login-new", "name: fencing-login-new", "--password: other"))
		})

		It("replaced", func() {
			Expect(onlyIn(strings.Replace(fleet, ",h7,", ",h99,", 1), fleet)).To(ConsistOf("w-07: h99"))
		})
	})
})
