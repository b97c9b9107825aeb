// Package manifest checks manifests without a cluster, with the CRDs' own rules and the operator's own resolver.
package manifest

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/words"
)

// Placeholder stands for a credential that a person has yet to fill in.
const Placeholder = "CHANGE-ME"

// File is the content of a manifest, and what to call it.
type File struct {
	Name string
	Data []byte
}

// Severity says whether a finding fails the check.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is one thing that is wrong. It never holds a parameter's value.
type Finding struct {
	Severity Severity `json:"severity"`
	File     string   `json:"file"`
	Line     int      `json:"line,omitempty"`
	Object   string   `json:"object,omitempty"`
	Field    string   `json:"field,omitempty"`
	Message  string   `json:"message"`
}

// Result is the outcome of Check.
type Result struct {
	// Checked counts the templates, remediations, targets and policies.
	Checked  int       `json:"checked"`
	Findings []Finding `json:"findings"`
}

// Errors counts the findings that fail the check.
func (r Result) Errors() int {
	return len(slices.DeleteFunc(slices.Clone(r.Findings), func(f Finding) bool { return f.Severity != Error }))
}

// checker is one call of Check.
type checker struct {
	Result
	resolver    plan.Resolver
	definitions map[string]*definition
	secrets     map[types.NamespacedName]plan.SecretData
	// described has the machines of the devices that were checked so far, by the words that say where they are described.
	described map[string]plan.Machines
	// missing has the Secrets that the files lack. One finding names them all, and missingAt is its index.
	missing   sets.Set[string]
	missingAt int
}

// Check checks the templates, remediations and targets in files, against the Secrets in any of them.
func Check(ctx context.Context, files []File, resolver plan.Resolver) (Result, error) {
	definitions, err := loadDefinitions()
	if err != nil {
		return Result{}, err
	}
	c := &checker{
		Result: Result{Findings: []Finding{}}, resolver: resolver, definitions: definitions,
		secrets: map[types.NamespacedName]plan.SecretData{}, described: map[string]plan.Machines{}, missing: sets.New[string](),
	}
	var others []*document
	for _, file := range files {
		for _, d := range c.read(file) {
			if d.GetKind() == "Secret" && d.GetAPIVersion() == "v1" {
				d.readSecret()
			} else {
				others = append(others, d)
			}
		}
	}
	for _, d := range others {
		if err := d.check(ctx); err != nil {
			return Result{}, fmt.Errorf("%s: %w", d.file, err)
		}
	}
	if len(c.missing) > 0 {
		c.Findings[c.missingAt].Message += words.List(sets.List(c.missing))
	}
	isKind := func(kind string) func(*document) bool { return func(d *document) bool { return d.GetKind() == kind } }
	if i := slices.IndexFunc(others, isKind(cluster.KindTemplate)); i >= 0 && !slices.ContainsFunc(others, isKind(v1alpha1.KindPolicy)) {
		others[i].report(Warning, "", "these files have no policy, and unless the cluster has one, "+NoPolicy.Problem+"; "+NoPolicy.Fix)
	}
	slices.SortStableFunc(c.Findings, func(a, b Finding) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	c.Findings = slices.Compact(c.Findings)
	return c.Result, nil
}

func (d *document) readSecret() {
	d.checkFields(secretShape)
	data := plan.SecretData{}
	for _, field := range []string{"data", "stringData"} {
		values, _, _ := unstructured.NestedStringMap(d.Object, field) // checkFields has taken out what is not text.
		for key, value := range values {
			content := []byte(value)
			if field == "data" {
				var err error
				if content, err = base64.StdEncoding.DecodeString(value); err != nil {
					d.report(Error, join(field, key), "is not base64: put plain text under stringData")
				}
			}
			if data[key] = content; string(content) == Placeholder {
				d.report(Warning, join(field, key), "is still the placeholder: fill it in before you apply this")
			}
		}
	}
	d.secrets[types.NamespacedName{Namespace: d.GetNamespace(), Name: d.GetName()}] = data
}

func (d *document) check(ctx context.Context) error {
	switch def := d.definitions[d.GetKind()]; {
	case d.GetKind() == "" || d.GetAPIVersion() == "":
		d.report(Error, "", errNoObject.Error())
	case d.GetKind() == cluster.HealthCheckKind.Kind:
		var check cluster.HealthCheck
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(d.Object, &check); err != nil {
			d.report(Error, "spec", err.Error())
		}
		for _, ref := range check.PicketReferences() {
			if !cluster.IsWellFormed(ref) {
				d.report(Error, "spec.remediationTemplate", "a reference to a template needs "+cluster.WellFormed)
			}
		}
	case def != nil:
		d.Checked++
		return d.checkOurs(ctx, def)
	case strings.HasPrefix(d.GetAPIVersion(), v1alpha1.Group):
		d.report(Error, "kind", "unknown kind"+suggest(d.GetKind(), slices.Sorted(maps.Keys(d.definitions))))
	}
	return nil
}

func (d *document) checkOurs(ctx context.Context, def *definition) error {
	if d.GetAPIVersion() != v1alpha1.GroupVersion.String() {
		d.report(Error, "apiVersion", "must be "+v1alpha1.GroupVersion.String())
	}
	if d.checkFields(*def.shape); !def.validate(ctx, d) {
		return nil
	}
	object := map[string]runtime.Object{
		v1alpha1.KindPolicy: &cluster.Policy{}, v1alpha1.KindTarget: &cluster.Target{}, cluster.KindRemediation: &cluster.Remediation{}, cluster.KindTemplate: &cluster.Template{},
	}[d.GetKind()]
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(d.Object, object); err != nil {
		return err
	}
	switch o := object.(type) {
	case *cluster.Policy:
		d.checkSelector("spec.nodeSelector", o.Spec.NodeSelector)
	case *cluster.Remediation:
		d.checkSpec(ctx, "spec", medik8s.NodeName(o), &o.Spec)
	case *cluster.Target:
		d.checkSpec(ctx, "spec", o.Name, &v1alpha1.FenceAgentsRemediationSpec{Levels: o.Spec.Levels})
	case *cluster.Template:
		d.checkSelector("spec.nodeSelector", o.Spec.NodeSelector)
		d.checkSpec(ctx, "spec.template.spec", "", &o.Spec.Template.Spec)
	}
	return nil
}
