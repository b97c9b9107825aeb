package redfish

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/text/encoding/charmap"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

const (
	maxRedirects = 10
	// maxReplySize is a hundred times the largest system that a BMC was seen to describe.
	maxReplySize = 4 << 20
	// stallTime is how much longer than twice the first request a later one may go unanswered on the same connection.
	// Some BMCs keep a connection open and never read from it again.
	stallTime = 5 * time.Second
)

// errBrokenReuse is a read that failed on a connection which had served an earlier one.
var errBrokenReuse = errors.New("the BMC failed on a connection that it had kept open")

// client makes the requests of one call. Reads share a connection if the BMC allows it.
type client struct {
	machine   *machine
	transport *http.Transport
	// logins has the spellings of the login that the BMC has not refused. The first is in use.
	logins []login
	// loggedIn is true once the BMC has shown a system, which needs a valid login.
	loggedIn bool
	// noReuse is set once a request has failed with errBrokenReuse.
	noReuse bool
	// firstReply is how long the first reply took, from when there was a connection.
	firstReply time.Duration
}

type login struct{ username, password string }

// spellings has a login in UTF-8 and, where that differs, in Latin-1, which is what the agent sends.
func (l login) spellings() []login {
	encoder := charmap.ISO8859_1.NewEncoder()
	username, errUsername := encoder.String(l.username)
	password, errPassword := encoder.String(l.password)
	if latin := (login{username, password}); latin != l && errUsername == nil && errPassword == nil {
		return []login{l, latin}
	}
	return []login{l}
}

// reply is the last response to a request.
type reply struct {
	builtin.HTTPReply
	// moved is true if a 301 or a 302 led to it. After a command, that can also point to the command's result.
	moved bool
}

func (r reply) ok() bool { return r.Status >= http.StatusOK && r.Status < http.StatusMultipleChoices }

// get reads a resource.
func get[Resource document](ctx context.Context, c *client, path string) (resource Resource, err error) {
	reply, err := c.do(ctx, http.MethodGet, path, nil)
	if err != nil {
		return resource, err
	}
	if !reply.ok() {
		return resource, c.refusalOf(reply, "reading "+path)
	}
	if resource, err = decode[Resource](reply.Body); err != nil {
		return resource, &refusal{status: reply.Status, err: device.NotSent(device.Retry, "the reply for %s is not Redfish's JSON: %v", path, err)}
	}
	return resource, nil
}

// do makes a request, and returns the reply whatever its status. It follows redirects with the same method: net/http
// would turn a POST into a GET, whose success says nothing.
func (c *client) do(ctx context.Context, method, link string, body []byte) (r reply, err error) {
	target := &url.URL{Scheme: "https", Host: c.machine.server.String()}
	for range maxRedirects + 1 {
		if target, err = c.resolve(target, link); err != nil {
			return r, err
		}
		if r.HTTPReply, err = c.request(ctx, method, target, body); err != nil {
			return r, err
		}
		switch link = r.Header.Get("Location"); {
		case link == "":
			return r, nil
		case r.Status == http.StatusMovedPermanently, r.Status == http.StatusFound:
			r.moved = true
		case r.Status == http.StatusTemporaryRedirect, r.Status == http.StatusPermanentRedirect:
		case r.Status != http.StatusSeeOther || method != http.MethodGet:
			return r, nil
		}
	}
	return r, device.NotSent(device.Retry, "the BMC redirects %s in a loop", target.Path)
}

// resolve follows a link, but never to another server: the password would go there, and it may switch another machine.
func (c *client) resolve(base *url.URL, link string) (*url.URL, error) {
	target, err := base.Parse(link)
	if err != nil {
		return nil, device.NotSent(device.Retry, "the BMC gave a link that is no URL: %q", link)
	}
	host, _ := device.SplitHost(target.Host)
	if own, _ := device.SplitHost(c.machine.server.String()); host != own {
		return nil, device.NotSent(device.NeedsPerson, "the BMC refers to another host, %s: if that is its own name, give it as --ip", host)
	}
	// A BMC behind a forwarded port does not know that port.
	target.Scheme, target.Host, target.User = base.Scheme, base.Host, nil
	return target, nil
}

// request repeats what has failed only because of a kept connection, or of the login's encoding.
func (c *client) request(ctx context.Context, method string, target *url.URL, body []byte) (builtin.HTTPReply, error) {
	for {
		// A command never goes over a kept connection. If that failed, nobody could tell whether the command had landed.
		if c.noReuse || method != http.MethodGet {
			c.transport.CloseIdleConnections()
		}
		response, err := c.roundTrip(ctx, method, target, body)
		switch {
		case errors.Is(err, errBrokenReuse):
			c.noReuse = true
		case response.Status == http.StatusUnauthorized && !c.loggedIn && len(c.logins) > 1:
			c.logins = c.logins[1:]
		default:
			return response, err
		}
	}
}

func (c *client) roundTrip(ctx context.Context, method string, target *url.URL, body []byte) (builtin.HTTPReply, error) {
	attempt, cancel := context.WithCancel(ctx)
	defer cancel()
	stalled := time.AfterFunc(time.Hour, cancel)
	stalled.Stop()
	defer stalled.Stop()
	patience := stallTime + 2*c.firstReply
	var connected atomic.Pointer[time.Time]
	var reused atomic.Bool
	req, err := c.newRequest(httptrace.WithClientTrace(attempt, &httptrace.ClientTrace{GotConn: func(info httptrace.GotConnInfo) {
		connected.Store(new(time.Now()))
		if info.Reused && method == http.MethodGet {
			reused.Store(true)
			stalled.Reset(patience)
		}
	}}), method, target, body)
	if err != nil {
		return builtin.HTTPReply{}, device.NotSent(device.Retry, "%v", err)
	}

	response, err := c.send(req)
	// Some BMCs lose the login, or their place in the stream, after a connection's first request.
	confused := response.Status == http.StatusUnauthorized && c.loggedIn || response.Status == http.StatusBadRequest
	switch {
	case connected.Load() == nil:
		return response, connectionFailure(err)
	case reused.Load() && !c.noReuse && ctx.Err() == nil && (err != nil || confused):
		return response, errBrokenReuse
	case err != nil:
		return response, fmt.Errorf("the BMC gave no reply for %s: %w", target.Path, err)
	case c.firstReply == 0:
		c.firstReply = time.Since(*connected.Load())
	}
	return response, nil
}

func (c *client) newRequest(ctx context.Context, method string, target *url.URL, body []byte) (*http.Request, error) {
	req, err := http.NewRequestWithContext(ctx, method, target.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Close = c.noReuse
	req.Host = strings.TrimSuffix(target.Host, fmt.Sprint(":", defaultPort)) // A BMC may compare it with its own name.
	req.SetBasicAuth(c.logins[0].username, c.logins[0].password)
	req.Header.Set("Accept", "application/json")
	req.Header["OData-Version"] = []string{"4.0"} // As the specification spells it, and Set would not.
	if body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	return req, nil
}

func (c *client) send(req *http.Request) (builtin.HTTPReply, error) {
	response, err := c.transport.RoundTrip(req)
	if err != nil {
		return builtin.HTTPReply{}, err
	}
	defer response.Body.Close()
	body, err := builtin.ReadReply(response.Body, maxReplySize)
	if req.Method != http.MethodGet || json.Valid(body) {
		err = nil // Some BMCs announce more than they send. Of a command's reply, the status is enough.
	}
	return builtin.HTTPReply{Status: response.StatusCode, Header: response.Header, Body: body}, err
}

// connectionFailure is the error for a request that was never written.
func connectionFailure(err error) error {
	if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return device.NotSent(device.NeedsPerson, "the BMC's certificate is not trusted: %v (give it, or its CA's, as --ssl-ca)", untrusted.Err)
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "remote error" {
		return device.NotSent(device.Retry, "the BMC refuses TLS with the ciphers on offer: %v", op.Err)
	}
	return device.NotSent(device.Unreachable, "the BMC cannot be reached: %v", err)
}
