package checker

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// TargetStored is the node's FenceTarget as a write left it. The checker keeps the object, and does not change it.
type TargetStored struct{ Object *v1alpha1.FenceTarget }

func (f TargetStored) String() string {
	var out strings.Builder
	status := &f.Object.Status
	fmt.Fprintf(&out, "stores the target wanted=%q", status.Power.Wanted)
	if fence := status.Fence; fence != nil {
		fmt.Fprintf(&out, " fence=%s/%s/%s", fence.Remediation.Name, fence.Phase, fence.Reason)
	}
	for _, restore := range status.Power.Restores {
		fmt.Fprintf(&out, " restore=%s/%s/%s", restore.Remediation.Name, restore.Restored.Status, restore.Restored.Reason)
	}
	for _, entry := range status.History {
		fmt.Fprintf(&out, " history=%s/%s/%s", entry.Name, entry.Action, entry.Power)
	}
	return out.String()
}

// TargetRemoved is the node's FenceTarget leaving the API server.
type TargetRemoved struct{}

func (TargetRemoved) String() string { return "removes the target" }

func (f TargetStored) judge(n *node, e Event) {
	if known := n.target; e.By == Operator && known != nil && known.UID == f.Object.UID && known.Generation != f.Object.Generation && f.Object.DeletionTimestamp == nil {
		n.broke(P2, e, "the operator changed the target's spec")
	}
	n.target = f.Object
	for _, entry := range f.Object.Status.History {
		if r := n.remediation(entry.UID); r != nil && r.recordedAt.IsZero() && entry.Retry == r.object.Status.Retries {
			r.recordedAt = e.Time
		}
	}
}

func (TargetRemoved) judge(n *node, e Event) {
	// A person who deletes a target that says so has been told, and nothing is left to do for the machine.
	n.toldOff = n.toldOff || e.By != Operator && n.target != nil && n.target.Status.Power.Wanted == "" && n.debtor != nil && n.powerLapse() == ""
	n.target, n.targetRemoved = nil, e.Time
}

// powerLapse says how the target fails to tell that the machine may be off, or returns "".
func (n *node) powerLapse() string {
	if n.target == nil {
		return "there is no target to say so"
	}
	status := &n.target.Status
	notOn := func(entry v1alpha1.HistoryEntry) bool {
		answers := entry.UID == n.debtor.object.UID || entry.UID == status.History[len(status.History)-1].UID ||
			n.has(func(r *remediation) bool {
				return r.object.UID == entry.UID && (r.unanswered || r.sentOff && !r.beganAt.Before(n.lastOn))
			})
		return answers && entry.Power != "" && entry.Power != v1alpha1.ReasonPoweredOn
	}
	switch restores := status.Power.Restores; {
	case status.Power.Wanted == v1alpha1.PowerOff:
		return ""
	case slices.ContainsFunc(restores, func(r v1alpha1.PowerRestore) bool { return r.Restored.Reason == v1alpha1.ReasonPowerOnPending }):
		return "its target has not sent the on that it owes"
	case slices.ContainsFunc(restores, func(r v1alpha1.PowerRestore) bool { return r.Restored.Status != metav1.ConditionTrue }), slices.ContainsFunc(status.History, notOn):
		return ""
	}
	return "its target does not say so"
}
