package workloads

import (
	"slices"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/taints"
)

// maxComebacks is how often a controller may put new pods on the node before they are left there. One that sets
// spec.nodeName gets past every NoSchedule taint, and would otherwise be fought without end.
const maxComebacks = 2

// pod is what a release remembers of a pod. While a request for it is under way, only that request touches it.
type pod struct {
	types.NamespacedName

	uid      types.UID
	priority int32
	stays    bool
	// claims are the PersistentVolumeClaims of a pod that stays.
	claims []string

	// unmarked: it has finalizers and has not ended, so their owners would wait for a kubelet that is gone.
	unmarked     bool
	markFailures int
	markErr      error

	// deleted: it needs no further delete. If it is still listed, a finalizer holds it.
	deleted bool
	// refusal is the result of the latest delete, if that failed. refusedIn is the call that must not try again.
	refusal   error
	refusedIn int
	timeouts  int
}

// podTracker sorts the node's pods into those that go and those that stay, listing after listing.
type podTracker struct {
	strategy     v1alpha1.RemediationStrategy
	listedBefore bool
	pods         []*pod
	comebacks    map[types.UID]int
}

func newPodTracker(strategy v1alpha1.RemediationStrategy) *podTracker {
	return &podTracker{strategy: strategy, comebacks: map[types.UID]int{}}
}

// update replaces the pods with those of a new listing, keeping what is known of each.
func (t *podTracker) update(listed []corev1.Pod) {
	known := make(map[types.UID]*pod, len(t.pods))
	for _, p := range t.pods {
		known[p.uid] = p
	}
	cameBack := map[types.UID]bool{}
	t.pods = make([]*pod, len(listed))
	for i := range listed {
		current := &listed[i]
		p := known[current.UID]
		if p == nil {
			p = t.newPod(current)
			if owner := metav1.GetControllerOfNoCopy(current); t.listedBefore && owner != nil {
				cameBack[owner.UID] = true
			}
		}
		held := len(current.Finalizers) > 0
		p.unmarked = held && !hasEnded(current)
		p.deleted = p.deleted || held && ptr.Deref(current.DeletionGracePeriodSeconds, 1) == 0
		t.pods[i] = p
	}
	for owner := range cameBack {
		t.comebacks[owner]++
	}
	t.listedBefore = true
}

func (t *podTracker) newPod(current *corev1.Pod) *pod {
	p := &pod{
		NamespacedName: types.NamespacedName{Namespace: current.Namespace, Name: current.Name},
		uid:            current.UID,
		priority:       ptr.Deref(current.Spec.Priority, 0),
		stays:          Stays(current, t.strategy) || t.wouldComeBack(current),
	}
	if p.stays && !hasEnded(current) {
		p.claims = ClaimsOf(current)
	}
	return p
}

// Stays reports whether a release with this strategy leaves the pod on its node: a mirror pod, a DaemonSet's pod, or,
// under OutOfServiceTaint, one that tolerates that taint.
func Stays(current *corev1.Pod, strategy v1alpha1.RemediationStrategy) bool {
	owner := metav1.GetControllerOfNoCopy(current)
	_, mirror := current.Annotations[corev1.MirrorPodAnnotationKey]
	return mirror || owner != nil && owner.Kind == "DaemonSet" ||
		strategy == v1alpha1.StrategyOutOfServiceTaint && tolerates(current, taints.OutOfService())
}

// wouldComeBack is true for a late arrival whose replacement would follow it to the node. It never ran on the machine,
// so deleting it gains nothing.
func (t *podTracker) wouldComeBack(current *corev1.Pod) bool {
	owner := metav1.GetControllerOfNoCopy(current)
	return t.listedBefore && owner != nil && (tolerates(current, taints.Remediation()) || t.comebacks[owner.UID] >= maxComebacks)
}

func tolerates(current *corev1.Pod, taint corev1.Taint) bool {
	return slices.ContainsFunc(current.Spec.Tolerations, func(toleration corev1.Toleration) bool {
		return toleration.ToleratesTaint(logr.Discard(), &taint, false)
	})
}

func hasEnded(current *corev1.Pod) bool {
	return current.Status.Phase == corev1.PodSucceeded || current.Status.Phase == corev1.PodFailed
}

// ClaimsOf names the PersistentVolumeClaims of a pod.
func ClaimsOf(current *corev1.Pod) []string {
	var claims []string
	for _, volume := range current.Spec.Volumes {
		switch {
		case volume.PersistentVolumeClaim != nil:
			claims = append(claims, volume.PersistentVolumeClaim.ClaimName)
		case volume.Ephemeral != nil:
			claims = append(claims, current.Name+"-"+volume.Name)
		}
	}
	return claims
}
