package inventory

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/picket-operator/picket/pkg/device"
)

// outletOfPDU is a cell that has both.
var outletOfPDU = regexp.MustCompile(`(?i)(pdu\S+[:/ ]|\.\S+:)\d\d?$`)

// doubtSupplies refuses to ignore a column that may have a further supply, which would be left uncut.
func (r *reader) doubtSupplies() (problems []error) {
	supplies := map[string]bool{}
	for _, c := range r.ignored {
		feed := without(c.terms, "psu", "side", portColumn)
		switch {
		case len(c.values) == 0, r.fromNetBox && c.is("poweroutlets"):
		case len(r.feeds) > 0 && c.says("psu") && len(feed) == 1 && isFeed(feed[0]):
			if supplies[feed[0]] = true; len(supplies) > len(r.feeds) || feed[0] != "1" && feed[0] != "a" && len(r.feeds) == 1 {
				problems = append(problems, fmt.Errorf(`column %q: if it is a further supply, give its outlets in columns like "pdu b" and "outlet b"; %s`, c.name, toDescribe))
			}
		case len(r.feeds) > 0 && c.says("bank", "tower"):
			problems = append(problems, fmt.Errorf(`column %q: if it is needed to tell outlets apart, write each as its PDU calls it, such as B7; `+
				`then, or if it only describes, put "note" in front of its heading`, c.name))
		case r.mayListOutlets(c):
			problems = append(problems, fmt.Errorf(`column %q: if its outlets feed the machine, name it like "outlet b", beside "pdu b"; %s`, c.name, toDescribe))
		}
	}
	return problems
}

// mayListOutlets is true of a heading such as "UPS outlet". Beside a PDU's outlets, so it is of "Wall socket", of the port
// of anything that gives power, which its own heading or the ignored one before it may name, and of cells such as "pdu-b:7".
func (r *reader) mayListOutlets(c *column) bool {
	givesPower := func(c *column) bool {
		return slices.Contains(r.ignored, c) && c.says("pdu", "ups", "ats", "sts", "cdu", "apc", "eaton", "raritan")
	}
	isPowerPort := c.says(portColumn) && !c.says("switch") && (givesPower(c) || givesPower(r.columns.at(c.index-1)))
	namesOutlets := len(c.terms) > 0 && every(c.values, outletOfPDU.MatchString)
	return !c.says("type", "notes", "count", "cpu") && (c.says("outlet") || len(r.feeds) > 0 && (c.says("socket", device.Plug) || isPowerPort || namesOutlets))
}

// doubtAddress refuses to take a plain address for the BMC's if it may be something else's, which would be sent the BMC's login.
func (r *reader) doubtAddress() (problems []error) {
	address := r.own[device.IP]
	if address == nil || address.ofBMC {
		return nil
	}
	if before := r.columns.at(address.index - 1); before.isPDU() && r.columns.at(address.index+1).isOutlet() {
		problems = append(problems, fmt.Errorf(`column %q could be the BMC's address or the PDU's: name it "bmc ip" or %q`, address.name, inFeed("pdu", before.feed)+" ip"))
	}
	for _, c := range r.ignored.where((*column).mayAddressBMC) {
		problems = append(problems, fmt.Errorf(`columns %q and %q could each be the BMC's address: name the one that is "bmc ip"`, address.name, c.name))
	}
	return problems
}

// mayAddressBMC is true of a heading such as "Management IP". BMCs have too many names to list, so it is also true of any
// column that gives each row an address, unless its heading says whose that is.
func (c *column) mayAddressBMC() bool {
	if len(c.values) == 0 || len(c.terms) == 0 || c.ofPDU || c.says("mac") {
		return false
	}
	isNamed := c.is(ipWords...) || c.is(nodeHeadings...) || c.says("node", "host", "os", "server", "primary", "gateway", "switch")
	return c.says(managementWords...) && (c.says(ipWords...) || c.says(nameWords...) || len(c.terms) == 1 && !c.says("psu")) ||
		!isNamed && every(c.values, isAddress) && len(slices.Compact(slices.Sorted(slices.Values(c.values)))) == len(c.values)
}

// doubtLogin refuses a plain login that continues the columns of something else, as in "IP, User, Password, iLO IP" or
// "SSH user, Password". It may be the node's own.
func (r *reader) doubtLogin() (problems []error) {
	for _, name := range []string{username, password} {
		c, address := r.own[name], r.own[device.IP]
		if c == nil || c.ofBMC || address == nil {
			continue
		}
		before := c
		for before.isLogin() && before.isPlain() {
			before = r.columns.at(before.index - 1)
		}
		if slices.Contains(r.ignored, before) && before.isPlain() && (before.says(ipWords...) && c.index < address.index || before.says("user", username, "login")) {
			problems = append(problems, fmt.Errorf("column %q follows %q, and may belong with that: if it is the BMC's, name it %q; %s", c.name, before.name, "bmc "+name, toDescribe))
		}
	}
	return problems
}
