package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/plugin/report"
)

func (a *app) reportCommand() *cobra.Command {
	var since, until string
	cmd := &cobra.Command{
		Use:   "report [NODE]",
		Short: "Write what a review of an incident needs, as Markdown or JSON",
		Long: "Write each outage and remediation of a node or a period: why workloads waited, what failed, the evidence that the machine\n" +
			"was off, what moved, and when it ran again. It is Markdown unless you pass --output. It holds no credential.",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: firstArgument(a.completeNodes),
		RunE: a.connected(func(ctx context.Context, args []string) error {
			now := time.Now().Truncate(time.Second)
			from, err := report.ParseTime(since, now)
			if err != nil {
				return fmt.Errorf("--since: %w", err)
			}
			to, err := report.ParseTime(until, now)
			if err != nil {
				return fmt.Errorf("--until: %w", err)
			}
			if !to.IsZero() && to.Before(from) {
				return errors.New("--until is before --since")
			}
			return a.report(ctx, &report.Report{Scope: report.Scope{Node: cmp.Or(args...), Since: from.UTC(), Until: to.UTC()}, Written: now.UTC()})
		}),
	}
	cmd.Flags().StringVar(&since, "since", "", `The start of the period: an age such as 24h or 7d, or a local time such as "2026-03-01 03:00"`)
	cmd.Flags().StringVar(&until, "until", "", "The end of the period, written likewise")
	return cmd
}

func (a *app) report(ctx context.Context, r *report.Report) error {
	// The report itself says what it lacks, since it will be read far from this terminal.
	gap := func(what string, err error) {
		if err != nil {
			r.Gaps = append(r.Gaps, fmt.Sprintf("%s (%v)", what, err))
			a.Warn("the report lacks " + r.Gaps[len(r.Gaps)-1])
		}
	}
	var (
		sources                                  report.Sources
		policies                                 cluster.Policies
		remediationsErr, policiesErr, machineErr error
	)
	a.Progress("reading the targets and remediations")
	cluster.Together(
		func() { policies, policiesErr = a.Policies(ctx) },
		func() { sources.Machines, machineErr = a.recordedMachines(ctx, r.Node) },
		func() { sources.Remediations, remediationsErr = a.Remediations(ctx, r.Node) })
	if remediationsErr != nil {
		return remediationsErr
	}
	gap("what policies have observed", policiesErr)
	sources.Observations = policies.Observations(r.Node)
	if machineErr != nil && r.Node != "" && len(sources.Remediations)+len(sources.Observations) == 0 {
		return machineErr
	}
	gap("outages, and remediations that were deleted", machineErr)
	r.Outages, r.Incidents = report.Outages(sources.Machines, r.Scope), report.Incidents(sources, r.Scope)
	gap("the events", r.AddEvents(ctx, a.Client))
	return console.Result(a.Console, r, func(out *console.Stream) { out.Printf("%s", r.Markdown()) })
}

// recordedMachines lists no Nodes, since the targets have all that a report needs.
func (a *app) recordedMachines(ctx context.Context, node string) ([]cluster.Machine, error) {
	if node != "" {
		return a.Machines(ctx, node)
	}
	targets, err := a.Targets(ctx, "")
	return targets.Machines(nil), err
}
