package device

import (
	"errors"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
)

// Host is the network address of a device.
type Host struct {
	// Name is a host name or an IP address, as it was written but without brackets.
	Name string
	// Port is zero if none was given.
	Port int
}

// String is host:port.
func (h Host) String() string { return net.JoinHostPort(h.Name, strconv.Itoa(h.Port)) }

var (
	hostName = regexp.MustCompile(`^\w[\w.-]*$`)
	errHost  = errors.New("must be a host name or an IP address, with an optional port from 1 to 65535 and no scheme or path")
)

// ParseHost reads forms such as bmc, bmc:8443, fd00::1 and [fd00::1]:8443. The error completes a sentence about the
// text, and does not quote it.
func ParseHost(text string) (Host, error) {
	name, port, hasPort := cutPort(text)
	if _, err := netip.ParseAddr(name); err != nil && !hostName.MatchString(name) {
		return Host{}, errHost
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if hasPort && (err != nil || number == 0) {
		return Host{}, errHost
	}
	return Host{Name: name, Port: int(number)}, nil
}

// SplitHost returns one spelling for all the ways to write a host, and the port if there is one. It is for comparing
// addresses, and so takes any text.
func SplitHost(text string) (host, port string) {
	host, port, _ = cutPort(text)
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap().String(), port
	}
	return strings.TrimSuffix(strings.ToLower(host), "."), port
}

func cutPort(text string) (name, port string, found bool) {
	name, port, err := net.SplitHostPort(text)
	if err != nil {
		return strings.Trim(text, "[]"), "", false
	}
	return name, port, true
}
