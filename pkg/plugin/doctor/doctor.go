// Package doctor looks for what would make fencing fail today. It only reads.
package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/picket-operator/picket/pkg/plugin/cluster"
)

// Section has the findings on one topic.
type Section struct {
	Topic    string            `json:"topic"`
	Findings []cluster.Finding `json:"findings"`
}

// Count counts the findings of a severity.
func Count(sections []Section, severity cluster.Severity) (count int) {
	for _, section := range sections {
		count += len(cluster.Filter(section.Findings, func(finding *cluster.Finding) bool { return finding.Severity == severity }))
	}
	return count
}

// examination has the lists that several topics need. One that could not be read is empty.
type examination struct {
	*cluster.Cluster
	installs     []cluster.Operator
	nodes        []corev1.Node
	targets      cluster.Targets
	templates    []cluster.Template
	checks       []cluster.HealthCheck
	policies     cluster.Policies
	remediations []cluster.Remediation
	// machines includes those whose Node has been deleted.
	machines []cluster.Machine
	// noNHC is true if Node HealthCheck is not installed.
	noNHC bool

	// findings are those of the topic at hand.
	findings []cluster.Finding
}

// topicDown has a section only while something is down.
const topicDown = "down"

// Examine goes through every topic. One that the user may not look into is a finding, and stops no other.
func Examine(ctx context.Context, c *cluster.Cluster) ([]Section, error) {
	whole := *c
	whole.Pinned = false
	e := &examination{Cluster: &whole}
	var installs, nodes, targets, templates, checks, policies, remediations error
	cluster.Together(
		func() { e.installs, installs = e.Operators(ctx) },
		func() { e.nodes, nodes = e.Nodes(ctx) },
		func() { e.targets, targets = e.Targets(ctx, "") },
		func() { e.templates, templates = e.Templates(ctx) },
		func() { e.checks, checks = e.HealthChecks(ctx) },
		func() { e.policies, policies = e.Policies(ctx) },
		func() { e.remediations, remediations = e.AllRemediations(ctx) })
	if meta.IsNoMatchError(errors.Join(policies, targets)) || templates != nil && !apierrors.IsForbidden(templates) {
		return nil, errors.Join(templates, policies, targets)
	}
	if e.noNHC = errors.Is(checks, cluster.ErrNoNHC); e.noNHC {
		checks = nil
	}
	e.machines = e.targets.Machines(e.nodes)
	machines := cmp.Or(nodes, targets)

	var sections []Section
	for _, topic := range []struct {
		name string
		// unread is the error of a list without which the topic's findings would be wrong.
		unread  error
		examine func(context.Context) error
	}{
		{topicDown, machines, pure(func() { e.findings = cluster.Incidents(e.machines, e.templates) })},
		{"policies", policies, pure(e.examinePolicies)},
		{"replicas", installs, pure(e.examineReplicas)},
		{"placement", installs, e.examinePlacement},
		{"leader", installs, e.examineLeader},
		{"permissions", installs, e.examinePermissions},
		{"leader Leases", installs, e.examineLeaseRole},
		{"admission policy", nil, e.examineAdmissionPolicy},
		{"templates", templates, pure(e.examineTemplates)},
		{"targets", targets, pure(e.examineTargets)},
		{"specs", cmp.Or(templates, machines), e.examineSpecs},
		{"detection", policies, pure(e.examineDetection)},
		{"Node HealthCheck", cmp.Or(checks, templates, nodes), pure(e.examineHealthChecks)},
		{"Node HealthCheck's rights", nil, e.examineHealthCheckRights},
		{"node coverage", cmp.Or(checks, machines), e.examineCoverage},
		{"Metal3", machines, e.examineMetal3},
		{"remediations", cmp.Or(remediations, nodes), pure(e.examineRemediations)},
		{"machines", machines, pure(e.examineMachines)},
		{"FAR's webhooks", nil, e.examineWebhooks},
		{"taints", cmp.Or(remediations, nodes), pure(e.examineTaints)},
	} {
		err := topic.unread
		if e.findings = []cluster.Finding{}; err == nil {
			err = topic.examine(ctx)
		}
		if err != nil {
			e.fail("run doctor as a user who may read this; the role picket-doctor in config/plugin/roles.yaml has the rights", "could not be checked: %v", err)
		}
		if topic.name != topicDown || len(e.findings) > 0 {
			sections = append(sections, Section{topic.name, cluster.Capped(e.findings)})
		}
	}
	return sections, context.Cause(ctx)
}

// pure is for a topic that makes no request of its own.
func pure(examine func()) func(context.Context) error {
	return func(context.Context) error {
		examine()
		return nil
	}
}

// fail notes something that would make fencing fail.
func (e *examination) fail(fix, problem string, args ...any) {
	e.findings = append(e.findings, cluster.Finding{Severity: cluster.Error, Problem: fmt.Sprintf(problem, args...), Fix: fix})
}

// warn notes something that only might.
func (e *examination) warn(fix, problem string, args ...any) {
	e.findings = append(e.findings, cluster.Finding{Severity: cluster.Warning, Problem: fmt.Sprintf(problem, args...), Fix: fix})
}
