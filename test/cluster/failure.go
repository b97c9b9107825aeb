package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/picket-operator/picket/test/cluster/machine"
	"github.com/picket-operator/picket/test/lab/rack"
)

// Failure is a way for a node to fail.
type Failure string

// The failures.
const (
	// PowerLost stops the machine. Its BMC says so, and can start it.
	PowerLost Failure = "power"
	// CablePulled leaves the machine running, and writing to its volume. It lasts until Repair.
	CablePulled Failure = "cable"
	// Frozen stops every process, until Repair or a reboot.
	Frozen Failure = "freeze"
	// KubeletDead leaves the containers running, until Repair or a reboot.
	KubeletDead Failure = "kubelet"
	// BMCPowerLost is a power supply that trips, and takes the BMC with it. Switching the outlets off and on resets it.
	BMCPowerLost Failure = "bmc-power"
)

// Failures lists them all.
var Failures = []Failure{PowerLost, CablePulled, Frozen, KubeletDead, BMCPowerLost}

// Victim is the kind of node that a failure hits.
type Victim string

// The victims.
const (
	// Ordinary is a node that does not run Picket's leader. It may run the standby.
	Ordinary Victim = "ordinary"
	// LeadersNode runs Picket's leader.
	LeadersNode Victim = "leader"
)

// Victims lists them all.
var Victims = []Victim{Ordinary, LeadersNode}

// Aim waits until the cluster is at rest, and returns a node of the given kind. It moves the writer there if need be.
func (c *Cluster) Aim(ctx context.Context, victim Victim) (*Node, error) {
	if err := c.Settle(ctx); err != nil {
		return nil, err
	}
	if err := c.AwaitDetection(ctx); err != nil {
		return nil, err
	}
	leader, leaderErr := c.Leader(ctx)
	writer, writerErr := c.writerPod(ctx)
	if err := errors.Join(leaderErr, writerErr); err != nil {
		return nil, err
	}
	suits := func(n *Node) bool { return (n.Name == leader.Spec.NodeName) == (victim == LeadersNode) }
	if n := c.Node(writer.Spec.NodeName); suits(n) {
		return n, nil
	}
	n := c.Nodes[slices.IndexFunc(c.Nodes, suits)]
	if err := c.moveWriter(ctx, n); err != nil {
		return nil, fmt.Errorf("moving the writer to %s: %w", n.Name, err)
	}
	return n, c.Settle(ctx)
}

// Fail makes the node fail. Kubernetes is left to find out.
func (n *Node) Fail(failure Failure) error {
	n.cluster.say(fmt.Sprintf("%s fails: %s", n.Name, failure))
	switch failure {
	case PowerLost:
		n.SetPower(rack.Off)
		return nil
	case CablePulled:
		return n.host.SetCable(false)
	case Frozen:
		return n.host.SetFrozen(true)
	case KubeletDead:
		return n.host.KillKubelet()
	case BMCPowerLost:
		defer n.SetPower(rack.Off)
		_, err := n.setBMCDead(true)
		return err
	}
	return fmt.Errorf("unknown failure %q", failure)
}

// BlockKubeletPort puts a firewall in front of the node's kubelet, until Repair or a reboot.
func (n *Node) BlockKubeletPort(reaction machine.Reaction) error {
	return n.host.BlockKubeletPort(reaction)
}

// LoseConnections silently ends the kubelet's connections to the API server. It must find out, and make new ones.
func (n *Node) LoseConnections() error { return n.host.LoseConnections() }

// Repair ends whatever failure the node has, as a person in front of it would.
func (n *Node) Repair() error {
	_, err := n.setBMCDead(false)
	err = errors.Join(err, n.host.SetCable(true), n.host.OpenFirewall(), n.host.SetFrozen(false), n.host.StartKubelet())
	n.SetPower(rack.On)
	return err
}

// followOutlets resets a power supply that has tripped, once both outlets are live again.
func (n *Node) followOutlets(command rack.Command) {
	if command.Power != rack.On || n.Outlets[0].Power() != rack.On || n.Outlets[1].Power() != rack.On {
		return
	}
	if changed, err := n.setBMCDead(false); err != nil {
		n.cluster.broke(err)
	} else if changed {
		n.SetPower(rack.On)
	}
}

func (n *Node) setBMCDead(dead bool) (changed bool, err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.bmcDead == dead {
		return false, nil
	}
	n.bmcDead = dead
	return true, n.slot.SetBMC(!dead)
}
