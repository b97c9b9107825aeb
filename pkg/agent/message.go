package agent

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/picket-operator/picket/internal/power"
)

const (
	lastLines = 3
	// maxSummaryBytes leaves room in a message for the cause before the agent's output and a hint after them.
	maxSummaryBytes = 340
)

var (
	logPrefix = regexp.MustCompile(`^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,\d+ [A-Z]+: `)
	// noise is the library's advice on usage, and the frames of a Python traceback.
	noise = regexp.MustCompile(`^Please use '-h' for usage|^Traceback \(most|^  File "|^    |^During handling of the above`)
)

// summarize is the end of an agent's output as one short line without secrets.
func summarize(output string, r redactor) string {
	var lines []string
	for line := range strings.Lines(r.redact(output)) {
		if noise.MatchString(line) {
			continue
		}
		line = strings.ToValidUTF8(logPrefix.ReplaceAllString(line, ""), "?")
		words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
		if len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	lines = slices.Compact(lines)
	// Tidying can join the pieces of a secret, so redact once more.
	return shorten(r.redact(strings.Join(lines[max(0, len(lines)-lastLines):], "; ")), maxSummaryBytes)
}

// shorten drops the middle of a long text: errors name the operation first and the cause last.
func shorten(text string, limit int) string {
	const gap = " … "
	if len(text) <= limit {
		return text
	}
	half := (limit - len(gap)) / 2
	return strings.ToValidUTF8(text[:half], "") + gap + strings.ToValidUTF8(text[len(text)-half:], "")
}

// describe says how a process that did not succeed ended, with the end of its output.
func (e exit) describe(r redactor) string {
	cause := ""
	switch {
	case e.err != nil:
		return "could not be run: " + e.err.Error()
	case e.stopped == stopDeadline:
		cause = fmt.Sprintf("no answer within %s", e.timeout)
	case e.stopped == stopFlood:
		cause = fmt.Sprintf("killed after printing more than %d MiB", MaxOutputBytes>>20)
	case e.stopped == stopCancelled:
		cause = "killed before it ended"
	case e.code < 0:
		cause = "ended by a signal"
	}
	killed := e.code < 0
	words := cmp.Or(summarize(e.stderr.text(killed), r), summarize(e.stdout.text(killed), r))
	switch {
	case words == "":
		return cmp.Or(cause, fmt.Sprintf("exit status %d, and no output", e.code))
	case cause == "":
		return words
	}
	return cause + ": " + words
}

// symptom is a known failure whose text does not name its cause.
type symptom struct {
	// agent is empty for a symptom of any agent.
	agent  string
	output *regexp.Regexp
	kind   power.Kind
	hint   string
}

// symptoms are tried in order.
var symptoms = []symptom{
	{"", regexp.MustCompile(`CERTIFICATE_VERIFY_FAILED`), power.Retry,
		"trust the device's CA through REQUESTS_CA_BUNDLE, or set --ssl-insecure"},
	{"", regexp.MustCompile(`(?i)AADSTS\d+|invalid_client|AuthFailure|unauthorized|authentication fail|invalid (user|password|credentials)`),
		power.LoginRefused, ""},
	{"fence_redfish", regexp.MustCompile(`Unable to get PowerState|KeyError|Expecting value|\A\s*\z`), power.LoginSuspect,
		"the agent hides HTTP errors: check the user name, the password and --systems-uri"},
	{"fence_redfish", regexp.MustCompile(`Timed out waiting to power`), power.Retry,
		"the agent hides HTTP errors: check that the account may switch the power"},
	{"", regexp.MustCompile(`Unable to obtain correct plug status|Unable to connect/login`), power.LoginSuspect,
		"check the address, the user name and the password"},
}

func diagnose(agent, stderr string) symptom {
	for _, s := range symptoms {
		if (s.agent == "" || s.agent == agent) && s.output.MatchString(stderr) {
			return s
		}
	}
	return symptom{}
}
