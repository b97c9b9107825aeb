package metrics

import (
	"cmp"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
)

var (
	modeSince = prometheus.NewDesc("picket_policy_mode_since_seconds",
		"Unix time since which the policy has been in its mode.", []string{"policy", "mode"}, nil)
	pausedUntil = prometheus.NewDesc("picket_policy_paused_until_seconds",
		"Unix time at which the policy's pause ends by itself, or 0.", []string{"policy"}, nil)
	policyReady = prometheus.NewDesc("picket_policy_ready",
		"0 if the policy cannot be understood, and so holds every cut; else 1.", []string{"policy"}, nil)
	cutsMax = prometheus.NewDesc("picket_policy_cuts_max",
		"Running machines that the policy lets be cut within its window.", []string{"policy"}, nil)
	cutsLeft = prometheus.NewDesc("picket_policy_cuts_left",
		"Running machines that the policy lets be cut now.", []string{"policy"}, nil)

	policiesUnreadable = registered.NewGauge(prometheus.GaugeOpts{
		Name: "picket_policies_unreadable",
		Help: "1 while the leader cannot read the policies, and so holds every cut.",
	})

	policies = newSnapshot()
)

// SetPolicies replaces the series of all policies with what their statuses say. It keeps no reference to them.
func SetPolicies(all []v1alpha1.FencingPolicy) {
	var series gauges
	for i := range all {
		name, status := all[i].Name, &all[i].Status
		since := cmp.Or(status.ModeSince, &all[i].CreationTimestamp)
		series.add(modeSince, float64(since.Unix()), name, string(cmp.Or(status.Mode, all[i].Spec.Mode, v1alpha1.ModeEnforce)))
		series.add(pausedUntil, float64(cmp.Or(status.PausedUntil, new(metav1.Unix(0, 0))).Unix()), name)
		series.add(policyReady, oneIf(!meta.IsStatusConditionFalse(status.Conditions, string(v1alpha1.ConditionReady))), name)
		if budget := status.Budget; budget != nil {
			series.add(cutsMax, float64(budget.Max), name)
			series.add(cutsLeft, float64(budget.Left), name)
		}
	}
	policies.Store(&series)
}

// SetPoliciesUnreadable records whether cuts are held because the policies cannot be read.
func SetPoliciesUnreadable(unreadable bool) { policiesUnreadable.Set(oneIf(unreadable)) }
