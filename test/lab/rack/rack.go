// Package rack simulates machines and the devices that switch their power: a Redfish BMC, an IPMI BMC, Azure, a
// PDU, and a network switch. The real, unmodified fence agents talk to them over loopback. The package knows nothing of Kubernetes.
package rack

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/picket-operator/picket/test/lab/process"
)

// The login of every device, until Device.SetPassword changes it.
const (
	Username = "fencer"
	Password = "rack-s3cret"
)

// Rack is a set of machines, and the servers that their devices share.
type Rack struct {
	dir    string
	closed chan struct{}
	azure  azureCloud

	// The ports of the shared servers.
	redfishPort, proxyPort, pduPort, chassisPort string
	redfishCA                                    []byte
	redfishLoad                                  *countingListener

	mu            sync.Mutex
	closers       []func()
	machines      []*Machine
	byName        map[string]*Machine
	refusedLogins []refusedLogin
}

// New starts the servers of an empty rack.
func New() (*Rack, error) {
	dir, err := os.MkdirTemp("", "picket-rack-")
	if err != nil {
		return nil, err
	}
	r := &Rack{dir: dir, closed: make(chan struct{}), byName: map[string]*Machine{}}
	r.onClose(func() { _ = os.RemoveAll(dir) })
	r.onClose(sync.OnceFunc(func() { close(r.closed) }))
	if err := errors.Join(r.serveRedfish(), r.serveAzure(), r.servePDU(), r.serveChassis()); err != nil {
		r.Close()
		return nil, fmt.Errorf("starting the simulated devices: %w", err)
	}
	return r, nil
}

// Close stops every server and removes the rack's files.
func (r *Rack) Close() {
	r.mu.Lock()
	closers := r.closers
	r.closers = nil
	r.mu.Unlock()
	for _, closer := range slices.Backward(closers) {
		closer()
	}
}

func (r *Rack) onClose(closer func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closers = append(r.closers, closer)
}

// Env is the environment that a fence agent needs in the rack. It sends all HTTP traffic that is not for loopback to
// a proxy, which plays Azure and refuses every other host.
func (r *Rack) Env() []string {
	proxy := "http://" + net.JoinHostPort(process.Loopback, r.proxyPort)
	direct := process.Loopback + ",localhost"
	return []string{
		"HTTPS_PROXY=" + proxy, "https_proxy=" + proxy,
		"HTTP_PROXY=" + proxy, "http_proxy=" + proxy,
		"NO_PROXY=" + direct, "no_proxy=" + direct,
		"REQUESTS_CA_BUNDLE=" + r.CAFile(),
	}
}

// Add puts a running machine in the rack, or returns the one that has this name already.
func (r *Rack) Add(name string) *Machine {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byName[name] == nil {
		r.byName[name] = newMachine(r, name, len(r.machines))
		r.machines = append(r.machines, r.byName[name])
	}
	return r.byName[name]
}

// Machine returns nil if no machine has the name.
func (r *Rack) Machine(name string) *Machine {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.byName[name]
}

// Machines lists all machines in the order in which they were added.
func (r *Rack) Machines() []*Machine {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.machines)
}

// RefusedLogins counts the requests that Redfish, Azure and the PDU have turned away for their credentials.
func (r *Rack) RefusedLogins() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.refusedLogins)
}

// RefusalsOf lists when a password was turned away, oldest first.
func (r *Rack) RefusalsOf(password string) []time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	var times []time.Time
	for _, login := range r.refusedLogins {
		if login.password == password {
			times = append(times, login.time)
		}
	}
	return times
}

type refusedLogin struct {
	time     time.Time
	password string
}

func (r *Rack) recordRefusedLogin(password string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.refusedLogins = append(r.refusedLogins, refusedLogin{time.Now(), password})
}

// listen opens a loopback port.
func listen() (listener net.Listener, port string, err error) {
	listener, err = net.Listen("tcp", process.Address(0))
	if err != nil {
		return nil, "", err
	}
	return listener, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), nil
}

// serve answers HTTP requests until the rack is closed.
func (r *Rack) serve(listener net.Listener, handler http.Handler) {
	// Agents that are killed in mid-handshake are routine here, and not worth a log line.
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute, ErrorLog: log.New(io.Discard, "", 0)}
	r.onClose(func() { _ = server.Close() })
	go func() { _ = server.Serve(listener) }()
}

// reply sends a JSON document. Format its strings with %q.
func reply(w http.ResponseWriter, status int, document string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, document)
}
