package inventory

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/words"
)

var (
	// ruler is a cell of the line under a typed header, or of the one that ends a block of Markdown.
	ruler = regexp.MustCompile("^(:?[-=`]{3,}:?)?$")
	// looksLikeRow is a lone cell that may be a whole row with another separator.
	looksLikeRow = regexp.MustCompile(`[,;\t|]|\d+\.\d+\.\d+\.\d+`)
)

// tidy leaves one row of headings, and below it only the rows that are about machines. above is the row over the header, if any.
func (t *table) tidy(above []cell) {
	headers, over := [][]string{t.names, namesOf(above)}, namesOf(above)
	node := nodeColumnsOf(t.names)[0]
	if len(t.rows) > 0 && continuesHeader(namesOf(t.rows[0].cells), node) {
		headers = append(headers, namesOf(t.rows[0].cells))
		t.joinHeaders(t.names, headers[2], node)
	} else if node+1 < len(over) && !namesDevice(over[node]) && slices.ContainsFunc(over[node+1:], namesDevice) {
		t.joinHeaders(over, t.names, node)
	}

	var (
		kept            []row
		remarks, hidden []string
	)
	for _, row := range t.rows {
		switch texts := namesOf(row.cells); {
		case row.err != nil:
		// A second table may have been pasted below the first, with its header.
		case every(texts, ruler.MatchString), slices.ContainsFunc(headers, func(header []string) bool { return slices.EqualFunc(header, texts, strings.EqualFold) }):
			continue
		case t.isRemark(texts, node):
			remarks = append(remarks, strconv.Itoa(row.number))
			continue
		case isOtherHeader(texts, node):
			row.err = fmt.Errorf("this is a header that differs from the one in row %d: give the rows below it those columns, and remove it", t.headerRow)
		case row.hidden:
			hidden = append(hidden, strconv.Itoa(row.number))
		}
		kept = append(kept, row)
	}
	if t.rows = kept; len(remarks) > 0 {
		t.warn("skipped these rows as comments or titles: %s", words.List(remarks))
	}
	if len(hidden) > 0 {
		t.warn("these rows are hidden or filtered out, and are read all the same: %s", words.List(hidden))
	}
}

// isOtherHeader is true of a row that has a heading in the node's column, and a device's in another.
func isOtherHeader(texts []string, node int) bool {
	return node < len(texts) && slices.Contains(nodeHeadings, fold(texts[node])) && slices.ContainsFunc(texts, func(text string) bool {
		h := parseHeading(text)
		return h.parameter == device.IP || h.isOutlet()
	})
}

// namesDevice is true of a heading that can stand over several columns, such as "BMC" or "PDU A".
func namesDevice(name string) bool { return parseHeading(name).mayBeName }

// continuesHeader is true of a row such as ",IP,User,IP,Outlet" under "Node,BMC,,PDU,".
func continuesHeader(texts []string, node int) bool {
	return node < len(texts) && (texts[node] == "" || slices.Contains(nodeHeadings, fold(texts[node]))) &&
		slices.ContainsFunc(texts, func(text string) bool {
			h := parseHeading(text)
			return h.is(ipWords...) || h.is(portColumn) || h.isOutlet()
		})
}

// joinHeaders puts the heading of a group of columns in front of each of theirs. A group lasts until the next, since a merged
// cell is saved in its first column.
func (t *table) joinHeaders(upper, lower []string, node int) {
	width := max(len(upper), len(lower))
	upper, lower = append(slices.Clone(upper), make([]string, width-len(upper))...), append(slices.Clone(lower), make([]string, width-len(lower))...)
	var (
		names = slices.Clone(lower)
		group heading
		// isDevice is true of a group such as "OS" or "Switch" once it has had an address. Its login is not the BMC's either.
		isDevice bool
	)
	for i, name := range lower {
		if upper[i] != group.name && (upper[i] != "" || name == "") {
			group, isDevice = parseHeading(upper[i]), false
		}
		h := parseHeading(name)
		switch isDevice = isDevice || h.is(ipWords...); {
		case name == "":
			names[i] = group.name
		case i == node, group.name == name, h.says("bmc", "pdu") && !group.says("pdu", "psu"):
		case group.mayBeName, group.says("psu"), h.is(device.IP), h.isPort(), h.isLogin() && isDevice:
			names[i] = strings.TrimSpace(group.name + " " + name)
		}
	}
	t.names = names
	t.warn("the header has two rows, which are read as: %s", strings.Join(without(names, ""), ", "))
}

// isRemark is true of a row that is commented out, and of one such as "Rack 7" or "Total: 12 servers".
func (t *table) isRemark(texts []string, node int) bool {
	first := slices.IndexFunc(texts, func(text string) bool { return text != "" })
	text := texts[first]
	alone := len(without(texts, "", text)) == 0
	if first != node && (!alone || first > node || parseHeading(t.names[first]).ofPDU) {
		return false
	}
	isComment := strings.HasPrefix(text, "#") && !spreadsheetError.MatchString(text) || strings.HasPrefix(text, "//")
	return isComment || slices.Contains([]string{"total", "totals", "subtotal", "sum"}, fold(text)) || alone && strings.Contains(text, " ") && !looksLikeRow.MatchString(text)
}
