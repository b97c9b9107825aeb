package plugin

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/kubectl/pkg/drain"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

// drain cordons the node and evicts its pods as kubectl drain does, so disruption budgets count. It then waits for their volumes.
func (n *nodeRehearsal) drain(ctx context.Context) error {
	ctx, cancel := cluster.WithTimeout(ctx, n.drainTimeout) // The library's own timeout does not end a request that is being retried.
	defer cancel()
	var refusal lastWrite
	helper := &drain.Helper{
		Ctx: ctx, Client: n.Clientset, Out: io.Discard, ErrOut: &refusal,
		Force: n.force, DeleteEmptyDirData: n.deleteEmptyDirData, IgnoreAllDaemonSets: true,
		GracePeriodSeconds: -1, EvictErrorRetryDelay: timing.LastRetry,
	}
	pods, errs := helper.GetPodsForDeletion(n.machine.Name)
	if len(errs) == 0 && !n.machine.Node.Spec.Unschedulable {
		n.record.Progress.Cordoned = true
		if err := n.store(ctx, new(true)); err != nil {
			return err
		}
		n.say("cordoned")
		pods, errs = helper.GetPodsForDeletion(n.machine.Name) // More may have come before the cordon.
	}
	if len(errs) > 0 {
		return fmt.Errorf("it cannot be drained: %w", utilerrors.NewAggregate(errs))
	}
	n.say("evicting %s", words.Count(len(pods.Pods()), "pod"))
	if err := helper.DeleteOrEvictPods(pods.Pods()); err != nil {
		err = cmp.Or(context.Cause(ctx), err)
		if last := refusal.text.Load(); last != nil {
			err = fmt.Errorf("%w; the last refusal: %s", err, console.Line(*last))
		}
		return fmt.Errorf("the drain did not end: %w", err)
	}
	return n.awaitVolumes(ctx)
}

// awaitVolumes keeps the power on while the kubelet unmounts the evicted pods' volumes, which a cut would leave dirty.
// A Node does not say whose a volume is, so it waits until there are no more than the pods that stay can have.
func (n *nodeRehearsal) awaitVolumes(ctx context.Context) error {
	var left sets.Set[string]
	err := cluster.Poll(ctx, 0, n.Warn, func(ctx context.Context) (bool, error) {
		var pods corev1.PodList
		if err := cmp.Or(n.List(ctx, &pods, client.MatchingFields{"spec.nodeName": n.machine.Name}), n.refresh(ctx)); err != nil {
			return false, err
		}
		first, staying := left == nil, disksOf(pods.Items)
		left = sets.New[string]()
		for _, volume := range n.machine.Node.Status.VolumesAttached {
			left.Insert(string(volume.Name))
		}
		for _, name := range n.machine.Node.Status.VolumesInUse {
			left.Insert(string(name))
		}
		if first && len(left) > staying {
			n.say("waiting for %s to detach", words.Count(len(left)-staying, "volume"))
		}
		return len(left) <= staying, nil
	})
	if err != nil {
		return fmt.Errorf("the drain did not end, since the node still has the volumes %s: %w", words.List(sets.List(left)), err)
	}
	return nil
}

// disksOf counts the volumes that some pods may keep attached.
func disksOf(pods []corev1.Pod) int {
	disks := sets.New[string]()
	for i := range pods {
		pod := &pods[i]
		for _, volume := range pod.Spec.Volumes {
			if claim := volume.PersistentVolumeClaim; claim != nil {
				disks.Insert(pod.Namespace + "/" + claim.ClaimName)
			} else if volume.Ephemeral != nil || volume.ISCSI != nil || volume.FC != nil {
				disks.Insert(cluster.Ref(pod) + "-" + volume.Name)
			}
		}
	}
	return len(disks)
}

// lastWrite keeps the latest of what several goroutines write.
type lastWrite struct{ text atomic.Pointer[string] }

// Write implements io.Writer.
func (w *lastWrite) Write(data []byte) (int, error) {
	w.text.Store(new(string(data)))
	return len(data), nil
}
