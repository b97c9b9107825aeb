package redfish

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

// Switch never falls back to a graceful shutdown, or to the power button, which toggles.
func (s *session) Switch(ctx context.Context, want device.Power) error {
	s.command = command{}
	first := typeFor(want, s.reset.Allowed)
	err := s.post(ctx, want, first)
	if !hasStatus(err, http.StatusBadRequest) {
		return err
	}
	// Only now are the allowed values worth a request of their own.
	allowed := s.allowedTypes(ctx)
	switch second := typeFor(want, allowed); {
	case second != first:
		return s.post(ctx, want, second)
	case len(allowed) > 0 && !slices.Contains(allowed, first) && isFaultOfOneResource(err):
		return device.NotSent(device.NeedsPerson, "the BMC does not offer %s, only %v", first, allowed)
	}
	return err
}

func typeFor(want device.Power, allowed []resetType) resetType {
	switch {
	case want == device.PowerOff:
		return resetForceOff
	case slices.Contains(allowed, resetForceOn) && !slices.Contains(allowed, resetOn):
		return resetForceOn
	}
	return resetOn
}

// allowedTypes is empty if the BMC does not tell.
func (s *session) allowedTypes(ctx context.Context) []resetType {
	if len(s.reset.Allowed) > 0 || s.reset.Info == "" {
		return s.reset.Allowed
	}
	info, _ := get[actionInfo](ctx, s.client, string(s.reset.Info)) // The refusal is the error to report.
	for _, p := range info.Parameters {
		if p.Name == "ResetType" {
			return p.AllowableValues
		}
	}
	return nil
}

// post sends no If-Match, which iDRAC 10 would refuse.
func (s *session) post(ctx context.Context, want device.Power, reset resetType) error {
	reply, err := s.client.do(ctx, http.MethodPost, s.reset.Target, fmt.Appendf(nil, `{"ResetType":%q}`, reset))
	switch {
	case err != nil && reply.moved:
		return device.Errorf(device.Retry, "the BMC redirected the command, and may have taken it: %v", err)
	case err != nil:
		return err
	case reply.Status == http.StatusAccepted:
		s.command = command{want: want, monitor: reply.Header.Get("Location")}
		return nil
	// A redirect to what takes no command was one to the command's result.
	case reply.ok(), reply.Status == http.StatusSeeOther, reply.moved && reply.Status == http.StatusMethodNotAllowed:
		s.command = command{want: want}
		return nil
	}
	refused := s.client.refusalOf(reply, string(reset))
	if reply.Status == http.StatusConflict && want == device.PowerOn {
		// iDRAC 10 answers so for up to a minute after an off.
		refused.err = builtin.Busy(reply.Header, "the BMC is not ready to power on: %s", refused)
	}
	refused.err.NothingSent = refused.err.NothingSent && !reply.moved
	return refused
}

// command is a reset that the BMC has accepted.
type command struct {
	want device.Power
	// monitor is the path of its task, while that runs.
	monitor string
	// failed is why its task has failed.
	failed string
}

// failure asks how the command's task fares, and returns the cause if it has failed. Only the power state shows success.
func (c *command) failure(ctx context.Context, client *client) string {
	if c.monitor == "" {
		return c.failed
	}
	reply, err := client.do(ctx, http.MethodGet, c.monitor, nil)
	if err != nil {
		c.monitor = ""
		return c.failed
	}
	task, _ := decode[task](reply.Body) // A monitor may answer with no task.
	switch refused := client.refusalOf(reply, "its task failed"); {
	case slices.Contains([]string{"Exception", "Killed", "Cancelled"}, task.TaskState):
		c.failed = fmt.Sprintf("its task ended as %s: %s", task.TaskState, describe(task.Messages))
	case reply.Status == http.StatusAccepted, refused.err.Kind == device.Busy, task.TaskState != "" && task.TaskState != "Completed":
		return ""
	case reply.Status >= http.StatusBadRequest && refused.err.Kind == device.Retry && reply.Status != http.StatusGone:
		c.failed = refused.Error()
	}
	c.monitor = ""
	return c.failed
}
