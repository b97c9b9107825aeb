package cluster

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
)

// startDetection applies a policy with the default waits. It has no limit, which would hold a benchmark's second run.
func (c *Cluster) startDetection(ctx context.Context) error {
	policy := &v1alpha1.FencingPolicy{ObjectMeta: metav1.ObjectMeta{Namespace: lab.Namespace, Name: TemplateName}}
	policy.Spec.Detection = &v1alpha1.Detection{Template: TemplateName, Remediator: c.options.Detect}
	return c.Client.Create(ctx, policy)
}

// awaitDetection waits until both replicas have seen every node renew. No status shows that of the standby.
func (c *Cluster) awaitDetection(ctx context.Context) error {
	if c.options.Detect == "" {
		return nil
	}
	time.Sleep(c.options.Timing.Lease/4 + 2*time.Second)
	return c.await(ctx, func(ctx context.Context) error {
		var policy v1alpha1.FencingPolicy
		err := c.Client.Get(ctx, client.ObjectKey{Namespace: lab.Namespace, Name: TemplateName}, &policy)
		if seen := policy.Status.Detection; err == nil && (seen == nil || seen.Watched != nodeCount || seen.PortsUnreached > 0 || seen.Problem != "") {
			err = fmt.Errorf("detection reports %+v", seen)
		}
		return err
	})
}
