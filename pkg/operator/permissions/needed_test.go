package permissions

import (
	"errors"
	"io"
	"os"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/yaml"
)

func flatten(namespace string, rules []rbacv1.PolicyRule) []Permission {
	var permissions []Permission
	for _, r := range rules {
		for _, group := range r.APIGroups {
			for _, resource := range r.Resources {
				permissions = append(permissions, rule(namespace, group, resource, r.Verbs...)...)
			}
		}
	}
	return permissions
}

var _ = Describe("Needed", func() {
	It("is exactly what the shipped roles grant, with the optional rights", func() {
		file, err := os.Open("../../../config/rbac/role.yaml")
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(file.Close)

		granted := sets.New[Permission]()
		for decoder := yaml.NewYAMLToJSONDecoder(file); ; {
			var role rbacv1.Role
			err := decoder.Decode(&role)
			if errors.Is(err, io.EOF) {
				break
			}
			Expect(err).NotTo(HaveOccurred())
			granted.Insert(flatten(role.Namespace, role.Rules)...)
		}

		needed := sets.New(Needed(Scope{Namespace: "system", Watched: []string{"system"}, LeaderElect: true, Metrics: true})...)
		Expect(needed.Insert(toDetect("system")...).Insert(ToHandOverLeases()...).Insert(ToHoldHosts()...)).To(Equal(granted))
	})

	It("follows the watched namespaces, and that of the targets", func() {
		secrets := func(namespace string) Permission {
			return Permission{Namespace: namespace, Resource: "secrets", Verb: "get"}
		}
		Expect(Needed(Scope{Namespace: "own", Watched: []string{"a", "b"}})).To(
			And(ContainElements(secrets("a"), secrets("b"), secrets("own")), Not(ContainElement(secrets("")))))
		Expect(Needed(Scope{Namespace: "own"})).To(ContainElement(secrets("")))
	})

	It("leaves out the rights of features that are off", func() {
		Expect(Needed(Scope{Namespace: "own", Watched: []string{"a"}})).NotTo(ContainElement(
			Or(HaveField("Resource", "nodes/status"), HaveField("Resource", HaveSuffix("reviews")))))
	})
})

var _ = Describe("Rules", func() {
	It("prints YAML that grants the permissions and no more", func() {
		needed := Needed(Scope{Namespace: "own", Watched: []string{"a", "b"}, LeaderElect: true})
		var pasted []Permission
		for _, r := range Rules(needed) {
			var role rbacv1.Role
			Expect(yaml.UnmarshalStrict([]byte("rules:\n"+r.String()), &role)).To(Succeed())
			pasted = append(pasted, flatten(r.Namespace, role.Rules)...)
		}
		Expect(pasted).To(ConsistOf(needed))
	})
})

var _ = DescribeTable("Permission.String",
	func(p Permission, want string) { Expect(p.String()).To(Equal(want)) },
	Entry(nil, Permission{Resource: "nodes", Verb: "patch"}, "patch nodes"),
	Entry(nil, Permission{Namespace: "a", Group: "apps", Resource: "deployments/status", Verb: "get"}, "get deployments.apps/status in namespace a"),
)
