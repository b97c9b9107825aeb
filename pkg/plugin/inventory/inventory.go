// Package inventory reads a table of nodes and their fence devices, in the forms that people, spreadsheets and NetBox
// save.
//
// It forgives what has one meaning: the separator, the encoding, line ends, titles, blank rows, comments, the wording and
// order of the columns, and padding. It never guesses at a credential, and it reports what is ambiguous by row.
package inventory

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/picket-operator/picket/pkg/device/agent"
)

// Device is one way to switch a machine.
type Device struct {
	Agent string
	// Values holds the cells that are not empty, by parameter name.
	Values map[string]string
	// Secret names a Secret that has the login already, if any.
	Secret string
}

// Machine is one node of the table.
type Machine struct {
	// Row is the line of the file on which it starts, or the row of the workbook, counted from 1.
	Row  int
	Node string
	// Device is the machine's own, such as its BMC. Its Values are nil if the machine has only outlets.
	Device
	// Outlets has a device for each PDU that feeds the machine.
	Outlets []Device
}

// Inventory is a table that was read whole.
type Inventory struct {
	// Machines is sorted by node.
	Machines []Machine
	// ChoosesLanplus is true if a column says which BMCs speak IPMI 2.0.
	ChoosesLanplus bool
	// Warnings name what was ignored, and what was read as written but may not be as meant.
	Warnings []string
}

// Options say what a table leaves open.
type Options struct {
	// Agents finds an agent by its name.
	Agents func(name string) (*agent.Metadata, error)
	// Agent and PDUAgent are for the rows that name none. An empty Agent means IPMI, unless the heading of the address says
	// Redfish. An empty PDUAgent means AgentPDU.
	Agent, PDUAgent string
	// HasAddress is true if all machines share an address, so that no row need give one.
	HasAddress bool
	// HasLogin and HasPDULogin are true if a Secret has that login. The table's columns for it are then ignored.
	HasLogin, HasPDULogin bool
	// Sheet names a workbook's sheet. Empty means the only one that has a table.
	Sheet string
}

// Read parses a table, as text or as a workbook. Its error names each row that is at fault, and never holds a
// credential.
func Read(data []byte, options Options) (*Inventory, error) {
	r := &reader{options: options, entries: map[string]*entry{}}
	r.agentName, r.pduAgentName = cmp.Or(options.Agent, AgentIPMI), cmp.Or(options.PDUAgent, AgentPDU)
	_, err := options.Agents(r.pduAgentName)
	if err != nil {
		return nil, fmt.Errorf("--pdu-agent: %w", err)
	}
	if r.usual, err = options.Agents(r.agentName); err != nil {
		return nil, err
	}
	switch {
	case isWorkbook(data):
		r.table, err = readWorkbook(data, options.Sheet, r.usual)
	case options.Sheet != "":
		err = fmt.Errorf("it has no sheet %q, since it is not a workbook", options.Sheet)
	default:
		r.table, err = readText(data, r.usual)
	}
	if err != nil {
		return nil, err
	}
	return r.read()
}

// Summarize joins the first of some problems, so that one mistake in each of 5,000 rows still fits on a screen.
func Summarize(problems []error) error {
	const most = 20
	if more := len(problems) - most; more > 0 {
		problems = append(problems[:most:most], fmt.Errorf("and %d more", more))
	}
	return errors.Join(problems...)
}
