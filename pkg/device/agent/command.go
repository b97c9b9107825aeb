package agent

import (
	"cmp"
	"maps"
	"slices"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
)

// Command is an agent with checked parameters for one machine. It is immutable, and prints as the agent's name.
type Command struct {
	metadata   *Metadata
	parameters parameters
	// outlets are the parts of the plug, if the agent switches outlets or ports.
	outlets []string
	secrets []string
	traits  device.Traits
	// encryptedUnasked is true if the values say nothing about encryption, and the agent would have used none.
	encryptedUnasked bool
}

// Command checks values and returns the command that carries them. allow lists the refused parameters that an
// administrator has opened. The error is an *Error.
func (m *Metadata) Command(values Values, allow []string) (*Command, error) {
	if err := m.checkDefaults(allow); err != nil {
		return nil, err
	}
	var login, secrets []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		p, value := m.byName[name], values[name]
		if p == nil || name == NameAction {
			return nil, Errorf(invalid, "%s cannot be given the parameter %s", m.agent, quoteFlag(string(name)))
		}
		if err := m.checkValue(p, value, allow); err != nil {
			return nil, err
		}
		// The words of booleans and choices are public, and hiding "1" or "on" would only garble messages.
		if p.Type != TypeBoolean && p.Type != TypeSelect && (value.Secret || IsCredential(string(name))) {
			secrets = append(secrets, value.Text)
		}
		if name == "username" || name == "tenantId" || IsCredential(string(name)) {
			login = append(login, string(name), value.Text)
		}
	}
	if err := cmp.Or(m.checkAddress(values), m.checkRequired(values), m.checkKubeconfig(values), m.checkKg(values, allow)); err != nil {
		return nil, err
	}
	c := &Command{metadata: m, parameters: m.parametersOf(values), secrets: secrets}
	if err := c.spellAddress(values); err != nil {
		return nil, err
	}
	c.applyEncryption()
	timeout := max(m.seconds(values, "power_timeout")+timing.AgentMargin, timing.DeviceCall) + m.seconds(values, "delay")
	address := m.address(values)
	c.traits = device.Traits{
		Target:        address.Target(m.agent),
		Machines:      c.machines(values),
		Switch:        address.Switch(),
		Host:          address.Host(),
		Login:         device.Digest(append(login, m.agent)),
		Fabric:        m.Fabric(),
		LocalAccounts: m.audit.localAccounts,
		Timeout:       min(timeout, timing.Longest),
	}
	c.traits.BMC, c.traits.WholeBMC = m.bmc(values)
	return c, nil
}

// Agent is the agent's name.
func (c *Command) Agent() string { return c.metadata.agent }

// Traits has all that is known of the device without asking it. Do not modify it.
func (c *Command) Traits() *device.Traits { return &c.traits }

// Secrets lists the values that no message may show.
func (c *Command) Secrets() []string { return slices.Clone(c.secrets) }

// String is the agent's name, so that a command in a log shows no parameter.
func (c *Command) String() string { return c.Agent() }

// GoString is String, for the verb %#v.
func (c *Command) GoString() string { return c.Agent() }
