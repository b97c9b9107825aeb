package cluster

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/remediation"
)

// The fields by which the CRD lets remediations be selected.
const (
	fieldNode  = "status.node.name"
	fieldPhase = "status.phase"
)

// listRemediations lists the oldest first. Before Kubernetes 1.31, and with an older CRD, the API server cannot select them. It
// then lists all, and says so.
func listRemediations(
	ctx context.Context, list func(context.Context, client.ObjectList, ...client.ListOption) error, selector fields.Selector,
) (_ []Remediation, all bool, _ error) {
	var found v1alpha1.FenceAgentsRemediationList
	err := list(ctx, &found, client.MatchingFieldsSelector{Selector: selector})
	if all = apierrors.IsBadRequest(err); all {
		err = list(ctx, &found)
	}
	if err != nil {
		return nil, false, fmt.Errorf("listing remediations: %w", err)
	}
	slices.SortStableFunc(found.Items, byAge)
	return found.Items, all, nil
}

func byAge(a, b Remediation) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) }

// Remediations lists those in reach, oldest first. With a node's name, it lists only that node's.
func (c *Cluster) Remediations(ctx context.Context, node string) ([]Remediation, error) {
	if node == "" {
		all, _, err := listRemediations(ctx, c.ListInReach, fields.Everything())
		return all, err
	}
	byNode, err := c.RemediationsOf(ctx, []string{node})
	return byNode[node], err
}

// RemediationsOf lists, by node and oldest first, those in reach of some nodes. It may have other nodes' too.
func (c *Cluster) RemediationsOf(ctx context.Context, nodes []string) (map[string][]Remediation, error) {
	// One that no operator has taken up names no node in its status. Those are read first, so that none slips between the lists.
	untouched, isAll, err := listRemediations(ctx, c.ListInReach, fields.OneTermEqualSelector(fieldNode, ""))
	if err != nil || isAll {
		return ByNode(untouched), err
	}
	taken, err := readFor(ctx, nodes, func(node string) ([]Remediation, error) {
		if node == "" {
			return c.Remediations(ctx, "")
		}
		found, _, err := listRemediations(ctx, c.ListInReach, fields.OneTermEqualSelector(fieldNode, node))
		return found, err
	})
	seen := map[string]bool{}
	all := slices.DeleteFunc(append(taken, untouched...), func(far Remediation) bool {
		again := seen[Ref(&far)]
		seen[Ref(&far)] = true
		return again
	})
	slices.SortStableFunc(all, byAge)
	return ByNode(all), err
}

// ByNode groups remediations by their node, and keeps their order.
func ByNode(all []Remediation) map[string][]Remediation {
	byNode := map[string][]Remediation{}
	for i := range all {
		node := remediation.NodeName(&all[i])
		byNode[node] = append(byNode[node], all[i])
	}
	return byNode
}

// AllRemediations lists those of every namespace, or fails. It is for conclusions from the absence of one.
func (c *Cluster) AllRemediations(ctx context.Context) ([]Remediation, error) {
	all, _, err := listRemediations(ctx, c.List, fields.Everything())
	return all, err
}

// Unfinished lists those of every namespace that have not ended, or fails.
func (c *Cluster) Unfinished(ctx context.Context) ([]Remediation, error) {
	found, _, err := listRemediations(ctx, c.List, fields.AndSelectors(
		fields.OneTermNotEqualSelector(fieldPhase, string(v1alpha1.PhaseSucceeded)), fields.OneTermNotEqualSelector(fieldPhase, string(v1alpha1.PhaseFailed))))
	return slices.DeleteFunc(found, func(far Remediation) bool { return Ended(&far) }), err
}

// Remove deletes a remediation, unless it has gone.
func (c *Cluster) Remove(ctx context.Context, far *Remediation) error {
	if err := c.Delete(ctx, far, client.Preconditions{UID: &far.UID}); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("deleting %s: %w", Ref(far), err)
	}
	return nil
}

// Refresh reads a remediation again. It leaves one that has gone as it was.
func (c *Cluster) Refresh(ctx context.Context, far *Remediation) (gone bool, err error) {
	var stored Remediation
	err = c.Get(ctx, client.ObjectKeyFromObject(far), &stored)
	if apierrors.IsNotFound(err) || err == nil && stored.UID != far.UID {
		return true, nil
	}
	if err == nil {
		*far = stored
		far.APIVersion, far.Kind = v1alpha1.GroupVersion.String(), KindRemediation
	}
	return false, err
}

// Ended reports whether a remediation has ended.
func Ended(far *Remediation) bool { return remediation.Object{FenceAgentsRemediation: far}.Finished() }

// Owner names the object that made a remediation, such as a NodeHealthCheck. It is empty for one made by hand.
func Owner(far *Remediation) string { return remediation.Object{FenceAgentsRemediation: far}.Owner() }

// Hold is the condition by which a policy holds a remediation now.
func Hold(far *Remediation) (metav1.Condition, bool) {
	object := remediation.Object{FenceAgentsRemediation: far}
	return object.Condition(v1alpha1.ConditionAdmitted), object.Held() && !object.Deleted()
}
