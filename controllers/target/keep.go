package target

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/fence"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/timing"
)

// HasSpec reports whether a person has described the machine in its target, which may be nil.
func HasSpec(target *v1alpha1.FenceTarget) bool {
	return target != nil && (len(target.Spec.Levels) > 0 || target.Spec.Identity != "")
}

// keep brings one node's target up to date: it makes it, writes its status, or deletes it.
func (k *Keeper) keep(ctx context.Context, name string) (wrote bool, err error) {
	node, target := k.node(name), k.Target(name)
	switch {
	case node == nil && target == nil, node != nil && !k.selector.Matches(labels.Set(node.Labels)):
		k.forget(name)
		return false, nil
	case target == nil:
		target = nodeutil.NewTarget(k.namespace, name)
		if err := k.writer.Create(ctx, target); err != nil {
			return true, err
		}
		wrote = true
	case node == nil && !HasSpec(target):
		if !k.stillNeeded(target) {
			return true, k.writer.Delete(ctx, target.DeepCopy(), client.Preconditions{UID: &target.UID, ResourceVersion: &target.ResourceVersion})
		}
		k.lookAfter(name, timing.Recheck)
	}

	changed := target.DeepCopy()
	k.complete(changed, node)
	if !equality.Semantic.DeepEqual(&changed.Status, &target.Status) {
		if err := k.writer.Status().Patch(ctx, changed, client.MergeFromWithOptions(target, client.MergeFromWithOptimisticLock{})); err != nil {
			return true, err
		}
		wrote = true
	}
	// Only now is the history safe.
	if node != nil && hasHistory(node) {
		patch := fmt.Appendf(nil, `{"metadata":{"uid":%q,"annotations":{%q:null}}}`, node.UID, v1alpha1.AnnotationHistory)
		return true, k.writer.Patch(ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}, client.RawPatch(types.MergePatchType, patch))
	}
	return wrote, nil
}

// stillNeeded is true of a target whose Node is gone, while its history may limit reboots, something is owed to the machine,
// or its outage is news.
func (k *Keeper) stillNeeded(target *v1alpha1.FenceTarget) bool {
	counts := func(entry v1alpha1.HistoryEntry) bool { return nodeutil.StillCounts(entry, time.Now()) }
	ended := target.Status
	nodeutil.KeepOutage(&ended, nil, time.Now())
	return slices.ContainsFunc(target.Status.History, counts) || nodeutil.RecentlyDown(&ended, time.Now()) ||
		!fence.MachineIsQuiet(&target.Status) || k.Remediating(target.Name)
}

// complete adds to a copy of a cached target what is known here. What the cache shows already is no longer kept in memory.
func (k *Keeper) complete(target *v1alpha1.FenceTarget, node *corev1.Node) {
	status := &target.Status
	nodeutil.ImportHistory(status, node)
	status.ShutdownAnnounced = node != nil && nodeutil.ShutdownAnnounced(node, target)
	if node == nil {
		status.Detection = nil
	}
	if !k.Remediating(target.Name) {
		nodeutil.KeepOutage(status, node, time.Now())
	} else if k.outageIsNews(target.Name) { // The fence writes it with its own progress, unless its remediation goes first.
		k.lookAfter(target.Name, quietTime)
	}
	k.addChecks(target)
	if condition, templates, known := k.fenceable(target, node); known {
		status.Templates = templates
		meta.SetStatusCondition(&status.Conditions, condition)
	}
	if change, unstored := k.Records.UnstoredOf(target.Name); unstored {
		if slices.Equal(status.Devices, change.Records) {
			k.Records.Forget(target.Name, change)
		}
		status.Devices = slices.Clone(change.Records)
	}
}

// outageIsNews is true if a node's target is behind in what it says of an outage.
func (k *Keeper) outageIsNews(node string) bool {
	target := k.Target(node)
	if target == nil {
		return false
	}
	current := target.Status
	nodeutil.KeepOutage(&current, k.node(node), time.Now())
	return !nodeutil.SameOutage(&current, &target.Status)
}

func (k *Keeper) forget(node string) {
	if change, unstored := k.Records.UnstoredOf(node); unstored {
		k.Records.Forget(node, change)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	delete(k.unstoredChecks, node)
}
