package doctor

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/words"
)

// examineTargets looks for targets that a person has written where no operator reads them.
func (e *examination) examineTargets() {
	ignored := cluster.Filter(e.targets, func(target *cluster.Target) bool {
		return !slices.ContainsFunc(e.installs, func(install cluster.Operator) bool { return install.Namespace == target.Namespace })
	})
	if len(ignored) > 0 && len(e.installs) > 0 {
		e.warn("move them and their Secrets to the operator's own namespace, "+e.installs[0].Namespace,
			"these FenceTargets are ignored, since no operator runs in their namespace: %s", words.List(cluster.Refs(ignored)))
	}
}

// examineCoverage compares the templates from which each node would be remediated with what its target says of them.
func (e *examination) examineCoverage(ctx context.Context) error {
	var (
		excluded, unwatched, unassessed, uncovered []string
		watched                                    []cluster.Machine
	)
	for _, m := range cluster.WithNodes(e.machines) {
		switch asked := e.templatesAskedFor(m.Node); {
		case nodeutil.Excluded(m.Node):
			excluded = append(excluded, m.Name)
		case len(asked) == 0:
			unwatched = append(unwatched, m.Name)
		case m.Fenceable().Status == "":
			unassessed = append(unassessed, m.Name)
		case !slices.ContainsFunc(m.Status().Templates, func(ref string) bool { return slices.Contains(asked, ref) }):
			uncovered = append(uncovered, m.Name)
		default:
			watched = append(watched, m)
		}
	}
	if len(unassessed) > 0 {
		e.fail("see that the operator runs, and that its --node-selector takes them in; if it has just started, run doctor again",
			"no operator has said whether these nodes can be fenced: %s", words.List(unassessed))
	}
	if len(uncovered) > 0 {
		e.fail("add them to the template, or give each a FenceTarget with levels",
			"a NodeHealthCheck or detection selects these nodes, but its template does not cover them: %s", words.List(uncovered))
	}
	if len(unwatched) > 0 {
		e.warn("widen a NodeHealthCheck's selector and its template, if they are meant to be fenced",
			"no NodeHealthCheck would have these nodes fenced: %s", words.List(unwatched))
	}
	if len(excluded) > 0 {
		e.warn(fmt.Sprintf("if that is no longer meant: kubectl label node NODE %s-", medik8s.LabelExclude),
			"these nodes are excluded from fencing by their label: %s", words.List(excluded))
	}
	unfenceable := cluster.Filter(watched, func(m *cluster.Machine) bool { return m.Fenceable().Status == metav1.ConditionFalse })
	for _, group := range cluster.ByCause(unfenceable, func(m cluster.Machine) string { return m.Fenceable().Reason }) {
		m := group[0]
		e.fail("for each node's cause: kubectl -n "+m.Target.Namespace+" get fencetargets -o wide",
			"these nodes are not fenceable (%s): %s; for %s: %s", m.Fenceable().Reason, words.List(cluster.Names(group)), m.Name, m.Fenceable().Message)
	}
	return e.examineQuorum(ctx, cluster.Filter(watched, func(m *cluster.Machine) bool { return nodeutil.IsControlPlane(m.Node) }))
}

// templatesAskedFor names, as namespace/name, those from which Node HealthCheck or detection would remediate a node.
func (e *examination) templatesAskedFor(node *corev1.Node) (refs []string) {
	for i := range e.checks {
		if e.checks[i].Selects(node) {
			for _, ref := range e.checks[i].PicketReferences() {
				refs = append(refs, ref.Namespace+"/"+ref.Name)
			}
		}
	}
	for i := range e.policies.InForce {
		if policy := &e.policies.InForce[i]; cluster.ReplacesHealthCheck(policy) && cluster.Governs(policy, node) {
			refs = append(refs, policy.Namespace+"/"+policy.Spec.Detection.Template)
		}
	}
	return refs
}

// examineQuorum takes the control-plane nodes that are meant to be fenced, and names those that the operator would not cut now.
func (e *examination) examineQuorum(ctx context.Context, members []cluster.Machine) error {
	if len(members) == 0 {
		return nil
	}
	quorum, err := e.Quorum(ctx)
	if err != nil {
		return err
	}
	for _, m := range members {
		governed := slices.ContainsFunc(e.policies.InForce, func(policy cluster.Policy) bool { return cluster.Governs(&policy, m.Node) })
		if risk := quorum.Risk(m.Node); risk != "" && (governed || quorum.Guarded()) {
			e.warn("keep at least three members of etcd and two API servers up", "%s would not be cut while it runs: %s", m.Name, risk)
		}
	}
	return nil
}

// examineMachines goes by what the targets remember of their fences, and the Nodes of their rehearsals.
func (e *examination) examineMachines() {
	e.findings = append(e.findings, cluster.Unpowered(e.machines)...)
	for _, m := range cluster.WithNodes(e.machines) {
		spent := cluster.Filter(e.policies.InForce, func(policy *cluster.Policy) bool {
			return policy.Spec.Limits.PerNode != nil && m.RebootsLeft(policy.Spec.Limits.PerNode) <= 0 && cluster.Governs(policy, m.Node)
		})
		if len(spent) > 0 && m.LeftDark() == "" {
			e.warn("find out why it fails: kubectl picket report "+m.Name,
				"%s has had all the reboots that %s allows, so its next fence leaves it off", m.Name, cluster.Ref(&spent[0]))
		}
		record, rehearse := cluster.ReadProofs(m.Node), "kubectl picket rehearse "+m.Name
		if failure := record.Failure; failure != nil {
			e.fail("mend the cause, and then: "+rehearse, "level %d of %s failed its last rehearsal: %s", failure.Level, m.Name, failure.Problem)
		}
		if record.Cordoned() && m.Node.Spec.Unschedulable {
			e.warn("unless that is still running, finish it: "+rehearse, "%s is cordoned by a rehearsal", m.Name)
		}
	}
}
