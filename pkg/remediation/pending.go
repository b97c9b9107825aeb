package remediation

import (
	"cmp"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/taints"
)

// begin records what must never be computed again. It also takes over what FAR left unfinished.
func (m *machine) begin() {
	m.status.Phase = v1alpha1.PhasePending
	m.status.Strategy = cmp.Or(m.Spec.RemediationStrategy, v1alpha1.StrategyAutomatic)
	m.status.Times.Started = stamp(m.now)
	m.status.Node.Name = NodeName(m.FenceAgentsRemediation)
	if node := m.world.Node; node != nil {
		m.status.Node.UID = node.UID
		m.status.Node.ProviderID = node.Spec.ProviderID
		m.status.Node.BootID = node.Status.NodeInfo.BootID
		m.status.Node.ControlPlane = IsControlPlane(node)
	}
	m.followPredecessor()

	m.status.FencedByFAR = m.is(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionTrue)
	if !m.status.FencedByFAR {
		m.set(v1alpha1.ConditionFenceAgentActionSucceeded, metav1.ConditionUnknown, v1alpha1.ReasonRemediationStarted, "")
	}
	m.reopen("checking the parameters")
	m.announce(medik8s.EventRemediationStarted, "remediation of the node "+m.status.Node.Name+" started")
}

// IsControlPlane reports whether a node has the control-plane role, under its current name or its old one.
func IsControlPlane(node *corev1.Node) bool {
	roles := labels.Set(node.Labels)
	return roles.Has("node-role.kubernetes.io/control-plane") || roles.Has("node-role.kubernetes.io/master")
}

// prepare does all that comes before the first off.
func (m *machine) prepare() Effect {
	if m.memory.running != nil {
		return Wait{}
	}
	if m.stopped() {
		return m.conclude()
	}
	m.noteUnansweredOns()
	m.refuseNode()
	if effect := m.refuseOwnHost(); effect != nil || m.stopped() {
		return effect
	}
	if m.memory.plan == nil && !m.memory.resolving {
		return m.resolve() // in the background, while the finalizer and the taint are written
	}

	rules := []func() Effect{m.addFinalizer, m.addNoSchedule, m.resolve, m.recordPlan, m.takeTurn, m.delay}
	for _, rule := range rules {
		if effect := rule(); effect != nil || m.stopped() || m.fenced() {
			return m.orConclude(effect)
		}
	}
	if m.status.FencedByFAR {
		return m.askStatus()
	}
	return m.cutLevel()
}

func (m *machine) orConclude(effect Effect) Effect {
	if effect != nil {
		return effect
	}
	return m.conclude()
}

func (m *machine) refuseNode() {
	node, selector := m.node(), m.world.Operator.NodeSelector
	switch {
	case selector != nil && !selector.Matches(labels.Set(node.Labels)):
		m.stop(v1alpha1.ReasonNodeNotSelected,
			fmt.Sprintf("the node %s is outside this operator's --node-selector, %s", node.Name, selector))
	case node.Labels[medik8s.LabelExclude] == "true":
		m.stop(v1alpha1.ReasonNodeExcluded, fmt.Sprintf("the node %s has the label %s=true", node.Name, medik8s.LabelExclude))
	}
}

// refuseOwnHost hands over once. If this replica leads again and the remediation is still there, it fails.
func (m *machine) refuseOwnHost() Effect {
	if m.status.Node.Name != m.world.Operator.NodeName || m.stopped() {
		return nil
	}
	if m.world.Operator.Elected && !m.memory.handedOver {
		const message = "the leader runs on this node, and is handing over to another replica"
		m.memory.handedOver = true
		m.await(message)
		m.announce(EventHandingOver, message)
		return HandOver{}
	}
	m.stop(v1alpha1.ReasonSelfFencingRefused,
		"the operator runs on this node and no other replica took over; run two replicas on different nodes, with --leader-elect")
	return nil
}

func (m *machine) addFinalizer() Effect {
	if m.hasFinalizer() {
		return nil
	}
	state := m.memory.edits[AddFinalizer]
	if state.hopeless(m.now) {
		m.stop(v1alpha1.ReasonFinalizerRefused, "without its finalizer, a deleted remediation could leave the machine off: "+state.problem)
		return nil
	}
	if state.failures >= patience {
		m.await("the API server refuses to add the finalizer; the operator's log has its answer")
	}
	return Edit{Kind: AddFinalizer}
}

// addNoSchedule is best effort: a Node that cannot be patched can still be fenced.
func (m *machine) addNoSchedule() Effect {
	state := &m.memory.edits[AddNoSchedule]
	if state.done || taints.HasRemediation(m.node()) {
		return nil
	}
	if state.failures < patience {
		return Edit{Kind: AddNoSchedule}
	}
	state.done = true
	m.warn(EventTaintRefused, "going on without the NoSchedule taint: "+state.problem)
	return nil
}

// recordPlan fixes the devices and the action. While a Secret is missing, the action may not be known yet.
func (m *machine) recordPlan() Effect {
	resolved := m.memory.plan
	m.status.Action = cmp.Or(m.status.Action, resolved.Action)
	if len(m.status.Devices) > 0 {
		return nil
	}
	if resolved.Err != nil {
		m.stop(resolved.Err.Reason, resolved.Err.Message)
		return nil
	}
	for _, device := range resolved.Devices {
		m.status.Devices = append(m.status.Devices,
			v1alpha1.DeviceStatus{DeviceID: device.ID, Agent: device.Agent, Target: device.Target, Fabric: device.Fabric})
	}
	m.status.Level = resolved.Devices[0].ID.Level
	return nil
}

func (m *machine) delay() Effect {
	if m.Spec.Delay == nil || m.status.FencedByFAR {
		return nil
	}
	until := m.status.Times.Started.Add(m.Spec.Delay.Duration)
	if !m.now.Before(until) {
		return nil
	}
	m.await(fmt.Sprintf("waiting out the delay of %s, until %s", m.Spec.Delay.Duration, clockTime(until)))
	return Wait{Until: until}
}
