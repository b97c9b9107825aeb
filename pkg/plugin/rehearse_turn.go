package plugin

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/words"
)

// awaitTurn returns once the node may be cut, and fails if it may not be cut that many more times. The operator has the
// last word; asking first keeps a node from being drained in vain, or left off by a limit.
func (n *nodeRehearsal) awaitTurn(ctx context.Context, cuts int) (*override, error) {
	var (
		policies []cluster.Policy
		told     bool
	)
	err := cluster.Poll(ctx, 0, n.Warn, func(ctx context.Context) (bool, error) {
		all, err := n.Policies(ctx)
		if err != nil {
			return false, err
		}
		policies = all.For(n.template.Namespace, n.machine.Node)
		for _, brake := range cluster.Brakes(policies) {
			switch text := console.Line(brake.Problem); {
			case brake.Reason == v1alpha1.ReasonPaused, brake.Reason == v1alpha1.ReasonPolicyUnreadable:
				return false, fmt.Errorf("%s; first run %s", text, brake.Fix)
			case n.override:
			case cluster.Strictest(policies) == v1alpha1.ModeObserve:
				return false, errors.New("a policy only observes the node; --override rehearses all the same")
			default:
				if !told {
					n.say("waiting: %s", text)
				}
				told = true
				return false, nil
			}
		}
		return true, nil
	})
	if err == nil {
		err = n.checkFit(ctx)
	}
	switch {
	case err != nil || len(policies) == 0:
		return nil, err
	case n.override:
		return n.prepareOverride(ctx, policies, n.machine.Node)
	}
	for i := range policies {
		if limit := policies[i].Spec.Limits.PerNode; limit != nil && n.machine.RebootsLeft(limit) < cuts {
			return nil, fmt.Errorf("the policy %s allows it %s within %s, so a rehearsal would leave it off; wait, or pass --override",
				cluster.Ref(&policies[i]), words.Count(limit.Max, "reboot"), limit.Within.Round(time.Second))
		}
	}
	return nil, nil //nolint:nilnil // no override
}

// checkFit looks at the node again, since hours may have passed since the plan was made.
func (n *nodeRehearsal) checkFit(ctx context.Context) error {
	if err := n.refresh(ctx); err != nil {
		return err
	}
	others, err := n.Remediations(ctx, n.machine.Name)
	if err != nil {
		return err
	}
	risk, err := n.QuorumRisk(ctx, n.machine.Node)
	switch unfit := whyUnfit(n.machine.Node, risk); {
	case err != nil:
		return err
	case unfit != "":
		return errors.New(unfit)
	case len(others) > 0:
		return fmt.Errorf("it has the remediation %s; see kubectl picket status %s", words.List(cluster.Refs(others)), n.machine.Name)
	}
	return nil
}
