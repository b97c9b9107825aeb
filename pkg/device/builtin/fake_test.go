package builtin

import (
	"cmp"
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device"
)

// fake is a driver with a machine for each --ip, which all share one state.
type fake struct {
	*WithT
	t       *testing.T
	drivers *Drivers
	// onRead and onSwitch, if set, replace the usual behaviour. They get the count of their own calls, from 1.
	onRead   func(ctx context.Context, count int) (Reading, error)
	onSwitch func(count int) error
	// replies makes its sessions Repliers.
	replies bool

	mu                    sync.Mutex
	power                 device.Power
	reads, switches, open int
}

// withFake runs a test on a clock that moves only while everything waits.
func withFake(t *testing.T, test func(*fake)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fake{WithT: NewWithT(t), t: t, power: device.PowerOn}
		f.drivers = New(Driver{Agents: []string{"fence_fake"}, Flags: []Flag{"ip"}, Open: f.Open})
		t.Cleanup(func() {
			synctest.Wait()
			f.Expect(f.open).To(BeZero(), "open sessions")
			f.Expect(f.drivers.limiter.lanes).To(BeEmpty())
		})
		test(f)
	})
}

func (f *fake) Open(s Settings) (Machine, error) {
	return fakeMachine{f, cmp.Or(s.Values["ip"], "shared")}, nil
}

type fakeMachine struct {
	*fake
	endpoint string
}

func (m fakeMachine) Endpoint() string { return m.endpoint }

func (m fakeMachine) Connect(context.Context) (Session, error) {
	if m.add(&m.open, 1); m.replies {
		return &replier{fakeMachine: m}, nil
	}
	return m, nil
}

type replier struct {
	fakeMachine
	found device.Power
}

func (r *replier) Switch(ctx context.Context, want device.Power) error {
	r.found = r.power
	return r.fakeMachine.Switch(ctx, want)
}

func (r *replier) Reply() Reading { return Reading{Power: r.found} }

func (f *fake) add(counter *int, n int) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	*counter += n
	return *counter
}

func (f *fake) Read(ctx context.Context) (Reading, error) {
	if count := f.add(&f.reads, 1); f.onRead != nil {
		return f.onRead(ctx, count)
	}
	return Reading{Power: f.power, State: powerNames[f.power], Identity: "uuid"}, nil
}

func (f *fake) Switch(_ context.Context, want device.Power) error {
	if count := f.add(&f.switches, 1); f.onSwitch != nil {
		return f.onSwitch(count)
	}
	f.power = want
	return nil
}

func (f *fake) Close(ctx context.Context) {
	if ctx.Err() == nil {
		f.add(&f.open, -1)
	}
}

// call takes pairs of flag and value.
func (f *fake) call(action device.Action, request device.Request, flags ...string) device.Result {
	values := map[Flag]string{}
	for i := 0; i < len(flags); i += 2 {
		values[Flag(flags[i])] = flags[i+1]
	}
	dev, err := f.drivers.Open(Settings{Agent: "fence_fake", Values: values}, []string{"s3cret"})
	f.Expect(err).NotTo(HaveOccurred())
	return device.Call(f.t.Context(), dev, action, request)
}

// hang is a device that has answered once, and then no more.
func hang(ctx context.Context, _ int) (Reading, error) {
	Answered(ctx)
	<-ctx.Done()
	return Reading{}, ctx.Err()
}

func took(result device.Result) time.Duration { return result.Ended.Sub(result.Started) }

func ended(outcome device.Outcome, nothingSent bool) OmegaMatcher {
	return And(HaveField("Outcome()", outcome), HaveField("NothingSent", nothingSent))
}
