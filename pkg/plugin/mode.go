package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

// firstPolicyName is that of the policy which mode creates where there is none. It is init's default too.
const firstPolicyName = "fencing"

var modeNames = []string{string(v1alpha1.ModeEnforce), string(v1alpha1.ModeObserve), string(v1alpha1.ModePaused)}

type modeOptions struct {
	policy      string
	all, dryRun bool
	timeout     time.Duration
}

func (a *app) addModeFlags(cmd *cobra.Command, o *modeOptions) {
	cmd.Flags().StringVar(&o.policy, "policy", "", "Only the policy of this name")
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "Show what would change and which held remediations would go on, and change nothing")
	addTimeout(cmd, &o.timeout, timing.LeaderChange)
	completeFlag(cmd, "policy", a.completePolicies)
}

func (a *app) modeCommand() *cobra.Command {
	var o modeOptions
	cmd := &cobra.Command{
		Use:   "mode [Enforce|Observe|Paused]",
		Short: "Show the policies, or set their mode",
		Long: "With no argument, show each policy's mode and what is left of its budget.\n\n" +
			"With a mode, set it and wait until the operator obeys it. Enforce fences within the limits, Observe only records what\n" +
			"it would do, and Paused holds new cuts. If there is no policy, one is created.",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: firstArgument(cobra.FixedCompletions(modeNames, cobra.ShellCompDirectiveNoFileComp)),
		RunE: a.connected(func(ctx context.Context, args []string) error {
			policies, chosen, err := a.editablePolicies(ctx, o.policy)
			if err != nil {
				return err
			} else if len(args) == 0 {
				return a.showModes(chosen)
			}
			return a.setMode(ctx, policies, chosen, args[0], o)
		}),
	}
	a.addModeFlags(cmd, &o)
	cmd.Flags().BoolVar(&o.all, "all", false, "Every policy, if there are several")
	cmd.MarkFlagsMutuallyExclusive("policy", "all")
	return cmd
}

// modeNamed is empty for a text that names no mode.
func modeNamed(text string) v1alpha1.PolicyMode {
	if i := slices.IndexFunc(modeNames, func(name string) bool { return strings.EqualFold(name, text) }); i >= 0 {
		return v1alpha1.PolicyMode(modeNames[i])
	}
	return ""
}

func (a *app) showModes(shown []cluster.Policy) error {
	return console.Result(a.Console, policyChange{Policies: summariesOf(shown)}, func(out *console.Stream) {
		if len(shown) == 0 {
			out.Printf("There is no policy, so every remediation is carried out, with no limit but the quorum guard.\n")
			return
		}
		out.Table(console.Rows(summariesOf(shown), policySummary.row, "POLICY", "MODE", "NODES", "CUTS LEFT", "REFILLS", "PER NODE", "HELD"))
	})
}

func (a *app) setMode(ctx context.Context, policies cluster.Policies, chosen []cluster.Policy, name string, o modeOptions) error {
	mode := modeNamed(name)
	chosen = slices.DeleteFunc(chosen, func(policy cluster.Policy) bool { return cluster.IsOwnPause(policy.Name) })
	switch {
	case mode == "":
		return fmt.Errorf("there is no mode %q: use one of %s", name, words.List(modeNames))
	case cluster.IsOwnPause(o.policy):
		return errors.New("that policy is the pause, which kubectl picket resume ends")
	case len(chosen) > 1 && !o.all:
		return fmt.Errorf("there are several policies (%s): pass --policy, --namespace or --all", words.List(cluster.Refs(chosen)))
	case len(chosen) == 0 && mode == v1alpha1.ModeEnforce:
		a.Text().Printf("There is no policy to change.\n")
	case len(chosen) == 0:
		namespaces, err := a.PolicyNamespaces(policies)
		if err != nil {
			return err
		}
		for _, namespace := range namespaces {
			chosen = append(chosen, cluster.Policy{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: firstPolicyName}})
		}
	}
	var changes []modeChange
	for _, policy := range chosen {
		changes = append(changes, modeChange{policy, mode})
	}
	return a.changeModes(ctx, policies, changes, o)
}

// editablePolicies reads all policies, and lists those in force that --namespace and --policy leave.
func (a *app) editablePolicies(ctx context.Context, name string) (all cluster.Policies, left []cluster.Policy, err error) {
	if all, err = a.Policies(ctx); err == nil && a.Pinned {
		_, err = a.PolicyNamespaces(all)
	}
	left = cluster.Filter(all.InForce, func(policy *cluster.Policy) bool {
		return (!a.Pinned || policy.Namespace == a.Namespace) && (name == "" || policy.Name == name)
	})
	if err == nil && name != "" && len(left) == 0 {
		err = fmt.Errorf("no policy in force is named %q; there is %s", name, cmp.Or(words.List(cluster.Refs(all.InForce)), "none"))
	}
	return all, left, err
}

type policySummary struct {
	Policy      string              `json:"policy"`
	Mode        v1alpha1.PolicyMode `json:"mode"`
	PausedUntil *metav1.Time        `json:"pausedUntil,omitempty"`
	Nodes       int32               `json:"nodes"`
	Budget      *v1alpha1.Budget    `json:"budget,omitempty"`
	PerNode     *v1alpha1.NodeLimit `json:"perNode,omitempty"`
	HeldNodes   int32               `json:"heldNodes"`
}

func summariesOf(policies []cluster.Policy) []policySummary {
	summaries := make([]policySummary, len(policies))
	for i := range policies {
		p := &policies[i]
		summaries[i] = policySummary{cluster.Ref(p), p.Spec.Mode, p.Status.PausedUntil, p.Status.Nodes, p.Status.Budget, p.Spec.Limits.PerNode, p.Status.HeldNodes}
	}
	return summaries
}

func (s policySummary) row() []string {
	mode, left, refills, perNode := string(s.Mode), "", "", ""
	if s.PausedUntil != nil {
		mode += " until " + cluster.LocalTime(s.PausedUntil.Time)
	}
	if s.Budget != nil {
		if left = fmt.Sprintf("%d of %d", s.Budget.Left, s.Budget.Max); s.Budget.RefillsAt != nil {
			refills = cluster.LocalTime(s.Budget.RefillsAt.Time)
		}
	}
	if s.PerNode != nil {
		perNode = fmt.Sprintf("%d in %s", s.PerNode.Max, s.PerNode.Within.Duration)
	}
	return []string{s.Policy, mode, fmt.Sprint(s.Nodes), left, refills, perNode, fmt.Sprint(s.HeldNodes)}
}
