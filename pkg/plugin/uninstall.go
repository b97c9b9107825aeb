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
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/words"
)

type uninstallOptions struct {
	yes, dryRun, leaveOff, force bool
	timeout                      time.Duration
}

func (a *app) prepareUninstallCommand() *cobra.Command {
	var o uninstallOptions
	cmd := &cobra.Command{
		Use:   "prepare-uninstall",
		Short: "Leave no finalizer, taint or dark machine behind, so that Picket can be removed",
		Long: "Delete every remediation, and wait while the operator powers on what it has cut for a reboot and removes its taints.\n" +
			"It exits 0 only when the operator can be removed. It removes neither the operator nor any template or FenceTarget.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.prepareUninstall(cmd.Context(), o) },
	}
	addYes(cmd, &o.yes)
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "Show what would be deleted, and change nothing")
	cmd.Flags().BoolVar(&o.leaveOff, "leave-off", false, "Accept that some machines are, or may be, still off")
	cmd.Flags().BoolVar(&o.force, "force", false, "For an operator that is gone already: remove its finalizers and taints without it")
	addTimeout(cmd, &o.timeout, 10*time.Minute)
	return cmd
}

type uninstallResult struct {
	Deleted []string `json:"deleted"`
	// Cleaned are the nodes whose taint or cordon no remediation would have removed.
	Cleaned []string `json:"cleaned,omitempty"`
	// Off are the nodes whose machines are, or may be, off.
	Off []string `json:"off,omitempty"`
}

func (a *app) prepareUninstall(ctx context.Context, o uninstallOptions) error {
	c, err := a.connect()
	if err != nil {
		return err
	}
	if err := errors.Join(refuseWhileReferredTo(ctx, c), refuseWhileDetecting(ctx, c), a.checkOperatorForUninstall(ctx, c, o.force)); err != nil {
		return err
	}
	var (
		all                  []cluster.Remediation
		nodes                []corev1.Node
		targets              cluster.Targets
		nodesErr, targetsErr error
	)
	a.Progress("reading the remediations, nodes and targets")
	cluster.Together(func() { all, err = remediationsToUninstall(ctx, c) }, func() { nodes, nodesErr = c.Nodes(ctx) },
		func() { targets, targetsErr = c.Targets(ctx, "") })
	if err = cmp.Or(err, nodesErr, targetsErr); err != nil {
		return err
	}
	result := uninstallResult{Deleted: cluster.Refs(all), Cleaned: nodesToClean(nodes, all), Off: darkNodes(targets.Machines(nodes), all)}
	a.printUninstall(all, result)
	a.warnOfVerdicts(nodes)
	switch {
	case o.dryRun:
		a.Text().Printf("This was a dry run: nothing was changed.\n")
		return console.Result(a.Console, result, nil)
	case o.force && len(result.Off) > 0 && !o.leaveOff: // The remediations may be the only record of that.
		return fmt.Errorf("nothing was changed, since only the operator can power %s on: install it again, or pass --leave-off and do that by hand", words.List(result.Off))
	case !o.yes && len(all)+len(result.Cleaned) > 0:
		if err := a.Agree(ctx, "Go on?"); err != nil {
			return err
		}
	}
	if err := a.deleteRemediations(ctx, c, all, o); err != nil {
		return err
	}
	a.Progress("looking for taints that are left")
	if nodes, result.Cleaned, err = a.cleanNodes(ctx, c); err != nil {
		return err
	}
	if err := a.cleanHosts(ctx, c); err != nil {
		return err
	}
	if !o.force {
		if result.Off, err = a.awaitPowerOns(ctx, c, nodes, o.timeout); err != nil {
			return err
		}
	}
	return errors.Join(console.Result(a.Console, result, nil), a.concludeUninstall(ctx, c, result.Off, o.leaveOff))
}

func (a *app) warnOfVerdicts(nodes []corev1.Node) {
	for i := range nodes {
		if nodeutil.Lost(&nodes[i]) != nil {
			a.Warn(fmt.Sprintf(`%[1]s has the condition %[2]s, which only the operator removes, once the node is back; or else: `+
				`kubectl patch node %[1]s --subresource status -p '{"status":{"conditions":[{"type":%[2]q,"$patch":"delete"}]}}'`, nodes[i].Name, v1alpha1.NodeMachineLost))
		}
	}
}

// awaitPowerOns waits for the power-ons that are under way, which outlive their remediations. It returns the machines that
// are, or may be, off after that.
func (a *app) awaitPowerOns(ctx context.Context, c *cluster.Cluster, nodes []corev1.Node, timeout time.Duration) (dark []string, err error) {
	var awaited cluster.Machine
	a.Progress("looking for machines that are still to be powered on")
	err = cluster.Poll(ctx, timeout, a.Warn, func(ctx context.Context) (bool, error) {
		targets, err := c.Targets(ctx, "")
		machines := targets.Machines(nodes)
		dark = darkNodes(machines, nil)
		i := slices.IndexFunc(machines, func(m cluster.Machine) bool { return m.OwedPower().Status == metav1.ConditionUnknown })
		if i >= 0 {
			awaited = machines[i]
			a.Progress("waiting for the operator to power " + awaited.Name + " on")
		}
		return i < 0, err
	})
	if err != nil && awaited.Name != "" {
		err = fmt.Errorf("do not remove the operator yet: it is still to power %s on (%s): %w", awaited.Name, console.Line(awaited.OwedPower().Message), err)
	}
	return dark, err
}

// remediationsToUninstall does not settle for those in reach: one that is missed would keep its finalizer.
func remediationsToUninstall(ctx context.Context, c *cluster.Cluster) ([]cluster.Remediation, error) {
	all, err := c.AllRemediations(ctx)
	return slices.DeleteFunc(all, func(far cluster.Remediation) bool { return c.Pinned && far.Namespace != c.Namespace }), err
}

func refuseWhileReferredTo(ctx context.Context, c *cluster.Cluster) error {
	checks, err := c.HealthChecks(ctx)
	if err != nil && !errors.Is(err, cluster.ErrNoNHC) {
		return err
	}
	var active []string
	for _, check := range checks {
		if len(check.Spec.PauseRequests) == 0 && slices.ContainsFunc(check.PicketReferences(), func(ref corev1.ObjectReference) bool {
			return !c.Pinned || ref.Namespace == c.Namespace
		}) {
			active = append(active, check.Name)
		}
	}
	if len(active) > 0 {
		return fmt.Errorf("nothing was changed, since Node HealthCheck would make new remediations: take Picket's templates out of %s, or run kubectl delete nodehealthcheck %s",
			words.List(active), strings.Join(active, " "))
	}
	return nil
}

func refuseWhileDetecting(ctx context.Context, c *cluster.Cluster) error {
	policies, _ := c.Policies(ctx) // If one is missed, the last look for new remediations tells.
	for i := range policies.InForce {
		if policy := &policies.InForce[i]; policy.Spec.Detection != nil && (!c.Pinned || policy.Namespace == c.Namespace) {
			return fmt.Errorf(`nothing was changed, since detection would make new remediations: kubectl -n %s patch fencingpolicy %s --type merge -p '{"spec":{"detection":null}}'`,
				policy.Namespace, policy.Name)
		}
	}
	return nil
}

func (a *app) checkOperatorForUninstall(ctx context.Context, c *cluster.Cluster, force bool) error {
	operators, err := c.Operators(ctx)
	if err != nil {
		return err
	}
	running := slices.IndexFunc(operators, func(operator cluster.Operator) bool {
		return operator.Status.ReadyReplicas > 0 && (!c.Pinned || operator.Watches(c.Namespace))
	})
	switch {
	case force && running >= 0:
		return fmt.Errorf("nothing was changed, since %s is running and may owe a machine its power-on: leave --force out", cluster.Ref(operators[running]))
	case !force && running < 0:
		a.Warn("no operator seems to be running, and a remediation goes only when one does; if it is gone for good, pass --force")
	}
	return nil
}

func (a *app) printUninstall(all []cluster.Remediation, result uninstallResult) {
	rows := [][]string{{"REMEDIATION TO DELETE", "NODE", "PHASE", "DETAIL"}}
	for i := range all {
		far, detail := &all[i], ""
		if !cluster.Ended(far) && far.Status.Times.Fenced == nil {
			detail = "its node will not be fenced"
		}
		rows = append(rows, []string{cluster.Ref(far), remediation.NodeName(far), string(far.Status.Phase), detail})
	}
	if len(all) > 0 {
		a.Text().CappedTable(rows)
	}
	if len(result.Cleaned) > 0 {
		a.Text().Printf("Nodes to clear of a taint of Picket's, or a rehearsal's cordon: %s\n", words.List(result.Cleaned))
	}
	if len(result.Off) > 0 {
		a.Text().Printf("Machines that are, or may be, off now: %s\n", words.List(result.Off))
	}
}

func (a *app) deleteRemediations(ctx context.Context, c *cluster.Cluster, all []cluster.Remediation, o uninstallOptions) error {
	deleted := make([]*cluster.Remediation, len(all))
	for i := range all {
		deleted[i] = &all[i]
	}
	err := a.deleteInOrder(ctx, deleted, func(far *cluster.Remediation) error {
		if before := far.DeepCopy(); o.force && controllerutil.RemoveFinalizer(far, v1alpha1.Finalizer) {
			if err := c.Patch(ctx, far, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{})); client.IgnoreNotFound(err) != nil {
				return fmt.Errorf("removing the finalizer of %s: %w", cluster.Ref(far), err)
			}
		}
		return c.Remove(ctx, far)
	})
	if err != nil {
		return err
	}
	if err := a.awaitRemoval(ctx, deleted, o.timeout); err != nil {
		return fmt.Errorf("do not remove the operator yet: %w", err)
	}
	return nil
}

// darkNodes lists the nodes whose target, or one of these remediations, says that the machine may be off.
func darkNodes(machines []cluster.Machine, remediations []cluster.Remediation) []string {
	var dark []string
	for _, m := range machines {
		if m.LeftDark() != "" {
			dark = append(dark, m.Name)
		}
	}
	for i := range remediations {
		far := &remediations[i]
		if power := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionPowerRestored); !cluster.Ended(far) && power.Status != "" && power.Status != metav1.ConditionTrue {
			dark = append(dark, remediation.NodeName(far))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(dark)))
}

func (a *app) concludeUninstall(ctx context.Context, c *cluster.Cluster, dark []string, leaveOff bool) error {
	switch late, err := remediationsToUninstall(ctx, c); {
	case err != nil:
		return err
	case len(late) > 0:
		return fmt.Errorf("do not remove the operator yet: something has created %s meanwhile", words.List(cluster.Refs(late)))
	case len(dark) > 0 && !leaveOff:
		return fmt.Errorf("do not remove the operator yet: the machine of %s is, or may be, off; run kubectl picket power-on NODE... and then this command again, or pass --leave-off",
			words.List(dark))
	case len(dark) > 0:
		a.Warn("these machines stay as they are, and may be off: " + words.List(dark))
	}
	a.Text().Printf("No remediation, finalizer or taint is left. Picket can now be removed.\n")
	return nil
}
