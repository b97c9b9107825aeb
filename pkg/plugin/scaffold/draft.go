// Package scaffold writes the first manifests for a cluster: Secrets, FenceTargets, a template, a policy and NodeHealthChecks.
package scaffold

import (
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/words"
)

const (
	// retryFor outlasts the restart of a BMC, and a cloud's throttling.
	retryFor = 10 * time.Minute
	// checkSample covers every node within ten hours.
	checkSample = "10%"
)

// Draft is a set-up that is being put together. One of FromInventory, FromHosts and FromProviderIDs gives it its devices.
type Draft struct {
	// Resolver knows the agents and the built-in drivers.
	Resolver        plan.Resolver
	Namespace, Name string
	// OperatorNamespace is the policy's.
	OperatorNamespace string
	// Observe has the policy cut nothing.
	Observe bool
	// Detect, if set, has the policy act on every verdict, by this remediator. NoDetection has it act on none.
	Detect      v1alpha1.Remediator
	NoDetection bool
	// Escalate, if set, is another remediator's template, for a node that Picket fails to fence.
	Escalate *corev1.ObjectReference
	// Selector picks the nodes. Nil means those that there is a device for.
	Selector *metav1.LabelSelector
	// Login is for the machines' own devices, and PDULogin for their outlets.
	Login, PDULogin Login
	// Shared has parameters for each of the machines' own devices whose agent has them.
	Shared map[string]string

	// Nodes are all of the cluster's. Nil means that they are not known.
	Nodes []corev1.Node
	// StormCooldown says whether the cluster's Node HealthCheck has that field.
	StormCooldown cluster.FieldSupport
	// LivePolicy is the policy of this name that the cluster has already, if any.
	LivePolicy *v1alpha1.FencingPolicy
	// ModeUnread is true if the cluster may have such a policy, whose mode nobody has asked to change.
	ModeUnread bool

	// Warnings are for the person who is about to apply it.
	Warnings []string

	// listed counts the rows of the inventory.
	listed  int
	spec    v1alpha1.FenceAgentsRemediationSpec
	targets []metav1.Object
	// secrets has the content of each Secret to write, by name.
	secrets map[string]flags
	// claimed has the node of each machine or outlet so far, and places where each of those nodes is listed.
	claimed plan.Machines
	places  map[string]string
}

// Objects returns the manifests in the order in which to apply them, and may add warnings.
func (d *Draft) Objects() []metav1.Object {
	objects := append(d.secretsToPrint(), d.targets...)
	// The policy must be there before anything asks for a fence.
	policy := d.policy()
	objects = append(objects, d.template(), policy)
	if cluster.ReplacesHealthCheck(policy) {
		return objects
	}
	for _, check := range d.healthChecks() {
		objects = append(objects, check)
	}
	return objects
}

// secretsToPrint is empty for someone who names a Secret, and so expects output that can go into Git. The devices still
// refer to the others by their usual names, so that those which an earlier run has created stay in use.
func (d *Draft) secretsToPrint() (objects []metav1.Object) {
	names := slices.Sorted(maps.Keys(d.secrets))
	for _, name := range names {
		objects = append(objects, &corev1.Secret{
			TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, ObjectMeta: metav1.ObjectMeta{Namespace: d.Namespace, Name: name}, StringData: d.secrets[name],
		})
	}
	if len(names) == 0 || d.Login.Secret == "" && d.PDULogin.Secret == "" {
		return objects
	}
	flag := "--secret"
	if d.Login.Secret != "" {
		flag = "--pdu-secret"
	}
	d.warn("no credential is printed once a Secret is named, so the table's other login columns are ignored too: "+
		"pass %s as well, or create what the devices refer to in %s: %s", flag, d.Namespace, words.List(names))
	return nil
}

func (d *Draft) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(d.Warnings, warning) {
		d.Warnings = append(d.Warnings, warning)
	}
}

func (d *Draft) template() *cluster.Template {
	template := &cluster.Template{TypeMeta: ownKind(cluster.KindTemplate), ObjectMeta: metav1.ObjectMeta{Namespace: d.Namespace, Name: d.Name}}
	template.Annotations = map[string]string{medik8s.AnnotationMultipleTemplates: "true"}
	template.Spec.Template.Spec = d.spec
	template.Spec.Template.Spec.RetryFor = &metav1.Duration{Duration: d.retryFor()}
	template.Spec.StatusValidationSample = new(intstr.FromString(checkSample))
	template.Spec.NodeSelector = nodeSelector(d.Selector)
	return template
}

func ownKind(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: kind}
}

// with sets a key of a map that may be nil.
func with[K comparable, V any](values map[K]V, key K, value V) map[K]V {
	if values == nil {
		values = map[K]V{}
	}
	values[key] = value
	return values
}
