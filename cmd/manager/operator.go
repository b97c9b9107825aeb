package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"go.uber.org/zap/zapcore"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/controllers/detection"
	"github.com/picket-operator/picket/controllers/metal3"
	"github.com/picket-operator/picket/controllers/remediation"
	"github.com/picket-operator/picket/controllers/target"
	"github.com/picket-operator/picket/controllers/template"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	_ "github.com/picket-operator/picket/pkg/device/drivers" // The built-in drivers register themselves.
	"github.com/picket-operator/picket/pkg/device/plan"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/operator"
	"github.com/picket-operator/picket/pkg/operator/cache"
	"github.com/picket-operator/picket/pkg/operator/events"
	"github.com/picket-operator/picket/pkg/operator/metrics"
	"github.com/picket-operator/picket/pkg/operator/permissions"
	"github.com/picket-operator/picket/pkg/release"
	"github.com/picket-operator/picket/pkg/timing"
)

// process has the manager, and the controllers that run in it.
type process struct {
	scope        permissions.Scope
	manager      manager.Manager
	permissions  *permissions.Checker
	remediations *remediation.Reconciler
	targets      *target.Keeper
	templates    *template.Reconciler
	detection    *detection.Controller
	hosts        *metal3.Controller
}

func newProcess(ctx context.Context, settings *operator.Options, config *rest.Config, namespace string) (o *process, err error) {
	o = &process{scope: settings.Scope(namespace)}
	o.manager, err = newManager(config, settings, o.scope)
	if meta.IsNoMatchError(err) { // It names the kind, or the group if all are missing.
		return nil, fmt.Errorf("a CRD is not installed; apply the CRDs of this release first: %w", err)
	} else if err != nil {
		return nil, fmt.Errorf("connecting to %s; are Picket's CRDs installed? %w", config.Host, err)
	}
	if o.permissions, err = permissions.NewChecker(config, o.scope); err != nil {
		return nil, err
	}
	releaser, err := release.NewReleaser(o.manager)
	if err != nil {
		return nil, err
	}
	nodes, err := device.NewNodeIndex(ctx, o.manager.GetCache())
	if err != nil {
		return nil, err
	}
	if o.targets, err = target.NewKeeper(ctx, o.manager, o.scope.Namespace, settings.NodeSelector); err != nil {
		return nil, err
	}
	pool := agent.NewPool(settings.MaxConcurrentAgents)
	registry := plan.NewRegistry(agent.NewCatalog(settings.AgentDir), pool)
	resolver := plan.Resolver{
		Secrets: plan.NewSecretReader(o.manager.GetAPIReader()), Allow: settings.AllowParameters,
		Drivers: registry, Nodes: nodes, Logins: &device.Logins{}, Records: o.targets.Records, Targets: o.targets.Target,
	}
	o.remediations = &remediation.Reconciler{
		Resolver: &resolver, Releaser: releaser, Events: events.NewSink(o.manager.GetClient()),
		NodeName: settings.NodeName, NodeSelector: settings.NodeSelector, PolicyNamespace: o.scope.Namespace,
	}
	o.detection = &detection.Controller{
		Namespace: o.scope.Namespace, NodeName: settings.NodeName, NodeSelector: settings.NodeSelector,
		Resolver: &resolver, Events: o.remediations.Events, Remediations: o.remediations.Remediations,
	}
	o.remediations.Silent, o.remediations.SilentSince, o.remediations.Port = o.detection.Silent, o.detection.SilentSince, o.detection.Port
	o.hosts = &metal3.Controller{Namespace: o.scope.Namespace, Events: o.remediations.Events, Remediations: o.remediations.Remediations}
	o.remediations.BeforeOn = o.hosts.AwaitRemoval
	o.templates = &template.Reconciler{
		Resolver: resolver, Permissions: o.permissions, NodeSelector: settings.NodeSelector, Remediating: o.remediations.Remediating,
		LocalVolumes: releaser.LocalVolumes, Targets: o.targets,
	}
	o.targets.Remediating, o.targets.Replacements = o.remediations.Remediating, releaser

	registry.Observe = func(agent string, action device.Action, result device.Result) {
		metrics.ObserveCall(agent, string(action), string(result.Outcome()), result.Ended.Sub(result.Started))
	}
	metrics.WatchPool(pool.Load)
	metrics.WatchStored(o.manager.GetCache())
	o.permissions.OnChange(func() { metrics.SetMissingPermissions(len(o.permissions.Missing())) })
	return o, errors.Join(
		o.remediations.SetUp(ctx, o.manager),
		o.hosts.SetUp(ctx, o.manager),
		o.templates.SetUp(o.manager),
		o.detection.SetUp(o.manager),
		o.manager.Add(o.remediations.Events),
		o.manager.AddHealthzCheck("ping", healthz.Ping),
		o.manager.AddReadyzCheck("caches", o.remediations.Ready),
	)
}

// connect finds the API server, and the operator's own namespace.
func connect(settings *operator.Options) (*rest.Config, string, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = settings.Kubeconfig
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{})
	config, err := loader.ClientConfig()
	if err != nil {
		return nil, "", fmt.Errorf("finding the cluster; outside a pod, set KUBECONFIG: %w", err)
	}
	// A rate limit would only delay a fence. Requests in flight are bounded instead, and a 429 is honoured.
	config.QPS = -1
	config.UserAgent = "picket/" + operator.Version
	namespace, _, err := loader.Namespace()
	return config, cmp.Or(settings.Namespace, namespace), err
}

func newManager(config *rest.Config, settings *operator.Options, scope permissions.Scope) (manager.Manager, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(
		corev1.AddToScheme(scheme), coordinationv1.AddToScheme(scheme), eventsv1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme),
	); err != nil {
		return nil, err
	}
	serving := metricsserver.Options{BindAddress: settings.MetricsAddress, SecureServing: settings.MetricsSecure, CertDir: settings.MetricsCertDir}
	if settings.MetricsSecure {
		serving.FilterProvider = metrics.Guard
	}
	return manager.New(config, manager.Options{
		Scheme: scheme, Cache: cache.ManagerOptions(scope.Namespace, scope.Watched, nodeutil.Trim), Metrics: serving,
		HealthProbeBindAddress: settings.HealthAddress, PprofBindAddress: settings.PprofAddress,
	})
}

// awaitCaches reports whether the replica became able to lead before ctx ended.
func (o *process) awaitCaches(ctx context.Context) bool {
	ready := func(context.Context) (bool, error) { return o.remediations.Ready(nil) == nil, nil }
	if wait.PollUntilContextCancel(ctx, timing.FirstRetry, true, ready) != nil {
		return false
	}
	// A fence can do without the caches of namespaces and volume attachments.
	bounded, cancel := context.WithTimeout(ctx, timing.ShortRequest)
	defer cancel()
	o.remediations.Releaser.AwaitCaches(bounded)
	return ctx.Err() == nil
}

// withoutStackTraces is the default because the errors that are logged are the cluster's, not the program's.
func withoutStackTraces(o *zap.Options) {
	if o.StacktraceLevel == nil {
		o.StacktraceLevel = zapcore.PanicLevel
	}
}
