// Package proxy stands between a client and the API server, and makes their link fail in chosen ways. It lets tests
// stop the shipped manager at any request, with no hook in the binary.
//
// The proxy has no credentials. It passes the client's token on, so the client keeps its own permissions.
package proxy

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"

	"k8s.io/client-go/rest"
)

// Proxy is an HTTPS server on loopback. Until it is told otherwise, it forwards everything.
type Proxy struct {
	upstream http.Handler
	server   *httptest.Server
	config   *rest.Config

	mu      sync.Mutex
	handler func(*Exchange)
	down    bool
	watches map[*Exchange]context.CancelFunc
	// stalls has, for a resource or for everything, a channel that is closed when the stall ends.
	stalls map[Resource]chan struct{}
}

const everything Resource = "*"

// Start serves a proxy to the API server of config, with a certificate for 127.0.0.1 that config trusts.
func Start(config *rest.Config, certificate tls.Certificate) (*Proxy, error) {
	if config.BearerToken == "" && config.BearerTokenFile == "" {
		return nil, fmt.Errorf("the client of %s has no bearer token, and a client certificate cannot pass a proxy", config.Host)
	}
	target, err := url.Parse(config.Host)
	if err != nil {
		return nil, fmt.Errorf("parsing the API server's address: %w", err)
	}
	transport, err := rest.TransportFor(rest.AnonymousClientConfig(config))
	if err != nil {
		return nil, fmt.Errorf("making a transport to %s: %w", config.Host, err)
	}
	// Clients die in mid-request by design.
	quiet := log.New(io.Discard, "", 0)
	p := &Proxy{
		upstream: &httputil.ReverseProxy{
			Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(target) },
			Transport:    transport,
			ErrorLog:     quiet,
			ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
		},
		config:  rest.CopyConfig(config),
		watches: map[*Exchange]context.CancelFunc{},
		stalls:  map[Resource]chan struct{}{},
	}
	p.server = httptest.NewUnstartedServer(http.HandlerFunc(p.serve))
	p.server.EnableHTTP2 = true
	p.server.Config.ErrorLog = quiet
	p.server.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	p.server.StartTLS()
	p.config.Host = p.server.URL
	return p, nil
}

// Config is the config given to Start, pointed at the proxy.
func (p *Proxy) Config() *rest.Config { return rest.CopyConfig(p.config) }

// Close ends every request and stops the server.
func (p *Proxy) Close() {
	_ = p.server.Config.Close()
	p.server.Close()
}

// Handle has each new request decided by handler, which may block and is called concurrently. A request that the
// handler does not answer is forwarded. nil forwards all.
func (p *Proxy) Handle(handler func(*Exchange)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.handler = handler
}

// DropWatches breaks every open watch, and returns how many there were.
func (p *Proxy) DropWatches() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	dropped := len(p.watches)
	for _, cancel := range p.watches {
		cancel()
	}
	clear(p.watches)
	return dropped
}

// StallWatches holds back what the watches of a resource would deliver, so that the client's cache goes stale.
func (p *Proxy) StallWatches(resource Resource) (resume func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	over := make(chan struct{})
	p.stalls[resource] = over
	return sync.OnceFunc(func() { close(over) })
}

// Partition is a network that loses every packet: watches go silent, and new requests are neither forwarded nor answered.
func (p *Proxy) Partition() (heal func()) { return p.StallWatches(everything) }

// Outage is an API server that is down: the watches break, and every request fails at once, with no reply.
func (p *Proxy) Outage() (end func()) {
	setDown := func(down bool) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.down = down
	}
	setDown(true)
	p.DropWatches()
	return func() { setDown(false) }
}

// awaitStall returns when the resource is not stalled, and aborts the request if its client gives up first.
func (p *Proxy) awaitStall(ctx context.Context, resource Resource) {
	p.mu.Lock()
	over, stalled := p.stalls[resource]
	p.mu.Unlock()
	if !stalled {
		return
	}
	select {
	case <-over:
	case <-ctx.Done():
		panic(http.ErrAbortHandler)
	}
}

func (p *Proxy) serve(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	x, err := newExchange(w, r.WithContext(ctx), p.upstream)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	p.awaitStall(ctx, everything)

	p.mu.Lock()
	if p.down {
		p.mu.Unlock()
		x.Drop()
	}
	handler := p.handler
	if x.Verb == Watch {
		p.watches[x] = cancel
		defer p.forget(x)
		x.writer = &gatedWriter{ResponseWriter: w, gate: func() {
			p.awaitStall(ctx, everything)
			p.awaitStall(ctx, x.Resource)
		}}
	}
	p.mu.Unlock()

	if handler != nil {
		handler(x)
	}
	x.finish()
}

func (p *Proxy) forget(x *Exchange) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.watches, x)
}

// gatedWriter passes a gate before each write.
type gatedWriter struct {
	http.ResponseWriter
	gate func()
}

func (w *gatedWriter) Write(data []byte) (int, error) {
	w.gate()
	return w.ResponseWriter.Write(data)
}

// Unwrap lets the reverse proxy flush.
func (w *gatedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
