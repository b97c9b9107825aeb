// Package baseline reads and writes the record of the last release, with which the suites beside it compare today's
// code. See docs/compatibility.md.
package baseline

import (
	"flag"
	"os"
	"path/filepath"
)

var release = flag.String("record", "", "record the baseline from this built checkout of a release, instead of checking against it")

// Release is the built checkout to record, or empty if the suite is to check.
func Release() string { return *release }

// Path is where a file of the baseline is, seen from a suite's directory.
func Path(name string) string { return filepath.Join("..", "baseline", name) }

// Read returns a file of the baseline.
func Read(name string) (string, error) {
	content, err := os.ReadFile(Path(name))
	return string(content), err
}

// Write replaces a file of the baseline.
func Write(name, content string) error {
	if err := os.MkdirAll(filepath.Dir(Path(name)), 0o755); err != nil {
		return err
	}
	return os.WriteFile(Path(name), []byte(content), 0o644)
}
