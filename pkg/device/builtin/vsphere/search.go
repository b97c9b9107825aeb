package vsphere

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/vmware/govmomi/property"
	"github.com/vmware/govmomi/vim25"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/types"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

const virtualMachine = "VirtualMachine"

// lookup lists the VMs that have something.
type lookup func(context.Context, *vim25.Client) ([]types.ManagedObjectReference, error)

// search is how the VM is found.
type search struct {
	// by says what is looked for, in messages.
	by string
	// lookups are tried in turn, until one finds something.
	lookups []lookup
	// forSOAPAgent is true if fence_vmware_soap switches the VM. It can take a template for one, and sends its command
	// to whichever has the BIOS UUID of the VM that it found.
	forSOAPAgent bool
}

// readSearch goes by --plug, or else by the node's provider ID, or else by its system UUID.
func readSearch(settings builtin.Settings) (search, error) {
	if plug := settings.Values[flagPlug]; plug != "" {
		return plugSearch(plug, settings), nil
	}
	if text, onVSphere := strings.CutPrefix(strings.ToLower(settings.ProviderID), providerIDPrefix); onVSphere {
		if id, err := uuid.Parse(text); err == nil {
			return search{by: "the UUID in the node's provider ID", lookups: []lookup{byUUID(bothByteOrders(id)...)}}, nil
		}
	}
	if id, err := uuid.Parse(settings.SystemUUID); err == nil {
		return search{by: "the node's system UUID", lookups: []lookup{byUUID(bothByteOrders(id)...)}}, nil
	}
	return search{}, errors.New("--plug is needed, since the node has neither a vsphere:// provider ID nor a system UUID")
}

// plugSearch finds what either agent would. To fence_vmware_rest every plug is a name, also one that looks like a UUID.
func plugSearch(plug string, settings builtin.Settings) search {
	s := search{by: "the name in --plug", forSOAPAgent: settings.ForAgent && settings.Agent == soapAgent}
	switch id, err := uuid.Parse(plug); {
	case settings.ForAgent && settings.Agent == restAgent:
	case err == nil && s.forSOAPAgent:
		s.by, s.lookups = "the UUID in --plug", []lookup{byUUID(id)}
	case err == nil:
		s.by, s.lookups = "the UUID in --plug", []lookup{byUUID(bothByteOrders(id)...)}
	case strings.HasPrefix(plug, "/"):
		s.by, s.lookups = "the inventory path in --plug", []lookup{byPath(plug)}
	}
	if len(s.lookups) == 0 || settings.Agent == restAgent {
		s.lookups = append(s.lookups, byName(plug))
	}
	return s
}

// find returns the only VM that matches.
func (s search) find(ctx context.Context, client *vim25.Client) (types.ManagedObjectReference, error) {
	var none types.ManagedObjectReference
	vms, err := s.matches(ctx, client)
	switch {
	case err != nil:
		return none, requestFailure(err)
	case len(vms) == 0:
		return none, device.NotSent(device.NeedsPerson, "no VM that the login can see has %s", s.by)
	case len(vms) > 1:
		return none, builtin.Ambiguous("%s matches %d VMs: give --plug a BIOS UUID or an inventory path that only one has", s.by, len(vms))
	}
	return vms[0], nil
}

func (s search) matches(ctx context.Context, client *vim25.Client) ([]types.ManagedObjectReference, error) {
	for _, lookup := range s.lookups {
		switch vms, err := lookup(ctx, client); {
		case err == nil && len(vms) > 1 && !s.forSOAPAgent:
			return withoutTemplates(ctx, client, vms)
		case err != nil || len(vms) > 0:
			return vms, err
		}
	}
	return nil, nil
}

// checkUUID refuses a VM whose BIOS UUID does not single it out, if the command will be sent to that UUID.
func (s search) checkUUID(ctx context.Context, client *vim25.Client, biosUUID string) error {
	id, err := uuid.Parse(biosUUID)
	if !s.forSOAPAgent || err != nil {
		return nil //nolint:nilerr // The agent does not find a VM that has no UUID.
	}
	vms, err := byUUID(id)(ctx, client)
	switch {
	case err != nil:
		return requestFailure(err)
	case len(vms) > 1:
		return builtin.Ambiguous("the BIOS UUID of the VM in --plug matches %d VMs, and the agent may switch any of them: set driver: Builtin", len(vms))
	}
	return nil
}

// withoutTemplates drops what can never run, as the REST API does.
func withoutTemplates(ctx context.Context, client *vim25.Client, found []types.ManagedObjectReference) ([]types.ManagedObjectReference, error) {
	var vms []mo.VirtualMachine
	if err := property.DefaultCollector(client).Retrieve(ctx, found, []string{"config.template"}, &vms); err != nil {
		return nil, err
	}
	var kept []types.ManagedObjectReference
	for i := range vms {
		if vms[i].Config == nil || !vms[i].Config.Template {
			kept = append(kept, vms[i].Self)
		}
	}
	return kept, nil
}

// bothByteOrders is needed because a guest reads the first three fields reversed, from virtual hardware 13 on.
func bothByteOrders(id uuid.UUID) []uuid.UUID {
	return slices.Compact([]uuid.UUID{id, device.InSMBIOSOrder(id)})
}

func byUUID(spellings ...uuid.UUID) lookup {
	return func(ctx context.Context, client *vim25.Client) ([]types.ManagedObjectReference, error) {
		var vms []types.ManagedObjectReference
		for _, spelling := range spellings {
			found, err := methods.FindAllByUuid(ctx, client, &types.FindAllByUuid{This: *client.ServiceContent.SearchIndex, Uuid: spelling.String(), VmSearch: true})
			if err != nil {
				return nil, err
			}
			vms = append(vms, found.Returnval...)
		}
		return vms, nil
	}
}

func byPath(path string) lookup {
	return func(ctx context.Context, client *vim25.Client) ([]types.ManagedObjectReference, error) {
		found, err := methods.FindByInventoryPath(ctx, client, &types.FindByInventoryPath{This: *client.ServiceContent.SearchIndex, InventoryPath: path})
		if err != nil || found.Returnval == nil || found.Returnval.Type != virtualMachine {
			return nil, err
		}
		return []types.ManagedObjectReference{*found.Returnval}, nil
	}
}

// unescapeName undoes what the API does to the three characters that are special in a name.
var unescapeName = strings.NewReplacer("%2f", "/", "%2F", "/", "%5c", `\`, "%5C", `\`, "%25", "%").Replace

// byName reads the name of every VM, since the API has no search for one. The view ends with the session.
func byName(name string) lookup {
	return func(ctx context.Context, client *vim25.Client) ([]types.ManagedObjectReference, error) {
		view, err := methods.CreateContainerView(ctx, client, &types.CreateContainerView{
			This: *client.ServiceContent.ViewManager, Container: client.ServiceContent.RootFolder, Type: []string{virtualMachine}, Recursive: true,
		})
		if err != nil {
			return nil, err
		}
		all, err := property.DefaultCollector(client).RetrieveProperties(ctx, types.RetrieveProperties{SpecSet: []types.PropertyFilterSpec{{
			ObjectSet: []types.ObjectSpec{{
				Obj: view.Returnval, Skip: new(true), SelectSet: []types.BaseSelectionSpec{&types.TraversalSpec{Type: view.Returnval.Type, Path: "view"}},
			}},
			PropSet: []types.PropertySpec{{Type: virtualMachine, PathSet: []string{"name"}}},
		}}})
		if err != nil {
			return nil, err
		}
		var vms []types.ManagedObjectReference
		for _, vm := range all.Returnval {
			for _, field := range vm.PropSet {
				if text, _ := field.Val.(string); text == name || unescapeName(text) == name {
					vms = append(vms, vm.Obj)
				}
			}
		}
		return vms, nil
	}
}
