package ipmi

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/internal/builtin"
	"github.com/picket-operator/picket/internal/builtin/catalog"
	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/test/conformance"
)

func TestEachAliasSpeaksItsAgentsVersion(t *testing.T) {
	lanplus := map[string]bool{"fence_ipmilanplus": true, "fence_ilo3": true, "fence_ilo4": true, "fence_ilo5": true}
	drivers := catalog.New(builtin.New(Driver{}))
	for _, name := range (Driver{}).Agents() {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			bmc := conformance.StartIPMISim(t, func(_ *testing.T, flags conformance.Flags) power.Device {
				values := agent.Values{}
				for _, flag := range []string{"ip", "ipport", "username", "password"} {
					values[agent.Name(flag)] = agent.Value{Text: flags["--"+flag], PerNode: true}
				}
				device, err := drivers.Open(catalog.Request{Agent: name, Values: values, Node: &corev1.Node{}})
				g.Expect(err).NotTo(HaveOccurred())
				return device.Power
			})
			g.Expect(call(t, bmc.Simulator, power.Status)).To(succeed)
			spokeVersion2 := bmc.Proxy.Count(isStep(stepOpen)) > 0
			g.Expect(spokeVersion2).To(Equal(lanplus[name]))
		})
	}
}
