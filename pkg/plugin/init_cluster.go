package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/scaffold"
	"github.com/picket-operator/picket/pkg/timing"
)

// defaultNamespace is where config/default installs Picket.
const defaultNamespace = "picket-system"

// readCluster tells a draft what the cluster knows. An inventory can do without.
func (a *app) readCluster(ctx context.Context, draft *scaffold.Draft, o initOptions) error {
	c, unread := a.readNodes(ctx, draft, o)
	if unread != nil && o.csv == "" {
		return unread
	}
	var installs []appsv1.Deployment
	if unread == nil {
		draft.StormCooldown = c.StormCooldownSupport()
		installs, _ = c.Installs(ctx) // A user who may not list Deployments gets the default, and sees it in the output.
	}
	asked := *a.kube.Namespace
	found := operatorNamespace(installs, asked)
	draft.OperatorNamespace = cmp.Or(o.operatorNamespace, found, asked, defaultNamespace)
	draft.Namespace = cmp.Or(asked, draft.OperatorNamespace)
	if o.operatorNamespace == "" && found == "" && (asked != "" || len(installs) > 0 || o.observe) {
		draft.Warnings = append(draft.Warnings, "the policy counts only if Picket runs in "+draft.OperatorNamespace+"; if it does not, pass --operator-namespace")
	}

	if unread == nil {
		var policy cluster.Policy
		if unread = c.Get(ctx, client.ObjectKey{Namespace: draft.OperatorNamespace, Name: draft.Name}, &policy); unread == nil {
			draft.LivePolicy = &policy
		}
	}
	switch {
	case meta.IsNoMatchError(unread):
		draft.Warnings = append(draft.Warnings, "this cluster lacks the CRD of FencingPolicy: install or upgrade Picket before you apply this")
	case client.IgnoreNotFound(unread) != nil && !o.observe:
		draft.ModeUnread = true
		draft.Warnings = append(draft.Warnings, fmt.Sprintf("the admission policy refuses this if it would turn a policy %s from Observe to Enforce, "+
			"so pass --observe if you still observe; "+
			"the cluster's policy was not read: %v", draft.Name, unread))
	}
	return completeEscalation(ctx, c, draft)
}

func (a *app) readNodes(ctx context.Context, draft *scaffold.Draft, o initOptions) (*cluster.Cluster, error) {
	switch {
	case o.offline:
		return nil, errors.New("--offline is set")
	case o.csv != "" && *a.kube.Timeout == "0":
		*a.kube.Timeout = timing.Request.String() // A cluster that is out of reach must not hold an inventory up for long.
	}
	c, err := a.connect()
	if err != nil {
		return nil, err
	}
	if draft.Nodes, err = c.Nodes(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

// operatorNamespace is that of the only install, or of the one in the namespace asked for. Otherwise it is empty.
func operatorNamespace(installs []appsv1.Deployment, asked string) string {
	switch {
	case len(installs) == 1:
		return installs[0].Namespace
	case slices.ContainsFunc(installs, func(install appsv1.Deployment) bool { return install.Namespace == asked }):
		return asked
	}
	return ""
}
