package remediation

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/picket-operator/picket/api/v1alpha1"
)

func (m *machine) findPeer(match func(Subject) bool) (Subject, bool) {
	if i := slices.IndexFunc(m.world.Peers, match); i >= 0 {
		return m.world.Peers[i], true
	}
	return Subject{}, false
}

func (m *machine) anyPeer(match func(Subject) bool) bool {
	return slices.ContainsFunc(m.world.Peers, match)
}

// ahead is the remediation that this one has to wait for: the one that is running, or else an earlier one.
func (m *machine) ahead() (Subject, bool) {
	if peer, found := m.findPeer(Subject.busy); found {
		return peer, true
	}
	return m.findPeer(func(peer Subject) bool {
		if peer.Status.Phase != v1alpha1.PhasePending || peer.Status.Times.Started == nil {
			return false
		}
		order := peer.Status.Times.Started.Compare(m.status.Times.Started.Time)
		return order < 0 || (order == 0 && peer.UID < m.UID)
	})
}

// followPredecessor finds the remediation that was running when this one was created. That one may have ended before
// any leader saw this one. Creation times count whole seconds, so the order of resource versions settles the rest.
func (m *machine) followPredecessor() {
	peer, found := m.findPeer(func(peer Subject) bool {
		if !peer.fenced() || !peer.triedOwnFence() {
			return false
		}
		finished := peer.Status.Times.Finished
		if finished == nil {
			return true
		}
		order, err := resourceversion.CompareResourceVersion(m.ResourceVersion, peer.ResourceVersion)
		return err == nil && order < 0 && !m.CreationTimestamp.After(finished.Time)
	})
	if found {
		m.follow(peer)
	}
}

func (m *machine) follow(peer Subject) {
	m.status.Follows = &v1alpha1.RemediationReference{Namespace: peer.Namespace, Name: peer.Name, UID: peer.UID}
}

func (s Subject) triedOwnFence() bool {
	return s.Status.Times.Fencing != nil || s.byHand() || (s.Status.FencedByFAR && s.fenced())
}

// mayShare reports whether s existed before other ended with a confirmed fence of the same Node.
func (s Subject) mayShare(other Subject) bool {
	finished := other.Status.Times.Finished
	if finished == nil || !other.fenced() || !other.triedOwnFence() || s.Status.Node.UID != other.Status.Node.UID {
		return false
	}
	follows := s.Status.Follows != nil && s.Status.Follows.UID == other.UID
	return follows || s.Status.Times.Started.Before(finished)
}

// takeTurn shares the fence of an earlier remediation, or waits until none is ahead.
func (m *machine) takeTurn() Effect {
	source, found := m.findPeer(func(peer Subject) bool {
		return m.mayShare(peer) && m.status.Action != "" && peer.Status.Action == m.status.Action
	})
	if found {
		m.share(source)
		return nil
	}
	peer, found := m.ahead()
	if !found {
		return nil
	}
	if m.status.Follows == nil && !peer.Finished() {
		m.follow(peer)
	}
	m.await(fmt.Sprintf("waiting for the remediation %s/%s of the same node", peer.Namespace, peer.Name))
	return Wait{}
}

// share takes over the result of source, and sends no command.
func (m *machine) share(source Subject) {
	theirs := source.Status.DeepCopy()
	m.follow(source)
	m.status.Node.FencedBootID = theirs.Node.FencedBootID
	m.status.Workloads = theirs.Workloads
	m.status.Times.Fenced = theirs.Times.Fenced
	m.status.Times.Released = theirs.Times.Released
	m.status.Times.PoweredOn = theirs.Times.PoweredOn

	prefix := fmt.Sprintf("by the remediation %s: ", source.Name)
	for _, kind := range []v1alpha1.ConditionType{
		v1alpha1.ConditionFenceAgentActionSucceeded, v1alpha1.ConditionWorkloadsReleased, v1alpha1.ConditionPowerRestored,
	} {
		if condition := source.condition(kind); condition.Status != "" {
			m.set(kind, condition.Status, source.reason(kind), prefix+condition.Message)
		}
	}
	if !m.is(v1alpha1.ConditionWorkloadsReleased, metav1.ConditionTrue) {
		m.stop(v1alpha1.ReasonReleaseFailed, m.condition(v1alpha1.ConditionWorkloadsReleased).Message)
	}
}

// awaitedByFollower reports whether a waiting remediation has yet to take over this one's result.
func (m *machine) awaitedByFollower() bool { return m.anyPeer(m.awaitedBy) }

func (s Subject) awaitedBy(peer Subject) bool {
	if peer.Deleted() || peer.Finished() {
		return false
	}
	if peer.Status.Phase == "" {
		return s.fenced()
	}
	sameAction := peer.Status.Action == "" || peer.Status.Action == s.Status.Action
	return peer.Status.Phase == v1alpha1.PhasePending && sameAction && peer.mayShare(s)
}

// holdChangesHands is true while a remediation that left the machine off has a follower that is about to hold it off.
func (m *machine) holdChangesHands() bool {
	return m.anyPeer(func(source Subject) bool {
		return source.Status.Action == v1alpha1.ActionOff && m.anyPeer(source.awaitedBy)
	})
}

// holder is a remediation that keeps the machine off: one with the action off, or one that a person confirmed.
func (m *machine) holder() (Subject, bool) {
	return m.findPeer(func(peer Subject) bool {
		keepsOff := peer.Status.Action == v1alpha1.ActionOff || peer.byHand()
		return keepsOff && peer.fenced() && !peer.Deleted() && !peer.bootedSinceFence(m.world.Node)
	})
}
