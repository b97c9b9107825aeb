package plan_test

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/plan"
)

// bmc is a device as a built-in driver shows it.
type bmc struct {
	identity device.Identity
	power    device.Power
	dead     bool
	commands int
	// timeout is that of the latest call.
	timeout time.Duration
}

func (b *bmc) Do(_ context.Context, action device.Action, r device.Request) (answer device.Answer, err error) {
	want := map[device.Action]device.Power{device.Off: device.PowerOff, device.On: device.PowerOn, device.Status: b.power}[action]
	if b.timeout = r.Timeout; b.dead {
		return answer, device.Errorf(device.Unreachable, "no route")
	}
	if r.Recognize != nil {
		if answer.Verified, err = r.Recognize(b.identity); err != nil {
			return answer, err
		}
	}
	if answer.Changed = b.power != want; answer.Changed {
		b.power, b.commands = want, b.commands+1
	}
	answer.Power, answer.NothingSent = want, !answer.Changed
	return answer, nil
}

// fleet is the cluster and the operator of these tests.
type fleet struct {
	nodes    []*corev1.Node
	targets  map[string]*v1alpha1.FenceTarget
	heard    func() bool
	resolver plan.Resolver
}

func (f *fleet) Target(node string) *v1alpha1.FenceTarget  { return f.targets[node] }
func (f *fleet) KubeletHeard(context.Context, string) bool { return f.heard() }

func (f *fleet) NodeExists(name string) bool {
	return slices.ContainsFunc(f.nodes, func(node *corev1.Node) bool { return node.Name == name })
}

func (f *fleet) EverVerified(agent string) (found bool) {
	for _, target := range f.targets {
		found = found || slices.ContainsFunc(target.Status.Devices, func(r v1alpha1.DeviceRecord) bool { return r.WasVerified && r.Agent == agent })
	}
	return found
}

func (f *fleet) Having(key device.IdentityKey) (owners []corev1.Node, _ error) {
	for _, node := range f.nodes {
		if slices.Contains(device.IdentityKeys(node), key) {
			owners = append(owners, *node)
		}
	}
	return owners, nil
}

// restart stores the records, and starts an operator that has nothing else.
func (f *fleet) restart() {
	if f.resolver.Records != nil {
		for node, change := range f.resolver.Records.Unstored() {
			f.targets[node].Status.Devices = change.Records
		}
	}
	f.resolver = plan.Resolver{Drivers: registry(), Secrets: secrets{}, Nodes: f, Records: plan.NewRecords(f)}
}

func (f *fleet) own(i int) *bmc {
	return &bmc{identity: device.Identity(f.nodes[i].Status.NodeInfo.SystemUUID), power: device.PowerOn}
}

func stranger() *bmc { return &bmc{identity: device.Identity(uuid.NewString()), power: device.PowerOn} }

// specOf gives the nodes these addresses, in order.
func specOf(name string, addresses ...string) *v1alpha1.FenceAgentsRemediationSpec {
	byNode := map[v1alpha1.NodeName]string{}
	for i, address := range addresses {
		byNode[v1alpha1.NodeName(fmt.Sprint("n", i))] = address
	}
	return &v1alpha1.FenceAgentsRemediationSpec{Device: v1alpha1.Device{
		Agent: name, SharedParameters: map[v1alpha1.ParameterName]string{"--username": "u"},
		NodeParameters: map[v1alpha1.ParameterName]map[v1alpha1.NodeName]string{"--ip": byNode},
	}}
}

func (f *fleet) device(spec *v1alpha1.FenceAgentsRemediationSpec, i int, b *bmc) plan.Resolved {
	GinkgoHelper()
	resolved := f.resolver.ResolveAll(context.Background(), "ns", spec, f.nodes[i])[0]
	Expect(resolved.Err).NotTo(HaveOccurred())
	resolved.Power = b
	return resolved
}

func (f *fleet) call(spec *v1alpha1.FenceAgentsRemediationSpec, i int, b *bmc, action device.Action) device.Result {
	GinkgoHelper()
	return f.device(spec, i, b).Call(context.Background(), action, device.Request{})
}

func (f *fleet) assess(source string, spec *v1alpha1.FenceAgentsRemediationSpec, nodes ...*corev1.Node) {
	f.resolver.Records.Claim(source, plan.Assess(context.Background(), f.resolver, "ns", spec, nodes).Claims)
}

var _ = Describe("What is known of a device", func() {
	var (
		f         *fleet
		ipmi      = specOf("fence_ipmilan", "a", "b", "c")
		succeeded = HaveField("Err", BeNil())
	)
	wrongMachine := func(text string) OmegaMatcher {
		return And(HaveField("Kind()", device.WrongMachine), HaveField("NothingSent", true), HaveField("Message", ContainSubstring(text)))
	}
	BeforeEach(func() {
		f = &fleet{targets: map[string]*v1alpha1.FenceTarget{}}
		for i := range 3 {
			node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("n", i)}}
			node.Status.NodeInfo.SystemUUID = uuid.NewString()
			f.nodes, f.targets[node.Name] = append(f.nodes, node), &v1alpha1.FenceTarget{}
		}
		f.restart()
	})

	It("answers a fence with the verified off that detection has just had", func(ctx context.Context) {
		b, reuse := f.own(0), device.Request{Reuse: true}
		b.power = device.PowerOff
		Eventually(func() device.Power { // A stalled machine may let the answer grow old.
			b.dead = false
			f.call(ipmi, 0, b, device.Status)
			b.dead = true
			return f.device(ipmi, 0, b).Call(ctx, device.Status, reuse).Power
		}, "1m").Should(Equal(device.PowerOff))
		Expect(f.call(ipmi, 0, b, device.Status).Kind()).To(Equal(device.Unreachable))

		b.dead = false
		f.call(ipmi, 0, b, device.Status)
		f.call(ipmi, 0, b, device.On)
		Expect(f.device(ipmi, 0, b).Call(ctx, device.Status, reuse).Power).To(Equal(device.PowerOn))

		unknown := &bmc{power: device.PowerOff}
		f.call(ipmi, 1, unknown, device.Status)
		unknown.power = device.PowerOn
		Expect(f.device(ipmi, 1, unknown).Call(ctx, device.Status, reuse).Power).To(Equal(device.PowerOn))
	})

	It("gives a device that was just unreachable one short question, if another can do the work", func(ctx context.Context) {
		b, hurried := f.own(0), device.Request{HasFallback: true}
		b.dead = true
		f.device(ipmi, 0, b).Call(ctx, device.Off, hurried)
		Expect(b.timeout).To(BeNumerically(">=", time.Minute))
		Expect(f.device(ipmi, 0, b).Call(ctx, device.Off, hurried)).To(And(HaveField("Kind()", device.Unreachable), HaveField("NothingSent", true)))
		Expect(b.timeout).To(Equal(time.Second))
		f.call(ipmi, 0, b, device.Off)
		Expect(b.timeout).To(BeNumerically(">=", time.Minute))

		b.dead = false
		Expect(f.device(ipmi, 0, b).Call(ctx, device.Off, hurried)).To(HaveField("Changed", true))
		Expect(b.timeout).To(BeNumerically(">=", time.Minute))
	})

	It("lets a fleet be fenced whose devices never match", func() {
		for i := range f.nodes {
			Expect(f.call(ipmi, i, stranger(), device.Off)).To(succeeded)
		}
	})

	It("refuses a stranger once another device of its agent has been verified, until the target states it", func() {
		typo := stranger()
		Expect(f.call(ipmi, 1, f.own(1), device.Status)).To(succeeded)
		Expect(f.call(ipmi, 0, typo, device.Off)).To(And(wrongMachine("spec.identity"), HaveField("Identity", device.IdentityMismatch)))
		Expect(f.call(specOf("fence_redfish", "a"), 0, stranger(), device.Off)).To(succeeded)
		f.restart()
		Expect(f.call(ipmi, 2, stranger(), device.Off)).To(wrongMachine("no node has"))
		Expect(typo.commands).To(BeZero())

		f.targets["n0"].Spec.Identity = string(typo.identity)
		Expect(f.device(ipmi, 0, typo).Trust().Suspect()).To(BeFalse())
		Expect(f.call(ipmi, 0, typo, device.Off)).To(And(succeeded, HaveField("Verified", true)))
		f.targets["n0"].Spec.Identity = f.nodes[1].Status.NodeInfo.SystemUUID
		Expect(f.call(ipmi, 0, f.own(1), device.Off)).To(wrongMachine("n1"))
	})

	It("refuses a stranger at an address that was verified", func() {
		Expect(f.call(ipmi, 0, f.own(0), device.Status)).To(succeeded)
		Expect(f.call(ipmi, 0, stranger(), device.Off)).To(wrongMachine("once reported"))
	})

	It("takes for a stranger's no identity that could not have matched", func() {
		Expect(f.call(ipmi, 1, f.own(1), device.Status)).To(succeeded)
		for _, identity := range []device.Identity{"", device.Identity(uuid.Nil.String()), "aws:///i-0a", stranger().identity.Tentative()} {
			Expect(f.call(ipmi, 0, &bmc{identity: identity, power: device.PowerOn}, device.Off)).To(succeeded, string(identity))
		}
		f.nodes[0].Status.NodeInfo.SystemUUID = ""
		Expect(f.call(ipmi, 0, stranger(), device.Off)).To(succeeded)
	})

	It("holds a mismatch against a device that then tells nothing, until it is verified or has another address", func(ctx context.Context) {
		Expect(f.call(ipmi, 0, f.own(1), device.Status)).To(wrongMachine("n1"))
		f.restart()
		for _, later := range []*bmc{{dead: true}, {power: device.PowerOn}, stranger()} {
			Expect(f.call(ipmi, 0, later, device.Off)).To(wrongMachine("n1"))
			Expect(f.device(ipmi, 0, later).StillSuspect(ctx)).To(BeTrue())
			Expect(later.commands).To(BeZero())
		}
		Expect(f.call(specOf("fence_ipmilan", "mended"), 0, &bmc{dead: true}, device.Off).Kind()).To(Equal(device.Unreachable))
		Expect(f.device(ipmi, 0, f.own(0)).StillSuspect(ctx)).To(BeFalse())
	})

	It("never keeps an on from a machine that may have been cut", func(ctx context.Context) {
		cut := stranger()
		Expect(f.call(ipmi, 0, cut, device.Off)).To(succeeded)
		Expect(f.call(ipmi, 1, f.own(1), device.Status)).To(succeeded)
		Expect(f.call(ipmi, 0, cut, device.On)).To(wrongMachine(""))
		Expect(f.device(ipmi, 0, cut).Call(ctx, device.On, device.Request{WasCut: true})).To(succeeded)
	})

	It("refuses a device that two nodes have, but for the one that it verifies", func() {
		twice := specOf("fence_ipmilan", "a", "a", "c")
		f.assess("template", twice, f.nodes...)
		Expect(f.call(twice, 0, &bmc{power: device.PowerOn}, device.Off)).To(wrongMachine("that of the node n1"))
		Expect(f.call(twice, 1, &bmc{power: device.PowerOn}, device.Off)).To(wrongMachine("that of the node n0"))
		Expect(f.call(twice, 2, &bmc{power: device.PowerOn}, device.Off)).To(succeeded)
		Expect(f.call(twice, 0, f.own(0), device.Off)).To(succeeded)
		Expect(f.call(twice, 0, &bmc{dead: true}, device.Off).Kind()).To(Equal(device.Unreachable))
	})

	It("knows a shared device across templates and restarts, for as long as it is shared", func() {
		twice, blind := specOf("fence_ilo2", "a", "a"), &bmc{power: device.PowerOn}
		f.assess("first", twice, f.nodes[0])
		f.assess("second", twice, f.nodes[1])
		f.restart()
		f.assess("first", twice, f.nodes[0])
		Expect(f.call(twice, 0, blind, device.Off)).To(wrongMachine("n1"))
		Expect(blind.commands).To(BeZero())

		f.assess("second", twice, f.nodes[1])
		all := f.nodes
		f.nodes = all[:1]
		Expect(f.call(twice, 0, blind, device.Status)).To(succeeded)
		f.nodes = all
		Expect(f.call(twice, 0, blind, device.Status)).To(wrongMachine("n1"))
		f.assess("second", specOf("fence_ilo2", "a", "b"), f.nodes[1])
		Expect(f.call(twice, 0, blind, device.Off)).To(succeeded)
	})

	It(`counts no "off" of a device that was caught, until it has said "on"`, func(ctx context.Context) {
		liar := f.own(0)
		liar.power, f.heard = device.PowerOff, func() bool { return true }
		f.device(ipmi, 0, liar).CrossCheckOff(ctx)
		Expect(f.resolver.Records.Unstored()).To(HaveKeyWithValue("n0", HaveField("Urgent", true)))
		f.restart()
		for _, action := range []device.Action{device.Off, device.Status} {
			Expect(f.call(ipmi, 0, liar, action)).To(And(
				HaveField("Kind()", device.NeedsPerson), HaveField("Err.Reason", v1alpha1.ReasonNodeStillAlive), HaveField("Power", device.PowerUnknown)))
		}
		liar.power = device.PowerOn
		Expect(f.call(ipmi, 0, liar, device.Off)).To(succeeded)
		Expect(f.call(ipmi, 0, liar, device.Status)).To(succeeded)
	})

	It("uses an unverified device that was cut while the machine ran on only to restore it, and in a rehearsal", func(ctx context.Context) {
		stranger := &bmc{power: device.PowerOff}
		refused := And(HaveField("Err.Reason", v1alpha1.ReasonNodeStillAlive), HaveField("NothingSent", true))
		f.device(ipmi, 0, stranger).Distrust(true)
		Expect(f.device(ipmi, 0, stranger).Call(ctx, device.Status, device.Request{WasCut: true})).To(HaveField("Power", device.PowerOff))
		Expect(f.device(ipmi, 0, stranger).Call(ctx, device.On, device.Request{WasCut: true})).To(succeeded)
		f.restart()
		Expect(f.call(ipmi, 0, stranger, device.Status)).To(HaveField("Power", device.PowerOn))
		Expect(f.call(ipmi, 0, stranger, device.Off)).To(refused)
		Expect(stranger.power).To(Equal(device.PowerOn))
		stranger.power = device.PowerOff
		Expect(f.call(ipmi, 0, stranger, device.Status)).To(refused)

		stranger.power = device.PowerOn
		Expect(f.device(ipmi, 0, stranger).Call(ctx, device.Off, device.Request{Rehearsal: true})).To(succeeded)
		Expect(f.call(ipmi, 0, stranger, device.Status)).To(HaveField("Power", device.PowerOff))
	})

	It(`holds nothing against a device whose node has just died, or has booted since its "off"`, func(ctx context.Context) {
		honest := f.own(0)
		for _, heard := range []func() bool{func() bool { return false }, func() bool { honest.power = device.PowerOn; return true }} {
			honest.power, f.heard = device.PowerOff, heard
			f.device(ipmi, 0, honest).CrossCheckOff(ctx)
			honest.power = device.PowerOff
			Expect(f.call(ipmi, 0, honest, device.Off)).To(succeeded)
		}
	})

	It("changes only when something new is learned, and stays small", func() {
		Expect(f.call(ipmi, 0, f.own(0), device.Status)).To(succeeded)
		f.restart()
		f.assess("template", ipmi, f.nodes...)
		Expect(f.call(ipmi, 0, f.own(0), device.Status)).To(succeeded)
		Expect(f.call(ipmi, 0, &bmc{dead: true}, device.Status)).NotTo(succeeded)
		Expect(f.resolver.Records.Unstored()).To(BeEmpty())

		Expect(f.call(ipmi, 0, f.own(1), device.Status)).To(wrongMachine(""))
		for i := range 100 {
			Expect(f.call(specOf("fence_ipmilan", fmt.Sprint("old-", i)), 0, f.own(0), device.Status)).To(succeeded)
		}
		Expect(f.resolver.Records.Unstored()["n0"].Records).To(And(HaveLen(16), ContainElement(HaveField("Trusted", false))))
	})
})
