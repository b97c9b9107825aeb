package rack_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/test/lab/rack"
)

func TestRack(t *testing.T) {
	RegisterFailHandler(Fail)
	SetDefaultEventuallyTimeout(time.Minute)
	RunSpecs(t, "Simulated devices")
}

var _ = Describe("A rack", func() {
	var r *rack.Rack
	var machine, neighbour *rack.Machine

	BeforeEach(func() {
		var err error
		r, err = rack.New()
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(r.Close)
		neighbour, machine = r.Add("neighbour"), r.Add("machine")
	})

	// run runs the real agent, and returns all that it printed.
	run := func(ctx context.Context, flags map[string]string, agent, action string) string {
		args := []string{"--action=" + action}
		for flag, value := range flags {
			args = append(args, strings.TrimSuffix(flag+"="+value, "="))
		}
		cmd := exec.CommandContext(ctx, "/usr/sbin/"+agent, args...)
		cmd.Env = append(os.Environ(), r.Env()...)
		out, err := cmd.CombinedOutput()
		if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
			return fmt.Sprintf("%v: run `make tools`", err)
		}
		return string(out)
	}
	fence := func(ctx context.Context, d *rack.Device, action string) string {
		return run(ctx, d.Parameters(), d.Agent(), action)
	}

	DescribeTable("lets the real agent switch one machine, with the right password only", func(ctx SpecContext, kind rack.Kind) {
		device, err := machine.Device(kind)
		Expect(err).NotTo(HaveOccurred())
		stale := device.Parameters()
		Expect(device.SetPassword(`a"b'c\ #=d`)).To(Succeed())
		Expect(run(ctx, stale, device.Agent(), "off")).To(ContainSubstring("ERROR"))
		Expect(machine.Sent()).To(BeEmpty())

		Expect(fence(ctx, device, "off")).To(ContainSubstring("Success: Powered OFF"))
		Expect(device.Power()).To(Equal(rack.Off))

		device.SetFault(rack.Refuses)
		Expect(fence(ctx, device, "on")).To(ContainSubstring("ERROR"))
		Expect(machine.Commands()).To(ConsistOf(And(HaveField("Device", device.Name()), HaveField("Power", rack.Off))))
		Expect(neighbour.Sent()).To(BeEmpty())
	},
		Entry(nil, rack.Redfish), Entry(nil, rack.IPMI), Entry(nil, rack.Azure), Entry(nil, rack.PDU), Entry(nil, rack.Switch),
	)

	It("keeps a machine running until both outlets are off", func(ctx SpecContext) {
		Expect(fence(ctx, machine.Outlets[0], "off")).To(ContainSubstring("Powered OFF"))
		Expect(machine.Power()).To(Equal(rack.On))
		Expect(fence(ctx, machine.Outlets[1], "off")).To(ContainSubstring("Powered OFF"))
		Expect(fence(ctx, machine.Redfish, "status")).To(ContainSubstring("Status: OFF"))
		machine.SetPower(rack.On)
		Expect(machine.Changes()).To(HaveExactElements(
			And(HaveField("Power", rack.Off), HaveField("Commanded", true)),
			And(HaveField("Power", rack.On), HaveField("Commanded", false)),
		))
	})

	It("lets a slow device accept a command before the power changes", func(ctx SpecContext) {
		machine.Redfish.SetDelay(time.Second)
		Expect(fence(ctx, machine.Redfish, "off")).To(ContainSubstring("Powered OFF"))
		Expect(machine.Changes()[0].Time).To(BeTemporally(">=", machine.Commands()[0].Time.Add(time.Second)))
	})

	It("lands a held command after its agent has died", func(ctx SpecContext) {
		hold := machine.Hold(rack.Off)
		agent, kill := context.WithCancel(ctx)
		defer kill()
		ended := make(chan string, 1)
		go func() { ended <- fence(agent, machine.Redfish, "off") }()
		Eventually(hold.Reached()).Should(BeClosed())
		kill()
		Eventually(ended).Should(Receive(Not(ContainSubstring("Success"))))
		Expect(machine.Power()).To(Equal(rack.On))
		hold.Release()
		Eventually(machine.Power).Should(Equal(rack.Off))
	})

	It("answers a hanging request once the fault is cleared", func(ctx SpecContext) {
		machine.Redfish.SetFault(rack.Hangs)
		ended := make(chan string, 1)
		go func() { ended <- fence(ctx, machine.Redfish, "status") }()
		Eventually(machine.Redfish.Hung).Should(Equal(1))
		machine.Redfish.SetFault(rack.Healthy)
		Eventually(ended).Should(Receive(ContainSubstring("Status: ON")))
	})

	DescribeTable("lets a busy device turn the agent away", func(ctx SpecContext, kind rack.Kind) {
		device, err := machine.Device(kind)
		Expect(err).NotTo(HaveOccurred())
		device.SetFault(rack.Busy)
		Expect(fence(ctx, device, "off")).To(ContainSubstring("ERROR"))
		Expect(device.BusyReplies()).NotTo(BeZero())
		Expect(machine.Sent()).To(BeEmpty())
	}, Entry(nil, rack.Redfish), Entry(nil, rack.Azure))

	It("lets a device call a running machine off", func(ctx SpecContext) {
		machine.Redfish.SetFault(rack.SaysOff)
		Expect(fence(ctx, machine.Redfish, "off")).To(ContainSubstring("Already OFF"))
		Expect(machine.Power()).To(Equal(rack.On))
	})

	It("lets a start fail after the agent has called it a success", func(ctx SpecContext) {
		machine.SetPower(rack.Off)
		machine.Redfish.FailStarts(1, 5*time.Second)
		Expect(fence(ctx, machine.Redfish, "on")).To(ContainSubstring("Powered ON"))
		Eventually(fence).WithArguments(ctx, machine.Redfish, "status").Should(ContainSubstring("Status: OFF"))
		Expect(machine.Power()).To(Equal(rack.Off))
		Expect(fence(ctx, machine.Redfish, "on")).To(ContainSubstring("Powered ON"))
		Expect(machine.Power()).To(Equal(rack.On))
	})

	It("lands a postponed command when it is told to", func(ctx SpecContext) {
		land := machine.Redfish.Postpone(rack.Off)
		flags := machine.Redfish.Parameters()
		flags["--power-timeout"] = "1"
		Expect(run(ctx, flags, machine.Redfish.Agent(), "off")).To(ContainSubstring("Timed out"))
		Expect(machine.Power()).To(Equal(rack.On))
		land()
		Expect(machine.Power()).To(Equal(rack.Off))
	})

	It("forwards nothing through its proxy", func() {
		proxy, err := url.Parse(strings.TrimPrefix(r.Env()[0], "HTTPS_PROXY="))
		Expect(err).NotTo(HaveOccurred())
		client := http.Client{Transport: &http.Transport{Proxy: http.ProxyURL(proxy)}}
		response, err := client.Get("http://127.0.0.1:" + machine.Redfish.Shared()["--ipport"])
		Expect(err).NotTo(HaveOccurred())
		defer response.Body.Close()
		Expect(io.ReadAll(response.Body)).To(ContainSubstring("the lab does not simulate"))
	})
})
