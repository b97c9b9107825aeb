package v1alpha1

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// KindPolicy is the kind of a FencingPolicy.
const KindPolicy = "FencingPolicy"

// PolicyMode says whether a policy lets machines be cut.
// +kubebuilder:validation:Enum=Enforce;Observe;Paused
type PolicyMode string

// The modes, least strict first.
const (
	ModeEnforce PolicyMode = "Enforce"
	ModeObserve PolicyMode = "Observe"
	ModePaused  PolicyMode = "Paused"
)

// FencingPolicySpec says when Picket may cut the machines of some nodes.
// +kubebuilder:validation:XValidation:rule="!has(self.pausedUntil) || self.mode == 'Paused' && !has(self.limits) && !has(self.detection)",message="pausedUntil ends the whole policy, so it needs the mode Paused, and no limits or detection; put the pause in a policy of its own"
type FencingPolicySpec struct {
	// The nodes that this policy is for. Unset means all. Where several policies select a node, each must allow a cut.
	// +optional
	NodeSelector *NodeSelector `json:"nodeSelector,omitempty"`

	// Enforce fences within the limits. Observe cuts nothing, and records what it would have done. Paused holds new cuts.
	// +kubebuilder:default=Enforce
	// +optional
	Mode PolicyMode `json:"mode,omitempty"`

	// When a policy that only pauses ends, by the operator's clock. From then on it counts as if it had been deleted.
	// +optional
	PausedUntil *metav1.Time `json:"pausedUntil,omitempty"`

	// How much may be cut. Even with no limit, a running control-plane node is cut only if a majority of etcd's members, and an
	// API server, stay up.
	// +optional
	Limits PolicyLimits `json:"limits,omitzero"`

	// If set, Picket finds dead nodes itself, in seconds. Where several policies ask that for a node, the first by name counts.
	// +optional
	Detection *Detection `json:"detection,omitempty"`
}

// PauseEnded reports whether this is a pause whose time is up. Such a policy has no say on any node.
func (s *FencingPolicySpec) PauseEnded(now time.Time) bool {
	return s.Mode == ModePaused && s.PausedUntil != nil && !now.Before(s.PausedUntil.Time)
}

// PolicyLimits bounds how much is cut.
type PolicyLimits struct {
	// How many running machines may be cut. Further ones wait. A machine that is off already is neither counted nor held.
	// +optional
	Cuts *CutLimit `json:"cuts,omitempty"`

	// How often one node may be rebooted. The next fence releases its workloads, and leaves the machine off.
	// +optional
	PerNode *NodeLimit `json:"perNode,omitempty"`
}

// CutLimit is a number of cuts in a sliding window.
type CutLimit struct {
	// A count, or a percentage of the selected nodes. A percentage is rounded down, and is at least 1.
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=4
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 1 : self.matches('^(100|[1-9][0-9]?)%$')",message="must be a count of at least 1, or a percentage from 1% to 100%; to allow no cut, set the mode Paused"
	Max intstr.IntOrString `json:"max"`

	// How long a cut counts.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('168h')",message="must be a duration from 1s to 168h, such as 10m"
	Within metav1.Duration `json:"within"`
}

// NodeLimit is a number of one node's fences in a sliding window.
type NodeLimit struct {
	// After this many reboots, the next fence leaves the machine off. They are counted in its target's history.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=20
	Max int32 `json:"max"`

	// How long a reboot counts.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('168h')",message="must be a duration from 1s to 168h, such as 1h"
	Within metav1.Duration `json:"within"`
}

// FencingPolicy puts brakes on fencing. It is read only in the operator's own namespace. With none, only the
// control plane's quorum can hold a remediation.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=fpol
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Mode",type=string,JSONPath=`.spec.mode`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Nodes",type=integer,JSONPath=`.status.nodes`
// +kubebuilder:printcolumn:name="Cuts left",type=integer,JSONPath=`.status.budget.left`
// +kubebuilder:printcolumn:name="Refills",type=string,JSONPath=`.status.budget.refillsAt`
// +kubebuilder:printcolumn:name="Held",type=integer,JSONPath=`.status.heldNodes`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Until",type=string,priority=1,JSONPath=`.status.pausedUntil`
type FencingPolicy struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// The nodes, the mode and the limits.
	// +kubebuilder:default={}
	// +optional
	Spec FencingPolicySpec `json:"spec,omitzero"`

	// What is left of the limits, what is held, and what was observed.
	// +optional
	Status FencingPolicyStatus `json:"status,omitzero"`
}

// FencingPolicyList is a list of policies.
// +kubebuilder:object:root=true
type FencingPolicyList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []FencingPolicy `json:"items"`
}
