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
	"sigs.k8s.io/yaml"

	"github.com/picket-operator/picket/internal/plugin/console"
	"github.com/picket-operator/picket/internal/plugin/starter"
)

type initOptions struct {
	csv, agent, name, selector, operatorNamespace string
	observe, offline                              bool
}

func (a *app) initCommand() *cobra.Command {
	var o initOptions
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Print a template, its Secrets, a policy and NodeHealthChecks",
		Long: "Print a template, its Secrets, a policy and NodeHealthChecks. Nothing is applied.\n\n" +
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
	cmd.Flags().StringVar(&o.name, "name", "fencing", "The name of the template, the policy and the workers' NodeHealthCheck")
	cmd.Flags().StringVarP(&o.selector, "selector", "l", "", "A label selector for the nodes to cover")
	cmd.Flags().BoolVar(&o.observe, "observe", false, "Write the policy with the mode Observe, which records and cuts nothing")
	cmd.Flags().BoolVar(&o.offline, "offline", false, "With --from-csv, do not ask the cluster for its nodes, Picket's namespace and the policy")
	cmd.Flags().StringVar(&o.operatorNamespace, "operator-namespace", "", "Where Picket runs and reads its policy, if the cluster cannot say")
	completeFlag(cmd, "agent", completeAgents)
	return cmd
}

func (a *app) runInit(ctx context.Context, o initOptions) (err error) {
	draft := &starter.Draft{Name: o.name, Observe: o.observe}
	for flag, value := range map[string]string{"--name": o.name, "--namespace": *a.kube.Namespace, "--operator-namespace": o.operatorNamespace} {
		if problems := validation.IsDNS1123Label(value); len(problems) > 0 && (value != "" || flag == "--name") {
			return fmt.Errorf("%s %q is invalid: %s", flag, value, problems[0])
		}
	}
	if strings.TrimSpace(o.selector) != "" {
		if draft.Selector, err = parseSelector(o.selector); err != nil {
			return fmt.Errorf("--selector: %w", err)
		}
	}
	if _, err = a.survey(ctx, draft, o); err != nil {
		return err
	}
	if o.csv != "" {
		err = a.initFromFile(ctx, draft, o)
	} else {
		err = draft.FromProviderIDs(offlineResolver(nil).Builtin, o.agent)
	}
	if err != nil {
		return err
	}
	objects := draft.Objects()
	for _, warning := range draft.Warnings {
		a.Warn(warning)
	}
	return a.printObjects(objects)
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
