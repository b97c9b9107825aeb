package remediation

import (
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/taints"
)

const (
	defaultReleaseTimeout = time.Minute
	sweepInterval         = time.Second
)

// restart begins a release anew, after a new fence.
func (p *releaseProgress) restart() {
	*p = releaseProgress{deleted: p.deleted, counted: p.counted, warned: p.warned}
}

// excuse keeps a wait behind other nodes from counting against releaseTimeout, which would fail most releases on the
// day that a zone is lost. Only a wait behind work that is being done is excused, so it ends.
func (p *releaseProgress) excuse(wait time.Duration) {
	if !p.deadline.IsZero() && wait > 0 {
		p.deadline = p.deadline.Add(wait)
	}
}

// release is the Releasing phase.
func (m *machine) release() Effect {
	progress := &m.memory.release
	if progress.sweeping || m.memory.running != nil {
		return Wait{}
	}
	m.absorbSweep()
	if m.decided(v1alpha1.ConditionWorkloadsReleased) {
		return m.conclude()
	}
	if (m.world.Node != nil && m.node() == nil) || (progress.report != nil && progress.report.NodeReplaced) {
		m.failRelease(v1alpha1.ReasonNodeNotFound, m.replacedMessage())
		return nil
	}
	if effect := m.refuseOwnHost(); effect != nil {
		return effect
	}
	if m.status.Node.Name == m.world.Operator.NodeName {
		m.loseFence("the operator runs on this node, so the machine is on")
		return nil
	}
	if !m.memory.confirmation.inherited.IsZero() {
		return m.verifyInherited()
	}
	if progress.deadline.IsZero() {
		progress.deadline = m.now.Add(m.releaseTimeout())
		progress.volumes = m.world.Volumes
	}
	return m.releaseStep()
}

// releaseStep deletes the pods before it adds the taint. In the other order, taint eviction, which deletes by name,
// could hit a pod's replacement.
func (m *machine) releaseStep() Effect {
	report, overdue := m.memory.release.report, m.releaseOverdue()
	switch {
	case report == nil:
		return m.sweep()
	case m.allPodsTried() && m.lacksOutOfService():
		return m.addOutOfService()
	case m.podsBlocked() && overdue && !m.memory.release.advanced:
		m.failRelease(v1alpha1.ReasonReleaseFailed, fmt.Sprintf("after %s, %s", m.releaseTimeout(), m.blockers()))
		return nil
	case m.podsBlocked(), len(report.Held) > 0 && !overdue:
		if m.memory.confirmation.failures == 0 {
			m.reportRelease(m.blockers())
		}
		if next := m.memory.release.swept.Add(sweepInterval); m.now.Before(next) {
			return Wait{Until: next}
		}
		return m.sweep()
	case len(m.volumesLeft(m.Subject)) > 0 && !overdue && m.status.Strategy != v1alpha1.StrategyResourceDeletion:
		m.reportRelease("waiting for volumes to detach: " + words.List(m.volumesLeft(m.Subject)))
		return Wait{Until: m.memory.release.deadline}
	}
	m.finishRelease()
	return nil
}

func (m *machine) releaseTimeout() time.Duration {
	if m.Spec.ReleaseTimeout == nil {
		return defaultReleaseTimeout
	}
	return m.Spec.ReleaseTimeout.Duration
}

// releaseOverdue counts from when this leader took the release up, so that an outage of the operator cannot fail it.
func (m *machine) releaseOverdue() bool {
	deadline := m.memory.release.deadline
	return !deadline.IsZero() && !m.now.Before(deadline)
}

// confirmedUntil returns until when forced steps are allowed, and false if they are not allowed now.
func (m *machine) confirmedUntil() (time.Time, bool) {
	at := m.memory.confirmation.at
	if m.byHand() {
		at = m.memory.word.vetted
	}
	until := at.Add(ConfirmationLife)
	return until, !at.IsZero() && m.now.Before(until) && m.memory.word.objection == "" && !m.bootedSinceFence(m.world.Node)
}

// renew obtains a new confirmation.
func (m *machine) renew() Effect {
	switch {
	case m.memory.release.lateRenewals >= patience && m.memory.confirmation.answers == 0:
		m.failRelease(v1alpha1.ReasonReleaseFailed, "each confirmation of the fence ran out before the API server let it be used")
		return nil
	case m.byHand():
		return m.renewWord()
	}
	return m.askStatus()
}

func (m *machine) sweep() Effect {
	until, confirmed := m.confirmedUntil()
	if !confirmed {
		return m.renew()
	}
	m.memory.release.sweeping = true
	return Sweep{Until: until}
}

func (m *machine) lacksOutOfService() bool {
	node := m.node()
	if node == nil || m.memory.edits[AddOutOfService].done || taints.HasOutOfService(node) {
		return false
	}
	return m.status.Strategy == v1alpha1.StrategyOutOfServiceTaint ||
		(m.status.Strategy == v1alpha1.StrategyAutomatic && m.world.HasVolumes)
}

func (m *machine) addOutOfService() Effect {
	if state := m.memory.edits[AddOutOfService]; state.failures >= patience && m.releaseOverdue() {
		m.failRelease(v1alpha1.ReasonReleaseFailed, "the out-of-service taint could not be added: "+state.problem)
		return nil
	}
	until, confirmed := m.confirmedUntil()
	if !confirmed || until.Sub(m.now) <= TaintAllowance {
		return m.renew()
	}
	return Edit{Kind: AddOutOfService, Until: until}
}

// allPodsTried is true once the pods were listed and each had its delete. One that is refused delays no other's volume.
func (m *machine) allPodsTried() bool {
	report := m.memory.release.report
	return len(report.Pending) == 0 && (report.Err == nil || len(report.Refused) > 0)
}

func (m *machine) podsBlocked() bool {
	report := m.memory.release.report
	return report.Err != nil || len(report.Refused) > 0 || len(report.Pending) > 0
}

func (m *machine) onlyHeldPodsLeft() bool {
	return m.memory.release.report != nil && !m.podsBlocked() && !m.lacksOutOfService()
}

// volumesLeft names the volumes that a remediation's release should move, and that are still attached.
func (m *machine) volumesLeft(of Subject) []string {
	return without(m.world.Volumes, of.Status.Workloads.VolumesKept)
}

func without(names, except []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(except, name) })
}

// absorbSweep brings the counts of the status up to date.
func (m *machine) absorbSweep() {
	progress, counts := &m.memory.release, &m.status.Workloads
	report := progress.report
	if report == nil {
		return
	}
	if deleted := progress.deleted - progress.counted; deleted > 0 {
		counts.PodsDeleted += int32(deleted) //nolint:gosec // a node's pods
		progress.counted = progress.deleted
	}
	counts.PodsRemaining = int32(len(report.Refused) + len(report.Pending) + len(report.Held)) //nolint:gosec // as above
	if report.Err == nil || len(report.Refused) > 0 {
		counts.VolumesKept = report.Kept
	}
	counts.Volumes = max(counts.Volumes, int32(len(without(progress.volumes, counts.VolumesKept)))) //nolint:gosec // a node's volumes
	if report.Warning != "" && !progress.warned {
		progress.warned = true
		m.warn(EventReleaseUnordered, report.Warning)
	}
}

// blockers names the pods that are still on the node, and why.
func (m *machine) blockers() string {
	report := m.memory.release.report
	var parts []string
	switch {
	case len(report.Refused) > 0:
		parts = append(parts, fmt.Sprintf("pods could not be deleted: %s (%v)", words.List(report.Refused), report.Err))
	case report.Err != nil:
		parts = append(parts, fmt.Sprintf("the pods could not be released: %v", report.Err))
	}
	if len(report.Pending) > 0 {
		parts = append(parts, "pods are yet to be deleted: "+words.List(report.Pending))
	}
	if len(report.Held) > 0 {
		parts = append(parts, "pods are held by a finalizer that is not Picket's: "+words.List(report.Held))
	}
	return strings.Join(parts, "; ")
}

func (m *machine) reportRelease(message string) {
	m.set(v1alpha1.ConditionWorkloadsReleased, metav1.ConditionUnknown, v1alpha1.ReasonReleasing, message)
	m.await(message)
}

func (m *machine) failRelease(reason v1alpha1.Reason, message string) {
	m.set(v1alpha1.ConditionWorkloadsReleased, metav1.ConditionFalse, reason, message)
	m.stop(reason, message)
}

func (m *machine) finishRelease() {
	message := words.Count(m.status.Workloads.PodsDeleted, "pod") + " deleted"
	if held := m.blockers(); held != "" {
		message += "; " + held
	}
	volumes := m.volumesLeft(m.Subject)
	if len(volumes) > 0 {
		message += "; volumes are still attached: " + words.List(volumes)
		if m.status.Strategy == v1alpha1.StrategyResourceDeletion {
			message += " (ResourceDeletion leaves those in use waiting for six minutes or more)"
		}
	}
	m.status.Workloads.VolumesRemaining = int32(len(volumes)) //nolint:gosec // a node's volumes
	m.status.Times.Released = stamp(m.now)
	m.set(v1alpha1.ConditionWorkloadsReleased, metav1.ConditionTrue, v1alpha1.ReasonWorkloadsReleased, message)
	m.announceOnNode(medik8s.EventDeleteResources, message)
}
