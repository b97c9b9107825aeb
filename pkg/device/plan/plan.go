// Package plan turns a remediation's spec, its Secrets and a Node into the devices that fence that node, and
// says whether a spec would do so for a set of nodes.
package plan

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/remediation"
)

// Plan is how to fence one node.
type Plan struct {
	// Action is off if every device is a fabric one. It is empty only while no device is usable and a source that
	// could name the action, such as a missing Secret, may yet be read.
	Action v1alpha1.Action
	// Devices are those of every level that selects the node, in order.
	Devices []Resolved
}

// Resolved is one device of a plan. If Err is set, Power, Verifier, Traits, Login and Command are not.
type Resolved struct {
	ID    v1alpha1.DeviceID
	Agent string
	// Power is the device to call. It is nil if the Resolver lacks what that takes.
	Power device.Device
	// Verifier judges the identity that Power reports. It is nil for a fence agent that no built-in driver can read for.
	Verifier *device.Verifier
	Traits   *device.Traits
	// Login is a digest of the credentials, as in Traits. It is unsalted: never publish it.
	Login string
	// Command is the checked parameters of a fence agent. It is nil for a built-in driver.
	Command *agent.Command
	Err     *Error
	// Logins is the Resolver's.
	Logins *device.Logins
	// records is the Resolver's, and claim says which of them are this device's.
	records *Records
	claim   Claim
	// AllowLocalDataLoss is that of the spec.
	AllowLocalDataLoss bool
	// Attempts is how many runs each power action gets, at least 1.
	Attempts int32
	// Interval is the pause between two attempts, and Timeout the limit for one.
	Interval, Timeout time.Duration
}

// Resolver makes plans. It keeps nothing between calls.
type Resolver struct {
	Drivers *Registry
	Secrets Secrets
	// Logins keeps the calls to all devices from locking an account.
	Logins *device.Logins
	// Records has what is known of the devices. Without it, each call is judged by itself.
	Records *Records
	// Allow lists the refused parameters that an administrator has opened.
	Allow []string
	// Nodes are those whose identity a device may report. Without them, one that depends on that check cannot be called.
	Nodes device.NodeIndex
	// Targets finds a node's FenceTarget, or nil. Without it, a spec that names no device does not resolve.
	Targets func(node string) *v1alpha1.FenceTarget
}

// Metadata finds the flags that a device's driver can be given.
func (r *Resolver) Metadata(ctx context.Context, spec *v1alpha1.Device) (*agent.Metadata, error) {
	return r.Drivers.metadata(ctx, spec)
}

func checkLevels(from *Description) *Error {
	spec := &from.Spec
	if spec.Agent != "" && len(spec.Levels) > 0 {
		return invalid("set only one of agent and levels")
	}
	if len(spec.Levels) > MaxLevels {
		return invalid("there are %d levels; the limit is %d", len(spec.Levels), MaxLevels)
	}
	for i, level := range spec.Levels {
		// A target's level is empty if the remediation asks only for a later one.
		if len(level.Devices) == 0 && !from.OfTarget || len(level.Devices) > MaxDevices {
			return invalid("level %d has %d devices; it needs from 1 to %d", i+1, len(level.Devices), MaxDevices)
		}
	}
	return nil
}

// Resolve makes the plan for a node, with the Secrets of namespace. A device that cannot be used is in the plan with
// its Err, so that another level can stand in. The error, always an *Error, means that nothing can be used.
func (r *Resolver) Resolve(
	ctx context.Context, namespace string, spec *v1alpha1.FenceAgentsRemediationSpec, node *corev1.Node,
) (*Plan, error) {
	described, err := r.Describe(namespace, spec, nil, node.Name)
	if err != nil {
		return nil, err
	}
	return r.ResolveDescription(ctx, described, node)
}

// ResolveDescription is Resolve for what Describe or Pin has returned.
func (r *Resolver) ResolveDescription(ctx context.Context, from *Description, node *corev1.Node) (*Plan, error) {
	spec := &from.Spec
	err := checkLevels(from)
	if err != nil {
		return nil, err
	}
	res := resolution{Resolver: r, secrets: NewSecretCache(r.Secrets), namespace: from.Namespace, ofTarget: from.OfTarget, node: node}
	var drafts []draft
	// Only a plain agent falls back on the default Secret.
	defaultSecret := len(spec.Levels) == 0
	for _, described := range remediation.SpecDevices(spec) {
		selector, selectorErr := Selector(described.Selector)
		if selectorErr == nil && !selector.Matches(labels.Set(node.Labels)) {
			continue
		}
		d := res.device(ctx, described.Device, defaultSecret)
		d.ID = described.ID
		if selectorErr != nil { // It may not be this node's level, so it has no say in the action either.
			d.action = nil
			d.fail(invalid("the level's nodeSelector is invalid: %v", selectorErr))
		}
		drafts = append(drafts, d)
	}
	if len(drafts) == 0 {
		return nil, &Error{Reason: v1alpha1.ReasonNodeNotIdentified, Message: "no level's nodeSelector matches the node"}
	}

	plan := &Plan{}
	if plan.Action, err = actionOf(drafts); err != nil {
		return nil, err
	}
	for _, d := range drafts {
		for _, other := range drafts {
			if other.ID.Level == d.ID.Level && other.ID != d.ID {
				d.claim.siblings += other.claim.target + "\n"
			}
		}
		plan.Devices = append(plan.Devices, d.Resolved)
	}
	return plan, nil
}

// ResolveAll is Resolve for a caller that wants every problem in one list. A failure of the whole plan is a device
// with the zero ID.
func (r *Resolver) ResolveAll(ctx context.Context, namespace string, spec *v1alpha1.FenceAgentsRemediationSpec, node *corev1.Node) []Resolved {
	plan, err := r.Resolve(ctx, namespace, spec, node)
	if err != nil {
		return []Resolved{{Err: AsError(err)}}
	}
	return plan.Devices
}

// actionOf finds the one action of all devices. A device that names none follows those that do.
func actionOf(drafts []draft) (v1alpha1.Action, *Error) {
	var action v1alpha1.Action
	for _, d := range drafts {
		if d.action == nil {
			continue
		}
		named := v1alpha1.Action(d.action.Text)
		if named != v1alpha1.ActionReboot && named != v1alpha1.ActionOff {
			return "", agent.Errorf(v1alpha1.ReasonUnsupportedAction, `--action in %s must be "reboot" or "off"`, d.action.Origin)
		}
		if action != "" && named != action {
			return "", agent.Errorf(v1alpha1.ReasonUnsupportedAction, "--action of level %d, device %d differs from an earlier device's; all must agree",
				d.ID.Level, d.ID.Device)
		}
		action = named
	}

	switch {
	case !slices.ContainsFunc(drafts, func(d draft) bool { return !d.fabric }):
		return v1alpha1.ActionOff, nil
	case action != "":
		return action, nil
	case slices.ContainsFunc(drafts, func(d draft) bool { return d.Err == nil }):
		return v1alpha1.ActionReboot, nil
	case slices.ContainsFunc(drafts, func(d draft) bool { return d.Err.Retryable }):
		return "", nil
	}
	return v1alpha1.ActionReboot, nil
}
