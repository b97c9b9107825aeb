package device

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

const (
	mask = "***"
	// ShortSecret is the length under which a secret is hidden only where it is a whole word.
	ShortSecret = 4
)

// bearer matches credentials that an agent obtained or derived by itself.
var bearer = regexp.MustCompile(`\b(?:Bearer|Basic) ([\w+/=.~-]{8,})|\b(eyJ[\w-]{8,}\.[\w.-]+)`)

// Redactor hides secrets, as typed and in the encodings that agents and their libraries print.
type Redactor struct{ forms []string }

// NewRedactor returns a Redactor for these secrets.
func NewRedactor(secrets []string) Redactor {
	var forms []string
	for _, secret := range secrets {
		forms = append(forms, encodings(secret)...)
	}
	slices.Sort(forms)
	return Redactor{forms: slices.DeleteFunc(slices.Compact(forms), func(form string) bool { return form == "" })}
}

var escapers = []*strings.Replacer{
	strings.NewReplacer(`\`, `\\`, "\t", `\t`),            // Python's repr, between double quotes
	strings.NewReplacer(`\`, `\\`, "\t", `\t`, `'`, `\'`), // and between single quotes
	strings.NewReplacer(`\`, `\\`, "\t", `\t`, `"`, `\"`), // JSON
	strings.NewReplacer(`'`, `'"'"'`),                     // shlex.quote
	strings.NewReplacer(`'`, `'\''`),                      // the SNMP agents
	strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;"),
	strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&apos;"),
}

func encodings(secret string) []string {
	query := url.QueryEscape(secret)
	percent := strings.ReplaceAll(query, "+", "%20")
	forms := []string{
		secret, strings.TrimSpace(secret), strings.ToLower(secret), strings.ToUpper(secret),
		query, percent, strings.ReplaceAll(percent, "%2F", "/"), url.PathEscape(secret),
	}
	for _, escaper := range escapers {
		escaped := escaper.Replace(secret)
		forms = append(forms, escaped, escapeNonASCII(escaped))
	}
	if host, port, found := strings.Cut(secret, ":"); found && strings.Trim(port, "0123456789") == "" {
		forms = append(forms, host, strings.ToLower(host)) // Agents print the halves of host:port apart.
	}
	hexed := hex.EncodeToString([]byte(secret))
	forms = append(forms, hexed, strings.ToUpper(hexed), fmt.Sprintf("% x", secret))
	for _, encoding := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
		forms = append(forms, encoding.EncodeToString([]byte(secret)))
		// Inside a longer text, such as user:password, the secret may start at any byte of a group of three.
		for offset := range 3 {
			encoded := encoding.EncodeToString(append(make([]byte, offset), secret...))
			if from, to := (offset*8+5)/6, (offset+len(secret))*8/6; to-from >= ShortSecret {
				forms = append(forms, encoded[from:to])
			}
		}
	}
	return forms
}

func escapeNonASCII(text string) string {
	var escaped []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if unit <= unicode.MaxASCII {
			escaped = append(escaped, byte(unit))
		} else {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return string(escaped)
}

// Redact finds every match in the original text before it replaces any, so overlapping secrets leave no remainder.
func (r Redactor) Redact(text string) string {
	hidden := make([]bool, len(text))
	for _, form := range r.forms {
		hideAll(hidden, text, form)
	}
	for _, match := range bearer.FindAllStringSubmatchIndex(text, -1) {
		for i := max(match[2], match[4]); i < match[1]; i++ {
			hidden[i] = true
		}
	}
	var out strings.Builder
	for i := range len(text) {
		if !hidden[i] {
			out.WriteByte(text[i])
		} else if i == 0 || !hidden[i-1] {
			out.WriteString(mask)
		}
	}
	return out.String()
}

// Line makes a text one printable line with single spaces, and without secrets.
func (r Redactor) Line(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	// Joining can bring the pieces of a secret together, so redact once more.
	return r.Redact(strings.Join(strings.FieldsFunc(strings.ToValidUTF8(r.Redact(text), "?"), isGap), " "))
}

func hideAll(hidden []bool, text, form string) {
	marked := 0
	for start := 0; ; start++ {
		next := strings.Index(text[start:], form)
		if next < 0 {
			return
		}
		start += next
		end := start + len(form)
		if len(form) < ShortSecret && (isAlphanumeric(text, start-1) || isAlphanumeric(text, end)) {
			continue
		}
		for marked = max(marked, start); marked < end; marked++ {
			hidden[marked] = true
		}
	}
}

func isAlphanumeric(text string, i int) bool {
	if i < 0 || i >= len(text) || text[i] > unicode.MaxASCII {
		return false
	}
	return unicode.IsLetter(rune(text[i])) || unicode.IsDigit(rune(text[i]))
}
