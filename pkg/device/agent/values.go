package agent

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// Value is the value of a parameter, and where it is from.
type Value struct {
	Text string
	// Origin names the source in messages: "sharedparameters", "the Secret bmc".
	Origin string
	// Secret keeps the text out of every message, as a credential's name does.
	Secret bool
	// PerNode says that the text was given for this node, and not for every node.
	PerNode bool
}

func (v Value) label(p *Parameter) string {
	if v.Origin == "" {
		return p.Flag
	}
	return p.Flag + " in " + v.Origin
}

// Values are the parameters of one device for one node. The action is not among them.
type Values map[Name]Value

// WithDefaults returns checked values as an agent understands them, with what it would assume for those that are left
// out. A switch is "1" or absent, and there is no action.
func (m *Metadata) WithDefaults(values Values) map[Name]string {
	texts := map[Name]string{}
	for _, p := range m.parameters {
		text := m.text(values, p.Name)
		if _, given := values[p.Name]; !given && text == "" || p.Name == NameAction {
			continue
		}
		if p.Type != TypeBoolean {
			texts[p.Name] = text
		} else if on, _ := parseBoolean(text); on {
			texts[p.Name] = "1"
		}
	}
	return texts
}

func (m *Metadata) checkValue(p *Parameter, value Value, allow []string) error {
	if err := m.checkHazard(p, value, allow); err != nil {
		return err
	}
	switch {
	case len(value.Text) > MaxValueBytes:
		return Errorf(invalid, "%s is longer than %d bytes", value.label(p), MaxValueBytes)
	case !utf8.ValidString(value.Text):
		return Errorf(invalid, "%s is not UTF-8 text", value.label(p))
	case m.compiled && strings.TrimSpace(value.Text) != value.Text:
		return Errorf(invalid, "%s starts or ends with white space, which %s would drop", value.label(p), m.agent)
	}
	if err := m.checkCharacters(p, value); err != nil {
		return err
	}
	return checkType(p, value)
}

func checkType(p *Parameter, value Value) error {
	switch p.Type {
	case TypeBoolean:
		if _, ok := parseBoolean(value.Text); !ok {
			return Errorf(invalid, `%s is a switch: its value must be "", "true" or "false"`, value.label(p))
		}
	case TypeInteger, TypeSecond:
		if _, err := strconv.ParseUint(value.Text, 10, 31); err != nil {
			return Errorf(invalid, "%s must be a whole number from 0 to 2147483647, without a unit", value.label(p))
		}
	case TypeSelect:
		chosen := func(choice string) bool { return strings.EqualFold(choice, value.Text) }
		if len(p.Choices) > 0 && !slices.ContainsFunc(p.Choices, chosen) {
			return Errorf(invalid, "%s must be one of %s", value.label(p), strings.Join(p.Choices, ", "))
		}
	}
	return nil
}

// Requires reports whether a command needs a value for the parameter.
func (m *Metadata) Requires(p *Parameter) bool { return m.requires(p, nil) }

func (m *Metadata) requires(p *Parameter, values Values) bool {
	// The address is optional in the metadata only because port_as_ip could stand in for it.
	return p.Required && p.Default == "" && p.Name != NameAction || p.Name == NameIP && m.ignoresPlug(values) || placesVM(p.Name)
}

// placesVM is true of the parameters without which fence_azure_arm would take those of the operator's own host.
func placesVM(name Name) bool { return name == "resourceGroup" || name == "subscriptionId" }

func (m *Metadata) checkRequired(values Values) error {
	for _, p := range m.parameters {
		value, given := values[p.Name]
		if !m.requires(p, values) || given && (value.Text != "" || !placesVM(p.Name)) {
			continue
		}
		if IsAddress(p.Name) {
			return Errorf(notIdentified, "%s needs %s, and nothing gives it for this node", m.agent, p.Flag)
		}
		return &Error{Reason: invalid, Lacking: true, Message: m.agent + " needs " + p.Flag}
	}
	return nil
}

// text is the value that the agent will use: the given one, or else its default.
func (m *Metadata) text(values Values, name Name) string {
	value, given := values[name]
	if p := m.byName[name]; !given && p != nil {
		return p.Default
	}
	return value.Text
}

func (m *Metadata) seconds(values Values, name Name) time.Duration {
	seconds, err := strconv.ParseUint(m.text(values, name), 10, 31)
	if err != nil {
		return 0
	}
	return time.Duration(seconds) * time.Second
}
