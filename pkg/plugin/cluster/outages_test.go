package cluster_test

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
)

// fleet has three racks in one zone. Each rack has a PDU, and each machine a BMC.
func fleet(perRack int) []cluster.Machine {
	machines := make([]cluster.Machine, 3*perRack)
	for i := range machines {
		name, rack := fmt.Sprintf("n%02d", i), fmt.Sprint(i/perRack)
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{
			corev1.LabelHostname: name, corev1.LabelTopologyZone: "a", "rack": "r" + rack, "parity": fmt.Sprint(i % 3),
		}}}
		target := &cluster.Target{}
		for _, address := range []string{"bmc-" + name, "admin:hunter2@pdu-" + rack} {
			device := v1alpha1.Device{Agent: "fence_x", SharedParameters: map[v1alpha1.ParameterName]string{"--ip": address}}
			target.Spec.Levels = append(target.Spec.Levels, v1alpha1.Level{Devices: []v1alpha1.Device{device}})
		}
		machines[i] = cluster.Machine{Name: name, Node: node, Target: target}
	}
	return machines
}

func fall(ago time.Duration, fence *v1alpha1.FenceProgress, machines ...cluster.Machine) {
	for _, m := range machines {
		m.Target.Status.Outage = &v1alpha1.Outage{Since: metav1.NewTime(time.Now().Add(-ago)), State: v1alpha1.OutageWaiting}
		m.Target.Status.Fence = fence
	}
}

func incidentsOf(machines []cluster.Machine) []cluster.Finding {
	return cluster.Incidents(machines, []cluster.Template{{}})
}

var unanswered = &v1alpha1.FenceProgress{Reason: v1alpha1.ReasonFenceAgentFailed, FailedRounds: 1, LastError: "no route", NoDeviceAnswers: true}

func TestARackIsOneIncidentWithWhatItShares(t *testing.T) {
	g, machines := NewWithT(t), fleet(12)
	fall(4*time.Minute, unanswered, machines[12:24]...)
	fall(time.Hour, nil, machines[0])
	incidents := incidentsOf(machines)
	g.Expect(incidents).To(HaveLen(2))
	g.Expect(incidents[0].Problem).To(HaveSuffix("12 wait; they share rack=r1 (12 of its 12 nodes), the device at pdu-1 (12 of its 12 nodes)"))
	g.Expect(incidents[0].Details).To(And(HaveLen(11), ContainElements(HaveSuffix("last error: no route"), "and 2 more nodes")))
	g.Expect(incidents[0].Fix).To(MatchRegexp(`^.*kubectl picket confirm -l rack=r1$`))
	g.Expect(incidents[1].Problem).To(HavePrefix("n00 is down since"))

	// The selector would now take in a machine whose device answers.
	machines[12].Target.Status.Fence = &v1alpha1.FenceProgress{Phase: v1alpha1.PhaseFencing}
	g.Expect(incidentsOf(machines)[0].Fix).To(And(ContainSubstring("confirm NODE (for n13, "), Not(ContainSubstring("-l"))))

	for _, m := range machines[12:22] {
		m.Target.Status.Outage.State = v1alpha1.OutageReleased
	}
	g.Expect(incidentsOf(machines)[0]).To(And(HaveField("Problem", ContainSubstring("2 wait; they share rack=r1")), HaveField("Fix", MatchRegexp(`^.*confirm n22 n23$`))))
}

func TestWhenANodeThatWaitsIsAProblem(t *testing.T) {
	spared := func(reason v1alpha1.Reason) *v1alpha1.TargetDetection {
		return &v1alpha1.TargetDetection{Reason: reason, Message: "so it is"}
	}
	for name, c := range map[string]struct {
		ago       time.Duration
		fence     *v1alpha1.FenceProgress
		detection *v1alpha1.TargetDetection
		stuck     bool
		says      string
	}{
		"being fenced":        {fence: &v1alpha1.FenceProgress{Phase: v1alpha1.PhaseFencing}, says: "wait, or follow it"},
		"a round has failed":  {fence: &v1alpha1.FenceProgress{Reason: v1alpha1.ReasonFenceAgentFailed, FailedRounds: 1}, stuck: true, says: "mend the cause"},
		"no device answers":   {fence: unanswered, stuck: true, says: "confirm n00"},
		"paused":              {fence: &v1alpha1.FenceProgress{Reason: v1alpha1.ReasonPaused}, stuck: true, says: "kubectl picket resume"},
		"not asked for yet":   {detection: spared(v1alpha1.ReasonVerdictNotListed), says: "fence n00"},
		"booting":             {detection: spared(v1alpha1.ReasonBooting), says: "so wait; if it is still off: kubectl picket power-on n00"},
		"never asked for":     {ago: time.Hour, stuck: true, says: "it has no remediation"},
		"spared by detection": {detection: spared(v1alpha1.ReasonCommonCause), stuck: true, says: "no verdict (CommonCause): so it is"},
	} {
		t.Run(name, func(t *testing.T) {
			g, machines := NewWithT(t), fleet(1)
			fall(c.ago, c.fence, machines[0])
			machines[0].Target.Status.Detection = c.detection
			incidents := incidentsOf(machines)
			g.Expect(incidents).To(HaveLen(1))
			isError := incidents[0].Severity == cluster.Error
			g.Expect(isError).To(Equal(c.stuck))
			g.Expect(incidents[0].Problem + incidents[0].Fix).To(ContainSubstring(c.says))
		})
	}
}

func TestOnlyNodesWhoseWorkloadsWaitAreListedAndTheListIsCapped(t *testing.T) {
	g, machines := NewWithT(t), fleet(10)
	for i, m := range machines {
		fall(time.Duration(i)*time.Hour, nil, m)
	}
	machines[0].Target.Status.Outage.State, machines[1].Target.Status.Outage.State = v1alpha1.OutagePlanned, v1alpha1.OutageReleased
	incidents := incidentsOf(machines)
	g.Expect(incidents).To(HaveLen(11))
	g.Expect(incidents[0].Problem).To(HavePrefix("n02 "))
	g.Expect(incidents[10].Problem).To(HaveSuffix("n21 and 8 more"))
}

func TestANodeThatFellWithTheOperatorIsNotPassedOver(t *testing.T) {
	machines := fleet(1)
	machines[0].Node.Status.Conditions = []corev1.NodeCondition{
		{Type: corev1.NodeReady, Status: corev1.ConditionUnknown, LastTransitionTime: metav1.NewTime(time.Now().Add(-time.Hour))},
	}
	NewWithT(t).Expect(incidentsOf(machines)).To(ConsistOf(And(HaveField("Severity", cluster.Error), HaveField("Problem", ContainSubstring("no operator has recorded")))))
}

func TestWhatDetectionAndTheOutageBothRecordIsSaidOnce(t *testing.T) {
	m := fleet(1)[0]
	fall(time.Hour, nil, m)
	m.Target.Status.Outage.Reason, m.Target.Status.Outage.Message = v1alpha1.ReasonCommonCause, "half have failed"
	g := NewWithT(t)
	g.Expect(m.WhyItWaits()).To(Equal("it has no remediation; CommonCause: half have failed"))
	m.Target.Status.Detection = &v1alpha1.TargetDetection{Reason: v1alpha1.ReasonCommonCause, Message: "half have failed"}
	g.Expect(m.WhyItWaits()).To(Equal("it has no remediation; it gets no verdict (CommonCause): half have failed"))
}
