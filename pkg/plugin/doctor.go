package plugin

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/plugin/doctor"
	"github.com/picket-operator/picket/pkg/words"
)

func (a *app) doctorCommand() *cobra.Command {
	var strict bool
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Say what is down, why fencing would fail today, and how to fix it",
		Long:  "Say what is down, why fencing would fail today, and how to fix it. It looks at the whole cluster, and changes nothing.",
		Args:  cobra.NoArgs,
		RunE:  a.connected(func(ctx context.Context, _ []string) error { return a.doctor(ctx, strict) }),
	}
	cmd.Flags().BoolVar(&strict, "strict", false, "Exit 1 for a warning too")
	return cmd
}

func (a *app) doctor(ctx context.Context, strict bool) error {
	sections, err := doctor.Examine(ctx, a.Cluster)
	if err != nil {
		return err
	}
	err = console.Result(a.Console, sections, func(out *console.Stream) {
		for _, section := range sections {
			if len(section.Findings) == 0 {
				out.Printf("%s %s\n", out.Paint(console.Green, "ok     "), section.Topic)
			}
			for _, f := range section.Findings {
				printFinding(out, f, fmt.Sprintf("%-7s %s:", f.Severity, section.Topic), "          ", "        fix:")
			}
		}
	})
	switch failures, warnings := doctor.Count(sections, cluster.Error), doctor.Count(sections, cluster.Warning); {
	case err != nil:
		return err
	case failures > 0:
		return fmt.Errorf("found %s", words.Count(failures, "problem"))
	case warnings > 0 && strict:
		return fmt.Errorf("found %s", words.Count(warnings, "warning"))
	case warnings > 0:
		a.Text().Printf("\nFound %s: a node may not be fenced as you expect.\n", words.Count(warnings, "warning"))
	}
	return nil
}

// printFinding begins the problem, each detail and each line of the fix with the text that is given for it.
func printFinding(out *console.Stream, f cluster.Finding, problem, detail, fix string) {
	colours := map[cluster.Severity]console.Colour{cluster.Error: console.Red, cluster.Warning: console.Yellow}
	out.Printf("%s %s\n", out.Paint(colours[f.Severity], problem), console.Line(f.Problem))
	for _, line := range f.Details {
		out.Printf("%s%s\n", detail, console.Line(line))
	}
	for line := range strings.Lines(f.Fix) {
		out.Printf("%s %s\n", fix, console.Line(line))
	}
}

// printBrakes says what holds cuts, and how to end it.
func (a *app) printBrakes(policies []cluster.Policy) {
	for _, brake := range cluster.Brakes(policies) {
		printFinding(a.Text(), brake, string(brake.Reason)+":", "  ", "  to end it:")
	}
}
