package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"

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
	events, eventsErr := c.AuditEvents(ctx)
	o := observation{verdicts: verdicts, watched: status.Watched, silence: longestSilence(events, roundBegan)}
	for _, node := range c.Nodes {
		o.commands, o.reads = o.commands+len(node.Commands()), o.reads+node.Reads()
	}
	for _, pod := range replicas {
		for _, container := range pod.Status.ContainerStatuses {
			o.restarts += container.RestartCount
		}
	}
	return o, errors.Join(verdictsErr, statusErr, replicasErr, eventsErr)
}

func longestSilence(events []auditv1.Event, endedAfter time.Time) (longest time.Duration) {
	renewed := map[string]time.Time{}
	for _, event := range events {
		lease, at := event.ObjectRef, event.StageTimestamp.Time
		if event.Verb != "update" || lease == nil || lease.Namespace != corev1.NamespaceNodeLease || event.ResponseStatus.Code != http.StatusOK {
			continue
		}
		if before, known := renewed[lease.Name]; known && at.After(endedAfter) {
			longest = max(longest, at.Sub(before))
		}
		renewed[lease.Name] = at
	}
	return longest
}
