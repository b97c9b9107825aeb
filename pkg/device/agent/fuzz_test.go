package agent

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/picket-operator/picket/pkg/device"
)

var awkward = []string{
	"plain", `"quoted"`, `"`, `""`, `a"`, " outer ", "\ttab\t", "#hash", "a=b", "{{x}}", "x\naction=status", "\u00a0nbsp", "ü\u2028", `back\slash`, "'", "",
}

// FuzzStdin has the real agents' library read back what Picket encodes.
func FuzzStdin(f *testing.F) {
	metadata, err := installed.Lookup(f.Context(), "fence_redfish")
	if err != nil {
		f.Fatal(err)
	}
	python := exec.CommandContext(f.Context(), "/usr/bin/python3", "testdata/parse_stdin.py")
	python.Stderr = os.Stderr
	requests, _ := python.StdinPipe()
	out, _ := python.StdoutPipe()
	if err := python.Start(); err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { _ = python.Wait() })
	answers := json.NewDecoder(out)

	for _, password := range awkward {
		f.Add("admin", password)
	}
	f.Fuzz(func(t *testing.T, username, password string) {
		command, err := metadata.Command(valuesOf("ip", "bmc", "username", username, "password", password), nil)
		if err != nil {
			if printable := !strings.ContainsFunc(username+password, func(r rune) bool { return r < ' ' || r > '~' }); printable && len(username+password) < MaxValueBytes {
				t.Fatalf("printable text was refused: %v", err)
			}
			return
		}
		var got map[string]string
		if _, err := fmt.Fprintf(requests, "%x\n", stdinOf(command)); err != nil {
			t.Fatal(err)
		}
		if err := answers.Decode(&got); err != nil {
			t.Fatal(err)
		}
		if want := map[string]string{"--action": "off", "--ip": "bmc", "--username": username, "--password": password}; !maps.Equal(got, want) {
			t.Fatalf("the agent would read %q, not %q", got, want)
		}
	})
}

// FuzzRedact hides a secret in any text, as typed and as libraries encode it.
func FuzzRedact(f *testing.F) {
	for _, secret := range awkward {
		f.Add("Failed: ", secret+"s3cret", " was refused\n")
	}
	f.Add("abab", "ababab", "ab")
	f.Fuzz(func(t *testing.T, before, secret, after string) {
		// A shorter secret is hidden only as a whole word, and one with an asterisk could be spelt by the mask.
		if len(secret) < device.ShortSecret || strings.ContainsAny(secret, "*…") {
			return
		}
		r := newRedactor([]string{secret})
		for _, form := range []string{secret, url.QueryEscape(secret), base64.RawStdEncoding.EncodeToString([]byte(secret)), fmt.Sprintf("%x", secret)} {
			text := before + form + after
			if redacted := r.Redact(text); strings.Contains(redacted, form) {
				t.Fatalf("%q is left in %q", form, redacted)
			}
			if message := summarize(text, r); len(message) > maxSummaryBytes || strings.TrimSpace(form) == form && strings.Contains(message, form) {
				t.Fatalf("%q is left in the message %q, or that is too long", form, message)
			}
		}
	})
}
