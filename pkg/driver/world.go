package driver

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/workloads"
)

// World is all that a Desk can see and do.
type World struct {
	Cache    Cache
	API      API
	Crew     Crew
	Reporter Reporter
	Now      func() time.Time
	// Leading is asked just before each forced step, from any goroutine.
	Leading func() bool
	// Wake asks for another pass over a node. It must not block.
	Wake func(node string)
}

// Cache answers at once, and may be stale. Nobody changes what it returns.
type Cache interface {
	Remediations(node string) []*v1alpha1.FenceAgentsRemediation
	// Node returns nil if it has none of that name.
	Node(name string) *corev1.Node
	// Volumes returns Snapshot.Volumes and Snapshot.HasVolumes.
	Volumes(node *corev1.Node) ([]string, bool)
}

// API is the API server. Each write is made under an optimistic lock, and returns the stored object.
type API interface {
	GetRemediation(ctx context.Context, key types.NamespacedName) (*v1alpha1.FenceAgentsRemediation, error)
	WriteStatus(
		ctx context.Context, object *v1alpha1.FenceAgentsRemediation, status *v1alpha1.FenceAgentsRemediationStatus,
	) (*v1alpha1.FenceAgentsRemediation, error)
	WriteFinalizers(ctx context.Context, object *v1alpha1.FenceAgentsRemediation, finalizers []string) (*v1alpha1.FenceAgentsRemediation, error)
	RemoveAnnotation(ctx context.Context, object *v1alpha1.FenceAgentsRemediation, key string) (*v1alpha1.FenceAgentsRemediation, error)

	GetNode(ctx context.Context, name string) (*corev1.Node, error)
	// EditNode behaves as taints.Patch.
	EditNode(ctx context.Context, node *corev1.Node, edit func(*corev1.Node) bool) (*corev1.Node, bool, error)
	// SignOfLife says why the node seems to be running. It is empty if nothing suggests so.
	SignOfLife(ctx context.Context, node string) (string, error)
}

// Crew works in the background. Each piece of work calls done exactly once.
type Crew interface {
	Resolve(ctx context.Context, object *v1alpha1.FenceAgentsRemediation, node *corev1.Node, done func(remediation.Plan))
	Run(ctx context.Context, run remediation.Run, withdraw <-chan struct{}, done func(agent.Result))
	NewSweeper(object *v1alpha1.FenceAgentsRemediation) Sweeper
}

// Sweeper starts one sweep of a remediation's release, as workloads.Release.Sweep.
type Sweeper func(ctx context.Context, permit func() bool, done func(workloads.Tally))

// Reporter tells people. It must not block.
type Reporter interface {
	Event(object *v1alpha1.FenceAgentsRemediation, event remediation.Event)
	// Finished is called when a remediation's end has been stored.
	Finished(object *v1alpha1.FenceAgentsRemediation)
}
