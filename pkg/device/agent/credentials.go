package agent

import (
	"bytes"
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/picket-operator/picket/pkg/device"
)

// An agent reads its credentials on stdin, but the IPMI and SNMP agents pass them on as arguments of ipmitool and of
// net-snmp's tools, which every process of the node can read. Picket withholds them from those agents, and gives them to
// the tools by a way that only the operator's user can read.

var credentialName = regexp.MustCompile(`(?i)passw|passphrase|secret|token|key$|^community$|_kg$|credential`)

// IsCredential reports whether a parameter or a variable is a credential by its name, wherever its value is from.
func IsCredential(name string) bool { return credentialName.MatchString(name) }

// HoldsLogin reports whether a parameter's value is a host or a URL with a login in front, as in user:password@host.
func HoldsLogin(parameter, value string) bool {
	_, afterScheme, isURL := strings.Cut(value, "://")
	isHost := parameter == device.IP || strings.Contains(parameter, "proxy")
	return isURL && strings.Contains(afterScheme, "@") || isHost && strings.Contains(value, "@")
}

// scripted are the passwords that a script can print, which the parameter NAME_script then holds.
var scripted = []string{"password", "snmp_priv_passwd"}

// Password returns the --password, or what the --password-script prints.
func (c *Command) Password(ctx context.Context) (string, error) { return c.password(ctx, "password") }

func (c *Command) password(ctx context.Context, name string) (string, error) {
	script := c.parameters[name+"_script"]
	if script == "" {
		return c.parameters[name], nil
	}
	e := process{path: "/bin/sh", stdin: script, env: environment(), timeout: c.traits.Timeout, keep: keptOutputBytes}.run(ctx)
	password, _, _ := strings.Cut(e.stdout.text(false), "\n")
	if password = strings.TrimRightFunc(password, unicode.IsSpace); password == "" {
		return "", fmt.Errorf("%s printed no password", c.metadata.byName[Name(name+"_script")].Flag)
	}
	return password, nil
}

// runPasswordScripts does that in the agent's place, so that Picket can withhold and redact what they print.
func (c *call) runPasswordScripts(ctx context.Context) error {
	p, secrets := c.input.parameters, c.command.Secrets()
	for _, name := range scripted {
		if p[name+"_script"] == "" || !c.input.metadata.Has(Name(name)) {
			continue
		}
		c.gateStale = true
		password, err := c.command.password(ctx, name)
		if err != nil {
			return err
		}
		delete(p, name+"_script")
		p[name], secrets = password, append(secrets, password)
		c.redactor = newRedactor(secrets)
	}
	return nil
}

const (
	nameKg     = "hexadecimal_kg"
	maxKgBytes = 20
)

// kgText returns a Kg key as the text that ipmitool takes from its environment. ipmitool pads a key with zeros, and
// ignores one that starts with zero. No text can stand for a key with a zero byte before its end.
func kgText(hexadecimal string) (text string, ok bool) {
	key, err := hex.DecodeString(hexadecimal)
	start, rest, _ := bytes.Cut(key, []byte{0})
	return string(start), err == nil && (len(start) == 0 || len(bytes.Trim(rest, "\x00")) == 0)
}

// checkKg refuses a Kg key that is malformed, or that ipmitool could be given only as an argument.
func (m *Metadata) checkKg(values Values, allow []string) error {
	value, given := values[nameKg]
	if !given {
		return nil
	}
	label := value.label(m.byName[nameKg])
	if key, err := hex.DecodeString(value.Text); err != nil || len(key) > maxKgBytes {
		return Errorf(invalid, "%s must be an even number of hexadecimal digits, at most %d, without 0x", label, 2*maxKgBytes)
	}
	if _, ok := kgText(value.Text); !ok && !m.allows(allow, nameKg) {
		return Errorf(refused, "%s has a zero byte inside, so ipmitool takes it only as an argument, which all on the node "+
			"can read; give the BMC a key without one, or have an administrator set --allow-parameter=%s", label, nameKg)
	}
	return nil
}

// withIPMICredentials has ipmitool read the password (-E) and the Kg key (-K) from its environment. The agent has no
// parameter for those flags, but it pastes ipmitool_timeout into the command line after its own -P, and the last wins.
func withIPMICredentials(in *input) error {
	const timeout = "ipmitool_timeout"
	if !in.metadata.Has(timeout) {
		return errors.New("this release of the agent has no --ipmitool-timeout, without which the password would be an argument of ipmitool")
	}
	p := in.parameters
	p[timeout] = cmp.Or(p[timeout], in.metadata.text(nil, timeout)) + " -E"
	in.environment["IPMITOOL_PASSWORD"] = p["password"]
	delete(p, "password")
	if key, ok := kgText(p[nameKg]); ok {
		delete(p, nameKg)
		if key != "" {
			p[timeout] += " -K"
			in.environment["IPMI_KGKEY"] = key
		}
	}
	return nil
}

var snmpEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// withSNMPCredentials has net-snmp's tools read the community and the passphrases from $HOME/.snmp/snmp.conf. That is a
// link to a file in the operator's memory, so nothing secret is left on a disk, however the call or the operator ends.
func withSNMPCredentials(in *input) error {
	p := in.parameters
	var config strings.Builder
	set := func(directive, value string) {
		fmt.Fprintf(&config, "%s \"%s\"\n", directive, snmpEscaper.Replace(value))
	}

	if community := in.value("community"); community != "" {
		set("defCommunity", community)
		p["community"] = "" // Left out, the agent would pass its default. The tools replace an empty one.
	}
	// The agents pass the passphrases only in version 3, and choose this level when they have both.
	if auth, privacy := p["password"], p["snmp_priv_passwd"]; in.value("snmp_version") == "3" {
		if auth != "" {
			set("defAuthPassphrase", auth)
		}
		if privacy != "" {
			set("defPrivPassphrase", privacy)
		}
		if auth != "" && privacy != "" && in.value("snmp_sec_level") == "" {
			p["snmp_sec_level"] = "authPriv"
		}
	}
	delete(p, "password")
	delete(p, "snmp_priv_passwd")

	home, err := in.tempDir()
	if err != nil {
		return err
	}
	file, path, err := memoryFile(config.String())
	if err != nil {
		return fmt.Errorf("keeping the SNMP credentials in memory: %w", err)
	}
	in.cleanups = append(in.cleanups, file.Close)
	in.environment["HOME"] = home
	dir := filepath.Join(home, ".snmp")
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	return os.Symlink(path, filepath.Join(dir, "snmp.conf"))
}
