// Package azure stands in for fence_azure_arm. It switches virtual machines, and instances of Flex and Uniform scale
// sets, through Azure Resource Manager.
package azure

import (
	"context"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

const (
	flagPlug             builtin.Flag = "plug"
	flagResourceGroup    builtin.Flag = "resourceGroup"
	flagSubscription     builtin.Flag = "subscriptionId"
	flagCloud            builtin.Flag = "cloud"
	flagMetadataEndpoint builtin.Flag = "metadata_endpoint"
	flagTenant           builtin.Flag = "tenantId"
	flagUsername         builtin.Flag = "username"
	flagPassword         builtin.Flag = "password"
	flagMSI              builtin.Flag = "msi"
)

var agents = []string{"fence_azure_arm"}

// driver is what the machines share: connections, and tokens if they share a login.
type driver struct {
	env     builtin.Env
	clients builtin.HTTPClients
	tokens  builtin.Tokens[login, string]
}

// New returns the driver.
func New(env builtin.Env) builtin.Driver {
	d := &driver{env: env, clients: builtin.HTTPClients{Env: env, CAVariables: []string{"REQUESTS_CA_BUNDLE"}}}
	return builtin.Driver{
		Agents: agents, Open: d.open,
		Flags: []builtin.Flag{flagPlug, flagResourceGroup, flagSubscription, flagCloud, flagMetadataEndpoint, flagTenant, flagUsername, flagPassword, flagMSI},
	}
}

func (d *driver) open(settings builtin.Settings) (builtin.Machine, error) {
	vm, err := addressedVM(settings)
	if err != nil {
		return nil, err
	}
	login, err := readLogin(settings, d.env)
	if err != nil {
		return nil, err
	}
	return &machine{driver: d, login: login, vm: vm, identity: vm.identity(settings.ProviderID), forAgent: settings.ForAgent}, nil
}

type machine struct {
	driver   *driver
	login    login
	vm       resourceID
	identity device.Identity
	forAgent bool
}

func (m *machine) Endpoint() string { return m.login.cloud.resourceManager }

func (m *machine) Connect(context.Context) (builtin.Session, error) {
	client, err := m.driver.clients.Acquire()
	if err != nil {
		return nil, err
	}
	return &session{machine: m, client: client, readsWholeVM: m.forAgent}, nil
}
