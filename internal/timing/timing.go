// Package timing has the operator's durations, each with its reason. One that follows from another is derived from it.
package timing

import "time"

// Requests to the API server.
const (
	// Request bounds one request. It outlasts a dead admission webhook that fails open after its default 10 s.
	Request = 15 * time.Second
	// FirstRetry and LastRetry bound the growing pause after a failed request. The last is short, since a machine may
	// be dark.
	FirstRetry, LastRetry = 50 * time.Millisecond, 3 * time.Second
	// Poll is the pause before looking again at something that sends no notice of a change.
	Poll = time.Second
	// Never stands in for the timeout after which controller-runtime would exit because a cache has not synced.
	Never = 100 * 365 * 24 * time.Hour
)
