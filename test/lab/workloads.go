package lab

import (
	"context"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// CSIDriver is the driver of the lab's volumes.
const CSIDriver = "disk.lab.example"

// Pod describes a pod on a node, or for the scheduler if node is empty.
func Pod(namespace, name, node string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec:       corev1.PodSpec{NodeName: node, Containers: []corev1.Container{{Name: "app", Image: "localhost/app"}}},
	}
}

// AddNamespace creates a namespace, unless it exists.
func (l *Lab) AddNamespace(ctx context.Context, name string) error {
	return client.IgnoreAlreadyExists(l.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}))
}

// AddPods puts the pods node-0, node-1 and so on on a node.
func (l *Lab) AddPods(ctx context.Context, namespace, node string, count int) error {
	return InParallel(ctx, count, func(ctx context.Context, i int) error {
		return l.Client.Create(ctx, Pod(namespace, fmt.Sprintf("%s-%d", node, i), node))
	})
}

// PodsOn lists a node's pods in all namespaces.
func (l *Lab) PodsOn(ctx context.Context, node string) ([]corev1.Pod, error) {
	var pods corev1.PodList
	err := l.Client.List(ctx, &pods, client.MatchingFields{"spec.nodeName": node})
	return pods.Items, err
}

// AddStatefulSet creates a StatefulSet of one pod, whose ReadWriteOnce volume is the PersistentVolume
// namespace-name. It needs the controller manager, the scheduler and the kubelets.
func (l *Lab) AddStatefulSet(ctx context.Context, namespace, name string, nodeSelector map[string]string) error {
	const claimName = "data"
	modes := []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce}
	size := corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}
	volumeName := namespace + "-" + name
	err := l.Client.Create(ctx, &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: volumeName},
		Spec: corev1.PersistentVolumeSpec{
			AccessModes: modes, Capacity: size,
			ClaimRef: &corev1.ObjectReference{Namespace: namespace, Name: claimName + "-" + name + "-0"},
			PersistentVolumeSource: corev1.PersistentVolumeSource{
				CSI: &corev1.CSIPersistentVolumeSource{Driver: CSIDriver, VolumeHandle: volumeName},
			},
		},
	})
	if err != nil {
		return err
	}

	labels := map[string]string{"app": name}
	pod := Pod(namespace, name, "").Spec
	pod.NodeSelector = nodeSelector
	pod.Containers[0].VolumeMounts = []corev1.VolumeMount{{Name: claimName, MountPath: "/data"}}
	return l.Client.Create(ctx, &appsv1.StatefulSet{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec: appsv1.StatefulSetSpec{
			Selector: &metav1.LabelSelector{MatchLabels: labels},
			Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: pod},
			VolumeClaimTemplates: []corev1.PersistentVolumeClaim{{
				ObjectMeta: metav1.ObjectMeta{Name: claimName},
				Spec:       corev1.PersistentVolumeClaimSpec{AccessModes: modes, Resources: corev1.VolumeResourceRequirements{Requests: size}},
			}},
		},
	})
}

// AttachedTo names the nodes to which a PersistentVolume is attached.
func (l *Lab) AttachedTo(ctx context.Context, volume string) ([]string, error) {
	var attachments storagev1.VolumeAttachmentList
	if err := l.Client.List(ctx, &attachments); err != nil {
		return nil, err
	}
	var nodes []string
	for _, attachment := range attachments.Items {
		if name := attachment.Spec.Source.PersistentVolumeName; name != nil && *name == volume && attachment.Status.Attached {
			nodes = append(nodes, attachment.Spec.NodeName)
		}
	}
	return nodes, nil
}
