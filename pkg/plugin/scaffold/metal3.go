package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/picket-operator/picket/pkg/metal3"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
	"github.com/picket-operator/picket/pkg/words"
)

// FromHosts covers the nodes that have a BareMetalHost, which are by node. The template uses the hosts' own Secrets, so
// it goes to their namespace unless that is pinned.
func (d *Draft) FromHosts(ctx context.Context, hosts map[string]*metal3.Host, pinned bool) error {
	var (
		machines   []inventory.Machine
		leftOut    = reasons{}
		namespaces = sets.New[string]()
	)
	for _, name := range cluster.NamesOf(d.SelectedNodes()) {
		m, err := machineOf(name, hosts[name])
		if err != nil {
			leftOut.add(name, err)
			continue
		}
		if d.Login.Secret != "" {
			m.Secret = ""
		}
		machines = append(machines, m)
		namespaces.Insert(hosts[name].Namespace)
	}
	if len(machines) == 0 {
		return fmt.Errorf("%s; pass --from-csv", strings.Join(leftOut.lines(), "; "))
	}
	d.leaveOut(leftOut, d.Selector != nil)
	if d.Login.Secret == "" {
		if err := d.useSecretsIn(sets.List(namespaces), pinned); err != nil {
			return err
		}
	}
	d.preferLanplus(machines)
	return d.fromMachines(ctx, machines)
}

func machineOf(node string, host *metal3.Host) (inventory.Machine, error) {
	switch {
	case host == nil:
		return inventory.Machine{}, errors.New("the node's spec.providerID names no BareMetalHost of this cluster")
	case host.Spec.BMC.Address == "" || host.Spec.BMC.CredentialsName == "":
		return inventory.Machine{}, errors.New("the BareMetalHost has no BMC address and credentials")
	}
	bmc := host.Spec.BMC
	own, err := inventory.ParseAddress(bmc.Address)
	if err != nil {
		return inventory.Machine{}, fmt.Errorf("the BareMetalHost's address %w", err)
	}
	own.Agent, own.Secret = cmp.Or(own.Agent, inventory.AgentIPMI), bmc.CredentialsName
	if bmc.DisableCertificateVerification && own.Agent == inventory.AgentRedfish {
		own.Values["ssl_insecure"] = ""
	}
	return inventory.Machine{Node: node, Device: own}, nil
}

func (d *Draft) useSecretsIn(namespaces []string, pinned bool) error {
	if len(d.Login.Keys) == 0 {
		d.Login.Keys = map[string]string{"username": "username", "password": "password"}
	}
	switch {
	case len(namespaces) > 1:
		return fmt.Errorf("the hosts and their Secrets are in several namespaces (%s): run init for each, with a --selector and a --name", words.List(namespaces))
	case pinned && namespaces[0] != d.Namespace:
		d.warn("copy the hosts' Secrets from %s to %s: Picket reads only those beside the template", namespaces[0], d.Namespace)
	case namespaces[0] != d.OperatorNamespace:
		d.Namespace = namespaces[0]
		d.warn("the template is in %s, beside the hosts' Secrets: Picket must watch that namespace too, as by the Helm value watchNamespaces", d.Namespace)
	}
	return nil
}
