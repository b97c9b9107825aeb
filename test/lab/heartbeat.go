package lab

import (
	"cmp"
	"context"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationv1apply "k8s.io/client-go/applyconfigurations/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Heartbeat is how a kubelet renews its Lease. The zero value is a real kubelet's.
type Heartbeat struct {
	Interval      time.Duration
	LeaseDuration time.Duration
	// ClockOffset is how far the kubelet's clock is ahead.
	ClockOffset time.Duration
}

// The heartbeat of a real kubelet.
const (
	defaultRenewInterval = 10 * time.Second
	defaultLeaseDuration = 40 * time.Second
)

func (k *kubelets) renew(ctx context.Context, n *Node) error {
	n.renewing.Lock()
	defer n.renewing.Unlock()
	if !n.alive.Load() {
		return nil
	}
	heartbeat := n.options.Heartbeat
	interval := cmp.Or(heartbeat.Interval, defaultRenewInterval)
	if time.Since(k.renewed[n.Name]) >= interval {
		spec := coordinationv1apply.LeaseSpec().WithHolderIdentity(n.Name).
			WithLeaseDurationSeconds(int32(cmp.Or(heartbeat.LeaseDuration, defaultLeaseDuration).Seconds())).
			WithRenewTime(metav1.NewMicroTime(time.Now().Add(heartbeat.ClockOffset)))
		lease := coordinationv1apply.Lease(n.Name, corev1.NamespaceNodeLease).WithSpec(spec)
		if err := k.lab.Client.Apply(ctx, lease, client.FieldOwner("kubelet"), client.ForceOwnership); err != nil {
			return err
		}
		k.renewed[n.Name] = time.Now()
	}
	k.queue.AddAfter(n.Name, time.Until(k.renewed[n.Name].Add(interval)))
	return nil
}

// Lease reads the node's heartbeat, which exists only with Options.Kubelets.
func (n *Node) Lease(ctx context.Context) (*coordinationv1.Lease, error) {
	return n.lab.Clientset.CoordinationV1().Leases(corev1.NamespaceNodeLease).Get(ctx, n.Name, metav1.GetOptions{})
}
