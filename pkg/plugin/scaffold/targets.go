package scaffold

import (
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
	"github.com/picket-operator/picket/pkg/remediation"
)

// describeInTargets gives each machine a FenceTarget, and leaves the template with no device.
func (d *Draft) describeInTargets(machines []inventory.Machine, levels []fleetLevel) {
	byNode := map[string][]v1alpha1.Level{}
	for _, level := range levels {
		for _, m := range level.machines {
			var own v1alpha1.Level
			for i := range level.devices {
				own.Devices = append(own.Devices, deviceOfNode(&level.devices[i], m.Node))
			}
			byNode[m.Node] = append(byNode[m.Node], own)
		}
	}
	for _, m := range machines {
		d.targets = append(d.targets, &v1alpha1.FenceTarget{
			TypeMeta:   ownKind(v1alpha1.KindTarget),
			ObjectMeta: metav1.ObjectMeta{Namespace: d.Namespace, Name: m.Node},
			Spec:       v1alpha1.FenceTargetSpec{Levels: byNode[m.Node]},
		})
	}
	if d.Selector != nil {
		return
	}
	// A selector that listed the machines would have to change with each new one.
	if d.Nodes == nil {
		d.warn("the template, the policy and the NodeHealthChecks are for every node; if the table has only some, pass --selector")
	} else if others := sets.New(cluster.NamesOf(d.Nodes)...).Delete(slices.Collect(maps.Keys(byNode))...); len(others) > 0 {
		d.Selector = narrowed(nil, d.hostnames(metav1.LabelSelectorOpNotIn, sets.List(others)))
	}
}

// deviceOfNode is a fleet's device with one node's values, and no other's.
func deviceOfNode(fleet *v1alpha1.Device, node string) v1alpha1.Device {
	own, name := *fleet, v1alpha1.NodeName(node)
	own.SharedParameters, own.NodeParameters, own.NodeSecretNames = maps.Clone(fleet.SharedParameters), nil, nil
	for flag, value := range remediation.NodeParameters(fleet, node) {
		if strings.Contains(value, "{{") { // Among the shared parameters it could be read as a template.
			own.NodeParameters = with(own.NodeParameters, flag, map[v1alpha1.NodeName]string{name: value})
		} else {
			own.SharedParameters = with(own.SharedParameters, flag, value)
		}
	}
	if secret := fleet.NodeSecretNames[name]; secret != "" { // A password in a shared Secret could be read as a template too.
		own.NodeSecretNames = map[v1alpha1.NodeName]string{name: secret}
	}
	return own
}
