// Command manager is Picket's operator.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/debug"

	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/picket-operator/picket/pkg/operator"
	"github.com/picket-operator/picket/pkg/operator/leader"
)

// gcPercent is half of Go's default. Most of the heap is caches that hardly change, so that saves much memory for little time.
const gcPercent = 50

func main() {
	settings, err := operator.ParseOptions(os.Args[1:], os.Getenv, os.Stdout)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return
	case err != nil:
		fmt.Fprintln(os.Stderr, "manager:", err)
		os.Exit(2)
	case settings.PrintVersion:
		fmt.Println(operator.Version)
		return
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	logger := zap.New(zap.UseFlagOptions(&settings.Zap), withoutStackTraces)
	log.SetLogger(logger)
	klog.SetLoggerWithOptions(logger, klog.ContextualLogger(true))
	if err := run(signals.SetupSignalHandler(), settings); err != nil {
		logger.Error(err, "Exiting")
		os.Exit(1)
	}
}

// run keeps the caches and controllers going until the leader has wound its work up, which is after the signal.
func run(signalled context.Context, settings *operator.Options) error {
	config, namespace, err := connect(settings)
	if err != nil {
		return err
	}
	if err := operator.LeaveDeadServers(config); err != nil {
		return err
	}
	if err := awaitAPIServer(signalled, config, settings.HealthAddress); errors.Is(err, context.Canceled) {
		return nil
	} else if err != nil {
		return err
	}
	running, stop := context.WithCancel(context.WithoutCancel(signalled))
	defer stop()
	o, err := newProcess(running, settings, config, namespace)
	if err != nil {
		return err
	}
	log.Log.Info("Starting", "version", operator.Version, "namespace", o.scope.Namespace, "watched", o.scope.Watched, "node", settings.NodeName)
	// Outside the manager, which would start it only after the caches that a missing right holds up.
	go func() { _ = o.permissions.Start(running) }()

	leading, resign := context.WithCancel(signalled)
	defer resign()
	managerEnded := make(chan error, 1)
	go func() {
		managerEnded <- o.manager.Start(running)
		resign()
	}()

	if o.awaitCaches(leading) {
		go o.detection.Run(leading)
		workers := []leader.Worker{o.remediations, o.templates, o.detection, o.targets, o.hosts}
		if settings.LeaderElect {
			election := leader.Election{Config: o.manager.GetConfig(), Namespace: o.scope.Namespace, Timing: settings.Timing, NodeName: settings.NodeName}
			election.VerifiedOff = o.detection.VerifiedOff
			err = compete(leading, election, workers...)
		} else {
			err = leader.RunAlone(leading, workers...)
		}
	} else if signalled.Err() != nil {
		return nil // The manager cannot be stopped while it waits for its caches, and has nothing to lose.
	}
	stop()
	return errors.Join(err, <-managerEnded)
}

// compete goes on as a standby when the lease is lost. A new process would not know which nodes were well, and the
// outage that cost the lease may be the death of one.
func compete(ctx context.Context, election leader.Election, workers ...leader.Worker) error {
	for {
		if err := election.Run(ctx, workers...); !errors.Is(err, leader.ErrLost) || ctx.Err() != nil {
			return err
		}
		log.Log.Info("Lost the lease, and standing by")
	}
}
