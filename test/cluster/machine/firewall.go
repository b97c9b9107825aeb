package machine

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"

	"github.com/picket-operator/picket/test/cluster/network"
)

// Reaction is what a firewall does with a packet, in the words of nftables.
type Reaction string

// The reactions.
const (
	Drop   Reaction = "drop"
	Reject Reaction = "reject with tcp reset"
)

const (
	kubeletPort = 10250
	// table holds the lab's rules. They last until OpenFirewall or a reboot.
	table = "ip lab"
)

// BlockKubeletPort turns every connection to it away. The kubelet's own connections go on.
func (m *Machine) BlockKubeletPort(reaction Reaction) error {
	return m.ifRunning(func(b *boot) error {
		return b.filter("input", fmt.Sprintf("tcp dport %d %s", kubeletPort, reaction))
	})
}

// LoseConnections drops all that belongs to the kubelet's present connections to the API server, as a load balancer
// does that has forgotten them. Neither end is told, and new ones work.
func (m *Machine) LoseConnections() error {
	return m.ifRunning(func(b *boot) error {
		sockets, err := b.inNetwork("ss", "--tcp", "--numeric", "--no-header", "state", "established", "dst", network.Gateway)
		if err != nil {
			return err
		}
		var ports []string
		for line := range strings.Lines(sockets) {
			_, port, _ := strings.Cut(strings.Fields(line)[2], ":")
			ports = append(ports, port)
		}
		if len(ports) == 0 {
			return fmt.Errorf("%s has no connection to the API server", m.config.Name)
		}
		set := strings.Join(ports, ",")
		if err := b.filter("input", "tcp dport {"+set+"} drop"); err != nil {
			return err
		}
		return b.filter("output", "tcp sport {"+set+"} drop")
	})
}

// OpenFirewall removes every rule.
func (m *Machine) OpenFirewall() error {
	return m.ifRunning(func(b *boot) error {
		_, err := b.inNetwork("nft", "add table "+table+"; delete table "+table)
		return err
	})
}

func (b *boot) filter(hook, rule string) error {
	_, err := b.inNetwork("nft", fmt.Sprintf("add table %[1]s; add chain %[1]s %[2]s {type filter hook %[2]s priority 0;}; add rule %[1]s %[2]s %[3]s", table, hook, rule))
	return err
}

// inNetwork runs a command in the machine's network namespace.
func (b *boot) inNetwork(command ...string) (string, error) {
	out, err := exec.Command("nsenter", append([]string{"--net", "--target", strconv.Itoa(b.init.Pid)}, command...)...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%q: %w: %s", command, err, out)
	}
	return string(out), nil
}
