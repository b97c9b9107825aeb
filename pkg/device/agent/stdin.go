package agent

import (
	"maps"
	"slices"
	"strings"
)

// parameters are what an agent reads on stdin, by name. A switch that is on is "1".
type parameters map[string]string

func (p parameters) isOn(name string) bool { return p[name] == "1" }

// parseBoolean reads a switch as people write it. A flag without a value is on.
func parseBoolean(text string) (on, ok bool) {
	switch strings.ToLower(text) {
	case "", "1", "true", "yes", "on":
		return true, true
	case "0", "false", "no", "off":
		return false, true
	}
	return false, false
}

func (p *Parameter) onByDefault() bool {
	on, _ := parseBoolean(p.Default)
	return on && p.Default != ""
}

// parametersOf returns checked values as the agent must be given them. One is left out if saying nothing is the way.
func (m *Metadata) parametersOf(values Values) parameters {
	given := parameters{}
	for name, value := range values {
		switch on, _ := parseBoolean(value.Text); {
		case name == "method": // That only chooses how the agent's own reboot works, which is never used.
		case m.byName[name].Type != TypeBoolean:
			given[string(name)] = value.Text
		case on:
			given[string(name)] = "1"
		case m.byName[name].onByDefault(): // Most agents only test whether a switch is present, so "=0" would turn it on.
			given[string(name)] = "0"
		}
	}
	return given
}

// stdin is all that the agent reads. The action comes first: input cut short before it would mean a reboot.
func (m *Metadata) stdin(action string, given parameters) string {
	var lines strings.Builder
	lines.WriteString(string(NameAction) + "=" + action + "\n")
	for _, name := range slices.Sorted(maps.Keys(given)) {
		text := given[name]
		if !m.compiled && (strings.TrimSpace(text) != text || strings.HasPrefix(text, `"`)) {
			text = `"` + text + `"` // The agents' library trims the line, then drops one pair of enclosing quotes.
		}
		if m.Has(Name(name)) {
			lines.WriteString(name + "=" + text + "\n")
		}
	}
	return lines.String()
}
