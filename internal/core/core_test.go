// Package core has the parts of the state machine, each in a package below this one.
package core_test

import (
	"go/build"
	"os"
	"strings"
	"testing"
)

func TestNoPartNeedsAnother(t *testing.T) {
	parts, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range parts {
		if !part.IsDir() {
			continue
		}
		found, err := build.ImportDir(part.Name(), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range found.Imports {
			if strings.Contains(path, "/internal/core/") && !strings.HasSuffix(path, "/subject") {
				t.Errorf("%s imports %s", part.Name(), path)
			}
		}
	}
}
