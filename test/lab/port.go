package lab

import (
	"errors"
	"net"
	"sync"
	"syscall"
	"time"

	"github.com/picket-operator/picket/test/lab/process"
)

// Port is a simulated kubelet's port, on loopback. While it answers, it refuses each connection, as a live kernel with
// no kubelet does. It falls silent by listening with a queue that is full, so that the kernel drops what comes.
type Port struct {
	number, socket int

	mu sync.Mutex
	// plug fills the queue.
	plug net.Conn
}

func (l *Lab) newPort() (p *Port, err error) {
	p = &Port{}
	if p.number, err = process.FreePort(); err != nil {
		return nil, err
	}
	if p.socket, err = syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0); err != nil {
		return nil, err
	}
	l.onStop(func() { _ = errors.Join(p.SetSilent(false), syscall.Close(p.socket)) })
	return p, syscall.Bind(p.socket, &syscall.SockaddrInet4{Port: p.number, Addr: [4]byte{127, 0, 0, 1}})
}

// SetSilent has the port drop connections, or answer them again. A nil Port does nothing.
func (p *Port) SetSilent(silent bool) (err error) {
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case silent == (p.plug != nil):
	case silent:
		if err = syscall.Listen(p.socket, 0); err == nil {
			p.plug, err = net.DialTimeout("tcp", process.Address(p.number), time.Second)
		}
		if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() { // Someone else's connection has filled it.
			p.plug, _ = net.Pipe()
			return nil
		}
	default:
		err, p.plug = errors.Join(p.plug.Close(), syscall.Shutdown(p.socket, syscall.SHUT_RD)), nil
	}
	return err
}
