package rack

import (
	"slices"

	"github.com/google/uuid"
)

// SwapBytes returns a UUID in the other byte order: SMBIOS stores its first three fields reversed.
func SwapBytes(id uuid.UUID) uuid.UUID {
	slices.Reverse(id[0:4])
	slices.Reverse(id[4:6])
	slices.Reverse(id[6:8])
	return id
}

// ReportUUID makes a Redfish BMC report a text in place of its machine's UUID.
func (d *Device) ReportUUID(text string) {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	d.uuid = &text
}

func (d *Device) reportedUUID() string {
	d.machine.mu.Lock()
	defer d.machine.mu.Unlock()
	if d.uuid != nil {
		return *d.uuid
	}
	return d.machine.UUID.String()
}
