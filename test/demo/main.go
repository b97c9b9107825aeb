// Command demo fails a node in the lab, and shows Picket moving its database to another.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/picket-operator/picket/test/checker/labcheck"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
)

func main() {
	agent := flag.String("agent", string(rack.Redfish), "The simulated device: redfish, ipmi or azure")
	binary := flag.String("manager", "", "The manager to run. Unset, it is built.")
	flag.Parse()
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	if err := run(*agent, *binary); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(agent, binary string) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	kind, err := rack.ParseKind(agent)
	if err != nil {
		return err
	}
	l, err := lab.Start(ctx, lab.Options{ControllerManager: true, Scheduler: true, Kubelets: true, Progress: os.Stdout})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.Stop()) }()
	fmt.Println("lab: starting the manager, under its own ServiceAccount")
	manager, err := l.StartManager(ctx, lab.ManagerOptions{Binary: binary, LeaderElect: true})
	if err != nil {
		return err
	}

	s := &story{Lab: l}
	for _, chapter := range []func(context.Context) error{
		func(ctx context.Context) error { return s.setUp(ctx, kind) }, s.fail, s.recover, s.detect,
		func(ctx context.Context) error { return labcheck.Check(ctx, l) },
	} {
		if err := chapter(ctx); err != nil {
			return fmt.Errorf("%w\nthe manager's log:\n%s", err, manager.Log())
		}
	}
	fmt.Println("\nThe machines and their devices are simulated.")
	return nil
}
