package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/words"
)

// Policy is a FencingPolicy.
type Policy = v1alpha1.FencingPolicy

// Policies are a cluster's policies, and what is known of the operators that read them.
type Policies struct {
	// InForce are those in an operator's own namespace, and Ignored the others. A pause that has ended is neither.
	InForce, Ignored []Policy

	// operators is empty for a user who may not list them.
	operators []Operator
}

// Policies lists them in all namespaces, whatever --namespace says: a template need not be in its operator's. For a user
// who may not do that, it lists where they should be.
func (c *Cluster) Policies(ctx context.Context) (Policies, error) {
	var p Policies
	p.operators, _ = c.Operators(ctx) // Without them, a policy's status tells whether an operator reads it.
	list := func(namespace string) ([]Policy, error) {
		var found v1alpha1.FencingPolicyList
		err := c.List(ctx, &found, client.InNamespace(namespace))
		return found.Items, err
	}
	all, err := list(corev1.NamespaceAll)
	if namespaces := p.operatorNamespaces(); apierrors.IsForbidden(err) {
		if len(namespaces) == 0 || c.Pinned && slices.Contains(namespaces, c.Namespace) {
			namespaces = []string{c.Namespace}
		}
		all, err = readFor(ctx, namespaces, list)
	}
	if err != nil {
		return p, fmt.Errorf("listing policies: %w", err)
	}
	for _, policy := range all {
		ready := Condition(policy.Status.Conditions, v1alpha1.ConditionReady)
		switch unlisted := len(p.operators) == 0 || c.Pinned && policy.Namespace == c.Namespace; {
		case ready.Reason == string(v1alpha1.ReasonPauseEnded) && ready.ObservedGeneration == policy.Generation: // The operator's clock counts.
		case slices.Contains(p.operatorNamespaces(), policy.Namespace), unlisted && policy.Status.ObservedGeneration > 0:
			p.InForce = append(p.InForce, policy)
		default:
			p.Ignored = append(p.Ignored, policy)
		}
	}
	return p, nil
}

func (p Policies) operatorNamespaces() []string {
	namespaces := sets.New[string]()
	for _, operator := range p.operators {
		namespaces.Insert(operator.Namespace)
	}
	return sets.List(namespaces)
}

// PolicyNamespaces lists where a new policy would be read: in the namespace asked for, or else in that of each operator.
func (c *Cluster) PolicyNamespaces(p Policies) ([]string, error) {
	known := p.operatorNamespaces()
	for i := range p.InForce {
		known = append(known, p.InForce[i].Namespace)
	}
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	switch {
	case c.Pinned && len(p.operators) > 0 && !slices.Contains(known, c.Namespace):
		return nil, fmt.Errorf("a policy counts only in the operator's own namespace, which is %s and not %s", words.List(known), c.Namespace)
	case c.Pinned:
		return []string{c.Namespace}, nil
	case len(known) == 0:
		return nil, errors.New("found no Deployment of Picket that you may list: name the operator's namespace with --namespace")
	}
	return known, nil
}

// For lists the policies that must each allow a remediation, in a namespace, to cut a node.
func (p Policies) For(namespace string, node *corev1.Node) []Policy {
	return slices.DeleteFunc(slices.Clone(p.InForce), func(policy Policy) bool {
		ofAnotherInstall := len(p.operatorNamespaces()) > 1 && !slices.ContainsFunc(p.operators, func(operator Operator) bool {
			return operator.Namespace == policy.Namespace && operator.Watches(namespace)
		})
		return ofAnotherInstall || !Governs(&policy, node)
	})
}

// Governs reports whether a policy has a say on a node. One that the operator cannot understand has a say on all.
func Governs(policy *Policy, node *corev1.Node) bool {
	return plan.Selects(policy.Spec.NodeSelector, node) || meta.IsStatusConditionFalse(policy.Status.Conditions, string(v1alpha1.ConditionReady))
}

// InMode lists those of the policies that have a mode.
func InMode(policies []Policy, mode v1alpha1.PolicyMode) []Policy {
	return Filter(policies, func(policy *Policy) bool { return policy.Spec.Mode == mode })
}

// Strictest is the mode that counts for a node under these policies.
func Strictest(policies []Policy) v1alpha1.PolicyMode {
	for _, mode := range []v1alpha1.PolicyMode{v1alpha1.ModePaused, v1alpha1.ModeObserve} {
		if len(InMode(policies, mode)) > 0 {
			return mode
		}
	}
	return v1alpha1.ModeEnforce
}

// Observations lists what the policies have observed, of one node or of all. Several may have observed one remediation.
func (p Policies) Observations(node string) map[types.UID]*v1alpha1.Observation {
	observations := map[types.UID]*v1alpha1.Observation{}
	for i := range p.InForce {
		for _, observation := range p.InForce[i].Status.Observations {
			if node == "" || node == string(observation.Node) {
				observations[observation.UID] = &observation
			}
		}
	}
	return observations
}
