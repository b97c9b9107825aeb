package agent

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
)

// addresses select a machine. At least one must be specific to the node.
var addresses = []Name{NameIP, NamePort, NamePlug, "uuid", "systems_uri", "target"}

// scopes say where an address is looked up: the same plug in another scope is another machine.
var scopes = []Name{
	"subscriptionId", "resourceGroup", "cloud", "region", "zone", "project", "namespace", "managed", "switch", "suborg",
	"auth_url", "project_name", "session_url", "instance", "crn", "pve_node", "vmtype", "vmware_datacenter", "redfish_uri",
}

// outletAgents switch outlets, of which one machine may have several. Elsewhere each plug is a machine.
var outletAgents = []string{
	"fence_apc", "fence_apc_snmp", "fence_cdu", "fence_cyberpower_ssh", "fence_eaton_snmp", "fence_eaton_ssh",
	"fence_emerson", "fence_eps", "fence_epsr2", "fence_ipdu", "fence_lindypdu", "fence_netio", "fence_raritan",
	"fence_raritan_px3", "fence_tripplite_snmp", "fence_wti",
}

// IsAddress reports whether a parameter selects the machine that an agent acts on.
func IsAddress(name Name) bool { return slices.Contains(addresses, name) }

// ignoresPlug reports whether the agent drops a plug on stdin without a word.
func (m *Metadata) ignoresPlug(values Values) bool {
	asIP, given := values["port_as_ip"]
	on, _ := parseBoolean(asIP.Text)
	return m.Has("port_as_ip") && (!given || !on)
}

// checkAddress makes sure that the values single out the node's machine and no other.
func (m *Metadata) checkAddress(values Values) error {
	if plug, given := values[NamePlug]; given {
		label := plug.label(m.byName[NamePlug])
		if m.ignoresPlug(values) {
			return errorf(ProblemInvalid, "%s would be ignored: %s selects the machine by --ip", label, m.agent)
		}
		if strings.Contains(plug.Text, ",") && !m.Fabric() && !slices.Contains(outletAgents, m.agent) {
			return errorf(ProblemRefused, "%s holds a comma, so %s would act on several machines", label, m.agent)
		}
	}

	specific := false
	var flags []string
	for _, name := range addresses {
		p := m.byName[name]
		if p == nil || name == NamePlug && m.ignoresPlug(values) {
			continue
		}
		value, given := values[name]
		if given && strings.TrimSpace(value.Text) == "" {
			return errorf(ProblemNotIdentified, "%s is empty", value.label(p))
		}
		// A port inside the address replaces ipport, which then selects nothing.
		if name == NamePort && strings.Count(values[NameIP].Text, ":") == 1 {
			continue
		}
		specific = specific || value.PerNode
		flags = append(flags, p.Flag)
	}
	switch {
	case len(flags) == 0:
		return errorf(ProblemUnusable, "%s has no flag that selects a machine", m.agent)
	case !specific:
		return errorf(ProblemNotIdentified, "nothing identifies the node's machine: give it its own %s, "+
			"in nodeparameters, in a node Secret, or by a template with {{.NodeName}}", strings.Join(flags, " or "))
	}
	return nil
}

// machines has a digest for each machine or outlet that the values select, in which spelling makes no difference.
func (m *Metadata) machines(values Values) []string {
	place := map[Name]string{}
	for _, name := range slices.Concat(addresses, scopes) {
		if value, given := values[name]; given {
			place[name] = value.Text
		} else if p := m.byName[name]; p != nil {
			place[name] = p.Default
		}
	}
	if host, port, _ := strings.Cut(place[NameIP], ":"); strings.Count(place[NameIP], ":") == 1 {
		place[NameIP], place[NamePort] = host, port
	}
	place["systems_uri"] = strings.TrimSuffix(place["systems_uri"], "/")

	var parts []string
	for _, name := range slices.Concat(addresses, scopes) {
		// Empty parts are left out, so that a longer list in a later release keeps the digests of running fences.
		if name != NamePlug && place[name] != "" {
			parts = append(parts, string(name), strings.ToLower(place[name]))
		}
	}
	plugs := place[NamePlug]
	if m.Has("resourceGroup") { // Azure's names ignore case; a hypervisor's need not.
		plugs = strings.ToLower(plugs)
	}
	var machines []string
	for plug := range strings.SplitSeq(plugs, ",") {
		machines = append(machines, digest(append(parts, plug)))
	}
	slices.Sort(machines)
	return slices.Compact(machines)
}

func digest(parts []string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return hex.EncodeToString(sum[:16])
}
