package goapi

import (
	"fmt"
	"go/constant"
	"go/format"
	"go/types"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// Declarations writes the API of the module in dir as one Go file of declarations.
func Declarations(dir string) (string, error) {
	var patterns []string
	for _, top := range append([]string{"internal"}, public...) {
		patterns = append(patterns, "./"+top+"/...")
	}
	loaded, err := load(dir, patterns...)
	if err != nil {
		return "", err
	}
	w := &writer{module: loaded[0].Module.Path, packages: map[string]*types.Package{}, imports: map[string]string{}, declared: map[string]string{}}
	for _, pkg := range loaded {
		w.packages[pkg.PkgPath] = pkg.Types
	}
	for _, pkg := range loaded {
		for _, name := range pkg.Types.Scope().Names() {
			if object := pkg.Types.Scope().Lookup(name); w.isAPI(object) {
				w.declare(object)
			}
		}
	}
	return w.file()
}

// writer collects the declarations of the API, and of the module's other types that they mention.
type writer struct {
	module   string
	packages map[string]*types.Package
	// imports has the path for each import name, and declared the source for each flat name.
	imports, declared map[string]string
}

func (w *writer) directory(object types.Object) string {
	return strings.TrimPrefix(object.Pkg().Path(), w.module+"/")
}

func (w *writer) isAPI(object types.Object) bool {
	elements := strings.Split(w.directory(object), "/")
	return object.Exported() && slices.Contains(public, elements[0]) && !slices.Contains(elements, "internal")
}

// flatName is Pkg_agent_Pool for pkg/agent.Pool. It is exported only if the object is part of the API.
func (w *writer) flatName(object types.Object) string {
	name := strings.NewReplacer("/", "_", "-", "_").Replace(w.directory(object)) + "_" + object.Name()
	if w.isAPI(object) {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return name
}

// declare adds an object of the module, and returns its flat name.
func (w *writer) declare(object types.Object) string {
	name := w.flatName(object)
	if _, seen := w.declared[name]; seen {
		return name
	}
	w.declared[name] = "" // A type may mention itself.
	var source string
	switch object := object.(type) {
	case *types.Const:
		source = "const " + name + w.constant(object)
	case *types.Var:
		source = "var " + name + " " + w.typeOf(object.Type())
	case *types.Func:
		source = "func " + name + w.signature(object) + " {}" // A generic one needs a body.
	case *types.TypeName:
		source = "type " + w.typeOf(object.Type()) + w.definition(object.Type())
	}
	w.declared[name] = source
	return name
}

func (w *writer) constant(c *types.Const) string {
	value := c.Val().ExactString()
	switch {
	case c.Val().Kind() == constant.Float:
		value = "1.0 * " + value // The exact form is a fraction of integers.
	case c.Type() == types.Typ[types.UntypedRune]:
		value = `'\x00' + ` + value
	}
	if basic, ok := c.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
		return " = " + value
	}
	return " " + w.typeOf(c.Type()) + " = " + value
}

func (w *writer) signature(f *types.Func) string {
	return strings.TrimPrefix(w.typeOf(f.Type()), "func")
}

// definition is what follows the name in a type's declaration, and then its methods.
func (w *writer) definition(t types.Type) string {
	if alias, ok := t.(*types.Alias); ok {
		return " = " + w.typeOf(alias.Rhs())
	}
	var lines []string
	for method := range t.(*types.Named).Methods() {
		if method.Exported() {
			lines = append(lines, fmt.Sprintf("func (%s) %s%s", w.typeOf(method.Signature().Recv().Type()), method.Name(), w.signature(method)))
		}
	}
	slices.Sort(lines)
	return " " + strings.Join(slices.Insert(lines, 0, w.underlying(t.Underlying())), "\n")
}

// underlying leaves out a struct's unexported fields, but keeps whether they allow ==.
func (w *writer) underlying(t types.Type) string {
	structure, ok := t.(*types.Struct)
	if !ok {
		return w.typeOf(t)
	}
	var fields string
	for field := range structure.Fields() {
		if field.Embedded() {
			fields += w.typeOf(field.Type()) + "\n"
		} else if field.Exported() {
			fields += field.Name() + " " + w.typeOf(field.Type()) + "\n"
		}
	}
	if !types.Comparable(structure) {
		fields += "_ func()\n"
	}
	return "struct {\n" + fields + "}"
}

var (
	qualifiedName = regexp.MustCompile(`«([^»]+)»\.(\w+)`)
	// compilerName is what the compiler calls an unnamed result of a function that ranges over an iterator.
	compilerName = regexp.MustCompile(`#\w+`)
)

// typeOf writes a type, and declares or imports the names in it.
func (w *writer) typeOf(t types.Type) string {
	source := types.TypeString(t, func(pkg *types.Package) string { return "«" + pkg.Path() + "»" })
	return qualifiedName.ReplaceAllStringFunc(compilerName.ReplaceAllString(source, "_"), func(qualified string) string {
		parts := qualifiedName.FindStringSubmatch(qualified)
		if pkg, own := w.packages[parts[1]]; own {
			return w.declare(pkg.Scope().Lookup(parts[2]))
		}
		return w.importName(parts[1]) + "." + parts[2]
	})
}

var version = regexp.MustCompile(`^v\d`)

func (w *writer) importName(importPath string) string {
	name := path.Base(importPath)
	if version.MatchString(name) {
		name = path.Base(path.Dir(importPath)) + name
	}
	name = strings.NewReplacer("-", "", ".", "").Replace(name)
	for w.imports[name] != "" && w.imports[name] != importPath {
		name += "_"
	}
	w.imports[name] = importPath
	return name
}

func (w *writer) file() (string, error) {
	var file strings.Builder
	file.WriteString("// Code generated by make compat-baseline. DO NOT EDIT.\n\npackage api\n\nimport (\n")
	for name, importPath := range w.imports {
		fmt.Fprintf(&file, "%s %q\n", name, importPath)
	}
	file.WriteString(")\n")
	for _, name := range slices.Sorted(maps.Keys(w.declared)) {
		file.WriteString(w.declared[name] + "\n")
	}
	formatted, err := format.Source([]byte(file.String()))
	return string(formatted), err
}

func load(dir string, patterns ...string) ([]*packages.Package, error) {
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedModule | packages.NeedTypes}, patterns...)
	if err == nil && packages.PrintErrors(loaded) > 0 {
		err = fmt.Errorf("the packages in %s do not compile", dir)
	}
	return loaded, err
}
