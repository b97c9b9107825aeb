package manifest

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"sigs.k8s.io/yaml"

	"github.com/picket-operator/picket/config/crd"
)

// definition validates one kind with the API server's own code and the shipped CRD.
type definition struct {
	shape   *structural.Structural
	openAPI validation.SchemaValidator
	rules   *cel.Validator
}

// loadDefinitions returns the definitions by kind.
func loadDefinitions() (map[string]*definition, error) {
	names, err := fs.Glob(crd.Files, "bases/*.yaml")
	if err != nil {
		return nil, err
	}
	definitions := map[string]*definition{}
	for _, name := range names {
		data, err := crd.Files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		var source apiextensionsv1.CustomResourceDefinition
		if err := yaml.Unmarshal(data, &source); err != nil {
			return nil, fmt.Errorf("reading %s: %w", name, err)
		}
		if definitions[source.Spec.Names.Kind], err = newDefinition(source.Spec.Versions[0].Schema.OpenAPIV3Schema); err != nil {
			return nil, fmt.Errorf("reading %s: %w", name, err)
		}
	}
	return definitions, nil
}

func newDefinition(source *apiextensionsv1.JSONSchemaProps) (*definition, error) {
	var props apiextensions.JSONSchemaProps
	if err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(source, &props, nil); err != nil {
		return nil, err
	}
	shape, err := structural.NewStructural(&props)
	if err != nil {
		return nil, err
	}
	openAPI, _, err := validation.NewSchemaValidator(&props)
	if err != nil {
		return nil, err
	}
	return &definition{shape: shape, openAPI: openAPI, rules: cel.NewValidator(shape, true, celconfig.PerCallLimit)}, nil
}

// validate fills in the defaults of an object whose fields have the right types, and applies the CRD's rules.
func (def *definition) validate(ctx context.Context, d *document) (valid bool) {
	defaulting.PruneNonNullableNullsWithoutDefaults(d.Object, def.shape)
	defaulting.Default(d.Object, def.shape)
	errs := validation.ValidateCustomResource(nil, d.Object, def.openAPI)
	if len(errs) == 0 {
		errs, _ = def.rules.Validate(ctx, nil, def.shape, d.Object, nil, celconfig.RuntimeCELCostBudget)
	}
	for _, err := range errs {
		d.report(Error, err.Field, cmp.Or(err.Detail, err.Type.String()))
	}
	return len(errs) == 0
}
