// Package template keeps the status of each FenceAgentsRemediationTemplate current: would a fence work today?
package template

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/controllers/target"
	"github.com/picket-operator/picket/pkg/device/check"
	"github.com/picket-operator/picket/pkg/device/plan"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/operator/leader"
	"github.com/picket-operator/picket/pkg/operator/metrics"
	"github.com/picket-operator/picket/pkg/operator/permissions"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

const workers = 2

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

// Reconciler assesses templates and checks their devices while this replica leads.
type Reconciler struct {
	Resolver    plan.Resolver
	Permissions *permissions.Checker
	// Targets is told how the templates resolve for each node, and of each check.
	Targets *target.Keeper
	// NodeSelector limits the nodes that the operator fences.
	NodeSelector labels.Selector
	// Remediating reports whether a node has a remediation.
	Remediating func(node string) bool
	// LocalVolumes names the PersistentVolumes that are on a node's own disks.
	LocalVolumes func(context.Context, *corev1.Node) ([]string, error)

	client  client.Client
	checker *check.Checker
	queue   atomic.Pointer[queue]
	// nodeChanges counts the changes to nodes and targets that can alter how a template resolves.
	nodeChanges atomic.Int64

	machines machineIndex

	// leading is read-locked for each reconcile.
	leading sync.RWMutex
	// term is nil unless this replica leads.
	term context.Context

	mu sync.Mutex
	// states has every template that was seen, with nil for one that this term has not taken up.
	states map[types.NamespacedName]*templateState
}

// SetUp adds the controller to mgr. Outside Lead, it only reads the metadata of agents ahead of need.
func (r *Reconciler) SetUp(mgr manager.Manager) error {
	r.client, r.states = mgr.GetClient(), map[types.NamespacedName]*templateState{}
	r.checker = &check.Checker{Resolver: r.Resolver, Remediating: r.Remediating, Ready: r.isReady, LocalVolumes: r.LocalVolumes}
	r.Permissions.OnChange(func() { r.enqueueAll(0) })
	changed := func() {
		r.nodeChanges.Add(1)
		r.enqueueAll(timing.Poll / 2) // lets a burst of changes end first
	}
	specChanged := func(before, after *v1alpha1.FenceTarget) {
		if target.SpecVersion(before) != target.SpecVersion(after) {
			changed()
		}
	}
	err := builder.ControllerManagedBy(mgr).
		Named("template").
		For(&v1alpha1.FenceAgentsRemediationTemplate{}).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: workers,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](timing.FirstRetry, timing.Recheck),
			CacheSyncTimeout:        timing.Never, // The process can fence without the right to templates.
		}).
		WatchesRawSource(source.Func(func(_ context.Context, q queue) error {
			r.queue.Store(&q)
			return nil
		})).
		WatchesRawSource(source.Kind(mgr.GetCache(), &corev1.Node{}, handler.TypedFuncs[*corev1.Node, reconcile.Request]{
			CreateFunc: func(context.Context, event.TypedCreateEvent[*corev1.Node], queue) { changed() },
			DeleteFunc: func(context.Context, event.TypedDeleteEvent[*corev1.Node], queue) { changed() },
			UpdateFunc: func(_ context.Context, e event.TypedUpdateEvent[*corev1.Node], _ queue) {
				if !maps.Equal(e.ObjectOld.Labels, e.ObjectNew.Labels) || e.ObjectOld.Spec.ProviderID != e.ObjectNew.Spec.ProviderID ||
					e.ObjectOld.Status.NodeInfo.SystemUUID != e.ObjectNew.Status.NodeInfo.SystemUUID {
					changed()
				}
			},
		})).
		WatchesRawSource(source.Kind(mgr.GetCache(), &v1alpha1.FenceTarget{}, handler.TypedFuncs[*v1alpha1.FenceTarget, reconcile.Request]{
			CreateFunc: func(_ context.Context, e event.TypedCreateEvent[*v1alpha1.FenceTarget], _ queue) {
				specChanged(nil, e.Object)
			},
			DeleteFunc: func(_ context.Context, e event.TypedDeleteEvent[*v1alpha1.FenceTarget], _ queue) {
				specChanged(e.Object, nil)
			},
			UpdateFunc: func(_ context.Context, e event.TypedUpdateEvent[*v1alpha1.FenceTarget], _ queue) {
				specChanged(e.ObjectOld, e.ObjectNew)
			},
		})).
		Complete(r)
	if err != nil {
		return fmt.Errorf("setting up the template controller: %w", err)
	}
	return nil
}

// Lead implements leader.Worker.
func (r *Reconciler) Lead(term *leader.Term) error {
	ctx, stop := context.WithCancel(term.Context())
	r.leading.Lock()
	r.term = ctx
	r.leading.Unlock()
	r.enqueueAll(0)

	select {
	case <-ctx.Done():
	case <-term.Ending():
	}
	stop()
	r.leading.Lock()
	defer r.leading.Unlock()
	r.term = nil
	for _, key := range r.keys() {
		r.replace(key, nil)
	}
	return nil
}

// Reconcile brings one template's status up to date.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	r.leading.RLock()
	defer r.leading.RUnlock()
	key, template := request.NamespacedName, &v1alpha1.FenceAgentsRemediationTemplate{}
	if err := r.client.Get(ctx, key, template, client.UnsafeDisableDeepCopy); apierrors.IsNotFound(err) {
		r.replace(key, nil)
		r.Resolver.Records.Claim(key.String(), nil)
		r.Targets.Assessed(key, nil)
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.states, key)
		return reconcile.Result{}, nil
	} else if err != nil {
		return reconcile.Result{}, err
	}
	if r.term == nil {
		r.replace(key, nil)
		for _, device := range remediation.SpecDevices(&template.Spec.Template.Spec) {
			_, _ = r.Resolver.Metadata(ctx, device.Device) // The leader reports a failure.
		}
		return reconcile.Result{}, nil
	}

	state := r.stateOf(key, template)
	next := state.update(r.term, template)
	if r.term.Err() != nil {
		return reconcile.Result{}, nil // An assessment that was cut short must not be stored.
	}
	if err := r.store(r.term, template, &state.status); err != nil {
		return reconcile.Result{}, err
	}
	metrics.SetTemplate(key, state.ready(), int(state.status.FailingNodes), len(state.mismatched))
	return reconcile.Result{RequeueAfter: max(time.Until(next), time.Millisecond)}, nil
}

func (r *Reconciler) stateOf(key types.NamespacedName, template *v1alpha1.FenceAgentsRemediationTemplate) *templateState {
	r.mu.Lock()
	state := r.states[key]
	r.mu.Unlock()
	if state == nil || state.uid != template.UID {
		state = newTemplateState(r, template)
		r.replace(key, state)
	}
	return state
}

func (r *Reconciler) replace(key types.NamespacedName, state *templateState) {
	r.mu.Lock()
	old := r.states[key]
	r.states[key] = state
	r.mu.Unlock()
	if old != nil {
		old.stopCheck()
		metrics.ForgetTemplate(key)
		r.publishMachines(key, nil)
	}
}

func (r *Reconciler) keys() []types.NamespacedName {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.states))
}

func (r *Reconciler) enqueueAll(after time.Duration) {
	for _, key := range r.keys() {
		r.enqueue(key, after)
	}
}

func (r *Reconciler) enqueue(key types.NamespacedName, after time.Duration) {
	if q := r.queue.Load(); q != nil {
		(*q).AddAfter(reconcile.Request{NamespacedName: key}, after)
	}
}

// scope lists, by name, the nodes that a template may be asked to fence.
func (r *Reconciler) scope(ctx context.Context, selector labels.Selector) []*corev1.Node {
	var list corev1.NodeList
	_ = r.client.List(ctx, &list, client.UnsafeDisableDeepCopy) // A cache that has synced cannot fail.
	var nodes []*corev1.Node
	for i := range list.Items {
		set := labels.Set(list.Items[i].Labels)
		if selector.Matches(set) && r.NodeSelector.Matches(set) && !nodeutil.Excluded(&list.Items[i]) {
			nodes = append(nodes, &list.Items[i])
		}
	}
	slices.SortFunc(nodes, func(a, b *corev1.Node) int { return strings.Compare(a.Name, b.Name) })
	return nodes
}

func (r *Reconciler) isReady(name string) bool {
	var node corev1.Node
	return r.client.Get(context.Background(), client.ObjectKey{Name: name}, &node, client.UnsafeDisableDeepCopy) == nil && nodeutil.IsReady(&node)
}
