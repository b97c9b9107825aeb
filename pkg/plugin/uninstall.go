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

// uninstall is one run of prepare-uninstall.
type uninstall struct {
	*app
	yes, dryRun, leaveOff, force bool
	timeout                      time.Duration
}

func (a *app) prepareUninstallCommand() *cobra.Command {
	u := &uninstall{app: a}
	cmd := &cobra.Command{
		Use:   "prepare-uninstall",
		Short: "Leave no finalizer, taint or dark machine behind, so that Picket can be removed",
		Long: "Delete every remediation, and wait while the operator powers on what it has cut for a reboot and removes its taints.\n" +
			"It exits 0 only when the operator can be removed. It removes neither the operator nor any template or FenceTarget.",
		Args: cobra.NoArgs,
		RunE: a.connected(u.prepare),
	}
	addYes(cmd, &u.yes)
	cmd.Flags().BoolVar(&u.dryRun, "dry-run", false, "Show what would be deleted, and change nothing")
	cmd.Flags().BoolVar(&u.leaveOff, "leave-off", false, "Accept that some machines are, or may be, still off")
	cmd.Flags().BoolVar(&u.force, "force", false, "For an operator that is gone already: remove its finalizers and taints without it")
	addTimeout(cmd, &u.timeout, 10*time.Minute)
	return cmd
}

type uninstallResult struct {
	Deleted []string `json:"deleted"`
	// Cleaned are the nodes whose taint or cordon no remediation would have removed.
	Cleaned []string `json:"cleaned,omitempty"`
	// Off are the nodes whose machines are, or may be, off.
	Off []string `json:"off,omitempty"`
}

func (u *uninstall) prepare(ctx context.Context, _ []string) error {
	if err := errors.Join(u.refuseWhileReferredTo(ctx), u.refuseWhileDetecting(ctx), u.checkOperator(ctx)); err != nil {
		return err
	}
	var (
		all                       []cluster.Remediation
		nodes                     []corev1.Node
		targets                   cluster.Targets
		err, nodesErr, targetsErr error
	)
	u.Progress("reading the remediations, nodes and targets")
	cluster.Together(func() { all, err = u.remediations(ctx) }, func() { nodes, nodesErr = u.Nodes(ctx) },
		func() { targets, targetsErr = u.Targets(ctx, "") })
	if err = cmp.Or(err, nodesErr, targetsErr); err != nil {
		return err
	}
	result := uninstallResult{Deleted: cluster.Refs(all), Cleaned: cluster.NamesOf(nodesToClean(nodes, all)), Off: darkNodes(targets.Machines(nodes), all)}
	u.print(all, result)
	u.warnOfVerdicts(nodes)
	switch {
	case u.dryRun:
		u.dryRunDone()
		return console.Result(u.Console, result, nil)
	case u.force && len(result.Off) > 0 && !u.leaveOff: // The remediations may be the only record of that.
		return fmt.Errorf("nothing was changed, since only the operator can power %s on: install it again, or pass --leave-off and do that by hand", words.List(result.Off))
	case !u.yes && len(all)+len(result.Cleaned) > 0:
		if err := u.Agree(ctx, "Go on?"); err != nil {
			return err
		}
	}
	if err := u.deleteRemediations(ctx, all); err != nil {
		return err
	}
	u.Progress("looking for taints that are left")
	if nodes, result.Cleaned, err = u.cleanNodes(ctx); err != nil {
		return err
	}
	if err := u.cleanHosts(ctx); err != nil {
		return err
	}
	if !u.force {
		if result.Off, err = u.awaitPowerOns(ctx, nodes); err != nil {
			return err
		}
	}
	return errors.Join(console.Result(u.Console, result, nil), u.conclude(ctx, result.Off))
}

func (u *uninstall) warnOfVerdicts(nodes []corev1.Node) {
	for i := range nodes {
		if nodeutil.Lost(&nodes[i]) != nil {
			u.Warn(fmt.Sprintf(`%[1]s has the condition %[2]s, which only the operator removes, once the node is back; or else: `+
				`kubectl patch node %[1]s --subresource status -p '{"status":{"conditions":[{"type":%[2]q,"$patch":"delete"}]}}'`, nodes[i].Name, v1alpha1.NodeMachineLost))
		}
	}
}

// awaitPowerOns waits for the power-ons that are under way, which outlive their remediations. It returns the machines that
// are, or may be, off after that.
func (u *uninstall) awaitPowerOns(ctx context.Context, nodes []corev1.Node) (dark []string, err error) {
	var awaited cluster.Machine
	u.Progress("looking for machines that are still to be powered on")
	err = cluster.Poll(ctx, u.timeout, u.Warn, func(ctx context.Context) (bool, error) {
		targets, err := u.Targets(ctx, "")
		machines := targets.Machines(nodes)
		dark = darkNodes(machines, nil)
		i := slices.IndexFunc(machines, func(m cluster.Machine) bool { return m.OwedPower().Status == metav1.ConditionUnknown })
		if i >= 0 {
			awaited = machines[i]
			u.Progress("waiting for the operator to power " + awaited.Name + " on")
		}
		return i < 0, err
	})
	if err != nil && awaited.Name != "" {
		err = fmt.Errorf("do not remove the operator yet: it is still to power %s on (%s): %w", awaited.Name, console.Line(awaited.OwedPower().Message), err)
	}
	return dark, err
}

// remediations does not settle for those in reach: one that is missed would keep its finalizer.
func (u *uninstall) remediations(ctx context.Context) ([]cluster.Remediation, error) {
	all, err := u.AllRemediations(ctx)
	return slices.DeleteFunc(all, func(far cluster.Remediation) bool { return u.Pinned && far.Namespace != u.Namespace }), err
}

func (u *uninstall) refuseWhileReferredTo(ctx context.Context) error {
	checks, err := u.HealthChecks(ctx)
	if err != nil && !errors.Is(err, cluster.ErrNoNHC) {
		return err
	}
	var active []string
	for _, check := range checks {
		if len(check.Spec.PauseRequests) == 0 && slices.ContainsFunc(check.PicketReferences(), func(ref corev1.ObjectReference) bool {
			return !u.Pinned || ref.Namespace == u.Namespace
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

func (u *uninstall) refuseWhileDetecting(ctx context.Context) error {
	policies, _ := u.Policies(ctx) // If one is missed, the last look for new remediations tells.
	for i := range policies.InForce {
		if policy := &policies.InForce[i]; policy.Spec.Detection != nil && (!u.Pinned || policy.Namespace == u.Namespace) {
			return fmt.Errorf(`nothing was changed, since detection would make new remediations: kubectl -n %s patch fencingpolicy %s --type merge -p '{"spec":{"detection":null}}'`,
				policy.Namespace, policy.Name)
		}
	}
	return nil
}

func (u *uninstall) checkOperator(ctx context.Context) error {
	operators, err := u.Operators(ctx)
	if err != nil {
		return err
	}
	running := slices.IndexFunc(operators, func(operator cluster.Operator) bool {
		return operator.Status.ReadyReplicas > 0 && (!u.Pinned || operator.Watches(u.Namespace))
	})
	switch {
	case u.force && running >= 0:
		return fmt.Errorf("nothing was changed, since %s is running and may owe a machine its power-on: leave --force out", cluster.Ref(operators[running]))
	case !u.force && running < 0:
		u.Warn("no operator seems to be running, and a remediation goes only when one does; if it is gone for good, pass --force")
	}
	return nil
}

func (u *uninstall) print(all []cluster.Remediation, result uninstallResult) {
	if len(all) > 0 {
		u.Text().CappedTable(console.Rows(all, func(far cluster.Remediation) []string {
			detail := ""
			if !cluster.Ended(&far) && far.Status.Times.Fenced == nil {
				detail = "its node will not be fenced"
			}
			return []string{cluster.Ref(&far), remediation.NodeName(&far), string(far.Status.Phase), detail}
		}, "REMEDIATION TO DELETE", "NODE", "PHASE", "DETAIL"))
	}
	if len(result.Cleaned) > 0 {
		u.Text().Printf("Nodes to clear of a taint of Picket's, or a rehearsal's cordon: %s\n", words.List(result.Cleaned))
	}
	if len(result.Off) > 0 {
		u.Text().Printf("Machines that are, or may be, off now: %s\n", words.List(result.Off))
	}
}

func (u *uninstall) deleteRemediations(ctx context.Context, all []cluster.Remediation) error {
	deleted := make([]*cluster.Remediation, len(all))
	for i := range all {
		deleted[i] = &all[i]
	}
	err := u.deleteInOrder(ctx, deleted, func(far *cluster.Remediation) error {
		if before := far.DeepCopy(); u.force && controllerutil.RemoveFinalizer(far, v1alpha1.Finalizer) {
			if err := u.Patch(ctx, far, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{})); client.IgnoreNotFound(err) != nil {
				return fmt.Errorf("removing the finalizer of %s: %w", cluster.Ref(far), err)
			}
		}
		return u.Remove(ctx, far)
	})
	if err != nil {
		return err
	}
	if err := u.awaitRemoval(ctx, deleted, u.timeout); err != nil {
		return fmt.Errorf("do not remove the operator yet: %w", err)
	}
	return nil
}

// darkNodes lists the nodes whose target, or one of these remediations, says that the machine may be off.
func darkNodes(machines []cluster.Machine, remediations []cluster.Remediation) []string {
	dark := cluster.Names(cluster.Filter(machines, func(m *cluster.Machine) bool { return m.LeftDark() != "" }))
	for i := range remediations {
		far := &remediations[i]
		if power := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionPowerRestored); !cluster.Ended(far) && power.Status != "" && power.Status != metav1.ConditionTrue {
			dark = append(dark, remediation.NodeName(far))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(dark)))
}

func (u *uninstall) conclude(ctx context.Context, dark []string) error {
	switch late, err := u.remediations(ctx); {
	case err != nil:
		return err
	case len(late) > 0:
		return fmt.Errorf("do not remove the operator yet: something has created %s meanwhile", words.List(cluster.Refs(late)))
	case len(dark) > 0 && !u.leaveOff:
		return fmt.Errorf("do not remove the operator yet: the machine of %s is, or may be, off; run kubectl picket power-on NODE... and then this command again, or pass --leave-off",
			words.List(dark))
	case len(dark) > 0:
		u.Warn("these machines stay as they are, and may be off: " + words.List(dark))
	}
	u.Text().Printf("No remediation, finalizer or taint is left. Picket can now be removed.\n")
	return nil
}
