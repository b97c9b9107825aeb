package scaffold_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
	"github.com/picket-operator/picket/pkg/plugin/scaffold"
)

// switched says what each target would switch, as in "a: h1:6230 | p/1 q/2; b: redfish h2".
func switched(table string) (string, error) {
	result, err := fromTable(table, besideOperator)
	var machines []string
	for _, node := range slices.Sorted(maps.Keys(result.Targets)) {
		var spec v1alpha1.FenceTargetSpec
		Expect(json.Unmarshal([]byte(result.Targets[node]), &spec)).To(Succeed())
		var levels []string
		for _, level := range spec.Levels {
			var devices []string
			for _, d := range level.Devices {
				text := fmt.Sprintf("%s:%s", d.SharedParameters["--ip"], d.SharedParameters["--ipport"])
				text = strings.TrimSuffix(strings.TrimSuffix(text, ":")+"/"+d.SharedParameters["--plug"], "/")
				if d.Agent == inventory.AgentRedfish {
					text = "redfish " + text
				}
				devices = append(devices, text)
			}
			levels = append(levels, strings.Join(devices, " "))
		}
		machines = append(machines, node+": "+strings.Join(levels, " | "))
	}
	return strings.Join(machines, "; "), err
}

var _ = Describe("A sheet", func() {
	const (
		twoFeeds = "a: h | p/1 q/2"
		feeds    = "node,bmc,pdu a,outlet a,pdu b,outlet b\n"
	)

	DescribeTable("may name a BMC and two supplies as", func(header string) {
		Expect(switched(header + "\na,h,p,1,q,2")).To(Equal(twoFeeds))
	},
		Entry(nil, "node,bmc,PDU A,PDU A Port,PDU B,PDU B Port"),
		Entry(nil, "Server,IP (iLO),PDU #1,PDU Port 1,PDU #2,PDU Port 2"),
		Entry(nil, "Device Name,iLO/iDRAC IPv4,A-side PDU,A-side outlet,B-side PDU,B-side outlet"),
		Entry(nil, "Host Name,XCC Address,PSU1 PDU,PSU1 Port,PSU2 PDU,PSU2 Port"),
		Entry(nil, "FQDN,bmcIp,pduA,outletA,pduB,outletB"),
		Entry(nil, "name,cf_ipmi_address,Left PDU,Left Socket PDU,Right PDU,Right Receptacle"),
		Entry(nil, "node,bmc,PDU A,Port,PDU B,Port"),
		Entry(nil, "node,bmc,PDU A,Port A,PDU B,Port B"),
		Entry(nil, "node,bmc,PDU 1,Outlet #,PDU 2,Outlet No."),
		Entry(nil, "node,bmc,PDU,Outlet,PDU,Outlet"),
		Entry(nil, "node,bmc,PDU,Port,PDU,Port"),
		Entry(nil, "node,bmc,PDU,Socket,Strip 2,Socket 2"),
		Entry(nil, "node,bmc,PDU A,Plug,PDU B,Plug"),
		Entry(nil, "node,bmc,pdu,outlet,Second PDU,Second outlet"),
		Entry(nil, "node,bmc,pdu,outlet,PDU (backup),Outlet (backup)"),
		Entry(nil, "node,bmc,Power Feed A PDU,Power Port A,Power Feed B PDU,Power Port B"),
		Entry(nil, ",BMC,PDU A,,PDU B,\nNode,IP,IP,Outlet,IP,Outlet"),
		Entry(nil, "Node,BMC,PDU A,,PDU B,\n,Address,Address,Port,Address,Port"),
		Entry(nil, "Server,iDRAC,PSU 1,,PSU 2,\nName,IP,PDU,Port,PDU,Port"),
	)

	DescribeTable("is read", func(table, want string) {
		Expect(switched(table)).To(Equal(want))
	},
		Entry("with the BMC's port, beside the node's own address", "hostname,bmc_ip,ip_address,bmc_port\na,h,10.0.0.1,6230", "a: h:6230"),
		Entry("with a port that follows the BMC's columns", head+",Port\na,h,root,s3cret,6230", "a: h:6230"),
		Entry("with a switch's port", "node,bmc,pdu,outlet,Switch,Port\na,h,p,1,tor-1,12", "a: h | p/1"),
		Entry("with both of a PDU's ports", "node,pdu,PDU port,outlet\na,p,1161,1", "a: p:1161/1"),
		Entry("with the PDUs before their ports", "node,bmc,PDU A,PDU B,Port A,Port B\na,h,p,q,1,2", twoFeeds),
		Entry("with several outlets on each PDU", "node,PDU A,PDU A outlet 1,PDU A outlet 2,PDU B,PDU B outlet 1\na,p,1,2,q,3", "a: p/1 p/2 q/3"),
		Entry("with a device's name beside its address", "node,BMC,BMC IP,PDU,PDU IP,Outlet\na,iDRAC9,h,Rack 7 left,p,1", "a: h | p/1"),
		Entry("with each PDU's address after its name", "node,bmc,PDU A,IP,Outlet,PDU B,IP,Outlet\na,h,west,p,1,east,q,2", twoFeeds),
		Entry("with the protocol in a heading", "name,redfish_address\na,h", "a: redfish h"),
		Entry("with the protocol in a column", "node,bmc,BMC type\na,h1,Redfish\nb,h2,IPMI", "a: redfish h1; b: h2"),
		Entry("with a sled's number under Node", "Chassis,Node,Hostname,BMC\nc1,1,a,h1\nc1,2,b,h2", "a: h1; b: h2"),
		Entry("with a row for each supply", "Device,Power Port,PDU,Outlet\na,PSU1,p,1\nb,PSU1,p,2\na,PSU2,q,1\nb,PSU2,q,2", "a: p/1 q/1; b: p/2 q/2"),
		Entry("with the BMC in only one of those", "node,bmc,Feed,PDU,Port\na,,A,p,1\na,h,B,q,2", twoFeeds),
		Entry("with outlets as PDUs label them", "node,pdu,outlet\na,p,AA7\nb,p,Outlet 8\nc,p,09", "a: p/AA7; b: p/Outlet 8; c: p/09"),
		Entry("with an outlet's name as a plug", "node,pdu,pdu plug\na,p,db-primary", "a: p/db-primary"),
		Entry("with columns for a supply that no row has", "node,pdu a,outlet a,pdu b\na,p,1,", "a: p/1"),
		Entry("with the supplies' ratings", "node,bmc,pdu a,outlet a,pdu b,outlet b,PSU 1,PSU 2,Sockets\na,h,p,1,q,2,750 W,750 W,2", twoFeeds),
		Entry("with comments, sections and a total", "node,bmc\n# the old one\nRack 7,\n#b,h2\na,h\nTotal: 1 server", "a: h"),
		Entry("from pandas, with a row of sums", "node,bmc,bmc port,pdu,outlet\na,h1,623.0,p,1.0\nb,h2,,,\nTotal,,623,,1", "a: h1:623 | p/1; b: h2"),
		Entry("with one host for several machines", "node,ip,ipport,plug,agent\na,h,,,\nb,h,624,,\nc,vm,,1,rhevm\nd,vm,,2,rhevm", "a: h; b: h:624; c: vm/1; d: vm/2"),
		Entry("with the port of HTTPS and no agent", "node,bmc,bmc port\na,h1,443\nb,h2,623\nc,h3:443,", "a: redfish h1:443; b: h2:623; c: redfish h3:443"),
		Entry("with Redfish among a vendor's agents", "node,bmc,Interface\na,h1,Redfish\nb,h2,iDRAC", "a: redfish h1; b: h2"),
		Entry("with a sled's letter under Node", "Node,Hostname,BMC\nA,w1,h1\nB,w2,h2", "w1: h1; w2: h2"),
		Entry("with addresses that say whose they are", "node,ip,OS IP,Gateway,Netmask\na,h1,10.0.0.1,10.0.0.9,255.0.0.0\nb,h2,10.0.0.2,10.0.0.9,255.0.0.0", "a: h1; b: h2"),
		Entry("from a chat", "```csv\nnode,bmc\na,h\n```", "a: h"),
		Entry("from a wiki", "| Node | BMC |\n|------|:---:|\n| a    | h   |\n", "a: h"),
		Entry("with a group for the node's own address", ",OS,PDU,\nNode,IP,IP,Outlet\na,10.0.0.1,p,1", "a: p/1"),
	)

	DescribeTable("gives each device its own login", func(table string) {
		Expect(fromTable(table)).To(HaveField("Secrets", Equal(map[string]map[string]string{
			"fencing-login": {"--username": "root", "--password": "s3cret"}, "fencing-pdu-login": {"--community": "c0mm"},
		})))
	},
		Entry(nil, "node,ip,user,password,iLO IP,iLO user,iLO password,pdu,outlet,SNMP community\na,10.0.0.1,core,ssh,h,root,s3cret,p,1,c0mm"),
		Entry(nil, "node,ip,user,password,bmc,user,password,pdu,outlet,community\na,10.0.0.1,core,ssh,h,root,s3cret,p,1,c0mm"),
		Entry(nil, "| node | bmc | user | password | pdu | outlet | community |\n| a | h | root | s3cret   | p | 1 | c0mm      |"),
	)

	DescribeTable("gives its PDUs the login that stands", func(table string) {
		result, err := fromTable(table, besideOperator, func(_ *scaffold.Draft, o *inventory.Options) { o.PDUAgent = "fence_eps" })
		Expect(err).NotTo(HaveOccurred())
		Expect(result.Secrets).To(HaveKeyWithValue("fencing-pdu-login", map[string]string{"--username": "apc", "--password": "s3cret"}))
		Expect(result).NotTo(warns("refer to the Secret fencing-pdu-login"))
	},
		Entry("after them, with no BMC", "node,pdu,outlet,user,password\na,p,1,apc,s3cret"),
		Entry("before the outlet", "node,bmc,pdu,user,password,outlet\na,h,p,apc,s3cret,1"),
		Entry("once, before the first outlet", "node,bmc,pdu a,user,password,outlet,pdu b,outlet\na,h,p,apc,s3cret,1,q,2"),
		Entry("once after both", "node,bmc,user,password,pdu a,outlet a,pdu b,outlet b,user,password\na,h,root,other,p,1,q,2,apc,s3cret"),
	)

	It("gives the BMC no login that stands under the node's own address", func() {
		Expect(fromTable(",iDRAC,OS,,\nNode,IP,IP,User,Password\na,h,10.0.0.1,core,ssh")).To(HaveField("Secrets", BeEmpty()))
	})

	// Each entry has what the error advises, that advice carried out as a replacement in the sheet, and how the sheet then reads.
	DescribeTable("is refused with advice that works, for", func(table, advice, from, to, want string) {
		Expect(switched(table)).Error().To(MatchError(ContainSubstring(advice)))
		Expect(switched(strings.Replace(table, from, to, 1))).To(Equal(want))
	},
		Entry("a BMC's port that may be a switch's", "node,bmc,iDRAC port\na,h,12", `put "note" in front`, "iDRAC", "note iDRAC", "a: h"),
		Entry("a BMC's port that is low", "node,bmc,iDRAC port\na,h,12", `name it "bmc ipport"`, "iDRAC port", "bmc ipport", "a: h:12"),
		Entry("a port far from any device", "node,bmc,pdu,rack,port\na,h,p,r,1", `name it "outlet"`, "port", "outlet", "a: h | p/1"),
		Entry("a port after the outlets", "node,bmc,pdu,outlet,port\na,h,p,1,623", `name it "bmc ipport"`, "port", "bmc ipport", "a: h:623 | p/1"),
		Entry("a port after the node's own address", "node,ip,port,bmc\na,10.0.0.1,2222,h", `put "note" in front`, "port", "note port", "a: h"),
		Entry("a PDU's only port that is SNMP's", "node,bmc,PDU A,PDU A Port\na,h,p,161", `name it "pdu a ipport", beside a column with the outlets`,
			"PDU A Port\na,h,p,161", "pdu a ipport,outlet a\na,h,p,161,1", "a: h | p:161/1"),
		Entry("two columns that look like outlets", "node,pdu,outlet,PDU port\na,p,1,7", `put "note" in front`, "PDU port", "note PDU port", "a: p/1"),
		Entry("ports before their PDUs", "node,bmc,Outlet,PDU A,Outlet,PDU B\na,h,1,p,2,q", `add a column "outlet b"`, "Outlet,PDU A,Outlet", "outlet a,PDU A,outlet b", twoFeeds),
		Entry("repeated headings out of turn", "node,bmc,PDU,PDU,Outlet,Outlet\na,h,p,q,1,2", `like "pdu a", "outlet a"`, "PDU,PDU,Outlet,Outlet", "pdu a,pdu b,outlet a,outlet b", twoFeeds),
		Entry("outlets whose PDU has only a name", "node,PDU A name,Outlet A\na,p,1", `in a column "pdu a"`, "PDU A name", "pdu a", "a: p/1"),
		Entry("an address between a PDU and its outlet", "node,pdu,ip,outlet\na,west,p,1", `"pdu ip"`, "ip", "pdu ip", "a: p/1"),
		Entry("a second PDU with no outlets", "node,pdu1,outlet1,pdu2\na,p,1,q", `add a column "outlet 2"`, "pdu2\na,p,1,q", "pdu2,outlet 2\na,p,1,q,2", "a: p/1 q/2"),
		Entry("a second supply in one cell", "node,pdu,outlet,PSU 2\na,p,1,q:2", `"pdu b" and "outlet b"`, "PSU 2\na,p,1,q:2", "pdu b,outlet b\na,p,1,q,2", "a: p/1 q/2"),
		Entry("another kind of outlet", "node,pdu,outlet,UPS outlet\na,p,1,3", `put "note" in front`, "UPS", "note UPS", "a: p/1"),
		Entry("outlets that may be counted within a bank", "node,pdu,Bank,outlet\na,p,B,7", "such as B7", "Bank,outlet\na,p,B,7", "note Bank,outlet\na,p,B,B7", "a: p/B7"),
		Entry("a supply with no outlet", "node,bmc,psu,pdu,outlet\na,h,1,p,1\na,h,2,,", "remove the row of one that is not plugged in", "\na,h,2,,", "", "a: h | p/1"),
		Entry("a socket beside a PDU's port", "node,PDU,PDU Port,Socket\na,p,23,5", `name it "pdu ipport"`, "PDU Port", "pdu ipport", "a: p:23/5"),
		Entry("a second socket with no PDU", "node,PDU,Outlet,Socket B\na,p,1,2", `in a column "pdu b"`, "Socket B\na,p,1,2", "Socket B,pdu b\na,p,1,2,q", "a: p/1 q/2"),
		Entry("a supply from a UPS", "node,PDU,PDU Port,UPS,UPS Port\na,p,1,q,2", `like "outlet b", beside "pdu b"`, "UPS,UPS Port", "pdu b,outlet b", "a: p/1 q/2"),
		Entry("a second PDU that no feed's word names", "node,PDU,PDU Port,Other PDU,Other PDU Port\na,p,1,q,2", `like "outlet b", beside "pdu b"`,
			"Other PDU,Other PDU Port", "pdu b,outlet b", "a: p/1 q/2"),
		Entry("the same, with a port that does not say PDU", "node,PDU,Port,PDU alt,Port alt\na,p,1,q,2", `like "outlet b"`, "PDU alt,Port alt", "pdu b,outlet b", "a: p/1 q/2"),
		Entry("a second supply under any heading", "node,pdu,outlet,Spare\na,p,1,pdu-b:2", `like "outlet b"`, "Spare\na,p,1,pdu-b:2", "pdu b,outlet b\na,p,1,q,2", "a: p/1 q/2"),
		Entry("a cable's plug", "node,bmc,Plug\na,h,C14", `put "note" in front`, "Plug", "note Plug", "a: h"),
		Entry("a high port after the BMC's switch", "node,bmc,BMC switch,BMC port\na,h,sw,1001", `put "note" in front`, "BMC port", "note BMC port", "a: h"),
		Entry("a second PDU by its make", "node,PDU,Outlet,APC 2,APC 2 Port\na,p,1,q,2", `like "outlet b"`, "APC 2,APC 2 Port", "pdu b,outlet b", "a: p/1 q/2"),
		Entry("one outlet for two PDUs", "node,PDU A,PDU B,Outlet\na,p,q,1", `each PDU a column like "outlet a"`, "Outlet\na,p,q,1", "outlet a,outlet b\na,p,q,1,1", "a: p/1 q/1"),
		Entry("a count of outlets", "node,pdu,outlets\na,p,2x", `list them as "1,2"`, "2x", `"3,4"`, "a: p/3,4"),
		Entry("a BMC by a name that is not known", "node,IP,RMM\na,10.0.0.1,192.0.2.1", `name the one that is "bmc ip"`, "RMM", "bmc ip", "a: 192.0.2.1"),
		Entry("host names under Mgmt", "node,IP,Mgmt\na,10.0.0.1,h", `name the one that is "bmc ip"`, "Mgmt", "bmc ip", "a: h"),
		Entry("a login after the node's own address", "node,IP,User,Password,iLO\na,10.0.0.1,core,ssh,h", `name it "bmc password"`, "User,Password", "bmc username,bmc password", "a: h"),
		Entry("a password after another user", "node,bmc,bmc user,SSH user,Password\na,h,root,core,ssh", `"Password" follows "SSH user"`, "Password", "bmc password", "a: h"),
		Entry("a second table in another order", head+"\na,h1,root,one\nHost,BMC,Password,User\nb,h2,two,root", "row 3: this is a header that differs",
			"Host,BMC,Password,User\nb,h2,two,root", "b,h2,root,two", "a: h1; b: h2"),
		Entry("a model among protocols", "node,bmc,BMC type\na,h1,Redfish\nb,h2,iDRAC9", "write ipmi, redfish", "iDRAC9", "ipmi", "a: redfish h1; b: h2"),
		Entry("a management address alone", "node,Mgmt IP\na,h", `"bmc ip"`, "Mgmt IP", "bmc ip", "a: h"),
		Entry("an address that may be the BMC's new one", "node,ip,New iLO IP\na,h1,h2", `"bmc ip"`, "New iLO IP", "bmc ip", "a: h2"),
		Entry("two addresses of the BMC", "node,bmc,bmc ip\na,192.0.2.1,192.0.2.2", "remove the other", "bmc,bmc ip\na,192.0.2.1,", "bmc ip\na,", "a: 192.0.2.2"),
		Entry("a heading that is like a parameter", "node,bmc,Methods\na,h,x", `put "note" in front`, "Methods", "note Methods", "a: h"),
		Entry("a supply that is not there", feeds+"a,h,p,1,n/a,n/a", `row 2: "outlet b" is a placeholder or a remark, and no outlet: give the outlet's number; `+
			`if the machine has no such supply, empty both "pdu b" and "outlet b"`, "n/a,n/a", ",", "a: h | p/1"),
		Entry("a supply that is not known", feeds+"a,h,p,1,q,TBD", "empty all its PDUs' cells", "p,1,q,TBD", ",,,", "a: h"),
		Entry("a PDU that is not known", feeds+"a,h,p,1,?,2", "give the PDU's address", "?", "q", twoFeeds),
		Entry("a BMC that is not there", feeds+"a,N/A,p,1,q,2", "empty the cell if the row has outlets", "N/A", "", "a: p/1 q/2"),
		Entry("a placeholder for a port", "node,bmc,ipport\na,h,-", "empty the cell", "-", "", "a: h"),
		Entry("a placeholder for a Secret", head+",secret\na,h,root,s3cret,none", "empty the cell", "none", "", "a: h"),
		Entry("no Secret and no login", "node,bmc,secret\na,h,", "name a Secret in the column secret", "h,", "h,own", "a: h"),
		Entry("an empty slot", "node,bmc\na,h\nTBD,h2", "remove the row", "\nTBD,h2", "", "a: h"),
		Entry("one outlet for both supplies", feeds+"a,h,p,1,P,01", "correct the PDU or the outlet", "P,01", "q,2", twoFeeds),
		Entry("a node twice", "node,pdu,outlet\na,p,1\na,q,2", `number them in a column "psu"`, "outlet\na,p,1\na,q,2", "outlet,psu\na,p,1,1\na,q,2,2", "a: p/1 q/2"),
		Entry("a supply twice", "node,psu,pdu,outlet\na,1,p,1\na,1,q,2", "number them", "a,1,q", "a,2,q", "a: p/1 q/2"),
		Entry("supplies of two BMCs", "node,bmc,psu,pdu,outlet\na,h,1,p,1\na,h2,2,q,2", "make them the same", "h2", "h", twoFeeds),
		Entry("a row that continues the one above", "node,psu,pdu,outlet\na,1,p,1\n,2,q,2", "give the Node's name in each row", "\n,", "\na,", "a: p/1 q/2"),
		Entry("a row that ends early", feeds+"a,h,p,1", "an empty cell needs its separator", "p,1", "p,1,,", "a: h | p/1"),
	)

	It("is refused by row for whatever stands in for an outlet", func() {
		for _, text := range []string{
			"TBD", "n/a", "NA", "-", "—", "?", "x", "0", "00", "none", "all", "not connected", "ask Jo", "offen", "5?", "5 (tbc)", "TBD 2027", "5 or 6", "about 5", "TBD2", "spare1", "PSU2", "0.0", "#N/A", `"1,?"`, `"TBD"`,
		} {
			Expect(switched(feeds+"a,h,p,1,q,"+text)).Error().To(MatchError(HavePrefix(`row 2: "outlet b" is a placeholder`)), text)
		}
	})

	DescribeTable("is suspect for a machine that has", func(table, suspects string) {
		Expect(fromTable(table)).To(warns("fewer outlets are listed for " + suspects + " than"))
	},
		Entry("one supply where others have two", feeds+"a,h1,p,1,q,1\nb,h2,p,2,,\nc,h3,,,,", "b (row 3)"),
		Entry("one supply where the header has two", feeds+"a,h1,p,1,,", "a (row 2)"),
		Entry("one outlet where others list two", "node,pdu,outlet\na,p,\"1,2\"\nb,p,3\nc,p,4", "b (row 3), c (row 4)"),
		Entry("one PDU where others have two", feeds+"a,h1,p,1,q,1\nb,h2,p,\"2,3\",,", "b (row 3)"),
		Entry("one row where others have two", "node,psu,pdu,outlet\na,1,p,1\na,2,q,1\nb,1,p,2", "b (row 4)"),
		Entry("fewer outlets than power ports", "node,Power ports,pdu,outlet\na,2,p,1\nb,1,p,2", "a (row 2)"),
	)

	It("is not suspect for one larger machine", func() {
		Expect(fromTable(feeds + "a,h1,p,1,q,1\nb,h2,p,2,q,2\nc,h3,p,\"3,4\",q,\"3,4\"")).NotTo(warns("fewer outlets"))
	})

	It("is suspect if a word stands for a host or an outlet", func() {
		Expect(fromTable(feeds + "a,192.0.2.1,192.0.2.2,1,unused,1")).To(warns(`column "pdu b" has a single word in these rows, which is taken for a host name: 2;`))
		Expect(fromTable("node,IP,iDRAC\na,10.0.0.1,iDRAC9")).To(warns(`column "iDRAC" has a single word`))
		Expect(fromTable("node,bmc\na,bmc-a\nb,bmc-b")).NotTo(warns("single word"))
		Expect(fromTable("node,pdu,plug\na,p,spare")).To(warns("read as the name of one outlet"))
	})

	It("is suspect if a password is masked, or an address is a Node's own", func() {
		Expect(fromTable(head + "\na,h,root,********")).To(warns("row 2: password looks like a placeholder"))
		Expect(fromTable("node,ip\na,10.0.0.1\nb,h", func(d *scaffold.Draft, _ *inventory.Options) {
			d.Nodes = []corev1.Node{{Status: corev1.NodeStatus{Addresses: []corev1.NodeAddress{{Address: "10.0.0.1"}}}}}
		})).To(warns("the address given for a is a Node's own"))
	})
})
