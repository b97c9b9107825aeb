package agent

import "strings"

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

// encode returns the line that gives an agent a checked value, or "" if the way to give it is to say nothing.
func (m *Metadata) encode(p *Parameter, text string) string {
	switch {
	case p.Name == "method": // It only chooses how the agent's own reboot works, which is never used.
		return ""
	case p.Type == TypeBoolean:
		switch on, _ := parseBoolean(text); {
		case on:
			text = "1"
		case p.onByDefault():
			text = "0"
		default: // Most agents only test whether a switch is present, so "=0" would turn it on.
			return ""
		}
	case !m.compiled && (strings.TrimSpace(text) != text || strings.HasPrefix(text, `"`)):
		// The agents' library trims the line, then drops one pair of enclosing quotes.
		text = `"` + text + `"`
	}
	return string(p.Name) + "=" + text + "\n"
}

// stdin is all that the agent reads. The action comes first: input cut short before it would mean a reboot.
func (c *Command) stdin(action Action) string {
	return string(NameAction) + "=" + string(action) + "\n" + c.input
}
