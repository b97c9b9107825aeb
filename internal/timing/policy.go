package timing

import "time"

// Policies.
const (
	// PolicyPatience is how long the policies may be unreadable before a remediation says that it is held for that.
	PolicyPatience = ShortRequest
	// PermitLife is how long their leave to cut may be used to start an off. An edit ends it sooner.
	PermitLife = Request
	// HoldLife is how long a held remediation waits before it asks again, if nothing has told it to.
	HoldLife = time.Minute
	// PolicyNews is how long changes of nodes and remediations are gathered before the policies' statuses follow them.
	PolicyNews = 250 * time.Millisecond
	// OverrideWait is how long a remediation waits for the override that it was told to expect: one request.
	OverrideWait = Request
)
