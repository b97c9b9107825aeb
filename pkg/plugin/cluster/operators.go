package cluster

import (
	"context"
	"fmt"
	"io"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/pkg/operator"
)

// Operator is a Deployment of Picket, and its settings as the manager will read them.
type Operator struct {
	*appsv1.Deployment
	// Settings is nil if they are invalid, and Invalid then says why.
	Settings *operator.Options
	Invalid  error
}

// Watches reports whether the operator serves the templates and remediations of a namespace.
func (o Operator) Watches(namespace string) bool {
	if o.Settings == nil {
		return false
	}
	watched := o.Settings.Watch.Namespaces(o.Namespace)
	return watched == nil || slices.Contains(watched, namespace)
}

// Operators lists the installs with their settings.
func (c *Cluster) Operators(ctx context.Context) ([]Operator, error) {
	deployments, err := c.Installs(ctx)
	operators := make([]Operator, len(deployments))
	for i := range deployments {
		container, env := deployments[i].Spec.Template.Spec.Containers[0], map[string]string{}
		for _, variable := range container.Env {
			env[variable.Name] = variable.Value
		}
		operators[i].Deployment = &deployments[i]
		operators[i].Settings, operators[i].Invalid = operator.ParseOptions(container.Args, func(name string) string { return env[name] }, io.Discard)
	}
	return operators, err
}

// Installs lists Picket's Deployments, by the label that every install method gives them.
func (c *Cluster) Installs(ctx context.Context) ([]appsv1.Deployment, error) {
	var list appsv1.DeploymentList
	if err := c.List(ctx, &list, client.MatchingLabels{"app.kubernetes.io/name": "picket"}); err != nil {
		return nil, fmt.Errorf("listing Deployments: %w", err)
	}
	return list.Items, nil
}
