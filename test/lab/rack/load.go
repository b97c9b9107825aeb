package rack

import (
	"net"
	"sync"
)

// PeakRedfishConnections is the most connections that the Redfish service has had open at once since the last call.
func (r *Rack) PeakRedfishConnections() int {
	l := r.redfishLoad
	l.mu.Lock()
	defer l.mu.Unlock()
	peak := l.peak
	l.peak = l.open
	return peak
}

// countingListener counts the connections that are open.
type countingListener struct {
	net.Listener

	mu         sync.Mutex
	open, peak int
}

func (l *countingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.add(1)
	return &countedConn{conn, sync.OnceFunc(func() { l.add(-1) })}, nil
}

func (l *countingListener) add(connections int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open += connections
	l.peak = max(l.peak, l.open)
}

type countedConn struct {
	net.Conn
	closed func()
}

func (c *countedConn) Close() error {
	c.closed()
	return c.Conn.Close()
}
