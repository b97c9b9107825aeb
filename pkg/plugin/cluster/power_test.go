package cluster_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
)

func TestMachinesThatAreOffForOneReasonGetOneCommandThatWorks(t *testing.T) {
	machines := fleet(2)
	for i, m := range machines[:3] {
		m.Target.Status.History = []v1alpha1.HistoryEntry{{Power: v1alpha1.ReasonLeftOff, ByHand: i < 2}}
		m.Target.Status.Power.Wanted = v1alpha1.PowerOff
	}
	NewWithT(t).Expect(cluster.Unpowered(machines)).To(ConsistOf(
		And(HaveField("Problem", "the machines of n00, n01 are, or may be, off: LeftOff"), HaveField("Fix", HaveSuffix("again: kubectl picket power-on n00 n01"))),
		HaveField("Fix", HaveSuffix("kubectl picket release n02, and then kubectl picket power-on n02"))))
}

func TestAnOutletThatFailsToSwitchOnIsNamedWhileThatIsStillTried(t *testing.T) {
	g, machines := NewWithT(t), fleet(1)
	devices := []v1alpha1.DeviceStatus{
		{DeviceID: v1alpha1.DeviceID{Level: 2, Device: 1}, Agent: "fence_x", Power: v1alpha1.PowerOn},
		{DeviceID: v1alpha1.DeviceID{Level: 2, Device: 2}, Agent: "fence_x", Power: v1alpha1.PowerOff},
	}
	machines[0].Target.Status.Power = v1alpha1.WantedPower{Wanted: v1alpha1.PowerOn, Restores: []v1alpha1.PowerRestore{
		{Devices: devices, Restored: v1alpha1.PowerRestored{Status: "Unknown", Reason: v1alpha1.ReasonPowerOnPending}},
	}}
	g.Expect(cluster.Unpowered(machines)).To(BeEmpty())
	devices[1].OnFailures = 1
	g.Expect(cluster.Unpowered(machines)).To(ConsistOf(HaveField("Problem", HavePrefix("n00: fence_x (level 2, device 2) was switched off"))))
}

func TestAnOutletThatStaysOffIsNamedAfterItsRestoreHasEnded(t *testing.T) {
	g, machines := NewWithT(t), fleet(1)
	machines[0].Node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	status := &machines[0].Target.Status
	status.History = []v1alpha1.HistoryEntry{{Agents: []string{"fence_pdu", "fence_pdu"}, Power: v1alpha1.ReasonPowerOnFailed}}
	status.Devices = []v1alpha1.DeviceRecord{
		{Agent: "fence_bmc", Power: v1alpha1.PowerOff}, {Agent: "fence_pdu", Power: v1alpha1.PowerOn}, {Agent: "fence_pdu", Power: v1alpha1.PowerOff},
	}
	g.Expect(cluster.Unpowered(machines)).To(ConsistOf(And(
		HaveField("Problem", HavePrefix("n00: an outlet of fence_pdu last said that it is off")), HaveField("Fix", HaveSuffix("power-on n00")))))
	status.Devices[2].Power = v1alpha1.PowerOn
	g.Expect(cluster.Unpowered(machines)).To(BeEmpty(), "a BMC's answer is from before the boot")
	status.Devices[2].Power, status.History[0].Power = v1alpha1.PowerOff, v1alpha1.ReasonPoweredOn
	g.Expect(cluster.Unpowered(machines)).To(BeEmpty(), "the outlet's answer is from before its on")
}

func TestANodeThatIsReadyIsNotCalledOffForADeviceInDoubt(t *testing.T) {
	machines := fleet(1)
	machines[0].Node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	machines[0].Target.Status.Power = v1alpha1.WantedPower{Wanted: v1alpha1.PowerOn, Restores: []v1alpha1.PowerRestore{
		{Restored: v1alpha1.PowerRestored{Status: "Unknown", Reason: v1alpha1.ReasonPowerStateUnknown, Message: "fence_x does not answer"}},
	}}
	NewWithT(t).Expect(cluster.Unpowered(machines)).To(ConsistOf(And(
		HaveField("Problem", And(HavePrefix("n00 is Ready"), HaveSuffix("fence_x does not answer"))), HaveField("Fix", Not(ContainSubstring("power-on"))))))
}
