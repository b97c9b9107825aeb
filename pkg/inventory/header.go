package inventory

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	nodeColumn = "node"
	separators = ",;\t"
)

// header is the row that names the columns.
type header struct {
	row       int
	separator rune
	// names holds the trimmed cells. A column with no name must stay empty.
	names []string
	// node is the index of the node column.
	node int
	// columns holds the parameter at each other index that has a name.
	columns map[int]Column
}

// findHeader returns the first row with a cell that reads "node" and another that names a parameter. The separator
// is the one that makes such a row, so neither a title nor a password can mislead the choice.
func findHeader(lines []string, agent Agent) (*header, error) {
	var fallback *header
	for i, line := range lines {
		for _, separator := range separators {
			h := asHeader(line, separator)
			if h == nil {
				continue
			}
			h.row = i + 1
			if slices.ContainsFunc(h.names, func(name string) bool { _, err := agent.Column(name); return err == nil }) {
				return h, nil
			}
			if fallback == nil {
				fallback = h
			}
		}
	}
	if fallback != nil {
		return fallback, nil
	}
	return nil, fmt.Errorf("no header row with a column %q: name the columns %s, separated by commas, semicolons or tabs, "+
		"and save the table as UTF-8 text, not as a workbook",
		nodeColumn, strings.Join(append([]string{nodeColumn}, agent.Required()...), ", "))
}

func asHeader(line string, separator rune) *header {
	cells, err := split(line, separator)
	if err != nil || len(cells) < 2 {
		return nil
	}
	h := &header{separator: separator, columns: map[int]Column{}}
	for _, c := range cells {
		h.names = append(h.names, c.trimmed())
	}
	if h.node = slices.IndexFunc(h.names, isNodeColumn); h.node < 0 {
		return nil
	}
	return h
}

func isNodeColumn(name string) bool { return strings.EqualFold(name, nodeColumn) }

// resolve finds the parameter that each column stands for.
func (h *header) resolve(agent Agent) []error {
	var problems []error
	seen := map[string]int{nodeColumn: h.node}
	for i, name := range h.names {
		if name == "" || i == h.node {
			continue
		}
		column := Column{Name: nodeColumn}
		if !isNodeColumn(name) {
			var err error
			if column, err = agent.Column(name); err != nil {
				problems = append(problems, fmt.Errorf("column %q: %w", name, err))
				continue
			}
		}
		if first, twice := seen[column.Name]; twice {
			problems = append(problems, fmt.Errorf("columns %d and %d are both %s: remove one", first+1, i+1, column.Name))
			continue
		}
		seen[column.Name], h.columns[i] = i, column
	}
	for _, name := range agent.Required() {
		if _, found := seen[name]; !found {
			problems = append(problems, fmt.Errorf("the header has no column %q", name))
		}
	}
	return problems
}

// fit checks that a row has one cell for each column. A cell too many is most often half of a password.
func (h *header) fit(cells []cell) error {
	named := len(h.names)
	for h.names[named-1] == "" {
		named--
	}
	switch {
	case len(cells) > len(h.names):
		return fmt.Errorf("%d cells, but the header has %d: put quotes around a cell that holds %q",
			len(cells), len(h.names), h.separator)
	case len(cells) < named:
		return fmt.Errorf("%s, but the header has %d, separated by %q", cellCount(len(cells)), named, h.separator)
	}
	var problems []error
	for i, c := range cells {
		if h.names[i] == "" && c.trimmed() != "" {
			problems = append(problems, fmt.Errorf("column %d has a value, but no name in the header", i+1))
		}
	}
	return errors.Join(problems...)
}

func cellCount(n int) string {
	if n == 1 {
		return "1 cell"
	}
	return fmt.Sprintf("%d cells", n)
}

// isRepeatedBy is true for the header of a second table that was pasted below the first.
func (h *header) isRepeatedBy(cells []cell) bool {
	return slices.EqualFunc(h.names, cells, func(name string, c cell) bool { return strings.EqualFold(name, c.trimmed()) })
}
