package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/check"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

var errNoOperator = errors.New("no operator has taken this up; run kubectl picket doctor")

func (a *app) checkCommand() *cobra.Command {
	var (
		files, allow []string
		o            nodeOptions
	)
	cmd := &cobra.Command{
		Use:   "check (TEMPLATE | NODE... | -l SELECTOR | -f FILE)",
		Short: "Check the fence devices of a template or of nodes now, or manifests without a cluster",
		Long: "With a template's name, have the operator ask every node's device for its power state and, with a built-in\n" +
			"driver, its machine's identity. With nodes, it asks only theirs. Nothing is switched, so it asks no question.\n" +
			"One name alone is a template's if there is such a template, and else a node's.\n\n" +
			"With -f, check manifests without a cluster: fields, agent, flags and refused parameters.",
		ValidArgsFunction: a.completeTemplatesAndNodes,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case (len(args) == 0 && o.selector == "") == (len(files) == 0):
				return errors.New("give either a template's name, nodes, -l SELECTOR or -f FILE")
			case len(files) > 0:
				return a.checkFiles(cmd.Context(), files, allow)
			}
			if err := o.take(cmd, args); err != nil {
				return err
			}
			return a.connected(func(ctx context.Context, _ []string) error { return a.check(ctx, o.selection, o.timeout) })(cmd, args)
		},
	}
	cmd.Flags().StringArrayVarP(&files, "filename", "f", nil, "A manifest, a directory of them, or - for standard input; may be repeated")
	cmd.Flags().StringSliceVar(&allow, "allow-parameter", nil, "With -f, the refused parameters that your operator allows")
	o.add(cmd, 0)
	return cmd
}

type checkResult struct {
	Template string `json:"template"`
	Ready    bool   `json:"ready"`
	Message  string `json:"message"`
	v1alpha1.CheckStatus
}

func (a *app) check(ctx context.Context, s selection, timeout time.Duration) error {
	if s.single() {
		if named, err := a.TemplatesNamed(ctx, s.names[0]); err != nil {
			return err
		} else if len(named) > 0 {
			return a.checkTemplate(ctx, s.names[0], timeout)
		}
	}
	machines, err := a.selectMachines(ctx, s)
	if s.single() && apierrors.IsNotFound(err) {
		_, err = a.Template(ctx, s.names[0])
		return fmt.Errorf("no node is named %q, and %w", s.names[0], cmp.Or(err, errors.New("the template has only just been created")))
	} else if err != nil {
		return err
	}
	templates, err := a.TemplatesFor(ctx, "", machines...)
	if err != nil {
		return err
	}
	return a.checkMachines(ctx, machines, templates, timeout)
}

func (a *app) checkTemplate(ctx context.Context, name string, timeout time.Duration) error {
	template, err := a.Template(ctx, name)
	if err != nil {
		return err
	}
	result, err := a.runCheck(ctx, template, nil, timeout)
	if err != nil {
		return err
	}
	return errors.Join(console.Result(a.Console, result, result.print), a.judgeCheck(result))
}

// checkMachines checks them with each template that covers them.
func (a *app) checkMachines(ctx context.Context, machines []cluster.Machine, templates []cluster.Template, timeout time.Duration) error {
	var (
		results   = []checkResult{}
		errs      []error
		unchecked []string
	)
	covered := map[string][]string{}
	for _, m := range machines {
		covering := m.Covering(templates)
		if len(covering) == 0 || nodeutil.Excluded(m.Node) {
			unchecked = append(unchecked, m.Name)
			continue
		}
		for _, ref := range cluster.Refs(covering) {
			covered[ref] = append(covered[ref], m.Name)
		}
	}
	if len(unchecked) > 0 {
		errs = append(errs, fmt.Errorf("these nodes are excluded, or no template covers them %s: %s", a.Where(), words.List(unchecked)))
	}
	for i := range templates {
		if nodes := covered[cluster.Ref(&templates[i])]; len(nodes) > 0 {
			result, err := a.runCheck(ctx, &templates[i], nodes, timeout)
			if err == nil {
				results, err = append(results, result), a.judgeCheck(result)
			}
			errs = append(errs, err)
		}
	}
	return errors.Join(append(errs, console.Result(a.Console, results, func(out *console.Stream) {
		for _, result := range results {
			out.Printf("With the template %s, ", result.Template)
			result.print(out)
		}
	}))...)
}

// runCheck has the operator check some of a template's nodes, or with none all of them.
func (a *app) runCheck(ctx context.Context, template *cluster.Template, nodes []string, timeout time.Duration) (checkResult, error) {
	if err := a.Edit(ctx, template, cluster.Edit{Annotations: cluster.Annotations{v1alpha1.AnnotationCheckNow: new(check.NewRequest(time.Now(), nodes))}}); err != nil {
		return checkResult{}, fmt.Errorf("asking for the check: %w", err)
	}
	asked, key := time.Now(), client.ObjectKeyFromObject(template)
	err := cluster.Poll(ctx, timeout, a.Warn, func(ctx context.Context) (bool, error) {
		template = &cluster.Template{}
		if err := a.Get(ctx, key, template); err != nil {
			return false, err
		}
		// If someone else asks in the meantime, their check takes the place of this one.
		status, request := template.Status.Check, template.Annotations[v1alpha1.AnnotationCheckNow]
		if request != "" && !check.NamedBy(request).Equal(sets.New(nodes...)) {
			return false, errors.New("someone has asked for a check of other nodes meanwhile, so run this one again")
		}
		if status == nil || request != "" && status.Request != check.Stored(request) || !status.Requested {
			a.Progress("waiting for the operator")
			if time.Since(asked) > timing.LeaderChange {
				return false, errNoOperator
			}
			return false, nil
		}
		asked = time.Now()
		a.Progress(fmt.Sprintf("checked %d of %d, %d failed", status.Passed+status.Failed+status.Skipped, status.Nodes, status.Failed))
		return status.Finished != nil, nil
	})
	if err != nil {
		return checkResult{}, fmt.Errorf("checking %s: %w", key, err)
	}
	ready := cluster.Condition(template.Status.Conditions, v1alpha1.ConditionReady)
	return checkResult{key.String(), ready.Status == metav1.ConditionTrue, ready.Message, *template.Status.Check}, nil
}

// printProblems prints the first problems of a check, and says how many more nodes have one.
func printProblems(out *console.Stream, heading string, problems []v1alpha1.CheckFailure, nodes int32) {
	if len(problems) == 0 {
		return
	}
	rows, listed := [][]string{{"NODE", "LEVEL", "DEVICE", heading}}, map[v1alpha1.NodeName]bool{}
	for _, problem := range problems {
		level, position := "", ""
		if listed[problem.Node] = true; problem.Level > 0 {
			level, position = strconv.Itoa(int(problem.Level)), fmt.Sprintf("%d (%s)", problem.Device, problem.Agent)
		}
		rows = append(rows, []string{string(problem.Node), level, position, problem.Problem})
	}
	out.Printf("\n")
	out.Table(rows)
	if more := int(nodes) - len(listed); more > 0 {
		out.Printf("and %s\n", words.Count(more, "more node"))
	}
}

func (r checkResult) print(out *console.Stream) {
	out.Printf("%s: %d passed, %d failed, %d skipped\n", words.Count(r.Nodes, "node"), r.Passed, r.Failed, r.Skipped)
	if summary := device.IdentitySummary(r.Identity); summary != "" {
		out.Printf("%s\n", summary)
	}
	printProblems(out, "PROBLEM", r.Failures, r.Failed)
	printProblems(out, "WARNING", r.Warnings, r.Warned)
}

func (a *app) judgeCheck(result checkResult) error {
	switch {
	case result.LoginRefusals > 0:
		a.Warn("a shared login seems to be refused, so the other devices were spared to keep its account from being locked")
	case result.Skipped > 0:
		a.Warn("nodes that have a remediation are skipped, as are those whose login was refused")
	}
	switch {
	case !result.Ready:
		return fmt.Errorf("the template is not Ready: %s", result.Message)
	case result.Nodes == 0:
		return errors.New("no node is in the template's scope, so nothing was checked")
	case result.Failed > 0:
		return fmt.Errorf("%s failed the check", words.Count(result.Failed, "node"))
	case result.Passed == 0:
		return errors.New("every node was skipped, so nothing was checked")
	}
	return nil
}
