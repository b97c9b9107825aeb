package doctor

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/words"
)

// needsNoHealthCheck is true of a cluster in which only Picket's own detection asks for fences.
func (e *examination) needsNoHealthCheck() bool {
	return len(e.checks) == 0 && len(cluster.Filter(e.policies.InForce, cluster.ReplacesHealthCheck)) > 0
}

func actsOn(check *cluster.HealthCheck, condition corev1.NodeConditionType, status corev1.ConditionStatus) bool {
	return slices.ContainsFunc(check.Spec.UnhealthyConditions, func(c cluster.UnhealthyCondition) bool { return c.Type == condition && c.Status == status })
}

func (e *examination) examineHealthChecks() {
	switch {
	case e.needsNoHealthCheck():
	case e.noNHC:
		e.fail("install the Node HealthCheck operator", "it is not installed, so nothing asks for a failed node to be fenced")
	case len(e.checks) == 0:
		e.fail("apply the one that kubectl picket init prints", "no NodeHealthCheck refers to a template of Picket's")
	}
	for _, check := range e.checks {
		edit := "kubectl edit nodehealthcheck " + check.Name
		for _, ref := range check.PicketReferences() {
			if !cluster.IsWellFormed(ref) {
				e.fail(edit, "%s has a reference that lacks one of: %s", check.Name, cluster.WellFormed)
			} else if !slices.Contains(cluster.Refs(e.templates), ref.Namespace+"/"+ref.Name) {
				e.fail("create that template, or "+edit, "%s refers to the template %s/%s, which does not exist", check.Name, ref.Namespace, ref.Name)
			}
		}
		if len(check.Spec.PauseRequests) > 0 {
			e.fail("empty spec.pauseRequests: "+edit, "%s is paused: %s", check.Name, words.List(check.Spec.PauseRequests))
		}
		if check.Status.Phase == cluster.HealthCheckDisabled {
			e.fail("kubectl describe nodehealthcheck "+check.Name, "%s is disabled: %s", check.Name, check.Status.Reason)
		}
		if len(check.Spec.UnhealthyConditions) > 0 && !actsOn(&check, corev1.NodeReady, corev1.ConditionUnknown) {
			e.fail("add it to spec.unhealthyConditions: "+edit, "%s does not act on Ready=Unknown, which is the state of a node that has died", check.Name)
		}
		e.examineThresholds(&check, edit)
	}
}

// examineThresholds asks whether a NodeHealthCheck would act if one more of its nodes died.
func (e *examination) examineThresholds(check *cluster.HealthCheck, edit string) {
	selected, healthy := 0, 0
	for i := range e.nodes {
		if check.Selects(&e.nodes[i]) {
			if selected++; nodeutil.IsReady(&e.nodes[i]) {
				healthy++
			}
		}
	}
	field, value := "minHealthy", check.Spec.MinHealthy
	if value == nil {
		field, value = "maxUnhealthy", check.Spec.MaxUnhealthy
	}
	if value == nil || selected == 0 {
		return
	}
	needed, err := intstr.GetScaledValueFromIntOrPercent(value, selected, true)
	if check.Spec.MinHealthy == nil {
		needed = selected - needed
	}
	if cooldown := check.Spec.StormCooldownDuration; needed > 0 && (cooldown == nil || cooldown.Duration <= 0) && e.StormCooldownSupport() == cluster.FieldPresent {
		e.warn(fmt.Sprintf(`kubectl patch nodehealthcheck %s --type merge -p '{"spec":{"stormCooldownDuration":"%s"}}'`, check.Name, cluster.StormCooldown),
			"%s has no stormCooldownDuration, so when a switch comes back it has the last nodes cut, although they are healthy", check.Name)
	}
	switch {
	case err != nil:
		e.fail(edit, "%s has an invalid %s: %v", check.Name, field, err)
	case selected-1 < needed:
		e.fail("change "+field+": "+edit, "%s can never act: its %s of %s needs %d of its %s to be healthy while one has failed",
			check.Name, field, value, needed, words.Count(selected, "node"))
	case healthy-1 < needed:
		e.fail("bring its other nodes back, or change "+field+": "+edit, "%s would not act on the next failure: its %s of %s needs %s, and %d of %d are Ready",
			check.Name, field, value, words.Count(needed, "healthy node"), healthy, selected)
	}
}
