// Package cluster connects the plugin to a cluster, and finds nodes, templates and remediations in it.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/kubernetes"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/timing"
)

// Short names for the kinds.
type (
	// Remediation is a FenceAgentsRemediation.
	Remediation = v1alpha1.FenceAgentsRemediation
	// Template is a FenceAgentsRemediationTemplate.
	Template = v1alpha1.FenceAgentsRemediationTemplate
	// Target is a FenceTarget.
	Target = v1alpha1.FenceTarget
)

// The kinds, as manifests spell them.
const (
	KindRemediation = "FenceAgentsRemediation"
	KindTemplate    = "FenceAgentsRemediationTemplate"
)

// Cluster is a client, and the namespace that the user asked for.
type Cluster struct {
	client.Client
	// Clientset is for libraries that need one.
	Clientset kubernetes.Interface
	// Namespace is that of --namespace, or else the context's.
	Namespace string
	// Pinned is true if --namespace was given.
	Pinned bool
}

type warningHandler func(string)

func (w warningHandler) HandleWarningHeaderWithContext(_ context.Context, _ int, _, message string) {
	w(message)
}

// Connect makes a client. warn receives the API server's warnings, and those of changes that a GitOps tool will undo.
func Connect(flags *genericclioptions.ConfigFlags, warn func(string)) (*Cluster, error) {
	raw, err := flags.ToRawKubeConfigLoader().RawConfig()
	if err == nil && len(raw.Clusters) == 0 && *flags.APIServer == "" && os.Getenv("KUBERNETES_SERVICE_HOST") == "" {
		// The loader would go on to try localhost:8080.
		return nil, errors.New("no cluster is configured: set KUBECONFIG, or pass --kubeconfig")
	}
	config, err := flags.ToRESTConfig()
	if err != nil {
		return nil, fmt.Errorf("loading the kubeconfig: %w", err)
	}
	// Without --request-timeout there is still a limit: the API server may be on the very node that is fenced.
	config.QPS, config.Timeout = -1, cmp.Or(config.Timeout, timing.LongRequest)
	config.WarningHandlerWithContext = warningHandler(warn)

	scheme := runtime.NewScheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	c := &Cluster{}
	if c.Client, err = client.New(config, client.Options{Scheme: scheme, FieldOwner: "kubectl-picket"}); err != nil {
		return nil, fmt.Errorf("creating the client: %w", err)
	}
	c.Client = gitOpsClient{c.Client, warn}
	if c.Clientset, err = kubernetes.NewForConfig(config); err != nil {
		return nil, fmt.Errorf("creating the client: %w", err)
	}
	if c.Namespace, c.Pinned, err = flags.ToRawKubeConfigLoader().Namespace(); err != nil {
		return nil, fmt.Errorf("loading the kubeconfig: %w", err)
	}
	return c, nil
}

// Explain rewords the error of a cluster that lacks Picket's kinds.
func Explain(err error) error {
	if meta.IsNoMatchError(err) {
		return fmt.Errorf("this cluster does not have all of Picket's CRDs, so install or upgrade Picket first (%w)", err)
	}
	return err
}

// ListInReach lists in the namespace asked for; else in all, since the operator's is seldom the context's; else, for a
// user who may not do that, in the context's.
func (c *Cluster) ListInReach(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	if !c.Pinned {
		if err := c.List(ctx, list, options...); !apierrors.IsForbidden(err) {
			return err
		}
	}
	return c.List(ctx, list, append(options, client.InNamespace(c.Namespace))...)
}

// Where completes a sentence that says that ListInReach found nothing.
func (c *Cluster) Where() string {
	if c.Pinned {
		return "in the namespace " + c.Namespace
	}
	return "in any namespace that you can list"
}

// Ref is namespace/name.
func Ref(object client.Object) string { return client.ObjectKeyFromObject(object).String() }

// Refs is the Ref of each object.
func Refs[T any, P interface {
	*T
	client.Object
}](objects []T) []string {
	refs := make([]string, len(objects))
	for i := range objects {
		refs[i] = Ref(P(&objects[i]))
	}
	return refs
}

// Condition returns a condition, with an empty status if there is none.
func Condition(conditions []metav1.Condition, conditionType v1alpha1.ConditionType) metav1.Condition {
	if found := meta.FindStatusCondition(conditions, string(conditionType)); found != nil {
		return *found
	}
	return metav1.Condition{}
}

// LocalTime spells a time for the person at the terminal.
func LocalTime(t time.Time) string { return t.Local().Format(time.DateTime) }

// Filter lists the items that match.
func Filter[T any](items []T, match func(*T) bool) (matching []T) {
	for i := range items {
		if match(&items[i]) {
			matching = append(matching, items[i])
		}
	}
	return matching
}
