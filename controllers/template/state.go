package template

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/checks"
	"github.com/picket-operator/picket/pkg/plan"
	"github.com/picket-operator/picket/pkg/readiness"
)

const (
	// pollInterval separates two looks at a template's Secrets.
	pollInterval = 10 * time.Second
	// restFactor keeps the assessments of a large template to a tenth of the time, however often its nodes change.
	restFactor = 10
	maxMessage = 4096
)

// file is what the leader knows of one template. Only that template's reconcile touches it.
type file struct {
	*Reconciler
	uid types.UID
	// status is the truth, which the stored one follows.
	status v1alpha1.FenceAgentsRemediationTemplateStatus

	// The latest assessment, and what it rests on.
	report      readiness.Report
	selector    labels.Selector
	generation  int64
	nodeVersion int64
	secrets     *readiness.SecretTracker
	rested      time.Time
	polled      time.Time
	stale       bool

	// pass is the running pass of device checks, if any.
	pass *checks.Pass
	// recheck is true if the spec or a Secret has changed since the last pass began.
	recheck bool
	// failing has the problem of each node whose latest check failed.
	failing map[v1alpha1.NodeName]string
}

func newFile(r *Reconciler, template *v1alpha1.FenceAgentsRemediationTemplate) *file {
	f := &file{Reconciler: r, uid: template.UID, status: *template.Status.DeepCopy(), failing: map[v1alpha1.NodeName]string{}}
	if f.status.Check == nil { // What FAR found is in words of its own, and may be months old.
		f.clearChecks()
	}
	for node, problem := range f.status.ValidationFailed {
		f.failing[node] = problem
	}
	checked := meta.FindStatusCondition(f.status.Conditions, string(v1alpha1.ConditionStatusValidation))
	f.recheck = checked == nil || checked.ObservedGeneration != template.Generation
	return f
}

// update brings the status up to date, and returns when to look again.
func (f *file) update(ctx context.Context, template *v1alpha1.FenceAgentsRemediationTemplate) time.Time {
	if f.secrets != nil && time.Since(f.polled) >= pollInterval {
		f.stale, f.polled = f.secrets.Poll(ctx) || f.stale || f.awaitsAgent(), time.Now()
	}
	f.stale = f.stale || f.nodeVersion != f.nodeChanges.Load()
	if f.secrets == nil || f.generation != template.Generation || f.isRequested(template) || f.stale && time.Now().After(f.rested) {
		f.assess(ctx, template)
	}
	f.reportReady(template)

	next := []time.Time{f.polled.Add(pollInterval)}
	if f.stale {
		next = append(next, f.rested)
	}
	if due := f.check(ctx, template); !due.IsZero() {
		next = append(next, due)
	}
	return slices.MinFunc(next, time.Time.Compare)
}

// awaitsAgent is true if the problem may pass with no change to any object.
func (f *file) awaitsAgent() bool {
	return slices.ContainsFunc(f.report.Problems, func(problem readiness.Problem) bool {
		return problem.Reason == v1alpha1.ReasonAgentNotFound || problem.Reason == v1alpha1.ReasonAgentUnusable
	})
}

func (f *file) assess(ctx context.Context, template *v1alpha1.FenceAgentsRemediationTemplate) {
	began, earlier, resolver := time.Now(), f.secrets, f.Resolver
	f.secrets = readiness.NewSecretTracker(resolver.Secrets)
	resolver.Secrets = f.secrets
	f.nodeVersion, f.stale = f.nodeChanges.Load(), false

	selector, selectorErr := plan.Selector(template.Spec.NodeSelector)
	if f.selector = selector; selectorErr != nil {
		f.selector = labels.Nothing()
	}
	nodes := f.scope(ctx, f.selector)
	f.report = readiness.Assess(ctx, resolver, template.Namespace, &template.Spec.Template.Spec, nodes)
	if selectorErr != nil {
		f.report.Problems = slices.Insert(f.report.Problems, 0,
			readiness.Problem{Reason: v1alpha1.ReasonInvalidSelector, Text: "spec.nodeSelector is invalid: " + selectorErr.Error()})
	}
	if _, err := checks.SampleSize(template.Spec.StatusValidationSample, len(nodes)); err != nil {
		f.report.Problems = append(f.report.Problems,
			readiness.Problem{Reason: v1alpha1.ReasonInvalidParameters, Text: "spec.statusValidationSample must be a count or a percentage"})
	}

	f.forgetAllBut(nodes)
	f.recheck = f.recheck || earlier != nil && (f.generation != template.Generation || f.secrets.Differs(earlier))
	f.generation, f.polled = template.Generation, time.Now()
	f.rested = time.Now().Add(min(restFactor*time.Since(began), 2*pollInterval))
}

func (f *file) reportReady(template *v1alpha1.FenceAgentsRemediationTemplate) {
	report := f.report
	var missing []string
	for _, permission := range f.Permissions.Missing() {
		missing = append(missing, permission.String())
	}
	if len(missing) > 0 {
		problem := readiness.Problem{Reason: v1alpha1.ReasonMissingPermissions, Text: "the operator may not " + words.List(missing)}
		report.Problems = append([]readiness.Problem{problem}, report.Problems...)
	}
	status := metav1.ConditionTrue
	if len(report.Problems) > 0 {
		status = metav1.ConditionFalse
	}
	reason, message := report.Summary()
	f.set(template, v1alpha1.ConditionReady, status, reason, message)
}

func (f *file) ready() bool {
	return meta.IsStatusConditionTrue(f.status.Conditions, string(v1alpha1.ConditionReady))
}

func (f *file) set(
	template *v1alpha1.FenceAgentsRemediationTemplate, kind v1alpha1.ConditionType, status metav1.ConditionStatus, reason v1alpha1.Reason, message string,
) {
	meta.SetStatusCondition(&f.status.Conditions, metav1.Condition{
		Type: string(kind), Status: status, Reason: string(reason), Message: words.Shorten(message, maxMessage),
		ObservedGeneration: template.Generation, LastTransitionTime: *now(),
	})
}

// now is the time as the API server will store it.
func now() *metav1.Time { return &metav1.Time{Time: time.Now().Truncate(time.Second)} }
