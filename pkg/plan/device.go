package plan

import (
	"cmp"
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/agent"
)

// What the CRD fills in. Objects that old releases of FAR stored lack these fields.
const (
	defaultAttempts = 5
	defaultInterval = 5 * time.Second
)

// unresolvedTimeout is the timeout of a device whose agent cannot be asked for its own.
const unresolvedTimeout = time.Minute

// resolution is one call of Resolve.
type resolution struct {
	agents    Agents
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
	d.Interval = defaultInterval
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

	if d.Command != nil {
		d.Timeout = cmp.Or(d.Timeout, d.Command.Timeout())
	}
	d.Timeout = cmp.Or(d.Timeout, unresolvedTimeout)
	return d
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
