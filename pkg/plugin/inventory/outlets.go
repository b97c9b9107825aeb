package inventory

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/words"
)

var (
	// mangledList is a list of outlets that no PDU would take, and rangeOrName one that some would take for a single outlet.
	mangledList = regexp.MustCompile(`(?i)^(\d+(([;+& ]|and)+\d+)+|\d+[- ](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\d+[-/.]\d+[-/.]\d{4}|\d{4}-\d+-\d+|\d ?x)$`)
	rangeOrName = regexp.MustCompile(`^\d+ ?[-/] ?\d+$`)
	// numberedOutlet is 7, A7, 7A, 1.7 or "Outlet 7". A list of placeholders could never be complete, so all else is taken for one.
	// That includes 0, which is what a spreadsheet looks up from an empty cell.
	numberedOutlet = regexp.MustCompile(`(?i)^((outlet|port|plug|socket|receptacle)[-_ ]?|[a-z]{1,2}[-_.:]?|\d+ ?[-/.:] ?)?0*[1-9]\d*[a-z]?$`)
)

// outlets reads the supplies of a row.
func (r *reader) outlets(row row) (devices []Device, problems []error) {
	for i, feed := range r.feeds {
		// One PDU may have several columns of outlets, of which a row need not fill all.
		sharesPDU := slices.ContainsFunc(r.feeds[:i], func(other layout) bool { return other[device.IP] == feed[device.IP] })
		if feed.text(row, device.Plug) == "" && (feed.text(row, device.IP) == "" || sharesPDU) {
			continue
		}
		if err := r.checkOutlet(row, feed, sharesPDU); err != nil {
			problems = append(problems, err)
			continue
		}
		dev, more := r.device(row, feed, r.pduAgentName, r.options.HasPDULogin)
		devices = append(devices, dev)
		for _, problem := range more {
			problems = append(problems, fmt.Errorf("the PDU's %w", problem))
		}
	}
	return devices, problems
}

func (r *reader) checkOutlet(row row, feed layout, sharesPDU bool) error {
	pduColumn, column := feed[device.IP].name, feed[device.Plug].name
	pdu, outlet := feed.text(row, device.IP), feed.text(row, device.Plug)
	toEmpty := fmt.Sprintf("both %q and %q", pduColumn, column)
	if sharesPDU {
		toEmpty = "it"
	}
	advice := fmt.Sprintf("; if the machine has no such supply, empty %s; if you do not know, empty all its PDUs' cells, since a machine runs on with one supply", toEmpty)
	mayBeNamed := feed[device.Plug].says(device.Plug)
	isOutlet := func(plug string) bool {
		return !isPlaceholder(plug) && (mayBeNamed || numberedOutlet.MatchString(plug))
	}
	switch {
	case outlet == "":
		return fmt.Errorf("%q is empty, but %q is not: give the outlet's number%s", column, pduColumn, advice)
	case mangledList.MatchString(outlet):
		return fmt.Errorf(`%q looks like several outlets, or like a date that a spreadsheet has made of them: list them as "1,2"`, column)
	case !every(device.Plugs(outlet), isOutlet) && !reformatted.MatchString(outlet) || strings.Trim(outlet, "0.") == "" && !mayBeNamed:
		return fmt.Errorf("%q is a placeholder or a remark, and no outlet: give the outlet's number%s", column, advice)
	case pdu == "" || isPlaceholder(pdu):
		return fmt.Errorf("%q is empty or a placeholder, but %q is not: give the PDU's address%s", pduColumn, column, advice)
	case rangeOrName.MatchString(outlet), !every(device.Plugs(outlet), numberedOutlet.MatchString) && !reformatted.MatchString(outlet):
		r.warn(`row %d: %q is read as the name of one outlet; list several as "1,2"`, row.number, column)
	}
	return nil
}

// add takes a row for a new machine, or for a further supply of one. Unless the table says that two rows are of different
// supplies, one of them may be out of date, and name an outlet that feeds another machine by now.
func (r *reader) add(m Machine, row row) error {
	if r.entries[m.Node] == nil {
		r.entries[m.Node] = &entry{Machine: Machine{Row: m.Row, Node: m.Node}, first: row}
	}
	e, supply := r.entries[m.Node], strings.ToLower(r.supply.cell(row).trimmed())
	merged := r.node.cell(row).mergedFrom == e.Row
	if merged { // A workbook's merged cell says that its rows are one machine's.
		supply = strconv.Itoa(row.number)
	}
	switch duplicate := fmt.Sprintf("duplicate node %s: it is also in row %d", m.Node, e.Row); {
	case e.Row == m.Row:
	// A drawing of a rack gives a tall machine several rows of merged cells.
	case merged && reflect.DeepEqual(e.Device, m.Device) && reflect.DeepEqual(e.Outlets, m.Outlets):
		return nil
	case r.fromNetBox && r.supply == nil:
		return errors.New(duplicate + "; filter the export by this cluster's site and role")
	case supply == "" && (len(m.Outlets) == 0 || len(e.Outlets) == 0):
		return errors.New(duplicate)
	case len(m.Outlets) == 0 || len(e.Outlets) == 0:
		return errors.New(duplicate + "; give each of its supplies an outlet, or remove the row of one that is not plugged in")
	case supply == "" || slices.Contains(e.supplies, "") || slices.Contains(e.supplies, supply):
		return fmt.Errorf("%s; if each row is one of its power supplies, number them in a column %q", duplicate, supplyColumn)
	case e.Values != nil && m.Values != nil && !reflect.DeepEqual(e.Device, m.Device):
		return errors.New(duplicate + ", with another BMC or login; make them the same")
	}
	if e.Outlets, e.supplies = append(e.Outlets, m.Outlets...), append(e.supplies, supply); e.Values == nil {
		e.Device = m.Device
	}
	return nil
}

// warnOfOutlets names the agent that was assumed for them, and the machines that may have a supply which the table lacks.
func (r *reader) warnOfOutlets(machines []Machine) {
	var (
		outlets, pdus = make([]int, len(machines)), make([]int, len(machines))
		assumed       bool
		suspects      []string
	)
	for i, m := range machines {
		for _, pdu := range m.Outlets {
			outlets[i], pdus[i] = outlets[i]+len(device.Plugs(pdu.Values[device.Plug])), pdus[i]+1
			assumed = assumed || r.options.PDUAgent == "" && pdu.Agent == AgentPDU
		}
	}
	if assumed {
		r.warn("outlets are switched by %s; for PDUs of another make, pass --pdu-agent or fill a column pdu_agent", AgentPDU)
	}
	usualOutlets, usualPDUs := max(usualCount(outlets), min(len(r.feeds), 2)), usualCount(pdus)
	counts := r.columns.where(func(c *column) bool { return c.is(supplyCounts...) })
	for i, m := range machines {
		statesMore := counts.has(func(c *column) bool {
			stated, _ := strconv.Atoi(withoutFraction(c.cell(r.entries[m.Node].first).trimmed())) // Other text states nothing.
			return stated > outlets[i]
		})
		if pdus[i] > 0 && (outlets[i] < usualOutlets || pdus[i] < usualPDUs || statesMore) {
			suspects = append(suspects, fmt.Sprintf("%s (row %d)", m.Node, m.Row))
		}
	}
	if len(suspects) > 0 {
		r.warn("fewer outlets are listed for %s than the rest of the table suggests; a machine with another supply would run on while Picket "+
			"takes it for off, so list every outlet", words.List(suspects))
	}
}

// usualCount is the commonest count above one, or else 0. Of two that are as common, it is the greater.
func usualCount(counts []int) (usual int) {
	times := map[int]int{}
	for _, n := range counts {
		if n > 1 {
			if times[n]++; times[n] > times[usual] || times[n] == times[usual] && n > usual {
				usual = n
			}
		}
	}
	return usual
}
