package inventory

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/words"
)

// layout has the columns of one device, by the name of their parameter.
type layout map[string]*column

func (l layout) text(row row, name string) string { return l[name].cell(row).trimmed() }

// header is what each column of a table stands for.
type header struct {
	columns columns
	// supply says which power supply a row is about. It may be nil.
	node, supply *column
	own          layout
	// feeds has a layout for each PDU of a machine.
	feeds []layout
	// fromNetBox is true for its export, which also lists devices that are no nodes.
	fromNetBox bool
	// ignored has the columns that only describe, and ignoredLogins those of a login that a Secret has.
	ignored, ignoredLogins columns
}

// readHeader returns the problems of the header's row.
func (r *reader) readHeader() (problems []error) {
	r.readColumns()
	agents := map[bool][]*agent.Metadata{false: r.agentsInUse(false, r.agentName, AgentIPMI, AgentRedfish), true: r.agentsInUse(true, r.pduAgentName)}
	r.own = layout{}
	byFeed := map[string]layout{}
	for _, c := range r.columns.where(func(c *column) bool { return c.name != "" && c != r.node && c != r.supply }) {
		if c.is(fold(r.node.name)) {
			problems = append(problems, fmt.Errorf("columns %d and %d are both node: remove one", r.node.index+1, c.index+1))
		}
		switch name, err := r.parameterOf(c, agents[c.ofPDU]); {
		case errors.Is(err, errUnrelated):
			r.ignored = append(r.ignored, c)
		case err != nil:
			problems = append(problems, fmt.Errorf("column %q: %w", c.name, err))
		case IsLogin(name) && name != secretColumn && (c.ofPDU && r.options.HasPDULogin || !c.ofPDU && r.options.HasLogin):
			r.ignoredLogins = append(r.ignoredLogins, c)
		case !c.ofPDU:
			problems = append(problems, r.place(r.own, name, c)...)
		case byFeed[c.feed] == nil:
			byFeed[c.feed] = layout{name: c}
		default:
			problems = append(problems, r.place(byFeed[c.feed], name, c)...)
		}
	}
	if len(problems) > 0 {
		return problems
	}
	if problems = slices.Concat(r.pairFeeds(byFeed), r.doubtSupplies(), r.doubtAddress(), r.doubtLogin()); len(problems) > 0 {
		return problems
	}
	return r.checkRequired()
}

func (r *reader) readColumns() {
	for i, name := range r.names {
		c := &column{heading: parseHeading(name), index: i}
		for _, row := range r.rows {
			if i < len(row.cells) && row.cells[i].trimmed() != "" {
				c.values = append(c.values, row.cells[i].trimmed())
			}
		}
		if r.columns = append(r.columns, c); r.options.Agent == "" && c.ofBMC && c.parameter == device.IP && slices.Contains(wordsOf(name), "redfish") {
			r.agentName = AgentRedfish
		}
	}
	// In a chassis, "Node" numbers the sleds, or gives each a letter.
	candidates := nodeColumnsOf(r.names)
	r.node = r.columns[candidates[0]]
	for _, isSled := range []func(string) bool{wholeNumber.MatchString, isFeed} {
		if i := slices.IndexFunc(candidates, func(i int) bool { return !every(r.columns[i].values, isSled) }); i >= 0 {
			r.node = r.columns[candidates[i]]
		}
	}
	r.fromNetBox = r.node.is("name") && r.columns.has(func(c *column) bool { return c.is("oobip") })
	r.settle()
	if supplies := r.columns.where(func(c *column) bool { return c.parameter == supplyColumn }); len(supplies) > 0 && r.columns.hasOutlets("") {
		r.supply = supplies[0]
	}
}

// agentsInUse lists the agents that a row may have for a PDU, or else for its own device.
func (r *reader) agentsInUse(ofPDU bool, names ...string) (agents []*agent.Metadata) {
	for _, c := range r.columns.where(func(c *column) bool { return c.parameter == agentColumn && c.ofPDU == ofPDU }) {
		names = append(names, slices.Compact(slices.Sorted(slices.Values(c.values)))...)
	}
	for _, name := range names {
		if m, err := r.options.Agents(AgentName(name)); err == nil { // The row reports one that is unknown.
			agents = append(agents, m)
		}
	}
	return agents
}

// parameterOf asks each agent for a heading. The error is errUnrelated if the column only describes.
func (r *reader) parameterOf(c *column, agents []*agent.Metadata) (_ string, refusal error) {
	typed := c.parameter
	switch {
	case typed == agentColumn, typed == secretColumn:
		return typed, nil
	case typed == "", typed == supplyColumn, len(c.values) == 0 && (c.isPort() || c.is(device.Plug) && !c.ofPDU):
		return "", errUnrelated
	case c.is(device.Plug) && !c.ofPDU && !slices.ContainsFunc(agents, takesPlug):
		return "", fmt.Errorf(`%s takes no plug: if it has a PDU's outlets, name it "pdu plug"; if it has VMs, pass their --agent; %s`, r.agentName, toDescribe)
	case c.isPort():
		if typed, refusal = r.portOf(c, agents); refusal != nil {
			return "", refusal
		}
	}
	for _, m := range agents {
		p, err := Parameter(m, typed)
		if err == nil {
			if err = m.CheckAllowed(p, nil); err == nil {
				return string(p.Name), nil
			}
		}
		if refusal == nil && !errors.Is(err, errUnrelated) {
			refusal = err
		}
	}
	switch meant := words.Misspelling(fold(c.name), ownHeadings); {
	case slices.Contains(descriptive, fold(typed)):
		return "", errUnrelated
	case meant != "" && c.isPlain() && !c.says("psu"):
		refusal = fmt.Errorf("it is like %s", meant)
	case refusal == nil:
		return "", errUnrelated
	}
	return "", fmt.Errorf("%w; correct the heading, or %s", refusal, toDescribe)
}

// place gives a device a column, unless it has a likelier one for that parameter.
func (r *reader) place(device layout, name string, c *column) []error {
	switch first := device[name]; {
	case first == nil:
		device[name] = c
	case first.outranks(c):
		r.ignored = append(r.ignored, c)
	case c.outranks(first):
		device[name], r.ignored = c, append(r.ignored, first)
	case c.ofPDU:
		return []error{fmt.Errorf(`columns %d and %d are both a PDU's %s: if they are of two supplies, name the columns like "pdu a", "outlet a", "pdu b" and "outlet b"; `+
			"otherwise remove one", first.index+1, c.index+1, name)}
	default:
		return []error{fmt.Errorf("columns %d and %d are both %s: keep the values that count in one, and remove the other", first.index+1, c.index+1, name)}
	}
	return nil
}

// outranks reports whether the other of two columns for one parameter only describes. Beside one that says that it is the
// BMC's, a plain one is the node's own. Beside a device's IP address, its name is only a label.
func (c *column) outranks(other *column) bool {
	isLabel := other.mayBeName && !c.mayBeName && !c.isPlain() &&
		!slices.ContainsFunc(other.values, func(value string) bool { return isAddress(value) || strings.Contains(value, ":") })
	return c.ofBMC && !other.ofBMC || isLabel && (other.ofPDU && len(c.values) >= len(other.values) || !other.ofPDU && len(c.values) > 0)
}

// pairFeeds gives each column of outlets its PDU. Columns with no feed in their heading are for every feed.
func (r *reader) pairFeeds(byFeed map[string]layout) (problems []error) {
	var idle, used columns
	for _, name := range slices.Sorted(maps.Keys(byFeed)) {
		feed := layout{}
		for _, from := range lineage(name) {
			shared := maps.Clone(byFeed[from])
			if from != name && shared[device.Plug] != nil { // That is a supply of its own.
				delete(shared, device.IP)
				delete(shared, device.Plug)
			}
			maps.Copy(feed, shared)
		}
		switch {
		case feed[device.Plug] == nil:
			idle = slices.AppendSeq(idle, maps.Values(byFeed[name]))
		case feed[device.IP] == nil:
			problems = append(problems, fmt.Errorf("column %q: no column says which PDU it is on; give that PDU's address in a column %q, "+
				`or give each PDU a column like "outlet a"; if --agent is the PDU's, name it plug; %s`, feed[device.Plug].name, inFeed("pdu", name), toDescribe))
		default:
			r.feeds, used = append(r.feeds, feed), slices.AppendSeq(used, maps.Values(feed))
		}
	}
	for _, c := range r.columns.where(func(c *column) bool { return slices.Contains(idle, c) && !slices.Contains(used, c) }) {
		if len(r.feeds) == 0 || len(c.values) == 0 {
			r.ignored = append(r.ignored, c)
		} else {
			problems = append(problems, fmt.Errorf("column %q: no column has the outlets on that PDU, so the machine would keep its power; add a column %q",
				c.name, inFeed("outlet", c.feed)))
		}
	}
	return problems
}

// checkRequired spares each row an error for what the header lacks.
func (r *reader) checkRequired() (problems []error) {
	if len(r.feeds) > 0 && r.own[device.IP] == nil && r.own[device.Plug] == nil {
		if found := r.ignored.where((*column).mayAddressBMC); len(found) > 0 {
			r.warn(`only the outlets are used, since no column says that it is the BMC's address; if %q is, name it "bmc ip"`, found[0].name)
		}
		r.ignored, r.own = slices.AppendSeq(r.ignored, maps.Values(r.own)), nil
		return nil
	}
	switch {
	case r.own[device.IP] != nil, r.options.HasAddress, !r.usual.Has(agent.NameIP):
	case r.ignored.has(func(c *column) bool { return c.says(ipWords...) }):
		problems = append(problems, errors.New(`no column says that it is the BMC's address, and another address may be the node's own: `+
			`name the BMC's column "bmc ip", or in NetBox export the column "OOB IP" too`))
	default:
		problems = append(problems, errors.New(`the header has no column "ip": give that name to the one with the devices' addresses`))
	}
	for _, name := range LoginOf(r.usual) {
		if r.own[name] == nil && r.own[agentColumn] == nil && r.own[secretColumn] == nil && r.own.hasLogin() {
			problems = append(problems, fmt.Errorf("the header has no column %q: add it, or pass --secret with a Secret that has the whole login", name))
		}
	}
	return problems
}

// hasLogin is false if no column has a part of the login, which must then be in a Secret.
func (l layout) hasLogin() bool {
	return l[username] != nil || l[password] != nil || l[secretColumn] != nil
}
