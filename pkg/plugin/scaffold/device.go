package scaffold

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
	"github.com/picket-operator/picket/pkg/plugin/manifest"
	"github.com/picket-operator/picket/pkg/words"
)

// group is the machines that one device of the template serves. Each has that device as its own, and all have one agent.
type group struct {
	machines []inventory.Machine
	login    Login
	shared   map[string]string
	// secretSuffix names its Secrets. sharedPrefix tells the one for all its machines from another group's.
	secretSuffix, sharedPrefix string
}

// flags are values by flag.
type flags = map[string]string

// newDevice asks for the built-in driver where the agent has one.
func (d *Draft) newDevice(ctx context.Context, agentName string) (v1alpha1.Device, *agent.Metadata, error) {
	device := v1alpha1.Device{Agent: agentName}
	if d.Resolver.Drivers.HasBuiltin(agentName) {
		device.Driver = v1alpha1.DriverBuiltin
	}
	metadata, err := d.Resolver.Metadata(ctx, &device)
	return device, metadata, err
}

// checkShared wants each shared parameter to be one of some agent's, and no part of a login.
func (d *Draft) checkShared(ctx context.Context, agents []string) error {
	for _, name := range slices.Sorted(maps.Keys(d.Shared)) {
		var found *agent.Parameter
		for _, agentName := range agents {
			if _, metadata, err := d.newDevice(ctx, agentName); err == nil && found == nil {
				found, _ = inventory.Parameter(metadata, name)
			}
		}
		if found == nil {
			return fmt.Errorf("--set %s: it is no parameter of %s; kubectl picket agents NAME lists them", name, words.List(agents))
		}
		if inventory.IsLogin(string(found.Name)) {
			return fmt.Errorf("--set %s: a login belongs in a Secret; pass --secret", name)
		}
	}
	return nil
}

func setShared(device *v1alpha1.Device, metadata *agent.Metadata, shared map[string]string) {
	for name, value := range shared {
		if parameter, err := inventory.Parameter(metadata, name); err == nil {
			device.SharedParameters = with(device.SharedParameters, v1alpha1.ParameterName(parameter.Flag), value)
		}
	}
}

// device describes a group, and tries that as the operator will.
func (d *Draft) device(ctx context.Context, g group) (v1alpha1.Device, error) {
	device, metadata, err := d.newDevice(ctx, g.machines[0].Agent)
	if err != nil {
		return device, err
	}
	setShared(&device, metadata, g.shared)
	logins, byParameter := map[string]flags{}, map[*agent.Parameter]map[string]string{}
	for _, m := range g.machines {
		for name, value := range m.Values {
			if parameter, err := metadata.Parameter(name); err != nil {
				return device, fmt.Errorf("%s: %w", placeOf(m), err)
			} else if inventory.IsLogin(name) {
				logins[m.Node] = with(logins[m.Node], parameter.Flag, value)
			} else {
				byParameter[parameter] = with(byParameter[parameter], m.Node, value)
			}
		}
	}
	for parameter, byNode := range byParameter {
		place(&device, parameter, byNode, len(g.machines))
	}
	if err := d.placeLogins(&device, metadata, g, logins); err != nil {
		return device, err
	}

	claims, refusals := d.assess(ctx, device, metadata, g.machines)
	if len(refusals) > 0 && device.Driver != "" {
		d.warn("the agent is run, since the built-in driver refuses %v", refusals[0])
		device.Driver = ""
		claims, refusals = d.assess(ctx, device, metadata, g.machines)
	}
	for i, m := range g.machines {
		if err := d.claim(m, claims[i]); err != nil {
			refusals = append(refusals, fmt.Errorf("%s: %w", placeOf(m), err))
		}
	}
	return device, inventory.Summarize(refusals)
}

// place writes once what most machines agree on, so that one more machine that differs adds only its own line.
func place(device *v1alpha1.Device, parameter *agent.Parameter, byNode map[string]string, machines int) {
	flag := v1alpha1.ParameterName(parameter.Flag)
	usual, shares := majority(byNode, machines)
	if _, set := device.SharedParameters[flag]; set || agent.IsAddress(parameter.Name) {
		shares = false
	}
	if shares {
		device.SharedParameters = with(device.SharedParameters, flag, usual)
	}
	for node, value := range byNode {
		if !shares || value != usual {
			device.NodeParameters = with(device.NodeParameters, flag, with(device.NodeParameters[flag], v1alpha1.NodeName(node), value))
		}
	}
}

// majority returns the value of more than half of the machines, if it can be a shared one: every machine must have some
// value, and a shared one may be read as a template.
func majority(byNode map[string]string, machines int) (string, bool) {
	counts := map[string]int{}
	for _, value := range byNode {
		if counts[value]++; counts[value]*2 > machines {
			return value, len(byNode) == machines && !strings.Contains(value, "{{")
		}
	}
	return "", false
}

// withoutOrigin drops the fields of a spec from a message, since the person has written a row.
var withoutOrigin = strings.NewReplacer(" in sharedparameters", "", " in nodeparameters", "", "sharedparameters: ", "", "nodeparameters: ", "")

// assess resolves each machine as the operator will, and returns what the device of each would switch.
func (d *Draft) assess(ctx context.Context, device v1alpha1.Device, metadata *agent.Metadata, machines []inventory.Machine) (claims []plan.Machines, refusals []error) {
	resolver, keys := d.Resolver, inventory.LoginOf(metadata)
	for _, key := range device.SecretKeys { // The device then reads no others.
		keys = append(keys, string(key))
	}
	resolver.Secrets = draftSecrets{d.secrets, keys}
	for _, m := range machines {
		node := manifest.StandInNode(m.Node, device.Agent)
		node.Spec.ProviderID = "" // The table is for nodes that no provider ID finds.
		readiness := plan.Assess(ctx, resolver, d.Namespace, &v1alpha1.FenceAgentsRemediationSpec{Device: device}, []*corev1.Node{node})
		if claims = append(claims, readiness.Machines); len(readiness.Problems) > 0 {
			refusals = append(refusals, fmt.Errorf("%s: %s", placeOf(m), withoutOrigin.Replace(readiness.Problems[0].Text)))
		}
	}
	return claims, refusals
}

// claim refuses a device that another machine has, and an outlet that this one has twice.
func (d *Draft) claim(m inventory.Machine, claims plan.Machines) error {
	for _, claim := range slices.Sorted(maps.Keys(claims)) {
		switch rival := d.claimed.Rival(claim, m.Node); {
		case rival != "":
			return fmt.Errorf("duplicate address: %s has the same device or outlet as %s (%s), so fencing one would cut the other's power; "+
				"correct one, or leave out a device that they share", m.Node, rival, d.places[rival])
		case d.claimed[claim] != "":
			return errors.New("it has one outlet twice, so another supply would keep its power: correct the PDU or the outlet")
		}
		d.claimed, d.places = with(d.claimed, claim, m.Node), with(d.places, m.Node, placeOf(m))
	}
	return nil
}
