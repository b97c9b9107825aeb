// Package goapi compares two versions of Picket's exported Go API with apidiff.
//
// Each version is first written as the declarations of a single package. That text is small enough to commit and to
// review, which apidiff's own export data is not. And only within one package does apidiff follow an alias: across
// packages, it reports a type that has moved and left an alias behind, although its users still compile.
package goapi

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

// public are the top-level directories whose packages others may import.
var public = []string{"api", "controllers", "pkg"}

// Incompatible lists the changes between two results of Declarations that could stop a user's code from compiling.
// The libraries that they import are taken from the module in dir.
func Incompatible(dir, released, today string) ([]string, error) {
	fileSet := token.NewFileSet()
	var files []*ast.File
	var imports []string
	for _, source := range []string{released, today} {
		file, err := parser.ParseFile(fileSet, "api.go", source, 0)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
		for _, spec := range file.Imports {
			imports = append(imports, strings.Trim(spec.Path.Value, `"`))
		}
	}
	loaded, err := load(dir, imports...)
	if err != nil {
		return nil, err
	}
	libraries := importer{}
	for _, pkg := range loaded {
		libraries[pkg.PkgPath] = pkg.Types
	}

	var versions [2]*types.Package
	for i, file := range files {
		config := types.Config{Importer: libraries, IgnoreFuncBodies: true}
		if versions[i], err = config.Check("api", fileSet, []*ast.File{file}, nil); err != nil {
			return nil, fmt.Errorf("type-checking the declarations: %s", err.Error()) // A types.Error prints its whole file set.
		}
	}
	var changes []string
	for _, change := range apidiff.Changes(versions[0], versions[1]).Changes {
		if !change.Compatible {
			changes = append(changes, change.Message)
		}
	}
	slices.Sort(changes)
	return changes, nil
}

type importer map[string]*types.Package

// Import implements types.Importer.
func (i importer) Import(path string) (*types.Package, error) {
	if pkg, ok := i[path]; ok {
		return pkg, nil
	}
	return nil, fmt.Errorf("%s was not loaded", path)
}
