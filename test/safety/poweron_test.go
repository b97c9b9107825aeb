package safety_test

import (
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/labtest/trial"
)

var powerOnTrials = trial.Set{
	"an owed on is retried until a busy BMC takes it":    busyAtPowerOn(func(*fixture) {}),
	"an owed on is retried by the next manager":          busyAtPowerOn((*fixture).restart),
	"an owed on outlives its remediation's deletion":     deletedWhileOnIsOwed,
	"an on that falls back to Off is sent again":         fallsBackOnce,
	"an on that always falls back is sent three times":   fallsBackAlways,
	"an on uses a password that was rotated meanwhile":   rotatedPassword,
	"an off that lands very late is followed by an on":   lateOff,
	"an abandoned level's late off is followed by an on": lateOffOfAbandonedLevel,

	"a machine that was left off stays off when both remediations are deleted":  staysOff(true),
	"a machine that was left off stays off when only the failed reboot remains": staysOff(false),
	"a node that fails again during the attempts at on gets a fence of its own": failsAgain(100, v1alpha1.PhasePoweringOn),
	"a node that fails again while an on is still owed gets a fence of its own": failsAgain(1, v1alpha1.PhaseSucceeded),
}

var (
	poweredOn   = labtest.Is(metav1.ConditionTrue, v1alpha1.ReasonPoweredOn)
	notCalledOn = HaveField("Status", BeElementOf(metav1.ConditionFalse, metav1.ConditionUnknown))
)

// succeedInTheDark returns a remediation that has ended, although its BMC has been busy since just before the on.
func (f *fixture) succeedInTheDark() remediation {
	f.beforeFirst(startsOn, func() { f.node.Redfish.SetFault(rack.Busy) })
	r := f.remediate(via(f.node.Redfish))
	r.ends(v1alpha1.ReasonFinished)
	f.Expect(f.pods()).To(BeEmpty())
	f.Expect(r.powerRestored()).To(notCalledOn)
	return r
}

// expectOnAfterBusySpell lets the BMC turn one more request away before it recovers.
func (f *fixture) expectOnAfterBusySpell() {
	f.Eventually(f.node.Redfish.BusyReplies).Should(BeNumerically(">", f.node.Redfish.BusyReplies()), "the BMC should be asked again")
	f.Expect(f.node.Power()).To(Equal(rack.Off))
	f.node.Redfish.SetFault(rack.Healthy)
	f.Eventually(f.node.Power).Should(Equal(rack.On))
	f.Expect(f.node.Sent()).To(Equal(labtest.OneCycle))
}

func busyAtPowerOn(meanwhile func(*fixture)) func(*trial.T) {
	return func(t *trial.T) {
		f := failedNode(t)
		r := f.succeedInTheDark()
		meanwhile(f)
		f.expectOnAfterBusySpell()
		t.Eventually(r.powerRestored).Should(poweredOn)
		f.finish(r)
	}
}

func deletedWhileOnIsOwed(t *trial.T) {
	f := failedNode(t)
	f.succeedInTheDark().remove()
	f.expectOnAfterBusySpell()
	f.finish()
}

func fallsBackOnce(t *trial.T) {
	f := failedNode(t)
	f.node.Redfish.FailStarts(1, 8*time.Second)
	r := f.remediate(via(f.node.Redfish))
	r.ends(v1alpha1.ReasonFinished)

	t.Eventually(f.node.Power).Should(Equal(rack.On))
	t.Eventually(r.powerRestored).Should(poweredOn)
	t.Expect(f.node.Sent()).To(HaveExactElements(rack.Off, rack.On, rack.On))
	f.finish(r)
}

func fallsBackAlways(t *trial.T) {
	f := failedNode(t)
	f.node.Redfish.FailStarts(100, 4*time.Second)
	r := f.remediate(via(f.node.Redfish))
	r.ends(v1alpha1.ReasonFinished)

	threeOns := HaveExactElements(rack.Off, rack.On, rack.On, rack.On)
	t.Eventually(f.node.Sent).Should(threeOns)
	t.Eventually(r.stored).Should(HaveField("Status.Devices", ConsistOf(HaveField("FallBacks", int32(3)))))
	t.Consistently(f.node.Sent, 10*time.Second).Should(threeOns)
	t.Expect(r.powerRestored()).To(labtest.Is(metav1.ConditionFalse, v1alpha1.ReasonPowerOnFailed))
	f.finish(r)
}

func rotatedPassword(t *trial.T) {
	f := failedNode(t)
	old, fresh := labtest.Name("old-password"), labtest.Name("new-password")
	t.Must(f.node.Redfish.SetPassword(old))
	s := via(f.node.Redfish)
	changeSecret := f.keepInSecret(&s, old)
	rotated := make(chan error, 2)
	f.beforeFirst(deletesPod, func() {
		rotated <- f.node.Redfish.SetPassword(fresh)
		rotated <- changeSecret(fresh)
	})
	r := f.remediate(s)
	t.Eventually(rotated).Should(Receive(Succeed()))
	t.Eventually(rotated).Should(Receive(Succeed()))

	f.expectRebooted(r)
	t.Expect(r.powerRestored()).To(poweredOn)
	f.finish(r)
}

// shortTimeout is an agent's timeout that a test can wait out, and that a busy machine can still meet.
const shortTimeout = 15 * time.Second

// expectOnAfterLateOff lands an off long after its agent's timeout. Until then the BMC has said On.
func (f *fixture) expectOnAfterLateOff(r remediation, land func()) {
	f.Consistently(r.powerRestored, shortTimeout+10*time.Second).Should(HaveField("Status", metav1.ConditionUnknown), "the off may still land")
	land()
	f.Expect(f.node.Power()).To(Equal(rack.Off))
	f.Eventually(f.node.Power).Should(Equal(rack.On))
	f.Eventually(r.powerRestored).Should(poweredOn)
}

func lateOff(t *trial.T) {
	f := failedNode(t)
	land := f.node.Redfish.Postpone(rack.Off)
	s := impatiently(f.node.Redfish)
	s.Timeout = labtest.Duration(shortTimeout)
	r := f.remediate(s)
	t.Eventually(r.phase).Should(Equal(v1alpha1.PhaseFailed))

	f.expectOnAfterLateOff(r, land)
	t.Expect(f.node.Sent()).To(Equal(labtest.OneCycle))
	f.expectUnreleased()
	f.finish(r)
}

func lateOffOfAbandonedLevel(t *trial.T) {
	f := silentNode(t)
	land := f.node.Redfish.Postpone(rack.Off)
	bmc := impatiently(f.node.Redfish).Device
	bmc.Timeout = labtest.Duration(shortTimeout)
	r := f.remediate(spec{Levels: []v1alpha1.Level{
		{Devices: []v1alpha1.Device{bmc}},
		{Devices: []v1alpha1.Device{lab.DeviceSpec(f.node.Outlets[0]), lab.DeviceSpec(f.node.Outlets[1])}},
	}})
	r.ends(v1alpha1.ReasonFinished)
	t.Expect(f.node.Power()).To(Equal(rack.On))

	f.expectOnAfterLateOff(r, land)
	f.finish(r)
}

// staysOff has a reboot that fails with an off that may yet land, and so goes on watching the machine.
func staysOff(deleteReboot bool) func(*trial.T) {
	return func(t *trial.T) {
		f := failedNode(t)
		f.node.Redfish.SetFault(rack.StaysOn)
		s := impatiently(f.node.Redfish)
		s.Timeout = labtest.Duration(2 * shortTimeout)
		reboot := f.remediate(s)
		t.Eventually(reboot.phase).Should(Equal(v1alpha1.PhaseFailed))

		f.node.Redfish.SetFault(rack.Healthy)
		s = via(f.node.Redfish)
		s.SharedParameters["--action"] = string(v1alpha1.ActionOff)
		off := f.remediate(s)
		off.ends(v1alpha1.ReasonFinished)
		off.remove()
		if deleteReboot {
			reboot.remove()
		}

		t.Consistently(f.node.Sent, 3*shortTimeout).Should(HaveExactElements(rack.Off, rack.Off))
		t.Expect(f.node.Power()).To(Equal(rack.Off))
		f.finish(reboot)
	}
}

// failsAgain has someone else start the machine, while the first remediation is in a phase and cannot reach the BMC.
func failsAgain(attempts int32, phase v1alpha1.Phase) func(*trial.T) {
	return func(t *trial.T) {
		f := silentNode(t)
		f.beforeFirst(startsOn, func() { f.node.Redfish.SetFault(rack.Busy) })
		s := via(f.node.Redfish)
		s.RetryCount = &attempts
		first := f.remediate(s)
		t.Eventually(first.failures).WithArguments(v1alpha1.AgentOn).ShouldNot(BeEmpty())
		t.Eventually(first.phase).Should(Equal(phase))

		f.node.SetPower(rack.On)
		t.Must(f.node.Boot(t.Ctx))
		f.addPods()
		f.fail()
		s = via(f.node.Redfish)
		s.RetryCount = new(int32(5))
		second := f.remediate(s)
		t.Eventually(second.phase).ShouldNot(BeEmpty())
		f.node.Redfish.SetFault(rack.Healthy)

		first.ends(v1alpha1.ReasonFinished)
		second.ends(v1alpha1.ReasonFinished)
		t.Expect(f.pods()).To(BeEmpty())
		t.Expect(f.node.Sent()).To(HaveExactElements(rack.Off, rack.Off, rack.On))
		f.finish(first, second)
	}
}
