package fence

import (
	"cmp"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/policy"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

// These steps ask the policies and the quorum guard before each off, and hold or admit the remediation.

// overrideWait is how long a remediation waits for the override that it was told to expect: one request.
const overrideWait = timing.Request

// holdLife is how long a held remediation waits before it asks again, if nothing has told it to.
const holdLife = time.Minute

// policyAnswer is the policies' latest one.
type policyAnswer struct {
	policy.Answer
	asking bool
}

// Admitted takes the result of Admit.
func (m *Memory) Admitted(answer policy.Answer) { m.policyAnswer = policyAnswer{Answer: answer} }

func (p policyAnswer) expiry() time.Time {
	switch p.Hold.Reason {
	case "":
		return p.AsOf.Add(policy.PermitLife)
	case v1alpha1.ReasonPolicyUnreadable:
		return p.AsOf.Add(timing.LastRetry)
	default:
		return p.AsOf.Add(holdLife)
	}
}

// admit decides unless an off may be sent now. A limit is for running machines, so the devices of one that is held are asked
// before the hold is reported.
func admit(d *decision) outcome {
	return d.first(weighPlannedWork, askPolicies, returnToPending, awaitOverride, observe, askWhetherRunning, cutFabricToo, takeMachineAsOff,
		spareUnlessOff, hold, recordLeave, awaitStandingVerdict)
}

// underPolicy is false of work that is under way: a release, FAR's or one that has to cut its machine again, and a level
// whose first device has just gone off, since that may have darkened the machine.
func underPolicy(d *decision) bool {
	underWay := d.Status.FencedByFAR || d.Status.Refences > 0 || d.Status.Phase == fencing && d.memory.evidence.Answers() > 0
	return d.world.PolicyVersion != 0 && !underWay && !d.OnlyPowersOn()
}

// holdOf is the zero value for a remediation that nothing holds.
func holdOf(d *decision) (held policy.Hold) {
	if underPolicy(d) {
		held = d.memory.policyAnswer.Hold
	}
	if awaitsPlannedWork(d) && !held.Blanket() {
		message := plannedWork(d) + ", so the node is cut only if workloads wait on it, or after 15 minutes"
		return policy.Hold{Reason: v1alpha1.ReasonPlannedWork, Message: message}
	}
	return held
}

func ask(d *decision, request policy.Request) outcome {
	if d.memory.policyAnswer.asking {
		return idle
	}
	d.memory.policyAnswer.asking = true
	request.UID, request.Node, request.Started, request.OffSent = d.UID, d.node(), remediation.TimeOf(d.Status.Times.Started), d.MayHaveCut()
	request.KeepQuorum = d.Annotations[v1alpha1.AnnotationKeepQuorum] == "true"
	request.OnVerdict, request.Retry = restsOnVerdict(d), d.Status.Retries
	return do(Admit{request})
}

// startAsking lets the policies be read while the finalizer is written. It reserves nothing.
func startAsking(d *decision) outcome {
	if !underPolicy(d) || d.memory.policyAnswer.asking || !d.memory.policyAnswer.AsOf.IsZero() {
		return undecided
	}
	return ask(d, policy.Request{})
}

// needsCut is false while no off could be sent, so that none of a policy's cuts is reserved.
func needsCut(d *decision) bool { return !awaitsPlannedWork(d) && !asksFirst(d) }

// askPolicies decides until their answer is current, and either holds the remediation or lets it cut.
func askPolicies(d *decision) outcome {
	p, reserve := d.memory.policyAnswer, needsCut(d)
	current := !p.asking && p.Version == d.world.PolicyVersion && d.now.Before(p.expiry())
	switch {
	case !underPolicy(d):
		return undecided
	case current && p.VerdictVoid != "" && restsOnVerdict(d):
		return d.stop(v1alpha1.ReasonVerdictWithdrawn, p.VerdictVoid)
	case current && (p.MayCut || p.Hold.Reason != "" || !reserve):
		return undecided
	}
	return ask(d, policy.Request{Reserve: reserve})
}

// withdrawOutdated lets a new answer reach a call that waits for its turn, which may take minutes: an off that is now
// held, or a question about a machine that no longer is.
func withdrawOutdated(d *decision) outcome {
	switch p, run := d.memory.policyAnswer, d.memory.running; {
	case !underPolicy(d) || run.Action != v1alpha1.AgentOff && run.purpose != toSpare || d.memory.withdrawn:
		return undecided
	case p.Version != d.world.PolicyVersion:
		return ask(d, policy.Request{Reserve: needsCut(d)})
	case p.VerdictVoid != "" && restsOnVerdict(d), (run.purpose == toSpare) == (holdOf(d).Reason == "" && !asksFirst(d)):
		return d.memory.withdraw()
	}
	return undecided
}

func awaitOverride(d *decision) outcome {
	p, until := d.memory.policyAnswer, remediation.TimeOf(d.Status.Times.Started).Add(overrideWait)
	if d.Status.Phase != pending || d.Annotations[v1alpha1.AnnotationAwaitOverride] != "true" || !p.Overridable || !d.now.Before(until) {
		return undecided
	}
	d.report.Progress("waiting for the override to be set")
	return waitUntil(until)
}

// startAfresh drops what was resolved before a hold that may have lasted for days, during which it may have been mended.
func startAfresh(d *decision) outcome {
	was, is := policy.Hold{Reason: d.Reason(v1alpha1.ConditionAdmitted)}, holdOf(d)
	if !d.Held() || is.Blanket() || is.Reason != "" && !was.Blanket() || d.memory.CallInFlight() {
		return undecided
	}
	if d.memory.resolving { // That looks for the devices from before the hold, and its result would be taken for the new ones.
		return idle
	}
	d.report.Remove(v1alpha1.ConditionAdmitted)
	forgetDevices(d)
	return startResolving(d)
}

// returnToPending applies to a fence of which no off has reached a device.
func returnToPending(d *decision) outcome {
	if d.Status.Phase != fencing || holdOf(d).Reason == "" || d.MayHaveCut() || len(d.Status.Devices) == 0 {
		return undecided
	}
	for i := range d.Status.Devices {
		stateOf(&d.Status.Devices[i]).untouched()
		d.Status.Devices[i].OffFailures = 0
	}
	d.Status.Times.Fencing, d.Status.Level = nil, d.Status.Devices[0].Level
	d.report.Remove(v1alpha1.ConditionPowerRestored)
	return enter(pending)
}

func hold(d *decision) outcome {
	held := holdOf(d)
	if held.Reason == "" {
		return undecided
	}
	message := held.Message
	switch found := d.memory.heldPower.Says; {
	case powerMatters(d) && found != "":
		message += "; " + found
	case held.Reason == v1alpha1.ReasonObserving && d.memory.policyAnswer.Observed != "":
		message += ": the node " + d.memory.policyAnswer.Observed
	}
	if advice := d.memory.policyAnswer.Advice; advice != "" {
		message += "; " + advice
	}
	if d.report.Set(v1alpha1.ConditionAdmitted, metav1.ConditionFalse, held.Reason, message) {
		if held.Reason == v1alpha1.ReasonObserving {
			d.report.Announce(medik8s.EventReason(held.Reason), message)
		} else {
			d.report.Warn(medik8s.EventReason(held.Reason), message)
		}
	}
	d.report.Progress("held: " + message)
	if state := &d.memory.edits[AddNoSchedule]; state.done && d.Status.Times.Fencing == nil { // whenIdle removes the taint.
		*state = editState{}
	}
	if d.Status.Times.Fencing == nil && d.LeftOffByLimit() { // The next admission counts again.
		d.report.Remove(v1alpha1.ConditionRebootAdmitted)
		d.Status.Action = d.memory.plan.Action
	}
	if !underPolicy(d) {
		return idle
	}
	return waitUntil(d.memory.policyAnswer.expiry())
}

func recordLeave(d *decision) outcome {
	p := d.memory.policyAnswer
	switch {
	case !underPolicy(d), d.Is(v1alpha1.ConditionAdmitted, metav1.ConditionTrue) && len(p.Overrides) == 0:
		return undecided
	case len(p.Overrides) > 0 && d.Reason(v1alpha1.ConditionAdmitted) == v1alpha1.ReasonOverridden:
		return undecided
	case len(p.Overrides) > 0:
		message := strings.Join(p.Overrides, "; ")
		d.report.Warn(medik8s.EventReason(v1alpha1.ReasonOverridden), message)
		recordAdmission(d, v1alpha1.ReasonOverridden, message)
	case len(p.Policies) > 0:
		recordAdmission(d, v1alpha1.ReasonWithinLimits, "allowed by "+words.List(p.Policies))
	case p.Guarded:
		recordAdmission(d, v1alpha1.ReasonWithinLimits, "the control plane keeps its quorum without this node")
	case d.Held():
		recordAdmission(d, v1alpha1.ReasonWithinLimits, "neither a policy nor the quorum guard applies to the node any more")
	default:
		return undecided
	}
	if d.Status.Phase == pending {
		return addNoSchedule(d)
	}
	return undecided
}

func recordAdmission(d *decision, reason v1alpha1.Reason, message string) {
	d.report.Set(v1alpha1.ConditionAdmitted, metav1.ConditionTrue, reason, message)
	d.memory.heldPower = heldPower{}
	if why := whyLeaveOff(d); why != "" && d.Status.Times.Fencing == nil {
		leaveOff(d, v1alpha1.ReasonNodeLimitReached, why)
	}
}

// leaveOff turns a reboot into an off.
func leaveOff(d *decision, reason v1alpha1.Reason, why string) {
	d.Status.Action = v1alpha1.ActionOff
	d.report.Set(v1alpha1.ConditionRebootAdmitted, metav1.ConditionFalse, reason, why)
	d.report.Warn(medik8s.EventReason(reason), why)
}

// whyLeaveOff says why limits.perNode turns this reboot into an off, or returns "".
func whyLeaveOff(d *decision) string {
	if cmp.Or(d.Status.Action, v1alpha1.ActionReboot) != v1alpha1.ActionReboot {
		return ""
	}
	return tooManyReboots(d.Status.Node.Name, nodeutil.RebootTimes(d.world.Machine.History), d.memory.policyAnswer.NodeLimits, d.now)
}

// mayTaint is false until the policies have let the remediation go on.
func mayTaint(d *decision) bool {
	if d.OnlyPowersOn() || d.Held() || holdOf(d).Reason != "" {
		return false
	}
	return !underPolicy(d) || !d.memory.policyAnswer.Governs() || d.Is(v1alpha1.ConditionAdmitted, metav1.ConditionTrue)
}

// awaitFirstAnswer keeps a node from being tainted before the policies are known.
func awaitFirstAnswer(d *decision) outcome {
	if underPolicy(d) && d.memory.policyAnswer.AsOf.IsZero() {
		return idle
	}
	return undecided
}

// endHold is for a remediation that is fenced with no cut of its own: by another's fence, or by a person's word.
func endHold(d *decision) {
	if d.Is(v1alpha1.ConditionAdmitted, metav1.ConditionFalse) {
		d.report.Remove(v1alpha1.ConditionAdmitted)
	}
}
