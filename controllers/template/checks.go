package template

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/checks"
)

const (
	// progressInterval separates two reports of a running pass.
	progressInterval = time.Second
	// maxListed and maxProblem keep the status small however many nodes fail.
	maxListed  = 20
	maxProblem = 512
)

func (f *file) isRequested(template *v1alpha1.FenceAgentsRemediationTemplate) bool {
	request := template.Annotations[v1alpha1.AnnotationCheckNow]
	return request != "" && (f.status.Check == nil || f.status.Check.Request != words.Shorten(request, maxProblem))
}

// check starts a pass that is due, and reports on one that runs. It returns when to look again, or zero.
func (f *file) check(ctx context.Context, template *v1alpha1.FenceAgentsRemediationTemplate) time.Time {
	last := ptr.Deref(f.status.Check, v1alpha1.CheckStatus{})
	size, _ := checks.SampleSize(template.Spec.StatusValidationSample, f.report.Nodes) // Ready names an invalid one.
	unfinished := last.Started != nil && last.Finished == nil
	switch {
	case f.isRequested(template), last.Requested && unfinished && (f.pass == nil || f.recheck):
		f.startPass(ctx, template, true)
	case f.pass != nil && !f.recheck:
	case size == 0:
		if f.recheck || unfinished {
			f.stopPass()
			f.clearChecks()
		}
		return time.Time{}
	case f.recheck, last.Finished == nil, !time.Now().Before(checks.Due(template, &last)):
		f.startPass(ctx, template, false)
	default:
		f.reportChecks(template)
		return checks.Due(template, &last)
	}

	f.absorb(f.pass.Progress())
	f.reportChecks(template)
	return time.Now().Add(progressInterval)
}

func (f *file) startPass(ctx context.Context, template *v1alpha1.FenceAgentsRemediationTemplate, all bool) {
	f.stopPass()
	last := ptr.Deref(f.status.Check, v1alpha1.CheckStatus{})
	check := &v1alpha1.CheckStatus{
		Request:   cmp.Or(words.Shorten(template.Annotations[v1alpha1.AnnotationCheckNow], maxProblem), last.Request),
		Requested: all, SampledTo: last.SampledTo, LoginRefusals: last.LoginRefusals, Started: now(),
	}
	nodes := f.scope(ctx, f.selector)
	if !all {
		nodes = f.sample(template, nodes, check)
	}
	// A device that failed last time says least about whether a login works.
	rank := map[bool]int{false: 0, true: 1}
	slices.SortStableFunc(nodes, func(a, b *corev1.Node) int { return rank[f.isFailing(a)] - rank[f.isFailing(b)] })
	check.Nodes = int32(len(nodes)) //nolint:gosec // a cluster's nodes

	f.status.Check, f.recheck = check, false
	key := client.ObjectKeyFromObject(template)
	request := checks.Request{Namespace: template.Namespace, Spec: &template.Spec.Template.Spec, Nodes: nodes, SharedLogins: f.report.SharedLogins}
	f.pass = f.checker.Start(ctx, request, func() { f.wake(key, 0) })
}

// sample picks the nodes of a periodic pass. After a change, which may be the cure, it adds those that are failing.
func (f *file) sample(template *v1alpha1.FenceAgentsRemediationTemplate, scope []*corev1.Node, check *v1alpha1.CheckStatus) []*corev1.Node {
	size, _ := checks.SampleSize(template.Spec.StatusValidationSample, len(scope))
	rotated := checks.Sample(scope, len(scope), check.SampledTo)
	if size > 0 {
		check.SampledTo = v1alpha1.NodeName(rotated[size-1].Name)
	}
	cured := slices.DeleteFunc(rotated[size:], func(node *corev1.Node) bool { return !f.recheck || !f.isFailing(node) })
	return slices.Concat(rotated[:size], cured)
}

func (f *file) isFailing(node *corev1.Node) bool {
	_, failing := f.failing[v1alpha1.NodeName(node.Name)]
	return failing
}

func (f *file) stopPass() {
	if f.pass != nil {
		f.pass.Stop()
		f.pass = nil
	}
}

// clearChecks drops every result. It keeps the request, which would otherwise be taken up again.
func (f *file) clearChecks() {
	if check := f.status.Check; check != nil {
		if f.status.Check = nil; check.Request != "" {
			f.status.Check = &v1alpha1.CheckStatus{Request: check.Request}
		}
	}
	f.status.ValidationFailed, f.status.ValidationPassed, f.status.FailingNodes = nil, nil, 0
	meta.RemoveStatusCondition(&f.status.Conditions, string(v1alpha1.ConditionStatusValidation))
	clear(f.failing)
	f.recheck = false
}

// forgetAllBut drops the results of nodes that have left the scope.
func (f *file) forgetAllBut(nodes []*corev1.Node) {
	inScope := make(map[v1alpha1.NodeName]bool, len(nodes))
	for _, node := range nodes {
		inScope[v1alpha1.NodeName(node.Name)] = true
	}
	for _, results := range []map[v1alpha1.NodeName]string{f.failing, f.status.ValidationPassed} {
		maps.DeleteFunc(results, func(node v1alpha1.NodeName, _ string) bool { return !inScope[node] })
	}
}

func (f *file) absorb(progress checks.Progress) {
	check := f.status.Check
	check.Passed, check.Failed, check.Skipped, check.Failures = 0, 0, 0, nil
	passed := map[v1alpha1.NodeName]string{}
	for _, node := range slices.Sorted(maps.Keys(progress.Verdicts)) {
		switch verdict := progress.Verdicts[node]; {
		case verdict.Skipped:
			check.Skipped++
		case len(verdict.Failures) > 0:
			check.Failed++
			f.noteFailures(node, verdict.Failures)
		default:
			check.Passed++
			delete(f.failing, node)
			if len(passed) < maxListed {
				passed[node] = map[bool]string{false: "the power is on", true: "the power is off, and the node is not Ready"}[verdict.Off]
			}
		}
	}
	f.status.ValidationPassed = passed
	if !progress.Done {
		return
	}
	f.pass, check.Finished = nil, now()
	if check.LoginRefusals++; !progress.LoginRefused {
		check.LoginRefusals = 0
	}
}

func (f *file) noteFailures(node v1alpha1.NodeName, failures []v1alpha1.CheckFailure) {
	failures = slices.SortedFunc(slices.Values(failures), func(a, b v1alpha1.CheckFailure) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.Device, b.Device))
	})
	f.failing[node] = words.Shorten(failures[0].Problem, maxProblem)
	for _, failure := range failures {
		if check := f.status.Check; len(check.Failures) < maxListed {
			failure.Problem = words.Shorten(failure.Problem, maxProblem)
			check.Failures = append(check.Failures, failure)
		}
	}
}

func (f *file) reportChecks(template *v1alpha1.FenceAgentsRemediationTemplate) {
	var names []string
	f.status.ValidationFailed = map[v1alpha1.NodeName]string{}
	for _, node := range slices.Sorted(maps.Keys(f.failing)) {
		if names = append(names, string(node)); len(names) <= maxListed {
			f.status.ValidationFailed[node] = f.failing[node]
		}
	}
	f.status.FailingNodes = int32(len(names)) //nolint:gosec // a cluster's nodes

	check := f.status.Check
	counts := fmt.Sprintf("%d passed, %d failed and %d were skipped, of %s", check.Passed, check.Failed, check.Skipped, words.Count(check.Nodes, "node"))
	switch {
	case check.Finished == nil:
		f.set(template, v1alpha1.ConditionStatusValidation, metav1.ConditionUnknown, v1alpha1.ReasonValidationInProgress, "so far, "+counts)
	case len(names) == 0:
		f.set(template, v1alpha1.ConditionStatusValidation, metav1.ConditionTrue, v1alpha1.ReasonValidationSucceeded, "in the last pass, "+counts)
	default:
		message := fmt.Sprintf("the latest check failed for %s; in the last pass, %s", words.List(names), counts)
		if check.LoginRefusals > 0 {
			message += "; a shared login seems to be refused, so checks back off to keep its account from being locked"
		}
		f.set(template, v1alpha1.ConditionStatusValidation, metav1.ConditionFalse, v1alpha1.ReasonValidationFailed, message)
	}
}
