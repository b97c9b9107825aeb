package plugin

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/plugin/cluster"
	"github.com/picket-operator/picket/internal/plugin/console"
	"github.com/picket-operator/picket/internal/timeline"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/slim"
)

type fenceOptions struct {
	template         string
	yes, dryRun, off bool
	timeout          time.Duration
}

func (a *app) fenceCommand() *cobra.Command {
	var o fenceOptions
	cmd := &cobra.Command{
		Use:   "fence NODE",
		Short: "Power a node off, release its workloads, and power it on again",
		Long: "Create a remediation from a template, and follow it to its end. It first shows what will happen, and asks.\n" +
			"The node keeps its NoSchedule taint until kubectl picket release.",
		Args:              oneNode,
		ValidArgsFunction: firstArgument(a.completeNodes),
		RunE:              func(cmd *cobra.Command, args []string) error { return a.fence(cmd.Context(), args[0], o) },
	}
	cmd.Flags().StringVarP(&o.template, "template", "t", "", "The template to use, if several cover the node")
	cmd.Flags().BoolVarP(&o.yes, "yes", "y", false, "Do not ask")
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "Show what would happen, and change nothing")
	cmd.Flags().BoolVar(&o.off, "off", false, "Leave the machine off")
	addTimeout(cmd, &o.timeout, 0)
	completeFlag(cmd, "template", a.completeTemplates)
	return cmd
}

func (a *app) fence(ctx context.Context, name string, o fenceOptions) error {
	c, err := a.connect()
	if err != nil {
		return err
	}
	node, err := c.Node(ctx, name)
	if err != nil {
		return err
	}
	if cluster.IsExcluded(node) {
		return fmt.Errorf("the node %s has the label %s=true, which forbids fencing it", name, medik8s.LabelExclude)
	}
	template, err := templateFor(ctx, c, node, o.template)
	if err != nil {
		return err
	}
	far := remediationFrom(template, name, o.off)
	trial := far.DeepCopy()
	if err := c.Create(ctx, trial, client.DryRunAll); err != nil {
		return fmt.Errorf("creating the remediation: %w", err)
	}
	a.preview(ctx, c, node, template, trial)
	if o.dryRun {
		a.Text().Printf("This was a dry run: nothing was changed.\n")
		return console.Result(a.Console, far, nil)
	}
	if !o.yes {
		answer, err := a.Ask(ctx, fmt.Sprintf("Cut the power of %s? [y/N]", name))
		if err != nil {
			return err
		}
		if !slices.Contains([]string{"y", "yes"}, strings.ToLower(answer)) {
			return errors.New("not confirmed, so nothing was changed; --yes skips the question")
		}
	}
	if err := c.Create(ctx, far); err != nil {
		return fmt.Errorf("creating the remediation: %w", err)
	}
	a.Text().Printf("Created the remediation %s.\n", cluster.Ref(far))
	err = a.follow(ctx, c, far, timeline.Teller{}, o.timeout)
	a.Text().Printf("To delete it and remove its taints: kubectl picket release %s\n", name)
	return err
}

// templateFor finds the named template, or else the only one that covers the node.
func templateFor(ctx context.Context, c *cluster.Cluster, node *corev1.Node, name string) (*cluster.Template, error) {
	if name != "" {
		return c.Template(ctx, name)
	}
	templates, err := c.Templates(ctx)
	if err != nil {
		return nil, err
	}
	templates = slices.DeleteFunc(templates, func(t cluster.Template) bool { return !cluster.Covers(&t, node) })
	switch len(templates) {
	case 0:
		return nil, fmt.Errorf("no template covers the node %s %s: write one with kubectl picket init, or pass --template", node.Name, c.Where())
	case 1:
		return &templates[0], nil
	}
	return nil, fmt.Errorf("several templates cover the node %s (%s): pass --template", node.Name, words.List(cluster.Refs(templates)))
}

func remediationFrom(template *cluster.Template, node string, off bool) *cluster.Remediation {
	far := slim.Remediation(&cluster.Remediation{
		TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: cluster.KindRemediation},
		ObjectMeta: metav1.ObjectMeta{
			// Never the node's bare name, which Node HealthCheck may need.
			Namespace: template.Namespace, GenerateName: words.Stem(node) + "-manual-",
			Annotations: map[string]string{medik8s.AnnotationNodeName: node, medik8s.AnnotationTemplateName: template.Name},
		},
		Spec: *template.Spec.Template.Spec.DeepCopy(),
	})
	for _, device := range cluster.Devices(&far.Spec) {
		maps.DeleteFunc(device.NodeParameters, func(flag v1alpha1.ParameterName, values map[v1alpha1.NodeName]string) bool {
			return len(values) == 0 || off && isAction(flag)
		})
		if off {
			shared := map[v1alpha1.ParameterName]string{}
			maps.Copy(shared, device.SharedParameters)
			maps.DeleteFunc(shared, func(flag v1alpha1.ParameterName, _ string) bool { return isAction(flag) })
			shared["--action"] = string(v1alpha1.ActionOff)
			device.SharedParameters = shared
		}
	}
	return far
}

// isAction knows the spellings that mean --action in every agent.
func isAction(flag v1alpha1.ParameterName) bool {
	return slices.Contains([]v1alpha1.ParameterName{"--action", "--actio", "--acti", "--act", "action", "-o"}, flag)
}
