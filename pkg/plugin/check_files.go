package plugin

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/plugin/manifest"
	"github.com/picket-operator/picket/pkg/words"
)

func (a *app) checkFiles(ctx context.Context, names, allow []string) error {
	var files []manifest.File
	for _, name := range expandDirectories(names) {
		data, err := a.readFile(name)
		if err != nil {
			return err
		}
		files = append(files, manifest.File{Name: name, Data: data})
	}
	a.Progress("checking the manifests")
	result, err := manifest.Check(ctx, files, offlineResolver(allow))
	if err != nil {
		return err
	}
	err = console.Result(a.Console, result, func(out *console.Stream) {
		printFileFindings(out, result.Findings)
		if result.Errors() == 0 && result.Checked > 0 {
			out.Printf("%s checked, no errors\n", words.Count(result.Checked, "object"))
		}
	})
	switch {
	case err != nil:
		return err
	case result.Errors() > 0:
		return fmt.Errorf("found %s", words.Count(result.Errors(), "error"))
	case result.Checked == 0:
		return errors.New("these files hold no template, remediation or target")
	}
	return nil
}

// printFileFindings spells one message out for its first places only, since a fleet may have it in each of its targets.
func printFileFindings(out *console.Stream, findings []manifest.Finding) {
	const mostPlaces = 3
	colours := map[manifest.Severity]console.Colour{manifest.Error: console.Red, manifest.Warning: console.Yellow}
	places, seen := map[string]int{}, map[string]int{}
	for _, f := range findings {
		places[f.Message]++
	}
	for _, f := range findings {
		if seen[f.Message]++; seen[f.Message] > mostPlaces {
			continue
		}
		text := slices.DeleteFunc([]string{f.Object, f.Field, f.Message}, func(part string) bool { return part == "" })
		out.Printf("%s:%d: %s: %s\n", f.File, max(f.Line, 1), out.Paint(colours[f.Severity], string(f.Severity)), console.Line(strings.Join(text, ": ")))
		if more := places[f.Message] - mostPlaces; more > 0 && seen[f.Message] == mostPlaces {
			out.Printf("  The same holds in %s; -o json lists them all.\n", words.Count(more, "more place"))
		}
	}
}

// expandDirectories replaces each directory by the manifests in it, as kubectl apply would.
func expandDirectories(names []string) []string {
	var files []string
	for _, name := range names {
		entries, err := os.ReadDir(name)
		if err != nil { // A file, or an error that reading it will report.
			files = append(files, name)
		}
		for _, entry := range entries {
			isManifest := slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(entry.Name()))
			if isManifest && !entry.IsDir() && entry.Name() != "kustomization.yaml" {
				files = append(files, filepath.Join(name, entry.Name()))
			}
		}
	}
	return files
}
