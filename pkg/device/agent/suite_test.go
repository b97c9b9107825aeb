package agent

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
)

func TestAgent(t *testing.T) {
	RegisterFailHandler(Fail)
	SetDefaultEventuallyTimeout(time.Minute)
	RunSpecs(t, "Agents")
}

// installed has the real agents, of which these tests need only fence_redfish.
var installed = NewCatalog("/usr/sbin")

// source is a Catalog or a Table.
type source interface {
	Lookup(ctx context.Context, name string) (*Metadata, error)
}

func lookup(catalog source, name string) *Metadata {
	GinkgoHelper()
	metadata, err := catalog.Lookup(context.Background(), name)
	Expect(err).NotTo(HaveOccurred(), "`make tools` installs the agents")
	return metadata
}

// valuesOf takes pairs of name and text, all of them for this node.
func valuesOf(pairs ...string) Values {
	values := Values{}
	for i := 0; i < len(pairs); i += 2 {
		values[Name(pairs[i])] = Value{Text: pairs[i+1], PerNode: true}
	}
	return values
}

func stdinOf(c *Command) string { return c.metadata.stdin(string(device.Off), c.parameters) }

func problem(kind v1alpha1.Reason, text string) OmegaMatcher {
	return And(HaveField("Reason", kind), MatchError(ContainSubstring(text)))
}

const scriptMetadata = `<resource-agent><parameters>
<parameter name="plug"><getopt mixed="--plug=[id]"/><content type="string"/></parameter>
<parameter name="password"><getopt mixed="--password=[p]"/><content type="string"/></parameter>
</parameters><actions><action name="on"/><action name="off"/><action name="status"/><action name="reboot"/></actions></resource-agent>`

const scriptPassword = "pa55 w'rd"

// script installs a shell script as an agent, for the behaviour that no real agent shows on demand.
// It runs in its own directory.
func script(body string) (command *Command, dir string) {
	GinkgoHelper()
	dir = GinkgoT().TempDir()
	text := fmt.Sprintf("#!/bin/bash\nif [ $# -gt 0 ]; then echo '%s'; exit; fi\ncd %s\n%s\n", scriptMetadata, dir, body)
	Expect(os.WriteFile(filepath.Join(dir, "fence_script"), []byte(text), 0o700)).To(Succeed())
	command, err := lookup(NewCatalog(dir), "fence_script").Command(valuesOf("plug", "1", "password", scriptPassword), nil)
	Expect(err).NotTo(HaveOccurred())
	return command, dir
}
