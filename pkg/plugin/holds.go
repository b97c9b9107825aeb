package plugin

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/timing"
)

// policiesToFence lists the policies that have a say on a cut. The override is nil unless one is asked for and needed.
func (a *app) policiesToFence(ctx context.Context, namespace string, node *corev1.Node, overriding bool) ([]cluster.Policy, *override, error) {
	all, err := a.Policies(ctx)
	policies := all.For(namespace, node)
	switch {
	case err != nil || !overriding:
		return policies, nil, err
	case len(policies) == 0 && !nodeutil.IsControlPlane(node):
		a.Warn(fmt.Sprintf("no policy selects %s, so there is nothing to override", node.Name))
		return nil, nil, nil
	}
	override, err := a.prepareOverride(ctx, policies, node)
	return policies, override, err
}

// givesUp makes the rule for a remediation of the plugin's own that is held. A limit ends by itself, so it is waited for.
// A mode ends when someone changes it, who would not expect that to cut this node.
func (a *app) givesUp(override *override, cancel string) func(v1alpha1.Reason) bool {
	began, told := time.Now(), false
	return func(hold v1alpha1.Reason) bool {
		switch {
		case override != nil:
			return time.Since(began) > timing.LeaderChange
		case hold == v1alpha1.ReasonPaused, hold == v1alpha1.ReasonObserving:
			return true
		case !told:
			a.Warn(fmt.Sprintf("the remediation is held (%s), and cuts the node as soon as the hold ends; %s", hold, cancel))
			told = true
		}
		return false
	}
}

// withdrawHeld deletes a held remediation, and returns the error that says why its node was not fenced.
func (a *app) withdrawHeld(ctx context.Context, far *cluster.Remediation, hold metav1.Condition, override *override) error {
	refusal := fmt.Errorf("%s was not fenced: %s: %s", medik8s.NodeName(far), hold.Reason, console.Line(hold.Message))
	if err := a.withdraw(ctx, far); err != nil {
		return errors.Join(refusal, err)
	}
	if override != nil {
		return fmt.Errorf("%w; the operator did not take up the override", refusal)
	}
	return fmt.Errorf("%w; --override cuts it all the same", refusal)
}

// withdraw deletes a remediation of the plugin's own, also after an interrupt, and waits until it has gone.
func (a *app) withdraw(ctx context.Context, far *cluster.Remediation) error {
	ctx = context.WithoutCancel(ctx)
	if err := a.Remove(ctx, far); err != nil {
		risk := "keeps Node HealthCheck from making its own"
		if !cluster.Ended(far) {
			risk = "cuts the node as soon as no policy holds it"
		}
		return fmt.Errorf("%s could not be deleted, and %s; have someone run kubectl picket release %s: %w", cluster.Ref(far), risk, medik8s.NodeName(far), err)
	}
	a.Text().Printf("Deleted the remediation %s.\n", cluster.Ref(far))
	return a.awaitRemoval(ctx, []*cluster.Remediation{far.DeepCopy()}, timing.LeaderChange)
}

func isHeld(far *cluster.Remediation) bool {
	_, held := cluster.Hold(far)
	return held
}
