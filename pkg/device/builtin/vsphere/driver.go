// Package vsphere stands in for fence_vmware_rest and fence_vmware_soap. For both it speaks vSphere's SOAP API, which
// vCenter and ESXi serve.
package vsphere

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"

	"github.com/vmware/govmomi/vim25"

	"github.com/picket-operator/picket/pkg/device/builtin"
)

const (
	restAgent = "fence_vmware_rest"
	soapAgent = "fence_vmware_soap"

	flagIP       builtin.Flag = "ip"
	flagPort     builtin.Flag = "ipport"
	flagUsername builtin.Flag = "username"
	flagPassword builtin.Flag = "password"
	flagPlug     builtin.Flag = "plug"
	flagSSL      builtin.Flag = "ssl"
	flagSecure   builtin.Flag = "ssl_secure"
	flagInsecure builtin.Flag = "ssl_insecure"
	// flagFilter narrows only the agent's list of VMs, and so changes nothing here either.
	flagFilter builtin.Flag = "filter"
	// flagNoTLS is an option for gnutls-cli, which these agents never run.
	flagNoTLS builtin.Flag = "notls"
	// flagAPIPath is where the REST API is. The SOAP API is beside it.
	flagAPIPath builtin.Flag = "api_path"
)

var agents = []string{restAgent, soapAgent}

// New returns the driver.
func New(env builtin.Env) builtin.Driver {
	return builtin.Driver{
		Agents:       agents,
		Flags:        []builtin.Flag{flagIP, flagPort, flagUsername, flagPassword, flagPlug, flagSSL, flagSecure, flagInsecure, builtin.NameCA, flagNoTLS, flagFilter, flagAPIPath},
		Open:         func(settings builtin.Settings) (builtin.Machine, error) { return open(settings, env) },
		UUIDReplaces: flagPlug, AgentRequiresIt: true,
		AgentNeedsRead: agentNeedsRead,
	}
}

// agentNeedsRead is there because fence_vmware_soap takes a suspended VM for off, and either of two namesakes for the
// node's. Unlike the REST agent, it logs nothing that would show either.
func agentNeedsRead(settings builtin.Settings) string {
	if settings.Agent != soapAgent {
		return ""
	}
	return "the VM's own state must be read before fence_vmware_soap is believed"
}

func open(settings builtin.Settings, env builtin.Env) (builtin.Machine, error) {
	for _, flag := range []builtin.Flag{flagIP, flagUsername, flagPassword} {
		if settings.Values[flag] == "" {
			return nil, fmt.Errorf("--%s is needed", flag)
		}
	}
	m := &machine{env: env, username: settings.Values[flagUsername], password: settings.Values[flagPassword]}
	var err error
	if m.api, err = readAPI(settings); err != nil {
		return nil, err
	}
	if m.tls, err = readTLS(settings); err != nil {
		return nil, err
	}
	if m.search, err = readSearch(settings); err != nil {
		return nil, err
	}
	return m, nil
}

type machine struct {
	env                builtin.Env
	api                *url.URL
	username, password string
	// tls is nil if the settings leave trust to the operator's environment.
	tls    *tls.Config
	search search
}

func (m *machine) Endpoint() string { return m.api.Host }

const (
	httpPort  = 80
	httpsPort = 443
)

// readAPI returns the URL of the SOAP API. The settings have flagSSL unless the user has turned it off.
func readAPI(settings builtin.Settings) (*url.URL, error) {
	server, err := settings.Server(httpPort)
	if err != nil {
		return nil, err
	}
	scheme := "http"
	if settings.On(flagSSL) || settings.On(flagSecure) || settings.On(flagInsecure) || settings.Values[builtin.NameCA] != "" {
		scheme = "https"
		// The agents' metadata give 80 as the default, although they use 443 with TLS.
		if server.Port == httpPort {
			server.Port = httpsPort
		}
	}
	prefix, known := strings.CutSuffix(path.Clean("/"+cmp.Or(settings.Values[flagAPIPath], "rest")), "/rest")
	if !known {
		return nil, errors.New("--api-path must end in /rest, beside which the built-in driver finds /sdk")
	}
	return &url.URL{Scheme: scheme, Host: server.String(), Path: prefix + vim25.Path}, nil
}

func readTLS(settings builtin.Settings) (config *tls.Config, err error) {
	authorities := settings.Values[builtin.NameCA]
	switch {
	case settings.On(flagInsecure) && authorities != "":
		return nil, errors.New("--ssl-ca cannot be used with --ssl-insecure")
	case settings.On(flagInsecure):
		config = &tls.Config{MinVersion: tls.VersionTLS12, InsecureSkipVerify: true} //nolint:gosec // The spec asks for it.
	case authorities != "":
		config = &tls.Config{MinVersion: tls.VersionTLS12, RootCAs: x509.NewCertPool()}
		if !config.RootCAs.AppendCertsFromPEM([]byte(authorities)) {
			return nil, errors.New("--ssl-ca must be the PEM text of one or more certificates")
		}
	}
	return config, nil
}
