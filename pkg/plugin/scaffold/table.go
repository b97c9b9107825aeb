package scaffold

import (
	"context"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
	"github.com/picket-operator/picket/pkg/words"
)

// FromInventory covers the nodes of a table, as package inventory reads it. It fills in the options that it knows.
func (d *Draft) FromInventory(ctx context.Context, data []byte, options inventory.Options) error {
	options.HasLogin, options.HasPDULogin = d.Login.Secret != "", d.PDULogin.Secret != ""
	_, options.HasAddress = d.Shared[device.IP]
	options.Agents = func(name string) (*agent.Metadata, error) {
		_, metadata, err := d.newDevice(ctx, name)
		return metadata, err
	}
	table, err := inventory.Read(data, options)
	if err != nil {
		return err
	}
	d.Warnings, d.listed = append(d.Warnings, table.Warnings...), len(table.Machines)
	if !table.ChoosesLanplus {
		d.preferLanplus(table.Machines)
	}
	d.compareWithNodes(table.Machines)
	return d.fromMachines(ctx, table.Machines)
}

// preferLanplus asks for IPMI 2.0, the only version that most BMCs still accept.
func (d *Draft) preferLanplus(machines []inventory.Machine) {
	for _, m := range machines {
		if _, set := d.Shared["lanplus"]; !set && m.Agent == inventory.AgentIPMI {
			m.Values["lanplus"] = ""
		}
	}
}

func (d *Draft) compareWithNodes(machines []inventory.Machine) {
	if d.Nodes == nil {
		return
	}
	listed, addresses := sets.New[string](), sets.New[string]()
	for i := range d.Nodes {
		for _, address := range d.Nodes[i].Status.Addresses {
			addresses.Insert(address.Address)
		}
	}
	var own []string
	for _, m := range machines {
		// A device with a plug, such as a hypervisor, may well be a node too.
		if listed.Insert(m.Node); addresses.Has(m.Values[device.IP]) && m.Values[device.Plug] == "" && m.Values[device.Port] == "" {
			own = append(own, m.Node)
		}
	}
	if len(own) > 0 {
		d.warn(`the address given for %s is a Node's own, which would be sent the BMC's login; give the BMCs' addresses in a column "bmc ip"`, words.List(own))
	}
	if strangers := listed.Difference(sets.New(cluster.NamesOf(d.Nodes)...)); len(strangers) > 0 {
		d.warn("the cluster has no Node by these names: %s", words.List(strangers.UnsortedList()))
	}
	if missing := sets.New(cluster.NamesOf(d.SelectedNodes())...).Difference(listed); len(missing) > 0 {
		d.warn("these nodes have no row, and so cannot be fenced: %s", words.List(missing.UnsortedList()))
	}
}
