package agent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
)

// outletAgents switch outlets, of which one machine may have several. Elsewhere each plug is a machine.
var outletAgents = []string{
	"fence_apc", "fence_apc_snmp", "fence_cdu", "fence_cyberpower_ssh", "fence_eaton_snmp", "fence_eaton_ssh",
	"fence_emerson", "fence_eps", "fence_epsr2", "fence_ipdu", "fence_lindypdu", "fence_netio", "fence_raritan",
	"fence_raritan_px3", "fence_tripplite_snmp", "fence_wti",
}

func (m *Metadata) switchesOutlets() bool {
	return m.Fabric() || slices.Contains(outletAgents, m.agent)
}

// IsAddress reports whether a parameter selects the machine that an agent acts on.
func IsAddress(name Name) bool { return slices.Contains(device.Selectors, string(name)) }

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
			return Errorf(invalid, "%s would be ignored: %s selects the machine by --ip", label, m.agent)
		}
		if strings.Contains(plug.Text, ",") && !m.switchesOutlets() {
			return Errorf(refused, "%s holds a comma, so %s would act on several machines", label, m.agent)
		}
	}

	specific := false
	var flags []string
	for _, selector := range device.Selectors {
		name := Name(selector)
		p := m.byName[name]
		if p == nil || name == NamePlug && m.ignoresPlug(values) {
			continue
		}
		value, given := values[name]
		if given && strings.Trim(strings.TrimSpace(value.Text), ", ") == "" {
			return Errorf(notIdentified, "%s is empty", value.label(p))
		}
		// A port inside the address replaces ipport, which then selects nothing. Nor does it where the agent ignores it.
		_, port := device.SplitHost(values[NameIP].Text)
		if name == NamePort && (port != "" || m.audit.host == hostWithPort) {
			continue
		}
		specific = specific || value.PerNode
		flags = append(flags, p.Flag)
	}
	switch {
	case len(flags) == 0:
		return Errorf(unusable, "%s has no flag that selects a machine", m.agent)
	case !specific:
		return Errorf(notIdentified, "nothing identifies the node's machine: give it its own %s, "+
			"in nodeparameters, in a node Secret, or by a template with {{.NodeName}}", strings.Join(flags, " or "))
	}
	return nil
}

// address has the values that name a machine, and the agent's defaults for those that are left out.
func (m *Metadata) address(values Values) device.Address {
	a := device.Address{}
	for _, name := range device.Parameters {
		if p := m.byName[Name(name)]; p != nil {
			a[name] = m.text(values, p.Name)
		}
	}
	return a
}

// machines returns the trait of that name, with the port that the agent really uses.
func (c *Command) machines(values Values) []string {
	m := c.metadata
	a := m.address(values)
	switch _, given := values[NamePort]; {
	case m.audit.host == hostWithPort:
		a[device.Port] = m.text(nil, NamePort)
	case !given && a[device.Port] == "80" && c.usesTLS():
		a[device.Port] = "443"
	}
	return a.Machines()
}

// bmc returns the traits of those names.
func (m *Metadata) bmc(values Values) (digest string, whole bool) {
	a, defaults := m.address(values), m.address(nil)
	host, port := device.SplitHost(a[device.IP])
	if host == "" || a[device.Plug] != "" || cmp.Or(port, a[device.Port]) != defaults[device.Port] {
		return "", false
	}
	selects := func(name string) bool { return name != device.IP && a[name] != defaults[name] }
	return a.Switch(), !slices.ContainsFunc(device.Parameters, selects)
}

// spellAddress puts the host, the port and the outlets in the form that the agent can use.
func (c *Command) spellAddress(values Values) error {
	m, p := c.metadata, c.parameters
	if err := m.audit.host.apply(p); err != nil {
		return Errorf(invalid, "%s %v", values[NameIP].label(m.byName[NameIP]), err)
	}
	if plug, given := p[device.Plug]; given && m.switchesOutlets() {
		c.outlets = device.Plugs(strings.ReplaceAll(plug, cmp.Or(p["plug_separator"], ","), ","))
	}
	// An agent prints an address as it was given it.
	if values[NameIP].Secret {
		c.secrets = append(c.secrets, strings.Trim(p[device.IP], "[]"))
	}
	if values[NamePlug].Secret {
		c.secrets = append(c.secrets, c.outlets...)
	}
	return nil
}
