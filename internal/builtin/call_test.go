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

	"github.com/picket-operator/picket/internal/power"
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

func TestObserve(t *testing.T) {
	withFake(t, func(f *fake) {
		var seen []string
		f.drivers.Observe = func(agent string, action power.Action, _ power.Request, result power.Result) {
			seen = append(seen, agent, string(action), string(result.Outcome))
		}
		f.call(power.Off, power.Request{})
		f.Expect(seen).To(HaveExactElements("fence_fake", "off", "Succeeded"))
	})
}

func TestIdentityComesBeforeAnyAnswerOrCommand(t *testing.T) {
	withFake(t, func(f *fake) {
		wrong := power.Request{Recognize: func(identity power.Identity) (bool, error) {
			return false, power.Errorf(power.WrongMachine, "%s is another's", identity)
		}}
		for _, action := range []power.Action{power.Off, power.On, power.Status} {
			f.Expect(f.call(action, wrong)).To(And(ended(power.Failed, true), HaveField("WrongMachine", true), HaveField("Message", "uuid is another's")))
		}
		f.Expect(f.switches).To(BeZero())
		f.Expect(f.call(power.Off, power.Request{Recognize: func(power.Identity) (bool, error) { return true, nil }}).Verified).To(BeTrue())
	})
}

func TestTheGateIsAskedAgainBeforeTheCommand(t *testing.T) {
	withFake(t, func(f *fake) {
		f.Expect(f.call(power.Off, power.Request{Gate: func() bool { return f.reads == 0 }})).To(ended(power.Killed, true))
		f.Expect(f.switches).To(BeZero())
	})
}

func TestACallIsWithdrawnUntilItsCommandIsSent(t *testing.T) {
	busy := func() error {
		return &power.Error{Kind: power.Busy, Until: time.Now().Add(40 * time.Second), NothingSent: true}
	}
	for name, c := range map[string]struct {
		flags   []string
		prepare func(*fake)
		want    power.Outcome
	}{
		"during the delay":  {[]string{"delay", "30"}, func(*fake) {}, power.NotStarted},
		"at a busy read":    {nil, func(f *fake) { f.onRead = func(context.Context, int) (Reading, error) { return Reading{}, busy() } }, power.NotStarted},
		"at a busy command": {nil, func(f *fake) { f.onSwitch = func(int) error { return busy() } }, power.NotStarted},
		"during a slow read": {nil, func(f *fake) {
			f.onRead = func(ctx context.Context, _ int) (Reading, error) {
				return Reading{Power: f.power}, sleep(ctx, time.Second+1)
			}
		}, power.NotStarted},
		"after the command": {[]string{"power_wait", "5"}, func(*fake) {}, power.Succeeded},
	} {
		t.Run(name, func(t *testing.T) {
			withFake(t, func(f *fake) {
				c.prepare(f)
				withdraw, began := make(chan struct{}), time.Now()
				time.AfterFunc(time.Second, func() { close(withdraw) })
				f.Expect(f.call(power.Off, power.Request{Withdraw: withdraw}, c.flags...).Outcome).To(Equal(c.want))
				f.Expect(f.power).To(Equal(map[power.Outcome]power.Power{power.Succeeded: power.PowerOff, power.NotStarted: power.PowerOn}[c.want]))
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
				return &power.Error{Message: "not in this state", NothingSent: true}
			}
			f.power = power.PowerOff
			return nil
		}
		f.Expect(f.call(power.Off, power.Request{})).To(And(HaveField("Power", power.PowerOff), HaveField("Changed", true)))
		f.Expect(f.switches).To(Equal(2))
	})
}

func TestDelayAndPowerWait(t *testing.T) {
	withFake(t, func(f *fake) {
		f.Expect(took(f.call(power.Off, power.Request{}, "delay", "90", "power_wait", "2"))).To(Equal(92 * time.Second))
		f.Expect(took(f.call(power.On, power.Request{}, "delay", "90"))).To(BeZero())
	})
}

func TestOnlyAnOnIsRepeated(t *testing.T) {
	withFake(t, func(f *fake) {
		f.onSwitch = ignoreCommand
		result := f.call(power.Off, power.Request{}, "power_timeout", "5", "retry_on", "2")
		f.Expect(result).To(And(ended(power.Failed, false), HaveField("Message", ContainSubstring("--power-timeout"))))
		f.Expect(took(result)).To(BeNumerically("~", 5500*time.Millisecond, 500*time.Millisecond))
		f.Expect(f.switches).To(Equal(1))

		f.power, f.switches = power.PowerOff, 0
		f.Expect(f.call(power.On, power.Request{}, "power_timeout", "5", "retry_on", "2")).To(ended(power.Failed, false))
		f.Expect(f.switches).To(Equal(3))
		f.Expect(f.call(power.On, power.Request{Timeout: time.Second})).To(ended(power.TimedOut, false))
	})
}

func TestPauseIsObeyed(t *testing.T) {
	withFake(t, func(f *fake) {
		f.onRead = func(_ context.Context, count int) (Reading, error) {
			if count == 3 {
				return Reading{Power: power.PowerOff}, nil
			}
			return Reading{Pause: 5 * time.Second}, nil
		}
		f.Expect(took(f.call(power.Off, power.Request{}))).To(Equal(10 * time.Second))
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
		f.Expect(f.call(power.Off, power.Request{}).Outcome).To(Equal(power.Succeeded))
		f.reads, back = 0, 0
		f.Expect(f.call(power.On, power.Request{})).To(And(ended(power.Failed, false), HaveField("Unreachable", false)))
		f.Expect(f.call(power.On, power.Request{})).To(And(ended(power.Failed, true), HaveField("Unreachable", true)))
	})
}

func TestFailedCommands(t *testing.T) {
	refused, lost := &power.Error{Message: "refused", NothingSent: true}, errors.New("lost")
	for name, c := range map[string]struct {
		err   error
		after []power.Power
		want  OmegaMatcher
	}{
		"refused":               {refused, []power.Power{power.PowerOn}, ended(power.Failed, true)},
		"refused, being off":    {refused, []power.Power{power.PowerOff}, And(HaveField("Power", power.PowerOff), HaveField("Changed", false))},
		"refused, going off":    {refused, []power.Power{power.PowerUnknown, power.PowerOff}, HaveField("Power", power.PowerOff)},
		"lost":                  {lost, []power.Power{power.PowerOn}, ended(power.Failed, false)},
		"lost, yet carried out": {lost, []power.Power{power.PowerOff}, HaveField("Changed", true)},
		"with a refused login":  {power.Errorf(power.LoginRefused, "no"), nil, HaveField("Refusal", power.RefusalCertain)},
	} {
		t.Run(name, func(t *testing.T) {
			withFake(t, func(f *fake) {
				states := append([]power.Power{power.PowerOn}, c.after...)
				f.onRead = func(_ context.Context, count int) (Reading, error) { return Reading{Power: states[count-1]}, nil }
				f.onSwitch = func(int) error { return c.err }
				f.Expect(f.call(power.Off, power.Request{})).To(c.want)
				f.Expect([]int{f.switches, f.reads}).To(HaveExactElements(1, len(states)))
			})
		})
	}
}

func TestBusyForLongerThanTheCall(t *testing.T) {
	withFake(t, func(f *fake) {
		until := time.Now().Add(time.Hour)
		f.onSwitch = func(int) error { return &power.Error{Kind: power.Busy, Until: until, NothingSent: true} }
		result := f.call(power.Off, power.Request{})
		f.Expect(result).To(And(ended(power.Failed, true), HaveField("BusyUntil", until)))
		f.Expect(took(result)).To(BeZero())
	})
}

func TestSilence(t *testing.T) {
	for name, c := range map[string]struct {
		connects bool
		priority power.Priority
		took     time.Duration
		want     power.Outcome
	}{
		"no connection":          {false, power.PriorityRetry, 5 * time.Second, power.Failed},
		"no reply to a first":    {true, power.PriorityFirstOff, 8 * time.Second, power.Failed},
		"a retry waits for more": {true, power.PriorityRetry, time.Minute, power.TimedOut},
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
				result := f.call(power.Off, power.Request{Priority: c.priority})
				f.Expect(result).To(And(ended(c.want, true), HaveField("Unreachable", c.want == power.Failed)))
				f.Expect(took(result)).To(Equal(c.took))
			})
		})
	}
}

func TestAMessageIsOneShortLineWithoutSecrets(t *testing.T) {
	withFake(t, func(f *fake) {
		f.onSwitch = func(int) error { return errors.New("bad\r\ns3cret " + strings.Repeat("x", 9999)) }
		f.Expect(f.call(power.Off, power.Request{}).Message).To(And(HavePrefix("bad *** x"), HaveLen(maxMessageLength)))
	})
}
