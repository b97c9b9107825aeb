package builtin

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/internal/timing"
)

// crowd starts calls that hang on the shared endpoint.
func (f *fake) crowd(count int, priority power.Priority) {
	f.onRead = hang
	for range count {
		go f.call(power.Status, power.Request{Priority: priority})
	}
	synctest.Wait()
}

func (f *fake) sessions() int {
	synctest.Wait()
	return f.add(&f.open, 0)
}

// waitOf is how long a call waits for its turn.
func (f *fake) waitOf(request power.Request, flags ...string) time.Duration {
	request.Gate = func() bool { return false }
	asked := time.Now()
	f.Expect(f.call(power.Off, request, flags...).Outcome).To(Equal(power.NotStarted))
	return time.Since(asked)
}

func TestChecksAreBoundedAndNeverDelayAFence(t *testing.T) {
	withFake(t, func(f *fake) {
		f.crowd(3*MaxChecks, power.PriorityCheck)
		time.Sleep(10 * timing.SlowCall)
		f.Expect(f.sessions()).To(Equal(MaxChecks))
		f.Expect(f.waitOf(power.Request{Priority: power.PriorityRetry})).To(BeZero())
		f.Expect(f.waitOf(power.Request{Priority: power.PriorityCheck}, "ip", "other")).To(BeZero())
	})
}

func TestFencesAreBoundedOnEachEndpoint(t *testing.T) {
	withFake(t, func(f *fake) {
		f.crowd(MaxCalls+1, power.PriorityRetry)
		f.Expect(f.sessions()).To(Equal(MaxNewCalls))
		f.Expect(f.waitOf(power.Request{Priority: power.PriorityRetry}, "ip", "other")).To(BeZero())
		f.Expect(f.waitOf(power.Request{Priority: power.PriorityFirstOff})).To(Equal(timing.SlowCall), "the urgent go first")
		time.Sleep(timing.DeviceCall / 2)
		f.Expect(f.sessions()).To(Equal(MaxCalls))
	})
}

func TestHoldAndWithdraw(t *testing.T) {
	withFake(t, func(f *fake) {
		var held atomic.Bool
		held.Store(true)
		time.AfterFunc(time.Minute-time.Millisecond, func() { held.Store(false) })
		f.Expect(f.waitOf(power.Request{Hold: held.Load})).To(Equal(time.Minute))

		f.crowd(MaxChecks, power.PriorityCheck)
		for _, request := range []power.Request{{Priority: power.PriorityCheck}, {Hold: func() bool { return true }}} {
			withdraw := make(chan struct{})
			time.AfterFunc(time.Second, func() { close(withdraw) })
			request.Withdraw = withdraw
			f.Expect(f.waitOf(request)).To(Equal(time.Second))
		}
	})
}
