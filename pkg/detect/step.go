package detect

import (
	"cmp"
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

// rechecksPerSecond bounds the requests that a large outage causes while it is held.
const rechecksPerSecond = 10

// Surroundings is what a step needs beyond the observations.
type Surroundings struct {
	Now     time.Time
	Leading bool
	// Remediations lists those of a node, and Target returns its FenceTarget or nil. Both read a cache.
	Remediations func(node string) []*v1alpha1.FenceAgentsRemediation
	Target       func(node string) *v1alpha1.FenceTarget
}

// step is the state of one call of Step.
type step struct {
	*Detector
	Surroundings
	actions      []Action
	newQuestions int
	// recheck separates two looks at the neighbours of a node whose verdict or fence waits.
	recheck time.Duration
	// needsControl is true if a verdict depends on whether other nodes reply.
	needsControl bool
}

// Step says what to start now. Call it every timing.DetectorTick, after each Done, and when a port or a verdict has changed.
func (d *Detector) Step(surroundings Surroundings) []Action {
	s := &step{Detector: d, Surroundings: surroundings, newQuestions: d.countNewQuestions(surroundings.Now)}
	for _, r := range d.nodes {
		s.inherit(r)
	}
	s.noteCommonCause()
	suspects := s.suspects()
	s.recheck = max(timing.Recheck, time.Duration(len(suspects))*time.Second/rechecksPerSecond)
	for _, r := range suspects {
		if s.judge(r); s.Leading {
			s.act(r)
		}
	}
	if s.needsControl {
		s.askControl()
	}
	for name, r := range d.nodes {
		settled := !s.Leading || s.keepUp(r)
		if settled && r.policy == nil && nodeutil.Lost(r.node) == nil && !d.serves(r.node) {
			d.drop(name)
		}
	}
	return s.actions
}

// suspects returns the nodes that look unwell, the latest to fail first, so that none waits behind an earlier outage.
func (s *step) suspects() (suspects []*record) {
	for _, r := range s.nodes {
		late := r.isSilent(&s.view, s.Now) || r.wentDark()
		s.setLate(r, late && r.policy != nil)
		if r.finding = (Finding{}); r.policy != nil && (late || r.away || r.GivenUp || !r.NotReadySince.IsZero()) {
			suspects = append(suspects, r)
		}
	}
	slices.SortFunc(suspects, func(a, b *record) int {
		return cmp.Or(b.lastHeard().Compare(a.lastHeard()), cmp.Compare(a.node.Name, b.node.Name))
	})
	return suspects
}

// judge sets the node's finding. A standby does that too, since it must not miss a shutdown.
func (s *step) judge(r *record) {
	spec := r.policy.Spec.Detection
	r.finding = Judge(&r.Observed, &s.view, spec, s.Now)
	if r.finding.Sign == signShutDown && !s.mayHaveBeenCut(r) {
		r.sign, r.Planned = signShutDown, signShutDown
	}
	// A network that resets its connections as it fails looks like a shutdown. So the node counts towards a common cause until
	// all that fell with it have missed a renewal, and then for as long as that cause lasts, unless its machine is found off.
	if r.Planned == signShutDown && (r.wasOff || !r.InCommonCause && s.Now.Sub(r.missedAt(&s.view)) >= 2*r.Interval) {
		r.leftAsPlanned = true
	}
	if r.finding.Reason == v1alpha1.ReasonBooting && !s.mayHaveBeenCut(r) { // Node HealthCheck's request waits while the target says so.
		return
	}
	if taken := s.takenCareOf(r); taken.Reason != "" {
		r.finding = taken
	} else if r.isDark() && spec.ActsOn(v1alpha1.VerdictUnreachable) {
		s.needsControl = s.needsControl || r.finding.Reason == "" || r.finding.Reason == v1alpha1.ReasonWaiting
	}
}

// act takes the next step towards a node's verdict and its remediation.
func (s *step) act(r *record) {
	if objection := s.objection(r); objection.Reason != "" || nodeutil.Lost(r.node) != nil && !s.mayHaveBeenCut(r) {
		if s.Now.Sub(r.confirmation.ended) >= s.recheck {
			s.start(Confirm, r)
		}
		if objection.Reason != "" {
			r.finding = objection
			return
		}
	}
	if r.finding.Reason == v1alpha1.ReasonRemediating || r.finding.Reason == v1alpha1.ReasonAlreadyFenced {
		// The power may return while a fence is held.
		if r.wasOff && !s.mayHaveBeenCut(r) && s.anyRemediation(r, remediation.Object.Held) && s.needsDevices(r) {
			s.askDevices(r)
		}
		return
	}
	next, due := s.nextWrite(r)
	switch {
	case !due:
		// The confirmation is read beside the first question, so that a loss of power waits for only one of them.
		if s.needsDevices(r) && s.askDevices(r) && r.firstAnswer.IsZero() && r.wentDark() {
			s.start(Confirm, r)
		}
	case s.witnessesAreFresh(r) && s.isConfirmed(r) && s.targetShowsSign(r):
		s.start(next, r)
	}
}

// nextWrite says what a verdict still lacks.
func (s *step) nextWrite(r *record) (_ Kind, due bool) {
	switch lost := nodeutil.Lost(r.node); {
	case r.finding.Verdict == "":
		return 0, false
	case lost == nil || replaces(r.finding.Verdict, v1alpha1.Verdict(lost.Reason), r.policy.Spec.Detection):
		return MarkLost, true
	}
	return Remediate, !r.policy.leavesToNHC()
}

func bySilence(verdict v1alpha1.Verdict) bool {
	return verdict == v1alpha1.VerdictSilent || verdict == v1alpha1.VerdictUnreachable
}

// replaces is false between Silent and Unreachable, which allow the same and could otherwise take turns.
func replaces(verdict, standing v1alpha1.Verdict, spec *v1alpha1.Detection) bool {
	return verdict != standing && (!bySilence(verdict) || !bySilence(standing) || !spec.ActsOn(standing))
}

// witnessesAreFresh asks any that is not.
func (s *step) witnessesAreFresh(r *record) bool {
	switch {
	case r.finding.Verdict == v1alpha1.VerdictNotReady:
	case r.finding.Verdict == v1alpha1.VerdictPoweredOff && !r.offIsFresh(s.Now):
		s.askDevices(r)
		return false
	case r.Port.Address != "" && s.Now.Sub(r.Port.Tried) > timing.ProbeLife:
		s.ports.Ask(r.node.Name)
		return false
	}
	return true
}

// isConfirmed asks the API server, unless it has just answered. No silence follows from the watch alone, which may be behind.
func (s *step) isConfirmed(r *record) bool {
	read := r.confirmation
	confirmed := s.Now.Sub(read.ended) < timing.LeaseReadLife && read.ended.Sub(read.began) <= timing.Request
	if r.finding.Verdict != v1alpha1.VerdictNotReady && !r.lostPower() {
		confirmed = confirmed && !read.began.Before(r.missedAt(&s.view)) && read.renewal.Equal(r.renewal)
	}
	if !confirmed {
		s.start(Confirm, r)
	}
	return confirmed
}

// targetShowsSign holds a new verdict back until every request that follows from it will see its sign of planned work.
func (s *step) targetShowsSign(r *record) bool {
	if r.finding.Sign == "" || nodeutil.Lost(r.node) != nil {
		return true
	}
	r.sign = r.finding.Sign
	stored := nodeutil.DetectionOf(r.node, s.Target(r.node.Name))
	return stored != nil && stored.PlannedWork == r.sign
}

// objection is a neighbour's. Node HealthCheck's own Lease is none where it is held for a verdict, or for Picket.
func (s *step) objection(r *record) Finding {
	found := r.confirmation.objection
	if found.byRemediation && (nodeutil.Lost(r.node) != nil || len(s.Remediations(r.node.Name)) > 0) {
		return Finding{}
	}
	return found.Finding
}

// keepUp has the leader's work that also concerns nodes which are well. It reports whether the node's target is up to date.
func (s *step) keepUp(r *record) bool {
	if r.policy != nil && r.doubtedLevel != 0 {
		if action := s.start(CrossCheckOff, r); action != nil {
			action.Level, r.doubtedLevel = r.doubtedLevel, 0
		}
	}
	s.endVerdict(r)
	return s.report(r)
}
