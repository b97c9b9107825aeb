package inventory

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation"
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
	case column.Name == hostParameter:
		_, _, err := splitAddress(text)
		return text, err
	}
	return text, nil
}

const (
	hostParameter = "ip"
	portParameter = "ipport"
)

// splitAddress returns one spelling for all the ways to write a host, and the port if there is one.
func splitAddress(address string) (host, port string, err error) {
	if host, port, err = net.SplitHostPort(address); err != nil {
		host, port = strings.Trim(address, "[]"), ""
	} else if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", "", errors.New("must be a host name or an IP address, with no scheme or path")
	}
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap().String(), port, nil
	}
	host = strings.TrimSuffix(strings.ToLower(host), ".")
	switch {
	case onlyNumbers.MatchString(host):
		return "", "", errors.New("is not an IPv4 address: write four numbers up to 255, with no leading zeros")
	case !hostName.MatchString(host):
		return "", "", errors.New("must be a host name or an IP address, with no scheme or path")
	}
	return host, port, nil
}

// address is equal for two machines that the agent could not tell apart. One host may serve several: a PDU by
// outlet, a chassis by URI, a virtual BMC by port.
func address(columns []Column, m Machine, defaultPort string) (key string, names []string) {
	parts := map[string]string{}
	for _, column := range columns {
		if value, set := m.Values[column.Name]; set && column.Address {
			parts[column.Name] = strings.TrimSuffix(value, "/")
			names = append(names, column.Name)
		}
	}
	if host, port, err := splitAddress(parts[hostParameter]); err == nil {
		parts[hostParameter] = host
		if port != "" {
			parts[portParameter] = port
		}
	}
	if parts[portParameter] == "" {
		parts[portParameter] = defaultPort
	}
	for name, value := range parts {
		if wholeNumber.MatchString(value) {
			parts[name] = strings.TrimLeft(value, "0")
		}
	}
	slices.Sort(names)
	return fmt.Sprintf("%q", parts), names
}
