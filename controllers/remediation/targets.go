package remediation

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/timing"
)

func (a apiServer) target(name string) *v1alpha1.FenceTarget {
	return &v1alpha1.FenceTarget{ObjectMeta: metav1.ObjectMeta{Namespace: a.namespace, Name: name}}
}

func (a apiServer) GetTarget(ctx context.Context, name string) (*v1alpha1.FenceTarget, error) {
	if len(validation.IsDNS1123Subdomain(name)) > 0 { // as in GetNode
		return nil, apierrors.NewNotFound(v1alpha1.GroupVersion.WithResource("fencetargets").GroupResource(), name)
	}
	target := a.target(name)
	err := a.get(ctx, client.ObjectKeyFromObject(target), target)
	target.ManagedFields = nil
	return target, err
}

func (a apiServer) CreateTarget(ctx context.Context, name string) (*v1alpha1.FenceTarget, error) {
	ctx, cancel := context.WithTimeout(ctx, timing.Request)
	defer cancel()
	target := nodeutil.NewTarget(a.namespace, name)
	return target, a.writer.Create(ctx, target)
}

func (a apiServer) WriteTargetStatus(ctx context.Context, target *v1alpha1.FenceTarget, status *v1alpha1.FenceTargetStatus) (*v1alpha1.FenceTarget, error) {
	ctx, cancel := context.WithTimeout(ctx, timing.Request)
	defer cancel()
	before, after := a.target(target.Name), a.target(target.Name)
	before.ResourceVersion, before.Status, after.Status = target.ResourceVersion, target.Status, *status
	patch, err := client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}).Data(after)
	if err != nil {
		return nil, err
	}
	stored := a.target(target.Name)
	err = a.writer.Status().Patch(ctx, stored, client.RawPatch(types.MergePatchType, patch))
	stored.ManagedFields = nil
	return stored, err
}
