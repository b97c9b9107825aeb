package lab

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"k8s.io/client-go/rest"

	"github.com/picket-operator/picket/test/lab/process"
)

// ManagerOptions say how to run the operator. The zero value runs it as config/default would, but for the election.
type ManagerOptions struct {
	// Binary is the program. Unset, it is built from cmd/manager.
	Binary string
	// Namespace is DEPLOYMENT_NAMESPACE, and where the ServiceAccount is. Unset means the constant Namespace.
	Namespace string
	// NodeName is NODE_NAME.
	NodeName string
	// Config is how it reaches the API server. Unset means directly, as the shipped ServiceAccount.
	Config *rest.Config

	// Args and Env come after the lab's own, and so override them.
	Args, Env []string

	LeaderElect bool
	// Metrics serves metrics at Manager.MetricsAddress.
	Metrics bool
	// NoWait returns without waiting for /readyz.
	NoWait bool
}

// Manager is a running operator.
type Manager struct {
	*process.Process
	HealthAddress, MetricsAddress string

	// tmpdir is in the environment of this manager and of its agents, and of nothing else.
	tmpdir string
}

// StartManager runs the operator as a process, and waits until it is ready.
func (l *Lab) StartManager(ctx context.Context, options ManagerOptions) (*Manager, error) {
	if err := l.complete(ctx, &options); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(l.Dir, "manager-")
	if err != nil {
		return nil, err
	}
	kubeconfig := filepath.Join(dir, "kubeconfig")
	if err := WriteKubeconfig(options.Config, options.Namespace, kubeconfig); err != nil {
		return nil, err
	}
	m := &Manager{tmpdir: "TMPDIR=" + dir}
	args, err := m.flags(options)
	if err != nil {
		return nil, err
	}
	env := append(l.Rack.Env(), m.tmpdir, "PATH="+os.Getenv("PATH"), "KUBECONFIG="+kubeconfig, "DEPLOYMENT_NAMESPACE="+options.Namespace)
	if options.NodeName != "" {
		env = append(env, "NODE_NAME="+options.NodeName)
	}
	if m.Process, err = process.Start(filepath.Join(dir, "log"), append(env, options.Env...), options.Binary, args...); err != nil {
		return nil, err
	}
	l.onStop(m.killAll)
	if options.NoWait {
		return m, nil
	}
	if err := m.Await(ctx, answers(http.DefaultClient, "http://"+m.HealthAddress+"/readyz")); err != nil || !options.Metrics {
		return m, err
	}
	return m, m.Await(ctx, m.servesMetrics) // Readiness does not wait for that server to make its certificate.
}

func (m *Manager) servesMetrics(ctx context.Context) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", m.MetricsAddress)
	if err != nil {
		return err
	}
	return conn.Close()
}

func (l *Lab) complete(ctx context.Context, options *ManagerOptions) (err error) {
	options.Namespace = cmp.Or(options.Namespace, Namespace)
	if options.Binary == "" {
		if options.Binary, err = Build(ctx, "./cmd/manager"); err != nil {
			return err
		}
	}
	if options.Config == nil {
		options.Config, err = l.ServiceAccountConfig(ctx, options.Namespace, ServiceAccount)
	}
	return err
}

// flags picks the manager's addresses, and returns its command line.
func (m *Manager) flags(options ManagerOptions) (flags []string, err error) {
	if m.HealthAddress, err = FreeAddress(); err != nil {
		return nil, err
	}
	if options.Metrics {
		if m.MetricsAddress, err = FreeAddress(); err != nil {
			return nil, err
		}
	}
	flags = []string{"--health-probe-bind-address=" + m.HealthAddress, "--metrics-bind-address=" + cmp.Or(m.MetricsAddress, "0")}
	if options.LeaderElect {
		flags = append(flags, "--leader-elect")
	}
	return append(flags, options.Args...), nil
}

// Agents lists the live processes that the manager started, and their descendants, even once it has died.
func (m *Manager) Agents() []process.Info {
	return slices.DeleteFunc(process.WithEnv(m.tmpdir), func(p process.Info) bool { return p.PID == m.PID() })
}

// HasLostLease reports whether the manager has lost the leader's lease, and ended the work of that term.
func (m *Manager) HasLostLease() bool { return strings.Contains(m.Log(), "Lost the lease") }

func (m *Manager) killAll() {
	m.Kill()
	for _, agent := range m.Agents() {
		_ = syscall.Kill(agent.PID, syscall.SIGKILL) // It may have just ended.
	}
}
