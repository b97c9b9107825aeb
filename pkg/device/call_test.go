//go:build unix

package device_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/picket-operator/picket/pkg/device"
)

// stub passes its gate, and then answers every action alike.
type stub func() (device.Answer, error)

func (d stub) Do(_ context.Context, _ device.Action, r device.Request) (device.Answer, error) {
	if !r.Gate() {
		return device.Answer{}, device.Errorf(device.Withdrawn, "gated")
	}
	return d()
}

func TestErrorsBecomeResults(t *testing.T) {
	for _, c := range []struct {
		err         error
		kind        device.Kind
		outcome     device.Outcome
		nothingSent bool
	}{
		{errors.New("untyped"), device.Retry, device.Failed, false},
		{fmt.Errorf("wrapped: %w", &device.Error{Kind: device.LoginRefused}), device.LoginRefused, device.Failed, false},
		{&device.Error{Kind: device.NeedsPerson, NothingSent: true}, device.NeedsPerson, device.Failed, true},
		{&device.Error{Kind: device.Timeout}, device.Timeout, device.TimedOut, false},
		{&device.Error{Kind: device.Cancelled}, device.Cancelled, device.Killed, false},
		{&device.Error{Kind: device.Withdrawn}, device.Withdrawn, device.NotStarted, true},
		{&device.Error{Kind: device.Unreachable}, device.Unreachable, device.Failed, true},
	} {
		got := device.Call(t.Context(), stub(func() (device.Answer, error) { return device.Answer{Power: device.PowerOff}, c.err }), device.Off, device.Request{})
		if got.Kind() != c.kind || got.Outcome() != c.outcome || got.NothingSent != c.nothingSent || got.Message != c.err.Error() || got.Power != device.PowerUnknown {
			t.Errorf("%#v became %+v", c.err, got)
		}
	}
}

func TestOnlyTheStateThatWasAskedForSucceeds(t *testing.T) {
	for action, state := range map[device.Action]device.Power{device.Off: device.PowerOn, device.On: device.PowerOff, device.Status: device.PowerUnknown} {
		got := device.Call(t.Context(), stub(func() (device.Answer, error) { return device.Answer{Power: state}, nil }), action, device.Request{})
		if got.Outcome() != device.Failed || got.Power != device.PowerUnknown {
			t.Errorf("%s with the answer %d became %+v", action, state, got)
		}
	}
}

func TestAnAnswerAgesWhileTheProcessIsStopped(t *testing.T) {
	const pause = 3 * time.Second
	ageAfter := func(script string) time.Duration {
		result := device.Call(t.Context(), stub(func() (device.Answer, error) {
			return device.Answer{Power: device.PowerOff}, exec.CommandContext(t.Context(), "sh", "-c", script).Run()
		}), device.Off, device.Request{})
		return result.Ended.Sub(result.AsOf)
	}
	sleep := fmt.Sprint("sleep ", pause.Seconds())
	if age := ageAfter(fmt.Sprintf("kill -STOP %d; %s; kill -CONT %[1]d", os.Getpid(), sleep)); age < pause-time.Second/2 {
		t.Errorf("the age is %s after a stop of %s", age, pause)
	}
	if age := ageAfter(sleep); age >= pause {
		t.Errorf("the age is %s although only the device was slow", age)
	}
}
