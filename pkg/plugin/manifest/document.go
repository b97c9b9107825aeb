package manifest

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/picket-operator/picket/pkg/plugin/inventory"
)

// document is one object of a file, as kubectl would send it.
type document struct {
	*checker
	unstructured.Unstructured
	file string
	// lines maps the path of each field, such as spec.levels[0].devices, to its line in the file. The items of a List share
	// it, and root is the path of one.
	lines map[string]int
	root  string
	// partial is true once a field was left out, so that a flag which seems to be missing may not be.
	partial bool
}

var (
	separator  = regexp.MustCompile(`^---\s*(#.*)?$`)
	endOfName  = regexp.MustCompile(`[^-\w./\[\]]`)
	lineOfYAML = regexp.MustCompile(`line (\d+): (.*)`)

	errNoObject = errors.New("this is not a Kubernetes object, which has apiVersion, kind and metadata")
)

// read returns the objects of a file, and reports each part of it that is none.
func (c *checker) read(file File) (documents []*document) {
	text, err := inventory.DecodeText(file.Data)
	if err != nil {
		c.Findings = append(c.Findings, Finding{Severity: Error, File: file.Name, Message: err.Error()})
		return nil
	}
	lines := strings.Split(text, "\n")
	for start, end := 0, 0; end <= len(lines); end++ {
		if end < len(lines) && !separator.MatchString(lines[end]) {
			continue
		}
		d := &document{checker: c, file: file.Name, lines: map[string]int{"": start + 1}}
		if err := d.parse([]byte(strings.Join(lines[start:end], "\n")+"\n"), start); err != nil {
			line, message := explainSyntax(err)
			if i := slices.IndexFunc(lines[start:end], func(text string) bool { return strings.ContainsRune(text, '\u00a0') }); i >= 0 {
				message += fmt.Sprintf("; line %d has a non-breaking space, which YAML takes for a letter", start+i+1)
			}
			c.Findings = append(c.Findings, Finding{Severity: Error, File: file.Name, Line: start + line, Message: message})
		} else if d.Object != nil {
			documents = append(documents, d.items()...)
		}
		start = end + 1
	}
	return documents
}

// parse takes values from the YAML library that kubectl uses, for which an unquoted off is a boolean, and
// positions from one that keeps them.
func (d *document) parse(text []byte, offset int) (err error) {
	data := text
	if !json.Valid(text) {
		if data, err = yaml.YAMLToJSON(text); err != nil {
			return err
		}
	}
	if utiljson.Unmarshal(data, &d.Object) != nil {
		return errNoObject
	}
	var root yamlv3.Node
	if yamlv3.Unmarshal(text, &root) == nil && len(root.Content) == 1 {
		d.lines[""] = offset + root.Content[0].Line
		return d.index("", root.Content[0], offset)
	}
	return nil
}

// index records the line of every field. It rejects a repeated key, of which kubectl would keep only the last.
func (d *document) index(path string, node *yamlv3.Node, offset int) error {
	for i, child := range node.Content {
		childPath, line := fmt.Sprintf("%s[%d]", path, i), child.Line
		if node.Kind == yamlv3.MappingNode {
			if i%2 == 0 {
				continue
			}
			key := node.Content[i-1]
			childPath, line = join(path, key.Value), key.Line
			for j := 0; j < i-1 && d.lines[childPath] != 0; j += 2 {
				if first := node.Content[j]; first.Value == key.Value {
					return fmt.Errorf("line %d: %s is already set on line %d", line, withoutValue(key.Value), offset+first.Line)
				}
			}
		}
		d.lines[childPath] = offset + line
		if err := d.index(childPath, child, offset); err != nil {
			return err
		}
	}
	return nil
}

// items opens a List.
func (d *document) items() []*document {
	items, isList := d.Object["items"].([]any)
	if !isList || !strings.HasSuffix(d.GetKind(), "List") {
		return []*document{d}
	}
	var documents []*document
	for i, item := range items {
		child := *d
		child.Object, _ = item.(map[string]any)
		child.root = join(d.root, fmt.Sprintf("items[%d]", i))
		documents = append(documents, child.items()...)
	}
	return documents
}

// explainSyntax rewords the errors that quote a value, since it may be a password.
func explainSyntax(err error) (line int, message string) {
	line, message = 1, strings.TrimPrefix(err.Error(), "yaml: ")
	switch match := lineOfYAML.FindStringSubmatch(message); {
	case strings.HasPrefix(message, "unknown anchor"):
		message = "in this document, a value that starts with * names no anchor: if it is text, quote it"
	case strings.HasPrefix(message, "invalid map key"), strings.HasPrefix(message, "unsupported map key"):
		message = `in this document, a value that starts with { is read as a map: quote it, as in "{{.NodeName}}"`
	case strings.HasPrefix(message, "cannot decode"):
		message = "in this document, a value that starts with ! is read as a tag: quote it"
	case match != nil:
		line, _ = strconv.Atoi(match[1])
		message = match[2]
		if !strings.Contains(message, "already set") {
			message = "not valid YAML: " + message + " (indent with spaces, and quote text that holds ': ' or starts with a symbol)"
		}
	}
	return line, message
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

// withoutValue cuts a key or a path short where a value may have run into it, as in --password=x or --password:x.
func withoutValue(path string) string {
	if end := endOfName.FindStringIndex(path); end != nil {
		return path[:end[0]] + "..."
	}
	return path
}

// report adds a finding at the line of a field, or of the nearest one above it that the file has. It returns the finding.
func (d *document) report(severity Severity, path, message string) *Finding {
	at := join(d.root, path)
	for at != "" && d.lines[at] == 0 {
		at = at[:max(strings.LastIndexAny(at, ".["), 0)]
	}
	f := Finding{Severity: severity, File: d.file, Line: d.lines[at], Field: withoutValue(path), Message: message}
	if d.GetKind() != "" {
		f.Object = d.GetKind() + "/" + d.GetName()
	}
	d.Findings = append(d.Findings, f)
	return &d.Findings[len(d.Findings)-1]
}
