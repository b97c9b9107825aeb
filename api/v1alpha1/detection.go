package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// NodeMachineLost is the Node condition that holds a verdict, as its reason. It is removed when the node is back.
const NodeMachineLost corev1.NodeConditionType = "MachineLost"

// Verdict is why Picket takes a node for dead. It is never evidence that the machine is off.
// +kubebuilder:validation:Enum=PoweredOff;Unreachable;Silent;NotReady
type Verdict string

// The verdicts.
const (
	VerdictPoweredOff  Verdict = "PoweredOff"
	VerdictUnreachable Verdict = "Unreachable"
	VerdictSilent      Verdict = "Silent"
	VerdictNotReady    Verdict = "NotReady"
)

// Remediator is who acts on a verdict.
// +kubebuilder:validation:Enum=Picket;NodeHealthCheck
type Remediator string

// The remediators.
const (
	RemediatorPicket Remediator = "Picket"
	RemediatorNHC    Remediator = "NodeHealthCheck"
)

// Detection has Picket find dead nodes itself.
type Detection struct {
	// The template, in the policy's namespace, whose devices are asked, and from which remediations are made.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Template string `json:"template"`

	// Picket creates the remediation, and deletes it when the node is back. NodeHealthCheck only sets the Node's
	// condition MachineLost, for a NodeHealthCheck to match.
	// +kubebuilder:default=Picket
	// +optional
	Remediator Remediator `json:"remediator,omitempty"`

	// For how long the kubelet's port must stay silent, after the Lease has missed a renewal, while other nodes' answer.
	// +kubebuilder:default="15s"
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('24h')",message="must be a duration from 1s to 24h, such as 15s"
	// +optional
	UnreachableFor *metav1.Duration `json:"unreachableFor,omitempty"`

	// For how long a renewal of the Lease must be overdue if nothing else is known. A healthy kubelet can stall for 45 s.
	// +kubebuilder:default="50s"
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('24h')",message="must be a duration from 1s to 24h, such as 50s"
	// +optional
	SilentFor *metav1.Duration `json:"silentFor,omitempty"`

	// For how long the kubelet must report Ready=False.
	// +kubebuilder:default="5m"
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s') && duration(self) <= duration('24h')",message="must be a duration from 1s to 24h, such as 5m"
	// +optional
	NotReadyFor *metav1.Duration `json:"notReadyFor,omitempty"`
}

// DetectionStatus is what the leader sees of a policy's nodes.
type DetectionStatus struct {
	// What keeps detection from working, such as a missing right. Fencing goes on.
	// +optional
	Problem string `json:"problem,omitempty"`

	// How many nodes can get a verdict: those that were seen Ready, and renewing their Leases.
	Watched int32 `json:"watched"`

	// How many of them have a kubelet whose port cannot be reached. They cannot get the verdict Unreachable.
	// +optional
	PortsUnreached int32 `json:"portsUnreached,omitempty"`

	// The first of those.
	// +listType=atomic
	// +optional
	Unreached []NodeName `json:"unreached,omitempty"`

	// The first of the nodes that have been silent for longer than silentFor, and get no verdict.
	// +listType=atomic
	// +optional
	Spared []SparedNode `json:"spared,omitempty"`

	// The latest verdicts, oldest first.
	// +listType=atomic
	// +optional
	Verdicts []VerdictRecord `json:"verdicts,omitempty"`
}

// SparedNode is a silent node that gets no verdict.
type SparedNode struct {
	// The node.
	Node NodeName `json:"node"`

	// Why it gets none.
	Why string `json:"why"`
}

// VerdictRecord is one verdict.
type VerdictRecord struct {
	// The node.
	Node NodeName `json:"node"`

	// PoweredOff, Unreachable, Silent or NotReady.
	Verdict Verdict `json:"verdict"`

	// What the Lease, the kubelet's port and the device showed.
	Witnesses string `json:"witnesses"`

	// When it was given.
	Time metav1.Time `json:"time"`

	// When Kubernetes, too, was first seen not to call the node Ready. Unset if it has not come to that.
	// +optional
	NotReady *metav1.Time `json:"notReady,omitempty"`

	// When the node was back, or was deleted.
	// +optional
	Ended *metav1.Time `json:"ended,omitempty"`
}
