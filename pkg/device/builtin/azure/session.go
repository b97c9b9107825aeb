package azure

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

type session struct {
	*machine
	client  *http.Client
	retries builtin.Retries
	pacer   pacer
	state   vmState
	// readsWholeVM is true beside the agent, and once the login has been denied the instance view by itself.
	readsWholeVM bool
	// want is the aim of the latest command, and operation is where Azure reports on it, if it has said so.
	want      device.Power
	operation *url.URL
}

func (s *session) Read(ctx context.Context) (builtin.Reading, error) {
	reading := builtin.Reading{Identity: s.identity}
	view, header, err := s.instanceView(ctx)
	if err != nil {
		return reading, s.retries.Allow(err)
	}
	s.state = view.state()
	reading.Power, reading.State, reading.Suspended = s.state.power(), s.state.String(), s.state.hibernated
	reading.Pause = s.pacer.afterRead(time.Now(), header, s.driver.clients.Calls())

	// The instance view does not say which operation has failed: the call's own, or one before it.
	if s.state.failed() && s.operation != nil && reading.Power != s.want {
		switch status, cause := s.operationStatus(ctx); {
		case status == "succeeded" && s.want == device.PowerOff && s.state.powerState == "stopped":
			reading.Power = device.PowerOff
		case status == "failed", status == "canceled":
			reading.Failure = "Azure gave up on it (" + cmp.Or(cause, status) + ")"
		}
	}
	return reading, nil
}

// instanceView falls back on the request that the agent makes, which needs another right.
func (s *session) instanceView(ctx context.Context) (instanceView, http.Header, error) {
	var vm struct {
		instanceView
		Properties struct{ InstanceView instanceView }
	}
	target := s.vmURL("/instanceView", url.Values{})
	if s.readsWholeVM {
		target = s.vmURL("", url.Values{"$expand": {"instanceView"}})
	}
	reply, err := s.request(ctx, http.MethodGet, target, "read")
	switch {
	case reply.Status == http.StatusForbidden && !s.readsWholeVM:
		s.readsWholeVM = true
		return s.instanceView(ctx)
	case err != nil:
		return instanceView{}, nil, err
	}
	if err := json.Unmarshal(reply.Body, &vm); err != nil {
		return instanceView{}, nil, fmt.Errorf("the instance view that Azure sent cannot be read: %w", err)
	}
	if s.readsWholeVM {
		return vm.Properties.InstanceView, reply.Header, nil
	}
	return vm.instanceView, reply.Header, nil
}

// operationStatus is in lower case. It is empty if it cannot be read, and the call then goes by the instance view alone.
func (s *session) operationStatus(ctx context.Context) (status, cause string) {
	var operation struct {
		Status string
		Error  struct{ Code string }
	}
	reply, err := s.request(ctx, http.MethodGet, s.operation, "read")
	if err != nil || json.Unmarshal(reply.Body, &operation) != nil {
		return "", ""
	}
	return strings.ToLower(operation.Status), operation.Error.Code
}

func (s *session) Switch(ctx context.Context, want device.Power) error {
	if s.state.hibernated {
		return device.NotSent(device.NeedsPerson, "the VM is hibernated, and a start would resume its processes: deallocate it without hibernation")
	}
	verb, target := "start", s.vmURL("/start", url.Values{})
	if want == device.PowerOff {
		verb, target = "power off", s.vmURL("/powerOff", url.Values{"skipShutdown": {"true"}})
	}
	s.want, s.operation = want, nil
	reply, err := s.request(ctx, http.MethodPost, target, verb)
	switch {
	case reply.Status == http.StatusConflict: // The VM's state forbids it, so the call must look at that first.
		return err
	case err != nil:
		return s.retries.Allow(err)
	}
	// The token is sent to no other server.
	if operation, err := url.Parse(reply.Header.Get("Azure-AsyncOperation")); err == nil && operation.Scheme == "https" && operation.Host == s.Endpoint() {
		s.operation = operation
	}
	return nil
}

func (s *session) Close(context.Context) { s.driver.clients.Release() }

func (s *session) vmURL(suffix string, query url.Values) *url.URL {
	query.Set("api-version", s.login.cloud.apiVersion())
	return &url.URL{Scheme: "https", Host: s.Endpoint(), Path: s.vm.path() + suffix, RawQuery: query.Encode()}
}

// request returns Resource Manager's reply with an error too. The verb says what was to be done to the VM.
func (s *session) request(ctx context.Context, method string, target *url.URL, verb string) (builtin.HTTPReply, error) {
	token, err := s.driver.tokens.Get(ctx, s.login, func(ctx context.Context) (string, time.Time, error) {
		return s.login.fetchToken(ctx, s.client)
	})
	if err != nil {
		return builtin.HTTPReply{}, err
	}
	req, err := http.NewRequestWithContext(ctx, method, target.String(), nil)
	if err != nil {
		return builtin.HTTPReply{}, err
	}
	req.Header.Set("Authorization", "Bearer "+token)
	req.Header.Set("Accept", "application/json")

	reply, err := builtin.DoHTTP(s.client, req)
	if err != nil || reply.Status == http.StatusOK || reply.Status == http.StatusAccepted {
		return reply, err
	}
	if reply.Status == http.StatusUnauthorized {
		s.driver.tokens.Forget(s.login)
	}
	return reply, requestFailure(verb, reply)
}

// requestFailure is never a refused login, since Azure has issued a token for it.
func requestFailure(verb string, reply builtin.HTTPReply) error {
	var document struct {
		Error struct{ Code, Message string }
	}
	_ = json.Unmarshal(reply.Body, &document) // The reply of a gateway or a proxy has only its status.
	cause := cmp.Or(document.Error.Code, fmt.Sprintf("HTTP %d", reply.Status))

	var failure *device.Error
	switch status := reply.Status; {
	case status == http.StatusTooManyRequests:
		failure = builtin.Busy(reply.Header, "Azure is throttling requests (%s)", cause)
	case status == http.StatusServiceUnavailable:
		failure = builtin.Busy(reply.Header, "Azure is unavailable (%s)", cause)
	case document.Error.Code == "":
		failure = device.Errorf(device.Retry, "the request to %s the VM failed with %s, perhaps at a gateway or a proxy", verb, cause)
	case cause == "InvalidAuthenticationTokenTenant":
		failure = device.Errorf(device.NeedsPerson, "the subscription is not in the login's tenant (%s)", cause)
	case status == http.StatusUnauthorized:
		failure = device.Errorf(device.Retry, "Azure did not accept a token that it had issued (%s)", cause)
	case status == http.StatusForbidden:
		failure = device.Errorf(device.NeedsPerson, "the login may not %s the VM (%s): check its role assignment", verb, cause)
	case status == http.StatusNotFound:
		failure = device.Errorf(device.NeedsPerson, "Azure has no such VM (%s)", cause)
	case status == http.StatusBadRequest:
		failure = device.Errorf(device.NeedsPerson, "Azure refused to %s the VM (%s): %s", verb, cause, document.Error.Message)
	default:
		failure = device.Errorf(device.Retry, "Azure did not %s the VM (%s): %s", verb, cause, document.Error.Message)
	}
	// A gateway can give up on a command that goes on behind it.
	failure.NothingSent = reply.Status < http.StatusInternalServerError
	return failure
}
