package agent

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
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
func summarize(output string, r device.Redactor) string {
	var lines []string
	for line := range strings.Lines(r.Redact(output)) {
		if line = logPrefix.ReplaceAllString(line, ""); noise.MatchString(line) {
			continue
		}
		if line = r.Line(line); line != "" {
			lines = append(lines, line)
		}
	}
	lines = slices.Compact(lines)
	// Joining can unite the pieces of a secret, so redact once more.
	return shorten(r.Redact(strings.Join(lines[max(0, len(lines)-lastLines):], "; ")), maxSummaryBytes)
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
func (e exit) describe(r device.Redactor) string {
	cause := ""
	switch {
	case e.err != nil:
		return "could not be run: " + e.err.Error()
	case errors.Is(e.stopped, errDeadline):
		cause = fmt.Sprintf("no answer within %s", e.timeout)
	case errors.Is(e.stopped, errFlood):
		cause = fmt.Sprintf("killed after printing more than %d MiB", maxOutputBytes>>20)
	case e.stopped != nil:
		cause = "killed before it ended"
	case e.code < 0:
		cause = "ended by a signal"
	}
	output := cmp.Or(summarize(e.errors, r), summarize(e.stdout.text(e.code < 0), r))
	switch {
	case output == "":
		return cmp.Or(cause, fmt.Sprintf("exit status %d, and no output", e.code))
	case cause == "":
		return output
	}
	return cause + ": " + output
}
