package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/config/admission"
)

// examineAdmissionPolicy is content with the policy of any one install, since each covers the whole cluster.
func (e *examination) examineAdmissionPolicy(ctx context.Context) error {
	var (
		policies admissionv1.ValidatingAdmissionPolicyList
		bindings admissionv1.ValidatingAdmissionPolicyBindingList
	)
	if err := errors.Join(e.List(ctx, &policies), e.List(ctx, &bindings)); err != nil {
		return err
	}
	problem := "it is not installed (an OLM bundle cannot carry it)"
	for _, policy := range policies.Items {
		if name, _, _ := strings.Cut(policy.Name, "."); name != admission.DevicesPolicy {
			continue
		}
		if slices.ContainsFunc(bindings.Items, func(binding admissionv1.ValidatingAdmissionPolicyBinding) bool {
			return binding.Spec.PolicyName == policy.Name && slices.Contains(binding.Spec.ValidationActions, admissionv1.Deny)
		}) {
			return nil
		}
		problem = policy.Name + " has no binding with the action Deny"
	}
	e.fail("kubectl picket admission-policy | kubectl apply -f -",
		"%s, so whoever may create a remediation can have a password sent to any address, and any node's pods deleted", problem)
	return nil
}

func (e *examination) examineWebhooks(ctx context.Context) error {
	var (
		mutating   admissionv1.MutatingWebhookConfigurationList
		validating admissionv1.ValidatingWebhookConfigurationList
	)
	if err := errors.Join(e.List(ctx, &mutating), e.List(ctx, &validating)); err != nil {
		return err
	}
	report := func(kind, name string) {
		e.fail(fmt.Sprintf("kubectl delete %s %s", kind, name),
			"%s is FAR's; with FAR gone, it refuses every new template or remediation", name)
	}
	for _, config := range mutating.Items {
		if slices.ContainsFunc(config.Webhooks, func(hook admissionv1.MutatingWebhook) bool { return isFARs(hook.Name, hook.Rules) }) {
			report("mutatingwebhookconfiguration", config.Name)
		}
	}
	for _, config := range validating.Items {
		if slices.ContainsFunc(config.Webhooks, func(hook admissionv1.ValidatingWebhook) bool { return isFARs(hook.Name, hook.Rules) }) {
			report("validatingwebhookconfiguration", config.Name)
		}
	}
	return nil
}

// isFARs goes by the name too, since a policy engine may have rules for the same kinds.
func isFARs(name string, rules []admissionv1.RuleWithOperations) bool {
	return strings.Contains(name, "fenceagentsremediation") && slices.ContainsFunc(rules, func(rule admissionv1.RuleWithOperations) bool {
		return slices.Contains(rule.APIGroups, v1alpha1.Group)
	})
}
