package cluster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// Severity says whether fencing would fail, or only might.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is a problem, and what to do about it. status and doctor both show those of Incidents, Brakes and Unpowered.
type Finding struct {
	Severity Severity `json:"severity"`
	// Reason is set for a brake, to what a remediation that it holds would say.
	Reason  v1alpha1.Reason `json:"-"`
	Problem string          `json:"problem"`
	// Details has a line for each node, if the finding is about several.
	Details []string `json:"details,omitempty"`
	// Fix has a line for each thing to do.
	Fix string `json:"fix"`
}

// ByCause groups machines, so that each cause gets one finding.
func ByCause(machines []Machine, causeOf func(Machine) string) (groups [][]Machine) {
	grouped := map[string][]Machine{}
	for _, m := range machines {
		grouped[causeOf(m)] = append(grouped[causeOf(m)], m)
	}
	for _, cause := range slices.Sorted(maps.Keys(grouped)) {
		groups = append(groups, grouped[cause])
	}
	return groups
}

// Capped keeps some findings from hiding all others. Errors go before warnings, so the worst severity stays the same.
func Capped(findings []Finding) []Finding {
	const most = 20
	if len(findings) <= most {
		return findings
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.Severity, b.Severity) })
	return append(findings[:most], Finding{
		Severity: findings[most].Severity, Problem: fmt.Sprintf("and %d more", len(findings)-most), Fix: "mend those above, and look again",
	})
}
