package agent

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/picket-operator/picket/pkg/words"
)

// shipped describes the agents of Picket's image, so that the plugin needs none of them installed. `make agent-table`
// writes it from the image.
//
//go:embed agents.json
var shipped []byte

// Table describes agents by name.
type Table map[string]Description

// Shipped returns the table of the image's agents. Do not modify it.
var Shipped = sync.OnceValue(func() (table Table) {
	utilruntime.Must(json.Unmarshal(shipped, &table))
	return table
})

// Names lists the agents in order.
func (t Table) Names() []string { return slices.Sorted(maps.Keys(t)) }

// Lookup implements plan.Agents.
func (t Table) Lookup(_ context.Context, name string) (*Metadata, error) {
	if description, known := t[name]; known {
		return NewMetadata(name, description)
	}
	// An agent that is refused by its name is refused in any image.
	if _, err := NewMetadata(name, t["fence_ipmilan"]); err != nil {
		return nil, err
	}
	message := name + " is not in Picket's image"
	if why := whyAbsent(name); why != "" {
		message += ": " + why
	} else if nearest := words.Nearest(name, t.Names()); nearest != "" {
		message += "; the nearest is " + nearest
	}
	return nil, &Error{Reason: notFound, Message: message}
}

// Encode writes the table with one parameter on a line, so that a change to an agent reads well in a diff.
func (t Table) Encode() ([]byte, error) {
	var agents [][]byte
	for _, name := range t.Names() {
		actions, err := json.Marshal(t[name].Actions)
		if err != nil {
			return nil, err
		}
		lines := make([][]byte, len(t[name].Parameters))
		for i, parameter := range t[name].Parameters {
			if lines[i], err = json.Marshal(parameter); err != nil {
				return nil, err
			}
		}
		agents = append(agents, fmt.Appendf(nil, "%q: {\"actions\": %s, \"parameters\": [\n  %s\n]}", name, actions, bytes.Join(lines, []byte(",\n  "))))
	}
	return fmt.Appendf(nil, "{\n%s\n}\n", bytes.Join(agents, []byte(",\n"))), nil
}
