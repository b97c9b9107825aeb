package controller

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/timing"
)

var errNotLeading = errors.New("this replica may no longer hold the lease")

// store is the gate's Store and Cache. The cache is read only once it has synced, when a read from memory cannot fail.
type store struct {
	live      client.WithWatch
	cache     client.Reader
	namespace string
	leading   func() bool
}

// Policies learns from discovery, which needs no right, that the kind is not installed.
func (s store) Policies(ctx context.Context) ([]v1alpha1.FencingPolicy, error) {
	ctx, cancel := context.WithTimeout(ctx, timing.Request)
	defer cancel()
	var list v1alpha1.FencingPolicyList
	err := s.live.List(ctx, &list, client.InNamespace(s.namespace))
	if meta.IsNoMatchError(err) || apierrors.IsNotFound(err) {
		return nil, nil
	}
	return list.Items, err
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
	return pointers(list.Items)
}

func pointers[T any](items []T) []*T {
	all := make([]*T, len(items))
	for i := range items {
		all[i] = &items[i]
	}
	return all
}
