package remediation

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/pkg/driver"
	"github.com/picket-operator/picket/pkg/plan"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/workloads"
)

// crew is the driver's Crew for one term.
type crew struct {
	*Reconciler
	leading func() bool
	working sync.WaitGroup
	// urgent counts the sweeps, and the first offs that have just started.
	urgent atomic.Int32
}

func (c *crew) Resolve(ctx context.Context, object *v1alpha1.FenceAgentsRemediation, node *corev1.Node, done func(remediation.Plan)) {
	c.working.Go(func() {
		spec, node := asRecorded(object, node)
		resolved, err := c.Resolver.WithRunner(c.Pool).Resolve(ctx, object.Namespace, spec, node)
		if err != nil {
			done(remediation.Plan{Err: plan.AsError(err)})
			return
		}
		result := remediation.Plan{Action: resolved.Action}
		for _, from := range resolved.Devices {
			device := remediation.Device{Device: from}
			if from.Err == nil {
				// The salt keeps an address that is held in a Secret from being looked up in a table.
				sum := sha256.Sum256([]byte(string(object.UID) + from.Traits.Target))
				device.Target, device.Fabric = hex.EncodeToString(sum[:12]), from.Traits.Fabric
			}
			result.Devices = append(result.Devices, device)
		}
		done(result)
	})
}

// asRecorded returns the spec and the Node to resolve. Once the devices are recorded, neither a change of the Node's
// labels nor its deletion changes which levels apply.
func asRecorded(object *v1alpha1.FenceAgentsRemediation, node *corev1.Node) (*v1alpha1.FenceAgentsRemediationSpec, *corev1.Node) {
	status := &object.Status
	if len(status.Devices) == 0 && node != nil {
		return &object.Spec, node
	}
	spec := object.Spec
	spec.Levels = slices.Clone(spec.Levels)
	for i := range spec.Levels {
		level := &spec.Levels[i]
		if !slices.ContainsFunc(status.Devices, func(device v1alpha1.DeviceStatus) bool { return int(device.Level) == i+1 }) {
			level.NodeSelector = &v1alpha1.NodeSelector{MatchLabels: map[string]string{"matches": "nothing"}}
		} else if _, err := plan.Selector(level.NodeSelector); err == nil {
			level.NodeSelector = nil
		}
	}
	return &spec, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: status.Node.Name}, Spec: corev1.NodeSpec{ProviderID: status.Node.ProviderID}}
}

func (c *crew) Run(ctx context.Context, run remediation.Run, withdraw <-chan struct{}, done func(power.Result)) {
	c.working.Go(func() {
		calmDown := func() {}
		defer func() { calmDown() }()
		gate := func() bool {
			if run.Priority <= power.PriorityFirstOff {
				calmDown = sync.OnceFunc(c.hurry())
				time.AfterFunc(agentStartUp, calmDown)
			}
			return c.leading()
		}
		done(power.Call(ctx, run.Device.Power, power.Action(run.Action), power.Request{
			Timeout:  run.Device.Timeout,
			Priority: run.Priority,
			Withdraw: withdraw,
			Hold:     c.hold(run),
			Gate:     gate,
		}))
	})
}

func (c *crew) NewSweeper(object *v1alpha1.FenceAgentsRemediation) driver.Sweeper {
	release := c.Releaser.NewRelease(object.Status.Node.Name, object.Status.Node.UID, object.Status.Strategy)
	return func(ctx context.Context, permit func() bool, done func(workloads.Tally)) {
		c.working.Go(func() {
			defer c.hurry()()
			done(release.Sweep(ctx, permit))
		})
	}
}
