package agent

import (
	"fmt"
	"slices"
	"strings"
)

// Many agents send the password in clear text unless a switch is given: over HTTP without --ssl, and over Telnet
// without --ssh. Picket turns that switch on unless the user turns it off.

// tlsSwitches each make an agent use TLS. The last two also say whether it verifies the certificate.
var tlsSwitches = []string{"ssl", "ssl_secure", "ssl_insecure"}

// encryptByDefault makes on the default of the agent's switch for encryption. An agent that has only --ssl-insecure, or
// whose own default is on, encrypts anyway.
func (m *Metadata) encryptByDefault() {
	for _, name := range []Name{"ssl", "ssh"} {
		if p := m.byName[name]; p != nil && p.Type == TypeBoolean {
			if !p.onByDefault() {
				m.encryption, p.Default = p, "1"
			}
			return
		}
	}
}

// applyEncryption gives the agent the switch that it would not assume, or none where the user has turned it off.
func (c *Command) applyEncryption() {
	p := c.metadata.encryption
	if p == nil {
		return
	}
	name := string(p.Name)
	switch _, given := c.parameters[name]; {
	case given && !c.parameters.isOn(name):
		delete(c.parameters, name) // The agent would take "0" for on.
	case !given && !c.usesTLS() && !c.parameters.isOn("ssh"):
		c.parameters[name], c.encryptedUnasked = "1", true
	}
}

func (c *Command) usesTLS() bool { return slices.ContainsFunc(tlsSwitches, c.parameters.isOn) }

// EncryptionHint tells a user whose device cannot be reached how to get clear text back. It is empty unless Picket
// turned encryption on unasked.
func (c *Command) EncryptionHint() string {
	if !c.encryptedUnasked {
		return ""
	}
	encrypted, plain := "TLS", "plain HTTP"
	if c.metadata.encryption.Name == "ssh" {
		encrypted, plain = "SSH", "Telnet"
	}
	return fmt.Sprintf(`%s is the default: check --ip and --ipport, or set %s to "false" to send the password over %s`,
		encrypted, c.metadata.encryption.Flag, plain)
}

// Cleartext says why the agent sends its credential unencrypted, or is empty. The values need not be complete.
func (m *Metadata) Cleartext(values Values) string {
	c := &Command{metadata: m, parameters: m.parametersOf(values)}
	c.applyEncryption()
	switch {
	case m.Has("community") && c.parameters["snmp_version"] != "3":
		return "SNMP encrypts nothing before version 3, which --snmp-version selects"
	case m.agent == "fence_eps", m.agent == "fence_epsr2":
		return m.agent + " speaks only plain HTTP"
	case m.Has("lanplus") && m.WithDefaults(values)["lanplus"] == "" && strings.EqualFold(c.parameters["auth"], "password"):
		return "--auth: password sends it as it is, which --lanplus does not"
	case m.encryption != nil && !c.usesTLS() && !c.parameters.isOn("ssh"):
		return "its encryption is turned off"
	}
	return ""
}
