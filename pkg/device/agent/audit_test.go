package agent

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile("../../../" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryAgentOfTheImageIsAuditedOnce(t *testing.T) {
	var audited []string
	for _, entry := range audits {
		audited = append(audited, entry.agents...)
	}
	shipped := strings.Fields(readFile(t, "image/agents.txt"))
	if slices.Sort(audited); !slices.Equal(audited, slices.Sorted(slices.Values(shipped))) {
		t.Errorf("the image has\n%v\nand the audit\n%v\nRead a new agent's source, and add it to audits.", shipped, audited)
	}
}

func TestTheDocsHaveAFindingForEveryAuditedAgent(t *testing.T) {
	_, table, _ := strings.Cut(readFile(t, "docs/agents.md"), "| Does it call a machine off that is not? |")
	table, _, _ = strings.Cut(table, "\n\n")
	for _, entry := range audits {
		for _, name := range entry.agents {
			if !strings.Contains(table, "`"+name+"`") {
				t.Errorf("the audit's table in docs/agents.md lacks %s", name)
			}
		}
	}
}

func TestHostForms(t *testing.T) {
	for _, c := range []struct {
		form            hostForm
		typed, ip, port string
	}{
		{hostBare, "[fd00::1]:624", "fd00::1", "624"},
		{hostBare, "fd00::1", "fd00::1", "1"},
		{hostInURL, "fd00::1", "[fd00::1]", "1"},
		{hostInURL, "BMC:8443", "BMC", "8443"},
		{hostSNMP, "tcp:pdu", "tcp:pdu", "1"},
		{hostSNMP, "udp:10.0.0.1", "udp:10.0.0.1", "1"},
		{hostSNMP, "udp-pdu:162", "udp-pdu", "162"},
		{hostWithPort, "pdu:81", "pdu:81", "1"},
		{hostWithPort, "fd00::1", "[fd00::1]", "1"},
		{hostAsTyped, "qemu://host", "qemu://host", "1"},
	} {
		p := parameters{"ip": c.typed, "ipport": "1"}
		if err := c.form.apply(p); err != nil || !maps.Equal(p, parameters{"ip": c.ip, "ipport": c.port}) {
			t.Errorf("form %d made %v of %s, with the error %v", c.form, p, c.typed, err)
		}
	}
	for _, typed := range []string{"https://bmc", "bmc:", "bmc:0", "bmc:65536", ":443", "fd00::1::2", "[fd00::1]x", "bmc:443/redfish"} {
		if hostInURL.apply(parameters{"ip": typed}) == nil {
			t.Errorf("%s was accepted", typed)
		}
	}
}

func TestSplitTrace(t *testing.T) {
	const stamp = "2026-01-02 03:04:05,678 "
	trace, rest := splitTrace("half a token\n"+stamp+"DEBUG: one\ntoken\n"+stamp+"ERROR: failed\n"+
		"DEBUG:root:two\nTraceback (most recent call last):\nKeyError\n", true)
	if !slices.Equal(trace, []string{"one\ntoken\n", "two\n"}) || rest != stamp+"ERROR: failed\nTraceback (most recent call last):\nKeyError\n" {
		t.Errorf("the trace is %q, and the rest %q", trace, rest)
	}
}
