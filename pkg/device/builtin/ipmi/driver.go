// Package ipmi switches servers through their BMC's IPMI over LAN, in place of fence_ipmilan and its aliases.
//
// The message formats and the cryptography are go-ipmi's. Its client is not used, because it resends a request with the
// same sequence number, resends single steps of a login, and does not verify replies.
package ipmi

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bougou/go-ipmi/pkg/types"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

const (
	defaultPort = 623
	// defaultTimeout is how long a request waits before it is repeated, as with fence_ipmilan.
	defaultTimeout = 2 * time.Second
	// These are the longest values that IPMI has room for.
	maxUsername, maxPassword15, maxPassword20, maxKey = 16, 16, 20, 20
)

var (
	privileges = map[string]types.PrivilegeLevel{
		"callback": types.PrivilegeLevelCallback, "user": types.PrivilegeLevelUser,
		"operator": types.PrivilegeLevelOperator, "administrator": types.PrivilegeLevelAdministrator,
	}
	// authTypes has the choices for each value of --auth, in ipmitool's order of preference.
	authTypes = map[string][]types.AuthType{
		"":    {types.AuthTypeMD5, types.AuthTypeMD2, types.AuthTypePassword, types.AuthTypeNone},
		"md5": {types.AuthTypeMD5}, "password": {types.AuthTypePassword}, "none": {types.AuthTypeNone},
	}
	// supportedCiphers are those that ipmitool can use. The others need RC4 or an unkeyed MD5.
	supportedCiphers = []int{0, 1, 2, 3, 6, 7, 8, 15, 16, 17}
	// defaultCiphers are tried in turn. That is quicker than the query for them, which some BMCs never answer.
	defaultCiphers = []types.CipherSuiteID{types.CipherSuiteID17, types.CipherSuiteID3}
)

func init() { builtin.Register(New) }

// New returns the driver.
func New(builtin.Env) builtin.Driver {
	return builtin.Driver{
		// They differ only in their defaults for lanplus and power_wait.
		Agents: []string{"fence_ipmilan", "fence_ipmilanplus", "fence_idrac", "fence_ilo3", "fence_ilo4", "fence_ilo5", "fence_imm"},
		Flags:  []builtin.Flag{"ip", "ipport", "username", "password", "lanplus", "auth", "cipher", "hexadecimal_kg", "privlvl", "target", "ipmitool_timeout"},
		Open:   open,
	}
}

func open(s builtin.Settings) (builtin.Machine, error) {
	m := &machine{username: s.Values["username"], password: s.Values["password"], lanplus: s.On("lanplus"), forAgent: s.ForAgent}
	var err error
	if m.server, err = s.Server(defaultPort); err != nil {
		return nil, err
	}
	if m.timeout, err = s.Seconds("ipmitool_timeout", defaultTimeout); err != nil {
		return nil, err
	}
	m.timeout = cmp.Or(m.timeout, defaultTimeout)
	var known bool
	if m.privilege, known = privileges[strings.ToLower(cmp.Or(s.Values["privlvl"], "administrator"))]; !known {
		return nil, errors.New("--privlvl must be callback, user, operator or administrator")
	}
	if len(m.username) > maxUsername {
		return nil, fmt.Errorf("--username is longer than the %d bytes that IPMI allows", maxUsername)
	}
	target, err := strconv.ParseUint(cmp.Or(s.Values["target"], "0"), 0, 8)
	if err != nil {
		return nil, errors.New("--target must be an IPMB address from 0 to 255, such as 0x82")
	}
	m.target = cmp.Or(uint8(target), types.BMC_SA)
	// As with ipmitool, each version of the protocol ignores the other's flags.
	if m.lanplus {
		err = m.readLanplusFlags(s)
	} else {
		err = m.readLanFlags(s)
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

type machine struct {
	server             device.Host
	username, password string
	privilege          types.PrivilegeLevel
	// target is the address of the controller that switches the machine: the BMC itself, or one on its IPMB bus.
	target uint8
	// timeout is the first wait for a reply.
	timeout  time.Duration
	forAgent bool

	// lanplus chooses IPMI 2.0, which uses ciphers and key, over IPMI 1.5, which uses authTypes.
	lanplus bool
	ciphers []types.CipherSuiteID
	// key is the BMC's Kg key, or else the password.
	key       []byte
	authTypes []types.AuthType
}

func (m *machine) readLanplusFlags(s builtin.Settings) error {
	if len(m.password) > maxPassword20 {
		return fmt.Errorf("--password is longer than the %d bytes that IPMI allows", maxPassword20)
	}
	var err error
	if m.key, err = hex.DecodeString(s.Values["hexadecimal_kg"]); err != nil || len(m.key) > maxKey {
		return fmt.Errorf("--hexadecimal-kg must be at most %d pairs of hexadecimal digits", maxKey)
	}
	if strings.Trim(s.Values["hexadecimal_kg"], "0") == "" { // A key of zeros means that the BMC has none.
		m.key = []byte(m.password)
	}
	if m.ciphers = defaultCiphers; s.Values["cipher"] == "" {
		return nil
	}
	number, err := strconv.ParseUint(s.Values["cipher"], 0, 8)
	switch {
	case err == nil && slices.Contains(supportedCiphers, int(number)):
		m.ciphers = []types.CipherSuiteID{types.CipherSuiteID(number)}
	case !s.ForAgent:
		return fmt.Errorf("--cipher must be one of %v; without it the driver finds one", supportedCiphers)
	}
	return nil
}

func (m *machine) readLanFlags(s builtin.Settings) error {
	if len(m.password) > maxPassword15 {
		return fmt.Errorf("--password is longer than the %d bytes that IPMI allows without --lanplus", maxPassword15)
	}
	if m.authTypes = authTypes[strings.ToLower(s.Values["auth"])]; m.authTypes == nil {
		return errors.New("--auth must be md5, password or none")
	}
	return nil
}

func (m *machine) Endpoint() string { return "ipmi://" + m.server.String() }

// Connect leaves the login to the first request.
func (m *machine) Connect(context.Context) (builtin.Session, error) { return &session{machine: m}, nil }
