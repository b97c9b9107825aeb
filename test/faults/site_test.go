package faults_test

import (
	"fmt"
	"strings"
	"sync/atomic"

	. "github.com/onsi/gomega"
	coordinationv1 "k8s.io/api/coordination/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/proxy"
)

var names atomic.Int32

func uniqueName(prefix string) string { return fmt.Sprintf("%s-%04d", prefix, names.Add(1)) }

// site is one install of the operator: a namespace with the shipped roles, its own lease and its own remediations.
type site struct {
	*trial
	lab       *lab.Lab
	namespace string
	// bystander is a node that nothing may touch.
	bystander *lab.Node
}

func newSite(t *trial, l *lab.Lab) *site {
	s := &site{trial: t, lab: l, namespace: uniqueName("site")}
	t.must(l.AddNamespace(t.ctx, s.namespace))
	var (
		roles    rbacv1.RoleList
		bindings rbacv1.RoleBindingList
	)
	t.must(l.Client.List(t.ctx, &roles, client.InNamespace(lab.Namespace)))
	t.must(l.Client.List(t.ctx, &bindings, client.InNamespace(lab.Namespace)))
	for _, role := range roles.Items {
		role.ObjectMeta = metav1.ObjectMeta{Namespace: s.namespace, Name: role.Name}
		s.create(&role)
	}
	for _, binding := range bindings.Items {
		binding.ObjectMeta = metav1.ObjectMeta{Namespace: s.namespace, Name: binding.Name}
		s.create(&binding)
	}
	var err error
	s.bystander, err = l.AddNode(t.ctx, uniqueName("bystander"), lab.NodeOptions{})
	t.must(err)
	s.create(lab.Pod(s.namespace, "bystander", s.bystander.Name))
	return s
}

func (s *site) create(object client.Object) {
	s.Expect(s.lab.Client.Create(s.ctx, object)).WithOffset(1).To(Succeed())
}

// replica is a manager process, with a proxy of its own between it and the API server.
type replica struct {
	*lab.Manager
	link *proxy.Proxy
}

func (s *site) start(options lab.ManagerOptions) *replica {
	config, err := s.lab.ServiceAccountConfig(s.ctx, lab.Namespace, lab.ServiceAccount)
	s.must(err)
	link, err := proxy.Start(config, s.lab.Certificate)
	s.must(err)
	s.cleanup(link.Close)
	options.Namespace, options.Config = s.namespace, link.Config()
	manager, err := s.lab.StartManager(s.ctx, options)
	s.must(err)
	s.cleanup(func() { manager.Kill() })
	r := &replica{Manager: manager, link: link}
	s.evidence = append(s.evidence, r.logTail)
	return r
}

func (r *replica) logTail() string {
	lines := strings.Split(r.Log(), "\n")
	return fmt.Sprintf("log of manager %d:\n%s", r.PID(), strings.Join(lines[max(0, len(lines)-25):], "\n"))
}

// startLeader starts a replica on the given host, and waits until it holds the lease.
func (s *site) startLeader(host string) *replica {
	leader := s.start(lab.ManagerOptions{LeaderElect: true, NodeName: host})
	s.Eventually(s.holder).ShouldNot(BeEmpty())
	return leader
}

func (s *site) startStandby() *replica { return s.start(lab.ManagerOptions{LeaderElect: true}) }

func (s *site) lease() (*coordinationv1.Lease, error) {
	lease := &coordinationv1.Lease{}
	return lease, s.lab.Client.Get(s.ctx, client.ObjectKey{Namespace: s.namespace, Name: medik8s.LeaseName}, lease)
}

func (s *site) holder() (string, error) {
	lease, err := s.lease()
	return ptr.Deref(lease.Spec.HolderIdentity, ""), err
}

func (s *site) currentHolder() string {
	holder, err := s.holder()
	s.must(err)
	return holder
}

func (s *site) awaitTakeover(from string) {
	s.Eventually(s.holder).WithOffset(1).ShouldNot(BeElementOf("", from))
}

// countForced counts the replica's requests to change a pod or a Node, from now on.
func (r *replica) countForced() func() int32 {
	var count atomic.Int32
	r.link.Handle(func(x *proxy.Exchange) {
		if isForced(x) {
			count.Add(1)
		}
	})
	return count.Load
}

func isForced(x *proxy.Exchange) bool {
	return x.Verb.Writes() && (x.Resource == pods || x.Resource == podStatus || x.Resource == nodes)
}

const (
	pods              proxy.Resource = "pods"
	podStatus         proxy.Resource = "pods/status"
	nodes             proxy.Resource = "nodes"
	namespaces        proxy.Resource = "namespaces"
	leases            proxy.Resource = "leases"
	events            proxy.Resource = "events"
	remediations      proxy.Resource = "fenceagentsremediations"
	remediationStatus proxy.Resource = "fenceagentsremediations/status"
)
