package report

import (
	"strings"
	"unicode"
)

// page is Markdown that is being written. Its methods take plain text, so nothing that a device or a node says can become
// a link, an image, HTML, or another cell.
type page struct{ text strings.Builder }

func (p *page) String() string { return p.text.String() }

func (p *page) heading(level int, text string) {
	p.text.WriteString(strings.Repeat("#", level) + " " + escape(text) + "\n\n")
}

// paragraph takes text that starts with a word or a count.
func (p *page) paragraph(text string) { p.text.WriteString(escape(text) + "\n\n") }

// table takes its header first, and writes nothing if that is all.
func (p *page) table(rows [][]string) {
	if len(rows) < 2 {
		return
	}
	for i, row := range rows {
		for _, cell := range row {
			p.text.WriteString("| " + escape(cell) + " ")
		}
		if p.text.WriteString("|\n"); i == 0 {
			p.text.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	p.text.WriteString("\n")
}

// markup has entities for HTML, since not every renderer takes a backslash there. The last two would make a link of an address.
var markup = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;",
	`\`, `\\`, "|", `\|`, "`", "\\`", "*", `\*`, "[", `\[`, "]", `\]`, "~", `\~`, "#", `\#`,
	"://", `\://`, "www.", `www\.`,
)

// escape makes one line that renders as the text itself.
func escape(text string) string {
	invisible := func(r rune) bool { return unicode.IsControl(r) || unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp) }
	runes := []rune(markup.Replace(strings.Join(strings.FieldsFunc(text, invisible), " ")))
	inWord := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	var escaped strings.Builder
	for i, r := range runes {
		if r == '_' && (!inWord(i-1) || !inWord(i+1)) { // Within a word, as in an agent's name, it is no emphasis.
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}
