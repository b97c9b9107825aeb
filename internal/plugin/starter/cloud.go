package starter

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/builtin/catalog"
	"github.com/picket-operator/picket/internal/plugin/manifest"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/plan"
)

// logins are the flags with which each cloud's agent logs in. GCE's uses the pod's identity.
var logins = map[string][]string{
	"fence_azure_arm": {"--username", "--password", "--tenantId"},
	"fence_aws":       {"--access-key", "--secret-key"},
}

// FromProviderIDs covers the nodes that a cloud's agent can find by itself. An empty agent means the only such one.
func (d *Draft) FromProviderIDs(drivers *catalog.Catalog, agent string) error {
	nodes := selected(d.Nodes, d.Selector)
	if len(nodes) == 0 {
		return errors.New("no node was found")
	}
	byAgent, why := map[string][]string{}, map[string][]string{}
	for i := range nodes {
		if name, err := plan.AgentForProviderID(nodes[i].Spec.ProviderID); err != nil {
			why[err.Error()] = append(why[err.Error()], nodes[i].Name)
		} else {
			byAgent[name] = append(byAgent[name], nodes[i].Name)
		}
	}
	agents, reasons := slices.Sorted(maps.Keys(byAgent)), slices.Sorted(maps.Keys(why))
	switch {
	case len(agents) == 0:
		return fmt.Errorf("%s: %s; for machines with a BMC, pass --from-csv", words.List(why[reasons[0]]), reasons[0])
	case agent == "" && len(agents) > 1:
		return fmt.Errorf("the nodes are in several clouds: run init once for each, with --agent one of %s", words.List(agents))
	case agent != "" && byAgent[agent] == nil:
		return fmt.Errorf("no node has a provider ID for %s, only for %s; for other machines, pass --from-csv", agent, words.List(agents))
	}
	agent = cmp.Or(agent, agents[0])

	for _, reason := range reasons {
		d.Warnings = append(d.Warnings, fmt.Sprintf("left out %s: %s", words.List(why[reason]), reason))
	}
	var leftOut []string
	for i := range nodes {
		if name, _ := plan.AgentForProviderID(nodes[i].Spec.ProviderID); name != agent {
			leftOut = append(leftOut, nodes[i].Name)
		}
	}
	if len(leftOut) > 0 {
		d.Selector = narrowed(d.Selector, d.hostnames(metav1.LabelSelectorOpNotIn, leftOut))
	}
	d.useCloud(agent)
	if drivers.Supports(agent) {
		d.device.Driver = v1alpha1.DriverBuiltin
	}
	return nil
}

func (d *Draft) useCloud(agent string) {
	d.device.Agent = agent
	if agent == "fence_aws" {
		// The check compares the target with the instance that the agent runs on, by asking the metadata service.
		d.device.SharedParameters = map[v1alpha1.ParameterName]string{"--skip-race-check": ""}
	}
	login := map[string]string{}
	for _, flag := range logins[agent] {
		login[flag] = manifest.Placeholder
	}
	if len(login) == 0 {
		d.Warnings = append(d.Warnings, agent+" logs in as the operator's pod: give its ServiceAccount a cloud identity")
		return
	}
	d.device.SharedSecretName = new(d.addSecret("login", login))
	d.Warnings = append(d.Warnings, "replace each "+manifest.Placeholder+" in the Secret before you apply this")
}
