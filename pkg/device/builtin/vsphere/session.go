package vsphere

import (
	"context"
	"crypto/tls"
	"net/http"

	"github.com/vmware/govmomi/fault"
	"github.com/vmware/govmomi/property"
	"github.com/vmware/govmomi/vim25"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

type session struct {
	search    search
	transport *http.Transport
	client    *vim25.Client

	// vm is set by the first Read, and state by each.
	vm    *types.ManagedObjectReference
	state vmState
	// task is the command that is under way, and want its aim.
	task *types.ManagedObjectReference
	want device.Power
}

func (m *machine) Connect(ctx context.Context) (builtin.Session, error) {
	transport, err := builtin.DeviceTransport(m.env, m.tls, tls.VersionTLS12) // Every vSphere that the agents reach has it.
	if err != nil {
		return nil, err
	}
	s := &session{search: m.search, transport: transport}
	if err := s.logIn(ctx, m); err != nil {
		s.transport.CloseIdleConnections()
		return nil, requestFailure(err)
	}
	return s, nil
}

func (s *session) logIn(ctx context.Context, m *machine) (err error) {
	client := soap.NewClient(m.api, false)
	// govmomi's own transport dials without the context. A redirect would carry the password to another server.
	client.Transport = soapTransport{s.transport}
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	if s.client, err = vim25.NewClient(ctx, client); err != nil {
		return err
	}
	content := s.client.ServiceContent
	if content.SessionManager == nil || content.SearchIndex == nil || content.ViewManager == nil {
		return device.NotSent(device.NeedsPerson, "the server at --ip is neither vCenter nor ESXi")
	}
	_, err = methods.Login(ctx, s.client, &types.Login{This: *content.SessionManager, UserName: m.username, Password: m.password})
	return err
}

func (s *session) Close(ctx context.Context) {
	// If this fails, nothing is left to try, and the server expires the session.
	_, _ = methods.Logout(ctx, s.client, &types.Logout{This: *s.client.ServiceContent.SessionManager})
	s.transport.CloseIdleConnections()
}

func (s *session) Read(ctx context.Context) (builtin.Reading, error) {
	if err := s.readState(ctx); err != nil {
		return builtin.Reading{}, err
	}
	reading := s.state.reading()
	if s.task == nil || reading.Power == s.want {
		return reading, nil
	}
	var task mo.Task
	switch err := property.DefaultCollector(s.client).RetrieveOne(ctx, *s.task, []string{"info"}, &task); {
	case fault.Is(err, &types.ManagedObjectNotFound{}): // Tasks expire.
		s.task = nil
	case err != nil:
		return builtin.Reading{}, requestFailure(err)
	case task.Info.Error != nil:
		return s.readAfterFailure(ctx, faultFailure(task.Info.Error.Fault, task.Info.Error.LocalizedMessage))
	}
	return reading, nil
}

// readAfterFailure reads the VM again, since a task also fails if someone else has just reached its aim.
func (s *session) readAfterFailure(ctx context.Context, failure *device.Error) (builtin.Reading, error) {
	s.task = nil
	if failure.Kind == device.NeedsPerson {
		return builtin.Reading{}, failure
	}
	if err := s.readState(ctx); err != nil {
		return builtin.Reading{}, err
	}
	reading := s.state.reading()
	reading.Failure = failure.Message
	return reading, nil
}

func (s *session) readState(ctx context.Context) error {
	vm := s.vm
	if vm == nil {
		found, err := s.search.find(ctx, s.client)
		if err != nil {
			return err
		}
		vm = &found
	}
	state, err := readVM(ctx, s.client, *vm)
	switch {
	case err != nil:
		return requestFailure(err)
	case state.template:
		return device.NotSent(device.NeedsPerson, "what has %s is a template, and no VM", s.search.by)
	case s.vm == nil:
		if err := s.search.checkUUID(ctx, s.client, state.biosUUID); err != nil {
			return err
		}
	}
	s.vm, s.state = vm, state
	return nil
}

func (s *session) Switch(ctx context.Context, want device.Power) error {
	s.want, s.task = want, nil
	switch {
	case !s.state.connected():
		return device.NotSent(device.Retry, "vSphere cannot switch the VM, which is %s: its host or its datastore is out of reach", s.state.connection)
	case s.state.starting: // vSphere refuses an off until then, and an on would be the second.
		return device.NotSent(device.Busy, "vSphere is powering the VM on, and that task must end first")
	case want == device.PowerOff:
		started, err := methods.PowerOffVM_Task(ctx, s.client, &types.PowerOffVM_Task{This: *s.vm})
		if err != nil {
			return requestFailure(err)
		}
		s.task = &started.Returnval
		return nil
	case s.state.power == types.VirtualMachinePowerStateSuspended:
		return device.NotSent(device.NeedsPerson, "the VM is suspended, and powering it on would resume its processes: power it off first")
	}
	started, err := methods.PowerOnVM_Task(ctx, s.client, &types.PowerOnVM_Task{This: *s.vm})
	if err != nil {
		return requestFailure(err)
	}
	s.task = &started.Returnval
	return nil
}
