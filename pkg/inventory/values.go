package inventory

import (
	"errors"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/picket-operator/picket/internal/address"
)

var (
	wholeNumber = regexp.MustCompile(`^[0-9]+$`)
	onlyNumbers = regexp.MustCompile(`^[0-9.]+$`)
	hostName    = regexp.MustCompile(`^[a-z0-9_]([a-z0-9_.-]*[a-z0-9])?$`)
	// spreadsheetError is what a spreadsheet saves in place of a formula that failed.
	spreadsheetError = regexp.MustCompile(`^#(N/A|NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!)$`)
)

// nodeName folds letter case, since no Node has a capital in its name. Like the other checks of a cell, it does not
// quote what it rejects: in a row whose cells have slipped, that may be a password.
func nodeName(c cell) (string, error) {
	name := strings.ToLower(c.trimmed())
	if name == "" {
		return "", errors.New("node is empty")
	}
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return "", errors.New("node is not the name of a Node, which has only letters, digits, '-' and '.'")
	}
	return name, nil
}

// value returns what a cell says for a column. Empty means that the row leaves the parameter out.
func (column Column) value(c cell) (string, error) {
	text := c.trimmed()
	if column.Credential && (text != "" || c.quoted) {
		text = c.text
	}
	switch {
	case text == "":
		return "", nil
	case !utf8.ValidString(text) || strings.ContainsRune(text, utf8.RuneError):
		return "", errors.New("is not UTF-8 text: save the file as UTF-8")
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && (r != '\t' || !column.Credential) }):
		return "", errors.New("holds a control character")
	case spreadsheetError.MatchString(text) && !c.quoted:
		return "", errors.New("holds a spreadsheet's error code: fix the formula, or quote the cell if that is the value")
	case column.Integer && !wholeNumber.MatchString(text):
		return "", errors.New("must be a whole number, in plain digits")
	case column.Name == address.IP:
		return text, checkHost(text)
	}
	return text, nil
}

func checkHost(text string) error {
	host, port := address.SplitHost(text)
	_, ipErr := netip.ParseAddr(host)
	_, portErr := strconv.ParseUint(port, 10, 16)
	switch {
	case portErr != nil && (port != "" || ipErr != nil && strings.HasSuffix(text, ":")), ipErr != nil && !hostName.MatchString(host):
		return errors.New("must be a host name or an IP address, with no scheme or path")
	case ipErr != nil && onlyNumbers.MatchString(host):
		return errors.New("is not an IPv4 address: write four numbers up to 255, with no leading zeros")
	}
	return nil
}

// addressOf returns the address in a row, and the names of the columns that give it.
func addressOf(columns []Column, m Machine, defaultPort string) (a address.Address, names []string) {
	a = address.Address{address.Port: defaultPort}
	for _, column := range columns {
		if value, set := m.Values[column.Name]; set && column.Address {
			a[column.Name] = value
			names = append(names, column.Name)
		}
	}
	slices.Sort(names)
	return a, names
}
