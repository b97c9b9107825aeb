package inventory

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/words"
)

// The agents that an address can ask for by its scheme, and the one for outlets whose agent nothing names.
const (
	AgentIPMI    = "fence_ipmilan"
	AgentRedfish = "fence_redfish"
	AgentPDU     = "fence_apc_snmp"
)

// The parameters of a login.
const (
	username  = "username"
	password  = "password"
	community = "community"
)

// errUnrelated is for a heading that is not even like a parameter. Such a column is ignored.
var errUnrelated = errors.New("is no parameter")

// AgentName spells out a short name, such as "Redfish" or "IPMI".
func AgentName(typed string) string {
	switch name := strings.TrimPrefix(strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(typed)), "fence_"); name {
	case "":
		return ""
	case "ipmi":
		return AgentIPMI
	default:
		return "fence_" + name
	}
}

// Parameter finds the one that a person means, whatever the letter case and the separators.
func Parameter(m *agent.Metadata, typed string) (*agent.Parameter, error) {
	for _, spelling := range []string{typed, strings.ToLower(typed)} {
		if p, err := m.Parameter(spelling); err == nil {
			return p, nil
		}
	}
	byFolded := map[string]*agent.Parameter{}
	for _, p := range m.Parameters() {
		byFolded[fold(string(p.Name))], byFolded[fold(p.Flag)] = p, p
	}
	if p := byFolded[fold(typed)]; p != nil {
		return p, nil
	}
	// "OS password" is no misspelling, but another thing's password.
	if meant := words.Misspelling(fold(typed), slices.Sorted(maps.Keys(byFolded))); meant != "" && !slices.Contains(wordsOf(typed), meant) {
		return nil, fmt.Errorf("it is no parameter, but is like %s", byFolded[meant].Flag)
	}
	return nil, errUnrelated
}

// IsLogin reports whether a parameter is part of a login, and so belongs in a Secret.
func IsLogin(name string) bool { return name == username || agent.IsCredential(name) }

// LoginOf is those of username and password that an agent has. An SNMP agent logs in by community instead.
func LoginOf(m *agent.Metadata) []string {
	return slices.DeleteFunc([]string{username, password}, func(name string) bool { return !m.Has(agent.Name(name)) || m.Has(community) })
}

// takesPlug is false for an agent that selects its machine by the address alone.
func takesPlug(m *agent.Metadata) bool { return m.Has(agent.NamePlug) && !m.Has("port_as_ip") }
