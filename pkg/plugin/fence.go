package plugin

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/words"
)

// requestOptions are the flags of a command that creates one remediation from a template.
type requestOptions struct {
	template          string
	yes, dryRun, keep bool
	timeout           time.Duration
}

func (a *app) addRequestFlags(cmd *cobra.Command, o *requestOptions) {
	cmd.Flags().StringVarP(&o.template, "template", "t", "", "The template to use, if several cover the node")
	addYes(cmd, &o.yes)
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "Show what would happen, and change nothing")
	cmd.Flags().BoolVar(&o.keep, "keep", false, "Keep the remediation when the node is back, until kubectl picket release")
	addTimeout(cmd, &o.timeout, 0)
	completeFlag(cmd, "template", a.completeTemplates)
}

// proceeds asks the question, or ends a dry run. It is false if the remediation is not to be carried out.
func (a *app) proceeds(ctx context.Context, o requestOptions, far *cluster.Remediation, question string) (bool, error) {
	switch {
	case o.dryRun:
		a.dryRunDone()
		return false, a.printRemediation(ctx, far)
	case o.yes:
		return true, nil
	}
	err := a.Agree(ctx, question)
	return err == nil, err
}

type fenceOptions struct {
	requestOptions
	off, override bool
	level         int32
}

func (a *app) fenceCommand() *cobra.Command {
	var o fenceOptions
	cmd := &cobra.Command{
		Use:   "fence NODE",
		Short: "Power a node off, release its workloads, and power it on again",
		Long: "Create a remediation from a template, and follow it to its end. It first shows what will happen, and asks.\n" +
			"After a reboot, the remediation and its taint go by themselves once the node is back. With --off or --keep, or\n" +
			"after a failure, they stay until kubectl picket release.",
		Args:              oneNode,
		ValidArgsFunction: firstArgument(a.completeNodes),
		RunE:              a.connected(func(ctx context.Context, args []string) error { return a.fence(ctx, args[0], o) }),
	}
	a.addRequestFlags(cmd, &o.requestOptions)
	cmd.Flags().BoolVar(&o.off, "off", false, "Leave the machine off")
	cmd.Flags().Int32Var(&o.level, "level", 0, "Try only this level, counted from 1")
	cmd.Flags().BoolVar(&o.override, "override", false, "Cut although a policy or the quorum guard says no. It is recorded under your name, "+
		"and needs the right to edit the node's policies, or the Node if it has none")
	return cmd
}

func (a *app) fence(ctx context.Context, name string, o fenceOptions) error {
	m, err := a.Machine(ctx, name)
	if err != nil {
		return err
	}
	if nodeutil.Excluded(m.Node) {
		return fmt.Errorf("the node %s has the label %s=true, which forbids fencing it", name, medik8s.LabelExclude)
	}
	far, shown, err := a.remediationToFence(ctx, m, o)
	if err != nil {
		return err
	}
	policies, override, err := a.policiesToFence(ctx, far.Namespace, m.Node, o.override)
	if err != nil {
		return err
	}
	if paused := cluster.InMode(policies, v1alpha1.ModePaused); len(paused) > 0 && !o.override && !o.dryRun {
		brake := cluster.Brakes(paused)[0]
		return fmt.Errorf("%s; nothing was changed: pass --override, or first run %s", console.Line(brake.Problem), brake.Fix)
	}
	a.preview(ctx, m, shown, policies)
	question := fmt.Sprintf("Cut the power of %s?", name)
	if override != nil {
		question = fmt.Sprintf("Cut the power of %s, past %s and in the name of %s?", name, override.passes, override.user)
	}
	if goOn, err := a.proceeds(ctx, o.requestOptions, far, question); !goOn {
		return err
	}
	if far.UID != "" {
		return a.overrideHeld(ctx, far, override, o.timeout)
	}
	if err := a.create(ctx, far, override); err != nil {
		return err
	}
	return a.followOwn(ctx, far, override, cluster.Strictest(policies), o.timeout)
}

// remediationToFence returns a new remediation, and that as the API server would store it. For an override of a node that
// has a held one, it returns that one.
func (a *app) remediationToFence(ctx context.Context, m cluster.Machine, o fenceOptions) (far, shown *cluster.Remediation, err error) {
	others, _ := a.Remediations(ctx, m.Name) // What it may not read does not stop a fence.
	if held := cluster.Filter(others, isHeld); len(held) > 0 && (o.override || !o.dryRun) {
		far = &held[0]
		if err := refuseWhileHeld(far, m, o); err != nil {
			return nil, nil, err
		}
		a.Warn(fmt.Sprintf("the node has the held remediation %s, so that one is let through, and no other is created", cluster.Ref(far)))
		return far, far, nil
	}
	templates, err := a.TemplatesFor(ctx, o.template, m)
	if err != nil {
		return nil, nil, err
	}
	template, err := a.chooseTemplate(m, templates, o.template)
	if err != nil {
		return nil, nil, err
	}
	if far = remediationFrom(template, m.Name, "manual"); o.off {
		setAction(far, v1alpha1.ActionOff)
	}
	if o.level != 0 {
		if err := keepOnlyLevel(far, o.level); err != nil {
			return nil, nil, err
		}
	}
	if !o.keep && !leavesOff(far, m) {
		far.Annotations[v1alpha1.AnnotationDeleteWhenBack] = "true"
	}
	if shown, err = a.prepareToCreate(ctx, far, template, m); err != nil {
		return nil, nil, err
	}
	if ready := cluster.Condition(template.Status.Conditions, v1alpha1.ConditionReady); ready.Status == metav1.ConditionFalse {
		a.Warn("the template is not Ready: " + ready.Message)
	}
	if len(others) > 0 {
		a.Warn("the node has a remediation already: " + words.List(cluster.Refs(others)))
	}
	return far, shown, nil
}

// refuseWhileHeld is for a node that has a held remediation. Another would only wait behind that, so fence can only let it through as it is.
func refuseWhileHeld(far *cluster.Remediation, m cluster.Machine, o fenceOptions) error {
	switch hold, _ := cluster.Hold(far); {
	case hold.Reason == string(v1alpha1.ReasonPlannedWork):
		return fmt.Errorf("the node has the remediation %s, which waits for planned work (%s); nothing was changed: end that work, or delete the remediation first",
			cluster.Ref(far), console.Line(hold.Message))
	case !o.override:
		return fmt.Errorf("the node has the remediation %s, which is held (%s: %s); nothing was changed: --override lets it through",
			cluster.Ref(far), hold.Reason, console.Line(hold.Message))
	case o.off && far.Status.Action != v1alpha1.ActionOff && !leavesOff(far, m):
		return fmt.Errorf("the node has the held remediation %s, which is a reboot: leave --off out, or delete that first", cluster.Ref(far))
	case o.level != 0:
		return fmt.Errorf("the node has the held remediation %s: leave --level out, or delete that first", cluster.Ref(far))
	}
	return nil
}

// followOwn follows a remediation that fence has created. It does not leave one to cut the node when a mode changes.
func (a *app) followOwn(ctx context.Context, far *cluster.Remediation, override *override, mode v1alpha1.PolicyMode, timeout time.Duration) error {
	name := medik8s.NodeName(far)
	cancel := "to cancel it: kubectl picket release " + name
	err := a.follow(ctx, far, following{timeout: timeout, givesUp: a.givesUp(override, cancel)})
	defer a.endOverride(ctx, far, override)
	hold, held := cluster.Hold(far)
	switch {
	case errors.Is(err, errHeld):
		return errors.Join(a.printRemediation(ctx, far), a.withdrawHeld(ctx, far, hold, override))
	case cluster.Ended(far) || far.Status.Times.Fencing != nil:
	case override == nil && mode == v1alpha1.ModeObserve: // The wait ended while a device was still being asked.
		return errors.Join(errors.Unwrap(err), a.withdraw(ctx, far))
	case held:
		return fmt.Errorf("%w; it is held, and cuts %s as soon as the hold ends; %s", err, name, cancel)
	default:
		return fmt.Errorf("%w; it may yet cut %s; %s", err, name, cancel)
	}
	a.sayWhatStays(far)
	return err
}

// sayWhatStays tells how a remediation that the plugin created will go away.
func (a *app) sayWhatStays(far *cluster.Remediation) {
	name := medik8s.NodeName(far)
	if far.Annotations[v1alpha1.AnnotationDeleteWhenBack] == "true" && far.Status.Phase != v1alpha1.PhaseFailed {
		a.Text().Printf("The remediation goes by itself once it has succeeded and %s is back.\n", name)
		return
	}
	a.Text().Printf("While the remediation exists, Node HealthCheck makes none for %s. To delete it and remove its taints: kubectl picket release %s\n", name, name)
}

// oneNode is the rule for the arguments of a command that acts on a node.
func oneNode(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return errors.New("name exactly one node: " + cmd.CommandPath() + " NODE")
	}
	return nil
}
