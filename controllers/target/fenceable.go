package target

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/words"
)

const (
	// maxChecks leaves room for a few templates, and for an address that is changed back.
	maxChecks  = 4
	maxMessage = 512
)

// Assessment is how one template resolves for the nodes that it selects.
type Assessment struct {
	Selector labels.Selector
	Nodes    map[string]Devices
}

// Devices is what a template resolves to for one node.
type Devices struct {
	plan.NodeReadiness
	// Version is the SpecVersion of the node's target at that time.
	Version string
}

// Key names the devices in a v1alpha1.TargetCheck.
func (d Devices) Key() string { return d.Digest(d.Version) }

// SpecVersion changes with the spec of a target, which may be nil. It is empty while there is none.
func SpecVersion(target *v1alpha1.FenceTarget) string {
	if !HasSpec(target) {
		return ""
	}
	return fmt.Sprint(target.UID, target.Generation)
}

// Assessed takes a template's latest assessment. Nil is for one that has been deleted.
func (k *Keeper) Assessed(template client.ObjectKey, assessment *Assessment) {
	k.mu.Lock()
	before := k.assessments[template]
	if delete(k.assessments, template); assessment != nil {
		k.assessments[template] = *assessment
	}
	after := k.assessments[template]
	k.mu.Unlock()
	for _, nodes := range []map[string]Devices{before.Nodes, after.Nodes} {
		for node := range nodes {
			if old, now := before.Nodes[node], after.Nodes[node]; old.Version != now.Version || !old.Equal(now.NodeReadiness) {
				k.lookAfter(node, 0)
			}
		}
	}
}

func (k *Keeper) allTemplatesAssessed(ctx context.Context) bool {
	// Asked for before the manager starts, this informer would hold up every fence until the templates can be listed.
	templates, err := k.informers.GetInformer(ctx, &v1alpha1.FenceAgentsRemediationTemplate{}, cache.BlockUntilSynced(false))
	var list v1alpha1.FenceAgentsRemediationTemplateList
	if err != nil || !templates.HasSynced() || k.cache.List(ctx, &list, client.UnsafeDisableDeepCopy) != nil {
		return false
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	return !slices.ContainsFunc(list.Items, func(template v1alpha1.FenceAgentsRemediationTemplate) bool {
		return k.assessments[client.ObjectKeyFromObject(&template)].Selector == nil
	})
}

// Checked takes the result of a check of a node's devices.
func (k *Keeper) Checked(node string, check v1alpha1.TargetCheck) {
	check.Problem = words.Shorten(check.Problem, maxMessage)
	k.mu.Lock()
	k.unstoredChecks[node] = withCheck(k.unstoredChecks[node], check)
	k.mu.Unlock()
	k.lookAfter(node, 0)
}

// WasChecked reports whether a node's devices have a result, stored or not.
func (k *Keeper) WasChecked(node, key string) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	target := k.Target(node)
	return indexOfCheck(k.unstoredChecks[node], key) >= 0 || target != nil && indexOfCheck(target.Status.Checks, key) >= 0
}

func indexOfCheck(checks []v1alpha1.TargetCheck, key string) int {
	return slices.IndexFunc(checks, func(check v1alpha1.TargetCheck) bool { return check.Key == key })
}

func withCheck(checks []v1alpha1.TargetCheck, check v1alpha1.TargetCheck) []v1alpha1.TargetCheck {
	if i := indexOfCheck(checks, check.Key); i >= 0 {
		checks[i] = check
		return checks
	}
	return append(checks[max(len(checks)+1-maxChecks, 0):], check)
}

func (k *Keeper) addChecks(target *v1alpha1.FenceTarget) {
	k.mu.Lock()
	defer k.mu.Unlock()
	stored := slices.Clone(target.Status.Checks)
	for _, check := range k.unstoredChecks[target.Name] {
		target.Status.Checks = withCheck(target.Status.Checks, check)
	}
	if slices.Equal(stored, target.Status.Checks) {
		delete(k.unstoredChecks, target.Name)
	}
}

// fenceable returns the condition of that name, and the templates that describe the node. They are not known while a template
// has yet to be assessed for the node.
func (k *Keeper) fenceable(target *v1alpha1.FenceTarget, node *corev1.Node) (_ metav1.Condition, templates []string, known bool) {
	worst := finding{undescribed, v1alpha1.ReasonNoTemplate, "no template selects the node"}
	switch {
	case !k.assessed:
		return metav1.Condition{}, nil, false
	case node == nil:
		return finding{broken, v1alpha1.ReasonNoNode, "there is no Node of this name"}.condition(target), nil, true
	case nodeutil.Excluded(node):
		return finding{broken, v1alpha1.ReasonNodeExcluded, "a label on the Node excludes it from remediation"}.condition(target), nil, true
	}
	k.mu.Lock()
	assessments := maps.Clone(k.assessments)
	k.mu.Unlock()
	for _, template := range slices.SortedFunc(maps.Keys(assessments), func(a, b client.ObjectKey) int { return cmp.Compare(a.String(), b.String()) }) {
		if !assessments[template].Selector.Matches(labels.Set(node.Labels)) {
			continue
		}
		devices, covered := assessments[template].Nodes[node.Name]
		if !covered || devices.Version != SpecVersion(target) {
			return metav1.Condition{}, nil, false
		}
		found := k.judge(target, devices)
		if found.weight != undescribed {
			templates = append(templates, template.String())
		}
		if found.weight > worst.weight || worst.reason == v1alpha1.ReasonNoTemplate {
			worst = found
			worst.message = "with the template " + template.Name + ": " + found.message
		}
	}
	return worst.condition(target), templates, true
}

// finding is what one template says of a node.
type finding struct {
	weight  weight
	reason  v1alpha1.Reason
	message string
}

// weight says which template's finding is shown. One that does not describe the node, or has no checks, is likely meant
// for other nodes or for a later step of an escalation.
type weight int

const (
	undescribed weight = iota
	unchecked
	passed
	broken
)

func (f finding) condition(target *v1alpha1.FenceTarget) metav1.Condition {
	status := cmp.Or(map[weight]metav1.ConditionStatus{unchecked: metav1.ConditionUnknown, passed: metav1.ConditionTrue}[f.weight], metav1.ConditionFalse)
	return metav1.Condition{
		Type: string(v1alpha1.ConditionFenceable), Status: status, Reason: string(f.reason), Message: words.Shorten(f.message, 2*maxMessage),
		ObservedGeneration: target.Generation,
	}
}

func (k *Keeper) judge(target *v1alpha1.FenceTarget, devices Devices) finding {
	if problem := devices.Problem; problem != nil && problem.Undescribed() && len(devices.Claims) == 0 {
		return finding{undescribed, problem.Reason, problem.Text}
	} else if problem != nil {
		return finding{broken, problem.Reason, problem.Text}
	}
	for _, claim := range devices.Claims {
		switch trust := k.Records.Trust(claim); {
		case trust.Suspect():
			return finding{broken, trust.Reason(), trust.Record.Message}
		case trust.Record.Identity == v1alpha1.DeviceStranger:
			if k.strangers[trust.Record.Agent] == nil {
				k.strangers[trust.Record.Agent] = map[string]bool{}
			}
			k.strangers[trust.Record.Agent][target.Name] = true
		}
	}
	i := indexOfCheck(target.Status.Checks, devices.Key())
	switch {
	case i < 0:
		return finding{unchecked, v1alpha1.ReasonNotChecked, "the devices resolve, and have not been checked"}
	case target.Status.Checks[i].Problem != "":
		return finding{broken, target.Status.Checks[i].Reason, target.Status.Checks[i].Problem}
	}
	return finding{passed, v1alpha1.ReasonValidationSucceeded, "the devices resolve, and passed their last check"}
}
