// Package permissions lists the rights that the operator needs, and asks the API server whether it has them.
//
// hack/rbac writes the same lists to config/rbac, from which every install method takes its roles.
package permissions

import (
	"fmt"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// Scope is the part of the operator's settings that decides which rights it needs.
type Scope struct {
	// Namespace is the operator's own.
	Namespace string
	// Watched lists the namespaces whose remediations and templates it serves. Empty means all.
	Watched []string
	// LeaderElect is true if it takes the leader lease.
	LeaderElect bool
	// Metrics is true if it serves metrics to authenticated clients.
	Metrics bool
}

// Permission is one verb on one resource.
type Permission struct {
	// Namespace is empty for a right that is needed in the whole cluster.
	Namespace string
	Group     string
	// Resource is spelled as in a role: "pods" or "pods/status".
	Resource string
	Verb     string
}

// String reads like "get secrets in namespace fencing".
func (p Permission) String() string {
	resource, subresource, nested := strings.Cut(p.Resource, "/")
	if p.Group != "" {
		resource += "." + p.Group
	}
	if nested {
		resource += "/" + subresource
	}
	if p.Namespace == "" {
		return p.Verb + " " + resource
	}
	return fmt.Sprintf("%s %s in namespace %s", p.Verb, resource, p.Namespace)
}

// Attributes is the permission as an access review asks for it.
func (p Permission) Attributes() *authorizationv1.ResourceAttributes {
	resource, subresource, _ := strings.Cut(p.Resource, "/")
	return &authorizationv1.ResourceAttributes{
		Namespace: p.Namespace, Group: p.Group, Resource: resource, Subresource: subresource, Verb: p.Verb,
	}
}

// Needed lists every right that the operator cannot do without in a scope.
func Needed(scope Scope) []Permission {
	needed := slices.Concat(toFence(), toKeepTargets(scope.Namespace), toObeyPolicies(scope.Namespace))
	if scope.Metrics {
		needed = append(needed, toServeMetrics()...)
	}
	if len(scope.Watched) == 0 {
		needed = append(needed, toWatch("")...)
	}
	for _, namespace := range scope.Watched {
		needed = append(needed, toWatch(namespace)...)
	}
	if scope.LeaderElect {
		needed = append(needed, toLead(scope.Namespace)...)
	}
	listed := sets.New[Permission]()
	return slices.DeleteFunc(needed, func(permission Permission) bool {
		defer listed.Insert(permission)
		return listed.Has(permission)
	})
}

// ToHandOverLeases lists the rights without which a release leaves the node's leader Leases to run out.
func ToHandOverLeases() []Permission {
	return rule("", "coordination.k8s.io", "leases", "list", "patch")
}

// ToHoldHosts lists the rights without which Metal3 powers a fenced machine on again.
func ToHoldHosts() []Permission {
	return rule("", "metal3.io", "baremetalhosts", "get", "list", "patch")
}

// Roles returns the rights of each shipped role by its name, for an operator that watches its own namespace. A name
// stands for a Role with the rights in that namespace, and for a ClusterRole with the others.
func Roles(namespace string) map[string][]Permission {
	return map[string][]Permission{
		"picket-manager":         slices.Concat(toFence(), toServeMetrics(), toWatch(namespace)),
		"picket-policies":        slices.Concat(toKeepTargets(namespace), toObeyPolicies(namespace)),
		"picket-detection":       toDetect(namespace),
		"picket-leases":          ToHandOverLeases(),
		"picket-metal3":          ToHoldHosts(),
		"picket-leader-election": toLead(namespace),
	}
}

// OfNHC lists the rights that Node HealthCheck needs. It copies a template's devices into each remediation.
func OfNHC() []Permission {
	return slices.Concat(
		rule("", v1alpha1.Group, "fenceagentsremediationtemplates", "get", "list", "watch"),
		rule("", v1alpha1.Group, "fenceagentsremediations", "get", "list", "watch", "create", "update", "patch", "delete", v1alpha1.VerbDescribeDevices),
	)
}

// Events about a Node land in the namespace "default", and node Leases are in kube-node-lease. OLM can create a
// Role in neither, so both rights are cluster-wide.
func toFence() []Permission {
	return slices.Concat(
		rule("", "", "nodes", "get", "list", "watch", "patch"),
		rule("", "", "namespaces", "get", "list", "watch"),
		rule("", "", "pods", "list", "delete"),
		rule("", "", "pods/status", "patch"),
		rule("", "", "persistentvolumeclaims", "get"),
		rule("", "", "persistentvolumes", "list"),
		rule("", "storage.k8s.io", "volumeattachments", "list", "watch"),
		rule("", "events.k8s.io", "events", "create"),
		rule("", "coordination.k8s.io", "leases", "get"),
		rule("", "remediation.medik8s.io", "nodehealthchecks", "get"),
	)
}

func toServeMetrics() []Permission {
	return slices.Concat(
		rule("", "authentication.k8s.io", "tokenreviews", "create"),
		rule("", "authorization.k8s.io", "subjectaccessreviews", "create"),
	)
}

func toWatch(namespace string) []Permission {
	return slices.Concat(
		rule(namespace, v1alpha1.Group, "fenceagentsremediations", "get", "list", "watch", "patch", "delete", v1alpha1.VerbDescribeDevices),
		rule(namespace, v1alpha1.Group, "fenceagentsremediations/status", "patch"),
		rule(namespace, v1alpha1.Group, "fenceagentsremediationtemplates", "get", "list", "watch", "patch"),
		rule(namespace, v1alpha1.Group, "fenceagentsremediationtemplates/status", "patch"),
		rule(namespace, "", "secrets", "get"),
	)
}

func toKeepTargets(namespace string) []Permission {
	return slices.Concat(
		rule(namespace, v1alpha1.Group, "fencetargets", "get", "list", "watch", "create", "delete", v1alpha1.VerbDescribeDevices),
		rule(namespace, v1alpha1.Group, "fencetargets/status", "patch"),
		rule(namespace, "", "secrets", "get"), // those that their levels name
	)
}

func toObeyPolicies(namespace string) []Permission {
	return slices.Concat(
		rule(namespace, v1alpha1.Group, "fencingpolicies", "list", "watch"),
		rule(namespace, v1alpha1.Group, "fencingpolicies/status", "update"),
		rule(namespace, "coordination.k8s.io", "leases", "create", "get", "update"), // the record of cuts of control-plane nodes
	)
}

// Detection has roles of its own, which an install that never detects can leave unbound.
func toDetect(namespace string) []Permission {
	return slices.Concat(
		rule("", "coordination.k8s.io", "leases", "list", "watch"),
		rule("", "", "nodes/status", "patch"),
		rule("", "remediation.medik8s.io", "nodehealthchecks", "list"),
		rule(namespace, v1alpha1.Group, "fenceagentsremediations", "create"),
	)
}

func toLead(namespace string) []Permission {
	return rule(namespace, "coordination.k8s.io", "leases", "create", "get", "update")
}

func rule(namespace, group, resource string, verbs ...string) []Permission {
	permissions := make([]Permission, len(verbs))
	for i, verb := range verbs {
		permissions[i] = Permission{Namespace: namespace, Group: group, Resource: resource, Verb: verb}
	}
	return permissions
}
