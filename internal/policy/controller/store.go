package controller

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/core/subject"
	"github.com/picket-operator/picket/internal/timing"
)

const (
	kind = "FencingPolicy"
	// mostDeparted bounds what a standby, which runs no round, keeps.
	mostDeparted = 256
)

var errNotLeading = errors.New("this replica may no longer hold the lease")

// store is the gate's Store and Cache. The cache is read only once it has synced, when a read from memory cannot fail.
type store struct {
	live      client.WithWatch
	discovery rest.Interface
	cache     client.Reader
	namespace string
	departed  *departed
	leading   func() bool
}

// newStore gives its client a fixed mapper. The manager's would ask for a kind that is not installed again and again, in
// requests that no context can end.
func newStore(mgr manager.Manager, namespace string) (store, error) {
	mapper := meta.NewDefaultRESTMapper(nil)
	mapper.Add(v1alpha1.GroupVersion.WithKind(kind), meta.RESTScopeNamespace)
	live, err := client.NewWithWatch(mgr.GetConfig(), client.Options{Scheme: mgr.GetScheme(), Mapper: mapper, HTTPClient: mgr.GetHTTPClient()})
	if err != nil {
		return store{}, err
	}
	kinds, err := discovery.NewDiscoveryClientForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return store{}, err
	}
	return store{live: live, discovery: kinds.RESTClient(), cache: mgr.GetCache(), namespace: namespace, departed: &departed{}}, nil
}

func (s store) Policies(ctx context.Context) ([]v1alpha1.FencingPolicy, error) {
	ctx, cancel := context.WithTimeout(ctx, timing.Request)
	defer cancel()
	var list v1alpha1.FencingPolicyList
	switch err := s.live.List(ctx, &list, client.InNamespace(s.namespace)); {
	case !apierrors.IsForbidden(err):
		return list.Items, client.IgnoreNotFound(err)
	case s.mayBeInstalled(ctx):
		return nil, fmt.Errorf("%w; the shipped Role picket-policies grants that", err)
	}
	return nil, nil
}

// mayBeInstalled asks discovery, which needs no right. The API server forbids a request before it looks for its kind.
func (s store) mayBeInstalled(ctx context.Context) bool {
	var served metav1.APIResourceList
	err := s.discovery.Get().AbsPath("apis", v1alpha1.GroupVersion.String()).Do(ctx).Into(&served)
	return err != nil || slices.ContainsFunc(served.APIResources, func(resource metav1.APIResource) bool { return resource.Kind == kind })
}

func (s store) WriteStatus(ctx context.Context, policy *v1alpha1.FencingPolicy) error {
	if !s.leading() {
		return errNotLeading
	}
	ctx, cancel := context.WithTimeout(ctx, timing.Request)
	defer cancel()
	return s.live.Status().Update(ctx, policy.DeepCopy())
}

func (s store) Nodes() []*corev1.Node {
	var list corev1.NodeList
	_ = s.cache.List(context.Background(), &list, client.UnsafeDisableDeepCopy)
	return pointers(list.Items)
}

func (s store) Remediations() []*v1alpha1.FenceAgentsRemediation {
	var list v1alpha1.FenceAgentsRemediationList
	_ = s.cache.List(context.Background(), &list, client.UnsafeDisableDeepCopy)
	return append(pointers(list.Items), s.departed.take()...)
}

// departed has the remediations that ended and went since the last round, which must learn whether they cut anything.
type departed struct {
	mu      sync.Mutex
	objects []*v1alpha1.FenceAgentsRemediation
}

func (d *departed) add(object *v1alpha1.FenceAgentsRemediation) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := subject.Subject{FenceAgentsRemediation: object}
	if s.Finished() && s.Is(v1alpha1.ConditionAdmitted, metav1.ConditionTrue) {
		d.objects = append(d.objects[max(0, len(d.objects)-mostDeparted):], object)
	}
}

func (d *departed) take() []*v1alpha1.FenceAgentsRemediation {
	d.mu.Lock()
	defer d.mu.Unlock()
	objects := d.objects
	d.objects = nil
	return objects
}

func pointers[T any](items []T) []*T {
	all := make([]*T, len(items))
	for i := range items {
		all[i] = &items[i]
	}
	return all
}
