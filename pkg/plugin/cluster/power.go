package cluster

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

// readyLingers is how long a node that was cut may still be called Ready: twice what Kubernetes waits, and then some.
const readyLingers = 2 * time.Minute

// OwedPower is the state of a power-on that the operator wants and has not achieved. Its status is empty if there is none.
func (m Machine) OwedPower() v1alpha1.PowerRestored {
	power := m.Status().Power
	for _, restore := range power.Restores {
		if power.Wanted == v1alpha1.PowerOn && restore.Restored.Status != metav1.ConditionTrue {
			return restore.Restored
		}
	}
	return v1alpha1.PowerRestored{}
}

// CutOutlet names a device that Picket switched off and that is not on again: it was left so after a manual confirmation, or
// its on has failed. The machine may well run on its other supply. It is empty if there is none.
func (m Machine) CutOutlet() string {
	for _, restore := range m.Status().Power.Restores {
		for _, device := range restore.Devices {
			if device.OnWhenBack {
				return restore.Restored.Message
			} else if device.Power == v1alpha1.PowerOff && device.OnFailures > 0 {
				return remediation.Devices(restore.Devices).Describe(&device) + " was switched off, and has failed to switch on"
			}
		}
	}
	// A restore ends after an hour, while a device's record stays. Only one of several outlets can be off under a node that runs: a
	// BMC's "off" may merely be from before a start by hand.
	if m.Node == nil || !nodeutil.IsUp(m.Node) || m.Status().Power.Wanted != "" {
		return ""
	}
	for _, record := range m.Status().Devices {
		// The record is written some seconds after an on that worked.
		oneOfSeveral := func(fence v1alpha1.HistoryEntry) bool {
			return fence.Power != v1alpha1.ReasonPoweredOn && len(fence.Agents) > 1 && slices.Contains(fence.Agents, record.Agent)
		}
		if record.Power == v1alpha1.PowerOff && slices.ContainsFunc(m.History(), oneOfSeveral) && ranSince(m.Node, remediation.TimeOf(m.lastFence().Times.Started)) {
			return "an outlet of " + record.Agent + " last said that it is off, so the machine runs on fewer supplies"
		}
	}
	return ""
}

// LeftDark says why the machine is, or may be, off by Picket's doing. It goes by the target, which outlives the
// remediations, and is empty for a node that has been heard from since.
func (m Machine) LeftDark() v1alpha1.Reason {
	if owed := m.OwedPower(); owed.Status != "" || m.Node == nil {
		return owed.Reason
	}
	last := m.lastFence()
	if last.Power == v1alpha1.ReasonPoweredOn || ranSince(m.Node, timing.Later(remediation.TimeOf(last.Times.Started), remediation.TimeOf(last.Times.Fenced))) {
		return ""
	}
	return last.Power
}

// ranSince allows for a node that is still called Ready just after it was cut.
func ranSince(node *corev1.Node, cut time.Time) bool {
	i := slices.IndexFunc(node.Status.Conditions, func(condition corev1.NodeCondition) bool { return condition.Type == corev1.NodeReady })
	if i < 0 {
		return false
	}
	ready := node.Status.Conditions[i]
	if ready.Status != corev1.ConditionTrue {
		return ready.LastHeartbeatTime.After(cut.Add(timing.ClockSkew))
	}
	return ready.LastHeartbeatTime.After(cut) || time.Since(cut) > readyLingers
}

// Unpowered has the findings on machines that Picket has left without power, or without one supply. Those that are off for
// one reason are one finding, with one command.
func Unpowered(machines []Machine) (findings []Finding) {
	const powerOn = "when it may run again: kubectl picket power-on NODE"
	var dark []Machine
	for _, m := range machines {
		switch reason, owed := m.LeftDark(), m.OwedPower(); {
		case owed.Status == metav1.ConditionFalse:
			findings = append(findings, Finding{Severity: Error, Fix: "mend its device; the operator goes on trying",
				Problem: fmt.Sprintf("the machine of %s is to be on, but %s", m.Name, owed.Message)})
		case m.CutOutlet() != "":
			findings = append(findings, Finding{Severity: Warning, Fix: advice{text: powerOn}.forNodes([]string{m.Name}, nil), Problem: m.Name + ": " + m.CutOutlet()})
		case owed.Status != "" && m.Node == nil:
			findings = append(findings, Finding{Severity: Warning, Fix: "see that it runs, if it is meant to",
				Problem: fmt.Sprintf("the machine of %s, whose Node was deleted, may be off: %s", m.Name, owed.Message)})
		case owed.Reason == v1alpha1.ReasonPowerStateUnknown && nodeutil.IsUp(m.Node):
			findings = append(findings, Finding{Severity: Warning, Fix: "mend the device if it does not answer; the operator switches on what it finds off",
				Problem: fmt.Sprintf("%s is Ready, but a device is in doubt: %s", m.Name, owed.Message)})
		case reason != "" && reason != v1alpha1.ReasonPowerOnPending:
			dark = append(dark, m)
		}
	}
	for _, group := range ByCause(dark, func(m Machine) string { return fmt.Sprint(m.LeftDark(), m.heldOff()) }) {
		names, next, problem := Names(group), advice{powerOn, true}, "the machine of %s is, or may be, off: %s"
		if group[0].heldOff() {
			next.text = "when it may run again: kubectl picket release NODE, and then kubectl picket power-on NODE"
		}
		if len(group) > 1 {
			problem = "the machines of %s are, or may be, off: %s"
		}
		findings = append(findings, Finding{Severity: Warning, Problem: fmt.Sprintf(problem, words.List(names), group[0].LeftDark()), Fix: next.forNodes(names, nil)})
	}
	return findings
}

// heldOff is true while the operator would refuse a power-on. A manual confirmation yields to one.
func (m Machine) heldOff() bool {
	return m.Status().Power.Wanted == v1alpha1.PowerOff && !m.lastFence().ByHand
}

// lastFence is the latest entry of the history, or an empty one.
func (m Machine) lastFence() (last v1alpha1.HistoryEntry) {
	for _, entry := range m.History() {
		if !remediation.TimeOf(entry.Times.Started).Before(remediation.TimeOf(last.Times.Started)) {
			last = entry
		}
	}
	return last
}
