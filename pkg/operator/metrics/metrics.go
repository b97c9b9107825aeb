// Package metrics defines Picket's Prometheus metrics, and registers them where the manager serves them from.
//
// Labels hold names of nodes, templates, policies and agents, and fixed words. No parameter or agent output reaches them.
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"k8s.io/apimachinery/pkg/types"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
)

var registered = promauto.With(ctrlmetrics.Registry)

// secondsBuckets span an instant BMC and a cloud that takes minutes.
var secondsBuckets = []float64{0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120, 300, 600}

// templateLabels avoid "namespace", which Prometheus gives to the namespace of the pod that it scrapes.
var templateLabels = []string{"template_namespace", "template"}

var (
	templateReady = registered.NewGaugeVec(prometheus.GaugeOpts{
		Name: "picket_template_ready",
		Help: "1 if the template's Ready condition is true, else 0.",
	}, templateLabels)
	failingChecks = registered.NewGaugeVec(prometheus.GaugeOpts{
		Name: "picket_template_failing_checks",
		Help: "Nodes of the template whose latest device check failed.",
	}, templateLabels)
	identityMismatches = registered.NewGaugeVec(prometheus.GaugeOpts{
		Name: "picket_template_identity_mismatches",
		Help: "Nodes of the template whose latest check found that a device switches another node's machine.",
	}, templateLabels)
	missingPermissions = registered.NewGauge(prometheus.GaugeOpts{
		Name: "picket_missing_permissions",
		Help: "Permissions that the operator needs and does not have.",
	})
)

// SetTemplate records a template's Ready condition, how many of its nodes failed their latest device check, and how many
// have a device that switches another node's machine.
func SetTemplate(template types.NamespacedName, ready bool, failing, mismatched int) {
	templateReady.WithLabelValues(template.Namespace, template.Name).Set(oneIf(ready))
	failingChecks.WithLabelValues(template.Namespace, template.Name).Set(float64(failing))
	identityMismatches.WithLabelValues(template.Namespace, template.Name).Set(float64(mismatched))
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

// ForgetTemplate drops the series of a template that was deleted.
func ForgetTemplate(template types.NamespacedName) {
	templateReady.DeleteLabelValues(template.Namespace, template.Name)
	failingChecks.DeleteLabelValues(template.Namespace, template.Name)
	identityMismatches.DeleteLabelValues(template.Namespace, template.Name)
}

// SetMissingPermissions records how many permissions the operator lacks.
func SetMissingPermissions(count int) { missingPermissions.Set(float64(count)) }
