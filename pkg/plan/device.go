package plan

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/pkg/agent"
)

// defaultAttempts is the CRD's default for retrycount, which objects that old releases of FAR stored lack.
const defaultAttempts = 5

// resolution is one call of Resolve.
type resolution struct {
	agents    Agents
	drivers   power.Registry
	secrets   Secrets
	allow     []string
	namespace string
	node      *corev1.Node
}

// draft is a device, and what it adds to the choice of the action even when it cannot be used.
type draft struct {
	Device
	action *agent.Value
	fabric bool
}

func (r resolution) device(ctx context.Context, spec *v1alpha1.Device, defaultSecret bool) draft {
	d := draft{Device: Device{Agent: spec.Agent, Attempts: max(ptr.Deref(spec.RetryCount, defaultAttempts), 1)}}
	d.Interval = timing.RetryInterval
	if spec.RetryInterval != nil {
		d.Interval = spec.RetryInterval.Duration
	}
	if spec.Timeout != nil {
		d.Timeout = spec.Timeout.Duration
	}

	var agentErr *Error
	metadata, err := r.agents.Lookup(ctx, spec.Agent)
	if err != nil {
		agentErr = AsError(err)
	} else {
		d.fabric = metadata.Fabric()
	}
	sources, sourceErr := r.sources(ctx, spec, defaultSecret)
	d.action = findAction(metadata, sources)
	if d.Err = cmp.Or(checkRetries(d.Device), agentErr); d.Err == nil {
		d.Command, d.Err = r.command(spec.Agent, metadata, sources, sourceErr)
	}

	if d.Err == nil && r.drivers != nil {
		if d.Power, err = r.drivers.Open(power.DriverAgent, d.Command); err != nil {
			d.fail(&Error{Reason: v1alpha1.ReasonAgentUnusable, Message: err.Error()})
		}
	}
	if d.Err == nil {
		d.Traits = d.Command.Traits()
		d.Login, d.Timeout = d.Traits.Login, cmp.Or(d.Timeout, d.Traits.Timeout)
	}
	d.Timeout = cmp.Or(d.Timeout, timing.DeviceCall)
	return d
}

// fail leaves nothing by which the device could be used.
func (d *Device) fail(err *Error) {
	d.Command, d.Power, d.Traits, d.Login, d.Err = nil, nil, nil, "", err
}

func checkRetries(d Device) *Error {
	switch {
	case d.Attempts > MaxAttempts:
		return invalid("retrycount is %d; the limit is %d", d.Attempts, MaxAttempts)
	case d.Interval < 0 || d.Interval > MaxDuration:
		return invalid("retryinterval is %s; it must be from 0s to %s", d.Interval, MaxDuration)
	case d.Timeout < 0 || d.Timeout > MaxDuration:
		return invalid("timeout is %s; it must be from 0s to %s", d.Timeout, MaxDuration)
	}
	return nil
}

// command reports a wrong flag before a missing Secret, because waiting cures only the second.
func (r resolution) command(name string, metadata *agent.Metadata, sources []source, sourceErr *Error) (*agent.Command, *Error) {
	values, err := merge(metadata, sources, r.node.Name)
	if err = cmp.Or(err, sourceErr); err != nil {
		return nil, err
	}
	delete(values, agent.NameAction)
	if err := fillFromProviderID(name, metadata, r.node.Spec.ProviderID, values); err != nil {
		return nil, err
	}
	command, commandErr := metadata.Command(values, r.allow)
	if commandErr != nil {
		return nil, withProviderHint(name, AsError(commandErr), values)
	}
	return command, nil
}
