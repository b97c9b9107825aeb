package plugin_test

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	. "github.com/picket-operator/picket/test/labtest"
)

var _ = It("With no CRD for policies, the commands work as before, and pause says that it cannot", func() {
	old := Start(lab.Options{})
	Must(old.Kubectl(ctx, "delete", "crd", "fencingpolicies."+v1alpha1.Group))
	old.Manager(lab.ManagerOptions{})
	pool := old.Pool(1)
	pool.Spec().Driver = v1alpha1.DriverBuiltin
	pool.Apply()
	bootWithPower(pool.Nodes...)
	user := call{kubeconfig: old.Kubeconfig}

	Expect(user.run("pause")).To(fails("nothing is paused", "no CRD for FencingPolicy"))
	Expect(user.run("mode", "Observe")).To(fails("no CRD for FencingPolicy"))
	Expect(user.run("doctor")).To(prints("warning policies: there is no CRD"))
	Expect(user.run("rehearse", "--yes")).To(succeeds("passed"))
	Expect(user.run("fence", pool.Nodes[0].Name, "--yes", "--override")).To(And(succeeds("Succeeded"), warns("nothing to override")))
	for _, command := range []string{"status", "report", "resume", "mode"} {
		Expect(user.run(command)).To(And(succeeds(), HaveField("Err", BeEmpty())), command)
	}
})
