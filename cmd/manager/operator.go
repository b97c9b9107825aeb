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
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/controllers/remediation"
	"github.com/picket-operator/picket/controllers/template"
	"github.com/picket-operator/picket/internal/builtin"
	"github.com/picket-operator/picket/internal/builtin/all"
	"github.com/picket-operator/picket/internal/builtin/catalog"
	detection "github.com/picket-operator/picket/internal/detect/controller"
	"github.com/picket-operator/picket/internal/identity"
	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/events"
	"github.com/picket-operator/picket/pkg/metrics"
	"github.com/picket-operator/picket/pkg/options"
	"github.com/picket-operator/picket/pkg/permissions"
	"github.com/picket-operator/picket/pkg/plan"
	"github.com/picket-operator/picket/pkg/slim"
	"github.com/picket-operator/picket/pkg/version"
	"github.com/picket-operator/picket/pkg/workloads"
)

// operator is the parts of the process, wired together.
type operator struct {
	scope        permissions.Scope
	manager      manager.Manager
	permissions  *permissions.Checker
	remediations *remediation.Reconciler
	templates    *template.Reconciler
	detection    *detection.Controller
}

func newOperator(ctx context.Context, settings *options.Options, config *rest.Config, namespace string) (o *operator, err error) {
	o = &operator{scope: settings.Scope(namespace)}
	if o.manager, err = newManager(config, settings, o.scope.Watched); err != nil {
		return nil, fmt.Errorf("connecting to %s; are Picket's CRDs installed? %w", config.Host, err)
	}
	if o.permissions, err = permissions.NewChecker(config, o.scope); err != nil {
		return nil, err
	}
	releaser, err := workloads.NewReleaser(o.manager)
	if err != nil {
		return nil, err
	}
	nodes, err := identity.NewIndex(ctx, o.manager.GetCache())
	if err != nil {
		return nil, err
	}
	drivers := builtin.New(all.Drivers()...)
	pool := agent.NewPool(settings.MaxConcurrentAgents)
	resolver := plan.Resolver{
		Agents: agent.NewCatalog(settings.AgentDir), Secrets: plan.NewSecretReader(o.manager.GetAPIReader()), Allow: settings.AllowParameters,
		Drivers: power.Registry{power.DriverAgent: pool}, Builtin: catalog.New(drivers), Nodes: nodes,
	}
	o.remediations = &remediation.Reconciler{
		Resolver: &resolver, Pool: pool, Releaser: releaser, Events: events.NewSink(o.manager.GetClient()),
		NodeName: settings.NodeName, NodeSelector: settings.NodeSelector, PolicyNamespace: o.scope.Namespace,
	}
	o.detection = &detection.Controller{
		Namespace: o.scope.Namespace, NodeName: settings.NodeName, NodeSelector: settings.NodeSelector,
		Resolver: &resolver, Events: o.remediations.Events, Remediations: o.remediations.Remediations,
	}
	o.remediations.SilentSince = o.detection.SilentSince
	o.templates = &template.Reconciler{
		Resolver: resolver, Runner: pool, Permissions: o.permissions, NodeSelector: settings.NodeSelector, Remediating: o.remediations.Remediating,
	}

	pool.Observe, drivers.Observe = metrics.ObserveAgentRun, metrics.ObserveBuiltinCall
	metrics.WatchPool(pool)
	metrics.WatchRemediations(o.manager.GetCache())
	o.permissions.OnChange(func() { metrics.SetMissingPermissions(len(o.permissions.Missing())) })
	return o, errors.Join(
		o.remediations.SetUp(ctx, o.manager),
		o.templates.SetUp(o.manager),
		o.detection.SetUp(o.manager),
		o.manager.Add(o.remediations.Events),
		o.manager.AddHealthzCheck("ping", healthz.Ping),
		o.manager.AddReadyzCheck("caches", o.remediations.Ready),
	)
}

// connect finds the API server, and the operator's own namespace.
func connect(settings *options.Options) (*rest.Config, string, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = settings.Kubeconfig
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{})
	config, err := loader.ClientConfig()
	if err != nil {
		return nil, "", fmt.Errorf("finding the cluster; outside a pod, set KUBECONFIG: %w", err)
	}
	// A rate limit would only delay a fence. Requests in flight are bounded instead, and a 429 is honoured.
	config.QPS = -1
	config.UserAgent = "picket/" + version.Version
	namespace, _, err := loader.Namespace()
	return config, cmp.Or(settings.Namespace, namespace), err
}

func newManager(config *rest.Config, settings *options.Options, watched []string) (manager.Manager, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(
		corev1.AddToScheme(scheme), coordinationv1.AddToScheme(scheme), eventsv1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme),
	); err != nil {
		return nil, err
	}
	caches := cache.Options{
		// A read of any other kind would start an informer, and hang if that were forbidden.
		ReaderFailOnMissingInformer: true,
		NewInformer:                 slim.NewInformer,
		ByObject: map[client.Object]cache.ByObject{
			&corev1.Node{}:                             {Transform: slim.Transform(slim.Node)},
			&v1alpha1.FenceAgentsRemediation{}:         {Transform: slim.Transform(slim.Remediation)},
			&v1alpha1.FenceAgentsRemediationTemplate{}: {Transform: slim.Transform(slim.Template)},
		},
	}
	if len(watched) > 0 {
		caches.DefaultNamespaces = map[string]cache.Config{}
		for _, namespace := range watched {
			caches.DefaultNamespaces[namespace] = cache.Config{}
		}
	}
	serving := metricsserver.Options{BindAddress: settings.MetricsAddress, SecureServing: settings.MetricsSecure, CertDir: settings.MetricsCertDir}
	if settings.MetricsSecure {
		serving.FilterProvider = metrics.Guard
	}
	return manager.New(config, manager.Options{
		Scheme: scheme, Cache: caches, Metrics: serving,
		HealthProbeBindAddress: settings.HealthAddress, PprofBindAddress: settings.PprofAddress,
	})
}

// awaitCaches reports whether the replica became able to lead before ctx ended.
func (o *operator) awaitCaches(ctx context.Context) bool {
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
