package check_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/device/check"
	"github.com/picket-operator/picket/pkg/device/plan"
)

func TestChecks(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Checks")
}

// devices gives its answers in turn, and then repeats the last.
type devices struct {
	mu      sync.Mutex
	answers []device.Result
	asked   int
}

func (d *devices) Open(*agent.Command) device.Device { return d }

func (d *devices) Do(_ context.Context, action device.Action, request device.Request) (device.Answer, error) {
	defer GinkgoRecover()
	Expect(action).To(Equal(device.Status))
	Expect(request.Priority).To(Equal(device.PriorityCheck))
	d.mu.Lock()
	defer d.mu.Unlock()
	d.asked++
	result := d.answers[min(d.asked, len(d.answers))-1]
	if result.Err != nil {
		return device.Answer{}, result.Err
	}
	return result.Answer, nil
}

func nodes(count int) []*corev1.Node {
	all := make([]*corev1.Node, count)
	for i := range all {
		all[i] = &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprintf("w-%02d", i)}}
	}
	return all
}

var (
	on      = device.Result{Answer: device.Answer{Power: device.PowerOn}}
	refused = device.Failure(&device.Error{Kind: device.LoginRefused})
	unclear = device.Failure(&device.Error{Kind: device.LoginSuspect})
	silent  = device.Failure(&device.Error{Kind: device.Timeout})
)

var _ = DescribeTable("A pass over 50 devices with one login asks", func(ctx context.Context, least, most int, answers ...device.Result) {
	runner, done := &devices{answers: answers}, make(chan struct{})
	checker := check.Checker{
		Resolver:    plan.Resolver{Logins: &device.Logins{}, Drivers: plan.NewRegistry(agent.Shipped(), runner)},
		Remediating: func(string) bool { return false }, Ready: func(string) bool { return true },
	}
	spec := &v1alpha1.FenceAgentsRemediationSpec{Device: v1alpha1.Device{
		Agent: "fence_ipmilan", SharedSecretName: new(""), SharedParameters: map[v1alpha1.ParameterName]string{"--ip": "{{.NodeName}}"},
	}}
	pass := checker.Start(ctx, check.Request{Spec: spec, Nodes: nodes(50)}, func() { close(done) })
	<-done
	Expect(pass.Progress()).To(And(HaveField("Done", true), HaveField("Nodes", HaveLen(50))))
	Expect(runner.asked).To(And(BeNumerically(">=", least), BeNumerically("<=", most)))
},
	Entry("one, if it is refused", 1, 1, refused),
	Entry("two, if it may have been refused", 2, 2, unclear),
	Entry("all, if only the first BMC is dead", 50, 50, unclear, on),
	Entry("all, if many are dead once it has worked", 50, 50, on, unclear),
	Entry("all, if none answers", 50, 50, silent),
	Entry("only those in flight, if it stops working", 3, 11, on, refused),
	Entry("again one that made room for a fence", 51, 51, device.Failure(&device.Error{Kind: device.Cancelled}), on),
)

var _ = Describe("The schedule", func() {
	It("rotates from the last node on, also if that has gone", func() {
		all := nodes(4)
		Expect(check.Sample(all, 2, "")).To(HaveExactElements(all[0], all[1]))
		Expect(check.Sample(all, 2, "w-02")).To(HaveExactElements(all[3], all[0]))
		Expect(check.Sample(all, 1, "w-01-gone")).To(HaveExactElements(all[2]))
	})

	It("waits an hour and a jitter, and longer after each refusal", func() {
		finished := metav1.Now()
		wait := func(uid int, interval *metav1.Duration, refusals int32) time.Duration {
			template := &v1alpha1.FenceAgentsRemediationTemplate{ObjectMeta: metav1.ObjectMeta{UID: types.UID(fmt.Sprint(uid))}}
			template.Spec.CheckInterval = interval
			return check.Due(template, &v1alpha1.CheckStatus{Finished: &finished, LoginRefusals: refusals}).Sub(finished.Time)
		}
		waits := map[time.Duration]bool{}
		for uid := range 20 {
			waits[wait(uid, nil, 0)] = true
			Expect(wait(uid, nil, 0)).To(BeNumerically("~", 63*time.Minute, 3*time.Minute))
		}
		Expect(len(waits)).To(BeNumerically(">", 10))
		minute := &metav1.Duration{Duration: time.Minute}
		Expect(wait(0, minute, 2)).To(BeNumerically("~", 32*time.Minute, 2*time.Minute))
		Expect(wait(0, minute, 1000)).To(BeNumerically("~", 252*time.Minute, 12*time.Minute))
	})
})
