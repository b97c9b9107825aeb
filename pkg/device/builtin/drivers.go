package builtin

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
)

var constructors []func(Env) Driver

// Register makes a driver known. Its package calls it from its init function.
func Register(newDriver func(Env) Driver) { constructors = append(constructors, newDriver) }

// Registered returns a new one of each driver that is known.
func Registered() []Driver {
	drivers := make([]Driver, len(constructors))
	for i, newDriver := range constructors {
		drivers[i] = newDriver(os.Getenv)
	}
	return drivers
}

// NameCA is the one parameter that no agent has: the certificate authorities of the device, as PEM text.
const NameCA Flag = "ssl_ca"

// Drivers turns the flags of a fence agent into a device of a built-in driver. The flags are spelled and checked as the
// agent's are, by the table of the image's agents, so no agent needs to be installed. It is safe for concurrent use.
type Drivers struct {
	byAgent  map[string]Driver
	metadata map[string]*agent.Metadata
	limiter  limiter
	// refused has, by Traits.Target, the Traits.Login that a guard's latest read may have been refused for.
	refused sync.Map
}

// New returns the drivers. Devices that it opens share the bound on calls to each endpoint.
func New(drivers ...Driver) *Drivers {
	d := &Drivers{byAgent: map[string]Driver{}, metadata: map[string]*agent.Metadata{}, limiter: limiter{lanes: map[laneKey]*lane{}}}
	for _, driver := range drivers {
		for _, name := range driver.Agents {
			d.byAgent[name] = driver
		}
	}
	for name, description := range agent.Shipped() {
		if !d.Supports(name) {
			continue
		}
		if d.Honours(name, NameCA) {
			ca := agent.DescribedParameter{Name: string(NameCA), Flags: []string{NameCA.Option()}, Type: "string"}
			description.Parameters = append(slices.Clone(description.Parameters), ca)
		}
		metadata, err := agent.NewMetadata(name, description)
		utilruntime.Must(err) // The table has only agents that are usable.
		d.metadata[name] = metadata
	}
	return d
}

// Supports reports whether a driver stands in for the agent.
func (d *Drivers) Supports(name string) bool { return d.byAgent[name].Open != nil }

// Honours reports whether the agent's driver does what the flag asks for.
func (d *Drivers) Honours(name string, flag Flag) bool {
	return d.Supports(name) && (slices.Contains(commonFlags, flag) || slices.Contains(d.byAgent[name].Flags, flag))
}

// Lookup returns the flags that an agent's built-in driver can be given. The error is an *agent.Error.
func (d *Drivers) Lookup(name string) (*agent.Metadata, error) {
	if metadata := d.metadata[name]; metadata != nil {
		return metadata, nil
	}
	message := fmt.Sprintf("%.64s has no built-in driver, so leave out driver: Builtin", name)
	if supported := slices.Sorted(maps.Keys(d.metadata)); len(supported) > 0 {
		message += "; these have one: " + strings.Join(supported, ", ")
	}
	return nil, &agent.Error{Reason: v1alpha1.ReasonAgentNotFound, Message: message}
}

// CheckHonoured refuses a parameter that the agent's built-in driver would ignore. The error is an *agent.Error.
func (d *Drivers) CheckHonoured(name string, p *agent.Parameter) error {
	if p.Name == agent.NameAction || d.Honours(name, p.Name) {
		return nil
	}
	return agent.Errorf(v1alpha1.ReasonInvalidParameters, "the built-in driver for %s would not honour %s; remove the flag, or set driver: Agent", name, p.Flag)
}

// WhereIs says how else to reach the device of an agent that is not installed. It is empty if Picket has no way.
func (d *Drivers) WhereIs(name string) string {
	if _, shipped := agent.Shipped()[name]; !shipped {
		return ""
	}
	advice := "Picket's default image has it, and the slim one, whose tag ends in -slim, has no agents"
	if d.Supports(name) {
		advice += "; driver: Builtin needs none"
	}
	return advice
}

// Open checks the settings and returns their device, without contacting it. No message of the device shows one of the
// secrets.
func (d *Drivers) Open(settings Settings, secrets []string) (device.Device, error) {
	opened, err := d.open(settings, secrets)
	if err != nil {
		return nil, err
	}
	return opened, nil
}

func (d *Drivers) open(settings Settings, secrets []string) (*machineDevice, error) {
	if !d.Supports(settings.Agent) {
		return nil, fmt.Errorf("no built-in driver stands in for %s", settings.Agent)
	}
	tuning, err := readTuning(settings)
	if err != nil {
		return nil, err
	}
	machine, err := d.byAgent[settings.Agent].Open(settings)
	if err != nil {
		return nil, errors.New(device.NewRedactor(secrets).Redact(err.Error()))
	}
	return &machineDevice{limiter: &d.limiter, machine: machine, tuning: tuning, secrets: secrets}, nil
}
