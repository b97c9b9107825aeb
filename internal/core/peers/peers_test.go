package peers_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/core/peers"
	"github.com/picket-operator/picket/internal/core/subject"
	"github.com/picket-operator/picket/pkg/history"
)

var now = time.Unix(1_900_000_000, 0)

// remembering is the peers of a reboot that began an hour ago, of which only the Node's history knows.
func remembering(entry history.Entry) peers.Peers {
	self, node := &v1alpha1.FenceAgentsRemediation{}, &corev1.Node{}
	self.Status.Times.Fencing, entry.UID = subject.Stamp(now.Add(-time.Hour)), "gone"
	history.Add(node, entry)
	return peers.Peers{Self: subject.Subject{FenceAgentsRemediation: self}, Node: node}
}

func TestOnlyAnOffBetweenTheRebootAndNowHolds(t *testing.T) {
	for ago, want := range map[time.Duration]bool{2 * time.Hour: false, time.Minute: true, -time.Hour: false} {
		off := history.Entry{Action: v1alpha1.ActionOff, Times: v1alpha1.StepTimes{Fenced: subject.Stamp(now.Add(-ago))}}
		if _, held := remembering(off).ForgottenHolder(now); held != want {
			t.Errorf("an off %s ago: held is %t", ago, held)
		}
	}
}

func TestTheHistoryCannotHoldAFenceUpForLong(t *testing.T) {
	g, limit := NewWithT(t), now.Add(2*time.Minute)
	mayLand := func(until time.Time) time.Time {
		return remembering(history.Entry{OnMayLandUntil: subject.Stamp(until)}).OnMayLandUntil(now, limit)
	}
	g.Expect(mayLand(now.Add(time.Minute))).To(BeTemporally("==", now.Add(time.Minute)))
	g.Expect(mayLand(now.Add(time.Hour))).To(BeTemporally("==", limit))
	g.Expect(mayLand(now.AddDate(69, 0, 0))).To(BeZero())
}

func TestAHoldChangesHandsWhileAFollowerHasYetToShareIt(t *testing.T) {
	g, p := NewWithT(t), remembering(history.Entry{})
	holder, follower := &v1alpha1.FenceAgentsRemediation{}, &v1alpha1.FenceAgentsRemediation{}
	holder.Status = v1alpha1.FenceAgentsRemediationStatus{
		Phase: v1alpha1.PhaseSucceeded, Action: v1alpha1.ActionOff, Times: v1alpha1.StepTimes{Fenced: subject.Stamp(now)},
	}
	p.Others = []subject.Subject{{FenceAgentsRemediation: holder, Gone: true}}
	g.Expect(p.HoldChangesHands()).To(BeFalse())
	p.Others = append(p.Others, subject.Subject{FenceAgentsRemediation: follower})
	g.Expect(p.HoldChangesHands()).To(BeTrue())
}
