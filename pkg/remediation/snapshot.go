package remediation

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/core/subject"
	"github.com/picket-operator/picket/internal/policy"
	"github.com/picket-operator/picket/pkg/medik8s"
)

// Snapshot is all that a decision rests on. Next changes none of it.
type Snapshot struct {
	Now     time.Time
	Subject Subject
	// Peers are the node's other remediations.
	Peers  []Subject
	Memory Memory
	// Node is the Node that bears the name today, or nil. It is never older than in an earlier snapshot.
	Node *corev1.Node
	// NodeBusy is true while a write to the Node, of any of its remediations, runs in the background.
	NodeBusy bool
	// Volumes names what is attached to the node. HasVolumes also counts volumes that are only marked as in use.
	Volumes    []string
	HasVolumes bool
	Operator   Operator
	// PolicyVersion is the policies' current one. Zero means that nobody serves Admit, and no policy applies.
	PolicyVersion policy.Version
}

// Operator describes the replica that decides.
type Operator struct {
	// NodeName is the node that it runs on, if known.
	NodeName string
	// NodeSelector limits the nodes that it fences. Nil means all.
	NodeSelector labels.Selector
	// Elected is true if there is an election, in which another replica could take over.
	Elected bool
	// Draining is true while it hands over: it records results and starts nothing.
	Draining bool
}

// Subject is a remediation as last read or written.
type Subject struct {
	*v1alpha1.FenceAgentsRemediation
	// Gone is true once it has left the API. It then lives on in memory until it owes nothing.
	Gone bool
}

// Deleted reports whether the remediation's deletion was asked for.
func (s Subject) Deleted() bool { return subject.Subject(s).Deleted() }

// Finished reports whether the remediation has ended, under Picket or under FAR.
func (s Subject) Finished() bool { return subject.Subject(s).Finished() }

// NodeName is the node that a remediation is for. Once recorded, it does not follow the annotation.
func NodeName(object *v1alpha1.FenceAgentsRemediation) string {
	if name := object.Status.Node.Name; name != "" {
		return name
	}
	return medik8s.NodeName(object)
}

// IsControlPlane reports whether a node has the control-plane role, under its current name or its old one.
func IsControlPlane(node *corev1.Node) bool { return subject.IsControlPlane(node) }
