package plugin

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
)

func (a *app) resumeCommand() *cobra.Command {
	var o modeOptions
	cmd := &cobra.Command{
		Use:   "resume",
		Short: "End a pause",
		Long: "Delete the policy that pause created, so that the other policies count as before. It names the held remediations that go on.\n\n" +
			"If there is none, a policy for all nodes whose mode is Paused gets back the mode that it had before kubectl picket mode,\n" +
			"or else Enforce. A policy that pauses only some nodes must be named with --policy.",
		Args: cobra.NoArgs,
		RunE: a.connected(func(ctx context.Context, _ []string) error { return a.resume(ctx, o) }),
	}
	a.addModeFlags(cmd, &o)
	return cmd
}

func (a *app) resume(ctx context.Context, o modeOptions) error {
	policies, candidates, err := a.editablePolicies(ctx, o.policy)
	if err != nil {
		return err
	}
	changes := changesToResume(candidates, o.policy != "")
	paused := cluster.InMode(candidates, v1alpha1.ModePaused)
	switch {
	case len(changes) == 0 && len(paused) > 0:
		brake := cluster.Brakes(paused)[0]
		return fmt.Errorf("%s; that pause is not for all nodes, so end it by name: %s", console.Line(brake.Problem), brake.Fix)
	case len(changes) == 0:
		a.Text().Printf("Nothing is paused.\n")
	}
	if err := a.changeModes(ctx, policies, changes, o); err != nil {
		return err
	}
	for _, policy := range paused {
		if cluster.IsForAll(&policy) && !slices.ContainsFunc(changes, func(change modeChange) bool { return change.policy.UID == policy.UID }) {
			return fmt.Errorf("all nodes stay paused, by the policy %s", cluster.Ref(&policy))
		}
	}
	return nil
}

// changesToResume ends one layer of pauses: the plugin's own if there is one. A pause of some nodes may be someone's
// maintenance, so it is ended only if it was named.
func changesToResume(policies []cluster.Policy, named bool) []modeChange {
	var changes []modeChange
	hasOwn := slices.ContainsFunc(policies, func(policy cluster.Policy) bool { return cluster.IsOwnPause(policy.Name) })
	for _, policy := range policies {
		switch {
		case cluster.IsOwnPause(policy.Name):
			changes = append(changes, modeChange{policy: policy})
		case !hasOwn && policy.Spec.Mode == v1alpha1.ModePaused && (named || cluster.IsForAll(&policy)):
			changes = append(changes, modeChange{policy, cmp.Or(modeNamed(policy.Annotations[cluster.AnnotationModeBeforePause]), v1alpha1.ModeEnforce)})
		}
	}
	return changes
}
