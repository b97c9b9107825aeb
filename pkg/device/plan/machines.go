package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
)

// Machines maps the digest of each machine or outlet to its node. A digest is unsalted: never publish it.
type Machines map[string]string

// A BMC as a whole and one system on it are kept under these prefixes.
const wholeBMC, oneSystem = "whole ", "system "

func claimsOf(traits *device.Traits) []string {
	switch {
	case traits.BMC == "":
		return traits.Machines
	case traits.WholeBMC:
		return append(slices.Clip(traits.Machines), wholeBMC+traits.BMC)
	}
	return append(slices.Clip(traits.Machines), oneSystem+traits.BMC)
}

// overlaps lists the claims that no other node may have beside this one. Systems may share a BMC with each other.
func overlaps(claim string) []string {
	if bmc, whole := strings.CutPrefix(claim, wholeBMC); whole {
		return []string{claim, oneSystem + bmc}
	}
	if bmc, system := strings.CutPrefix(claim, oneSystem); system {
		return []string{wholeBMC + bmc}
	}
	return []string{claim}
}

// Rival names another node that has the machine which a node claims, if any.
func (m Machines) Rival(claim, node string) string {
	for _, rival := range overlaps(claim) {
		if owner, taken := m[rival]; taken && owner != node {
			return owner
		}
	}
	return ""
}

// Duplicates has a problem for each node whose machine another template gives to another node.
func (m Machines) Duplicates(otherTemplate string, other Machines) []Problem {
	var problems []Problem
	for machine, node := range m {
		if owner := other.Rival(machine, node); owner != "" {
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
