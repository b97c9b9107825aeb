package azure

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/picket-operator/picket/internal/builtin"
	"github.com/picket-operator/picket/internal/builtin/cloudapi"
	"github.com/picket-operator/picket/internal/power"
)

// apiVersion is that of Microsoft.Compute. It tells of hibernation, and is old enough for the sovereign clouds.
const apiVersion = "2024-03-01"

type session struct {
	*machine
	client *http.Client
	pacer  pacer
	state  vmState
}

func (s *session) Read(ctx context.Context) (builtin.Reading, error) {
	reply, err := s.request(ctx, http.MethodGet, "instanceView", url.Values{})
	if err != nil {
		return builtin.Reading{}, err
	}
	if s.state, err = parseInstanceView(reply.Body); err != nil {
		return builtin.Reading{}, fmt.Errorf("the instance view that Azure sent cannot be read: %w", err)
	}
	pause := s.pacer.afterRead(time.Now(), reply.Header, s.driver.pool.Calls())
	return builtin.Reading{Power: s.state.power(), State: s.state.String(), Identity: s.identity, Pause: pause}, nil
}

func (s *session) Switch(ctx context.Context, want power.Power) error {
	if s.state.hibernated {
		return cloudapi.Refusal(power.NeedsPerson, "the VM is hibernated, and a start would resume its processes: deallocate it without hibernation")
	}
	action, query := "start", url.Values{}
	if want == power.PowerOff {
		action, query = "powerOff", url.Values{"skipShutdown": {"true"}}
	}
	_, err := s.request(ctx, http.MethodPost, action, query)
	return err
}

func (s *session) Close(context.Context) { s.driver.pool.Release() }

func (s *session) request(ctx context.Context, method, action string, query url.Values) (cloudapi.Reply, error) {
	token, err := s.driver.tokens.Get(ctx, s.login, func(ctx context.Context) (string, time.Time, error) {
		return s.login.fetchToken(ctx, s.client)
	})
	if err != nil {
		return cloudapi.Reply{}, err
	}
	query.Set("api-version", apiVersion)
	target := url.URL{Scheme: "https", Host: s.Endpoint(), Path: s.vm.path() + "/" + action, RawQuery: query.Encode()}
	req, err := http.NewRequestWithContext(ctx, method, target.String(), nil)
	if err != nil {
		return cloudapi.Reply{}, err
	}
	req.Header.Set("Authorization", "Bearer "+token)
	req.Header.Set("Accept", "application/json")

	reply, err := cloudapi.Do(s.client, req)
	if err != nil || reply.Status == http.StatusOK || reply.Status == http.StatusAccepted {
		return reply, err
	}
	if reply.Status == http.StatusUnauthorized {
		s.driver.tokens.Forget(s.login)
	}
	return reply, requestFailure(action, reply)
}

func requestFailure(action string, reply cloudapi.Reply) error {
	var document struct {
		Error struct{ Code, Message string }
	}
	_ = json.Unmarshal(reply.Body, &document) // A gateway's reply has only its status.
	cause := fmt.Sprintf("HTTP %d", reply.Status)
	if document.Error.Code != "" {
		cause = document.Error.Code
	}

	var failure *power.Error
	switch reply.Status {
	case http.StatusTooManyRequests:
		failure = cloudapi.Busy(reply.Header, "Azure is throttling requests (%s)", cause)
	case http.StatusServiceUnavailable:
		failure = cloudapi.Busy(reply.Header, "Azure is unavailable (%s)", cause)
	case http.StatusUnauthorized:
		failure = power.Errorf(power.LoginRefused, "Azure refused the login's token (%s): is the subscription in the login's tenant?", cause)
	case http.StatusForbidden:
		failure = power.Errorf(power.NeedsPerson, "the login may not call %s on the VM (%s): check its role assignment", action, cause)
	case http.StatusNotFound:
		failure = power.Errorf(power.NeedsPerson, "Azure has no such VM (%s)", cause)
	case http.StatusBadRequest:
		failure = power.Errorf(power.NeedsPerson, "Azure refused %s (%s): %s", action, cause, document.Error.Message)
	default:
		failure = power.Errorf(power.Retry, "Azure did not carry out %s (%s): %s", action, cause, document.Error.Message)
	}
	// A gateway can give up on a command that goes on behind it.
	failure.NothingSent = reply.Status < http.StatusInternalServerError
	return failure
}
