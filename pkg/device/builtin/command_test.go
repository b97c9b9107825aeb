package builtin

import (
	"context"
	"errors"
	"net/http/httptrace"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
)

func reads(reading Reading, err error) func(context.Context, int) (Reading, error) {
	return func(context.Context, int) (Reading, error) { return reading, err }
}

func found(power device.Power, changed bool) OmegaMatcher {
	return And(ended(device.Succeeded, !changed), HaveField("Power", power), HaveField("Changed", changed))
}

func TestAMachineThatIsNeitherOnNorOffGetsAnOn(t *testing.T) {
	withFake(t, func(f *fake) {
		f.power = device.PowerUnknown
		f.Expect(f.call(device.Status, device.Request{}).Kind()).To(Equal(device.NeitherOnNorOff))
		f.Expect(f.call(device.On, device.Request{})).To(found(device.PowerOn, true))
	})
}

func TestACommandThatTheDeviceGivesUpOnIsNotAwaited(t *testing.T) {
	withFake(t, func(f *fake) {
		f.onRead = reads(Reading{Failure: "no capacity"}, nil)
		result := f.call(device.On, device.Request{})
		f.Expect(result).To(And(ended(device.Failed, false), HaveField("Message", ContainSubstring("no capacity"))))
		f.Expect(took(result)).To(BeZero())
		f.Expect(f.switches).To(Equal(2))
	})
}

func TestALostCommandIsAwaitedAndNotRepeated(t *testing.T) {
	withFake(t, func(f *fake) {
		f.onSwitch = func(int) error { return errors.New("lost") }
		result := f.call(device.Off, device.Request{})
		f.Expect(result).To(And(ended(device.Failed, false), HaveField("Message", "lost")))
		f.Expect(took(result)).To(BeNumerically(">=", defaultPowerTimeout))
		f.Expect(f.switches).To(Equal(1))
	})
}

func TestAnOffGoesOutWithoutTheState(t *testing.T) {
	for _, kind := range []device.Kind{device.Retry, device.Busy} {
		withFake(t, func(f *fake) {
			f.replies, f.onRead = true, reads(Reading{Identity: "uuid"}, SendOffAnyway(device.Errorf(kind, "the zone is down")))
			wrong := device.Request{Recognize: func(identity device.Identity) (bool, error) {
				return false, device.Errorf(device.WrongMachine, "%s is another's", identity)
			}}
			f.Expect(f.call(device.Off, wrong).Message).To(Equal("uuid is another's"))
			f.Expect(f.call(device.On, device.Request{})).To(ended(device.Failed, true))
			f.Expect(f.call(device.Status, device.Request{})).To(ended(device.Failed, true))
			f.Expect(f.switches).To(BeZero())

			f.Expect(f.call(device.Off, device.Request{Gate: func() bool { return f.switches == 0 }})).To(ended(device.Killed, false))
			f.power = device.PowerOn
			f.Expect(f.call(device.Off, device.Request{})).To(found(device.PowerOff, true))
			f.Expect(f.call(device.Off, device.Request{})).To(found(device.PowerOff, false))
		})
	}
}

func TestAReadingThatLagsConfirmsNoCommand(t *testing.T) {
	for action, want := range map[device.Action]device.Power{device.Off: device.PowerOff, device.On: device.PowerOn} {
		withFake(t, func(f *fake) {
			f.replies, f.power, f.onRead = true, device.PowerUnknown, reads(Reading{Power: want, Lag: time.Minute}, nil)
			f.Expect(f.call(action, device.Request{})).To(found(want, true))
			f.Expect(f.power).To(Equal(want))
			f.Expect(f.call(action, device.Request{})).To(found(want, false))
		})
	}
}

func TestAStatusOutlastsTheLagOfAnOff(t *testing.T) {
	withFake(t, func(f *fake) {
		const lag = 10 * time.Second
		caughtUp := time.Now().Add(lag)
		f.onRead = func(context.Context, int) (Reading, error) {
			if time.Now().Before(caughtUp) {
				return Reading{Power: device.PowerOff, Lag: lag}, nil
			}
			return Reading{Power: f.power, Lag: lag}, nil
		}
		f.Expect(f.call(device.Status, device.Request{}).Power).To(Equal(device.PowerOn))
		f.Expect(took(f.call(device.Status, device.Request{}))).To(BeZero())
		f.power = device.PowerOff
		f.Expect(f.call(device.Status, device.Request{})).To(And(found(device.PowerOff, false), WithTransform(took, Equal(lag))))
		f.Expect(f.switches).To(BeZero())
	})
}

func TestASlowHandshakeIsNoSilence(t *testing.T) {
	for priority, handshake := range map[device.Priority]time.Duration{device.PriorityFirstOff: 7 * time.Second, device.PriorityRetry: 30 * time.Second} {
		withFake(t, func(f *fake) {
			f.onRead = func(ctx context.Context, _ int) (Reading, error) {
				httptrace.ContextClientTrace(ctx).TLSHandshakeStart()
				_ = timing.Sleep(ctx, handshake)
				httptrace.ContextClientTrace(ctx).GotConn(httptrace.GotConnInfo{})
				return Reading{Power: device.PowerOff}, timing.Sleep(ctx, 7*time.Second)
			}
			f.Expect(f.call(device.Off, device.Request{Priority: priority})).To(found(device.PowerOff, false))
		})
	}
}
