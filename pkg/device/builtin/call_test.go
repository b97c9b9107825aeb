package builtin

import (
	"context"
	"errors"
	"net"
	"net/http/httptrace"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
)

func ignoreCommand(int) error { return nil }

func TestOpen(t *testing.T) {
	withFake(t, func(f *fake) {
		f.Expect(f.drivers.Supports("fence_fake")).To(BeTrue())
		f.Expect(f.drivers.Supports("fence_other")).To(BeFalse())
		for flag, want := range map[Flag]bool{"ip": true, "power_timeout": true, "missing_as_off": false} {
			f.Expect(f.drivers.Honours("fence_fake", flag)).To(Equal(want), string(flag))
		}
		f.Expect(f.drivers.Open(Settings{Agent: "fence_other"}, nil)).Error().To(MatchError(ContainSubstring("fence_other")))
		f.Expect(f.drivers.Open(Settings{Agent: "fence_fake", Values: map[Flag]string{"power_wait": "2s"}}, nil)).Error().
			To(MatchError(ContainSubstring("--power-wait")))
	})
}

func TestIdentityComesBeforeAnyAnswerOrCommand(t *testing.T) {
	withFake(t, func(f *fake) {
		wrong := device.Request{Recognize: func(identity device.Identity) (bool, error) {
			return false, device.Errorf(device.WrongMachine, "%s is another's", identity)
		}}
		for _, action := range []device.Action{device.Off, device.On, device.Status} {
			f.Expect(f.call(action, wrong)).To(And(ended(device.Failed, true), HaveField("Kind()", device.WrongMachine), HaveField("Message", "uuid is another's")))
		}
		f.Expect(f.switches).To(BeZero())
		f.Expect(f.call(device.Off, device.Request{Recognize: func(device.Identity) (bool, error) { return true, nil }}).Verified).To(BeTrue())
	})
}

func TestTheGateIsAskedAgainBeforeTheCommand(t *testing.T) {
	withFake(t, func(f *fake) {
		f.Expect(f.call(device.Off, device.Request{Gate: func() bool { return f.reads == 0 }})).To(ended(device.Killed, true))
		f.Expect(f.switches).To(BeZero())
	})
}

func TestACallIsWithdrawnUntilItsCommandIsSent(t *testing.T) {
	busy := func() error {
		return &device.Error{Kind: device.Busy, Until: time.Now().Add(40 * time.Second), NothingSent: true}
	}
	for name, c := range map[string]struct {
		flags   []string
		prepare func(*fake)
		want    device.Outcome
	}{
		"during the delay":  {[]string{"delay", "30"}, func(*fake) {}, device.NotStarted},
		"at a busy read":    {nil, func(f *fake) { f.onRead = func(context.Context, int) (Reading, error) { return Reading{}, busy() } }, device.NotStarted},
		"at a busy command": {nil, func(f *fake) { f.onSwitch = func(int) error { return busy() } }, device.NotStarted},
		"during a slow read": {nil, func(f *fake) {
			f.onRead = func(ctx context.Context, _ int) (Reading, error) {
				return Reading{Power: f.power}, timing.Sleep(ctx, time.Second+1)
			}
		}, device.NotStarted},
		"after the command": {[]string{"power_wait", "5"}, func(*fake) {}, device.Succeeded},
	} {
		t.Run(name, func(t *testing.T) {
			withFake(t, func(f *fake) {
				c.prepare(f)
				withdraw, began := make(chan struct{}), time.Now()
				time.AfterFunc(time.Second, func() { close(withdraw) })
				f.Expect(f.call(device.Off, device.Request{Withdraw: withdraw}, c.flags...).Outcome()).To(Equal(c.want))
				f.Expect(f.power).To(Equal(map[device.Outcome]device.Power{device.Succeeded: device.PowerOff, device.NotStarted: device.PowerOn}[c.want]))
				f.Expect(time.Since(began)).To(BeNumerically("<", 10*time.Second))
			})
		})
	}
}

func TestAnOffIsSentAgainWhenTheMachineHasFinishedStarting(t *testing.T) {
	withFake(t, func(f *fake) {
		f.onRead = func(_ context.Context, count int) (Reading, error) {
			if count < 4 {
				return Reading{State: "starting"}, nil
			}
			return Reading{Power: f.power}, nil
		}
		f.onSwitch = func(int) error {
			if f.reads < 4 {
				return &device.Error{Message: "not in this state", NothingSent: true}
			}
			f.power = device.PowerOff
			return nil
		}
		f.Expect(f.call(device.Off, device.Request{})).To(And(HaveField("Power", device.PowerOff), HaveField("Changed", true)))
		f.Expect(f.switches).To(Equal(2))
	})
}

func TestDelayAndPowerWait(t *testing.T) {
	withFake(t, func(f *fake) {
		f.Expect(took(f.call(device.Off, device.Request{}, "delay", "90", "power_wait", "2"))).To(Equal(92 * time.Second))
		f.Expect(took(f.call(device.On, device.Request{}, "delay", "90"))).To(BeZero())
	})
}

func TestOnlyAnOnIsRepeated(t *testing.T) {
	withFake(t, func(f *fake) {
		f.onSwitch = ignoreCommand
		result := f.call(device.Off, device.Request{}, "power_timeout", "5", "retry_on", "2")
		f.Expect(result).To(And(ended(device.Failed, false), HaveField("Message", ContainSubstring("--power-timeout"))))
		f.Expect(took(result)).To(BeNumerically("~", 5500*time.Millisecond, 500*time.Millisecond))
		f.Expect(f.switches).To(Equal(1))

		f.power, f.switches = device.PowerOff, 0
		f.Expect(f.call(device.On, device.Request{}, "power_timeout", "5", "retry_on", "2")).To(ended(device.Failed, false))
		f.Expect(f.switches).To(Equal(3))
		f.Expect(f.call(device.On, device.Request{Timeout: time.Second})).To(ended(device.TimedOut, false))
	})
}

func TestPauseIsObeyed(t *testing.T) {
	withFake(t, func(f *fake) {
		f.onRead = func(_ context.Context, count int) (Reading, error) {
			if count == 3 {
				return Reading{Power: device.PowerOff}, nil
			}
			return Reading{Pause: 5 * time.Second}, nil
		}
		f.Expect(took(f.call(device.Off, device.Request{}))).To(Equal(10 * time.Second))
	})
}

func TestADeviceThatDropsOutAfterTheCommand(t *testing.T) {
	withFake(t, func(f *fake) {
		back := 4
		f.onRead = func(_ context.Context, count int) (Reading, error) {
			if count == 1 || count == back {
				return Reading{Power: f.power}, nil
			}
			return Reading{}, &net.OpError{Op: "dial", Err: errors.New("refused")}
		}
		f.Expect(f.call(device.Off, device.Request{}).Outcome()).To(Equal(device.Succeeded))
		f.reads, back = 0, 0
		f.Expect(f.call(device.On, device.Request{})).To(And(ended(device.Failed, false), Not(HaveField("Kind()", device.Unreachable))))
		f.Expect(f.call(device.On, device.Request{})).To(And(ended(device.Failed, true), HaveField("Kind()", device.Unreachable)))
	})
}

func TestFailedCommands(t *testing.T) {
	refused, lost := &device.Error{Message: "refused", NothingSent: true}, errors.New("lost")
	for name, c := range map[string]struct {
		err   error
		after []device.Power
		want  OmegaMatcher
	}{
		"refused":               {refused, []device.Power{device.PowerOn}, ended(device.Failed, true)},
		"refused, being off":    {refused, []device.Power{device.PowerOff}, And(HaveField("Power", device.PowerOff), HaveField("Changed", false))},
		"refused, going off":    {refused, []device.Power{device.PowerUnknown, device.PowerOff}, HaveField("Power", device.PowerOff)},
		"lost, and slow":        {lost, []device.Power{device.PowerOn, device.PowerOn, device.PowerOff}, HaveField("Changed", true)},
		"lost, yet carried out": {lost, []device.Power{device.PowerOff}, HaveField("Changed", true)},
		"with a refused login":  {device.Errorf(device.LoginRefused, "no"), nil, HaveField("Kind()", device.LoginRefused)},
	} {
		t.Run(name, func(t *testing.T) {
			withFake(t, func(f *fake) {
				states := append([]device.Power{device.PowerOn}, c.after...)
				f.onRead = func(_ context.Context, count int) (Reading, error) { return Reading{Power: states[count-1]}, nil }
				f.onSwitch = func(int) error { return c.err }
				f.Expect(f.call(device.Off, device.Request{})).To(c.want)
				f.Expect([]int{f.switches, f.reads}).To(HaveExactElements(1, len(states)))
			})
		})
	}
}

func TestBusyForLongerThanTheCall(t *testing.T) {
	withFake(t, func(f *fake) {
		until := time.Now().Add(time.Hour)
		f.onSwitch = func(int) error { return &device.Error{Kind: device.Busy, Until: until, NothingSent: true} }
		result := f.call(device.Off, device.Request{})
		f.Expect(result).To(And(ended(device.Failed, true), HaveField("Err.Until", until)))
		f.Expect(took(result)).To(BeZero())
	})
}

func TestSilence(t *testing.T) {
	for name, c := range map[string]struct {
		connects bool
		priority device.Priority
		took     time.Duration
		want     device.Outcome
	}{
		"no connection":          {false, device.PriorityRetry, 5 * time.Second, device.Failed},
		"no reply to a first":    {true, device.PriorityFirstOff, 8 * time.Second, device.Failed},
		"a retry waits for more": {true, device.PriorityRetry, time.Minute, device.TimedOut},
	} {
		t.Run(name, func(t *testing.T) {
			withFake(t, func(f *fake) {
				f.onRead = func(ctx context.Context, _ int) (Reading, error) {
					if c.connects {
						httptrace.ContextClientTrace(ctx).GotConn(httptrace.GotConnInfo{})
					}
					<-ctx.Done()
					return Reading{}, ctx.Err()
				}
				result := f.call(device.Off, device.Request{Priority: c.priority})
				f.Expect(result).To(And(ended(c.want, true), WithTransform(func(r device.Result) bool { return r.Kind() == device.Unreachable }, Equal(c.want == device.Failed))))
				f.Expect(took(result)).To(Equal(c.took))
			})
		})
	}
}

func TestAMessageIsOneShortLineWithoutSecrets(t *testing.T) {
	withFake(t, func(f *fake) {
		f.onSwitch = func(int) error { return errors.New("bad\r\ns3cret " + strings.Repeat("x", 9999)) }
		f.Expect(f.call(device.Off, device.Request{}).Message).To(And(HavePrefix("bad *** x"), HaveLen(maxMessageLength)))
	})
}
