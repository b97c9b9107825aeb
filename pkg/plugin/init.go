package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
	"github.com/picket-operator/picket/pkg/plugin/scaffold"
)

// detectOff is the value of --detect that is no remediator.
const detectOff = "off"

type initOptions struct {
	csv, name, selector, operatorNamespace string
	detect, escalate                       string
	observe, offline                       bool
	table                                  inventory.Options
	login, pduLogin                        scaffold.Login
	set                                    []string
}

func (a *app) initCommand() *cobra.Command {
	var o initOptions
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Print Secrets, FenceTargets, a template, a policy and NodeHealthChecks",
		Long: "Print Secrets, a FenceTarget for each machine that needs one, a template, a policy and NodeHealthChecks. Nothing is applied.\n\n" +
			"On Azure, AWS, GCE, vSphere and Proxmox, the nodes' provider IDs name their machines.\n" +
			"With Metal3, the BareMetalHosts say everything.\n" +
			"Elsewhere, give an inventory with the columns node, ip, username and password,\n" +
			"and if you like agent, pdu, outlet and any parameter of the agent. NetBox's export is one.\n\n" +
			"To add or replace a node, run the same command again. To remove one, also delete its FenceTarget.",
		Example: "  kubectl picket init --observe > fencing.yaml\n" +
			"  kubectl picket init --from-csv bmcs.csv --agent fence_redfish | kubectl apply -f -\n" +
			"  kubectl picket init --from-csv netbox_devices.csv --secret bmc-login > fencing.yaml",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && cmd.Flags().Changed("detect") {
				return fmt.Errorf("init takes no argument; a value of --detect needs an equals sign, as in --detect=%s", detectOff)
			}
			return cobra.NoArgs(cmd, args)
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return a.runInit(cmd.Context(), o) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.csv, "from-csv", "", "An inventory of nodes and their devices, as CSV or .xlsx, or - for standard input; needs no cluster")
	flags.StringVar(&o.table.Sheet, "sheet", "", "The sheet of the workbook, if several have a table")
	flags.StringVar(&o.table.Agent, "agent", "", "The fence agent, such as redfish (with --from-csv, of the rows that name none: ipmi unless given)")
	flags.StringVar(&o.table.PDUAgent, "pdu-agent", "", "The fence agent of the inventory's outlets: "+inventory.AgentPDU+" unless given")
	flags.StringVar(&o.login.Secret, "secret", "", "A Secret that has the login already. No credential is printed, and the inventory's login is ignored")
	flags.StringToStringVar(&o.login.Keys, "secret-keys", nil, "The keys of that Secret, such as username=user,password=pass, if it has others than flags")
	flags.StringVar(&o.pduLogin.Secret, "pdu-secret", "", "A Secret that has the PDUs' login already, likewise")
	flags.StringArrayVar(&o.set, "set", nil, "A parameter for every node, such as ssl_insecure or ip=vcenter.example; may be repeated")
	flags.StringVar(&o.name, "name", "fencing", "The name of the template, the policy and the workers' NodeHealthCheck")
	flags.StringVarP(&o.selector, "selector", "l", "", "A label selector for the nodes to cover")
	flags.BoolVar(&o.observe, "observe", false, "Write the policy with the mode Observe, which records and cuts nothing")
	flags.StringVar(&o.detect, "detect", "", "Find hung and unreachable nodes in seconds too, and not only a power loss, with no need of NHC; "+
		"=NodeHealthCheck leaves the remediation to NHC, and =off writes no detection")
	flags.Lookup("detect").NoOptDefVal = string(v1alpha1.RemediatorPicket)
	flags.StringVar(&o.escalate, "escalate", "", "Another remediator's template, such as Self Node Remediation's, for when no device answers: "+escalateForms)
	flags.BoolVar(&o.offline, "offline", false, "With --from-csv, do not ask the cluster for its nodes, Picket's namespace and the policy")
	flags.StringVar(&o.operatorNamespace, "operator-namespace", "", "Where Picket runs and reads its policy, if the cluster cannot say")
	completeFlag(cmd, "agent", completeAgents)
	completeFlag(cmd, "pdu-agent", completeAgents)
	return cmd
}

// draft checks the flags, and spells the agents' names out.
func (o *initOptions) draft(namespace string) (draft *scaffold.Draft, err error) {
	draft = &scaffold.Draft{
		Resolver: offlineResolver(nil), Name: o.name, Observe: o.observe, Login: o.login, PDULogin: o.pduLogin,
	}
	for flag, value := range map[string]string{"--name": o.name, "--namespace": namespace, "--operator-namespace": o.operatorNamespace} {
		if problems := validation.IsDNS1123Label(value); len(problems) > 0 && (value != "" || flag == "--name") {
			return nil, fmt.Errorf("%s %q is invalid: %s", flag, value, problems[0])
		}
	}
	for flag, value := range map[string]string{"--secret": o.login.Secret, "--pdu-secret": o.pduLogin.Secret} {
		if value != "" && len(validation.IsDNS1123Subdomain(value)) > 0 {
			return nil, fmt.Errorf("%s takes the name of a Secret, which has only lower-case letters, digits, '-' and '.'", flag)
		}
	}
	switch remediator := v1alpha1.Remediator(o.detect); remediator {
	case "", v1alpha1.RemediatorPicket, v1alpha1.RemediatorNHC:
		draft.Detect = remediator
	case detectOff:
		draft.NoDetection = true
	default:
		return nil, fmt.Errorf("--detect takes %s, %s or %s, not %q", detectOff, v1alpha1.RemediatorPicket, v1alpha1.RemediatorNHC, o.detect)
	}
	if o.escalate != "" {
		if draft.Escalate, err = parseEscalate(o.escalate); err != nil {
			return nil, err
		}
	}
	if o.csv == "" && (o.offline || o.table.Sheet != "" || o.table.PDUAgent != "" || o.pduLogin.Secret != "") {
		return nil, errors.New("--offline, --sheet, --pdu-agent and --pdu-secret need --from-csv")
	}
	o.table.Agent, o.table.PDUAgent = inventory.AgentName(o.table.Agent), inventory.AgentName(o.table.PDUAgent)
	if draft.Shared, err = parseShared(o.set); err != nil {
		return nil, err
	}
	if strings.TrimSpace(o.selector) != "" {
		if draft.Selector, err = parseSelector(o.selector); err != nil {
			return nil, fmt.Errorf("--selector: %w", err)
		}
	}
	return draft, nil
}

var parameterSpelling = regexp.MustCompile(`^[-\w]+$`)

// parseShared reads the arguments of --set.
func parseShared(arguments []string) (map[string]string, error) {
	shared := map[string]string{}
	for _, parameter := range arguments {
		name, value, _ := strings.Cut(parameter, "=")
		// Neither error quotes what may be a password.
		switch name = strings.TrimLeft(name, "-"); {
		case !parameterSpelling.MatchString(name):
			return nil, errors.New("--set takes NAME or NAME=VALUE, where the name has only letters, digits, '-' and '_'")
		case agent.HoldsLogin(name, value):
			return nil, fmt.Errorf("--set %s %w", name, inventory.ErrHoldsLogin)
		}
		shared[name] = value
	}
	return shared, nil
}

func (a *app) runInit(ctx context.Context, o initOptions) error {
	draft, err := o.draft(*a.kube.Namespace)
	if err != nil {
		return err
	}
	if err := a.findMachines(ctx, draft, o); err != nil {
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

// findMachines goes by the inventory if there is one, else by Metal3's hosts, and else by the nodes' provider IDs.
func (a *app) findMachines(ctx context.Context, draft *scaffold.Draft, o initOptions) error {
	if err := a.readCluster(ctx, draft, o); err != nil {
		return err
	}
	if o.csv != "" {
		data, err := a.readFile(o.csv)
		if err != nil {
			return err
		}
		a.Progress("reading the inventory")
		if err := draft.FromInventory(ctx, data, o.table); err != nil {
			return fmt.Errorf("%s: %w", o.csv, err)
		}
		return nil
	}
	if o.table.Agent == "" {
		hosts, err := a.Hosts(ctx, draft.SelectedNodes())
		if err != nil {
			return err
		}
		if len(hosts) > 0 {
			return draft.FromHosts(ctx, hosts, a.Pinned)
		}
	}
	return draft.FromProviderIDs(ctx, o.table.Agent)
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
