package aws

import (
	"fmt"
	"regexp"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

func init() {
	builtin.Register(New)
	device.RegisterProvider(device.Provider{
		Name: "AWS", Agents: agents, Locate: locate,
		Canonical: func(providerID string) string { return zoneAndInstance.ReplaceAllString(providerID, "aws:///$1") },
		Example:   func(number uint32) string { return fmt.Sprintf("aws:///us-east-1a/i-%x", number) },
		Login:     []string{flagAccessKey.Option(), flagSecretKey.Option()},
		// The agent would ask the metadata service which instance it runs on.
		Switches:             []string{flagSkipRaceCheck.Option()},
		StopErasesLocalDisks: true,
	})
}

// An instance's ID is unique by itself, and the zone before it may be left out.
var zoneAndInstance = regexp.MustCompile(`^(?:aws:.*/)?(i-[0-9a-f]+)$`)

func locate(providerID string) (device.Location, bool) {
	parts := providerIDForm.FindStringSubmatch(providerID)
	if parts == nil {
		return device.Location{}, false
	}
	return device.Location{Address: device.Address{string(flagRegion): parts[1], device.Plug: parts[2]}}, true
}
