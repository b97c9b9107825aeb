package plugin

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/words"
)

type powerOnOptions struct {
	requestOptions
	selection
}

func (a *app) powerOnCommand() *cobra.Command {
	var o powerOnOptions
	cmd := &cobra.Command{
		Use:   "power-on (NODE... | -l SELECTOR)",
		Short: "Switch on machines that were left off",
		Long: "Have the operator switch the machines of nodes on, through the devices of their template or their FenceTarget. Nothing is cut or\n" +
			"released, and no policy holds it. It works after a manual confirmation, and is refused while a fence --off holds the machine off.",
		Args:              o.take,
		ValidArgsFunction: a.completeNodes,
		RunE:              a.connected(func(ctx context.Context, _ []string) error { return a.powerOn(ctx, o) }),
	}
	addSelector(cmd, &o.selection)
	a.addRequestFlags(cmd, &o.requestOptions)
	return cmd
}

func (a *app) powerOn(ctx context.Context, o powerOnOptions) error {
	tasks, machines, err := a.tasksFor(ctx, o.selection)
	if err != nil {
		return err
	}
	templates, err := a.TemplatesFor(ctx, o.template, machines...)
	if err != nil {
		return err
	}
	err = cluster.Each(ctx, len(tasks), func(i int) error {
		t := tasks[i]
		if t.detail = whyNotSwitchedOn(t.Machine); t.detail == "" || len(o.names) > 0 {
			if t.far, t.err = a.remediationToPowerOn(ctx, t, templates, o.requestOptions); t.err == nil {
				t.detail = words.List(describeDevices(ctx, t.Machine, t.far))
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	due, err := a.dueTasks(o.selection, tasks, "DEVICES TO SWITCH ON", "switched on")
	switch {
	case err != nil:
		return err
	case o.single():
		return a.powerOnOne(ctx, due[0], o.requestOptions)
	case o.dryRun:
		a.dryRunDone()
		return a.reportTasks(tasks)
	case !o.yes:
		if err := a.Agree(ctx, fmt.Sprintf("Switch %s on?", words.Count(len(due), "machine"))); err != nil {
			return err
		}
	}
	a.runTasks(ctx, due, o.timeout, func(ctx context.Context, a *app, t *task) error { return a.create(ctx, t.far, nil) },
		func(ctx context.Context, a *app, t *task) error { return a.follow(ctx, t.far, following{}) })
	return a.reportTasks(tasks)
}

func (a *app) powerOnOne(ctx context.Context, t *task, o requestOptions) error {
	a.Text().Table(append(deviceRows(ctx, t.Machine, t.far), []string{"Action:", "on: power on, and nothing else"}))
	if goOn, err := a.proceeds(ctx, o, t.far, fmt.Sprintf("Switch the machine of %s on?", t.Name)); !goOn {
		return err
	}
	if err := a.create(ctx, t.far, nil); err != nil {
		return err
	}
	if o.keep {
		defer a.sayWhatStays(t.far)
	}
	return a.follow(ctx, t.far, following{timeout: o.timeout})
}

// whyNotSwitchedOn is for a machine that was only selected. One that someone has taken out of service must be named.
func whyNotSwitchedOn(m cluster.Machine) string {
	sign := cmp.Or(nodeutil.PlannedWork(m.Node), cmp.Or(m.Outage(), &v1alpha1.Outage{}).PlannedWork)
	switch {
	case nodeutil.IsReady(m.Node) && m.LeftDark() == "" && m.CutOutlet() == "":
		return "it is Ready"
	case sign != "":
		return sign + "; name it to switch it on"
	}
	return ""
}

// remediationToPowerOn returns one that the API server would take. It changes nothing.
func (a *app) remediationToPowerOn(ctx context.Context, t *task, templates []cluster.Template, o requestOptions) (*cluster.Remediation, error) {
	m := t.Machine
	if err := refuseIfHeldOff(m, t.remediations); err != nil {
		return nil, err
	}
	template, err := a.chooseTemplate(m, templates, o.template)
	if err != nil {
		return nil, err
	}
	far := remediationFrom(template, m.Name, "power-on")
	// Without the annotation this action is refused, so a remediation that loses it cannot become a reboot.
	setAction(far, v1alpha1.ActionOn)
	far.Annotations[v1alpha1.AnnotationPowerOn] = "true"
	if !o.keep {
		far.Annotations[v1alpha1.AnnotationDeleteWhenBack] = "true"
	}
	if _, err := a.prepareToCreate(ctx, far, template, m); err != nil {
		return nil, err
	}
	return far, nil
}

// refuseIfHeldOff spares the operator a request that it would refuse. A manual confirmation yields to a later power-on.
func refuseIfHeldOff(m cluster.Machine, all []cluster.Remediation) error {
	for i := range all {
		far := &all[i]
		if object := (remediation.Object{FenceAgentsRemediation: far}); !object.HoldsOff(m.Node) || object.ManuallyConfirmed() {
			continue
		}
		fix := "kubectl picket release " + m.Name
		if owner := cluster.Owner(far); owner != "" {
			fix = fmt.Sprintf("pause the %s, and run kubectl -n %s delete far %s", owner, far.Namespace, far.Name)
		}
		return fmt.Errorf("the remediation %s holds the machine off; if it may run again, first %s", cluster.Ref(far), fix)
	}
	return nil
}
