package agent

import (
	"regexp"
	"slices"
)

// audit is what the source of fence-agents 4.16 showed of agents that share their code or their habits: what evidence
// there is beside their "off", and what they need in order to work in a pod.
type audit struct {
	agents []string
	// host is how the agent wants an IPv6 address and a port.
	host hostForm
	// traced agents run with --verbose, which makes them log the device's replies.
	traced bool
	// readTrace finds the device's own answer in that log.
	readTrace func(trace []string, p parameters) reading
	// served matches the record of a request that the device served. The agent sends no command before one.
	served *regexp.Regexp
	// readFirst has the machine's state read before a power command, which could else go to a namesake, or resume a
	// suspended machine.
	readFirst bool
	// prepare completes the parameters and the environment before each call.
	prepare func(*input) error
	// localAccounts is true of an agent that can tell a refused login, if each device has accounts of its own.
	localAccounts bool
	// cautious has an "off" that Picket did not bring about compared with the agent's list of machines.
	cautious bool
}

// audits cover every agent of the image. docs/agents.md says of each when it calls a machine off that is not.
var audits = []audit{
	// One of the two values is on and the other off, by model. The agent knows which.
	snmpAudit(snmpValue("1", "2"), "fence_apc_snmp", "fence_tripplite_snmp"),
	snmpAudit(snmpValue("0"), "fence_ipdu", "fence_ibmblade"),
	snmpAudit(snmpValue("2"), "fence_ifmib"),
	snmpAudit(snmpValue("1"), "fence_emerson"),
	// 3 is what the agent writes to the same object for off.
	snmpAudit(snmpValue("0", "3"), "fence_intelmodular"),
	{agents: []string{"fence_eaton_snmp"}, host: hostSNMP, prepare: withSNMPCredentials},
	{agents: []string{"fence_cisco_ucs"}, host: hostInURL, traced: true, readTrace: ucsBlade},
	{agents: []string{"fence_vmware_rest"}, host: hostInURL, traced: true, readTrace: vmwareVMs, readFirst: true, prepare: withoutPause},
	{agents: []string{"fence_vmware_soap"}, host: hostInURL},
	{agents: []string{"fence_rhevm"}, host: hostInURL, traced: true, readTrace: ovirtVMs, readFirst: true, prepare: withoutPause},
	{agents: []string{"fence_pve"}, host: hostInURL, traced: true, readTrace: proxmoxVM, readFirst: true, prepare: withAnyProxmoxNode},
	{agents: []string{"fence_redfish"}, host: hostInURL, traced: true, served: regexp.MustCompile(`HTTP/\S+" 2\d\d `), localAccounts: true},
	{
		agents: []string{"fence_ipmilan", "fence_ipmilanplus", "fence_idrac", "fence_ilo3", "fence_ilo4", "fence_ilo5", "fence_imm"},
		host:   hostBare, prepare: withIPMICredentials,
	},
	{agents: []string{"fence_ilo", "fence_ilo2"}, host: hostBare},
	{agents: []string{"fence_eps", "fence_epsr2"}, host: hostWithPort},
	{agents: []string{"fence_aws"}, prepare: withoutMetadataService},
	{agents: []string{"fence_azure_arm"}, prepare: withAzureAuthority},
	{agents: []string{"fence_gce"}, prepare: withLocalSSDs},
	{agents: []string{"fence_ibm_vpc"}, prepare: withTokenFile},
	{agents: []string{"fence_ibm_powervs", "fence_kubevirt"}},
}

// snmpAudit is for the agents that take any reply but "on" for off, also that there is no such outlet.
func snmpAudit(readTrace func([]string, parameters) reading, agents ...string) audit {
	return audit{agents: agents, host: hostSNMP, traced: true, readTrace: readTrace, prepare: withSNMPCredentials}
}

// findAudit returns the agent's audit. One that was not audited gets the cautious treatment.
func (m *Metadata) findAudit() audit {
	for _, entry := range audits {
		if slices.Contains(entry.agents, m.agent) {
			return entry
		}
	}
	if m.Has("snmpget_path") {
		return audit{cautious: true, traced: true, readTrace: snmpValue(), prepare: withSNMPCredentials}
	}
	return audit{cautious: true}
}

// whyAbsent says why the image lacks an agent that users may expect in it. It is empty for any other.
func whyAbsent(agent string) string {
	if agent == "fence_amt_ws" {
		return "Debian packages neither it nor Openwsman's Python module, which it needs; " +
			"add both to an image of your own, or switch the machine by its PDU"
	}
	return ""
}
