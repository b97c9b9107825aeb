//go:build slow

package plugin_test

import (
	"encoding/json"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	. "github.com/picket-operator/picket/test/labtest"
)

var _ = Describe("On a node with a template,", func() {
	var (
		pool *Pool
		node *lab.Node
	)
	BeforeEach(func() {
		pool = kit.Pool(2)
		pool.Spec().SharedParameters["-o"] = "reboot"
		pool.Apply()
		node = pool.Nodes[0]
		pod := lab.Pod("default", node.Name+"-db", node.Name)
		pod.Spec.Volumes = []corev1.Volume{{Name: "data", VolumeSource: corev1.VolumeSource{
			PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "data-db"},
		}}}
		kit.Create(pod)
	})
	preview := func() []string {
		return []string{"fence_redfish", "--systems-uri=/redfish/v1/Systems/" + node.Name, "default/" + node.Name + "-db", "default/data-db"}
	}

	It("fence shows what will happen and changes nothing, unless the answer is yes", func() {
		Expect(picket("fence", node.Name, "--dry-run")).To(And(succeeds(preview()...), warns("the node is Ready"), Not(prints(rack.Password))))
		Expect(picket("fence", node.Name, "--dry-run", "-o", "yaml")).To(And(succeeds("--systems-uri"), Not(prints(rack.Password)), warns("left out")))
		Expect(answering("n\n").run("fence", node.Name)).To(fails("not confirmed"))
		Expect(answering("").run("fence", node.Name)).To(fails("--yes"))
		Expect(picket("fence", "typo", "--yes")).To(fails("not found"))
		Expect(picket("status", node.Name)).To(succeeds("No remediation"))
		Expect(node.Sent()).To(BeEmpty())
	})

	It("fence follows a reboot, status shows it, and release cleans up", func() {
		Expect(answering("y\n").run("fence", node.Name)).To(succeeds(append(preview(), "confirmed off", "released: 1 pod deleted", "Succeeded")...))
		Expect(node.Sent()).To(Equal(OneCycle))
		Expect(picket("status", node.Name).Out).To(MatchRegexp(`Succeeded( +\+\d+\.\ds){3} +PoweredOn(?s:.*)released: .*\n.*sending on`))

		Expect(picket("release", node.Name)).To(And(succeeds("Deleted", "no taint"), HaveField("Err", BeEmpty())))
		Expect(kit.Taints(node)).To(BeEmpty())
		Expect(picket("status").Out).To(MatchRegexp(node.Name + `-manual-\w+ \(deleted\) .* Succeeded`))
	})

	It("fence --off leaves the machine off, and release warns of that", func() {
		Expect(node.Fail(ctx)).To(Succeed())
		result := picket("fence", node.Name, "--off", "--yes", "-o", "json")
		var far v1alpha1.FenceAgentsRemediation
		Expect(json.Unmarshal([]byte(result.Out), &far)).To(Succeed(), result.Err)
		Expect(far.Status.Phase).To(Equal(v1alpha1.PhaseSucceeded))
		Expect(far.Spec.SharedParameters).To(And(HaveKey(BeEquivalentTo("--ip")), Not(ContainElement(rack.Password))))
		Expect(picket("release", node.Name)).To(And(succeeds(), warns("still off")))
		Expect(node.Sent()).To(HaveExactElements(rack.Off))
	})

	It("fence shows no login that is in an address, nor a password under a short flag", func() {
		kit.Patch(pool.Template, `{"spec":{"template":{"spec":{"sharedparameters":{"--ip":"https://admin:hunter2@bmc.invalid","--password":null,"-p":"hunter2"}}}}}`)
		for _, command := range []string{"fence", "power-on"} {
			result := picket(command, node.Name, "--dry-run", "-o", "json")
			Expect(result).To(And(succeeds(), warns("--ip=***@bmc.invalid")))
			Expect(result.Out + result.Err).NotTo(ContainSubstring("hunter2"))
		}
	})

	It("fence asks which of two templates to use", func() {
		twin := pool.Template.DeepCopy()
		twin.ObjectMeta = metav1.ObjectMeta{Namespace: lab.Namespace, Name: Name("twin")}
		kit.CreateForNow(twin)
		Eventually(picket).WithArguments("fence", node.Name, "--dry-run").Should(fails("--template"))
		Expect(picket("fence", node.Name, "--dry-run", "--template", twin.Name)).To(succeeds(twin.Name))
		Expect(picket("__complete", "check", "twin")).To(succeeds(twin.Name))
	})

	It("release leaves a remediation of Node HealthCheck's, and status says what it waits for", func() {
		spec := lab.FromTemplate(pool.Template, node.Name)
		spec.OwnerReferences = []metav1.OwnerReference{{APIVersion: "remediation.medik8s.io/v1alpha1", Kind: "NodeHealthCheck", Name: "workers", UID: "1"}}
		off := node.Hold(rack.Off)
		DeferCleanup(off.Release)
		far := kit.Remediate(spec)
		Eventually(off.Reached()).Should(BeClosed())
		Expect(picket("status")).To(succeeds("waiting: switching off with fence_redfish"))
		Expect(picket("release", node.Name)).To(fails("NodeHealthCheck workers"))
		off.Release()
		far.Succeeds()
	})

	It("confirm states the risk, has the name typed, and releases after a failed fence", func() {
		useWrongPassword(pool)
		Expect(picket("fence", node.Name, "--yes")).To(fails("FenceAgentFailed"))
		Expect(answering(node.Name+"\n").run("confirm", node.Name)).To(fails("is Ready"))
		Expect(node.Fail(ctx)).To(Succeed())
		Expect(answering("yes\n").run("confirm", node.Name)).To(fails("corrupt", "not the node's name"))
		Expect(kit.Pods(node)).To(HaveLen(1))

		node.SetPower(rack.Off)
		Expect(answering(node.Name+"\n").run("confirm", node.Name)).To(succeeds("a person confirmed", "Succeeded"))
		Expect(kit.Pods(node)).To(BeEmpty())
		Expect(answering(node.Name+"\n").run("confirm", node.Name)).To(fails("no remediation of"))
	})
})
