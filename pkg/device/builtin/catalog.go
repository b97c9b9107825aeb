package builtin

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/picket-operator/picket/api/v1alpha1"

	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/picket-operator/picket/pkg/device/agent"
)

// NameCA is the one parameter that no agent has: the certificate authorities of the device, as PEM text.
const NameCA agent.Name = "ssl_ca"

// Catalog turns the flags of a fence agent into a device of a built-in driver. The flags are spelled and checked as the
// agent's are, by the table of the image's agents, so no agent needs to be installed. It is safe for concurrent use.
type Catalog struct {
	drivers  *Drivers
	metadata map[string]*agent.Metadata
	// refused has, by Traits.Target, the Traits.Login that a guard's latest read may have been refused for.
	refused sync.Map
}

// NewCatalog returns the catalog of drivers.
func NewCatalog(drivers *Drivers) *Catalog {
	c := &Catalog{drivers: drivers, metadata: map[string]*agent.Metadata{}}
	for name, description := range agent.Shipped() {
		if !drivers.Supports(name) {
			continue
		}
		if flag := Flag(NameCA); drivers.Honours(name, flag) {
			ca := agent.DescribedParameter{Name: string(NameCA), Flags: []string{flag.Option()}, Type: "string"}
			description.Parameters = append(slices.Clone(description.Parameters), ca)
		}
		metadata, err := agent.NewMetadata(name, description)
		utilruntime.Must(err) // The table has only agents that are usable.
		c.metadata[name] = metadata
	}
	return c
}

// Supports reports whether a built-in driver stands in for the agent.
func (c *Catalog) Supports(name string) bool { return c.metadata[name] != nil }

// Lookup returns the flags that an agent's built-in driver can be given. The error is an *agent.Error.
func (c *Catalog) Lookup(name string) (*agent.Metadata, error) {
	if c.Supports(name) {
		return c.metadata[name], nil
	}
	message := fmt.Sprintf("%.64s has no built-in driver, so leave out driver: Builtin", name)
	if supported := slices.DeleteFunc(agent.Shipped().Names(), func(name string) bool { return !c.Supports(name) }); len(supported) > 0 {
		message += "; these have one: " + strings.Join(supported, ", ")
	}
	return nil, &agent.Error{Reason: v1alpha1.ReasonAgentNotFound, Message: message}
}

// CheckHonoured refuses a parameter that the agent's built-in driver would ignore. The error is an *agent.Error.
func (c *Catalog) CheckHonoured(name string, p *agent.Parameter) error {
	if p.Name == agent.NameAction || c.drivers.Honours(name, Flag(p.Name)) {
		return nil
	}
	return agent.Errorf(v1alpha1.ReasonInvalidParameters, "the built-in driver for %s would not honour %s; remove the flag, or set driver: Agent", name, p.Flag)
}

// WhereIs says how else to reach the device of an agent that is not installed. It is empty if Picket has no way.
func (c *Catalog) WhereIs(name string) string {
	if _, shipped := agent.Shipped()[name]; !shipped {
		return ""
	}
	advice := "Picket's default image has it, and the slim one, whose tag ends in -slim, has no agents"
	if c.Supports(name) {
		advice += "; driver: Builtin needs none"
	}
	return advice
}
