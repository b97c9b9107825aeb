package agent

import (
	"context"
	_ "embed"
	"encoding/json"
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

// Table describes the agents of the image, by name.
type Table map[string]Description

// Shipped returns the table of the image's agents. Do not modify it.
var Shipped = sync.OnceValue(func() (table Table) {
	utilruntime.Must(json.Unmarshal(shipped, &table))
	return table
})

// Names lists the agents in order.
func (t Table) Names() []string { return slices.Sorted(maps.Keys(t)) }

// shippedMetadata is made once, since each device of thousands of nodes looks its agent up.
var shippedMetadata = sync.OnceValue(func() map[string]*Metadata {
	all := map[string]*Metadata{}
	for name, description := range Shipped() {
		metadata, err := NewMetadata(name, description)
		utilruntime.Must(err) // The table has only agents that are usable.
		all[name] = metadata
	}
	return all
})

// Lookup implements plan.Agents.
func (t Table) Lookup(_ context.Context, name string) (*Metadata, error) {
	if metadata, known := shippedMetadata()[name]; known {
		return metadata, nil
	}
	// An agent that is refused by its name is refused in any image.
	if err := checkAgent(name); err != nil {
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
