//go:build slow

package plugin_test

import (
	"encoding/json"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	. "github.com/picket-operator/picket/test/labtest"
)

// bootWithPower makes nodes boot as soon as their machines are switched on.
func bootWithPower(nodes ...*lab.Node) {
	for _, node := range nodes {
		node.OnChange(func(change rack.Change) {
			defer GinkgoRecover()
			if change.Power == rack.On {
				Expect(node.Boot(ctx)).To(Succeed())
			}
		})
	}
}

// runningPod has no controller, and leaves at once when it is evicted.
func runningPod(node *lab.Node) *corev1.Pod {
	GinkgoHelper()
	pod := lab.Pod(metav1.NamespaceDefault, Name("app"), node.Name)
	pod.Labels, pod.Spec.TerminationGracePeriodSeconds = map[string]string{"app": pod.Name}, new(int64(0))
	kit.Create(pod)
	pod.Status = corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}}
	Expect(kit.Client.Status().Update(ctx, pod)).To(Succeed())
	return pod
}

var _ = Describe("rehearse", func() {
	rehearse := func(args ...string) outcome {
		return as("rehearse").run(append([]string{"rehearse", "--yes"}, args...)...)
	}
	cordoned := func(node *lab.Node) bool { return Must(node.Object(ctx)).Spec.Unschedulable }
	expectInService := func(node *lab.Node) {
		GinkgoHelper()
		Expect(cordoned(node)).To(BeFalse())
		Expect(kit.Taints(node)).To(BeEmpty())
		Expect(remediationsOf(node)).To(BeEmpty())
	}

	It("drains each node and tries each level, stops at the first failure, and goes on from there", func() {
		pool := kit.Pool(3)
		first, second, third := pool.Nodes[0], pool.Nodes[1], pool.Nodes[2]
		pool.Spec().Driver = v1alpha1.DriverBuiltin
		*pool.Spec() = v1alpha1.FenceAgentsRemediationSpec{Levels: []v1alpha1.Level{{Devices: []v1alpha1.Device{pool.Spec().Device}}, {
			NodeSelector: &v1alpha1.NodeSelector{MatchLabels: map[string]string{corev1.LabelHostname: second.Name}},
			Devices:      []v1alpha1.Device{lab.BuiltinSpec(second.Azure)},
		}}}
		pool.Apply()
		bootWithPower(pool.Nodes...)
		kit.Patch(Must(third.Object(ctx)), `{"spec":{"unschedulable":true}}`)
		runningPod(first)
		Expect(as("rehearse").run("rehearse")).To(And(fails("not confirmed"), HaveField("Out", MatchRegexp(second.Name+` +Due +1, 2 +never proven`))))
		Expect(rehearse("typo")).To(fails(`"typo" not found`))
		Expect(rehearse()).To(fails("cannot be drained", "--force"))
		expectInService(first)

		first.BeforeCommand(func(rack.Command) {
			defer GinkgoRecover()
			Expect(cordoned(first)).To(BeTrue())
			Expect(kit.Pods(first)).To(BeEmpty())
		})
		setAzurePassword := func(password string) {
			pool.Spec().Levels[1].Devices[0].SharedParameters["--password"] = password
			kit.Patch(pool.Template.DeepCopy(), `{"spec":`+string(Must(json.Marshal(pool.Template.Spec)))+`}`)
		}
		setAzurePassword(Name("wrong"))
		Expect(rehearse("--force")).To(And(fails("stopped at "+second.Name+": level 2 failed", "run the same command again"), prints("[1/3] "+first.Name+": passed")))
		expectInService(first)
		expectInService(second)
		Expect(third.Sent()).To(BeEmpty())
		Expect(as("status").run("status").Out).To(MatchRegexp(second.Name + ` +never proven; level 2 FAILED.*\n` + first.Name + ` +proven at .* by level 1\n(?s:.*)Never rehearsed: .*` + third.Name))
		doctorFinds("error", "level 2 of "+second.Name+" failed its last rehearsal", "kubectl picket rehearse "+second.Name)

		setAzurePassword(rack.Password)
		var nodes []struct{ State string }
		result := rehearse("-o", "json")
		Expect(json.Unmarshal([]byte(result.Out), &nodes)).To(Succeed(), result.Err)
		Expect(nodes).To(HaveExactElements(HaveField("State", "Proven"), HaveField("State", "Passed"), HaveField("State", "Passed")), result.Err)
		Expect(first.Sent()).To(Equal(OneCycle))
		Expect(second.Commands()).To(HaveExactElements(HaveField("Device", "redfish"), HaveField("Device", "redfish"), HaveField("Device", "azure"), HaveField("Device", "azure")))
		Expect(cordoned(third)).To(BeTrue(), "that cordon was not the rehearsal's")
		Expect(picket("status", second.Name)).To(And(succeeds("by level 1, 2"), Not(prints("FAILED"))))

		By("holding no proof for another device")
		kit.Patch(pool.Template.DeepCopy(), `{"spec":{"template":{"spec":{"levels":[{"devices":[{"agent":"fence_redfish","sharedparameters":{"--ip":"{{.NodeName}}.invalid"}}]}]}}}}`)
		Expect(picket("rehearse", "--dry-run").Out).To(MatchRegexp(first.Name + ` +Due .* other devices`))
	})

	It("resumes after an interrupt with no second cut, and keeps a node that does not come back cordoned", func() {
		node := builtinPool(1).Nodes[0]
		interrupted := as("rehearse").start("rehearse", "--yes")
		Eventually(interrupted.Out).Should(ContainSubstring("Succeeded"))
		Expect(interrupted.Interrupt()).To(fails("stays cordoned"))
		doctorFinds("warning", node.Name+" is cordoned by a rehearsal", "kubectl picket rehearse")
		Expect(node.Boot(ctx)).To(Succeed())
		Eventually(remediationsOf).WithArguments(node).Should(BeEmpty())
		Expect(rehearse()).To(succeeds("going on with level 1", "passed"))
		Expect(node.Sent()).To(Equal(OneCycle))
		expectInService(node)

		node.OnChange(func(rack.Change) { _ = node.Fail(ctx) })
		Expect(rehearse("--again", "--boot-timeout=3s")).To(fails("has not come back", "stays cordoned", "without --again"))
		Expect(cordoned(node)).To(BeTrue())
		Expect(rehearse()).To(fails("is not Ready", "no other node is cut"))
	})

	It("fails when another machine goes down in the node's place", func() {
		nodes := Must(kit.AddNodes(ctx, Name("swapped"), 2, lab.NodeOptions{})) // The checker would blame the operator.
		spec := lab.BuiltinSpec(nodes[1].Redfish)
		for _, values := range spec.NodeParameters {
			values[v1alpha1.NodeName(nodes[0].Name)] = values[v1alpha1.NodeName(nodes[1].Name)]
			delete(values, v1alpha1.NodeName(nodes[1].Name))
		}
		nodes[1].Redfish.ReportUUID("")
		bootWithPower(nodes...)
		// Of a node that is back before it is missed, only the kubelet's event tells.
		quick, earlier := Name("quick"), Name("earlier")
		booted := func(node string, at time.Time) {
			kit.Create(&corev1.Event{
				ObjectMeta:     metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: Name("boot")},
				InvolvedObject: corev1.ObjectReference{Kind: "Node", Name: node}, Reason: "Rebooted", LastTimestamp: metav1.NewTime(at),
			})
		}
		nodes[1].BeforeCommand(func(rack.Command) {
			defer GinkgoRecover()
			booted(quick, time.Now())
		})
		booted(earlier, time.Now().Add(-time.Minute))
		pool := kit.Pool(0)
		pool.Template.Spec.NodeSelector, pool.Spec().Device = nil, spec
		pool.Apply()
		DeferCleanup(func() {
			for _, far := range remediationsOf(nodes[0]) {
				kit.Existing(&far).Remove()
			}
			Expect([]error{nodes[0].Delete(ctx), nodes[1].Delete(ctx)}).To(HaveEach(Succeed()))
		})
		Expect(rehearse("--boot-timeout=1s", nodes[0].Name)).To(And(fails("its old boot ID", quick, nodes[1].Name+" went down too"), Not(warns(earlier))))
	})

	It("cuts no node until its volumes have detached, but those of pods that stay", func() {
		node := builtinPool(1).Nodes[0]
		bootWithPower(node)
		static := lab.Pod(metav1.NamespaceDefault, Name("static"), node.Name)
		static.Annotations = map[string]string{corev1.MirrorPodAnnotationKey: "hash"}
		static.Spec.Volumes = []corev1.Volume{{Name: "logs", VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "logs"}}}}
		kit.Create(static)
		attach := func(volumes ...corev1.AttachedVolume) {
			Expect(node.UpdateStatus(ctx, func(status *corev1.NodeStatus) { status.VolumesAttached = volumes })).To(Succeed())
		}
		logs, data := corev1.AttachedVolume{Name: "kubernetes.io/csi/example^logs"}, corev1.AttachedVolume{Name: "kubernetes.io/csi/example^data"}
		attach(logs, data)
		interrupted := as("rehearse").start("rehearse", "--yes", node.Name)
		Eventually(interrupted.Out).Should(ContainSubstring("waiting for 1 volume to detach"))
		Expect(interrupted.Interrupt()).To(fails("the drain did not end", string(data.Name)))
		Expect(node.Sent()).To(BeEmpty())
		expectInService(node)

		attach(logs)
		Expect(rehearse(node.Name)).To(And(succeeds("passed"), Not(prints("to detach"))))
	})

	It("obeys disruption budgets and the policy", func() {
		pool := builtinPool(3)
		node, other, fenced := pool.Nodes[0], pool.Nodes[1], pool.Nodes[2]
		bootWithPower(pool.Nodes...)
		pod := runningPod(node)
		budget := &policyv1.PodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name}, Spec: policyv1.PodDisruptionBudgetSpec{
			Selector: &metav1.LabelSelector{MatchLabels: pod.Labels}, MinAvailable: new(intstr.FromInt32(1)),
		}}
		kit.Create(budget)
		budget.Status.ObservedGeneration = budget.Generation
		Expect(kit.Client.Status().Update(ctx, budget)).To(Succeed())
		Expect(rehearse("--force", "--drain-timeout=3s")).To(fails("the drain did not end", "disruption budget"))
		Expect(kit.Client.Delete(ctx, budget)).To(Succeed())

		spec := oneRebootAnHour()
		spec.Mode, spec.Limits.Cuts = v1alpha1.ModePaused, oneCutAnHour().Limits.Cuts
		policy := addPolicy(spec)
		Expect(as("rehearse", "override").run("rehearse", "--yes", "--override")).To(fails("is paused"))
		Expect(picket("mode", "Observe")).To(succeeds())
		Expect(rehearse()).To(fails("only observes", "--override"))
		Expect(rehearse("--override")).To(fails("only for those who may edit the policy"))
		expectInService(node)
		Expect(kit.Pods(node)).To(HaveLen(1))
		Expect(as("rehearse", "override").run("rehearse", "--yes", "--override", "--force", node.Name)).To(succeeds("Overrode", node.Name+": passed"))

		Expect(picket("mode", "Enforce")).To(succeeds())
		Expect(picket("fence", fenced.Name, "--yes")).To(succeeds(), "the rehearsal should have left the budget for this")
		Eventually(picket).WithArguments("status").Should(prints("has spent its budget"))
		waiting := as("rehearse").start("rehearse", "--yes", other.Name)
		Eventually(waiting.Out).Should(ContainSubstring("waiting: the policy"))
		expectInService(other)
		kit.Patch(storedPolicy(policy), `{"spec":{"limits":{"cuts":null}}}`)
		Expect(waiting.Wait()).To(succeeds(other.Name + ": passed"))
		Expect(rehearse("--again")).To(fails("would leave it off"))
		Expect(node.Sent()).To(Equal(OneCycle))
	})
})
