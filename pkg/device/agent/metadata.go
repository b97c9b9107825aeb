package agent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/picket-operator/picket/pkg/device"
)

// Name is the current name of a parameter, as an agent reads it on stdin: "username", "ssl_insecure".
type Name string

// Option is the name as it is written in a spec, for messages: "--ssl-insecure".
func (n Name) Option() string { return "--" + strings.ReplaceAll(string(n), "_", "-") }

// Names that mean the same in every agent that has them.
const (
	NameAction Name = "action"
	NameIP     Name = "ip"
	NamePort   Name = "ipport"
	NamePlug   Name = "plug"
)

// Type is the kind of value that a parameter takes.
type Type string

// The types that are checked. A value of any other is free text.
const (
	TypeBoolean Type = "boolean"
	TypeInteger Type = "integer"
	TypeSecond  Type = "second"
	TypeSelect  Type = "select"
)

// Parameter is one option of an agent.
type Parameter struct {
	Name Name
	// Flag is the usual spelling on a command line, such as "--ssl-insecure".
	Flag string
	Type Type
	// Default is the value without the parameter.
	Default string
	// Choices are the values that TypeSelect allows.
	Choices []string
	// Required is the metadata's word. Command asks for more where the agent needs more.
	Required bool
}

// Metadata is what an agent says about itself. It is immutable.
type Metadata struct {
	agent, path string
	// compiled agents take quotes on stdin literally.
	compiled   bool
	audit      audit
	actions    []string
	parameters []*Parameter
	// encryption is the switch that is on by default for Picket, though not for the agent. It may be nil.
	encryption *Parameter
	byName     map[Name]*Parameter
	// byFlag has the flags as getopt knows them; byAlias has names, old and new, and long flags, all normalized.
	byFlag, byAlias map[string]*Parameter
}

// ParseMetadata reads what a usable agent prints for "-o metadata". The error is an *Error.
func ParseMetadata(agent string, document []byte) (*Metadata, error) {
	parsed, err := ParseDescription(document)
	if err != nil {
		return nil, Errorf(unusable, "%s is not a fence agent: its metadata does not parse: %v", agent, err)
	}
	return NewMetadata(agent, parsed)
}

// NewMetadata checks parameters without the agent being installed; only metadata from a Catalog makes commands that
// can run. The error is an *Error.
func NewMetadata(agent string, parsed Description) (*Metadata, error) {
	if err := checkAgent(agent); err != nil {
		return nil, err
	}
	m := &Metadata{
		agent:   agent,
		actions: parsed.Actions,
		byName:  map[Name]*Parameter{},
		byFlag:  map[string]*Parameter{},
		byAlias: map[string]*Parameter{},
	}
	if missing := m.missingActions(); len(missing) > 0 {
		return nil, Errorf(unusable, "%s has no %s action, so it cannot confirm that a machine is off",
			agent, strings.Join(missing, " or "))
	}
	obsolete := map[string]bool{"": true}
	for _, p := range parsed.Parameters {
		obsolete[p.Obsoletes] = true
	}
	for _, p := range parsed.Parameters {
		if !obsolete[p.Name] {
			m.add(p)
		}
	}
	// A current name beats another parameter's old name or flag.
	for _, p := range m.parameters {
		m.byAlias[normalize(string(p.Name))] = p
	}
	m.encryptByDefault()
	m.audit = m.findAudit()
	return m, nil
}

func (m *Metadata) add(from DescribedParameter) {
	p := &Parameter{
		Name:     Name(from.Name),
		Flag:     "--" + from.Name,
		Type:     from.Type,
		Default:  from.Default,
		Choices:  from.Choices,
		Required: from.Required,
	}
	for _, flag := range from.Flags {
		m.byFlag[flag] = p
		if strings.HasPrefix(flag, "--") {
			p.Flag = flag
			m.byAlias[normalize(flag)] = p
		}
	}
	if from.Obsoletes != "" {
		m.byAlias[normalize(from.Obsoletes)] = p
	}
	m.byName[p.Name] = p
	m.parameters = append(m.parameters, p)
}

func normalize(flag string) string {
	return strings.ReplaceAll(strings.TrimPrefix(flag, "--"), "-", "_")
}

// Fabric reports whether the agent cuts something other than the power, so that it cannot reboot a machine.
func (m *Metadata) Fabric() bool {
	return !slices.Contains(m.actions, "reboot") || !slices.Contains(m.actions, string(device.On))
}

// Parameters lists the agent's parameters, without their deprecated twins. Do not modify them.
func (m *Metadata) Parameters() []*Parameter { return slices.Clone(m.parameters) }

// Has reports whether the agent has a parameter of this current name.
func (m *Metadata) Has(name Name) bool { return m.byName[name] != nil }

// Parameter finds the parameter that a user means: by a short or long flag, by its current or former name with or
// without dashes, or by a prefix that only one long flag has. The error is an *Error.
func (m *Metadata) Parameter(flag string) (*Parameter, error) {
	if len(flag) > maxFlagBytes {
		return nil, Errorf(invalid, "the flag %s is longer than %d bytes", quoteFlag(flag), maxFlagBytes)
	}
	if p := cmp.Or(m.byFlag[flag], m.byAlias[normalize(flag)]); p != nil {
		return p, nil
	}
	var matches []*Parameter
	var flags []string
	for _, p := range m.parameters {
		if len(flag) > len("--") && strings.HasPrefix(p.Flag, flag) {
			matches, flags = append(matches, p), append(flags, p.Flag)
		}
	}
	switch len(matches) {
	case 0:
		return nil, Errorf(invalid, "%s has no flag %s%s", m.agent, quoteFlag(flag), m.suggest(flag))
	case 1:
		return matches[0], nil
	default:
		return nil, Errorf(invalid, "%s is ambiguous for %s: it could be %s",
			quoteFlag(flag), m.agent, strings.Join(flags, ", "))
	}
}

// quoteFlag makes a user's flag fit for a message. It leaves out what follows "=" or a space, which may be a value.
func quoteFlag(flag string) string {
	if end := strings.IndexAny(flag, "= \t\r\n"); end >= 0 {
		flag = flag[:end+1] + "..."
	}
	if len(flag) > maxFlagBytes {
		flag = flag[:maxFlagBytes] + "..."
	}
	return fmt.Sprintf("%q", flag)
}

func (m *Metadata) suggest(flag string) string {
	if strings.ContainsAny(flag, "= ") {
		return "; give the flag alone as the key, and its value as the value"
	}
	if len(m.parameters) == 0 {
		return ""
	}
	typed := strings.ToLower(normalize(flag))
	distance := func(p *Parameter) int {
		return levenshtein.ComputeDistance(typed, strings.ToLower(normalize(p.Flag)))
	}
	nearest := slices.MinFunc(m.parameters, func(a, b *Parameter) int { return distance(a) - distance(b) })
	return "; the nearest is " + nearest.Flag
}
