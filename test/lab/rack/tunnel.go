package rack

import (
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
)

// tunnel is an HTTP proxy that never dials out. It accepts CONNECT for a few hosts, and hands each such connection
// to whoever uses it as a net.Listener.
type tunnel struct {
	addr   net.Addr
	hosts  []string
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func newTunnel(addr net.Addr, hosts ...string) *tunnel {
	return &tunnel{addr: addr, hosts: hosts, conns: make(chan net.Conn), closed: make(chan struct{})}
}

func (t *tunnel) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	if req.Method != http.MethodConnect || !slices.Contains(t.hosts, req.Host) {
		http.Error(w, "the lab does not simulate "+req.Host, http.StatusForbidden)
		return
	}
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	// If the client has gone, the handshake that follows fails and closes the connection.
	_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\n\r\n")
	select {
	case t.conns <- conn:
	case <-t.closed:
		_ = conn.Close()
	}
}

func (t *tunnel) Accept() (net.Conn, error) {
	select {
	case conn := <-t.conns:
		return conn, nil
	case <-t.closed:
		return nil, net.ErrClosed
	}
}

func (t *tunnel) Close() error {
	t.once.Do(func() { close(t.closed) })
	return nil
}

func (t *tunnel) Addr() net.Addr { return t.addr }
