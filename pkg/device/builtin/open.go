package builtin

import (
	"errors"
	"maps"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
)

// OpenRequest is one device of a spec, for one node.
type OpenRequest struct {
	Agent  string
	Values agent.Values
	Node   *corev1.Node
	// Instance, unless empty, names a machine that its provider ID finds and that no --plug could.
	Instance        string
	RequireIdentity bool
	// Allow lists the refused parameters that an administrator has opened.
	Allow []string
}

// Opened is a device of a built-in driver.
type Opened struct {
	Power device.Device
	// Traits are those that the agent's device has, wherever the agent would take the same values.
	Traits device.Traits
	// RequireIdentity is true if it was asked for, or if nothing else tells the node's machine from the others.
	RequireIdentity bool
}

// OpenSpec checks a request and returns its device, without contacting it. The error is an *agent.Error.
func (d *Drivers) OpenSpec(r OpenRequest) (Opened, error) {
	metadata, err := d.Lookup(r.Agent)
	if err != nil {
		return Opened{}, err
	}
	for _, p := range metadata.Parameters() {
		if value, given := r.Values[p.Name]; given {
			if err := d.CheckHonoured(r.Agent, p); err != nil {
				return Opened{}, agent.Errorf(v1alpha1.ReasonInvalidParameters, "%s: %v", value.Origin, err)
			}
		}
	}
	if ca := r.Values[NameCA]; len(ca.Text) > agent.MaxValueBytes {
		return Opened{}, agent.Errorf(v1alpha1.ReasonInvalidParameters, "--ssl-ca in %s is longer than %d bytes", ca.Origin, agent.MaxValueBytes)
	}
	opened, secrets, err := d.check(metadata, r)
	if err != nil {
		return Opened{}, err
	}

	settings := Settings{Agent: r.Agent, Values: metadata.WithDefaults(r.Values), ProviderID: r.Node.Spec.ProviderID, SystemUUID: r.Node.Status.NodeInfo.SystemUUID}
	if opened.Power, err = d.Open(settings, secrets); err != nil {
		// A driver does not say whether a value is wrong or missing.
		return Opened{}, &agent.Error{Reason: v1alpha1.ReasonInvalidParameters, Message: err.Error(), Lacking: true}
	}
	return opened, nil
}

// check has the values checked as the agent's would be. Where the driver finds the machine by the Node, what it finds
// it by stands in for the flag that the agent would need, so that the machine has digests of its own.
func (d *Drivers) check(metadata *agent.Metadata, r OpenRequest) (opened Opened, secrets []string, err error) {
	values := maps.Clone(r.Values)
	delete(values, NameCA) // Its line ends would be refused, but no agent reads it, and it is no secret.
	standIn := func(name agent.Name, text string) bool {
		if _, given := values[name]; given || text == "" || !metadata.Has(name) {
			return false
		}
		values[name] = agent.Value{Text: text, Origin: "the Node", PerNode: true}
		return true
	}
	uuid := string(device.UUIDOf(r.Node))
	standIn(agent.NamePlug, r.Instance)
	driver := d.byAgent[r.Agent]
	if driver.AgentRequiresIt {
		standIn(driver.UUIDReplaces, uuid)
	}

	opened.RequireIdentity = r.RequireIdentity
	command, err := metadata.Command(values, r.Allow)
	target := ""
	if err == nil {
		target = command.Traits().Target
	}
	// Nodes may share an address, as the blades of a chassis do, but only a verified UUID then tells their machines apart.
	if (err == nil && r.RequireIdentity || notIdentified(err)) && !driver.AgentRequiresIt && standIn(driver.UUIDReplaces, uuid) {
		opened.RequireIdentity = true
		command, err = metadata.Command(values, r.Allow)
	}
	if err != nil {
		return Opened{}, nil, err
	}
	if opened.Traits = *command.Traits(); target != "" {
		opened.Traits.Target = target
	}
	return opened, command.Secrets(), nil
}

func notIdentified(err error) bool {
	refusal, ok := errors.AsType[*agent.Error](err)
	return ok && refusal.Reason == v1alpha1.ReasonNodeNotIdentified
}
