package scaffold

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
)

// attemptsBeforeFallback keeps a BMC that hangs from holding the outlets up for five minutes.
const attemptsBeforeFallback int32 = 2

// fleetLevel is a level that some of the machines have in common, with the values of them all.
type fleetLevel struct {
	machines []inventory.Machine
	devices  []v1alpha1.Device
}

// fromMachines finds a level for each agent of the machines' own devices, and then one for each way to feed them.
// It writes them as FenceTargets, unless the Secrets are outside the operator's namespace, where no target can use them.
func (d *Draft) fromMachines(ctx context.Context, machines []inventory.Machine) error {
	byAgent, byFeeds := map[string][]inventory.Machine{}, map[string][]inventory.Machine{}
	for _, m := range machines {
		if m.Values != nil {
			byAgent[m.Agent] = append(byAgent[m.Agent], m)
		}
		if key := feedsOf(m); key != "" {
			byFeeds[key] = append(byFeeds[key], m)
		}
	}
	if err := d.checkShared(ctx, slices.Sorted(maps.Keys(byAgent))); err != nil {
		return err
	}

	var levels []fleetLevel
	for _, name := range slices.Sorted(maps.Keys(byAgent)) {
		g := group{machines: byAgent[name], login: d.Login, shared: d.Shared, secretSuffix: "login"}
		if len(byAgent) > 1 {
			g.sharedPrefix = strings.ReplaceAll(strings.TrimPrefix(name, "fence_"), "_", "-") + "-"
		}
		device, err := d.device(ctx, g)
		if err != nil {
			return err
		}
		if len(byFeeds) > 0 {
			device.RetryCount = new(attemptsBeforeFallback)
		}
		levels = append(levels, fleetLevel{g.machines, []v1alpha1.Device{device}})
	}
	for _, key := range slices.Sorted(maps.Keys(byFeeds)) {
		level, err := d.outletLevel(ctx, byFeeds[key])
		if err != nil {
			return err
		}
		levels = append(levels, level)
	}
	if d.Namespace != d.OperatorNamespace {
		return d.describeInTemplate(machines, levels)
	}
	d.describeInTargets(machines, levels)
	return nil
}

// describeInTemplate lists the machines in the template.
func (d *Draft) describeInTemplate(machines []inventory.Machine, levels []fleetLevel) error {
	if len(levels) > plan.MaxLevels {
		return fmt.Errorf("these devices need %d levels, and a template may have %d: split the table, and give each part a --name", len(levels), plan.MaxLevels)
	}
	d.warn("the template lists the nodes itself, since FenceTargets can use only the Secrets of the operator's namespace, %s", d.OperatorNamespace)
	for _, fleet := range levels {
		level := v1alpha1.Level{Devices: fleet.devices}
		if len(fleet.machines) < len(machines) {
			selector, err := d.selectorOf(fleet.machines)
			if err != nil {
				return fmt.Errorf("%w, so no level can select it: give each kind of device a table, a --name and a --selector of its own", err)
			}
			level.NodeSelector = nodeSelector(selector)
		}
		d.spec.Levels = append(d.spec.Levels, level)
	}
	if len(levels) == 1 && len(machines[0].Outlets) == 0 { // A fleet of one kind needs no levels.
		d.spec = v1alpha1.FenceAgentsRemediationSpec{Device: levels[0].devices[0]}
	}
	if d.Selector == nil {
		var err error
		if d.Selector, err = d.selectorOf(machines); err != nil {
			d.warn("%v, so all nodes are selected; pass --selector", err)
		}
	}
	return nil
}

// feedsOf is alike for machines whose outlets fit the same list of devices.
func feedsOf(m inventory.Machine) string {
	var agents []string
	for _, outlet := range m.Outlets {
		agents = append(agents, outlet.Agent)
	}
	return strings.Join(agents, " ")
}

// outletLevel has a device for each PDU of some machines that are fed alike.
func (d *Draft) outletLevel(ctx context.Context, machines []inventory.Machine) (fleetLevel, error) {
	level, pdus := fleetLevel{machines: machines}, len(machines[0].Outlets)
	if pdus > plan.MaxDevices {
		return level, fmt.Errorf("%s has %d PDUs; the limit is %d", placeOf(machines[0]), pdus, plan.MaxDevices)
	}
	for pdu := range pdus {
		g := group{machines: slices.Clone(machines), login: d.PDULogin, secretSuffix: "pdu-login"}
		for i := range machines {
			g.machines[i].Device = machines[i].Outlets[pdu]
		}
		device, err := d.device(ctx, g)
		if err != nil {
			return level, err
		}
		level.devices = append(level.devices, device)
	}
	return level, nil
}

func (d *Draft) selectorOf(machines []inventory.Machine) (*metav1.LabelSelector, error) {
	names := make([]string, len(machines))
	for i, m := range machines {
		names[i] = m.Node
	}
	requirement := d.hostnames(metav1.LabelSelectorOpIn, names)
	for i, value := range requirement.Values {
		if len(validation.IsValidLabelValue(value)) > 0 {
			return nil, fmt.Errorf("the name in %s is too long for a label", placeOf(machines[i]))
		}
	}
	return narrowed(nil, requirement), nil
}

// placeOf says where to look for a machine's mistake.
func placeOf(m inventory.Machine) string {
	if m.Row == 0 {
		return "the node " + m.Node
	}
	return fmt.Sprintf("row %d", m.Row)
}
