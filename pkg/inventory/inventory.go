// Package inventory reads a table of nodes and their fence devices, in the forms that people and spreadsheets save.
//
// It forgives what has one meaning: the separator, the encoding, line ends, titles, blank rows, the case and order of
// the columns, and padding. It never changes a credential, and it reports what is ambiguous by row.
package inventory

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/picket-operator/picket/internal/address"
	"github.com/picket-operator/picket/internal/textfile"
)

// Column is the agent parameter that a column of the table stands for.
type Column struct {
	// Name is the parameter's own name, however the header spells it.
	Name string
	// Credential is true for a value that is taken exactly as written, outer spaces included.
	Credential bool
	// Address is true for a parameter that helps to tell one machine from another.
	Address bool
	// Integer is true for a parameter that takes a whole number.
	Integer bool
	// Default is what the agent uses when the parameter is left out.
	Default string
}

// Agent tells what the columns mean to the fence agent that the table is for.
type Agent interface {
	// Column returns the parameter that a header cell names, or why there is none.
	Column(heading string) (Column, error)
	// Required names the parameters that every row must have.
	Required() []string
}

// Machine is one row of the table.
type Machine struct {
	// Row is the line of the file, counted from 1 as a spreadsheet does.
	Row  int
	Node string
	// Values holds the cells that are not empty, by parameter name.
	Values map[string]string
}

// Inventory is a table that was read whole.
type Inventory struct {
	// Columns is sorted by name, and leaves out the node column.
	Columns []Column
	// Machines is sorted by node.
	Machines []Machine
	// Warnings name the rows that were read as written, but may not be as meant.
	Warnings []string
}

// maxProblems bounds an error, so that one mistake in each of 5,000 rows still fits on a screen.
const maxProblems = 20

// Read parses a table. Its error names each row that is at fault, and never holds a credential.
func Read(data []byte, agent Agent) (*Inventory, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the file is empty")
	}
	lines := strings.Split(text, "\n")
	h, err := findHeader(lines, agent)
	if err != nil {
		return nil, err
	}

	r := newReader(h, agent)
	if r.fail(h.row, h.resolve(agent)...) {
		return nil, r.err()
	}
	r.Columns = slices.SortedFunc(maps.Values(h.columns), func(a, b Column) int { return strings.Compare(a.Name, b.Name) })
	for i := h.row; i < len(lines); i++ {
		r.fail(i+1, r.readRow(i+1, lines[i])...)
	}
	switch {
	case len(r.problems) > 0:
		return nil, r.err()
	case len(r.Machines) == 0:
		return nil, fmt.Errorf("no rows follow the header in row %d", h.row)
	}
	slices.SortFunc(r.Machines, func(a, b Machine) int { return strings.Compare(a.Node, b.Node) })
	return &r.Inventory, nil
}

type reader struct {
	Inventory
	header      *header
	required    []string
	defaultPort string
	byNode      map[string]Machine
	byAddress   map[string]Machine
	problems    []error
}

func newReader(h *header, agent Agent) *reader {
	r := &reader{header: h, required: agent.Required(), byNode: map[string]Machine{}, byAddress: map[string]Machine{}}
	if port, err := agent.Column(address.Port); err == nil {
		r.defaultPort = port.Default
	}
	return r
}

func (r *reader) fail(row int, problems ...error) bool {
	for _, problem := range problems {
		r.problems = append(r.problems, fmt.Errorf("row %d: %w", row, problem))
	}
	return len(problems) > 0
}

func (r *reader) err() error {
	if more := len(r.problems) - maxProblems; more > 0 {
		return errors.Join(append(r.problems[:maxProblems:maxProblems], fmt.Errorf("and %d more", more))...)
	}
	return errors.Join(r.problems...)
}

func (r *reader) readRow(row int, line string) []error {
	cells, err := split(line, r.header.separator)
	if err != nil {
		return []error{err}
	}
	if isBlank(cells) || r.header.isRepeatedBy(cells) {
		return nil
	}
	if err := r.header.fit(cells); err != nil {
		return []error{err}
	}
	m, problems := r.machine(row, cells)
	if len(problems) > 0 {
		return problems
	}
	if err := r.add(m); err != nil {
		return []error{err}
	}
	return nil
}

func (r *reader) machine(row int, cells []cell) (Machine, []error) {
	var problems []error
	node, err := nodeName(cells[r.header.node])
	if err != nil {
		problems = append(problems, err)
	}
	m := Machine{Row: row, Node: node, Values: map[string]string{}}
	for i, c := range cells {
		column, named := r.header.columns[i]
		if !named {
			continue
		}
		value, err := column.value(c)
		switch {
		case err != nil:
			problems = append(problems, fmt.Errorf("%s %w", column.Name, err))
		case value != "":
			m.Values[column.Name] = value
		case slices.Contains(r.required, column.Name):
			problems = append(problems, fmt.Errorf("%s is empty", column.Name))
		}
		if !c.quoted && value != c.trimmed() {
			r.Warnings = append(r.Warnings, fmt.Sprintf("row %d: %s starts or ends with a space, which is kept as part of it; "+
				"remove the space, or put the value in quotes to say where it ends", row, column.Name))
		}
	}
	return m, problems
}

func (r *reader) add(m Machine) error {
	if first, twice := r.byNode[m.Node]; twice {
		return fmt.Errorf("duplicate node %s: it is also in row %d", m.Node, first.Row)
	}
	r.byNode[m.Node] = m

	a, names := addressOf(r.Columns, m, r.defaultPort)
	for _, key := range a.Machines() {
		if first, twice := r.byAddress[key]; twice && len(names) > 0 {
			return fmt.Errorf("duplicate address: %s has the same %s as %s in row %d, so fencing one would cut the other's power",
				m.Node, strings.Join(names, " and "), first.Node, first.Row)
		}
		r.byAddress[key] = m
	}
	r.Machines = append(r.Machines, m)
	return nil
}
