// Package lab runs Picket on one Linux machine: a real Kubernetes control plane, simulated nodes, and the built
// manager as a process under its shipped ServiceAccount. The tests, the demo and the benchmark share it.
//
// Everything listens on loopback, but for Options.RealKubelets.
// A context bounds only the call that takes it: processes run until Lab.Stop, and
// die with the program that started them.
package lab

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/kubernetes"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab/pki"
	"github.com/picket-operator/picket/test/lab/process"
	"github.com/picket-operator/picket/test/lab/rack"
)

// Who the operator is, as config/default installs it.
const (
	Namespace      = "picket-system"
	ServiceAccount = "picket"
	OperatorUser   = "system:serviceaccount:" + Namespace + ":" + ServiceAccount
)

// IsOperator reports whether a user is the ServiceAccount of an install, in any namespace.
func IsOperator(user string) bool {
	return strings.HasPrefix(user, "system:serviceaccount:") && strings.HasSuffix(user, ":"+ServiceAccount)
}

// AdminUser is who Lab.Client acts as.
const AdminUser = "lab-admin"

// keepVariable, if set in the environment, makes Stop leave the lab's files and logs in place.
const keepVariable = "PICKET_LAB_KEEP"

// Scheme has the built-in kinds and Picket's.
var Scheme = func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	utilruntime.Must(errors.Join(clientgoscheme.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)))
	return scheme
}()

// Options choose what runs beside etcd and the API server.
type Options struct {
	ControllerManager bool
	Scheduler         bool
	// Kubelets makes every live node run its pods, mount their volumes and renew its Lease, and adds a CSI attacher.
	Kubelets bool
	// RealKubelets readies the control plane for the nodes of test/cluster. The API server listens on ServiceAddress,
	// which the caller's network namespace must have.
	RealKubelets bool

	// APIServerFlags and ControllerManagerFlags are written --name=value. One replaces the lab's flag of that name.
	APIServerFlags, ControllerManagerFlags []string

	Audit Audit
	// SkipInstall leaves config/default out.
	SkipInstall bool
	// Progress, if set, is told what the lab is starting.
	Progress io.Writer
}

// Lab is a running control plane and a rack of machines.
type Lab struct {
	// Dir holds the logs, and goes away at Stop.
	Dir string

	// Config, Kubeconfig, Client and Clientset are the administrator's. The clients read no cache.
	Config     *rest.Config
	Kubeconfig string
	Client     client.WithWatch
	Clientset  kubernetes.Interface

	Rack *rack.Rack

	// CA has signed the API server's certificate, and Certificate: one for any other server on 127.0.0.1.
	CA          []byte
	Certificate tls.Certificate

	options Options
	ca      *pki.Pair
	audit   auditLog
	// background ends at Stop.
	background context.Context
	// nodes holds a *Node for each name.
	nodes sync.Map
	// wakeKubelet has the kubelet of a node do its work now.
	wakeKubelet func(node string)

	apiServerFlags  []string
	apiServer, etcd *process.Process

	mu       sync.Mutex
	stoppers []func()
}

// Start brings a lab up. The caller must Stop it.
func Start(ctx context.Context, options Options) (*Lab, error) {
	dir, err := os.MkdirTemp("", "picket-lab-")
	if err != nil {
		return nil, err
	}
	if options.Progress == nil {
		options.Progress = io.Discard
	}
	l := &Lab{Dir: dir, options: options, wakeKubelet: func(string) {}}
	var cancel context.CancelFunc
	l.background, cancel = context.WithCancel(context.WithoutCancel(ctx))
	l.onStop(cancel)

	steps := []struct {
		name   string
		wanted bool
		run    func(context.Context) error
	}{
		{"starting the simulated devices", true, l.startRack},
		{"starting etcd and kube-apiserver", true, l.startControlPlane},
		{"installing config/default", !options.SkipInstall, func(ctx context.Context) error { return l.Install(ctx, "config/default") }},
		{"starting kube-controller-manager", options.ControllerManager, l.startControllerManager},
		{"starting kube-scheduler", options.Scheduler, l.startScheduler},
		{"starting the simulated kubelets", options.Kubelets, l.startKubelets},
	}
	for _, step := range steps {
		if !step.wanted {
			continue
		}
		fmt.Fprintln(options.Progress, "lab:", step.name)
		if err := step.run(ctx); err != nil {
			return nil, errors.Join(fmt.Errorf("%s: %w", step.name, err), l.Stop())
		}
	}
	return l, nil
}

func (l *Lab) startRack(context.Context) (err error) {
	if l.Rack, err = rack.New(); err == nil {
		l.onStop(l.Rack.Close)
	}
	return err
}

// Stop ends every process and server of the lab, and removes its files.
func (l *Lab) Stop() error {
	l.mu.Lock()
	stoppers := l.stoppers
	l.stoppers = nil
	l.mu.Unlock()
	for _, stop := range slices.Backward(stoppers) {
		stop()
	}
	if os.Getenv(keepVariable) != "" {
		fmt.Fprintln(os.Stderr, "lab: the logs are in", l.Dir)
		return nil
	}
	return os.RemoveAll(l.Dir)
}

func (l *Lab) onStop(stop func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stoppers = append(l.stoppers, stop)
}
