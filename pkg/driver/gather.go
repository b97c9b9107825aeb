package driver

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/remediation"
)

// nodeView is the newest state of the Node that the desk has seen, in the cache or in a reply.
type nodeView struct {
	current *corev1.Node
	// doubtful is true when the API server must be asked.
	doubtful bool
}

// gather brings the desk up to date. It asks the API server only where a stale cache could mislead.
func (d *Desk) gather(ctx context.Context) error {
	cached := d.world.Cache.Remediations(d.name)
	for _, r := range d.records {
		i := slices.IndexFunc(cached, func(object *v1alpha1.FenceAgentsRemediation) bool { return object.UID == r.UID })
		switch {
		case r.Gone:
		case i < 0:
			r.doubtful = true
		case newer(cached[i], r):
			d.refresh(r, cached[i])
		}
	}
	for _, object := range cached {
		if d.find(object.UID) != nil {
			continue
		}
		// The first step of a new remediation is a write under a lock, which a stale copy would fail.
		if len(cached) == 1 && len(d.records) == 0 && untouched(object) {
			d.meet(object)
		} else if err := d.fetch(ctx, keyOf(object), object.UID); err != nil {
			return err
		}
	}
	for _, r := range d.records {
		if ahead := r.Status.Follows; ahead != nil && r.Status.Phase == v1alpha1.PhasePending && d.find(ahead.UID) == nil {
			err := d.fetch(ctx, types.NamespacedName{Namespace: ahead.Namespace, Name: ahead.Name}, ahead.UID)
			if err != nil && !apierrors.IsForbidden(err) {
				return err
			}
		}
	}
	d.gatherNode()
	return d.settleDoubts(ctx)
}

func (d *Desk) gatherNode() {
	cached, known := d.world.Cache.Node(d.name), d.node.current
	switch {
	case cached == nil:
		d.node.doubtful = true
	case known != nil && !newer(cached, known):
	case slices.ContainsFunc(d.records, func(r *record) bool { return r.Status.Phase != "" }) && (known == nil || known.UID != cached.UID):
		d.node.doubtful = true
	default:
		d.node.current = cached
	}
}

// settleDoubts reads what a failed write, or a gap in the cache, has left in doubt.
func (d *Desk) settleDoubts(ctx context.Context) error {
	for _, r := range d.records {
		if !r.doubtful {
			continue
		}
		stored, err := d.read(ctx, keyOf(r), r.UID)
		if err != nil {
			return err
		}
		if r.doubtful, r.Gone = false, stored == nil; !r.Gone {
			d.refresh(r, stored)
		}
	}
	// Until it has begun, a remediation follows its annotation to another node's desk.
	d.records = slices.DeleteFunc(d.records, func(r *record) bool { return remediation.NodeName(r.FenceAgentsRemediation) != d.name })

	if !d.node.doubtful || len(d.records) == 0 {
		return nil
	}
	node, err := d.world.API.GetNode(ctx, d.name)
	switch {
	case apierrors.IsNotFound(err):
		d.node = nodeView{}
	case err != nil:
		return fmt.Errorf("reading the node: %w", err)
	default:
		d.node = nodeView{current: node}
	}
	return nil
}

// read returns nil if the remediation with that UID has gone.
func (d *Desk) read(ctx context.Context, key types.NamespacedName, uid types.UID) (*v1alpha1.FenceAgentsRemediation, error) {
	stored, err := d.world.API.GetRemediation(ctx, key)
	switch {
	case apierrors.IsNotFound(err), err == nil && stored.UID != uid:
		return nil, nil //nolint:nilnil // its absence is the answer
	case err != nil:
		return nil, fmt.Errorf("reading the remediation %s: %w", key, err)
	}
	return stored, nil
}

func (d *Desk) fetch(ctx context.Context, key types.NamespacedName, uid types.UID) error {
	stored, err := d.read(ctx, key, uid)
	if stored != nil {
		d.meet(stored)
	}
	return err
}

func (d *Desk) meet(object *v1alpha1.FenceAgentsRemediation) {
	d.records = append(d.records, &record{
		Subject: remediation.Subject{FenceAgentsRemediation: object},
		memory:  remediation.Meet(object, d.earlier[object.UID], d.world.Now()),
	})
	delete(d.earlier, object.UID)
	// The cache may lack a taint that an earlier leader has just added.
	d.node.doubtful = d.node.doubtful || !untouched(object)
}

// refresh meets a remediation anew if it only seemed untouched because the cache was stale.
func (d *Desk) refresh(r *record, object *v1alpha1.FenceAgentsRemediation) {
	if untouched(r.FenceAgentsRemediation) && !untouched(object) {
		r.memory, d.node.doubtful = remediation.Meet(object, r.memory, d.world.Now()), true
	}
	r.FenceAgentsRemediation = object
}

func (d *Desk) find(uid types.UID) *record {
	if i := slices.IndexFunc(d.records, func(r *record) bool { return r.UID == uid }); i >= 0 {
		return d.records[i]
	}
	return nil
}

func untouched(object *v1alpha1.FenceAgentsRemediation) bool {
	return object.Status.Phase == "" && len(object.Status.Conditions) == 0 && !slices.Contains(object.Finalizers, v1alpha1.Finalizer)
}

func keyOf(object metav1.Object) types.NamespacedName {
	return types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}
}

// newer compares two objects of one kind.
func newer(a, b metav1.Object) bool {
	order, err := resourceversion.CompareResourceVersion(a.GetResourceVersion(), b.GetResourceVersion())
	return order > 0 || err != nil
}
