package timing

import "time"

// Calls to a device.
const (
	// DeviceCall is the least default limit for one call, as in FAR. It also stands in where parameters do not resolve.
	DeviceCall = time.Minute
	// Longest is the most that a spec may give for any duration.
	Longest = 24 * time.Hour
)
