package plugin

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/remediation"
)

// modeChange gives a policy a mode. A policy with no UID is created, and one that is given no mode is deleted.
type modeChange struct {
	policy cluster.Policy
	mode   v1alpha1.PolicyMode
}

func (m modeChange) String() string {
	switch ref := cluster.Ref(&m.policy); {
	case m.mode == "":
		return "The pause " + ref + " is deleted."
	case m.policy.UID == "":
		return fmt.Sprintf("The policy %s is created, for all nodes and with no limits, in the mode %s.", ref, m.mode)
	case m.policy.Spec.Mode == m.mode:
		return fmt.Sprintf("The policy %s stays in the mode %s.", ref, m.mode)
	default:
		return fmt.Sprintf("The policy %s goes from the mode %s to %s.", ref, m.policy.Spec.Mode, m.mode)
	}
}

// policyChange is the result of pause, resume and mode.
type policyChange struct {
	Policies []policySummary `json:"policies"`
	// GoOn are the held remediations that no mode holds any more.
	GoOn []resumedRemediation `json:"goOn,omitempty"`
}

type resumedRemediation struct {
	Remediation string `json:"remediation"`
	Node        string `json:"node"`
	// WasReady is true of a node that is cut although it is Ready.
	WasReady bool `json:"wasReady"`
}

func (r resumedRemediation) row() []string {
	if r.WasReady {
		return []string{"  " + r.Remediation, r.Node + " was Ready all along, and is cut all the same"}
	}
	return []string{"  " + r.Remediation, r.Node + " is fenced, unless it has recovered"}
}

// changeModes makes the changes, and says what follows from them.
func (a *app) changeModes(ctx context.Context, policies cluster.Policies, changes []modeChange, o modeOptions) error {
	for _, change := range changes {
		policies.InForce = slices.DeleteFunc(slices.Clone(policies.InForce), func(p cluster.Policy) bool { return cluster.Ref(&p) == cluster.Ref(&change.policy) })
		if change.policy.Spec.Mode = change.mode; change.mode != "" {
			policies.InForce = append(policies.InForce, change.policy)
		}
	}
	// They are listed first, since the operator lets them go at once.
	goOn := a.noLongerHeld(ctx, policies)
	var written []cluster.Policy
	for _, change := range changes {
		stored, err := change.store(ctx, *a.Cluster, o.dryRun)
		if err != nil {
			return fmt.Errorf("changing the policy %s: %w", cluster.Ref(&change.policy), err)
		}
		if a.Text().Printf("%s\n", change); change.mode != "" && !o.dryRun {
			written = append(written, *stored)
		}
	}
	if len(goOn) > 0 {
		a.Text().Table(console.Rows(goOn, resumedRemediation.row, "These held remediations go on, within the limits:"))
	}
	if err := a.awaitObeyed(ctx, written, o.timeout); err != nil {
		return fmt.Errorf("%w; run kubectl picket doctor", err)
	}
	for _, policy := range written {
		policies.InForce[slices.IndexFunc(policies.InForce, func(p cluster.Policy) bool { return cluster.Ref(&p) == cluster.Ref(&policy) })] = policy
	}
	a.printBrakes(policies.InForce)
	if o.dryRun {
		a.dryRunDone()
	}
	return console.Result(a.Console, policyChange{summariesOf(policies.InForce), goOn}, nil)
}

func (m modeChange) store(ctx context.Context, c cluster.Cluster, dryRun bool) (*cluster.Policy, error) {
	if dryRun {
		c.Client = client.NewDryRunClient(c.Client)
	}
	policy := m.policy.DeepCopy()
	switch {
	case m.mode == "":
		return policy, client.IgnoreNotFound(c.Delete(ctx, policy, client.Preconditions{UID: &policy.UID}))
	case policy.UID == "":
		policy.Spec.Mode = m.mode
		return policy, c.Create(ctx, policy)
	case policy.Spec.Mode == m.mode:
		return policy, nil
	}
	annotations := cluster.Annotations{cluster.AnnotationModeBeforePause: nil, cluster.AnnotationPausedBy: nil, cluster.AnnotationPauseReason: nil}
	if m.mode == v1alpha1.ModePaused {
		annotations[cluster.AnnotationModeBeforePause] = new(string(policy.Spec.Mode))
		if user, err := c.User(ctx); err == nil {
			annotations[cluster.AnnotationPausedBy] = &user
		}
	}
	return policy, c.Edit(ctx, policy, cluster.Edit{Annotations: annotations, Spec: fmt.Appendf(nil, `{"mode":%q,"pausedUntil":null}`, m.mode)})
}

// noLongerHeld lists the remediations that a mode holds now, and would not under these policies.
func (a *app) noLongerHeld(ctx context.Context, policies cluster.Policies) []resumedRemediation {
	all, err := a.Unfinished(ctx)
	if apierrors.IsForbidden(err) {
		all, err = a.Remediations(ctx, "")
	}
	if err != nil {
		a.Warn("the held remediations that go on are not shown: " + err.Error())
	}
	held := cluster.Filter(all, func(far *cluster.Remediation) bool {
		hold, held := cluster.Hold(far)
		return held && (hold.Reason == string(v1alpha1.ReasonPaused) || hold.Reason == string(v1alpha1.ReasonObserving))
	})
	resumed := make([][]resumedRemediation, len(held))
	_ = cluster.Each(ctx, len(held), func(i int) error {
		far, name := &held[i], remediation.NodeName(&held[i])
		governing := cluster.Filter(policies.InForce, cluster.IsForAll) // Without the Node, only these are known to count.
		if node, err := a.Node(ctx, name); err == nil {
			governing = policies.For(far.Namespace, node)
		}
		if cluster.Strictest(governing) == v1alpha1.ModeEnforce {
			resumed[i] = []resumedRemediation{{cluster.Ref(far), name, !far.Status.Node.Unhealthy}}
		}
		return nil
	})
	return slices.Concat(resumed...)
}
