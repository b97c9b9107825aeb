package doctor

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/manifest"
	"github.com/picket-operator/picket/pkg/words"
)

func (e *examination) examinePolicies() {
	e.findings = append(e.findings, cluster.Brakes(e.policies.InForce)...)
	if !slices.ContainsFunc(e.policies.InForce, func(policy cluster.Policy) bool { return !cluster.IsOwnPause(policy.Name) }) {
		e.warn(manifest.NoPolicy.Fix, "there is no policy, so %s", manifest.NoPolicy.Problem)
	}
	for _, policy := range e.policies.InForce {
		switch {
		case policy.Status.ObservedGeneration != policy.Generation:
			e.warn("see that the operator runs, and is of this release", "no operator has yet acted on %s as it is now", cluster.Ref(&policy))
		case policy.Status.Nodes == 0 && !cluster.IsForAll(&policy):
			e.warn("correct its nodeSelector", "%s selects no node, so it limits nothing", cluster.Ref(&policy))
		}
	}
	fix := "move it to the operator's own namespace"
	if len(e.installs) > 0 {
		fix += ", " + e.installs[0].Namespace
	}
	for _, ref := range cluster.Refs(e.policies.Ignored) {
		e.warn(fix, "%s is ignored, since no operator runs in its namespace", ref)
	}
}

func (e *examination) examineDetection() {
	matchesVerdicts := slices.ContainsFunc(e.checks, func(check cluster.HealthCheck) bool {
		return actsOn(&check, v1alpha1.NodeMachineLost, corev1.ConditionTrue)
	})
	for _, policy := range cluster.Filter(e.policies.InForce, func(policy *cluster.Policy) bool { return policy.Spec.Detection != nil }) {
		if policy.Spec.Detection.Remediator == v1alpha1.RemediatorNHC && !matchesVerdicts {
			e.fail("apply what kubectl picket init --detect=NodeHealthCheck prints",
				"%s leaves its verdicts to Node HealthCheck, but no NodeHealthCheck matches the condition %s", cluster.Ref(&policy), v1alpha1.NodeMachineLost)
		}
		status := cmp.Or(policy.Status.Detection, &v1alpha1.DetectionStatus{})
		if status.Problem != "" {
			e.fail("apply Picket's manifests again, and see that the template exists", "%s cannot detect: %s", cluster.Ref(&policy), status.Problem)
		}
		var unreached []string
		for _, name := range status.Unreached {
			unreached = append(unreached, string(name))
		}
		if status.PortsUnreached > 0 {
			e.warn("let the operator's pods connect to the kubelets' port, usually 10250, in any NetworkPolicy and firewall",
				"the operator cannot reach the kubelet of %s (%s): a crash or a pulled cable there is found only after silentFor, "+
					"and nothing would contradict a device that wrongly says off", words.Count(status.PortsUnreached, "node"), words.List(unreached))
		}
	}
	// A node that is down is among the first findings already.
	passedOver := cluster.Filter(e.machines, func(m *cluster.Machine) bool { return m.PassedOver() && m.Outage() == nil })
	for _, group := range cluster.ByCause(passedOver, func(m cluster.Machine) string { return string(m.Status().Detection.Reason) }) {
		e.warn("if it has failed: kubectl picket fence "+group[0].Name,
			"these nodes are silent, and are not fenced: %s; for %s, %s", words.List(cluster.Names(group)), group[0].Name, group[0].Detected())
	}
}
