//go:build unix

package power_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/picket-operator/picket/internal/power"
)

// device passes its gate, and then answers every action alike.
type device func() (power.Answer, error)

func (d device) Off(_ context.Context, r power.Request) (power.Answer, error) {
	if !r.Gate() {
		return power.Answer{}, power.Errorf(power.Withdrawn, "gated")
	}
	return d()
}

func (d device) On(ctx context.Context, r power.Request) (power.Answer, error) { return d.Off(ctx, r) }

func (d device) Status(ctx context.Context, r power.Request) (power.Answer, error) {
	return d.Off(ctx, r)
}

func (device) Identity(context.Context, power.Request) (power.Identity, error) {
	return power.UnknownIdentity, nil
}

func TestErrorsBecomeResults(t *testing.T) {
	later := time.Now().Add(time.Hour)
	for _, c := range []struct {
		err  error
		want power.Result
	}{
		{errors.New("untyped"), power.Result{Outcome: power.Failed}},
		{&power.Error{Kind: power.Busy, Until: later}, power.Result{Outcome: power.Failed, BusyUntil: later}},
		{fmt.Errorf("wrapped: %w", &power.Error{Kind: power.LoginRefused}), power.Result{Outcome: power.Failed, Refusal: power.RefusalCertain}},
		{&power.Error{Kind: power.LoginSuspect}, power.Result{Outcome: power.Failed, Refusal: power.RefusalPossible}},
		{&power.Error{Kind: power.NeedsPerson, NothingSent: true}, power.Result{Outcome: power.Failed, NeedsPerson: true, NothingSent: true}},
		{&power.Error{Kind: power.Timeout}, power.Result{Outcome: power.TimedOut}},
		{&power.Error{Kind: power.Cancelled}, power.Result{Outcome: power.Killed}},
		{&power.Error{Kind: power.Withdrawn}, power.Result{Outcome: power.NotStarted, NothingSent: true}},
	} {
		got := power.Call(t.Context(), device(func() (power.Answer, error) { return power.Answer{Power: power.PowerOff}, c.err }), power.Off, power.Request{})
		c.want.Message, c.want.Started, c.want.Ended, c.want.Age = c.err.Error(), got.Started, got.Ended, got.Age
		if got != c.want {
			t.Errorf("%#v became %+v, want %+v", c.err, got, c.want)
		}
	}
}

func TestOnlyTheStateThatWasAskedForSucceeds(t *testing.T) {
	for action, state := range map[power.Action]power.Power{power.Off: power.PowerOn, power.On: power.PowerOff, power.Status: power.PowerUnknown} {
		got := power.Call(t.Context(), device(func() (power.Answer, error) { return power.Answer{Power: state}, nil }), action, power.Request{})
		if got.Outcome != power.Failed || got.Power != power.PowerUnknown {
			t.Errorf("%s with the answer %d became %+v", action, state, got)
		}
	}
}

func TestAnAnswerAgesWhileTheProcessIsStopped(t *testing.T) {
	const pause = 3 * time.Second
	ageAfter := func(script string) time.Duration {
		return power.Call(t.Context(), device(func() (power.Answer, error) {
			return power.Answer{Power: power.PowerOff}, exec.CommandContext(t.Context(), "sh", "-c", script).Run()
		}), power.Off, power.Request{}).Age
	}
	sleep := fmt.Sprint("sleep ", pause.Seconds())
	if age := ageAfter(fmt.Sprintf("kill -STOP %d; %s; kill -CONT %[1]d", os.Getpid(), sleep)); age < pause-time.Second/2 {
		t.Errorf("the age is %s after a stop of %s", age, pause)
	}
	if age := ageAfter(sleep); age >= pause {
		t.Errorf("the age is %s although only the device was slow", age)
	}
}

func TestAnUnknownDriverIsNamed(t *testing.T) {
	if _, err := (power.Registry{}).Open("Other", nil); err == nil || err.Error() != `this operator has no driver "Other"` {
		t.Errorf("the error is %v", err)
	}
}
