package detect

import (
	"cmp"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/node/port"
	"github.com/picket-operator/picket/pkg/timing"
)

// The signs of planned work that only detection knows.
const (
	signShutDown  = "its kubelet was stopped just before the machine went dark, as in a shutdown"
	signNeverSeen = "it was down before Picket watched it"
)

// Finding is a verdict, or the reason why there is none. The zero value is that of a node that is well.
type Finding struct {
	Verdict v1alpha1.Verdict
	Reason  v1alpha1.Reason
	// Message has a verdict's witnesses, or the reason in words. The latter has no times, so that it is stored only once.
	Message string
	// Sign is a sign of planned work that the node's target must show.
	Sign string
}

func spared(reason v1alpha1.Reason, message string) Finding {
	return Finding{Reason: reason, Message: message}
}

// Judge says whether a node is dead. When in doubt it is not, since a false alarm cuts a healthy machine.
func Judge(o *Observed, view *View, spec *v1alpha1.Detection, now time.Time) Finding {
	silent := o.isSilent(view, now)
	switch {
	case !view.isFresh(now):
		return spared(v1alpha1.ReasonStaleView, "no node's Lease is advancing, so the operator's own view may be stale")
	case o.Planned != "":
		return judgePlanned(o, view, spec, now)
	case silent && o.wasShutDown():
		return Finding{Reason: v1alpha1.ReasonPlannedWork, Message: signShutDown, Sign: signShutDown}
	case o.Watched.IsZero():
		return spared(v1alpha1.ReasonJoining, "its kubelet has no Lease")
	case !o.WasReady && !o.GivenUp:
		return spared(v1alpha1.ReasonJoining, "it has not been seen Ready, so it may be joining")
	case !o.seenWell() && !o.GivenUp:
		return spared(v1alpha1.ReasonWaiting, "this replica has never heard its kubelet, and waits for Kubernetes to call it Unknown")
	case o.lostPower():
		return give(v1alpha1.VerdictPoweredOff, o, spec, now)
	case silent:
		return judgeSilence(o, view, spec, now)
	case !o.NotReadySince.IsZero():
		return judgeNotReady(o, view, spec, now)
	}
	return Finding{}
}

// judgePlanned lets only PoweredOff through, whose sign has the machine left off.
func judgePlanned(o *Observed, view *View, spec *v1alpha1.Detection, now time.Time) Finding {
	if o.strandsVolumes(view, now) && (o.seenWell() || o.GivenUp) {
		if finding := judgeSilence(o, view, spec, now); finding.Verdict == v1alpha1.VerdictPoweredOff {
			finding.Sign = o.Planned
			return finding
		}
	}
	if o.InCommonCause { // The next leader must know that it counts.
		return spared(v1alpha1.ReasonCommonCause, "half the nodes or more have failed together, and "+o.Planned)
	}
	return spared(v1alpha1.ReasonPlannedWork, o.Planned)
}

func judgeSilence(o *Observed, view *View, spec *v1alpha1.Detection, now time.Time) Finding {
	missed := o.missedAt(view)
	switch saysOff := o.saysOffSince(missed); {
	case o.Port.Address != "" && o.Port.Tried.Before(missed):
		return spared(v1alpha1.ReasonWaiting, "its kubelet's port has yet to be tried")
	case o.Contradicted != "" || saysOff && o.portShowsLife():
		return spared(v1alpha1.ReasonDeviceContradicted,
			"its kubelet's port has answered, but "+cmp.Or(o.Contradicted, o.Device.Says)+"; that may be another machine's device")
	case saysOff:
		return give(v1alpha1.VerdictPoweredOff, o, spec, now)
	case o.InCommonCause:
		return spared(v1alpha1.ReasonCommonCause, "half the nodes or more have failed together, and its devices do not say that it is off")
	case o.mayBeBooting(now):
		return spared(v1alpha1.ReasonBooting, "its power has come back, or an outage that it shared has ended, so it has five minutes to boot")
	case !spec.ActsOn(v1alpha1.VerdictUnreachable) && !spec.ActsOn(v1alpha1.VerdictSilent):
		return spared(v1alpha1.ReasonVerdictNotListed, "its devices do not say that it is off, and detection.verdicts lists neither Unreachable nor Silent")
	case spec.ActsOn(v1alpha1.VerdictUnreachable) && isUnreachable(o, view, wait(spec.UnreachableFor)):
		return give(v1alpha1.VerdictUnreachable, o, spec, now)
	case !isOverdue(o, view, wait(spec.SilentFor), now):
		return spared(v1alpha1.ReasonWaiting, "it has not been silent for long enough")
	case o.Port.State > port.Nothing && o.Device.AsOf.Before(missed): // A wrong "off" could only be exposed now.
		return spared(v1alpha1.ReasonWaiting, "its devices have yet to answer")
	}
	return give(v1alpha1.VerdictSilent, o, spec, now)
}

// isUnreachable counts only the time in which other nodes replied. It waits at least until every node that failed with this
// one has missed a renewal.
func isUnreachable(o *Observed, view *View, wait time.Duration) bool {
	since := timing.Later(timing.Later(o.Port.Since, view.OthersSince), timing.Later(o.silenceBegan(view), o.SharedUntil))
	return o.isDark() && o.Port.Tried.Sub(view.OthersReplied) <= timing.ProbeLife && o.Port.Tried.Sub(since) >= max(wait, timing.RenewalMissed(o.Interval))
}

// isOverdue waits twice as long for a kubelet that has replied in its silence. It has only lost its API server, and may find another.
// One whose network has just come back gets the whole wait to connect again.
func isOverdue(o *Observed, view *View, wait time.Duration, now time.Time) bool {
	overdue, wait := now.Sub(timing.Later(o.silenceBegan(view), o.SharedUntil).Add(o.Interval)), max(wait, 2*o.Interval)
	if !o.Port.Replied.Before(o.missedAt(view)) {
		return overdue/2 >= wait && (o.Port.State != port.Replies || now.Sub(o.Port.Since) >= wait)
	}
	return overdue >= wait
}

func judgeNotReady(o *Observed, view *View, spec *v1alpha1.Detection, now time.Time) Finding {
	switch {
	case !view.MassNotReady.Before(now):
		return spared(v1alpha1.ReasonCommonCause, "half the nodes or more are silent or not Ready")
	case now.Sub(timing.Later(o.NotReadySince, timing.Later(view.MassNotReady, view.SteadySince))) < wait(spec.NotReadyFor):
		return spared(v1alpha1.ReasonWaiting, "its kubelet has not reported Ready=False for long enough")
	}
	return give(v1alpha1.VerdictNotReady, o, spec, now)
}

// wait never ends where the CRD has set no default.
func wait(field *metav1.Duration) time.Duration {
	if field == nil {
		return timing.Never
	}
	return field.Duration
}

func give(verdict v1alpha1.Verdict, o *Observed, spec *v1alpha1.Detection, now time.Time) Finding {
	if !spec.ActsOn(verdict) {
		return spared(v1alpha1.ReasonVerdictNotListed, fmt.Sprintf("its verdict would be %s, which detection.verdicts does not list", verdict))
	}
	finding := Finding{Verdict: verdict, Message: witnesses(o, now)}
	if verdict == v1alpha1.VerdictNotReady {
		finding.Message = fmt.Sprintf("the kubelet has reported Ready=False for %s", now.Sub(o.NotReadySince).Round(time.Second))
	}
	if !o.seenWell() { // Nobody knows whether it failed, or was switched off on purpose.
		finding.Sign = signNeverSeen
	}
	return finding
}

func witnesses(o *Observed, now time.Time) string {
	says := "the kubelet replies on its port"
	switch {
	case o.Port.Address == "":
		says = "the kubelet has no address of its own to try"
	case o.Port.State == port.Replies:
	case !o.portIsWitness():
		says = "the kubelet's port cannot be reached from the operator"
	case o.Port.State == port.Kernel:
		says = "only the kernel answers at the kubelet's port"
	default:
		says = fmt.Sprintf("the kubelet's port has been silent for %s", now.Sub(o.Port.Since).Round(time.Second/10))
	}
	return fmt.Sprintf("the Lease has not been renewed for %s; %s; %s",
		now.Sub(timing.Later(o.Watched, o.Renewed)).Round(time.Second), says, cmp.Or(o.Device.Says, "no device has answered"))
}
