package policy

import (
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// maxObservations keeps a policy, which is read before each cut, small.
const maxObservations = 256

// observe enters a request's observation in each policy that observes. It returns the message, or "" if one of them
// has none yet.
func (l *ledger) observe(policies []*account, request Request) (message string) {
	var observation v1alpha1.Observation
	if request.Observation != nil {
		observation = *request.Observation
		if hold := l.firstHold(policies, request, quorumAtRisk, budgetSpent); observation.Outcome == v1alpha1.WouldCut && hold.Reason != "" {
			observation.Outcome, observation.Message = v1alpha1.WouldHold, "would have been held, since "+hold.Message
		}
	}
	for _, a := range policies {
		kept := a.Status.Observations
		switch own := slices.IndexFunc(kept, func(o v1alpha1.Observation) bool { return o.UID == request.UID }); {
		case a.mode() != v1alpha1.ModeObserve:
		case own >= 0:
			message = kept[own].Message
		case request.Observation == nil:
			return ""
		default:
			a.Status.Observations, message = slices.Concat(kept[max(0, len(kept)+1-maxObservations):], []v1alpha1.Observation{observation}), observation.Message
		}
	}
	return message
}

// observedCuts counts the cuts that a policy which observes would have made within its window.
func (a *account) observedCuts(now time.Time) (count int) {
	for _, o := range a.Status.Observations {
		if a.mode() == v1alpha1.ModeObserve && o.Outcome == v1alpha1.WouldCut && now.Sub(o.Time.Time) < a.Spec.Limits.Cuts.Within.Duration {
			count++
		}
	}
	return count
}

// settleObservations notes when each remediation stopped waiting, which shows the nodes that came back by themselves.
func (l *ledger) settleObservations(a *account) {
	for i := range a.Status.Observations {
		o := &a.Status.Observations[i]
		if s, exists := l.remediations[o.UID]; o.Ended == nil && (!exists || s.Finished() || a.mode() == v1alpha1.ModeEnforce) {
			o.Ended = stampUp(l.now)
		}
	}
}
