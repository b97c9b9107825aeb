package starter

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/plugin/manifest"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/inventory"
	"github.com/picket-operator/picket/pkg/plan"
)

// FromInventory covers the nodes of a table, as pkg/inventory reads it.
func (d *Draft) FromInventory(ctx context.Context, data []byte, resolver plan.Resolver, agentName string) error {
	d.device = v1alpha1.Device{
		Agent:            agentName,
		SharedParameters: map[v1alpha1.ParameterName]string{},
		NodeParameters:   map[v1alpha1.ParameterName]map[v1alpha1.NodeName]string{},
		NodeSecretNames:  map[v1alpha1.NodeName]string{},
	}
	if resolver.Builtin.Supports(agentName) {
		d.device.Driver = v1alpha1.DriverBuiltin
	}
	metadata, err := resolver.Metadata(ctx, &d.device)
	if err != nil {
		return err
	}
	table, err := inventory.Read(data, columns{metadata})
	if err != nil {
		return err
	}
	d.Warnings = append(d.Warnings, table.Warnings...)
	d.listed = len(table.Machines)
	d.place(table, metadata)
	hasLanplus := slices.ContainsFunc(table.Columns, func(column inventory.Column) bool { return column.Name == "lanplus" })
	if agentName == "fence_ipmilan" && !hasLanplus {
		d.device.SharedParameters["--lanplus"] = "" // IPMI 2.0, the only version that most BMCs still accept
	}
	d.selectNodes(table)
	refusal := d.verify(ctx, table, resolver)
	if refusal == nil || d.device.Driver == "" {
		return refusal
	}
	if d.device.Driver = ""; d.verify(ctx, table, resolver) != nil {
		return refusal
	}
	first, _, _ := strings.Cut(refusal.Error(), "\n")
	d.Warnings = append(d.Warnings, "the template runs the agent, since the built-in driver refuses "+first)
	return nil
}

// place puts each column where it belongs: a login in a Secret, and what all rows agree on in one place.
func (d *Draft) place(table *inventory.Inventory, metadata *agent.Metadata) {
	sharedLogin, logins := map[string]string{}, map[string]map[string]string{}
	for _, column := range table.Columns {
		parameter, _ := metadata.Parameter(column.Name) // The column was named by the metadata.
		flag, secret := parameter.Flag, column.Credential || column.Name == "username"
		value, same := common(table, column)
		switch {
		case same && secret:
			sharedLogin[flag] = value
			continue
		case same:
			d.device.SharedParameters[v1alpha1.ParameterName(flag)] = value
			continue
		}
		for _, machine := range table.Machines {
			if value, given := machine.Values[column.Name]; given && secret {
				logins[machine.Node] = with(logins[machine.Node], flag, value)
			} else if name := v1alpha1.ParameterName(flag); given {
				d.device.NodeParameters[name] = with(d.device.NodeParameters[name], v1alpha1.NodeName(machine.Node), value)
			}
		}
	}
	if len(sharedLogin) > 0 {
		d.device.SharedSecretName = new(d.addSecret("login", sharedLogin))
	}
	for _, machine := range table.Machines {
		if login := logins[machine.Node]; login != nil {
			d.device.NodeSecretNames[v1alpha1.NodeName(machine.Node)] = d.addSecret("login-"+machine.Node, login)
		}
	}
}

func with[K comparable](values map[K]string, key K, value string) map[K]string {
	if values == nil {
		values = map[K]string{}
	}
	values[key] = value
	return values
}

// common returns the value that every row has, if it can be a shared one. A shared value may be read as a template.
func common(table *inventory.Inventory, column inventory.Column) (string, bool) {
	first := table.Machines[0].Values[column.Name]
	differs := slices.ContainsFunc(table.Machines, func(machine inventory.Machine) bool { return machine.Values[column.Name] != first })
	return first, first != "" && !differs && !column.Address && !strings.Contains(first, "{{")
}

func (d *Draft) selectNodes(table *inventory.Inventory) {
	if d.Selector != nil {
		return
	}
	var names []string
	for _, machine := range table.Machines {
		if len(validation.IsValidLabelValue(machine.Node)) > 0 {
			d.Warnings = append(d.Warnings, fmt.Sprintf("the name in row %d is too long for a label, so all nodes are selected; pass --selector", machine.Row))
			return
		}
		names = append(names, machine.Node)
	}
	d.Selector = narrowed(nil, d.hostnames(metav1.LabelSelectorOpIn, names))
}

// verify resolves each row as the operator will.
func (d *Draft) verify(ctx context.Context, table *inventory.Inventory, resolver plan.Resolver) error {
	const maxErrors = 20
	secrets := draftSecrets{}
	for _, secret := range d.secrets {
		secrets[secret.Name] = secret.StringData
	}
	resolver.Secrets = secrets
	spec := &v1alpha1.FenceAgentsRemediationSpec{Device: d.device}
	var errs []error
	for _, machine := range table.Machines {
		node := manifest.StandInNode(machine.Node, d.device.Agent)
		node.Spec.ProviderID = "" // The table is for nodes that no provider ID finds.
		device := resolver.ResolveAll(ctx, d.Namespace, spec, node)[0]
		if device.Err != nil && len(errs) < maxErrors {
			errs = append(errs, fmt.Errorf("row %d: %w", machine.Row, device.Err))
		}
	}
	return errors.Join(errs...)
}

type draftSecrets map[string]map[string]string

func (s draftSecrets) Get(_ context.Context, key types.NamespacedName) (plan.SecretData, error) {
	flags, found := s[key.Name]
	if !found {
		return nil, apierrors.NewNotFound(corev1.Resource("secrets"), key.Name)
	}
	data := plan.SecretData{}
	for flag, value := range flags {
		data[flag] = []byte(value)
	}
	return data, nil
}

// columns is the inventory.Agent of an agent's metadata.
type columns struct{ *agent.Metadata }

func (c columns) Column(heading string) (inventory.Column, error) {
	parameter, err := c.Parameter(heading)
	if err != nil {
		fold := strings.NewReplacer("-", "", "_", "", " ", "").Replace
		i := slices.IndexFunc(c.Parameters(), func(p *agent.Parameter) bool {
			return strings.EqualFold(fold(heading), fold(string(p.Name))) || strings.EqualFold(fold(heading), fold(p.Flag))
		})
		if i >= 0 {
			parameter = c.Parameters()[i]
		} else if parameter, _ = c.Parameter(strings.ToLower(heading)); parameter == nil {
			return inventory.Column{}, err
		}
	}
	return inventory.Column{
		Name:       string(parameter.Name),
		Credential: agent.IsCredential(string(parameter.Name)),
		Address:    agent.IsAddress(parameter.Name),
		Integer:    parameter.Type == agent.TypeInteger || parameter.Type == agent.TypeSecond,
		Default:    parameter.Default,
	}, c.CheckAllowed(parameter, nil)
}

// Required is those of ip, username and password that the agent has. An SNMP agent logs in by community instead.
func (c columns) Required() []string {
	required := []string{"ip", "username", "password"}
	if c.Has("community") {
		required = required[:1]
	}
	return slices.DeleteFunc(required, func(name string) bool { return !c.Has(agent.Name(name)) })
}
