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

// reader turns the rows of one table into machines.
type reader struct {
	*table
	header
	options Options
	// agentName and pduAgentName are for the rows that name none, and usual is the first one's metadata.
	agentName, pduAgentName string
	usual                   *agent.Metadata
	// entries are by node.
	entries map[string]*entry
	// skipped has the devices of NetBox that cannot be nodes to fence. A name that no Node can have is empty.
	skipped  []string
	problems []error
}

// entry is a machine with its first row, and with what each of its rows says of the supply.
type entry struct {
	Machine
	first    row
	supplies []string
}

func (r *reader) read() (*Inventory, error) {
	if r.fail(r.headerRow, r.readHeader()); len(r.problems) == 0 {
		for _, row := range r.rows {
			r.fail(row.number, r.readRow(row))
		}
	}
	switch {
	case len(r.problems) > 0:
		return nil, Summarize(r.problems)
	case len(r.entries) == 0 && len(r.skipped) > 0:
		return nil, errors.New("no device has both the name of a Node and an OOB IP, which is its BMC's address")
	case len(r.entries) == 0:
		return nil, fmt.Errorf("no rows follow the header in row %d", r.headerRow)
	}
	var machines []Machine
	for _, node := range slices.Sorted(maps.Keys(r.entries)) {
		machines = append(machines, r.entries[node].Machine)
	}
	if len(r.ignored) > 0 {
		r.warn("ignored these columns, which only describe: %s", strings.Join(slices.Sorted(slices.Values(r.ignored.names())), ", "))
	}
	if len(r.ignoredLogins) > 0 {
		r.warn("ignored these columns, since the Secret that you named has the login: %s; "+
			"for a node that has another login, name its own Secret in a column secret", strings.Join(r.ignoredLogins.names(), ", "))
	}
	if len(r.skipped) > 0 {
		r.warn("left out %s with no OOB IP, or a name that no Node can have%s",
			words.Count(len(r.skipped), "device"), strings.TrimSuffix(": "+words.List(without(r.skipped, "")), ": "))
	}
	r.warnOfOutlets(machines)
	r.warnOfOddHosts()
	return &Inventory{Machines: machines, ChoosesLanplus: r.own["lanplus"] != nil, Warnings: r.warnings}, nil
}

func (r *reader) fail(row int, problems []error) {
	for _, problem := range problems {
		if problem != nil {
			r.problems = append(r.problems, fmt.Errorf("row %d: %w", row, problem))
		}
	}
}

// readRow returns the row's problems, of which some may be nil.
func (r *reader) readRow(row row) (problems []error) {
	if err := r.fit(row); err != nil {
		return []error{err}
	}
	node, err := nodeName(r.node.cell(row))
	m := Machine{Row: row.number, Node: node}
	m.Outlets, problems = r.outlets(row)
	hasOwn, hasOutlets := r.own.text(row, device.IP)+r.own.text(row, device.Plug) != "", len(m.Outlets)+len(problems) > 0
	switch {
	case r.fromNetBox && (err != nil || !hasOwn && !hasOutlets):
		r.skipped = append(r.skipped, node)
		return nil
	case hasOwn, !hasOutlets && r.own != nil:
		var more []error
		m.Device, more = r.device(row, r.own, r.agentName, r.options.HasLogin)
		problems = append(problems, more...)
	case !hasOutlets:
		problems = append(problems, errors.New("outlet is empty: fill it in, or remove the row"))
	}
	if err == nil && len(problems) == 0 {
		err = r.add(m, row)
	}
	return append([]error{err}, problems...)
}
