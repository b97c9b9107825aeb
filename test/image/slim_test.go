//go:build image

package image_test

import (
	"io/fs"
	"os"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	. "github.com/picket-operator/picket/test/labtest"
)

var _ = Describe("The slim image", Ordered, func() {
	var (
		slim picture
		kit  *Kit
	)
	BeforeAll(func() { slim = unpack(os.Getenv("PICKET_TEST_IMAGE") + "-slim") })

	It("has only the manager, the CA certificates and the licence, and a user that is not root", func() {
		var files []string
		Expect(fs.WalkDir(os.DirFS(slim.root), ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files = append(files, path)
			}
			return err
		})).To(Succeed())
		Expect(files).To(ConsistOf("manager", "etc/ssl/certs/ca-certificates.crt", "licenses/LICENSE"))
		Expect(slim.config.User).To(MatchRegexp(`^[1-9]\d*(:\d+)?$`))
		AddReportEntry("unpacked size in MB", strings.Fields(command("du", "-s", "--apparent-size", "--block-size=MB", slim.root))[0])
	})

	Context("in a locked-down container", func() {
		BeforeAll(func() { kit, _ = slim.startOperator() })

		DescribeTable("reboots a machine with a built-in driver", func(kind rack.Kind) {
			node := kit.FailedNode()
			kit.Remediate(lab.Remediation(node.Name, lab.BuiltinSpec(Must(node.Device(kind))))).Succeeds()
			Expect(node.Sent()).To(Equal(OneCycle))
		}, Entry(nil, rack.Redfish), Entry(nil, rack.IPMI), Entry("Azure, which needs the extra CA", rack.Azure))

		It("says which image has the agent that a template needs", func() {
			pool := kit.Pool(1)
			pool.Apply()
			Eventually(pool.Ready).Should(And(
				HaveField("Reason", string(v1alpha1.ReasonAgentNotFound)), HaveField("Message", ContainSubstring("default image has it"))))
		})
	})
})
