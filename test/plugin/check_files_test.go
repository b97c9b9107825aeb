//go:build slow

package plugin_test

import (
	"fmt"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/api/v1alpha1"
)

var _ = It("check -f prints a message for its first places only, and names the missing Secrets once", func() {
	var targets string
	for i := range 5 {
		targets += fmt.Sprintf(`---
{apiVersion: %s, kind: FenceTarget, metadata: {name: w-%d}, spec: {levels: [{devices: [
  {agent: fence_apc_snmp, sharedSecretName: login-%[2]d, sharedparameters: {--ip: pdu, --plug: "%[2]d"}}]}]}}
`, v1alpha1.GroupVersion, i)
	}
	check := offline().typing(targets)
	result := check.run("check", "-f", "-")
	Expect(result).To(succeeds("The same holds in 2 more places", "the Secrets login-0, login-1, login-2"))
	Expect(strings.Count(result.Out, "in the clear")).To(Equal(3))
	Expect(strings.Count(check.run("check", "-f", "-", "-o", "json").Out, "in the clear")).To(Equal(5))
})
