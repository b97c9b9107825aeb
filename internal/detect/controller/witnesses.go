package controller

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"syscall"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/detect"
	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/pkg/plan"
)

// tryPort sends nothing.
func tryPort(ctx context.Context, address string) detect.Result {
	connection, err := (&net.Dialer{Timeout: timing.Probe}).DialContext(ctx, "tcp", address)
	if err == nil {
		_ = connection.Close() // The answer stands.
	}
	return detect.Result{Err: err, Refused: errors.Is(err, syscall.ECONNREFUSED)}
}

// template reads from the cache. Nobody changes what it returns.
func (c *Controller) template(ctx context.Context, policy *v1alpha1.FencingPolicy) (*v1alpha1.FenceAgentsRemediationTemplate, error) {
	ctx, cancel := context.WithTimeout(ctx, timing.OptionalRead)
	defer cancel()
	var template v1alpha1.FenceAgentsRemediationTemplate
	key := client.ObjectKey{Namespace: policy.Namespace, Name: policy.Spec.Detection.Template}
	if err := c.manager.GetCache().Get(ctx, key, &template, client.UnsafeDisableDeepCopy); err != nil {
		return nil, fmt.Errorf("the template %s cannot be used: %w", key, err)
	}
	return &template, nil
}

// askDevices takes the answer of the first level that gives one. A fabric says nothing of the power.
func (c *Controller) askDevices(ctx context.Context, action detect.Action) (result detect.Result) {
	result.Device = detect.Device{Power: v1alpha1.PowerUnknown, Says: "no device switches its power", AsOf: time.Now()}
	template, err := c.template(ctx, action.Policy)
	if err != nil {
		result.Device.Says = err.Error()
		return result
	}
	devices := slices.DeleteFunc(c.Resolver.ResolveAll(ctx, template.Namespace, &template.Spec.Template.Spec, action.Node), func(device plan.Device) bool {
		return device.Err == nil && device.Traits.Fabric
	})
	for len(devices) > 0 && result.Device.Power == v1alpha1.PowerUnknown {
		size := slices.IndexFunc(devices, func(device plan.Device) bool { return device.ID.Level != devices[0].ID.Level })
		if size < 0 {
			size = len(devices)
		}
		refusedBefore := result.LoginRefused
		result, devices = askLevel(ctx, devices[:size]), devices[size:]
		result.LoginRefused = result.LoginRefused || refusedBefore
	}
	return result
}

// askLevel says off only if each device does, as of the oldest answer.
func askLevel(ctx context.Context, level []plan.Device) detect.Result {
	off := detect.Device{Power: v1alpha1.PowerOff}
	for _, device := range level {
		if device.Err != nil {
			return detect.Result{Device: detect.Device{Power: v1alpha1.PowerUnknown, Says: "its device cannot be asked: " + device.Err.Message, AsOf: time.Now()}}
		}
		answer := power.Call(ctx, device.Power, power.Status, power.Request{
			Timeout: device.Timeout, Priority: power.PriorityRetry, Recognize: device.Verifier.Recognize(power.Status),
		})
		switch answer.Power {
		case power.PowerOn:
			return detect.Result{Device: detect.Device{Power: v1alpha1.PowerOn, Says: device.Agent + " says that the machine is on", AsOf: answer.AsOf()}}
		case power.PowerUnknown:
			unknown := detect.Device{Power: v1alpha1.PowerUnknown, Says: device.Agent + " does not say: " + answer.Message, AsOf: answer.Ended}
			return detect.Result{Device: unknown, LoginRefused: answer.Refusal != power.RefusalNone}
		case power.PowerOff:
			off.Says, off.AsOf = device.Agent+" says that the machine is off", timing.Sooner(off.AsOf, answer.AsOf())
		}
	}
	return detect.Result{Device: off}
}
