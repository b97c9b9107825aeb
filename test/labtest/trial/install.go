package trial

import (
	"fmt"
	"strings"

	"github.com/onsi/gomega"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/test/checker/labcheck"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/proxy"
)

// Install is one install of the operator: a namespace with the shipped roles, its own lease and its own remediations.
type Install struct {
	*T
	Lab       *lab.Lab
	Namespace string
	// Bystander is a node that nothing may touch.
	Bystander *lab.Node
}

// NewInstall adds an install to a lab. It has no replica yet.
func NewInstall(t *T, l *lab.Lab) *Install {
	i := &Install{T: t, Lab: l, Namespace: labtest.Name("install")}
	t.Must(l.AddNamespace(t.Ctx, i.Namespace))
	var (
		roles    rbacv1.RoleList
		bindings rbacv1.RoleBindingList
	)
	t.Must(l.Client.List(t.Ctx, &roles, client.InNamespace(lab.Namespace)))
	t.Must(l.Client.List(t.Ctx, &bindings, client.InNamespace(lab.Namespace)))
	for _, role := range roles.Items {
		role.ObjectMeta = metav1.ObjectMeta{Namespace: i.Namespace, Name: role.Name}
		i.Create(&role)
	}
	for _, binding := range bindings.Items {
		binding.ObjectMeta = metav1.ObjectMeta{Namespace: i.Namespace, Name: binding.Name}
		i.Create(&binding)
	}
	var err error
	i.Bystander, err = l.AddNode(t.Ctx, labtest.Name("bystander"), lab.NodeOptions{})
	t.Must(err)
	i.Create(lab.Pod(i.Namespace, "bystander", i.Bystander.Name))
	return i
}

// Create stores an object.
func (i *Install) Create(object client.Object) {
	i.Expect(i.Lab.Client.Create(i.Ctx, object)).WithOffset(1).To(gomega.Succeed())
}

// ReportHistory adds a node's history to the message of a failure.
func (i *Install) ReportHistory(node *lab.Node) {
	i.OnFailure(func() string {
		history, err := labcheck.History(i.Ctx, i.Lab, node.Name)
		if err != nil {
			return err.Error()
		}
		return "history:\n" + history.String()
	})
}

// CheckHistory has the checker judge all that happened to a node, and to the bystander.
func (i *Install) CheckHistory(node *lab.Node) {
	if err := labcheck.Check(i.Ctx, i.Lab, node.Name, i.Bystander.Name); err != nil {
		i.Fail(err)
	}
}

// Replica is a manager process, with a proxy of its own between it and the API server.
type Replica struct {
	*lab.Manager
	Proxy *proxy.Proxy
}

// Start runs a replica until the end of the trial.
func (i *Install) Start(options lab.ManagerOptions) *Replica {
	config, err := i.Lab.ServiceAccountConfig(i.Ctx, lab.Namespace, lab.ServiceAccount)
	i.Must(err)
	link, err := proxy.Start(config, i.Lab.Certificate)
	i.Must(err)
	i.Cleanup(link.Close)
	options.Namespace, options.Config = i.Namespace, link.Config()
	manager, err := i.Lab.StartManager(i.Ctx, options)
	i.Must(err)
	i.Cleanup(manager.Kill)
	r := &Replica{Manager: manager, Proxy: link}
	i.OnFailure(r.LogTail)
	return r
}

// LogTail is the end of the replica's log.
func (r *Replica) LogTail() string {
	lines := strings.Split(r.Log(), "\n")
	return fmt.Sprintf("log of manager %d:\n%s", r.PID(), strings.Join(lines[max(0, len(lines)-25):], "\n"))
}
