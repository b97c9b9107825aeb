package peers_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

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

// fence is a remediation that fenced its machine and ended some time ago, and was last written at resource version 9.
func fence(name string, action v1alpha1.Action, ago time.Duration) subject.Subject {
	object, at := &v1alpha1.FenceAgentsRemediation{}, subject.Stamp(now.Add(-ago))
	object.Name, object.UID, object.ResourceVersion = name, types.UID(name), "9"
	object.Status = v1alpha1.FenceAgentsRemediationStatus{
		Phase: v1alpha1.PhaseSucceeded, Action: action, Times: v1alpha1.StepTimes{Fencing: at, Fenced: at, Finished: at},
	}
	return subject.Subject{FenceAgentsRemediation: object}
}

func TestThePredecessorIsTheLastToEnd(t *testing.T) {
	self := &v1alpha1.FenceAgentsRemediation{}
	self.ResourceVersion, self.CreationTimestamp.Time = "5", now.Add(-time.Minute)
	first, last, running := fence("first", v1alpha1.ActionOff, time.Minute), fence("last", v1alpha1.ActionReboot, 0), fence("running", v1alpha1.ActionReboot, 0)
	running.Status.Times.Finished = nil
	for _, example := range []struct {
		others []subject.Subject
		want   string
	}{
		{[]subject.Subject{first, last}, "last"},
		{[]subject.Subject{last, first}, "last"},
		{[]subject.Subject{first, running, last}, "running"},
	} {
		got, found := peers.Peers{Self: subject.Subject{FenceAgentsRemediation: self}, Others: example.others}.Predecessor()
		if !found || got.Name != example.want {
			t.Errorf("want %s, got %+v", example.want, got.FenceAgentsRemediation)
		}
	}
}

func TestAnOffIsNotSharedOnceAPowerOnUndoesIt(t *testing.T) {
	self := &v1alpha1.FenceAgentsRemediation{}
	self.Status.Action, self.Status.Follows = v1alpha1.ActionOff, &v1alpha1.RemediationReference{UID: "source"}
	sent := []v1alpha1.Attempt{{Action: v1alpha1.AgentOn}}
	for name, example := range map[string]struct {
		phase    v1alpha1.Phase
		attempts []v1alpha1.Attempt
		ago      time.Duration
		shared   bool
	}{
		"it is about to switch":  {v1alpha1.PhasePoweringOn, nil, 0, false},
		"it has switched":        {v1alpha1.PhaseSucceeded, sent, 0, false},
		"it was refused":         {v1alpha1.PhaseFailed, nil, 0, true},
		"it came before the off": {v1alpha1.PhaseSucceeded, sent, time.Hour, true},
	} {
		on := &v1alpha1.FenceAgentsRemediation{Status: v1alpha1.FenceAgentsRemediationStatus{
			Action: v1alpha1.ActionOn, Phase: example.phase, Attempts: example.attempts, Times: v1alpha1.StepTimes{Started: subject.Stamp(now.Add(-example.ago))},
		}}
		others := []subject.Subject{fence("source", v1alpha1.ActionOff, time.Minute), {FenceAgentsRemediation: on}}
		if _, shared := (peers.Peers{Self: subject.Subject{FenceAgentsRemediation: self}, Others: others}).Source(); shared != example.shared {
			t.Errorf("%s: shared is %t", name, shared)
		}
	}
}
