package fence

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
)

// A machine has one fence at a time. A remediation that comes while another has it waits, and then shows that one's result,
// which it reads in the machine's history.

// awaitTurn waits for the remediation that has the fence, or that was admitted and may have a policy's last cut, or else for
// an earlier one. A person's override does not wait behind one that is held.
func awaitTurn(d *decision) outcome {
	ahead := slices.IndexFunc(d.others, Request.Busy)
	if ahead < 0 {
		ahead = slices.IndexFunc(d.others, func(other Request) bool {
			overtaken := other.Held() && d.Annotations[v1alpha1.AnnotationAwaitOverride] == "true"
			order := cmp.Or(remediation.TimeOf(other.Status.Times.Started).Compare(remediation.TimeOf(d.Status.Times.Started)), cmp.Compare(other.UID, d.UID))
			if admitted := other.Is(v1alpha1.ConditionAdmitted, metav1.ConditionTrue); admitted != d.Is(v1alpha1.ConditionAdmitted, metav1.ConditionTrue) {
				return other.Status.Phase == pending && admitted
			}
			return other.Status.Phase == pending && !overtaken && order < 0
		})
	}
	switch {
	case ahead >= 0:
		other := d.others[ahead]
		d.Status.Follows = cmp.Or(d.Status.Follows, new(other.Reference()))
		message := fmt.Sprintf("waiting for the remediation %s/%s of the same node", other.Namespace, other.Name)
		if other.Held() {
			message += ", which is held: " + other.Condition(v1alpha1.ConditionAdmitted).Message
		}
		d.report.Progress(message)
	case d.world.switchingOn():
		d.report.Progress("waiting for a power-on of the same node")
	default:
		return undecided
	}
	d.memory.heldPower, d.memory.justResolved = heldPower{}, false // The power may be switched meanwhile.
	return idle
}

// followMissedFence finds a fence that had not ended when the remediation was created, but had before any leader saw that.
// Creation times count whole seconds, so within the last second the order of resource versions decides.
func followMissedFence(d *decision) {
	for _, entry := range d.world.Machine.History {
		finished := remediation.TimeOf(entry.Times.Finished)
		if entry.Times.Fenced == nil || d.CreationTimestamp.After(finished) || finished.After(d.now) {
			continue
		}
		earlier := finished.Sub(d.CreationTimestamp.Time) >= time.Second
		if target := d.world.Target; !earlier && target != nil {
			order, err := resourceversion.CompareResourceVersion(d.ResourceVersion, target.ResourceVersion)
			earlier = err == nil && order < 0
		}
		if earlier {
			d.Status.Follows = referenceTo(entry, d.Namespace)
		}
	}
}

func referenceTo(entry v1alpha1.HistoryEntry, namespace string) *v1alpha1.RemediationReference {
	return &v1alpha1.RemediationReference{Namespace: cmp.Or(entry.Namespace, namespace), Name: entry.Name, UID: entry.UID}
}

// fenceToShare is a confirmed fence with the same action, which ended after the remediation had come, or was for the same failure.
func fenceToShare(d *decision) (v1alpha1.HistoryEntry, bool) {
	for _, entry := range slices.Backward(d.world.Machine.History) {
		if entry.Action == v1alpha1.ActionOn && d.Status.Action == v1alpha1.ActionOff {
			break // A power-on has undone any earlier off.
		}
		finished := remediation.TimeOf(entry.Times.Finished)
		cameInTime := d.Status.Follows != nil && d.Status.Follows.UID == entry.UID || d.Status.Times.Started.Time.Before(finished) && !finished.After(d.now) ||
			detectedFirst(d, entry)
		// An entry that has no word on its release is from the Node's annotation, which anyone on the node can have written.
		if cameInTime && entry.UID != d.UID && entry.Release != "" && entry.Times.Fenced != nil && entry.Action == d.Status.Action &&
			entry.NodeUID == d.Status.Node.UID && !failedAgain(d, entry) {
			return entry, true
		}
	}
	return v1alpha1.HistoryEntry{}, false
}

// detectedFirst is true if Node HealthCheck asks about a boot that detection has fenced already. It asks minutes later, and the
// machine may then be in the middle of its next boot.
func detectedFirst(d *decision, entry v1alpha1.HistoryEntry) bool {
	earlier, exists := d.world.request(entry.UID)
	return exists && earlier.Detected() && d.OwnerDeletes() && entry.Times.Released != nil && entry.BootID != "" &&
		d.node() != nil && d.node().Status.NodeInfo.BootID == entry.BootID
}

// failedAgain is true of a node that has booted since a fence and failed anew. It has new pods, which that fence says nothing of.
// The moment at the end of a boot, when a node is not Ready yet, is no failure.
func failedAgain(d *decision, entry v1alpha1.HistoryEntry) bool {
	node := d.node()
	if node == nil || node.Status.NodeInfo.BootID == entry.BootID {
		return false
	}
	// The status has the boot ID from the first look, which may come long after the request.
	askedSinceBoot := d.Status.Node.BootID == node.Status.NodeInfo.BootID && d.CreationTimestamp.After(remediation.TimeOf(entry.Times.Released))
	lost := nodeutil.Lost(node)
	lostSince := lost != nil && lost.LastTransitionTime.After(entry.Times.Fenced.Time)
	return nodeutil.Readiness(node) == corev1.ConditionUnknown || (nodeutil.Unhealthy(node) || lostSince) && askedSinceBoot
}

// shareFence takes over the result of another remediation, and sends no command. A retry shares only a release that worked.
func shareFence(d *decision) outcome {
	entry, found := fenceToShare(d)
	released := entry.Times.Released != nil
	if !found || !released && d.Status.Retries > 0 {
		return undecided
	}
	endHold(d)
	d.Status.Follows, d.Status.Node.FencedBootID = referenceTo(entry, d.Namespace), entry.BootID
	d.Status.Workloads = v1alpha1.WorkloadsStatus{PodsDeleted: entry.Pods, Pods: entry.PodNames, Volumes: entry.Volumes, VolumeNames: entry.VolumeNames}
	d.Status.Times.Fenced, d.Status.Times.Released, d.Status.Times.PoweredOn = entry.Times.Fenced, entry.Times.Released, entry.Times.PoweredOn

	reason := v1alpha1.ReasonFenceAgentSucceeded
	if entry.ByHand {
		reason = v1alpha1.ReasonConfirmedByHand
	}
	d.report.Set(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionTrue, reason, sharedMessage(d, entry.Evidence))
	d.report.Set(v1alpha1.ConditionPowerRestored, metav1.ConditionFalse, cmp.Or(entry.Power, v1alpha1.ReasonLeftOff), sharedMessage(d, "the machine is left off"))
	if entry.Power == v1alpha1.ReasonPoweredOn {
		d.report.Set(v1alpha1.ConditionPowerRestored, metav1.ConditionTrue, entry.Power, sharedMessage(d, "the machine is on"))
	}
	if showPower(d); released {
		d.report.Set(v1alpha1.ConditionWorkloadsReleased, metav1.ConditionTrue, v1alpha1.ReasonWorkloadsReleased, sharedMessage(d, entry.Release))
	} else {
		d.report.FailRelease(v1alpha1.ReasonReleaseFailed, sharedMessage(d, entry.Release))
	}
	return finish(d)
}

func sharesFence(r remediation.Object) bool {
	return r.Status.Follows != nil && r.Fenced() && !r.TriedOwnFence()
}

func sharedMessage(d *decision, message string) string {
	return fmt.Sprintf("by the remediation %s: %s", d.Status.Follows.Name, message)
}
