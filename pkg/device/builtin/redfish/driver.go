// Package redfish switches servers through their BMC's Redfish service, in place of fence_redfish.
//
// It uses net/http and Basic authentication. With --systems-uri a fence is a read, the command and a read, and
// leaves no session that could run out.
package redfish

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

const (
	defaultPort = 443
	defaultRoot = "/redfish/v1"
)

func init() { builtin.Register(New) }

// New returns the driver. Like the agent, it takes HTTPS_PROXY, NO_PROXY and REQUESTS_CA_BUNDLE from env.
func New(env builtin.Env) builtin.Driver {
	return builtin.Driver{
		Agents:         []string{"fence_redfish"},
		Flags:          []builtin.Flag{"ip", "ipport", "username", "password", "redfish_uri", "systems_uri", "ssl", "ssl_secure", "ssl_insecure", builtin.NameCA},
		Open:           func(s builtin.Settings) (builtin.Machine, error) { return open(s, env) },
		UUIDReplaces:   device.SystemsURI,
		AgentNeedsRead: agentNeedsRead,
	}
}

// agentNeedsRead is there because fence_redfish, left to itself, switches the last system that is listed.
func agentNeedsRead(s builtin.Settings) string {
	if s.Values[device.SystemsURI] != "" {
		return ""
	}
	return "without --systems-uri the BMC's systems must be listed"
}

func open(s builtin.Settings, env builtin.Env) (builtin.Machine, error) {
	server, err := s.Server(defaultPort)
	if err != nil {
		return nil, err
	}
	m := &machine{
		env: env, server: server, login: login{s.Values["username"], s.Values["password"]}, forAgent: s.ForAgent,
		root: cmp.Or(s.Values["redfish_uri"], defaultRoot), system: s.Values["systems_uri"], nodeUUID: s.SystemUUID,
	}
	if m.login.username == "" || strings.Contains(m.login.username, ":") {
		return nil, errors.New("--username is needed, and cannot hold a colon")
	}
	if err := errors.Join(checkPath("redfish_uri", m.root), checkPath("systems_uri", m.system)); err != nil {
		return nil, err
	}
	if m.tls, err = ownTrust(s, server.Name); err != nil {
		return nil, err
	}
	return m, nil
}

func checkPath(flag builtin.Flag, path string) error {
	if parsed, err := url.Parse(path); path != "" && (err != nil || parsed.Host != "" || path[0] != '/') {
		return fmt.Errorf("%s must be a path that starts with one slash", flag.Option())
	}
	return nil
}

type machine struct {
	env    builtin.Env
	server device.Host
	login  login
	// tls is nil if the operator's environment says whom to trust.
	tls *tls.Config
	// root and system are paths. Without the latter, the system is searched for.
	root, system string
	nodeUUID     string
	forAgent     bool
}

func (m *machine) Endpoint() string { return "https://" + m.server.String() }

func (m *machine) Connect(context.Context) (builtin.Session, error) {
	transport, err := builtin.DeviceTransport(m.env, m.tls, tls.VersionTLS10)
	if err != nil {
		return nil, err
	}
	c := &client{machine: m, transport: transport, logins: m.login.spellings()}
	return &session{machine: m, client: c, path: m.system}, nil
}
