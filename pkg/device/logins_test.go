package device_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device"
)

// account is a device that counts the logins which reach it.
type account struct {
	t      *testing.T
	logins device.Logins
	answer error
	tried  int
}

var bmc = device.Traits{Login: "old", Host: "bmc", LocalAccounts: true}

// reached makes a call, and reports whether it reached the device.
func (a *account) reached(traits device.Traits, request device.Request) bool {
	before := a.tried
	result := a.logins.Call(a.t.Context(), stub(func() (device.Answer, error) {
		a.tried++
		return device.Answer{Power: device.PowerOff}, a.answer
	}), &traits, device.Off, request)
	if a.tried == before {
		NewWithT(a.t).Expect(result).To(And(HaveField("NothingSent", true), HaveField("Message", ContainSubstring("401; so that the account is not locked"))))
	}
	return a.tried > before
}

func TestALoginIsPausedAfterTwoRefusalsWhoeverMetThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, a := NewWithT(t), &account{t: t, answer: device.Errorf(device.LoginRefused, "401")}
		fence, detection := device.Request{}, device.Request{Optional: true}
		g.Expect(a.reached(bmc, detection)).To(BeTrue())
		g.Expect(a.reached(bmc, detection)).To(BeFalse(), "the second attempt is the fence's")
		g.Expect(a.reached(bmc, fence)).To(BeTrue())
		time.Sleep(4 * time.Minute)
		g.Expect(a.reached(bmc, fence)).To(BeFalse())
		g.Expect(a.reached(device.Traits{Login: "new", Host: "bmc"}, fence)).To(BeTrue(), "a new password is tried at once")
		g.Expect(a.reached(device.Traits{Login: "old", Host: "other"}, fence)).To(BeTrue(), "another host has another account")

		time.Sleep(time.Minute)
		g.Expect(a.reached(bmc, fence)).To(BeTrue())
		g.Expect(a.reached(bmc, fence)).To(BeFalse(), "one attempt for each pause")

		time.Sleep(5 * time.Minute)
		a.answer = nil
		g.Expect(a.reached(bmc, fence)).To(BeTrue())
		g.Expect(a.reached(bmc, detection)).To(BeTrue(), "a success ends the count")
	})
}

func TestAFailureThatMayBeAnotherFaultPausesNoFence(t *testing.T) {
	g, a := NewWithT(t), &account{t: t, answer: device.Errorf(device.LoginSuspect, "401")}
	for range 3 {
		g.Expect(a.reached(bmc, device.Request{})).To(BeTrue())
	}
	g.Expect(a.reached(bmc, device.Request{Optional: true})).To(BeFalse())
}

func TestACallThatWasQueuedSeesTheRefusalsMeanwhile(t *testing.T) {
	var logins device.Logins
	queued := queuedStub{wait: func() {
		for range 2 {
			logins.Record(&bmc, device.FailureAt(device.Errorf(device.LoginRefused, "401"), time.Now()))
		}
	}, stub: func() (device.Answer, error) { return device.Answer{Power: device.PowerOff}, nil }}
	NewWithT(t).Expect(logins.Call(t.Context(), queued, &bmc, device.Off, device.Request{}).Kind()).To(Equal(device.LoginRefused))
}

type queuedStub struct {
	stub
	wait func()
}

func (q queuedStub) Do(ctx context.Context, action device.Action, r device.Request) (device.Answer, error) {
	q.wait()
	return q.stub.Do(ctx, action, r)
}
