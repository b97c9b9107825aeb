package plugin

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/words"
)

type rehearsalState string

const (
	// stateLeftOut is for a node that is not meant to be fenced, and stateUnfit for one that cannot be rehearsed now.
	stateLeftOut rehearsalState = "LeftOut"
	stateUnfit   rehearsalState = "Unfit"
	stateProven  rehearsalState = "Proven"
	stateDue     rehearsalState = "Due"

	statePassed rehearsalState = "Passed"
	stateFailed rehearsalState = "Failed"
	// stateStopped says nothing of the node's fencing: a policy, the drain or a person ended the rehearsal.
	stateStopped rehearsalState = "Stopped"
)

// plannedNode is a node of a rehearsal, and what has become of it.
type plannedNode struct {
	Node   string         `json:"node"`
	State  rehearsalState `json:"state"`
	Levels []int32        `json:"levels,omitempty"`
	Detail string         `json:"detail,omitempty"`

	machine  cluster.Machine
	template *cluster.Template
	// devices is their digest.
	devices string
	record  cluster.ProofRecord
}

// stayedDown is true of a node whose trial has failed, and that has not come back.
func (p *plannedNode) stayedDown() bool {
	progress := p.record.Progress
	return p.State == stateUnfit && progress != nil && progress.Trial != nil && !nodeutil.IsReady(p.machine.Node)
}

// plan lists the nodes in the order of their turns.
func (r *rehearsal) plan(ctx context.Context, names []string) ([]*plannedNode, error) {
	r.Progress("reading the nodes and their devices")
	machines, err := r.selectMachines(ctx, selection{names, r.selector})
	if err != nil {
		return nil, err
	}
	r.warnOfOtherCordons(ctx, cluster.Names(machines))
	templates, err := r.TemplatesFor(ctx, r.templateName, machines...)
	if err != nil {
		return nil, err
	}
	var quorum nodeutil.Quorum
	if slices.ContainsFunc(machines, func(m cluster.Machine) bool { return nodeutil.IsControlPlane(m.Node) }) {
		if quorum, err = r.Quorum(ctx); err != nil {
			return nil, err
		}
	}
	var plan []*plannedNode
	for _, m := range machines {
		planned := r.planNode(ctx, m, templates, quorum)
		if planned.State == stateLeftOut && len(names) > 0 {
			return nil, errors.New(planned.Detail)
		}
		plan = append(plan, planned)
	}
	if len(inState(plan, stateLeftOut)) == len(plan) {
		return nil, fmt.Errorf("there is no node to rehearse: none that was selected has a template %s", r.Where())
	}
	slices.SortStableFunc(plan, func(a, b *plannedNode) int { return cmp.Compare(a.turn(), b.turn()) })
	return plan, nil
}

func (r *rehearsal) warnOfOtherCordons(ctx context.Context, asked []string) {
	cordoned, _ := r.Nodes(ctx, client.MatchingFields{"spec.unschedulable": "true"}) // It is only a hint.
	for i := range cordoned {
		if node := &cordoned[i]; cluster.ReadProofs(node).Cordoned() && !slices.Contains(asked, node.Name) {
			r.Warn(fmt.Sprintf("a rehearsal of %s is under way or was left unfinished, so that node is cordoned too", node.Name))
		}
	}
}

// turn puts first a node that a rehearsal has out of service, and the control plane last.
func (p *plannedNode) turn() int {
	switch {
	case p.record.InFlight() || p.record.Cordoned():
		return 0
	case nodeutil.IsControlPlane(p.machine.Node):
		return 2
	}
	return 1
}

func (r *rehearsal) planNode(ctx context.Context, m cluster.Machine, templates []cluster.Template, quorum nodeutil.Quorum) *plannedNode {
	node, record := m.Node, cluster.ReadProofs(m.Node)
	planned := &plannedNode{Node: m.Name, machine: m, record: record}
	is := func(state rehearsalState, detail string) *plannedNode {
		planned.State, planned.Detail = state, detail
		return planned
	}
	covering := m.Covering(templates)
	switch {
	case nodeutil.Excluded(node):
		return is(stateLeftOut, fmt.Sprintf("%s has the label %s=true", node.Name, medik8s.LabelExclude))
	case len(covering) == 0:
		return is(stateLeftOut, "no template covers "+node.Name)
	case len(covering) > 1:
		return is(stateUnfit, fmt.Sprintf("several templates cover %s (%s): pass --template", node.Name, words.List(cluster.Refs(covering))))
	}
	planned.template = &covering[0]
	planned.Levels, planned.devices = levelsToProve(ctx, planned.template, m), devicesDigest(ctx, planned.template, m)
	detail := describeRecord(record, planned.devices)
	switch unfit := whyUnfit(node, quorum.Risk(node)); {
	case len(planned.Levels) == 0:
		return is(stateUnfit, fmt.Sprintf("each level of %s cuts a fabric, which Picket never switches on again", node.Name))
	case record.Holds(planned.devices, r.maxAge) && !r.again:
		return is(stateProven, detail)
	case unfit != "" && !record.InFlight():
		return is(stateUnfit, unfit)
	}
	return is(stateDue, detail)
}

// whyUnfit is empty for a node whose cut would prove something, and would not stop the cluster.
func whyUnfit(node *corev1.Node, quorumRisk string) string {
	switch {
	case !nodeutil.IsReady(node):
		return node.Name + " is not Ready"
	case node.Status.NodeInfo.BootID == "":
		return node.Name + " reports no boot ID, so a reboot could not be seen"
	case quorumRisk != "":
		return fmt.Sprintf("without %s, the control plane's quorum is at risk: %s", node.Name, quorumRisk)
	}
	return ""
}

// levelsToProve lists a node's levels, less those with a fabric device: the node would not come back from one.
func levelsToProve(ctx context.Context, template *cluster.Template, m cluster.Machine) []int32 {
	var levels, fabrics []int32
	for _, device := range m.Devices(template) {
		levels = append(levels, device.ID.Level)
		if metadata, err := agent.Shipped().Lookup(ctx, device.Agent); err == nil && metadata.Fabric() {
			fabrics = append(fabrics, device.ID.Level)
		}
	}
	return slices.DeleteFunc(slices.Compact(levels), func(level int32) bool { return slices.Contains(fabrics, level) })
}

// devicesDigest changes when a node gets another device or machine. Anyone who can read the Node sees it, so no login goes into it.
func devicesDigest(ctx context.Context, template *cluster.Template, m cluster.Machine) string {
	described := []string{m.Node.Status.NodeInfo.SystemUUID}
	for _, device := range m.Devices(template) {
		described = append(described, fmt.Sprint(device.ID, device.Agent, device.Driver, address(ctx, device, flagsFor(device, m.Name), m.Node)))
	}
	digest := sha256.Sum256([]byte(strings.Join(described, "\n")))
	return fmt.Sprintf("%x", digest[:8])
}
