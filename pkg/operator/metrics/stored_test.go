package metrics

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
)

func TestTimeUnderAHoldIsNotTimeRunning(t *testing.T) {
	const created, decided, finished = 100, 5000, 6000
	type remediations = []*v1alpha1.FenceAgentsRemediation
	in := func(phase v1alpha1.Phase, admitted metav1.ConditionStatus, owners ...metav1.OwnerReference) *v1alpha1.FenceAgentsRemediation {
		far := &v1alpha1.FenceAgentsRemediation{ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.Unix(created, 0), OwnerReferences: owners}}
		far.Status.Phase = phase
		if admitted != "" {
			far.Status.Conditions = []metav1.Condition{{Type: "Admitted", Status: admitted, Reason: "Paused", LastTransitionTime: metav1.Unix(decided, 0)}}
		}
		if !isRunning(&far.Status) {
			far.Status.Times.Finished = &metav1.MicroTime{Time: time.Unix(finished, 0)}
		}
		return far
	}
	held, follower := in(v1alpha1.PhasePending, metav1.ConditionFalse), in(v1alpha1.PhasePending, "")
	running, paused := nodeSeries{metric: runningSince}, nodeSeries{heldSince, "Paused"}

	for name, c := range map[string]struct {
		given remediations
		want  map[nodeSeries]int64
	}{
		"no policy":                 {remediations{follower}, map[nodeSeries]int64{running: created}},
		"held, with one behind it":  {remediations{follower, held}, map[nodeSeries]int64{paused: decided}},
		"held beside a stuck one":   {remediations{in(v1alpha1.PhaseReleasing, ""), held}, map[nodeSeries]int64{paused: decided, running: created}},
		"let go, with one after it": {remediations{follower, in(v1alpha1.PhaseFencing, metav1.ConditionTrue)}, map[nodeSeries]int64{running: decided}},
		"NHC's, ended while held":   {remediations{in(v1alpha1.PhaseFailed, metav1.ConditionFalse, metav1.OwnerReference{Kind: "NodeHealthCheck"})}, map[nodeSeries]int64{}},
		"a Job's, and ended":        {remediations{in(v1alpha1.PhaseSucceeded, "", metav1.OwnerReference{Kind: "Job"})}, map[nodeSeries]int64{{metric: leftoverSince}: finished}},
		"hand-made, and ended":      {remediations{in(v1alpha1.PhaseSucceeded, "")}, map[nodeSeries]int64{{metric: leftoverSince}: finished}},
	} {
		t.Run(name, func(t *testing.T) { NewWithT(t).Expect(seriesOf(c.given)).To(Equal(c.want)) })
	}
}

func TestAMachineStaysLeftOffWhenItsRemediationIsDeleted(t *testing.T) {
	g := NewWithT(t)
	owing := func(status metav1.ConditionStatus, reason v1alpha1.Reason) []v1alpha1.FenceTarget {
		target := v1alpha1.FenceTarget{ObjectMeta: metav1.ObjectMeta{Name: "a"}}
		target.Status.Power.Wanted = v1alpha1.PowerOn
		target.Status.Power.Restores = []v1alpha1.PowerRestore{{Restored: v1alpha1.PowerRestored{Status: status, Reason: reason}}}
		return []v1alpha1.FenceTarget{target}
	}
	isLeftOff := HaveField("Desc()", BeIdenticalTo(leftOff))
	g.Expect(fenceSeries(nil, owing(metav1.ConditionFalse, v1alpha1.ReasonPowerOnFailed))).To(ConsistOf(isLeftOff))
	g.Expect(fenceSeries(nil, owing(metav1.ConditionFalse, v1alpha1.ReasonPowerOnPending))).To(BeEmpty())
	g.Expect(fenceSeries(nil, owing(metav1.ConditionTrue, v1alpha1.ReasonPoweredOn))).To(BeEmpty())

	doubted := owing(metav1.ConditionUnknown, v1alpha1.ReasonPowerStateUnknown)
	g.Expect(fenceSeries(nil, doubted)).To(BeEmpty(), "its node is up")
	doubted[0].Status.Outage = &v1alpha1.Outage{State: v1alpha1.OutageReleased}
	g.Expect(fenceSeries(nil, doubted)).To(ContainElement(isLeftOff))

	remediations := []v1alpha1.FenceAgentsRemediation{{ObjectMeta: metav1.ObjectMeta{Name: "a"}}}
	remediations[0].Status.Conditions = []metav1.Condition{{Type: "PowerRestored", Status: metav1.ConditionFalse, Reason: "PowerOnFailed"}}
	var once []prometheus.Metric
	g.Expect(fenceSeries(remediations, owing(metav1.ConditionFalse, v1alpha1.ReasonPowerOnFailed))).To(ContainElement(isLeftOff, &once))
	g.Expect(once).To(HaveLen(1), "a series that came twice would fail the scrape")
}
