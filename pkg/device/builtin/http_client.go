package builtin

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"sync"

	"golang.org/x/net/http/httpproxy"

	"github.com/picket-operator/picket/pkg/device"
)

// Env looks up a variable of the operator's environment, as os.Getenv does.
type Env func(name string) string

const (
	// maxIdleConnections is enough for the calls that one endpoint starts at once.
	maxIdleConnections = 64
	// maxReplySize is far more than the description of one machine.
	maxReplySize = 1 << 20
)

// NewTransport returns a transport that honours HTTPS_PROXY, ALL_PROXY and NO_PROXY. Plain HTTP never goes through a
// proxy, which would see a password, and would get its own host's credentials from a metadata service.
func NewTransport(env Env, config *tls.Config) *http.Transport {
	proxies := httpproxy.Config{
		HTTPSProxy: cmp.Or(env("HTTPS_PROXY"), env("https_proxy"), env("ALL_PROXY"), env("all_proxy")),
		NoProxy:    cmp.Or(env("NO_PROXY"), env("no_proxy")),
	}
	proxyFor := proxies.ProxyFunc()
	return &http.Transport{
		Proxy:                  func(req *http.Request) (*url.URL, error) { return proxyFor(req.URL) },
		OnProxyConnectResponse: refuseFailedTunnel,
		TLSClientConfig:        config,
		MaxIdleConnsPerHost:    maxIdleConnections,
	}
}

// refuseFailedTunnel keeps a proxy's answer from being taken for the device's.
func refuseFailedTunnel(_ context.Context, _ *url.URL, connect *http.Request, response *http.Response) error {
	if response.StatusCode == http.StatusOK {
		return nil
	}
	kind := device.Unreachable
	if response.StatusCode >= http.StatusInternalServerError {
		kind = device.Retry
	}
	return device.NotSent(kind, "the operator's proxy did not connect to %s: HTTP %d %s", connect.Host, response.StatusCode, http.StatusText(response.StatusCode))
}

// trust returns a configuration that trusts only the authorities in the file that the first variable which is set names.
// If none is set, it trusts the system's.
func trust(env Env, variables ...string) (*tls.Config, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	for _, variable := range variables {
		if env(variable) == "" {
			continue
		}
		bundle, err := os.ReadFile(env(variable))
		if err != nil {
			return nil, device.Errorf(device.NeedsPerson, "the operator's %s cannot be read: %v", variable, err)
		}
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM(bundle) {
			return nil, device.Errorf(device.NeedsPerson, "the file in the operator's %s holds no PEM certificate", variable)
		}
		break
	}
	return config, nil
}

// HTTPClients shares connections among the calls that overlap. It keeps none after the last, since a load balancer
// drops an idle connection without a word, and the next fence would wait on it.
type HTTPClients struct {
	// Env and CAVariables are for NewTransport and trust.
	Env         Env
	CAVariables []string

	mu     sync.Mutex
	client *http.Client
	calls  int
}

// Acquire returns the client for one call. Unless it fails, Release must follow.
func (p *HTTPClients) Acquire() (*http.Client, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.client == nil {
		config, err := trust(p.Env, p.CAVariables...)
		if err != nil {
			return nil, err
		}
		p.client = &http.Client{
			Transport:     NewTransport(p.Env, config),
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		}
	}
	p.calls++
	return p.client, nil
}

// Release ends a call.
func (p *HTTPClients) Release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.calls--; p.calls == 0 {
		p.client.CloseIdleConnections()
	}
}

// Calls counts the calls that are under way.
func (p *HTTPClients) Calls() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.calls
}

// HTTPReply is a response that has been read to its end.
type HTTPReply struct {
	Status int
	Header http.Header
	Body   []byte
}

// DoHTTP sends a request once, and reads the response, whatever its status.
func DoHTTP(client *http.Client, req *http.Request) (HTTPReply, error) {
	response, err := client.Do(req) //nolint:gosec // The host is a cloud's own, or one from the operator's environment.
	if err != nil {
		return HTTPReply{}, TransportFailure(err)
	}
	defer response.Body.Close()
	body, err := ReadReply(response.Body, maxReplySize)
	return HTTPReply{Status: response.StatusCode, Header: response.Header, Body: body}, err
}

// ReadReply reads a body of up to limit bytes, which is a number of MiB.
func ReadReply(body io.Reader, limit int) ([]byte, error) {
	read, err := io.ReadAll(io.LimitReader(body, int64(limit)+1))
	if len(read) > limit {
		return nil, fmt.Errorf("the reply is larger than the limit of %d MiB", limit>>20)
	}
	return read, err
}
