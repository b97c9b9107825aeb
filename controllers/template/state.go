package template

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/controllers/target"
	"github.com/picket-operator/picket/pkg/device/check"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

const (
	// cooldownFactor keeps the assessments of a large template to a tenth of the time, however often its nodes change.
	cooldownFactor = 10
	maxMessage     = 4096
)

// templateState is what the leader knows of one template. Only that template's reconcile touches it.
type templateState struct {
	*Reconciler
	uid types.UID
	// status is the truth, which the stored one follows.
	status v1alpha1.FenceAgentsRemediationTemplateStatus

	// The latest assessment, and what it rests on.
	report        plan.Readiness
	selector      labels.Selector
	generation    int64
	nodeVersion   int64
	secrets       *plan.SecretTracker
	secretsPolled time.Time
	// cooldownEnd is the earliest time at which a stale assessment is repeated.
	cooldownEnd time.Time
	stale       bool
	inScope     sets.Set[v1alpha1.NodeName]
	// duplicates are the machines that other templates give to other nodes, as of that version of the index.
	duplicates        []plan.Problem
	duplicatesVersion int64

	// running is the device check that is under way, if any.
	running *runningCheck
	// devices has what the latest assessment found for each node.
	devices map[string]target.Devices
	// ofTargets is the check of changed targets that is under way, if any. targetsTried has the Key of each that was begun.
	ofTargets    *runningCheck
	targetsTried map[string]string
	// recheck is true if the spec or a Secret has changed since the last check began.
	recheck bool
	// knownSecrets is what an assessment compares its Secrets with. It outlasts a time in which they cannot be read, so
	// that their return is no change. A check replaces it, so that one which could not read them is repeated.
	knownSecrets *plan.SecretTracker
	// failing has the problem of each node whose latest check failed.
	failing map[v1alpha1.NodeName]string
	// mismatched has those of them with a device that switches another node's machine.
	mismatched sets.Set[v1alpha1.NodeName]
}

func newTemplateState(r *Reconciler, template *v1alpha1.FenceAgentsRemediationTemplate) *templateState {
	s := &templateState{Reconciler: r, uid: template.UID, status: *template.Status.DeepCopy(), failing: map[v1alpha1.NodeName]string{}}
	s.mismatched, s.targetsTried = sets.New(s.status.MismatchedNodes...), map[string]string{}
	if s.status.Check == nil { // What FAR found is in words of its own, and may be months old.
		s.clearChecks()
	}
	for node, problem := range s.status.ValidationFailed {
		s.failing[node] = problem
	}
	checked := meta.FindStatusCondition(s.status.Conditions, string(v1alpha1.ConditionStatusValidation))
	s.recheck = checked == nil || checked.ObservedGeneration != template.Generation
	return s
}

// update brings the status up to date, and returns when to look again.
func (s *templateState) update(ctx context.Context, template *v1alpha1.FenceAgentsRemediationTemplate) time.Time {
	requested := s.isRequested(template)
	// A check of some nodes takes no longer in a large cluster: if the template is Ready and nothing has changed, it is not assessed again.
	ofSome := requested && s.ready() && len(check.NamedBy(template.Annotations[v1alpha1.AnnotationCheckNow])) > 0
	if s.secrets != nil && (ofSome || time.Since(s.secretsPolled) >= timing.Recheck) {
		s.stale, s.secretsPolled = s.secrets.Poll(ctx) || s.stale || s.awaitsAgent(), time.Now()
	}
	s.stale = s.stale || s.nodeVersion != s.nodeChanges.Load()
	if s.secrets == nil || s.generation != template.Generation || requested && !ofSome || s.stale && (requested || time.Now().After(s.cooldownEnd)) {
		s.assess(ctx, template)
	}
	if version := s.machines.version.Load(); version != s.duplicatesVersion {
		s.duplicates, s.duplicatesVersion = s.machines.duplicates(client.ObjectKeyFromObject(template)), version
	}
	s.reportReady(template)

	next := []time.Time{s.secretsPolled.Add(timing.Recheck)}
	if s.stale {
		next = append(next, s.cooldownEnd)
	}
	if due := s.check(ctx, template); !due.IsZero() {
		next = append(next, due)
	}
	if s.checkChangedTargets(ctx, template) {
		next = append(next, time.Now().Add(timing.Poll))
	}
	if s.running == nil && s.status.Check != nil && s.status.Check.Finished != nil {
		s.reportChecks(template)
	}
	return slices.MinFunc(next, time.Time.Compare)
}

// awaitsAgent is true if the problem may end with no change to any object.
func (s *templateState) awaitsAgent() bool {
	return slices.ContainsFunc(s.report.Problems, func(problem plan.Problem) bool {
		return problem.Reason == v1alpha1.ReasonAgentNotFound || problem.Reason == v1alpha1.ReasonAgentUnusable
	})
}

func (s *templateState) assess(ctx context.Context, template *v1alpha1.FenceAgentsRemediationTemplate) {
	began, resolver := time.Now(), s.Resolver
	s.secrets = plan.NewSecretTracker(resolver.Secrets)
	resolver.Secrets = s.secrets
	s.nodeVersion, s.stale = s.nodeChanges.Load(), false

	selector, selectorErr := plan.Selector(template.Spec.NodeSelector)
	if s.selector = selector; selectorErr != nil {
		s.selector = labels.Nothing()
	}
	nodes := s.scope(ctx, s.selector)
	versions := s.specVersions(nodes)
	s.report = plan.Assess(ctx, resolver, template.Namespace, &template.Spec.Template.Spec, nodes)
	s.report.AdviseSelector(nodes)
	if ctx.Err() == nil {
		s.publishAssessment(client.ObjectKeyFromObject(template), versions)
		s.publishMachines(client.ObjectKeyFromObject(template), s.report.Machines)
	}
	if selectorErr != nil {
		s.report.Problems = slices.Insert(s.report.Problems, 0,
			plan.Problem{Reason: v1alpha1.ReasonInvalidSelector, Text: "spec.nodeSelector is invalid: " + selectorErr.Error()})
	}
	if _, err := check.SampleSize(template.Spec.StatusValidationSample, len(nodes)); err != nil {
		s.report.Problems = append(s.report.Problems,
			plan.Problem{Reason: v1alpha1.ReasonInvalidParameters, Text: "spec.statusValidationSample must be a count or a percentage"})
	}

	s.inScope = make(sets.Set[v1alpha1.NodeName], len(nodes))
	for _, node := range nodes {
		s.inScope.Insert(v1alpha1.NodeName(node.Name))
	}
	changed := s.knownSecrets != nil && (s.generation != template.Generation || s.secrets.Differs(s.knownSecrets))
	if s.recheck = s.recheck || changed; changed || s.knownSecrets == nil || s.secrets.ReadAll() {
		s.knownSecrets = s.secrets
	}
	s.generation, s.secretsPolled = template.Generation, time.Now()
	s.cooldownEnd = time.Now().Add(min(cooldownFactor*time.Since(began), 2*timing.Recheck))
}

func (s *templateState) reportReady(template *v1alpha1.FenceAgentsRemediationTemplate) {
	report := s.report
	report.Problems = slices.Concat(report.Problems, s.duplicates)
	var missing []string
	for _, permission := range s.Permissions.Missing() {
		missing = append(missing, permission.String())
	}
	if len(missing) > 0 {
		problem := plan.Problem{Reason: v1alpha1.ReasonMissingPermissions, Text: "the operator may not " + words.List(missing)}
		report.Problems = append([]plan.Problem{problem}, report.Problems...)
	}
	status := metav1.ConditionTrue
	if len(report.Problems) > 0 {
		status = metav1.ConditionFalse
	}
	reason, message := report.Summary()
	s.setCondition(template, v1alpha1.ConditionReady, status, reason, message)
}

func (s *templateState) ready() bool {
	return meta.IsStatusConditionTrue(s.status.Conditions, string(v1alpha1.ConditionReady))
}

func (s *templateState) setCondition(
	template *v1alpha1.FenceAgentsRemediationTemplate, kind v1alpha1.ConditionType, status metav1.ConditionStatus, reason v1alpha1.Reason, message string,
) {
	meta.SetStatusCondition(&s.status.Conditions, metav1.Condition{
		Type: string(kind), Status: status, Reason: string(reason), Message: words.Shorten(message, maxMessage),
		ObservedGeneration: template.Generation, LastTransitionTime: *now(),
	})
}

// now is the time as the API server will store it.
func now() *metav1.Time { return &metav1.Time{Time: time.Now().Truncate(time.Second)} }
