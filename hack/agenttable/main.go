// Command agenttable prints the plugin's table of the agents in image/agents.txt. Its arguments are a command that
// runs a program in the image:
//
//	go run ./hack/agenttable docker run --rm --entrypoint= localhost/picket:dev
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/picket-operator/picket/pkg/device/agent"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, prefix []string) error {
	names, err := os.ReadFile("image/agents.txt")
	if err != nil {
		return err
	}
	table := agent.Table{}
	for name := range strings.FieldsSeq(string(names)) {
		argv := slices.Concat(prefix, []string{"/usr/sbin/" + name, "-o", "metadata"})
		document, err := exec.CommandContext(ctx, argv[0], argv[1:]...).Output()
		if err == nil {
			table[name], err = agent.ParseDescription(document)
		}
		if err != nil {
			return fmt.Errorf("reading the metadata of %s: %w", name, err)
		}
	}
	encoded, err := encode(table)
	if err == nil {
		_, err = os.Stdout.Write(encoded)
	}
	return err
}

// encode writes the table with one parameter on a line, so that a change to an agent reads well in a diff.
func encode(t agent.Table) ([]byte, error) {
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
