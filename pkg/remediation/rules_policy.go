package remediation

import (
	"cmp"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/core/admission"
	"github.com/picket-operator/picket/internal/core/subject"
	"github.com/picket-operator/picket/internal/policy"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/medik8s"
)

// These rules ask the policies before each off, and hold or admit the remediation.

// permit is the policies' latest answer.
type permit struct {
	policy.Answer
	asking bool
}

// Admitted takes the result of Admit.
func (m *Memory) Admitted(answer policy.Answer) { m.permit = permit{Answer: answer} }

func (p permit) expiry() time.Time {
	switch p.Hold.Reason {
	case "":
		return p.AsOf.Add(timing.PermitLife)
	case v1alpha1.ReasonPolicyUnreadable:
		return p.AsOf.Add(timing.LastRetry)
	default:
		return p.AsOf.Add(timing.HoldLife)
	}
}

// underPolicy is false once a release has begun, whether FAR's or one that has to cut its machine again.
func underPolicy(d *decision) bool {
	return d.world.PolicyVersion != 0 && !d.Status.FencedByFAR && d.Status.Refences == 0 && !d.OnlyPowersOn()
}

// holdOf is the zero value for a remediation that nothing holds.
func holdOf(d *decision) policy.Hold {
	if !underPolicy(d) {
		return policy.Hold{}
	}
	return d.memory.permit.Hold
}

func ask(d *decision, request policy.Request) verdict {
	if d.memory.permit.asking {
		return idle
	}
	d.memory.permit.asking = true
	request.UID, request.Node, request.Started, request.OffSent = d.UID, d.node(), subject.TimeOf(d.Status.Times.Started), d.MayHaveCut()
	return do(Admit{request})
}

// startAsking lets the policies be read while the finalizer is written. It reserves nothing.
func startAsking(d *decision) verdict {
	if !underPolicy(d) || d.memory.permit.asking || !d.memory.permit.AsOf.IsZero() {
		return undecided
	}
	return ask(d, policy.Request{})
}

// askPolicies decides until their answer is current, and either holds the remediation or lets it cut.
func askPolicies(d *decision) verdict {
	p := d.memory.permit
	current := !p.asking && p.Version == d.world.PolicyVersion && d.now.Before(p.expiry())
	if !underPolicy(d) || current && (p.MayCut || p.Hold.Reason != "") {
		return undecided
	}
	return ask(d, policy.Request{Reserve: true})
}

// withdrawHeldOff lets a pause reach the offs that wait for their turn, which may take minutes.
func withdrawHeldOff(d *decision) verdict {
	switch p := d.memory.permit; {
	case !underPolicy(d) || d.memory.running == nil || d.memory.running.Action != v1alpha1.AgentOff || d.memory.withdrawn:
		return undecided
	case p.Version != d.world.PolicyVersion:
		return ask(d, policy.Request{Reserve: true})
	case p.Hold.Reason != "":
		return withdraw(d)
	}
	return undecided
}

func awaitOverride(d *decision) verdict {
	p, until := d.memory.permit, subject.TimeOf(d.Status.Times.Started).Add(timing.OverrideWait)
	if d.Annotations[v1alpha1.AnnotationAwaitOverride] != "true" || len(p.Overrides) == len(p.Policies) || !d.now.Before(until) {
		return undecided
	}
	d.report.Progress("waiting for the override to be set on the policies")
	return waitUntil(until)
}

// startAfresh drops what was resolved before a hold that may have lasted for days, during which it may have been mended.
func startAfresh(d *decision) verdict {
	p, was := d.memory.permit, policy.Hold{Reason: d.Reason(v1alpha1.ConditionAdmitted)}
	if !was.ByMode() || p.AsOf.IsZero() || p.Hold.ByMode() || p.Hold.Reason == v1alpha1.ReasonPolicyUnreadable {
		return undecided
	}
	d.report.Remove(v1alpha1.ConditionAdmitted)
	d.Status.Devices, d.Status.Action, d.Status.Level = nil, "", 0
	d.memory.plan, d.memory.survey = nil, survey{}
	return startOver
}

// returnToPending applies to a fence whose only off was withdrawn.
func returnToPending(d *decision) verdict {
	if holdOf(d).Reason == "" || d.Status.Times.Fencing != nil {
		return undecided
	}
	return advance
}

func hold(d *decision) verdict {
	held := holdOf(d)
	if held.Reason == "" {
		return undecided
	}
	message := held.Message
	switch found := d.memory.survey.finding; {
	case needsSurvey(d) && found != "":
		message += "; " + found
	case held.Reason == v1alpha1.ReasonObserving && d.memory.permit.Observed != "":
		message += ": the node " + d.memory.permit.Observed
	}
	if d.report.Set(v1alpha1.ConditionAdmitted, metav1.ConditionFalse, held.Reason, message) {
		if held.Reason == v1alpha1.ReasonObserving {
			d.report.Announce(medik8s.EventReason(held.Reason), message)
		} else {
			d.report.Warn(medik8s.EventReason(held.Reason), message)
		}
	}
	d.report.Progress("held: " + message)
	if state := &d.memory.edits[AddNoSchedule]; state.done && d.Status.Times.Fencing == nil { // A chore removes the taint.
		*state = editState{}
	}
	if d.Status.Times.Fencing == nil && d.LeftOffByLimit() { // The next admission counts again.
		d.report.Remove(v1alpha1.ConditionRebootAdmitted)
		d.Status.Action = v1alpha1.ActionReboot
	}
	return waitUntil(d.memory.permit.expiry())
}

func admit(d *decision) verdict {
	p := d.memory.permit
	switch {
	case !underPolicy(d), d.Is(v1alpha1.ConditionAdmitted, metav1.ConditionTrue) && len(p.Overrides) == 0:
		return undecided
	case len(p.Overrides) > 0 && d.Reason(v1alpha1.ConditionAdmitted) == v1alpha1.ReasonOverridden:
		return undecided
	case len(p.Overrides) > 0:
		message := strings.Join(p.Overrides, "; ")
		d.report.Warn(medik8s.EventReason(v1alpha1.ReasonOverridden), message)
		recordAdmission(d, v1alpha1.ReasonOverridden, message)
	case p.Governs():
		recordAdmission(d, v1alpha1.ReasonWithinLimits, "allowed by "+words.List(p.Policies))
	case d.Held():
		recordAdmission(d, v1alpha1.ReasonWithinLimits, "no policy selects the node any more")
	default:
		return undecided
	}
	return startOver
}

func recordAdmission(d *decision, reason v1alpha1.Reason, message string) {
	d.report.Set(v1alpha1.ConditionAdmitted, metav1.ConditionTrue, reason, message)
	d.memory.survey = survey{}
	if why := whyLeaveOff(d); why != "" && d.Status.Times.Fencing == nil {
		d.Status.Action = v1alpha1.ActionOff
		d.report.Set(v1alpha1.ConditionRebootAdmitted, metav1.ConditionFalse, v1alpha1.ReasonNodeLimitReached, why)
		d.report.Warn(medik8s.EventReason(v1alpha1.ReasonNodeLimitReached), why)
	}
}

// whyLeaveOff says why limits.perNode turns this reboot into an off, or returns "".
func whyLeaveOff(d *decision) string {
	if cmp.Or(d.Status.Action, v1alpha1.ActionReboot) != v1alpha1.ActionReboot {
		return ""
	}
	return admission.TooManyReboots(d.Status.Node.Name, d.peers.Reboots(), d.memory.permit.NodeLimits, d.now)
}

// mayTaint is false until the policies have let the remediation go on.
func mayTaint(d *decision) bool {
	if d.OnlyPowersOn() || d.Held() || holdOf(d).Reason != "" {
		return false
	}
	return !underPolicy(d) || !d.memory.permit.Governs() || d.Is(v1alpha1.ConditionAdmitted, metav1.ConditionTrue)
}

// awaitFirstAnswer keeps a node from being tainted before the policies are known.
func awaitFirstAnswer(d *decision) verdict {
	if underPolicy(d) && d.memory.permit.AsOf.IsZero() {
		return idle
	}
	return undecided
}

// endHold is for a remediation that is fenced with no cut of its own: by a peer, or by a person's word.
func endHold(d *decision) {
	if d.Is(v1alpha1.ConditionAdmitted, metav1.ConditionFalse) {
		d.report.Remove(v1alpha1.ConditionAdmitted)
	}
}
