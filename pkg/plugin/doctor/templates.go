package doctor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/device/check"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/manifest"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

// manualCheckLife is when doctor calls a device check stale that no schedule repeats. Passwords are rotated monthly.
const manualCheckLife = 7 * 24 * time.Hour

func (e *examination) examineTemplates() {
	if len(e.templates) == 0 {
		e.fail("write one with kubectl picket init", "there is no template")
	}
	for i := range e.templates {
		t := &e.templates[i]
		check := fmt.Sprintf("kubectl picket check %s -n %s", t.Name, t.Namespace)
		ready := cluster.Condition(t.Status.Conditions, v1alpha1.ConditionReady)
		devices := cluster.Condition(t.Status.Conditions, v1alpha1.ConditionStatusValidation)
		switch {
		case len(e.installs) > 0 && !slices.ContainsFunc(e.installs, func(i cluster.Operator) bool { return i.Watches(t.Namespace) }):
			e.fail(fmt.Sprintf("move it and its Secrets to %s, or add %s to the operator's WATCH_NAMESPACE", e.installs[0].Namespace, t.Namespace),
				"%s is in a namespace that nobody watches", cluster.Ref(t))
		case ready.Status == "" || ready.ObservedGeneration != t.Generation:
			e.fail("see that the operator runs, and then: "+check, "no operator has assessed %s", cluster.Ref(t))
		case ready.Status != metav1.ConditionTrue:
			e.fail("correct what the message names, and then: "+check, "%s is not Ready: %s", cluster.Ref(t), ready.Message)
		case t.Status.FailingNodes > 0:
			e.fail("for each device's words: "+check, "%s: %s", cluster.Ref(t), devices.Message)
		case devices.Status == "":
			e.warn("set spec.statusValidationSample, or run "+check, "the devices of %s have never been checked", cluster.Ref(t))
		default:
			e.examineLastCheck(t, check)
		}
		if last := t.Status.Check; last != nil && len(last.Warnings) > 0 {
			e.warn("for each node: "+check, "a device of %s would not be used for %s, such as %s: %s",
				cluster.Ref(t), words.Count(last.Warned, "node"), last.Warnings[0].Node, last.Warnings[0].Problem)
		}
	}
}

// examineLastCheck is for a template whose devices have no known failure, which says little if they were not asked lately.
func (e *examination) examineLastCheck(t *cluster.Template, chk string) {
	last := t.Status.Check
	if last == nil || last.Started == nil {
		return
	}
	staleAt, fix := last.Started.Add(manualCheckLife), "set spec.statusValidationSample, or run "+chk
	if size, _ := check.SampleSize(t.Spec.StatusValidationSample, max(int(last.Nodes), 1)); size > 0 {
		// A pass that has not ended is overdue when the next should have started.
		due := check.Due(t, &v1alpha1.CheckStatus{Finished: cmp.Or(last.Finished, last.Started), LoginRefusals: last.LoginRefusals})
		staleAt, fix = due.Add(timing.RefusedLoginPause), "see that the operator runs, and then: "+chk
	}
	switch {
	case time.Now().After(staleAt):
		e.warn(fix, "the device check of %s is stale: the last began at %s", cluster.Ref(t), cluster.LocalTime(last.Started.Time))
	case last.Finished != nil && last.Passed == 0:
		e.warn(chk, "the last device check of %s asked no device", cluster.Ref(t))
	}
}

// examineSpecs gives the cautions of check -f for what the cluster has, each once for all the objects that it applies to.
func (e *examination) examineSpecs(ctx context.Context) error {
	var (
		resolver = plan.Resolver{Drivers: plan.NewRegistry(agent.Shipped(), nil), Secrets: manifest.NoSecrets()}
		cautions []manifest.Caution
		objects  = map[manifest.Caution][]string{}
	)
	add := func(object string, found ...manifest.Caution) {
		for _, caution := range found {
			if caution.Field = ""; objects[caution] == nil {
				cautions = append(cautions, caution)
			}
			objects[caution] = append(objects[caution], object)
		}
	}
	for i := range e.templates {
		t, name := &e.templates[i], "the template "+cluster.Ref(&e.templates[i])
		add(name, manifest.CredentialCautions(ctx, resolver, t.Namespace, "", &t.Spec.Template.Spec)...)
		if t.Spec.Template.Spec.RemediationStrategy == v1alpha1.StrategyResourceDeletion && slices.ContainsFunc(e.machines, func(m cluster.Machine) bool {
			return m.Node != nil && len(m.Node.Status.VolumesAttached) > 0 && m.CoveredBy(t)
		}) {
			add(name, manifest.SlowVolumes)
		}
	}
	for i := range e.targets {
		if t := &e.targets[i]; len(t.Spec.Levels) > 0 {
			add("the target "+t.Name, manifest.CredentialCautions(ctx, resolver, t.Namespace, t.Name, &v1alpha1.FenceAgentsRemediationSpec{Levels: t.Spec.Levels})...)
		}
	}
	for _, caution := range cautions {
		e.warn(caution.Fix, "%s: %s", words.List(slices.Compact(objects[caution])), caution.Problem)
	}
	return nil
}
