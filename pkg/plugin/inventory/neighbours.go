package inventory

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
)

// column is a heading with what stands below it.
type column struct {
	heading
	index int
	// values are its cells that are not empty.
	values []string
}

// cell is empty for a column that the table does not have.
func (c *column) cell(row row) cell {
	if c == nil {
		return cell{}
	}
	return row.cells[c.index]
}

// columns are those of a table. These methods settle what the words of a heading leave open, by the columns around it.
type columns []*column

func (cs columns) where(is func(*column) bool) columns {
	return slices.DeleteFunc(slices.Clone(cs), func(c *column) bool { return !is(c) })
}

func (cs columns) has(is func(*column) bool) bool { return slices.ContainsFunc(cs, is) }

// at is an empty column beyond either end.
func (cs columns) at(i int) *column {
	if i < 0 || i >= len(cs) {
		return &column{index: i}
	}
	return cs[i]
}

func (cs columns) names() (names []string) {
	for _, c := range cs {
		names = append(names, c.name)
	}
	return names
}

// repeat reports whether a heading stands more than once.
func (cs columns) repeat(c *column) bool {
	return cs.has(func(other *column) bool { return other != c && other.is(fold(c.name)) })
}

func (cs columns) hasBMC() bool {
	return cs.has(func(c *column) bool { return c.ofBMC && c.parameter == device.IP })
}

// hasOutlets reports whether a column has outlets of a feed, or of one that shares its columns.
func (cs columns) hasOutlets(feed string) bool {
	return cs.has(func(c *column) bool { return c.isOutlet() && slices.Contains(lineage(c.feed), feed) })
}

// hasOwnOutlets is hasOutlets, less the outlets of a feed that names another PDU.
func (cs columns) hasOwnOutlets(feed string) bool {
	return cs.where(func(c *column) bool {
		return c.feed == feed || !cs.has(func(pdu *column) bool { return pdu.isPDU() && pdu.feed == c.feed })
	}).hasOutlets(feed)
}

// lineage lists the feeds whose columns a feed shares, and then itself: "", "a" and "a 2".
func lineage(feed string) []string {
	feeds, parts := []string{""}, strings.Fields(feed)
	for i := range parts {
		feeds = append(feeds, strings.Join(parts[:i+1], " "))
	}
	return feeds
}

// settle leaves as portColumn only those ports that are no PDU's, or that could be two things.
func (r *reader) settle() {
	pdus := 0
	for _, c := range r.columns {
		switch {
		case c.is(supplyCounts...), r.fromNetBox && c.is("poweroutlets"):
			c.meaning = meaning{}
		case c.is("pdu"):
			if pdus++; pdus > 1 {
				c.feed = strconv.Itoa(pdus)
			}
		case c.namesProtocols():
			c.meaning = meaning{parameter: agentColumn}
		}
	}
	r.followNeighbours()
	for _, c := range r.columns {
		switch {
		case !c.isPort():
		// A PDU must have outlets, so that is what its only port is. Beside them, it is the network's.
		case c.ofPDU && !r.columns.hasOwnOutlets(c.feed) && !slices.ContainsFunc(c.values, isNetworkPort):
			c.parameter = device.Plug
		// NetBox's "Power port" is the machine's end of the cable.
		case !c.ofPDU && c.says("psu") && c.feed == "":
			c.meaning = meaning{parameter: supplyColumn}
		case !c.ofPDU && c.says("psu"):
			c.meaning = meaning{}
		}
	}
}

// namesProtocols is true of a column such as "BMC type" if a cell says Redfish, which would otherwise be lost, or all say IPMI.
func (c *column) namesProtocols() bool {
	isRedfish := func(value string) bool { return AgentName(value) == AgentRedfish }
	return c.says("protocol", "type", "driver", "interface", "method", "api") && !c.says("pdu") && len(c.values) > 0 &&
		(slices.ContainsFunc(c.values, isRedfish) || every(c.values, func(value string) bool { return AgentName(value) == AgentIPMI }))
}

// followNeighbours gives a heading such as "Port" or a second "User" to the device whose columns it continues.
func (r *reader) followNeighbours() {
	var (
		// last is the device of the column before, if any. A plain address stands for the BMC's unless another says that it is.
		last *column
		// waiting has the feeds whose PDU has come, and whose outlets have not.
		waiting []string
	)
	for i, c := range r.columns {
		switch {
		case c.isPort() && c.isPlain() && r.columns.at(i-1).says("switch", "tor", "patch", "console", "kvm", "ssh"):
			c.meaning = meaning{}
		case last != nil && last.ofPDU:
			r.followPDU(c, last.feed, waiting)
		case last != nil && c.isPlain() && c.feed == "" && (c.isPort() || c.isLogin() && r.columns.repeat(c)):
			c.ofBMC = true
		}
		// A setting of SNMP is for all PDUs, unless the machines' own devices speak that too.
		if c.isPlain() && (c.parameter == community || strings.HasPrefix(fold(c.parameter), "snmp")) && r.columns.has((*column).isPDU) {
			c.ofPDU = !r.usual.Has(community)
		}
		switch {
		case c.isPDU():
			waiting = append(without(waiting, c.feed), c.feed)
		case c.isOutlet(), c.ofPDU && c.isPort():
			waiting = without(waiting, c.feed)
		}
		switch {
		case c.isLogin() && c.ofPDU && c.feed == "" && last != nil && last.ofPDU:
		case !c.isPlain(), c.parameter == device.IP && !r.columns.hasBMC():
			last = c
		case !c.isLogin() || last != nil && last.ofPDU:
			last = nil
		}
	}
}

// followPDU settles the column that comes after one of a feed.
func (r *reader) followPDU(c *column, feed string, waiting []string) {
	cs, isNext := r.columns, slices.Equal(waiting, []string{feed})
	mayBeOutlet := func(c *column) bool { return c.isOutlet() || c.isPort() }
	// A plug is the machine's own device's wherever that may have one.
	ownsPlug := takesPlug(r.usual) || cs.has(func(c *column) bool { return c.parameter == agentColumn && !c.ofPDU })
	if asPDUs := parseHeading("pdu " + c.name); c.isPlain() && c.parameter != "" && asPDUs.isOutlet() && (!ownsPlug || !c.is(device.Plug)) {
		c.meaning = asPDUs.meaning
	}
	switch {
	case c.ofBMC:
	case c.feed != "":
		c.ofPDU = c.ofPDU || c.isPort() && slices.Contains(waiting, c.feed)
	case mayBeOutlet(c):
		if isNext && (feed == "" || !cs.hasOutlets(feed)) {
			c.ofPDU, c.feed = c.ofPDU || !cs.hasOwnOutlets(feed), feed
		}
	case c.isPlain() && c.is(ipWords...):
		if isNext && mayBeOutlet(cs.at(c.index+1)) && (cs.repeat(c) || cs.hasBMC()) {
			c.meaning = meaning{parameter: device.IP, ofPDU: true, feed: feed}
		}
	case !c.isLogin():
	// A login is this PDU's if each has one.
	case cs[slices.IndexFunc(cs, func(c *column) bool { return c.ofPDU }):].repeat(c):
		c.ofPDU, c.feed = true, feed
	// It is all PDUs' if the outlet is still to come, if the machine's own device has another, or if there is no such device.
	case isNext && cs[c.index:].has(mayBeOutlet), cs.repeat(c), !ownsPlug && !cs.has(func(c *column) bool { return c.parameter == device.IP && !c.ofPDU }):
		c.ofPDU = true
	}
}

// isNetworkPort is false for a number that is likelier to be an outlet, a switch's port or that of the node's SSH.
func isNetworkPort(value string) bool {
	const http, snmp, https = 80, 161, 443
	n, err := strconv.Atoi(withoutFraction(value))
	return err == nil && (n == http || n == snmp || n >= https)
}

// portOf says which parameter a port is that is no outlet. It is also the agents' old name for plug.
func (r *reader) portOf(c *column, agents []*agent.Metadata) (parameter string, err error) {
	before := r.columns.at(c.index - 1) // After "BMC switch", a port with any number may be the switch's.
	network, bare := every(c.values, isNetworkPort) && (!before.ofBMC || !before.says("switch")), !c.says("bmc")
	switch mayBePlug := slices.ContainsFunc(agents, takesPlug); {
	case c.ofPDU && network && r.columns.hasOutlets(c.feed):
		return device.Port, nil
	case c.ofPDU:
		return "", fmt.Errorf("if it is the PDU's network port, name it %q, beside a column with the outlets; if it has those, name it %q; %s",
			inFeed("pdu", c.feed)+" ipport", inFeed("outlet", c.feed), toDescribe)
	case bare && takesPlug(r.usual) && !r.columns.has(func(c *column) bool { return c.parameter == agentColumn || c.ofPDU }):
		r.warn("column %q is read as plug, as the agent does, but it could be the device's network port: name it ipport or plug", c.name)
		return device.Plug, nil
	case network && c.ofBMC && (!bare || !mayBePlug):
		return device.Port, nil
	case mayBePlug:
		return "", errors.New(`if it is the device's network port, name it "ipport"; if it is the outlet or VM on that device, name it "plug"; ` + toDescribe)
	case r.columns.has((*column).isPDU):
		return "", fmt.Errorf(`if it is the BMC's network port, name it "bmc ipport"; if it has a PDU's outlets, name it %q; %s`, inFeed("outlet", c.feed), toDescribe)
	}
	return "", errors.New(`if it is the BMC's network port, name it "bmc ipport"; ` + toDescribe)
}
