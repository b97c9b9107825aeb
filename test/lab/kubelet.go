package lab

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const byNode = "node"

// kubelets plays the kubelet of every live node, and the CSI attacher. Its queue holds node names.
type kubelets struct {
	lab                      *Lab
	queue                    workqueue.TypedRateLimitingInterface[string]
	nodes, pods, attachments cache.SharedIndexInformer
	// schedules has one for each node. Only the one worker uses it.
	schedules map[string]*schedule
}

func (l *Lab) startKubelets(ctx context.Context) error {
	k := &kubelets{
		lab:       l,
		queue:     workqueue.NewTypedRateLimitingQueue(workqueue.NewTypedItemExponentialFailureRateLimiter[string](10*time.Millisecond, time.Second)),
		schedules: map[string]*schedule{},
	}
	l.wakeKubelet = k.queue.Add
	core, storage := l.Clientset.CoreV1().RESTClient(), l.Clientset.StorageV1().RESTClient()
	var errs [3]error
	k.nodes, errs[0] = inform(k, core, "nodes", &corev1.Node{}, (*corev1.Node).GetName)
	k.pods, errs[1] = inform(k, core, "pods", &corev1.Pod{}, func(pod *corev1.Pod) string { return pod.Spec.NodeName })
	k.attachments, errs[2] = inform(k, storage, "volumeattachments", &storagev1.VolumeAttachment{},
		func(attachment *storagev1.VolumeAttachment) string { return attachment.Spec.NodeName })
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}

	running, stop := context.WithCancel(l.background)
	var workers sync.WaitGroup
	l.onStop(func() {
		stop()
		k.queue.ShutDown()
		workers.Wait()
	})
	for _, informer := range []cache.SharedIndexInformer{k.nodes, k.pods, k.attachments} {
		go informer.RunWithContext(running)
	}
	if !cache.WaitForCacheSync(ctx.Done(), k.nodes.HasSynced, k.pods.HasSynced, k.attachments.HasSynced) {
		return ctx.Err()
	}
	workers.Go(func() { k.work(running) })
	return nil
}

// inform makes an informer that is indexed by node, and queues the node of each object that changes.
func inform[T runtime.Object](k *kubelets, api cache.Getter, resource string, example T, nodeOf func(T) string) (cache.SharedIndexInformer, error) {
	informer := cache.NewSharedIndexInformer(cache.NewListWatchFromClient(api, resource, metav1.NamespaceAll, fields.Everything()),
		example, 0, cache.Indexers{byNode: func(object any) ([]string, error) { return []string{nodeOf(object.(T))}, nil }})
	enqueue := func(object any) {
		if typed, ok := object.(T); ok {
			k.queue.Add(nodeOf(typed))
		}
	}
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: enqueue, DeleteFunc: enqueue, UpdateFunc: func(_, object any) { enqueue(object) },
	})
	return informer, err
}

// on returns copies of the cached objects of one node.
func on[T runtime.Object](informer cache.SharedIndexInformer, node string) []T {
	cached, _ := informer.GetIndexer().ByIndex(byNode, node) // The index exists.
	objects := make([]T, len(cached))
	for i, object := range cached {
		objects[i] = object.(T).DeepCopyObject().(T)
	}
	return objects
}

func (k *kubelets) work(ctx context.Context) {
	for {
		name, shutDown := k.queue.Get()
		if shutDown {
			return
		}
		if err := errors.Join(k.attach(ctx, name), k.sync(ctx, name)); err != nil {
			k.queue.AddRateLimited(name)
		} else {
			k.queue.Forget(name)
		}
		k.queue.Done(name)
	}
}

// attach needs no kubelet: storage attaches to a dead node too.
func (k *kubelets) attach(ctx context.Context, name string) error {
	var errs []error
	for _, attachment := range on[*storagev1.VolumeAttachment](k.attachments, name) {
		if !attachment.Status.Attached && attachment.DeletionTimestamp == nil {
			attachment.Status.Attached = true
			errs = append(errs, k.lab.Client.Status().Update(ctx, attachment))
		}
	}
	return errors.Join(errs...)
}

func (k *kubelets) sync(ctx context.Context, name string) error {
	known, ok := k.lab.nodes.Load(name)
	objects := on[*corev1.Node](k.nodes, name)
	if !ok || !known.(*Node).alive.Load() || len(objects) == 0 {
		return nil
	}
	node := objects[0]
	due := k.scheduleOf(node)
	errs := []error{k.renew(ctx, known.(*Node), due)}
	untilReport := due.nextReport(known.(*Node).options.Heartbeat)
	var inUse []corev1.UniqueVolumeName
	pods := on[*corev1.Pod](k.pods, name)
	volumes := make([][]corev1.UniqueVolumeName, len(pods))
	for i, pod := range pods {
		var err error
		volumes[i], err = k.volumes(ctx, pod)
		inUse, errs = append(inUse, volumes[i]...), append(errs, err)
	}
	slices.Sort(inUse)
	if inUse = slices.Compact(inUse); !slices.Equal(inUse, node.Status.VolumesInUse) {
		if untilReport <= 0 {
			node.Status.VolumesInUse = inUse // The write queues the node again.
			return errors.Join(append(errs, k.lab.Client.Status().Update(ctx, node))...)
		}
		k.queue.AddAfter(name, untilReport)
	}
	for i, pod := range pods {
		errs = append(errs, client.IgnoreNotFound(k.syncPod(ctx, pod, mountable(node, volumes[i]))))
	}
	return errors.Join(errs...)
}

// volumes names a pod's CSI volumes as a Node's status does.
func (k *kubelets) volumes(ctx context.Context, pod *corev1.Pod) ([]corev1.UniqueVolumeName, error) {
	var names []corev1.UniqueVolumeName
	for _, source := range pod.Spec.Volumes {
		if source.PersistentVolumeClaim == nil {
			continue
		}
		var claim corev1.PersistentVolumeClaim
		if err := k.lab.Client.Get(ctx, client.ObjectKey{Namespace: pod.Namespace, Name: source.PersistentVolumeClaim.ClaimName}, &claim); err != nil {
			return nil, err
		}
		var volume corev1.PersistentVolume
		if err := k.lab.Client.Get(ctx, client.ObjectKey{Name: claim.Spec.VolumeName}, &volume); err != nil {
			return nil, err
		}
		if csi := volume.Spec.CSI; csi != nil {
			names = append(names, corev1.UniqueVolumeName(fmt.Sprintf("kubernetes.io/csi/%s^%s", csi.Driver, csi.VolumeHandle)))
		}
	}
	return names, nil
}

// mountable reports whether some volumes are attached, and the kubelet has told the API server that it uses them.
func mountable(node *corev1.Node, volumes []corev1.UniqueVolumeName) bool {
	for _, name := range volumes {
		attached := slices.ContainsFunc(node.Status.VolumesAttached, func(v corev1.AttachedVolume) bool { return v.Name == name })
		if !attached || !slices.Contains(node.Status.VolumesInUse, name) {
			return false
		}
	}
	return true
}

func (k *kubelets) syncPod(ctx context.Context, pod *corev1.Pod, mounted bool) error {
	switch {
	case pod.DeletionTimestamp != nil && *pod.DeletionGracePeriodSeconds > 0:
		return k.lab.Client.Delete(ctx, pod, client.GracePeriodSeconds(0), client.Preconditions{UID: &pod.UID})
	case pod.DeletionTimestamp == nil && pod.Status.Phase == corev1.PodPending && mounted:
		pod.Status.Phase = corev1.PodRunning
		pod.Status.Conditions = append(pod.Status.Conditions,
			corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now()})
		return k.lab.Client.Status().Update(ctx, pod)
	}
	return nil
}
