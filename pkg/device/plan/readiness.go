package plan

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/words"
)

// maxProblems is how many different problems a message spells out.
const maxProblems = 5

// Problem is one thing that is wrong. Its text names flags and Secrets, and never a value.
type Problem struct {
	Reason v1alpha1.Reason
	Text   string
	// Lacking is that of Error.
	Lacking bool
	// Nodes are those that have it. It is empty for a problem of the whole template.
	Nodes []string
}

// Undescribed is true if the spec may simply not be meant for the problem's nodes.
func (p Problem) Undescribed() bool {
	return p.Reason == v1alpha1.ReasonNodeNotIdentified || p.Lacking && p.Reason != v1alpha1.ReasonSecretUnavailable
}

// Readiness is the result of Assess.
type Readiness struct {
	// Nodes counts the nodes in scope.
	Nodes int
	// Problems are in order of how many nodes they affect.
	Problems []Problem
	// SharedLogins has each Resolved.Login that several devices use.
	SharedLogins map[string]bool
	// Machines has the first node that resolves to each machine.
	Machines Machines
	// Claims has every device that resolves, for Records.Claim.
	Claims []Claim
}

// Assess resolves spec for each node, with the Secrets of namespace.
func Assess(
	ctx context.Context, resolver Resolver, namespace string, spec *v1alpha1.FenceAgentsRemediationSpec, nodes []*corev1.Node,
) Readiness {
	resolver.Secrets = NewSecretCache(resolver.Secrets)
	a := assessment{report: Readiness{Nodes: len(nodes), Machines: Machines{}}, index: map[string]int{}, logins: map[string]int{}}
	for _, node := range nodes {
		if ctx.Err() != nil {
			break
		}
		a.add(node.Name, spec, resolver.ResolveAll(ctx, namespace, spec, node))
	}
	if len(nodes) == 0 {
		a.assessWithoutNodes(ctx, resolver, namespace, spec)
	}

	a.report.SharedLogins = map[string]bool{}
	for login, devices := range a.logins {
		if devices > 1 {
			a.report.SharedLogins[login] = true
		}
	}
	slices.SortStableFunc(a.report.Problems, func(a, b Problem) int { return cmp.Compare(len(b.Nodes), len(a.Nodes)) })
	return a.report
}

type assessment struct {
	report Readiness
	// index finds a problem by its text.
	index  map[string]int
	logins map[string]int
}

func (a *assessment) add(node string, spec *v1alpha1.FenceAgentsRemediationSpec, devices []Resolved) {
	for _, device := range devices {
		if device.Err != nil {
			a.note(problemOf(spec, device), node)
			continue
		}
		a.logins[device.Login]++
		a.report.Claims = append(a.report.Claims, device.claim)
		for _, machine := range device.claim.machines {
			if owner := a.report.Machines.Rival(machine, node); owner == "" {
				a.report.Machines[machine] = cmp.Or(a.report.Machines[machine], node)
			} else {
				text := place(spec, device.ID) + "the address is that of the node " + owner
				a.note(Problem{Reason: v1alpha1.ReasonDuplicateMachine, Text: text}, node)
			}
		}
	}
}

// assessWithoutNodes finds what would be wrong for any node.
func (a *assessment) assessWithoutNodes(ctx context.Context, resolver Resolver, namespace string, spec *v1alpha1.FenceAgentsRemediationSpec) {
	for _, device := range resolver.ResolveAll(ctx, namespace, spec, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "any-node"}}) {
		if device.Err != nil && device.Err.Reason != v1alpha1.ReasonNodeNotIdentified && !device.Err.Lacking {
			a.note(problemOf(spec, device), "")
		}
	}
}

func problemOf(spec *v1alpha1.FenceAgentsRemediationSpec, device Resolved) Problem {
	return Problem{Reason: device.Err.Reason, Text: place(spec, device.ID) + device.Err.Message, Lacking: device.Err.Lacking}
}

func place(spec *v1alpha1.FenceAgentsRemediationSpec, id v1alpha1.DeviceID) string {
	if spec.Agent != "" || id.Level == 0 {
		return ""
	}
	return fmt.Sprintf("level %d, device %d: ", id.Level, id.Device)
}

func (a *assessment) note(problem Problem, node string) {
	i, known := a.index[problem.Text]
	if !known {
		i = len(a.report.Problems)
		a.index[problem.Text] = i
		a.report.Problems = append(a.report.Problems, problem)
	}
	if nodes := &a.report.Problems[i].Nodes; node != "" && (len(*nodes) == 0 || (*nodes)[len(*nodes)-1] != node) {
		*nodes = append(*nodes, node)
	}
}

// Summary returns the reason and the message of the Ready condition.
func (r Readiness) Summary() (v1alpha1.Reason, string) {
	switch {
	case len(r.Problems) > 0:
	case r.Nodes == 0:
		return v1alpha1.ReasonParametersResolved, "no node is in scope"
	default:
		return v1alpha1.ReasonParametersResolved, "the parameters resolve for " + words.Count(r.Nodes, "node")
	}
	var parts []string
	for _, problem := range r.Problems[:min(len(r.Problems), maxProblems)] {
		if len(problem.Nodes) == 0 {
			parts = append(parts, problem.Text)
		} else {
			parts = append(parts, words.List(problem.Nodes)+": "+problem.Text)
		}
	}
	if more := len(r.Problems) - maxProblems; more > 0 {
		parts = append(parts, "and "+words.Count(more, "more problem"))
	}
	return r.Problems[0].Reason, strings.Join(parts, "\n")
}

const labelControlPlane = "node-role.kubernetes.io/control-plane"

// AdviseSelector is for a template that describes only some of the nodes that were assessed, as FAR's often do with the
// workers. It adds the way out to those problems.
func (r *Readiness) AdviseSelector(nodes []*corev1.Node) {
	controlPlane := sets.New[string]()
	for _, node := range nodes {
		if labels.Set(node.Labels).Has(labelControlPlane) {
			controlPlane.Insert(node.Name)
		}
	}
	for i := range r.Problems {
		problem := &r.Problems[i]
		switch {
		case !problem.Undescribed() || len(problem.Nodes) == 0 || len(problem.Nodes) == len(nodes):
		case controlPlane.Equal(sets.New(problem.Nodes...)):
			problem.Text += "; if the template is only for the workers, add to it spec.nodeSelector: " +
				"{matchExpressions: [{key: " + labelControlPlane + ", operator: DoesNotExist}]}"
		default:
			problem.Text += "; if the template is not for these nodes, add a spec.nodeSelector that leaves them out"
		}
	}
}
