// Package plugin holds the commands of kubectl picket. They make only API changes that kubectl could make: the
// operator runs every agent.
package plugin

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/picket-operator/picket/pkg/operator"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
)

// app is what every command has at hand.
type app struct {
	*console.Console
	// Cluster is nil until the command connects.
	*cluster.Cluster
	kube *genericclioptions.ConfigFlags
}

// Run carries out a command line, whose first word is the program, and returns the exit code.
func Run(ctx context.Context, argv []string, c *console.Console) int {
	// The libraries would repeat, as log lines, errors that they also return.
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())

	args := argv[1:]
	// kubectl gets a plugin's completions from a program of this name, so a link to the binary is enough.
	if strings.HasPrefix(filepath.Base(argv[0]), "kubectl_complete-") {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	root := newRoot(&app{Console: c, kube: genericclioptions.NewConfigFlags(true)})
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	c.EndProgress()
	if err == nil {
		err = c.Out.Err()
	}
	if err != nil {
		c.Err.Printf("%s %v\n", c.Err.Paint(console.Red, "error:"), cluster.Explain(err))
		return 1
	}
	return 0
}

func newRoot(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "kubectl-picket",
		Short: "Set up, check and drive node fencing",
		Long: "Set up, check and drive node fencing.\n\n" +
			"Without --namespace, templates and remediations are looked for in all namespaces,\n" +
			"or in the context's namespace if you may not list them all.",
		Version:       operator.Version,
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl picket"},
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	a.kube.AddFlags(root.PersistentFlags())
	root.PersistentFlags().VarP(&a.Format, "output", "o", "Print the result as JSON or YAML")
	completeFlag(root, "output", cobra.FixedCompletions(
		[]string{string(console.JSON), string(console.YAML)}, cobra.ShellCompDirectiveNoFileComp))
	completeFlag(root, "context", a.completeContexts)
	completeFlag(root, "namespace", a.completeNamespaces)

	root.AddCommand(a.initCommand(), a.checkCommand(), a.agentsCommand(), a.fenceCommand(), a.releaseCommand(),
		a.confirmCommand(), a.statusCommand(), a.doctorCommand(), a.pauseCommand(), a.resumeCommand(), a.modeCommand(), a.powerOnCommand(),
		a.rehearseCommand(), a.reportCommand(), a.admissionPolicyCommand(), a.prepareUninstallCommand())
	return root
}

func (a *app) connect() (_ *cluster.Cluster, err error) {
	a.Cluster, err = cluster.Connect(a.kube, a.Warn)
	return a.Cluster, err
}

// connected makes the body of a command that needs the cluster.
func (a *app) connected(run func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if _, err := a.connect(); err != nil {
			return err
		}
		a.Progress("reading the cluster")
		return run(cmd.Context(), args)
	}
}

func addYes(cmd *cobra.Command, yes *bool) {
	cmd.Flags().BoolVarP(yes, "yes", "y", false, "Do not ask")
}

func addTimeout(cmd *cobra.Command, timeout *time.Duration, standard time.Duration) {
	cmd.Flags().DurationVar(timeout, "timeout", standard, "How long to wait for the operator; 0 means no limit")
}

func (a *app) dryRunDone() { a.Text().Printf("This was a dry run: nothing was changed.\n") }
