package detect

import (
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/node/port"
	"github.com/picket-operator/picket/pkg/timing"
)

// Devices that hang must not keep another from being asked.
const (
	// mostNewQuestions bounds the questions that are younger than timing.Stalled. Older ones only wait.
	mostNewQuestions = 64
	// Once crowd questions are in flight, a further one keeps its place among the fence agents for crowdedLimit at most. It is
	// then asked again, at a priority that yields to every other call.
	crowd        = 8
	crowdedLimit = 10 * time.Second
)

// questions is what a node's devices have been asked since its kubelet was last heard.
type questions struct {
	// firstAnswer is when they first gave or failed to give one, and askAgain when the next question is due.
	firstAnswer, askAgain time.Time
	// mute is true if the latest question got no answer, and wasOff if the latest answer was "off".
	mute, wasOff bool
	// spent is when a remediation was last created. Another needs a newer "off", since the fence may have heard otherwise.
	spent time.Time
	// doubtedLevel is one that said "off" before the kubelet was heard, and is yet to be cross-checked. Zero means none.
	doubtedLevel int32
}

// needsDevices spares them a kubelet's brief stall. Where the kubelet replies, they are asked only to expose a wrong "off".
func (s *step) needsDevices(r *record) bool {
	due, missed := !s.Now.Before(r.askAgain), r.missedAt(&s.view)
	doubtedShutdown := r.Planned == signShutDown && r.InCommonCause
	switch {
	case r.Planned != "" && !doubtedShutdown && !r.strandsVolumes(&s.view, s.Now) || !s.view.isFresh(s.Now) || !r.seenWell() && !r.GivenUp:
		return false
	case !r.isSilent(&s.view, s.Now):
		return r.wentDark() && due
	case r.Port.Address != "" && r.Port.Tried.Before(missed):
		return false
	case r.Port.State == port.Replies && s.Now.Sub(missed) < wait(r.policy.Spec.Detection.SilentFor)/2:
		return false
	}
	return due || r.Device.AsOf.Before(missed) // A new count needs a new answer.
}

func (s *step) askDevices(r *record) (asked bool) {
	if s.newQuestions >= mostNewQuestions {
		return false
	}
	action := s.start(AskDevices, r)
	if action == nil {
		return false
	}
	s.newQuestions++
	if action.Priority = device.PriorityRetry; r.mute {
		action.Priority = device.PriorityCheck
	} else if len(s.running[AskDevices]) > crowd {
		action.Limit = crowdedLimit
	}
	return true
}

func (d *Detector) countNewQuestions(now time.Time) (count int) {
	for _, began := range d.running[AskDevices] {
		if now.Sub(began) < timing.Stalled {
			count++
		}
	}
	return count
}

// takeAnswer lets the pauses grow, and never ends them: a machine may lose its power long after it has hung.
func (r *record) takeAnswer(result Result, now time.Time) {
	r.mute = result.Err != nil || result.Device.Power == v1alpha1.PowerUnknown
	if r.notBefore[AskDevices] = now.Add(timing.Stalled); result.Err != nil {
		return
	}
	r.Device, r.firstAnswer = result.Device, timing.Sooner(r.firstAnswer, now)
	shortest := timing.FirstPause
	if r.wentDark() { // A device may take a moment to notice a loss of power.
		shortest = timing.Poll
	}
	r.askAgain = now.Add(timing.Growing(2*now.Sub(r.firstAnswer), shortest, timing.LongestPause))
	switch lost := nodeutil.Lost(r.node); r.Device.Power {
	case v1alpha1.PowerOff:
		r.wasOff = true
	case v1alpha1.PowerOn:
		if r.wasOff || lost != nil && lost.Reason == string(v1alpha1.VerdictPoweredOff) {
			r.BootingSince = now
		}
		r.wasOff, r.Contradicted = false, ""
	default:
	}
}

// offIsFresh reports whether a verdict may be stored, or a remediation made, on the devices' latest "off".
func (r *record) offIsFresh(now time.Time) bool {
	return now.Sub(r.Device.AsOf) < timing.EvidenceLife && r.Device.AsOf.After(r.spent)
}
