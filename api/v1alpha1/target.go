package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// KindTarget is the kind of a FenceTarget.
const KindTarget = "FenceTarget"

// ConditionFenceable of a target is True if the node's devices resolve and their last check passed, Unknown before a
// check, and else False with the cause.
const ConditionFenceable ConditionType = "Fenceable"

// The reasons of ConditionFenceable, beside those of a template's conditions and those for which a remediation would fail.
const (
	ReasonNoNode     Reason = "NodeNotFound"
	ReasonNoTemplate Reason = "NoTemplate"
	ReasonNotChecked Reason = "NotChecked"
)

// TargetCheck is the result of the last check of the devices that one template gives a machine.
type TargetCheck struct {
	// A salted digest of those devices' addresses, and of the version of the target's spec.
	Key string `json:"key"`

	// Why a fence would not work. It is unset if the check passed.
	// +optional
	Reason Reason `json:"reason,omitempty"`

	// The same in words.
	// +optional
	Problem string `json:"problem,omitempty"`
}

// FenceTargetSpec describes one machine. It is only ever a user's.
type FenceTargetSpec struct {
	// Ways to fence the machine, tried in order, with its own values. A template or remediation that names no device uses
	// them. Their Secrets are in this namespace.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=8
	// +listType=atomic
	// +optional
	Levels []Level `json:"levels,omitempty"`

	// The UUID that the machine's devices report, where that is not the Node's system UUID.
	// +kubebuilder:validation:MaxLength=512
	// +optional
	Identity string `json:"identity,omitempty"`
}

// FenceTargetStatus is all that Picket knows of a machine beyond one remediation.
type FenceTargetStatus struct {
	// Fenceable says whether the node would be fenced.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// The templates that select the node and describe its devices, as namespace/name.
	// +listType=atomic
	// +optional
	Templates []string `json:"templates,omitempty"`

	// What is known of the machine's devices: the last answer of each, and whether it is trusted.
	// +listType=atomic
	// +optional
	Devices []DeviceRecord `json:"devices,omitempty"`

	// The last check of each set of devices that the machine has had. Fenceable shows the one that applies.
	// +listType=atomic
	// +optional
	Checks []TargetCheck `json:"checks,omitempty"`

	// Set while the node is down, whether or not it has a remediation.
	// +optional
	Outage *Outage `json:"outage,omitempty"`

	// The last ten outages that have ended, oldest first.
	// +listType=atomic
	// +optional
	PastOutages []Outage `json:"pastOutages,omitempty"`

	// The node's verdict, or why it has none although it looks dead. It is unset without detection, and while the node is well.
	// +optional
	Detection *TargetDetection `json:"detection,omitempty"`

	// The remediation that is at work on the machine, waits for it, or has failed to fence it.
	// +optional
	Fence *FenceProgress `json:"fence,omitempty"`

	// The power that is wanted.
	// +optional
	Power WantedPower `json:"power,omitzero"`

	// The last five fences, and up to 20 reboots of the last week, oldest first.
	// +listType=atomic
	// +optional
	History []HistoryEntry `json:"history,omitempty"`

	// True if the kubelet's last word was that the node is shutting down. The Node loses that when it turns Unknown.
	// +optional
	ShutdownAnnounced bool `json:"shutdownAnnounced,omitempty"`

	// True once the history has been taken over from the Node's annotation, which is never read again.
	// +optional
	HistoryImported bool `json:"historyImported,omitempty"`
}

// FenceTarget is the record of one machine, named as its node, in the operator's namespace. Picket makes one for each node
// in scope. Write one yourself to give the machine's devices.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Fenceable",type=string,JSONPath=`.status.conditions[?(@.type=="Fenceable")].status`
// +kubebuilder:printcolumn:name="Why",type=string,JSONPath=`.status.conditions[?(@.type=="Fenceable")].reason`
// +kubebuilder:printcolumn:name="Outage",type=string,JSONPath=`.status.outage.state`
// +kubebuilder:printcolumn:name="Fence",type=string,JSONPath=`.status.fence.phase`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.fence.reason`
// +kubebuilder:printcolumn:name="Wanted",type=string,JSONPath=`.status.power.wanted`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Fenceable")].message`
type FenceTarget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// The machine's devices and identity. Picket never writes it.
	// +optional
	Spec FenceTargetSpec `json:"spec,omitzero"`

	// What is known of the machine, and what is owed to it.
	// +optional
	Status FenceTargetStatus `json:"status,omitzero"`
}

// FenceTargetList is a list of targets.
// +kubebuilder:object:root=true
type FenceTargetList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []FenceTarget `json:"items"`
}
