package inventory

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/words"
)

const (
	separators = ",;\t|"
	// maxLinesOfRow bounds the search for the end of a quoted cell, such as a comment of several lines.
	maxLinesOfRow = 200
)

// row is the cells of one row, or why it has none.
type row struct {
	number int
	cells  []cell
	err    error
	// hidden is true of a workbook's row that is not shown.
	hidden bool
}

// table is a header and the rows below it.
type table struct {
	headerRow int
	// names holds the header's trimmed cells. A column with no name must stay empty.
	names     []string
	separator rune
	// spaced is true if the header has a space after each separator, as people type it.
	spaced   bool
	rows     []row
	warnings []string
}

// likelihood is how much a row looks like the header.
type likelihood int

const (
	noHeader likelihood = iota
	namesNode
	namesNodeAndDevice
)

func likelihoodOf(names []string, m *agent.Metadata) likelihood {
	if len(names) < 2 || len(nodeColumnsOf(names)) == 0 || strings.ContainsRune(names[1], 0) {
		return noHeader
	}
	for _, name := range names {
		h := parseHeading(name)
		if _, err := Parameter(m, h.parameter); err == nil || !h.isPlain() {
			return namesNodeAndDevice
		}
	}
	return namesNode
}

func namesOf(cells []cell) []string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.trimmed()
	}
	return names
}

func (t *table) warn(format string, args ...any) {
	t.warnings = append(t.warnings, fmt.Sprintf(format, args...))
}

var errNoHeader = errors.New(`no header row with a column "node": name the columns node, ip, username, password`)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// DecodeText returns the text of a UTF-8 or UTF-16 file, with no byte-order mark and with LF line ends.
// Bytes that are not UTF-8 stay as they are: guessing a code page could change a password.
func DecodeText(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return lineEnds.Replace(string(text)), err
}

// readText takes the first row that is likeliest to be the header. The separator is the one that makes such a row, so
// neither a title nor a password can mislead the choice.
func readText(data []byte, m *agent.Metadata) (*table, error) {
	text, err := DecodeText(data)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the file is empty")
	}
	lines := strings.Split(text, "\n")
	t, best := &table{}, noHeader
	for i := 0; i < len(lines) && best != namesNodeAndDevice; i++ {
		for _, separator := range separators {
			cells, _ := split(lines[i], separator) // A title may have a stray quote.
			if found := likelihoodOf(namesOf(cells), m); found > best {
				t, best = &table{headerRow: i + 1, names: namesOf(cells), separator: separator, spaced: isSpaced(cells) && !cells[1].quoted}, found
			}
		}
	}
	if best == noHeader {
		return nil, fmt.Errorf("%w, separated by commas, semicolons or tabs, and save the table as UTF-8 text or as an .xlsx workbook", errNoHeader)
	}
	// A wiki's table has a bar at each end, and is padded to line up.
	aligned := strings.HasPrefix(lines[t.headerRow-1], "|")
	for i := t.headerRow; i < len(lines); {
		i += t.addRow(i+1, lines[i:])
		// If the row is typed like the header, that space is a part of the separator, and so none of a password.
		cells := t.rows[len(t.rows)-1].cells
		spaced := t.spaced && isSpaced(cells)
		for j := 1; j < len(cells); j++ {
			switch c := &cells[j]; {
			case c.quoted:
			case aligned:
				c.text = c.trimmed()
			case spaced:
				c.text = strings.TrimPrefix(c.text, " ")
			}
		}
	}
	var above []cell
	if t.headerRow > 1 {
		above, _ = split(lines[t.headerRow-2], t.separator) // A title may have a stray quote.
	}
	t.tidy(above)
	return t, nil
}

func isSpaced(cells []cell) bool {
	return len(cells) > 1 && !slices.ContainsFunc(cells[1:], func(c cell) bool { return !c.quoted && c.text != "" && c.text[0] != ' ' })
}

// addRow reads the row that starts at the first of lines, and returns how many of them it has.
func (t *table) addRow(number int, lines []string) int {
	cells, err := split(lines[0], t.separator)
	for n := 2; errors.Is(err, errOpenQuote) && n <= min(len(lines), maxLinesOfRow); n++ {
		cells, err := split(strings.Join(lines[:n], "\n"), t.separator)
		if errors.Is(err, errOpenQuote) {
			continue
		}
		if err != nil {
			break
		}
		// Two stray quotes, such as ditto marks, would hide the rows between them.
		if slices.ContainsFunc(cells, t.holdsRow) {
			t.warn("row %d: a quoted cell runs on to line %d, and seems to hold a row; if it does, close the quote", number, number+n-1)
		}
		t.rows = append(t.rows, row{number: number, cells: cells})
		return n
	}
	t.rows = append(t.rows, row{number: number, cells: cells, err: err})
	return 1
}

func (t *table) holdsRow(c cell) bool {
	return slices.ContainsFunc(strings.Split(c.text, "\n")[1:], func(line string) bool {
		return strings.Count(line, string(t.separator)) >= len(t.names)-1
	})
}

// fit checks that a row has one cell for each column. A cell too many is most often half of a password.
func (t *table) fit(row row) error {
	cells, named := row.cells, len(t.names)
	for t.names[named-1] == "" {
		named--
	}
	switch {
	case row.err != nil:
		return row.err
	case len(cells) > len(t.names):
		return fmt.Errorf("%d cells, but the header has %d: put quotes around a cell that holds %q",
			len(cells), len(t.names), t.separator)
	case len(cells) < named:
		return fmt.Errorf("%s, but the header has %d, separated by %q: an empty cell needs its separator too", words.Count(len(cells), "cell"), named, t.separator)
	}
	for i, c := range cells {
		if t.names[i] == "" && c.trimmed() != "" {
			return fmt.Errorf("column %d has a value, but no name in the header: name it, or put quotes around a cell that holds a separator", i+1)
		}
	}
	return nil
}
