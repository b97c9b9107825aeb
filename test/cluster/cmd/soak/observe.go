package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/cluster"
)

// observation is the state at the end of a round. Its counts are of the whole soak.
type observation struct {
	verdicts []v1alpha1.VerdictRecord
	// commands and reads are what the devices have been sent.
	commands, reads int
	// restarts are those of the operator's replicas.
	restarts int32
	watched  int32
	// silence is the longest time between two renewals of a node's Lease, in this round.
	silence time.Duration
}

func (o observation) String() string {
	return fmt.Sprintf("longest silence %.0f s; %d nodes watched; so far %d restarts of a replica, %d reads of a device, %d verdicts",
		o.silence.Seconds(), o.watched, o.restarts, o.reads, len(o.verdicts))
}

func observe(ctx context.Context, c *cluster.Cluster, soakBegan, roundBegan time.Time) (observation, error) {
	verdicts, verdictsErr := c.Verdicts(ctx, soakBegan)
	status, statusErr := c.DetectionStatus(ctx)
	replicas, replicasErr := c.Replicas(ctx)
	err := errors.Join(verdictsErr, statusErr, replicasErr)
	o := observation{verdicts: verdicts, watched: status.Watched}
	for _, node := range c.Nodes {
		silence, silenceErr := node.LongestSilence(ctx, roundBegan)
		o.silence, err = max(o.silence, silence), errors.Join(err, silenceErr)
		o.commands, o.reads = o.commands+len(node.Commands()), o.reads+node.Reads()
	}
	for _, pod := range replicas {
		for _, container := range pod.Status.ContainerStatuses {
			o.restarts += container.RestartCount
		}
	}
	return o, err
}
