package plugin

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/medik8s"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/manifest"
	"github.com/picket-operator/picket/pkg/release"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/words"
)

// preview shows what a remediation will do. What it may not read does not stop a fence.
func (a *app) preview(ctx context.Context, m cluster.Machine, far *cluster.Remediation, policies []cluster.Policy) {
	node := m.Node
	action := "reboot: power off, release the workloads, power on (unless a Secret sets --action)"
	if leavesOff(far, m) {
		action = "off: power off, release the workloads, and leave the machine off"
	}
	rows := append(deviceRows(ctx, m, far), []string{"Action:", action})
	for i := range policies {
		rows = append(rows, []string{"Policy:", fmt.Sprintf("%s: %s", cluster.Ref(&policies[i]), policies[i].Spec.Mode)})
	}
	a.Text().Table(append(rows, a.workloadRows(ctx, node, far.Spec.RemediationStrategy, !leavesOff(far, m))...))

	if nodeutil.IsReady(node) {
		a.Warn("the node is Ready: its workloads are running, and will lose power with no shutdown")
	}
	if fenceable := m.Fenceable(); fenceable.Status == metav1.ConditionFalse {
		a.Warn(fmt.Sprintf("the node is not fenceable (%s): %s", fenceable.Reason, fenceable.Message))
	}
	if risk, err := a.QuorumRisk(ctx, node); err != nil {
		a.Warn("this is a control-plane node, and its quorum may be at risk: " + err.Error())
	} else if risk != "" {
		a.Warn("the control plane's quorum is at risk: " + risk)
	}
	for _, brake := range cluster.Brakes(policies) {
		a.Warn(brake.Problem)
	}
}

// deviceRows names a remediation's node, template and devices.
func deviceRows(ctx context.Context, m cluster.Machine, far *cluster.Remediation) [][]string {
	rows := [][]string{{"Node:", m.Name}}
	if template := far.Annotations[medik8s.AnnotationTemplateName]; template != "" {
		rows = append(rows, []string{"Template:", far.Namespace + "/" + template})
	}
	for _, text := range describeDevices(ctx, m, far) {
		rows = append(rows, []string{"Device:", text})
	}
	return rows
}

func describeDevices(ctx context.Context, m cluster.Machine, far *cluster.Remediation) []string {
	devices := m.DevicesOf(&far.Spec, far.Annotations)
	texts := make([]string, len(devices))
	for i, device := range devices {
		if texts[i] = device.Agent + " " + address(ctx, device, flagsFor(device, m.Name), m.Node); len(devices) > 1 {
			texts[i] = fmt.Sprintf("level %d: %s", device.ID.Level, texts[i])
		}
	}
	return texts
}

// leavesOff reports whether the spec itself, or the target's, has the action off for a machine.
func leavesOff(far *cluster.Remediation, m cluster.Machine) bool {
	for _, device := range m.DevicesOf(&far.Spec, far.Annotations) {
		for flag, value := range flagsFor(device, m.Name) {
			if remediation.IsActionFlag(flag) && strings.TrimSpace(value) == string(v1alpha1.ActionOff) {
				return true
			}
		}
	}
	return false
}

// flagsFor has the flags that the spec itself gives a node. The plugin reads no Secret.
func flagsFor(device remediation.SpecDevice, node string) map[v1alpha1.ParameterName]string {
	flags := map[v1alpha1.ParameterName]string{}
	maps.Copy(flags, device.SharedParameters)
	maps.Copy(flags, remediation.NodeParameters(device.Device, node))
	return flags
}

func address(ctx context.Context, device remediation.SpecDevice, flags map[v1alpha1.ParameterName]string, node *corev1.Node) string {
	var parts []string
	for _, flag := range slices.Sorted(maps.Keys(flags)) {
		name, _ := manifest.ParameterName(ctx, device.Agent, flag)
		value := strings.ReplaceAll(flags[flag], "{{.NodeName}}", node.Name)
		if agent.HoldsLogin(string(name), value) {
			value = "***" + value[strings.LastIndex(value, "@"):]
		}
		if agent.IsAddress(name) {
			parts = append(parts, fmt.Sprintf("%s=%s", flag, value))
		}
	}
	switch {
	case len(parts) > 0:
		return strings.Join(parts, " ")
	case node.Spec.ProviderID != "" && len(device.NodeSecretNames) == 0:
		return node.Spec.ProviderID
	}
	return "(its address is not in the template)"
}

func (a *app) workloadRows(ctx context.Context, node *corev1.Node, strategy v1alpha1.RemediationStrategy, reboots bool) [][]string {
	var pods corev1.PodList
	if err := a.List(ctx, &pods, client.MatchingFields{"spec.nodeName": node.Name}); err != nil {
		return [][]string{{"Pods:", "unknown: " + err.Error()}}
	}
	var going, claims []string
	for i := range pods.Items {
		pod := &pods.Items[i]
		if release.Stays(pod, strategy) || reboots && release.WaitsForItsNode(pod) {
			continue
		}
		going = append(going, cluster.Ref(pod))
		for _, claim := range release.ClaimsOf(pod) {
			claims = append(claims, pod.Namespace+"/"+claim)
		}
	}
	slices.Sort(claims)
	claims = slices.Compact(claims)
	counted := func(names []string, text string) string {
		return strings.TrimSuffix(fmt.Sprintf("%d %s: %s", len(names), text, words.List(names)), ": ")
	}
	return [][]string{
		{"Pods:", counted(going, fmt.Sprintf("to force-delete (%d to stay)", len(pods.Items)-len(going)))},
		{"Volumes:", counted(claims, "to move")},
	}
}
