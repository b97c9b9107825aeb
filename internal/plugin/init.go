package plugin

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/picket-operator/picket/internal/plugin/console"
	"github.com/picket-operator/picket/internal/plugin/starter"
)

// defaultNamespace is where config/default installs Picket.
const defaultNamespace = "picket-system"

type initOptions struct{ csv, agent, name, selector string }

func (a *app) initCommand() *cobra.Command {
	var o initOptions
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Print a template, its Secrets and a NodeHealthCheck",
		Long: "Print a template, its Secrets and a NodeHealthCheck. Nothing is applied.\n\n" +
			"On Azure, AWS and GCE, the nodes' provider IDs say all but the login.\n" +
			"Elsewhere, give an inventory with the columns node, ip, username and password.\n" +
			"Any further column is a parameter of the agent.\n\n" +
			"The template asks for the built-in driver where the agent has one.",
		Example: "  kubectl picket init > fencing.yaml\n  kubectl picket init --from-csv bmcs.csv --agent fence_redfish | kubectl apply -f -",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.runInit(cmd.Context(), o) },
	}
	cmd.Flags().StringVar(&o.csv, "from-csv", "", "An inventory of nodes and their devices, or - for standard input; needs no cluster")
	cmd.Flags().StringVar(&o.agent, "agent", "", "The fence agent (with --from-csv, fence_ipmilan unless given)")
	cmd.Flags().StringVar(&o.name, "name", "fencing", "The name of the template and of the NodeHealthCheck")
	cmd.Flags().StringVarP(&o.selector, "selector", "l", "", "A label selector for the nodes to cover")
	completeFlag(cmd, "agent", completeAgents)
	return cmd
}

func (a *app) runInit(ctx context.Context, o initOptions) (err error) {
	draft := &starter.Draft{Namespace: cmp.Or(*a.kube.Namespace, defaultNamespace), Name: o.name}
	for flag, value := range map[string]string{"--name": draft.Name, "--namespace": draft.Namespace} {
		if problems := validation.IsDNS1123Label(value); len(problems) > 0 {
			return fmt.Errorf("%s %q is invalid: %s", flag, value, problems[0])
		}
	}
	if strings.TrimSpace(o.selector) != "" {
		if draft.Selector, err = parseSelector(o.selector); err != nil {
			return fmt.Errorf("--selector: %w", err)
		}
	}
	if o.csv != "" {
		err = a.initFromFile(ctx, draft, o)
	} else {
		err = a.initFromCluster(ctx, draft, o)
	}
	if err != nil {
		return err
	}
	for _, warning := range draft.Warnings {
		a.Warn(warning)
	}
	return a.printObjects(draft.Objects())
}

// parseSelector also takes "!=", which the API spells NotIn.
func parseSelector(text string) (*metav1.LabelSelector, error) {
	requirements, err := labels.ParseToRequirements(text)
	if err != nil {
		return nil, err
	}
	parts := make([]string, len(requirements))
	for i, requirement := range requirements {
		if parts[i] = requirement.String(); requirement.Operator() == "!=" {
			parts[i] = fmt.Sprintf("%s notin (%s)", requirement.Key(), requirement.ValuesUnsorted()[0])
		}
	}
	return metav1.ParseToLabelSelector(strings.Join(parts, ","))
}

func (a *app) initFromFile(ctx context.Context, draft *starter.Draft, o initOptions) error {
	data, err := a.readFile(o.csv)
	if err != nil {
		return err
	}
	if err := draft.FromInventory(ctx, data, offlineResolver(nil), cmp.Or(o.agent, "fence_ipmilan")); err != nil {
		return fmt.Errorf("%s: %w", o.csv, err)
	}
	return nil
}

func (a *app) initFromCluster(ctx context.Context, draft *starter.Draft, o initOptions) error {
	c, err := a.connect()
	if err != nil {
		return err
	}
	nodes, err := c.Nodes(ctx, &client.ListOptions{Raw: &metav1.ListOptions{LabelSelector: o.selector}})
	if err != nil {
		return err
	}
	// A user who may not list Deployments gets the default, and sees it in the output.
	if installs, _ := c.Installs(ctx); !c.Pinned && len(installs) == 1 {
		draft.Namespace = installs[0].Namespace
	}
	return draft.FromProviderIDs(nodes, offlineResolver(nil).Builtin, o.agent)
}

// readFile reads standard input for "-".
func (a *app) readFile(name string) ([]byte, error) {
	if name == "-" {
		return io.ReadAll(a.In)
	}
	return os.ReadFile(name) //nolint:gosec // the user names it
}

func (a *app) printObjects(objects []metav1.Object) error {
	if a.Format == console.JSON {
		type list struct {
			metav1.TypeMeta `json:",inline"`
			Items           []metav1.Object `json:"items"`
		}
		return console.Result(a.Console, list{metav1.TypeMeta{APIVersion: "v1", Kind: "List"}, objects}, nil)
	}
	documents := make([]string, len(objects))
	for i, object := range objects {
		data, err := yaml.Marshal(object)
		if err != nil {
			return err
		}
		documents[i] = string(data)
	}
	a.Out.Printf("%s", strings.Join(documents, "---\n"))
	return nil
}
