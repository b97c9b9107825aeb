package inventory

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
)

// device reads the cells of one device.
func (r *reader) device(row row, columns layout, usual string, loginInSecret bool) (d Device, problems []error) {
	// Unless someone has chosen IPMI, the port of HTTPS asks for Redfish.
	_, port := device.SplitHost(columns.text(row, device.IP))
	if usual == AgentIPMI && r.options.Agent == "" && cmp.Or(port, withoutFraction(columns.text(row, device.Port))) == "443" {
		usual = AgentRedfish
	}
	named := columns.text(row, agentColumn)
	d = Device{Agent: cmp.Or(AgentName(named), usual), Values: map[string]string{}, Secret: columns.text(row, secretColumn)}
	m, err := r.options.Agents(d.Agent)
	if err != nil {
		if !strings.HasPrefix(named, "fence_") { // The cell may be a password that has slipped.
			err = errors.New("write ipmi, redfish or another that kubectl picket agents lists, or empty the cell")
		}
		return d, []error{fmt.Errorf("agent is not known: %w", err)}
	}
	if m, err = r.locate(&d, m, columns[device.IP].cell(row), named != ""); err != nil {
		return d, []error{fmt.Errorf("ip %w", err)}
	}
	for _, name := range without(slices.Sorted(maps.Keys(columns)), device.IP, agentColumn, secretColumn) {
		if err := r.set(d, m, name, row.number, columns[name].cell(row)); err != nil {
			problems = append(problems, fmt.Errorf("%s %w", name, err))
		}
	}
	if len(problems) > 0 {
		return d, problems
	}
	return d, r.checkComplete(d, m, columns, loginInSecret)
}

func (r *reader) checkComplete(d Device, m *agent.Metadata, columns layout, loginInSecret bool) (problems []error) {
	var required []string
	if m.Has(agent.NameIP) && !r.options.HasAddress {
		required = append(required, device.IP)
	}
	if d.Secret == "" && !loginInSecret && columns.hasLogin() {
		required = append(required, LoginOf(m)...)
	}
	for _, name := range required {
		switch {
		case d.Values[name] != "":
		case name == device.IP || columns[name] != nil:
			problems = append(problems, fmt.Errorf("%s is empty: fill it in, or remove the row", name))
		default:
			problems = append(problems, fmt.Errorf("%s is missing: add that column, or name a Secret in the column secret, or pass one with --secret", name))
		}
	}
	if isPlaceholder(d.Secret) {
		problems = append(problems, errors.New("secret is a placeholder: name a Secret, or empty the cell"))
	} else if d.Secret != "" && len(validation.IsDNS1123Subdomain(d.Secret)) > 0 {
		problems = append(problems, errors.New("secret is not the name of a Secret; a password goes in the column password"))
	}
	return problems
}

// locate reads an address into a device, and returns the agent that the address asks for.
func (r *reader) locate(d *Device, m *agent.Metadata, address cell, agentIsNamed bool) (*agent.Metadata, error) {
	text, err := address.value(&agent.Parameter{Name: agent.NameIP})
	if err != nil || text == "" {
		return m, err
	}
	found, err := ParseAddress(text)
	d.Values = found.Values
	switch {
	case err != nil:
		return nil, err
	case found.Agent == "" && strings.Contains(text, "://") && !m.Has("ssl"):
		return nil, errors.New("is a web address, which does not say how to speak to the device: give the host alone, or start it with redfish://")
	case found.Agent == "", found.Agent == d.Agent, found.Agent == AgentIPMI && m.Has("lanplus"): // Several agents speak IPMI.
		return m, nil
	case agentIsNamed:
		return nil, fmt.Errorf("is an address for %s, but the row names %s: correct one", found.Agent, d.Agent)
	}
	d.Agent = found.Agent
	return r.options.Agents(d.Agent)
}

// set gives a device the value of a cell, if it has one.
func (r *reader) set(d Device, m *agent.Metadata, name string, row int, c cell) error {
	if c.text == "" || !c.quoted && c.trimmed() == "" {
		return nil
	}
	p, err := m.Parameter(name)
	if err != nil {
		return fmt.Errorf("is not a parameter of %s: empty the cell, or name another agent", d.Agent)
	}
	value, err := c.value(p)
	if err != nil || value == "" {
		return err
	}
	if inAddress := d.Values[name]; inAddress != "" && !strings.EqualFold(inAddress, strings.TrimSuffix(value, "/")) {
		return errors.New("differs from what the address says: keep one")
	}
	if _, inAddress := device.SplitHost(d.Values[device.IP]); name == device.Port && inAddress != "" && inAddress != value {
		return errors.New("differs from the port in the address: keep one")
	}
	if d.Values[name] = value; agent.IsCredential(name) && !c.quoted && value != c.trimmed() {
		r.warn("row %d: %s starts or ends with a space, which is kept as part of it; remove the space, or put the value in quotes to say where it ends", row, name)
	}
	if IsLogin(name) && isPlaceholder(value) {
		r.warn("row %d: %s looks like a placeholder, and is used as it is; if the login is kept elsewhere, pass --secret or --pdu-secret", row, name)
	}
	return nil
}
