package agent

import (
	"os"
	"os/user"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/picket-operator/picket/pkg/device"
)

// refusedAgents can report success while the machine still runs, or cannot keep a password secret.
var refusedAgents = map[string]string{
	"fence_ack_manual":      "it fences nothing",
	"fence_dummy":           "it fences nothing",
	"fence_heuristics_ping": "it fences nothing",
	"fence_compute":         "it marks an OpenStack service as down, and cuts no power",
	"fence_evacuate":        "it moves OpenStack instances, and cuts no power",
	"fence_crosslink":       "it takes a machine that does not answer a ping for off",
	"fence_sbd":             "it cannot see the machine's power, or switch it on",
	"fence_vmware":          "it passes the password as an argument, which all on the node can read; use fence_vmware_soap",
}

var agentName = regexp.MustCompile(`^fence_[a-z0-9_]{1,58}$`)

func checkAgent(name string) error {
	if !agentName.MatchString(name) {
		return Errorf(notFound, "%s is not the name of a fence agent, such as fence_redfish", quoteFlag(name))
	}
	if why, listed := refusedAgents[name]; listed {
		return Errorf(unusable, "%s is refused: %s", name, why)
	}
	return nil
}

func (m *Metadata) missingActions() []string {
	return slices.DeleteFunc([]string{string(device.Off), string(device.Status)}, func(action string) bool {
		return slices.Contains(m.actions, action)
	})
}

// A hazard completes the sentence "the flag is refused because it ...".
const (
	runsProgram  = "runs a program"
	touchesFile  = "reads or writes a file"
	altersResult = "can fake or alter the result"
	leaks        = "prints credentials"
	doesNothing  = "makes the agent report success without doing anything"
)

var hazards = map[string][]Name{
	runsProgram: {"exec", "openrc", "runonfail", "runonwarn", "ssh_options", "use_sudo", "kubeconfig"},
	touchesFile: {
		"logfile", "debug", "boto3_debug", "serviceaccount", "cacert", "tlscacert", "tlscert", "tlskey", "devices",
		"serial_port", "serial_device", "unix_socket",
	},
	altersResult: {
		"missing_as_off", "port_as_ip", "plug_separator", "network_fencing", "baremetalsolution", "disable_timeout",
	},
	leaks:       {"verbose_level"},
	doesNothing: {"help", "usage", "version"},
}

// Hazard says why a parameter is refused, such as "runs a program". It is empty for one that is not.
func (p *Parameter) Hazard() string {
	name := normalize(string(p.Name))
	switch {
	case strings.HasSuffix(name, "_script"), strings.HasSuffix(name, "_path") && name != "api_path":
		return runsProgram
	case strings.HasSuffix(name, "_file"):
		return touchesFile
	}
	for hazard, names := range hazards {
		if slices.Contains(names, Name(name)) {
			return hazard
		}
	}
	return ""
}

// allows reports whether an administrator's list opens a parameter, under any of its full spellings.
func (m *Metadata) allows(allow []string, name Name) bool {
	return slices.ContainsFunc(allow, func(flag string) bool {
		p := m.byAlias[normalize(flag)]
		return p != nil && p.Name == name
	})
}

// checkHazard refuses a parameter with which its author could do more than fence.
func (m *Metadata) checkHazard(p *Parameter, value Value, allow []string) error {
	hazard := p.Hazard()
	if hazard == "" && (p.Name == "apikey" || p.Name == "token") && strings.HasPrefix(value.Text, "@") {
		hazard = `reads a file when its value starts with "@"`
	}
	switch {
	case hazard == "":
		return nil
	case hazard == doesNothing:
		return Errorf(refused, "%s is refused because it %s", value.label(p), hazard)
	case m.allows(allow, p.Name):
		return nil
	}
	return Errorf(refused, "%s is refused because it %s; an administrator can open it with --allow-parameter=%s",
		value.label(p), hazard, p.Name)
}

// CheckAllowed refuses a parameter that is unsafe whatever its value, unless allow opens it. The error is an *Error.
func (m *Metadata) CheckAllowed(p *Parameter, allow []string) error {
	return m.checkHazard(p, Value{}, allow)
}

// checkDefaults refuses an agent that, left to itself, takes a machine that it cannot find for off.
func (m *Metadata) checkDefaults(allow []string) error {
	p := m.byName["missing_as_off"]
	if p == nil || !p.onByDefault() || m.allows(allow, p.Name) {
		return nil
	}
	return Errorf(unusable, "%s is refused because it takes a machine that it cannot find for off; "+
		"an administrator can accept that with --allow-parameter=%s", m.agent, p.Name)
}

// checkKubeconfig refuses fence_kubevirt where it has no way to log in. It does not use the pod's ServiceAccount.
func (m *Metadata) checkKubeconfig(values Values) error {
	if _, given := values["kubeconfig"]; given || m.agent != "fence_kubevirt" {
		return nil
	}
	if own, err := user.Current(); err == nil && m.path != "" { // An image of one's own may have one in its default place.
		if _, err := os.Stat(filepath.Join(own.HomeDir, ".kube", "config")); err == nil {
			return nil
		}
	}
	return Errorf(unusable, "%s logs in only with a kubeconfig file: mount one in the operator's pod, "+
		"have an administrator set --allow-parameter=kubeconfig, and give --kubeconfig and --namespace", m.agent)
}

// pasted are the values that agents put, unquoted, into a child's command line.
var pasted = []Name{NameIP, "cipher", "target", "hexadecimal_kg", "ipmitool_timeout", "crosscableip", "key"}

// checkCharacters refuses a value that would be read as more than one value.
func (m *Metadata) checkCharacters(p *Parameter, value Value) error {
	text := value.Text
	isPasted := slices.Contains(pasted, p.Name) || p.Name == "username" && m.Has("ssh_path")
	switch {
	case strings.ContainsAny(text, "\r\n"):
		return Errorf(refused, "%s holds a line end, which would start another parameter", value.label(p))
	// Other control characters are commands to the terminal programs that some agents drive.
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }):
		return Errorf(refused, "%s holds a control character", value.label(p))
	case (isPasted || p.Name == NamePlug) && strings.HasPrefix(text, "-"):
		return Errorf(refused, `%s starts with "-", so another program would take it for a flag`, value.label(p))
	case isPasted && (strings.ContainsAny(text, `"'\`) || strings.ContainsFunc(text, unicode.IsSpace)):
		return Errorf(refused, "%s holds white space, a quote or a backslash, "+
			"which the agent would paste into a command line", value.label(p))
	}
	return nil
}
