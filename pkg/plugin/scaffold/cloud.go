package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/manifest"
	"github.com/picket-operator/picket/pkg/words"
)

// FromProviderIDs covers the nodes that an agent can find by itself. An empty agent means the only such one.
func (d *Draft) FromProviderIDs(ctx context.Context, asked string) error {
	nodes := d.SelectedNodes()
	if len(nodes) == 0 {
		return errors.New("no node was found")
	}
	byAgent, leftOut := map[string][]corev1.Node{}, reasons{}
	for _, node := range nodes {
		if provider, _, err := device.Locate(node.Spec.ProviderID); err != nil {
			leftOut.add(node.Name, err)
		} else {
			byAgent[provider.Agents[0]] = append(byAgent[provider.Agents[0]], node)
		}
	}
	agents := slices.Sorted(maps.Keys(byAgent))
	kind := asked
	if alike := device.ProviderOf(asked).Agents; len(alike) > 0 {
		kind = alike[0]
	}
	switch {
	case len(agents) == 0:
		return fmt.Errorf("%s; for machines with a BMC, pass --from-csv", leftOut.lines()[0])
	case asked == "" && len(agents) > 1:
		return fmt.Errorf("the nodes are in several clouds: run init once for each, with --agent one of %s", words.List(agents))
	case asked != "" && byAgent[kind] == nil:
		return fmt.Errorf("no node has a provider ID for %s, only for %s; for other machines, pass --from-csv", asked, words.List(agents))
	}
	kind = cmp.Or(kind, agents[0])
	for _, other := range slices.DeleteFunc(agents, func(name string) bool { return name == kind }) {
		leftOut["the provider ID is for "+other] = cluster.NamesOf(byAgent[other])
	}
	d.leaveOut(leftOut, true)
	if err := d.checkProviderIDs(device.ProviderOf(kind), byAgent[kind]); err != nil {
		return err
	}
	return d.useProvider(ctx, cmp.Or(asked, kind), device.ProviderOf(kind))
}

func (d *Draft) checkProviderIDs(provider *device.Provider, nodes []corev1.Node) error {
	clusters := sets.New[string]()
	for i := range nodes {
		location, _ := provider.Locate(nodes[i].Spec.ProviderID)
		if clusters.Insert(location.Cluster); location.Caveat != "" {
			d.warn("%s", location.Caveat)
		}
	}
	if len(clusters) > 1 {
		return fmt.Errorf("the nodes are in several %s clusters (%s), in each of which a VM ID is another machine: "+
			"run init for each, with a --selector and a --name", provider.Name, words.List(clusters.UnsortedList()))
	}
	return nil
}

func (d *Draft) useProvider(ctx context.Context, agentName string, p *device.Provider) error {
	device, metadata, err := d.newDevice(ctx, agentName)
	if err != nil {
		return err
	}
	if err := d.checkShared(ctx, []string{agentName}); err != nil {
		return err
	}
	setShared(&device, metadata, d.Shared)
	for _, flag := range p.Switches {
		device.SharedParameters = with(device.SharedParameters, v1alpha1.ParameterName(flag), "")
	}
	if err := d.Login.apply(&device, metadata); err != nil {
		return err
	}

	login := flags{}
	for _, flag := range p.Login {
		if _, set := device.SharedParameters[v1alpha1.ParameterName(flag)]; !set {
			login[flag] = manifest.Placeholder
		}
	}
	_, hasIdentity := device.SharedParameters["--msi"]
	switch {
	case d.Login.Secret == "" && len(d.Login.Keys) > 0:
		return errors.New("--secret-keys needs --secret")
	case d.Login.Secret != "":
		if login["--ip"] != "" && device.SecretKeys["--ip"] == "" {
			d.warn("unless the Secret %s has the server's address as ip, pass --set ip=HOST", d.Login.Secret)
		}
	case len(login) == 0 || hasIdentity:
		d.warn("%s logs in as the operator's pod: give its ServiceAccount a cloud identity", agentName)
	default:
		device.SharedSecretName = new(d.addSecret("login", login))
		d.warn("replace each %s in the Secret before you apply this, or name a Secret that you have with --secret", manifest.Placeholder)
	}
	d.spec.Device = device
	return nil
}
