package lab

import (
	"errors"
	"net"
	"sync"
	"syscall"
	"time"

	"github.com/picket-operator/picket/test/lab/process"
)

// PortState is what a connection to a Port meets.
type PortState int

// The states. A live kernel with no kubelet refuses, and so does a firewall that rejects.
const (
	PortRefusing PortState = iota
	PortListening
	PortSilent
)

// Port is a simulated kubelet's port, on loopback. Only the kernel ever answers. It falls silent by listening with a
// queue that is full, so that the kernel drops what comes.
type Port struct {
	number, socket int

	mu    sync.Mutex
	state PortState
}

func (l *Lab) newPort() (p *Port, err error) {
	p = &Port{}
	if p.number, err = process.FreePort(); err != nil {
		return nil, err
	}
	if p.socket, err = syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0); err != nil {
		return nil, err
	}
	l.onStop(func() { _ = syscall.Close(p.socket) })
	return p, errors.Join(syscall.Bind(p.socket, &syscall.SockaddrInet4{Port: p.number, Addr: [4]byte{127, 0, 0, 1}}), p.Set(PortListening))
}

// Set changes the state. A nil Port does nothing.
func (p *Port) Set(state PortState) error {
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	was := p.state
	if p.state = state; state == was {
		return nil
	}
	if was != PortRefusing {
		if err := syscall.Shutdown(p.socket, syscall.SHUT_RD); err != nil { // empties the queue
			return err
		}
	}
	switch state {
	case PortListening:
		return syscall.Listen(p.socket, 4096) // more than any test tries
	case PortSilent:
		return p.fillQueue()
	default:
		return nil
	}
}

// fillQueue relies on a connection that is closed keeping its place until it is accepted.
func (p *Port) fillQueue() error {
	if err := syscall.Listen(p.socket, 0); err != nil {
		return err
	}
	plug, err := net.DialTimeout("tcp", process.Address(p.number), time.Second)
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() { // Someone else's connection has filled it.
		return nil
	} else if err != nil {
		return err
	}
	return plug.Close()
}
