package inventory

import (
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/words"
)

var (
	onlyNumbers = regexp.MustCompile(`^[0-9.]+$`)
	// redfishScheme has Metal3's, which differ only in how it boots the machine.
	redfishScheme = regexp.MustCompile(`^(redfish(-virtualmedia|-uefihttp)?|(idrac|ilo5)-(redfish|virtualmedia))(\+https?)?$`)
	// redfishRoot is a path that names no system.
	redfishRoot = regexp.MustCompile(`(?i)^(/redfish(/v1(/Systems)?)?)?$`)
)

// ErrHoldsLogin completes a sentence about a value of which HoldsLogin is true.
var ErrHoldsLogin = errors.New("holds a login: give that apart from the address")

// ParseAddress takes a host, with a port or a prefix length, or a URL as Metal3 has it. The agent is empty unless a
// URL's scheme names the protocol. The error completes a sentence about the address, and does not quote it.
func ParseAddress(text string) (Device, error) {
	if isPlaceholder(text) {
		return Device{}, errors.New("is a placeholder: fill the address in; if there is none, remove the row, or empty the cell if the row has outlets")
	}
	if prefix, err := netip.ParsePrefix(text); err == nil {
		if prefix == prefix.Masked() && prefix.Bits() < prefix.Addr().BitLen()-1 {
			return Device{}, errors.New("is a network, and no host in it")
		}
		text, _, _ = strings.Cut(text, "/")
	}
	if agent.HoldsLogin(device.IP, text) {
		return Device{}, ErrHoldsLogin
	}
	if !strings.Contains(text, "://") {
		return Device{Values: map[string]string{device.IP: text}}, checkHost(text)
	}
	u, err := url.Parse(text)
	if err != nil {
		return Device{}, errors.New("is not a valid URL; an IPv6 address in one needs brackets")
	}
	a, path := Device{Values: map[string]string{device.IP: u.Host}}, strings.TrimRight(u.EscapedPath(), "/")
	if u.Port() == "" {
		a.Values[device.IP] = u.Hostname()
	}
	switch isRedfish := redfishScheme.MatchString(u.Scheme) || strings.HasPrefix(strings.ToLower(path), "/redfish"); {
	case strings.HasSuffix(u.Scheme, "http") && u.Scheme != "redfish-uefihttp":
		return Device{}, errors.New("asks for plain HTTP, but Picket sends a login only over HTTPS")
	case u.Scheme == "ipmi" && path == "":
		a.Agent = AgentIPMI
		if level := u.Query().Get("privilegelevel"); level != "" {
			a.Values["privlvl"] = strings.ToLower(level)
		}
	case isRedfish && (u.Scheme == "https" || redfishScheme.MatchString(u.Scheme)):
		if a.Agent = AgentRedfish; !redfishRoot.MatchString(path) {
			a.Values[device.SystemsURI] = path
		}
	case u.Scheme != "https" || path != "":
		return Device{}, errors.New("is not a URL that Picket can use: write ipmi://HOST or redfish://HOST/redfish/v1/Systems/ID")
	}
	return a, checkHost(a.Values[device.IP])
}

func checkHost(text string) error {
	_, err := device.ParseHost(text)
	host, _ := device.SplitHost(text)
	_, ipErr := netip.ParseAddr(host)
	switch {
	case err != nil:
		return errors.New("must be a host name, an IP address or a URL")
	case ipErr != nil && onlyNumbers.MatchString(host):
		return errors.New("is not an IPv4 address: write four numbers up to 255, with no leading zeros")
	}
	return nil
}

// isAddress is true of an IP address, also with a port or a prefix length. A host's name could be any label.
func isAddress(text string) bool {
	host, _ := device.SplitHost(strings.Split(text, "/")[0])
	_, err := netip.ParseAddr(host)
	return err == nil
}

// warnOfOddHosts names the cells that are valid host names, and likelier a remark or a label: a word among fuller addresses,
// a letter, or a kind of device.
func (r *reader) warnOfOddHosts() {
	isWord := func(text string) bool { return !strings.ContainsAny(text, ".:") }
	hosts := r.columns.where(func(c *column) bool {
		return c == r.own[device.IP] || slices.ContainsFunc(r.feeds, func(feed layout) bool { return c == feed[device.IP] })
	})
	amongFuller := hosts.has(func(c *column) bool { return !every(c.values, isWord) })
	for _, c := range hosts {
		var rows []string
		for _, row := range r.rows {
			if text := c.cell(row).trimmed(); text != "" && isWord(text) && (amongFuller || len(text) == 1 || slices.Equal(termsOf(text), []string{"bmc"})) {
				rows = append(rows, strconv.Itoa(row.number))
			}
		}
		if len(rows) > 0 {
			r.warn("column %q has a single word in these rows, which is taken for a host name: %s; if it is a label or a remark, give the address instead",
				c.name, words.List(rows))
		}
	}
}
