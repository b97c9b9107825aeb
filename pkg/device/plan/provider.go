package plan

import (
	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
)

// FindsByProviderID reports whether a device needs no more than this provider ID to find the machine.
func FindsByProviderID(spec *v1alpha1.Device, providerID string) bool {
	location, found := device.ProviderOf(spec.Agent).Locate(providerID)
	return found && location.Problem == "" && (spec.Driver == v1alpha1.DriverBuiltin || len(location.Address) > 0)
}

// fillFromProviderID adds the parts of the node's provider ID that the user left out. It returns the location's Instance.
func fillFromProviderID(spec *v1alpha1.Device, metadata *agent.Metadata, providerID string, values agent.Values) (instance string, _ *Error) {
	location, _ := device.ProviderOf(spec.Agent).Locate(providerID)
	switch plug, hasPlug := values[agent.NamePlug]; {
	case location.Instance == "":
	case spec.Driver != v1alpha1.DriverBuiltin: // An explicit plug is no way out: whatever it named would be another machine.
		return "", agent.Errorf(v1alpha1.ReasonNodeNotIdentified, "the node is %s, which %s cannot address; set driver: Builtin, which can", location.Kind, spec.Agent)
	case hasPlug:
		return "", invalid("--plug in %s would name another machine: the node is %s, which is found by its provider ID alone", plug.Origin, location.Kind)
	}
	for parameter, part := range location.Address {
		name := agent.Name(parameter)
		if _, explicit := values[name]; !explicit && part != "" && metadata.Has(name) {
			values[name] = agent.Value{Text: part, Origin: "the node's providerID", PerNode: true}
		}
	}
	return location.Instance, nil
}

// withProviderHint explains why the provider ID did not identify a cloud node.
func withProviderHint(agentName string, err *Error, values agent.Values) *Error {
	_, hasPlug := values[agent.NamePlug]
	if device.ProviderOf(agentName).Example != nil && err.Reason == v1alpha1.ReasonNodeNotIdentified && !hasPlug {
		err.Message += "; its spec.providerID is missing, or is not one that " + agentName + " can use"
	}
	return err
}
