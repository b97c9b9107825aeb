//go:build slow

package plugin_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	. "github.com/picket-operator/picket/test/labtest"
)

var _ = Describe("check TEMPLATE", func() {
	It("prints the counts and a table of failures, and switches nothing", func() {
		pool := kit.Pool(3)
		pool.Apply()
		Expect(picket("check", pool.Template.Name)).To(succeeds("3 nodes: 3 passed, 0 failed, 0 skipped"))

		pool.Nodes[2].SetPower(rack.Off)
		result := picket("check", pool.Template.Name)
		Expect(result).To(fails("1 node failed"))
		Expect(result.Out).To(MatchRegexp(`NODE +LEVEL +DEVICE +PROBLEM\n%s +1 +1 \(fence_redfish\) +.*wrong machine`, pool.Nodes[2].Name))
		var status v1alpha1.CheckStatus
		Expect(json.Unmarshal([]byte(picket("check", pool.Template.Name, "-o", "json").Out), &status)).To(Succeed())
		Expect(status.Failures).To(HaveLen(1))
		Expect(pool.Nodes[2].Sent()).To(BeEmpty())
	})

	It("names both nodes of swapped BMCs, and status shows them", func() {
		pool := kit.Pool(3)
		a, b := v1alpha1.NodeName(pool.Nodes[0].Name), v1alpha1.NodeName(pool.Nodes[1].Name)
		systems := pool.Spec().NodeParameters["--systems-uri"]
		pool.Spec().Driver, systems[a], systems[b] = v1alpha1.DriverBuiltin, systems[b], systems[a]
		pool.Apply()
		Expect(picket("check", pool.Template.Name)).To(And(fails("2 nodes failed"),
			prints("1 Verified, 2 Mismatch, 0 Unknown", "the device of "+string(a)+" switches the machine of "+string(b))))
		Eventually(picket).WithArguments("status", string(a)).Should(prints("False (WrongMachine)"))
		Expect(picket("status", pool.Nodes[2].Name)).To(And(succeeds(), Not(prints("WrongMachine"))))
	})

	It("shows a device that a fence would not use as a warning, as doctor does", func() {
		pool := kit.Pool(2)
		pool.Template.Namespace = "default" // No operator watches it, so this spec writes the status.
		pool.Apply()
		checking := as("check").start("check", pool.Template.Name)
		Eventually(pool.Stored).Should(HaveField("Annotations", HaveKey(v1alpha1.AnnotationCheckNow)))
		template, node := pool.Stored(), pool.Nodes[0].Name
		const problem = "a stop would erase its local volumes"
		template.Status.Check = &v1alpha1.CheckStatus{
			Request: template.Annotations[v1alpha1.AnnotationCheckNow], Requested: true, Finished: new(metav1.Now()), Nodes: 2, Passed: 2,
			Warned: 1, Warnings: []v1alpha1.CheckFailure{{Node: v1alpha1.NodeName(node), DeviceID: v1alpha1.DeviceID{Level: 1, Device: 1}, Problem: problem}},
		}
		meta.SetStatusCondition(&template.Status.Conditions, metav1.Condition{Type: string(v1alpha1.ConditionReady), Status: metav1.ConditionTrue, Reason: "Resolved"})
		Expect(kit.Client.Status().Update(ctx, template)).To(Succeed())

		Expect(checking.Wait()).To(succeeds("2 passed", "WARNING", problem))
		doctorFinds("warning", node+": "+problem, "kubectl picket check")
	})

	It("notices, for one node too, that a Secret has just gone", func() {
		pool := builtinPool(1)
		heedCautions(pool)
		Eventually(picket).WithArguments("check", pool.Nodes[0].Name).Should(succeeds("1 passed"))
		Must(kit.Kubectl(ctx, "-n", lab.Namespace, "delete", "secret", pool.Template.Name))
		Expect(picket("check", pool.Nodes[0].Name)).To(fails("not Ready", pool.Template.Name))
	})

	It("fails for a template that is not Ready, does not exist, or is not watched", func() {
		pool := kit.Pool(1)
		pool.Spec().SharedSecretName = new("absent")
		pool.Apply()
		Expect(picket("check", pool.Template.Name)).To(fails("not Ready", "absent"))
		Expect(picket("check", "typo")).To(fails(pool.Template.Name))

		unwatched := kit.Pool(1)
		unwatched.Template.Namespace = "default"
		unwatched.Apply()
		Expect(picket("check", unwatched.Template.Name, "--timeout", "1s")).To(fails("timed out"))
	})
})

var _ = Describe("check -f", func() {
	const good = `# Our BMCs
apiVersion: v1
kind: Secret
metadata: {name: login}
stringData: {--password: hunter2}
---
apiVersion: fence-agents-remediation.medik8s.io/v1alpha1
kind: FenceAgentsRemediationTemplate
metadata:
  name: bmc
spec:
  template:
    spec:
      agent: fence_ipmilan
      sharedSecretName: login
      sharedparameters:
        --username: admin
      nodeparameters:
        --ip: {w-0: 10.0.0.1, w-1: 10.0.0.2}
`
	check := func(manifest string, args ...string) outcome {
		return offline().run(append([]string{"check", "-f", writeFile("m.yaml", manifest)}, args...)...)
	}

	It("passes a good file, also with CRLF and a byte-order mark, and every sample", func() {
		Expect(check(good)).To(succeeds("1 object checked"))
		Expect(check("\ufeff" + strings.ReplaceAll(good, "\n", "\r\n"))).To(succeeds("1 object checked"))
		Expect(offline().run("check", "-f", filepath.Join(lab.Root(), "config/samples"))).To(succeeds("15 objects checked", "placeholder"))
	})

	DescribeTable("finds", func(old, replacement string, texts ...string) {
		Expect(good).To(ContainSubstring(old))
		Expect(check(strings.Replace(good, old, replacement, 1))).To(And(fails("error"), prints(texts...), Not(prints("hunter2"))))
	},
		Entry("a misspelt field", "sharedparameters", "sharedParameters", "m.yaml:16:", "did you mean sharedparameters?"),
		Entry("a misspelt agent", "fence_ipmilan", "fence_ipmlan", "m.yaml:14:", "the nearest is fence_ipmilan"),
		Entry("a misspelt flag", "--username", "--usrname", "m.yaml:17:", "the nearest is --username"),
		Entry("a misspelt flag in a Secret", "--password", "--pasword", "the Secret login", "the nearest is --password"),
		Entry("a value in a key", "--username: admin", `--password=hunter2: ""`, "give the flag alone"),
		Entry("a value in a key that has no other", "--username: admin", "--password=hunter2:", "m.yaml:17:", "sharedparameters.--password..."),
		Entry("a value in a key that is set twice", "--username: admin", "--password=hunter2: a\n        --password=hunter2: b", "already set"),
		Entry("a password with no space before it", "--password: hunter2", "--password:hunter2", "m.yaml:5:", "has no value"),
		Entry("a password with a comma", "--password: hunter2", "--password: my,hunter2", "m.yaml:5:", "has no value"),
		Entry("a login in an address", "10.0.0.2", `"admin:hunter2@10.0.0.2"`, "--ip"),
		Entry("allowLocalDataLoss that is no boolean", "agent: fence_ipmilan", "agent: fence_ipmilan\n      allowLocalDataLoss: maybe", "must be true or false"),
		Entry("a refused parameter", "--username", "--password-script", "m.yaml:17:", "runs a program"),
		Entry("an unquoted number", "--username: admin", "--ipport: 623", "m.yaml:17:", "quote it"),
		Entry("an unquoted off", "--username: admin", "--action: off", "quote it"),
		Entry("another action", "--username: admin", "--action: status", `"reboot" or "off"`),
		Entry("a rule of the CRD", "agent: fence_ipmilan", "agent: fence_ipmilan\n      timeout: 48h", "must be a duration"),
		Entry("two nodes with one address", "10.0.0.2", "10.0.0.1", "w-1", "that of the node w-0"),
		Entry("an address for all nodes", "nodeparameters:\n        --ip: {w-0: 10.0.0.1, w-1: 10.0.0.2}", "  --ip: 10.0.0.1", "nothing identifies"),
		Entry("a key that is set twice", "--username: admin", "--username: a\n        --username: b", "already set"),
		Entry("a name that the API server would refuse", "{name: login}", "{name: Login}", "m.yaml:4:", "lower-case"),
		Entry("a flag that the built-in driver would not honour", "--username: admin", "--ipmitool-path: /bin/x\n      driver: Builtin", "m.yaml:17:", "would not honour --ipmitool-path"),
		Entry("an agent with no built-in driver", "fence_ipmilan", "fence_ilo2\n      driver: Builtin", "m.yaml:14:", "fence_ilo2 has no built-in driver"),
		Entry("requireIdentity with no built-in driver", "fence_ipmilan", "fence_ilo2\n      requireIdentity: true", "requireIdentity needs"),
		Entry("a key that the Secret lacks", "sharedSecretName: login", "sharedSecretName: login\n      secretKeys: {--password: hunter2}", "is not in the Secret login"),
		Entry("broken YAML", "  name: bmc", "\tname: bmc", "not valid YAML"),
	)

	It("finds two templates that give two nodes one device", func() {
		_, template, _ := strings.Cut(good, "---\n")
		second := good + "---\n" + strings.NewReplacer("name: bmc", "name: more", "w-0: 10.0.0.1, w-1", "w-0: 10.0.0.1, w-2").Replace(template)
		Expect(check(second)).To(And(fails("1 error"), prints("w-2: the address is that of the node w-1 in the template bmc")))
	})

	DescribeTable("warns of a credential that goes in the clear", func(agent, flag, why string) {
		result := check(strings.NewReplacer("fence_ipmilan", agent, "--username: admin", "--username: admin\n        --plug: \"1\"\n        "+flag).Replace(good))
		if why == "" {
			Expect(result).To(And(succeeds(), Not(prints("in the clear"))))
		} else {
			Expect(result).To(succeeds("in the clear", why))
		}
	},
		Entry(nil, "fence_apc_snmp", "", "before version 3"),
		Entry(nil, "fence_apc_snmp", `--snmp-version: "3"`, ""),
		Entry(nil, "fence_eps", "", "plain HTTP"),
		Entry(nil, "fence_rhevm", `--ssl: "false"`, "turned off"),
		Entry(nil, "fence_rhevm", "", ""),
	)

	It("checks targets, each with its own address", func() {
		targets := string(Must(os.ReadFile(filepath.Join(lab.Root(), "config/samples/targets.yaml"))))
		Expect(check(targets)).To(succeeds("4 objects checked"))
		Expect(check(strings.Replace(targets, "192.0.2.11", "192.0.2.10", 1))).To(And(fails("1 error"), prints("FenceTarget/worker-1", "that of the node worker-0")))
		Expect(check(strings.Replace(targets, "--lanplus", "--lanpuls", 1))).To(And(fails(), prints("the nearest is --lanplus")))
		Expect(check(strings.Replace(targets, "retryFor: 10m", "sharedSecretName: login", 1))).To(And(fails(), prints("only --action")))
		Expect(check(strings.Replace(targets, "retryFor: 10m", "sharedparameters: {--action: status}", 1))).To(And(fails(), prints(`"reboot" or "off"`)))
	})

	It("warns of a Secret that it cannot see, and accepts what the operator allows", func() {
		Expect(check(strings.Replace(good, "name: login", "name: other", 1))).To(succeeds("warning", "the Secrets login"))
		Expect(check(strings.Replace(good, "--username", "--password-script", 1), "--allow-parameter", "password_script")).To(succeeds())
	})

	It("fails when there is nothing to check", func() {
		Expect(check("# empty\n")).To(fails("no template"))
		Expect(offline().run("check", "-f", "absent.yaml")).To(fails("absent.yaml"))
		Expect(offline().run("check")).To(fails("-f FILE"))
	})
})

var _ = Describe("With no cluster,", func() {
	It("agents lists the image's agents, and one's parameters", func() {
		Expect(offline().run("agents")).To(succeeds("fence_aws", "fence_kubevirt"))
		table := offline().run("agents", "redfish").Out
		Expect(table).To(MatchRegexp(`FLAG +TYPE +DEFAULT +REQUIRED +REFUSED`))
		Expect(table).To(MatchRegexp(`--ip +string +- +yes +-\n--ipport +integer +443 +- +-`))
		Expect(table).To(MatchRegexp(`--password-script .* runs a program`))
		Expect(offline().run("agents", "fence_aws", "-o", "yaml")).To(succeeds("flag: --skip-race-check"))
		Expect(offline().run("agents", "fence_awz")).To(fails("fence_aws"))
	})

	It("completion works, and the other commands say what is missing", func() {
		Expect(offline().run("completion", "bash")).To(succeeds("complete "))
		Expect(offline().run("__complete", "agents", "fence_red")).To(succeeds("fence_redfish"))
		Expect(offline().run("status")).To(fails("no cluster is configured"))
		Expect(offline().run("agents", "-o", "xml")).To(fails("json or yaml"))
	})
})

var _ = It("Without a CRD, the commands that need it name the cause", func() {
	bare := Start(lab.Options{})
	expectMissed := func(resource, kind string, commands ...string) {
		GinkgoHelper()
		Must(bare.Kubectl(ctx, "delete", "crd", resource+"."+v1alpha1.Group))
		for _, command := range commands {
			Eventually(call{kubeconfig: bare.Kubeconfig}.run).WithArguments(command).Should(fails("install or upgrade Picket", kind), command)
		}
	}
	expectMissed("fencetargets", v1alpha1.KindTarget, "doctor", "status", "prepare-uninstall")
	expectMissed("fencingpolicies", v1alpha1.KindPolicy, "doctor", "pause", "mode", "resume")
})
