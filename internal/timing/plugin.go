package timing

import "time"

// The plugin's commands.
const (
	// ProofLife is how long a rehearsal's proof holds by default: long enough that one of a large fleet can be resumed for
	// weeks, and short enough that a quarterly one starts afresh.
	ProofLife = 30 * 24 * time.Hour
	// Drain is how long a rehearsal waits for a node's pods by default. It leaves a database time to move under a
	// disruption budget.
	Drain = 10 * time.Minute
	// ReadyLingers is how long a node that was cut may still be called Ready: twice what Kubernetes waits, and then some.
	ReadyLingers = 2 * time.Minute
	// ManualCheckLife is when doctor calls a device check stale that no schedule repeats. Passwords are rotated monthly.
	ManualCheckLife = 7 * 24 * time.Hour
	// FailureLead is how long before a remediation a report looks for the node's failure. NHC commonly waits five minutes.
	FailureLead = 15 * time.Minute
)
