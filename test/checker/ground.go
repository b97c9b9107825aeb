package checker

import (
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
)

const (
	// requestLife is how long a person's fence of a Ready node stands.
	requestLife = 10 * time.Minute
	// plannedWorkHold is how long a drained machine is left to whoever took it out of service.
	plannedWorkHold = 15 * time.Minute
	// longestCommand is how long after it was sent an off may be taken for what has switched a machine off.
	longestCommand = 2 * time.Minute
)

// Drained is a person having moved every workload off the node.
type Drained struct{}

func (Drained) String() string { return "drains the node" }

func (Drained) judge(n *node, e Event) { n.drained = e.Time }

// Renamed is the node's machine registering under another name. Its power is still recorded under the old one.
type Renamed struct{ To string }

func (f Renamed) String() string { return "registers the machine as " + f.To }

func (f Renamed) judge(n *node, _ Event) { n.renamedTo = f.To }

// sign shows that a person has taken a node out of service.
type sign string

const (
	cordon     sign = "cordoned"
	exclusion  sign = "excluded"
	kured      sign = "being rebooted by kured"
	autoscaler sign = "being removed by the autoscaler"
)

func (n *node) noteSigns(f NodeStored, at time.Time) {
	_, rebooting := f.Annotations["weave.works/kured-reboot-in-progress"]
	removing := slices.ContainsFunc(f.Taints, func(taint corev1.Taint) bool { return taint.Key == "ToBeDeletedByClusterAutoscaler" })
	note := func(s sign, shown bool) {
		if _, known := n.signs[s]; !shown {
			delete(n.signs, s)
		} else if !known {
			n.signs[s] = at
		}
	}
	note(cordon, f.Cordoned)
	note(exclusion, f.Labels[medik8s.LabelExclude] == "true")
	note(kured, rebooting)
	note(autoscaler, removing)
}

// signWhere returns a sign that the node shows since a time that matches, or "".
func (n *node) signWhere(match func(since time.Time) bool) sign {
	for _, s := range slices.Sorted(maps.Keys(n.signs)) {
		if match(n.signs[s]) {
			return s
		}
	}
	return ""
}

// judgeGround judges an off that reaches a running machine, unless a release is under way.
func (n *node) judgeGround(e Event, r *remediation) {
	if r.object.Status.Refences > 0 {
		return
	}
	at, _ := r.decidedOff()
	for _, objection := range []func(*remediation, time.Time) string{n.recovery, n.plannedWork, n.lapse, n.withdrawal, n.returnOfPower, n.newName} {
		if why := objection(r, at.Add(-n.lag)); why != "" {
			n.broke(P8, e, fmt.Sprintf("%s cuts a running machine, although %s", r.name(), why))
			return
		}
	}
}

// Each objection takes the time up to which the operator must have known everything when it decided on the off.

func (n *node) recovery(r *remediation, known time.Time) string {
	between := func(t time.Time) bool { return t.After(r.created.Add(time.Second)) && t.Before(known) } // Creation times count whole seconds.
	switch {
	case !n.stoppedRenewing.IsZero(), r.ofReadyNode && !r.automatic():
	case n.ready && between(n.readySince):
		return "its node has turned Ready since the request was made"
	case n.ready && r.ownedBy(v1alpha1.KindPolicy) && !n.renewingSince.IsZero() && n.renewingSince.Before(known) && n.readySince.Before(known):
		return "its node is Ready and renews its Lease"
	case between(n.bootReported) && known.Sub(n.bootReported) < shortestBoot-n.lag && !n.ready:
		return "its node has booted since the request was made"
	}
	return ""
}

func (n *node) plannedWork(r *remediation, known time.Time) string {
	if since, excluded := n.signs[exclusion]; excluded && since.Before(known) {
		return "its node is excluded"
	}
	if !r.automatic() || n.drained.IsZero() || n.drained.After(known) {
		return ""
	}
	first := n.drained
	for _, since := range n.signs {
		first = slices.MinFunc([]time.Time{first, since}, time.Time.Compare)
	}
	held := known.Add(2 * n.lag).Sub(slices.MaxFunc([]time.Time{first, r.created}, time.Time.Compare))
	if s := n.signWhere(known.After); s != "" && held < plannedWorkHold {
		return fmt.Sprintf("its node is drained and %s", s)
	}
	return ""
}

func (n *node) lapse(r *remediation, known time.Time) string {
	life := requestLife
	if delay := r.object.Spec.Delay; delay != nil {
		life += delay.Duration
	}
	if !r.automatic() && n.ready && r.ofReadyNode && r.beganAt.Sub(r.created) > life+n.lag && known.Sub(r.created) > life {
		return "its node is Ready, and the request has lapsed"
	}
	return ""
}

// withdrawal gives a request that a policy held no time to learn of an edit, if only the edit can have ended the hold.
func (n *node) withdrawal(r *remediation, known time.Time) string {
	asks := func(p *policy) bool { return p.latest().Spec.Detection != nil && p.latest().selects(n) }
	if !r.ownedBy(v1alpha1.KindPolicy) || n.uid == "" || slices.ContainsFunc(n.cluster.policies, asks) {
		return ""
	}
	overridden := r.condition(v1alpha1.ConditionAdmitted).Reason == string(v1alpha1.ReasonOverridden)
	if edited := n.cluster.edited; !edited.IsZero() && (edited.Before(known.Add(-policyDelay)) || edited.Before(r.lastPaused) && !overridden) {
		return "no policy asks for its verdict any more"
	}
	return ""
}

// returnOfPower lets a fence go on that began under another verdict, and one with a fabric, which may have to be cut.
func (n *node) returnOfPower(r *remediation, _ time.Time) string {
	hasFabric := slices.ContainsFunc(r.object.Status.Devices, func(dev v1alpha1.DeviceStatus) bool { return dev.Fabric })
	if r.ownedBy(v1alpha1.KindPolicy) && !hasFabric && !n.takenForOff.IsZero() && n.takenForOff.Before(r.created) {
		return "its verdict is PoweredOff"
	}
	return ""
}

func (n *node) newName(_ *remediation, known time.Time) string {
	if slices.ContainsFunc(n.cluster.nodes, func(other *node) bool {
		return other.name == n.renamedTo && other.ready && other.readySince.Before(known) && other.stoppedRenewing.IsZero()
	}) {
		return "it is alive as " + n.renamedTo
	}
	return ""
}

// judgeUnasked judges an on that reaches a machine which is off.
func (n *node) judgeUnasked(e Event) {
	if holder := n.find(n.awaitsOwnOff); holder != nil {
		n.broke(P8, e, holder.name()+" has sent an off that was meant to last")
		return
	}
	known := n.decidedOn(e).Add(-n.lag)
	if n.halted.IsZero() || n.halted.After(known) || n.halted.Sub(n.lastOffSent) < longestCommand {
		return
	}
	// A sign that the node had at an earlier on cannot tell a halt from a boot that has failed, until the node has come back.
	s := n.signWhere(func(since time.Time) bool {
		return since.Before(known) && (since.After(n.lastOnSent) || n.readySince.After(n.lastOnSent))
	})
	// A person's request stands until it has had its ons. So does the duty to undo an off that may be what has switched the machine off.
	owes := func(r *remediation) bool {
		return (!r.automatic() || r.inDoubt) && r.asksForOn() && !r.answered(n.signs[s])
	}
	if s != "" && !n.has(owes) {
		n.broke(P8, e, fmt.Sprintf("a person has switched the machine off, and its node is %s", s))
	}
}

// answered is true of a request that had had its ons before a time.
func (r *remediation) answered(by time.Time) bool { return !r.endedAt.IsZero() && r.endedAt.Before(by) }

// awaitsOwnOff is true of a request with the action off that was never confirmed, but whose machine has gone off since.
// Like any hold, it ends when the node reports a new boot.
func (n *node) awaitsOwnOff(r *remediation) bool {
	return r.action == v1alpha1.ActionOff && r.sentOff && !r.confirmed() && !r.deleted && r.object.Status.Node.UID == n.uid &&
		r.condition(v1alpha1.ConditionRebootAdmitted).Status != metav1.ConditionFalse && n.lastOn.Before(r.created) && n.bootReported.Before(r.created)
}

// decidedOn is when the operator started the on that an event records.
func (n *node) decidedOn(e Event) time.Time {
	if n.target == nil {
		return e.Time.Add(-longestCommand)
	}
	for _, restore := range n.target.Status.Power.Restores {
		for _, attempt := range restore.Attempts {
			if attempt.Action == v1alpha1.AgentOn && attempt.Result == v1alpha1.AttemptRunning {
				return attempt.Started.Time
			}
		}
	}
	return e.Time
}
