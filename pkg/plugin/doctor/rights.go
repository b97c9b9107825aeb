package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/operator/permissions"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
)

// eachLack calls report for each rule that a ServiceAccount lacks of some rights, with that fact in words.
func (e *examination) eachLack(ctx context.Context, account client.ObjectKey, needed []permissions.Permission, report func(permissions.Rule, string)) error {
	denied := make([][]permissions.Permission, len(needed))
	err := cluster.Each(ctx, len(needed), func(i int) error {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User:               fmt.Sprintf("system:serviceaccount:%s:%s", account.Namespace, account.Name),
			Groups:             []string{"system:authenticated", "system:serviceaccounts", "system:serviceaccounts:" + account.Namespace},
			ResourceAttributes: needed[i].Attributes(),
		}}
		err := e.Create(ctx, review)
		if err == nil && !review.Status.Allowed {
			denied[i] = needed[i : i+1]
		}
		return err
	})
	for _, rule := range permissions.Rules(slices.Concat(denied...)) {
		report(rule, fmt.Sprintf("the ServiceAccount %s lacks %v on %s", account, rule.Verbs, rule.Resource))
	}
	return err
}

func accountOf(install cluster.Operator) client.ObjectKey {
	return client.ObjectKey{Namespace: install.Namespace, Name: cmp.Or(install.Spec.Template.Spec.ServiceAccountName, "default")}
}

func (e *examination) examinePermissions(ctx context.Context) (err error) {
	for _, i := range cluster.Filter(e.installs, func(i *cluster.Operator) bool { return i.Settings != nil }) {
		err = cmp.Or(err, e.eachLack(ctx, accountOf(i), permissions.Needed(i.Settings.Scope(i.Namespace)), func(rule permissions.Rule, lack string) {
			e.fail(fmt.Sprintf("add to %s that is bound to it: %s", rule.Where(), rule), "%s", lack)
		}))
	}
	return err
}

// examineOptionalRole warns of each install that lacks the rights of a shipped role without which fencing still works.
func (e *examination) examineOptionalRole(ctx context.Context, role string, rights []permissions.Permission, consequence string) (err error) {
	for _, i := range e.installs {
		err = cmp.Or(err, e.eachLack(ctx, accountOf(i), rights, func(_ permissions.Rule, lack string) {
			e.warn("apply this release's ClusterRole "+role+", and bind it to that ServiceAccount", "%s, since %s", consequence, lack)
		}))
	}
	return err
}

func (e *examination) examineLeaseRole(ctx context.Context) error {
	return e.examineOptionalRole(ctx, "picket-leases", permissions.ToHandOverLeases(), "a fenced node's leader Leases are left to run out")
}

// examineHealthCheckRights knows NHC's ServiceAccount by the role that gathers the rights of remediators.
func (e *examination) examineHealthCheckRights(ctx context.Context) error {
	if e.needsNoHealthCheck() {
		return nil
	}
	var (
		roles    rbacv1.ClusterRoleList
		bindings rbacv1.ClusterRoleBindingList
	)
	if err := errors.Join(e.List(ctx, &roles), e.List(ctx, &bindings)); err != nil {
		return err
	}
	gathering := map[string]bool{}
	for _, role := range roles.Items {
		gathering[role.Name] = role.AggregationRule != nil && slices.ContainsFunc(role.AggregationRule.ClusterRoleSelectors,
			func(selector metav1.LabelSelector) bool {
				return selector.MatchLabels[medik8s.LabelAggregateToNHC] != ""
			})
	}
	found, deployed := false, false
	for _, binding := range bindings.Items {
		for _, subject := range binding.Subjects {
			if !gathering[binding.RoleRef.Name] || subject.Kind != rbacv1.ServiceAccountKind {
				continue
			}
			account := client.ObjectKey{Namespace: subject.Namespace, Name: subject.Name}
			used, err := e.examineHealthCheckOperator(ctx, account)
			if err = cmp.Or(err, e.eachLack(ctx, account, permissions.OfNHC(), func(_ permissions.Rule, lack string) {
				e.fail("apply Picket's manifests again: they have a ClusterRole with the label "+medik8s.LabelAggregateToNHC+"=true", "%s", lack)
			})); err != nil {
				return err
			}
			found, deployed = true, deployed || used
		}
	}
	switch hasRun := slices.ContainsFunc(e.checks, func(check cluster.HealthCheck) bool { return check.Status.Phase != "" }); {
	case found && hasRun && !deployed:
		e.fail("install Node HealthCheck again", "its operator has run here, but no Deployment uses its ServiceAccount any more")
	case !found:
		e.warn("start the Node HealthCheck operator, which creates that role",
			"no ServiceAccount is bound to a ClusterRole that aggregates %s", medik8s.LabelAggregateToNHC)
	}
	return nil
}

// examineHealthCheckOperator knows NHC's Deployment by its ServiceAccount, and reports whether there is one.
func (e *examination) examineHealthCheckOperator(ctx context.Context, account client.ObjectKey) (deployed bool, err error) {
	var deployments appsv1.DeploymentList
	err = e.List(ctx, &deployments, client.InNamespace(account.Namespace))
	for i := range deployments.Items {
		if d := &deployments.Items[i]; d.Spec.Template.Spec.ServiceAccountName == account.Name {
			if deployed = true; d.Status.ReadyReplicas == 0 {
				e.fail("see why: kubectl -n "+d.Namespace+" describe deployment "+d.Name, "its operator %s has no ready replica", cluster.Ref(d))
			}
		}
	}
	return deployed, err
}
