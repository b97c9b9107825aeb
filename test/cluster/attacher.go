package cluster

import (
	"context"
	"errors"
	"fmt"
	"time"

	spec "github.com/container-storage-interface/spec/lib/go/csi"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/picket-operator/picket/test/cluster/csi"
)

// attacherFinalizer keeps a VolumeAttachment until the array has detached its volume.
const attacherFinalizer = csi.DriverName + "/attached"

// attacher does the job of Kubernetes' external-attacher: it turns VolumeAttachments into calls of the CSI driver.
// It runs beside the control plane, so no failure of a node touches it.
type attacher struct {
	api    kubernetes.Interface
	driver spec.ControllerServer
	queue  workqueue.TypedRateLimitingInterface[string]
}

func (c *Cluster) startStorage(context.Context) error {
	a := &attacher{
		api: c.Clientset, driver: &csi.Controller{Array: c.array},
		queue: workqueue.NewTypedRateLimitingQueue(workqueue.NewTypedItemExponentialFailureRateLimiter[string](10*time.Millisecond, time.Second)),
	}
	enqueue := func(object any) { a.queue.Add(object.(*storagev1.VolumeAttachment).Name) }
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(a.api.StorageV1().RESTClient(), "volumeattachments", metav1.NamespaceAll, fields.Everything()),
		ObjectType:    &storagev1.VolumeAttachment{},
		Handler:       cache.ResourceEventHandlerFuncs{AddFunc: enqueue, UpdateFunc: func(_, object any) { enqueue(object) }},
	})
	go informer.RunWithContext(c.intact)
	go a.work(c.intact)
	return c.array.Create(writerVolume)
}

func (a *attacher) work(ctx context.Context) {
	for ctx.Err() == nil {
		name, _ := a.queue.Get()
		if err := a.sync(ctx, name); err != nil {
			a.queue.AddRateLimited(name)
		} else {
			a.queue.Forget(name)
		}
		a.queue.Done(name)
	}
}

func (a *attacher) sync(ctx context.Context, name string) error {
	attachments := a.api.StorageV1().VolumeAttachments()
	attachment, err := attachments.Get(ctx, name, metav1.GetOptions{})
	if err != nil || attachment.Spec.Attacher != csi.DriverName {
		return client.IgnoreNotFound(err)
	}
	volume, err := a.handle(ctx, attachment)
	if err != nil {
		return err
	}
	node := attachment.Spec.NodeName
	switch {
	case attachment.DeletionTimestamp != nil:
		if _, err = a.driver.ControllerUnpublishVolume(ctx, &spec.ControllerUnpublishVolumeRequest{VolumeId: volume, NodeId: node}); err != nil {
			return err
		}
		controllerutil.RemoveFinalizer(attachment, attacherFinalizer)
		_, err = attachments.Update(ctx, attachment, metav1.UpdateOptions{})
	case controllerutil.AddFinalizer(attachment, attacherFinalizer):
		_, err = attachments.Update(ctx, attachment, metav1.UpdateOptions{}) // The write queues it again.
	case !attachment.Status.Attached:
		if _, err = a.driver.ControllerPublishVolume(ctx, &spec.ControllerPublishVolumeRequest{VolumeId: volume, NodeId: node}); err != nil {
			return err
		}
		attachment.Status.Attached = true
		_, err = attachments.UpdateStatus(ctx, attachment, metav1.UpdateOptions{})
	}
	return err
}

// handle is the array's name for the volume of an attachment.
func (a *attacher) handle(ctx context.Context, attachment *storagev1.VolumeAttachment) (string, error) {
	name := attachment.Spec.Source.PersistentVolumeName
	if name == nil {
		return "", errors.New("the driver has no inline volumes")
	}
	volume, err := a.api.CoreV1().PersistentVolumes().Get(ctx, *name, metav1.GetOptions{})
	if err != nil {
		return "", err
	}
	if volume.Spec.CSI == nil {
		return "", fmt.Errorf("%s is no CSI volume", *name)
	}
	return volume.Spec.CSI.VolumeHandle, nil
}
