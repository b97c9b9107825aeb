package plugin

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/plugin/report"
	"github.com/picket-operator/picket/pkg/remediation"
)

func (a *app) statusCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "status [NODE]",
		Short: "Show what is down now, what holds cuts, and running and past remediations",
		Long: "Show the nodes whose workloads wait and what to do next, what holds cuts, running and past remediations, the machines\n" +
			"that are not fenceable or are being switched, what a policy has observed or detected, and each node's last rehearsal.\n" +
			"OFF, RELEASED and ON count from the start. Long tables are cut short, and -o json has everything.\n" +
			"With a node, also show the timeline of each of its remediations that still exists.",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: firstArgument(a.completeNodes),
		RunE:              a.connected(func(ctx context.Context, args []string) error { return a.status(ctx, cmp.Or(args...)) }),
	}
}

// statusEntry is a remediation that exists, or one that only its target or a policy remembers.
type statusEntry struct {
	Node       string             `json:"node"`
	Namespace  string             `json:"namespace,omitempty"`
	Name       string             `json:"name"`
	Past       bool               `json:"past"`
	Phase      v1alpha1.Phase     `json:"phase,omitempty"`
	Reason     v1alpha1.Reason    `json:"reason,omitempty"`
	Power      v1alpha1.Reason    `json:"power,omitempty"`
	Times      v1alpha1.StepTimes `json:"times"`
	WaitingFor string             `json:"waitingFor,omitempty"`
	// Held is the reason for which a policy holds it now.
	Held        v1alpha1.Reason       `json:"held,omitempty"`
	Observation *v1alpha1.Observation `json:"observation,omitempty"`
	// Rehearsal is the node's record, in its newest entry.
	Rehearsal cluster.ProofRecord `json:"rehearsal,omitzero"`
	// Detection is what was found of the node, in its newest entry.
	Detection *detected `json:"detection,omitempty"`
	// Target is what the FenceTarget says, in the newest entry of a node that was named or needs a look.
	Target *targetSummary `json:"target,omitempty"`
}

// targetSummary is what a machine's FenceTarget says of it now.
type targetSummary struct {
	Fenceable   metav1.Condition          `json:"fenceable,omitzero"`
	Outage      *v1alpha1.Outage          `json:"outage,omitempty"`
	Detection   *v1alpha1.TargetDetection `json:"detection,omitempty"`
	Fence       *v1alpha1.FenceProgress   `json:"fence,omitempty"`
	WantedPower v1alpha1.PowerState       `json:"wantedPower,omitempty"`
}

// detected is what detection has found of one node.
type detected struct {
	// Verdicts has the newest first.
	Verdicts []v1alpha1.VerdictRecord `json:"verdicts,omitempty"`
	// Spared is why the node gets none, although it is silent.
	Spared string `json:"spared,omitempty"`
}

func (a *app) status(ctx context.Context, name string) error {
	var (
		live                          []cluster.Remediation
		machines                      []cluster.Machine
		policies                      cluster.Policies
		err, machinesErr, policiesErr error
	)
	cluster.Together(func() { live, err = a.Remediations(ctx, name) }, func() { machines, machinesErr = a.Machines(ctx, name) },
		func() { policies, policiesErr = a.Policies(ctx) })
	if len(live) > 0 {
		machinesErr = client.IgnoreNotFound(machinesErr)
	}
	if err = cmp.Or(err, machinesErr, policiesErr); err != nil {
		return err
	}
	present, shown := cluster.WithNodes(machines), targetsToShow(machines, name != "")
	// Templates only tell which devices the fallen share, and whether a proof is of today's. A user who may not list them is told less.
	templates, _ := a.TemplatesFor(ctx, "", cluster.Filter(present, func(m *cluster.Machine) bool {
		return name == "" || cluster.ReadProofs(m.Node).Proof != nil
	})...)
	for _, incident := range cluster.Incidents(present, templates) {
		printFinding(a.Text(), incident, "Down:", "  ", "  next:")
	}
	a.printBrakes(cluster.Filter(policies.InForce, func(policy *cluster.Policy) bool {
		return name == "" || len(present) == 0 || cluster.Governs(policy, present[0].Node)
	}))
	for _, finding := range cluster.Capped(cluster.Unpowered(machines)) {
		printFinding(a.Text(), finding, "Off:", "  ", "  next:")
	}

	verdicts := verdictsOf(policies.InForce, name)
	entries := annotate(statusEntries(live, machines, policies.Observations(name)), present, shown, verdicts)
	return console.Result(a.Console, entries, func(out *console.Stream) {
		if rows := console.Rows(entries, remediationRow, "NODE", "REMEDIATION", "STARTED", "PHASE", "OFF", "RELEASED", "ON", "DETAIL"); len(rows) > 1 {
			out.CappedTable(rows)
		} else {
			out.Printf("No remediation is running, and no fence is remembered.\n")
		}
		printSection(out, "Machines", console.Rows(shown, machineRow, "NODE", "FENCEABLE", "OUTAGE", "FENCE", "WANTED", "DETAIL"))
		printFenceable(out, machines)
		printSection(out, "What Picket would have done", console.Rows(entries, observationRow, "NODE", "OBSERVED", "WAITED", "OUTCOME", "POWER", "PODS", "VOLUMES", "DETAIL"))
		printSection(out, "Verdicts", console.Rows(verdicts, verdictRow, "NODE", "VERDICT", "GIVEN", "BEFORE KUBERNETES", "BACK AFTER", "WITNESSES"))
		printSection(out, "Silent, with no verdict", console.Rows(present, sparedRow, "NODE", "SINCE", "REASON", "WHY"))
		printProofs(ctx, out, present, templates)
		for i := 0; name != "" && i < len(live); i++ {
			out.Printf("\n%s:\n", cluster.Ref(&live[i]))
			for _, moment := range report.Timeline(&live[i].Status) {
				printMoment(out, moment, &live[i])
			}
		}
	})
}

// annotate gives what is known of a node to its newest entry. A node that needs a look and has none gets one, with no
// remediation's name.
func annotate(entries []statusEntry, present, shown []cluster.Machine, verdicts []v1alpha1.VerdictRecord) []statusEntry {
	newest := map[string]int{}
	for i, entry := range slices.Backward(entries) {
		newest[entry.Node] = i
	}
	of := func(node string, past bool) *statusEntry {
		if _, has := newest[node]; !has {
			newest[node], entries = len(entries), append(entries, statusEntry{Node: node, Past: past})
		}
		return &entries[newest[node]]
	}
	for _, verdict := range verdicts {
		entry := of(string(verdict.Node), true)
		entry.Detection = cmp.Or(entry.Detection, &detected{})
		entry.Detection.Verdicts = append(entry.Detection.Verdicts, verdict)
	}
	for _, m := range shown {
		entry, status := of(m.Name, false), m.Status()
		entry.Target = &targetSummary{m.Fenceable(), m.Outage(), status.Detection, status.Fence, status.Power.Wanted}
		if isSpared(m) {
			entry.Detection = cmp.Or(entry.Detection, &detected{})
			entry.Detection.Spared = status.Detection.Message
		}
	}
	for _, m := range present {
		if i, has := newest[m.Name]; has {
			entries[i].Rehearsal = cluster.ReadProofs(m.Node)
		}
	}
	return entries
}

// statusEntries lists the newest first.
func statusEntries(live []cluster.Remediation, machines []cluster.Machine, observations map[types.UID]*v1alpha1.Observation) []statusEntry {
	entries, exists := []statusEntry{}, map[types.UID]bool{}
	for i := range live {
		far := &live[i]
		exists[far.UID] = true
		entry := statusEntry{
			Node: remediation.NodeName(far), Namespace: far.Namespace, Name: far.Name, Phase: far.Status.Phase,
			Reason: v1alpha1.Reason(cluster.Condition(far.Status.Conditions, v1alpha1.ConditionSucceeded).Reason),
			Power:  v1alpha1.Reason(cluster.Condition(far.Status.Conditions, v1alpha1.ConditionPowerRestored).Reason),
			Times:  far.Status.Times, WaitingFor: waitingFor(far), Observation: observations[far.UID],
		}
		if hold, held := cluster.Hold(far); held {
			entry.Held = v1alpha1.Reason(hold.Reason)
		}
		entry.Times.Started = cmp.Or(entry.Times.Started, &metav1.MicroTime{Time: far.CreationTimestamp.Time})
		entries = append(entries, entry)
	}
	for _, m := range machines {
		for _, past := range slices.Backward(m.History()) { // Of several tries, the last tells.
			if exists[past.UID] || past.Times.Started == nil {
				continue
			}
			exists[past.UID] = true
			phase := v1alpha1.PhaseFailed
			if past.Result == v1alpha1.ReasonFinished {
				phase = v1alpha1.PhaseSucceeded
			}
			entries = append(entries, statusEntry{
				Node: m.Name, Name: past.Name, Past: true, Phase: phase, Reason: past.Result, Power: past.Power, Times: past.Times,
				Observation: observations[past.UID],
			})
		}
	}
	for _, uid := range slices.Sorted(maps.Keys(observations)) {
		if seen := observations[uid]; !exists[uid] {
			entries = append(entries, statusEntry{
				Node: string(seen.Node), Past: true, Times: v1alpha1.StepTimes{Started: &metav1.MicroTime{Time: seen.Time.Time}}, Observation: seen,
			})
		}
	}
	slices.SortStableFunc(entries, func(a, b statusEntry) int { return b.Times.Started.Compare(a.Times.Started.Time) })
	return entries
}

// targetsToShow has the machine that was named, or else those that need a look: a fleet's others would only hide them. Those
// that something is happening to come first, and those whose Node was deleted last.
func targetsToShow(machines []cluster.Machine, named bool) []cluster.Machine {
	var busy, idle, deleted []cluster.Machine
	for _, m := range machines {
		switch status := m.Status(); {
		case m.Target == nil:
		case m.Outage() != nil, status.Detection != nil, status.Fence != nil, status.Power.Wanted != "", m.CutOutlet() != "":
			busy = append(busy, m)
		case !named && m.Fenceable().Status != metav1.ConditionFalse:
		case m.Node == nil:
			deleted = append(deleted, m)
		default:
			idle = append(idle, m)
		}
	}
	return slices.Concat(busy, idle, deleted)
}

// verdictsOf gathers those that the policies remember of one node, or of all. The newest comes first.
func verdictsOf(policies []cluster.Policy, name string) (verdicts []v1alpha1.VerdictRecord) {
	for i := range policies {
		if status := policies[i].Status.Detection; status != nil {
			verdicts = append(verdicts, status.Verdicts...)
		}
	}
	slices.Reverse(verdicts)
	slices.SortStableFunc(verdicts, func(a, b v1alpha1.VerdictRecord) int { return b.Time.Compare(a.Time.Time) })
	return slices.DeleteFunc(verdicts, func(v v1alpha1.VerdictRecord) bool { return name != "" && name != string(v.Node) })
}

// isSpared is true of a silent node that gets no verdict, unless that is only because it is being fenced, or has been.
func isSpared(m cluster.Machine) bool {
	found := m.Status().Detection
	return found != nil && found.Verdict == "" && found.Reason != v1alpha1.ReasonRemediating && found.Reason != v1alpha1.ReasonAlreadyFenced
}
