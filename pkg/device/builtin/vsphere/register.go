package vsphere

import (
	"strings"

	"github.com/google/uuid"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

const providerIDPrefix = "vsphere://"

func init() {
	builtin.Register(New)
	device.RegisterProvider(device.Provider{
		Name: "vSphere", Agents: agents, Locate: locate,
		Canonical: func(providerID string) string { return strings.TrimPrefix(providerID, providerIDPrefix) },
		Login:     []string{"--ip", "--username", "--password"},
	})
}

// locate fills no parameter: fence_vmware_rest knows a VM only by its name, and this driver reads the ID itself.
func locate(providerID string) (device.Location, bool) {
	id, found := strings.CutPrefix(strings.ToLower(providerID), providerIDPrefix)
	return device.Location{}, found && uuid.Validate(id) == nil
}
