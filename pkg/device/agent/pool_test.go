package agent

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/timing"
)

var _ = Describe("A run", func() {
	run := func(ctx context.Context, body string, action device.Action, timeout time.Duration) (device.Result, string) {
		command, dir := script(body)
		return device.Call(ctx, NewPool(1).Open(command), action, device.Request{Timeout: timeout}), dir
	}
	read := func(dir, name string) string {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		return strings.TrimSpace(string(data))
	}
	// running is empty for a zombie too.
	running := func(pid string) string { return read("/proc/"+pid, "cmdline") }

	DescribeTable("takes for off only what says so", func(ctx context.Context, body string, action device.Action, outcome device.Outcome, power device.Power) {
		result, _ := run(ctx, body, action, 0)
		Expect(result).To(And(HaveField("Outcome()", outcome), HaveField("Power", power)))
	},
		Entry(nil, "echo 'Status: OFF'; exit 2", device.Status, device.Succeeded, device.PowerOff),
		Entry(nil, "echo 'no such option' >&2; exit 2", device.Status, device.Failed, device.PowerUnknown),
		Entry(nil, "echo 'Status: OFF'; exit 1", device.Status, device.Failed, device.PowerUnknown),
		Entry(nil, "echo 'Status: ON'", device.Status, device.Succeeded, device.PowerOn),
		Entry(nil, "echo warning >&2", device.Off, device.Succeeded, device.PowerOff),
		Entry(nil, "kill -9 $$", device.Off, device.Failed, device.PowerUnknown),
		Entry(nil, "true", device.Action("reboot"), device.Failed, device.PowerUnknown),
	)

	DescribeTable("says whether the device seems to be dead", func(ctx context.Context, output string, dead bool) {
		result, _ := run(ctx, "echo '"+output+"' >&2; exit 1", device.Off, 0)
		Expect(result.Err.Unanswered()).To(Equal(dead))
	},
		Entry(nil, "No route to host", true),
		Entry(nil, "Returned 1: Timeout: No Response from pdu:161", true),
		Entry(nil, "Returned 1: snmpwalk: Timeout", true),
		Entry(nil, "Connection timed out", true),
		Entry(nil, "Failed: Unable to obtain correct plug status or plug is not available", true),
		Entry(nil, "Failed: Timed out waiting to power OFF", false),
	)

	It("gives the agent its parameters on stdin, and only the listed variables", func(ctx context.Context) {
		GinkgoT().Setenv("AWS_REGION", "here")
		GinkgoT().Setenv("PYTHONPATH", "/elsewhere")
		_, dir := run(ctx, "cat >stdin; env >env", device.On, 0)
		Expect(read(dir, "stdin")).To(Equal("action=on\npassword=" + scriptPassword + "\nplug=1"))
		Expect(read(dir, "env")).To(And(ContainSubstring("AWS_REGION=here"), Not(ContainSubstring("PYTHONPATH"))))
	})

	It("reports the end of the output, without a credential", func(ctx context.Context) {
		GinkgoT().Setenv("HTTPS_PROXY", "http://user:pr0xy-pass@proxy")
		result, _ := run(ctx, `cat >&2; echo "denied by $HTTPS_PROXY" >&2; exit 1`, device.Off, 0)
		Expect(result.Message).To(Equal("password=***; plug=1; denied by http://user:***@proxy"))
	})

	It("kills the agent's whole group at the deadline", func(ctx context.Context) {
		result, dir := run(ctx, "sleep 600 & echo $! >child; wait", device.Off, 2*time.Second)
		Expect(result.Outcome()).To(Equal(device.TimedOut))
		Expect(read(dir, "child")).NotTo(BeEmpty())
		Eventually(running).WithArguments(read(dir, "child")).Should(BeEmpty())
	})

	It("does not wait for a child that the agent leaves behind, and kills it", func(ctx context.Context) {
		result, dir := run(ctx, "sleep 600 & echo $! >child", device.Off, 0)
		Expect(result.Outcome()).To(Equal(device.Succeeded))
		Eventually(running).WithArguments(read(dir, "child")).Should(BeEmpty())
	})

	It("ends although a child has left the group with the agent's output", func(ctx context.Context) {
		result, dir := run(ctx, `setsid bash -c 'touch left; while [ -e left ]; do sleep 0.1; done' & until [ -e left ]; do sleep 0.05; done`, device.Off, 0)
		Expect(result.Outcome()).To(Equal(device.Succeeded))
		Expect(os.Remove(filepath.Join(dir, "left"))).To(Succeed())
	})

	It("kills an agent that prints without end, and keeps little of it", func(ctx context.Context) {
		result, _ := run(ctx, "yes flood", device.Off, time.Hour)
		Expect(result).To(And(HaveField("Outcome()", device.Failed), HaveField("Message", ContainSubstring("more than 8 MiB"))))
		Expect(len(result.Message)).To(BeNumerically("<=", maxMessageBytes))

		kept := &tail{keep: keptOutputBytes, onFlood: func() {}}
		for range 10_000 {
			Expect(kept.Write(make([]byte, 4096))).Error().NotTo(HaveOccurred())
		}
		Expect(cap(kept.data)).To(BeNumerically("<", 4*keptOutputBytes))
	})
})

var _ = Describe("The pool", func() {
	var (
		pool    *Pool
		blocker *Command
		dir     string
		calls   sync.WaitGroup
	)
	BeforeEach(func() {
		pool = NewPool(1)
		blocker, dir = script("until [ -e go ]; do sleep 0.02; done")
	})
	load := func() int { running, queued := pool.Load(); return running + queued }
	submit := func(ctx context.Context, command *Command, request device.Request) <-chan device.Result {
		done, before := make(chan device.Result, 1), load()
		calls.Go(func() { done <- device.Call(ctx, pool.Open(command), device.Status, request) })
		Eventually(func() bool { return load() > before || len(done) > 0 }).Should(BeTrue())
		return done
	}
	unblock := func() {
		Expect(os.WriteFile(filepath.Join(dir, "go"), nil, 0o600)).To(Succeed())
		calls.Wait()
	}

	It("runs follow-ups, then first offs, then owed ons, then retries, then checks", func(ctx context.Context) {
		var order []device.Priority
		submit(ctx, blocker, device.Request{Priority: device.PriorityRetry})
		for _, priority := range []device.Priority{device.PriorityCheck, device.PriorityRetry, device.PriorityOwedOn, device.PriorityFirstOff, device.PriorityFollowUp} {
			submit(ctx, blocker, device.Request{Priority: priority, Gate: func() bool { order = append(order, priority); return true }})
		}
		running, queued := pool.Load()
		Expect([]int{running, queued}).To(Equal([]int{1, 5}))
		unblock()
		Expect(order).To(Equal([]device.Priority{device.PriorityFollowUp, device.PriorityFirstOff, device.PriorityOwedOn, device.PriorityRetry, device.PriorityCheck}))
	})

	It("lets others pass a call that is held, kills no check for it, and starts it when the hold ends", func(ctx context.Context) {
		var held atomic.Bool
		held.Store(true)
		quick, _ := script("true")
		waiting := submit(ctx, quick, device.Request{Priority: device.PriorityFirstOff, Hold: held.Load})
		check := submit(ctx, blocker, device.Request{Priority: device.PriorityCheck})
		Expect(os.WriteFile(filepath.Join(dir, "go"), nil, 0o600)).To(Succeed())
		Eventually(check).Should(Receive(HaveField("Outcome()", device.Succeeded)))
		Consistently(waiting, 3*timing.HeldCall).ShouldNot(Receive())
		held.Store(false)
		Eventually(waiting).Should(Receive(HaveField("Outcome()", device.Succeeded)))
	})

	Describe("with room for one start-up", func() {
		var quick *Command
		BeforeEach(func() {
			pool = NewPool(8)
			pool.queue.StartUps = 1
			quick, _ = script("true")
		})
		// neverStartsUp keeps a call in its start-up, until the function that it returns is called.
		neverStartsUp := func(ctx context.Context, priority device.Priority) func() {
			proceed := make(chan struct{})
			submit(ctx, blocker, device.Request{Priority: priority, Gate: func() bool { <-proceed; return true }})
			return func() { close(proceed) }
		}

		It("starts the next agent when the first begins to wait, without waiting for its end", func(ctx context.Context) {
			proceed := neverStartsUp(ctx, device.PriorityFirstOff)
			next := submit(ctx, quick, device.Request{Priority: device.PriorityFirstOff, Timeout: time.Hour})
			Consistently(next, 3*timing.HeldCall).ShouldNot(Receive())
			proceed()
			Eventually(next).Should(Receive(HaveField("Outcome()", device.Succeeded)))
			unblock()
		})

		It("starts the next agent beside one that computes without end", func(ctx context.Context) {
			spinner, spinnerDir := script("until [ -e go ]; do :; done")
			submit(ctx, spinner, device.Request{Priority: device.PriorityFirstOff, Timeout: time.Hour})
			next := submit(ctx, quick, device.Request{Priority: device.PriorityFirstOff, Timeout: time.Hour})
			Eventually(next).Should(Receive(HaveField("Outcome()", device.Succeeded)))
			dir = spinnerDir
			unblock()
		})

		DescribeTable("does not keep a first off waiting", func(ctx context.Context, ahead device.Priority, timeout time.Duration) {
			proceed := neverStartsUp(ctx, ahead)
			Eventually(submit(ctx, quick, device.Request{Priority: device.PriorityFirstOff, Timeout: timeout})).Should(Receive())
			proceed()
			unblock()
		},
			Entry("for the start-up of an on", device.PriorityOwedOn, time.Hour),
			Entry("for more than half its timeout", device.PriorityFirstOff, time.Second),
		)
	})

	DescribeTable("keeps a place for a first off", func(ctx context.Context, others device.Priority) {
		pool = NewPool(8)
		for range 8 {
			submit(ctx, blocker, device.Request{Priority: others, Timeout: time.Hour})
		}
		quick, _ := script("true")
		Eventually(submit(ctx, quick, device.Request{Priority: device.PriorityFirstOff})).Should(Receive(HaveField("Outcome()", device.Succeeded)))
		unblock()
	},
		Entry("from retries", device.PriorityRetry),
		Entry("from follow-ups", device.PriorityFollowUp),
	)

	It("kills a check when its place is needed", func(ctx context.Context) {
		hanging, hangingDir := script("touch started; sleep 600")
		check := submit(ctx, hanging, device.Request{Priority: device.PriorityCheck})
		Eventually(func() string { return filepath.Join(hangingDir, "started") }).Should(BeARegularFile())
		quick, _ := script("true")
		Expect(device.Call(ctx, pool.Open(quick), device.Off, device.Request{Priority: device.PriorityRetry}).Outcome()).To(Equal(device.Succeeded))
		Eventually(check).Should(Receive(HaveField("Outcome()", device.Killed)))
	})

	It("starts no call that was withdrawn or whose gate has closed, and lets a running one end", func(ctx context.Context) {
		withdraw, started := make(chan struct{}), make(chan struct{})
		first := submit(ctx, blocker, device.Request{Withdraw: withdraw, Gate: func() bool { close(started); return true }})
		Eventually(started).Should(BeClosed())
		second := submit(ctx, blocker, device.Request{Withdraw: withdraw})
		gated := submit(ctx, blocker, device.Request{Gate: func() bool { return false }})
		close(withdraw)
		Eventually(second).Should(Receive(HaveField("Outcome()", device.NotStarted)))
		unblock()
		Expect(first).To(Receive(HaveField("Outcome()", device.Succeeded)))
		Expect(gated).To(Receive(HaveField("Outcome()", device.NotStarted)))
	})
})
