package readiness

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// Machines maps the digest of each machine or outlet to its node. A digest is unsalted: never publish it.
type Machines map[string]string

// Duplicates has a problem for each node whose machine another template gives to another node.
func (m Machines) Duplicates(otherTemplate string, other Machines) []Problem {
	var problems []Problem
	for machine, node := range m {
		if owner, taken := other[machine]; taken && owner != node {
			problems = append(problems, Problem{
				Reason: v1alpha1.ReasonDuplicateMachine, Nodes: []string{node},
				Text: fmt.Sprintf("the address is that of the node %s in the template %s", owner, otherTemplate),
			})
		}
	}
	order := func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Nodes[0], b.Nodes[0]), cmp.Compare(a.Text, b.Text))
	}
	slices.SortFunc(problems, order)
	return slices.CompactFunc(problems, func(a, b Problem) bool { return order(a, b) == 0 })
}
