package remediation

import (
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/remediation"
)

const (
	// An on gives way for at most maxGiveWay to a crowd of other fences, and for at most maxStandBack to a line of
	// releases. No workload waits for it, and both its agent and the machine that boots add to the load.
	crowd        = 3
	maxGiveWay   = 8 * time.Second
	maxStandBack = time.Minute
	// agentStartUp is how long an agent is taken to need CPU. After that it is only waiting for its device.
	agentStartUp = 3 * time.Second
)

// hurry marks work that workloads are waiting for, until done is called.
func (c *crew) hurry() (done func()) {
	c.urgent.Add(1)
	release := c.Events.Hold()
	return func() {
		c.urgent.Add(-1)
		release()
	}
}

// hold says when an agent should stay in the queue although it could start.
func (c *crew) hold(run remediation.Run) func() bool {
	if run.Deferrable {
		return c.Releaser.BackedUp
	}
	if run.Action != v1alpha1.AgentOn || c.urgent.Load() < crowd {
		return nil
	}
	queued := time.Now()
	return func() bool {
		waited := time.Since(queued)
		return waited < maxGiveWay && c.urgent.Load() > 0 || waited < maxStandBack && c.Releaser.BackedUp()
	}
}
