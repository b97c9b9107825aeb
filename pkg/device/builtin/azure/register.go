package azure

import (
	"fmt"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

func init() {
	builtin.Register(New)
	device.RegisterProvider(device.Provider{
		Name: "Azure", Agents: agents, Locate: locate,
		Example: func(number uint32) string {
			return "azure://" + resourceID{subscription: "s", group: "g", name: fmt.Sprintf("vm-%d", number)}.path()
		},
		Login: []string{flagUsername.Option(), flagPassword.Option(), flagTenant.Option()},
	})
}

func locate(providerID string) (device.Location, bool) {
	id := parseProviderID(providerID)
	if id.name == "" {
		return device.Location{}, false
	}
	location := device.Location{Address: device.Address{string(flagSubscription): id.subscription, string(flagResourceGroup): id.group}}
	if id.scaleSet == "" {
		location.Address[device.Plug] = id.name
	} else {
		location.Instance, location.Kind = id.scaleSet+"/virtualMachines/"+id.name, "an instance of a uniform scale set"
	}
	// The name of the resource group gives a managed cluster away.
	switch group := strings.ToLower(id.group); {
	case strings.HasPrefix(group, "mc_"):
		location.Caveat = "on AKS, a pool with ephemeral OS disks, which is the default, cannot be stopped: give pools that must be fenced managed ones"
	case strings.HasPrefix(group, "aro-"):
		location.Caveat = "on Azure Red Hat OpenShift, only the cluster's own identity may switch its VMs: see docs/devices.md for how to use that"
	}
	return location, true
}
