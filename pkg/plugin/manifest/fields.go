package manifest

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/picket-operator/picket/pkg/words"
)

// typeWords has the types that a schema names.
var typeWords = map[string]string{
	"string": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false", "object": "a map", "array": "a list",
}

// typeOf is a value's type as a schema names it, or empty for null.
func typeOf(value any) string {
	return map[reflect.Kind]string{
		reflect.String: "string", reflect.Int64: "integer", reflect.Float64: "number", reflect.Bool: "boolean", reflect.Map: "object", reflect.Slice: "array",
	}[reflect.ValueOf(value).Kind()]
}

// A CRD leaves the fields of metadata to the API server, and a Secret has no CRD. A shape with no type takes anything.
var (
	textShape = structural.Structural{Generic: structural.Generic{Type: "string"}}
	anObject  = structural.Generic{Type: "object"}
	mapOfText = structural.Structural{Generic: anObject, AdditionalProperties: &structural.StructuralOrBool{Structural: &textShape}}

	metadataShape = structural.Structural{Generic: anObject, Properties: map[string]structural.Structural{
		"name": textShape, "generateName": textShape, "namespace": textShape, "labels": mapOfText, "annotations": mapOfText, "finalizers": {}, "ownerReferences": {},
		"uid": {}, "resourceVersion": {}, "generation": {}, "selfLink": {}, "managedFields": {},
		"creationTimestamp": {}, "deletionTimestamp": {}, "deletionGracePeriodSeconds": {},
	}}
	secretShape = structural.Structural{Generic: anObject, Properties: map[string]structural.Structural{
		"apiVersion": {}, "kind": {}, "type": textShape, "immutable": {Generic: structural.Generic{Type: "boolean"}}, "data": mapOfText, "stringData": mapOfText,
	}}
)

// checkFields reports unknown fields and wrong types, and takes them out so that the rest can still be checked. It also
// checks the name. No message holds a value.
func (d *document) checkFields(shape structural.Structural) {
	shape.Properties = maps.Clone(shape.Properties)
	shape.Properties["metadata"] = metadataShape
	delete(d.Object, "status")
	before := len(d.Findings)
	d.checkValue("", d.Object, &shape)
	d.partial = len(d.Findings) > before
	if d.GetGenerateName() == "" && len(validation.IsDNS1123Subdomain(d.GetName())) > 0 {
		d.report(Error, "metadata.name", "must be a name of lower-case letters, digits, '-' and '.'")
	}
}

// checkValue returns false if the value itself has the wrong type.
func (d *document) checkValue(path string, value any, shape *structural.Structural) bool {
	if shape.Type == "" || value == nil {
		return true
	}
	if got := typeOf(value); got != shape.Type {
		d.report(Error, path, mismatch(got, shape))
		return false
	}
	items, _ := value.([]any)
	for i, item := range items {
		if !d.checkValue(fmt.Sprintf("%s[%d]", path, i), item, shape.Items) {
			items[i] = nil
		}
	}
	fields, _ := value.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if !d.checkField(path, key, fields[key], shape) {
			delete(fields, key)
		}
	}
	return true
}

// checkField returns false if an object cannot have the field, or not with that value.
func (d *document) checkField(path, key string, value any, object *structural.Structural) bool {
	var problem string
	switch field, known := object.Properties[key]; {
	case known:
		return d.checkValue(join(path, key), value, &field)
	case object.AdditionalProperties == nil:
		problem = "unknown field" + suggest(key, slices.Sorted(maps.Keys(object.Properties)))
	case value == nil && object.AdditionalProperties.Structural.Type == textShape.Type:
		problem = `has no value, so the API server would drop it: write "" for an empty one`
	default:
		return d.checkValue(join(path, key), value, object.AdditionalProperties.Structural)
	}
	if finding := d.report(Error, join(path, key), problem); value == nil && !strings.HasPrefix(key, "-") {
		finding.Field = withoutValue(path) // The key may be the end of a password that holds a comma, as in {password: ab,cd}.
	}
	return false
}

// mismatch says what to do about a value of the wrong type.
func mismatch(got string, shape *structural.Structural) string {
	wantsText, isNumber := shape.Type == textShape.Type, got == "integer" || got == "number"
	isDuration := slices.ContainsFunc(shape.XValidations, func(rule apiextensionsv1.ValidationRule) bool { return strings.Contains(rule.Rule, "duration(self)") })
	switch {
	case isDuration && isNumber:
		return "is a number, but must be a duration: give it a unit, as in 60s"
	case wantsText && isNumber:
		return "YAML reads this as a number, but it must be a string: quote it"
	case wantsText && got == "boolean":
		return "YAML reads this as a boolean, but it must be a string: quote it"
	case shape.Type == "integer" && got == textShape.Type:
		return "is text, but must be a whole number, with no quotes"
	}
	return fmt.Sprintf("is %s, but must be %s", typeWords[got], typeWords[shape.Type])
}

// suggest names the nearest spelling, if one is near.
func suggest(typed string, known []string) string {
	best := words.Nearest(typed, known)
	if best == "" {
		return ": the choices are " + strings.Join(known, ", ")
	}
	return fmt.Sprintf(": did you mean %s?", best)
}
