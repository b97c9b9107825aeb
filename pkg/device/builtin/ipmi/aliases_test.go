//go:build slow

package ipmi

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/device/builtin"
	"github.com/picket-operator/picket/test/conformance"
	"github.com/picket-operator/picket/test/lab/rack"
)

func TestEachAliasSpeaksItsAgentsVersion(t *testing.T) {
	lanplus := map[string]bool{"fence_ipmilanplus": true, "fence_ilo3": true, "fence_ilo4": true, "fence_ilo5": true}
	drivers := builtin.New(New(nil))
	for _, name := range New(nil).Agents {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			bmc := conformance.StartIPMISim(t, func(_ *testing.T, flags conformance.Flags) device.Device {
				values := agent.Values{}
				for _, flag := range []string{"ip", "ipport", "username", "password"} {
					values[agent.Name(flag)] = agent.Value{Text: flags["--"+flag], PerNode: true}
				}
				device, err := drivers.OpenSpec(builtin.OpenRequest{Agent: name, Values: values, Node: &corev1.Node{}})
				g.Expect(err).NotTo(HaveOccurred())
				return device.Power
			}, rack.IPMIConfig{})
			g.Expect(call(t, bmc.Simulator, device.Status)).To(succeed)
			spokeVersion2 := bmc.Proxy.Count(conformance.HasPayloadType(conformance.OpenSessionRequest)) > 0
			g.Expect(spokeVersion2).To(Equal(lanplus[name]))
		})
	}
}
