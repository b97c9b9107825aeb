package v1alpha1

// Finalizer keeps a remediation until its machine's target has taken over the power-on, and its taints are gone.
const Finalizer = Group + "/far-finalizer"

// DefaultSharedSecretName is used, where such a Secret exists, by a spec that names no other.
const DefaultSharedSecretName = "fence-agents-credentials-shared" //nolint:gosec // a name

// Annotations.
const (
	// AnnotationConfirmedOff, on a remediation and set to its UID, is a manual confirmation that the machine is off.
	AnnotationConfirmedOff = Group + "/confirmed-off"
	// AnnotationConfirmedBy, set with AnnotationConfirmedOff, is the user name of whoever confirms.
	AnnotationConfirmedBy = Group + "/confirmed-by"
	// AnnotationCheckNow, on a template, starts a device check each time its value changes. That covers all nodes, unless
	// the value ends in " nodes=" and their names, separated by commas.
	AnnotationCheckNow = Group + "/check-now"
	// AnnotationReleasePriority, on a Namespace, is an integer. Pods of higher namespaces are deleted first.
	AnnotationReleasePriority = Group + "/release-priority"
	// AnnotationOutOfServiceAdded, on a Node, is the timeAdded of the out-of-service taint that Picket put there.
	AnnotationOutOfServiceAdded = Group + "/out-of-service-added"
	// AnnotationHistory, on a Node, is where earlier releases kept its last fences. They are moved to its target once.
	AnnotationHistory = Group + "/history"
	// AnnotationOverridePrefix and a remediation's UID let that remediation past a policy, if they are on that policy, or past
	// the quorum guard, if they are on its Node. The value names the person. Whoever may only create remediations can set neither.
	AnnotationOverridePrefix = "override." + Group + "/"
	// AnnotationAwaitOverride, on a remediation and set to "true", has it wait a moment for such an annotation, which
	// cannot be written before the UID is known. It grants nothing.
	AnnotationAwaitOverride = Group + "/await-override"
	// AnnotationPowerOn, on a new remediation and set to "true", has it only switch the machine on.
	AnnotationPowerOn = Group + "/power-on"
	// AnnotationDeleteWhenBack, on a remediation and set to "true", has Picket delete it once it has succeeded and its
	// node is Ready again. A power-on is deleted soon after its end in any case.
	AnnotationDeleteWhenBack = Group + "/delete-when-back"
	// AnnotationCopiedFrom, on a remediation, names a template in its namespace. Picket refuses the remediation unless it has
	// that template's devices, so someone who may not describe devices is allowed to create it.
	AnnotationCopiedFrom = Group + "/copied-from"
)

// VerbDescribeDevices lets one write the devices of the remediations or templates that a role's rule names. The admission
// policy asks for it, or for the right to get the namespace's Secrets.
const VerbDescribeDevices = "describe-devices"

// ConditionType is the type of a condition.
type ConditionType string

// The conditions of a remediation.
const (
	ConditionProcessing                ConditionType = "Processing"
	ConditionFenceAgentActionSucceeded ConditionType = "FenceAgentActionSucceeded"
	ConditionWorkloadsReleased         ConditionType = "WorkloadsReleased"
	ConditionPowerRestored             ConditionType = "PowerRestored"
	ConditionSucceeded                 ConditionType = "Succeeded"
	// ConditionAdmitted is set only under a policy or the quorum guard. While it is False and the remediation has not ended, that is held.
	ConditionAdmitted ConditionType = "Admitted"
	// ConditionRebootAdmitted is set, to False, only when a policy or planned work turns a reboot into an off.
	ConditionRebootAdmitted ConditionType = "RebootAdmitted"
)

// Reason is the reason of a condition.
type Reason string

// Reasons that report progress and success.
const (
	ReasonRemediationStarted  Reason = "RemediationStarted"
	ReasonFenceAgentSucceeded Reason = "FenceAgentSucceeded"
	ReasonConfirmedByHand     Reason = "ConfirmedByHand"
	ReasonReleasing           Reason = "Releasing"
	ReasonWorkloadsReleased   Reason = "WorkloadsReleased"
	ReasonPowerOnPending      Reason = "PowerOnPending"
	ReasonPoweredOn           Reason = "PoweredOn"
	ReasonFinished            Reason = "RemediationFinishedSuccessfully"
)

// Reasons for which a remediation fails.
const (
	ReasonNodeNotFound        Reason = "RemediationFinishedNodeNotFound"
	ReasonNodeExcluded        Reason = "NodeExcluded"
	ReasonNodeNotSelected     Reason = "NodeNotSelected"
	ReasonSelfFencingRefused  Reason = "SelfFencingRefused"
	ReasonFinalizerRefused    Reason = "FinalizerRefused"
	ReasonAgentNotFound       Reason = "AgentNotFound"
	ReasonAgentUnusable       Reason = "AgentUnusable"
	ReasonInvalidParameters   Reason = "InvalidParameters"
	ReasonParameterRefused    Reason = "ParameterRefused"
	ReasonUnsupportedAction   Reason = "UnsupportedAction"
	ReasonNodeNotIdentified   Reason = "NodeNotIdentified"
	ReasonSecretUnavailable   Reason = "SecretUnavailable"
	ReasonTargetChanged       Reason = "TargetChanged"
	ReasonWrongMachine        Reason = "WrongMachine"
	ReasonWouldEraseLocalData Reason = "WouldEraseLocalData"
	ReasonFenceAgentFailed    Reason = "FenceAgentFailed"
	ReasonFenceAgentTimedOut  Reason = "FenceAgentTimedOut"
	ReasonFenceNotConfirmed   Reason = "FenceNotConfirmed"
	ReasonNodeStillAlive      Reason = "NodeStillAlive"
	ReasonNodeRecovered       Reason = "NodeRecovered"
	ReasonReleaseFailed       Reason = "ReleaseFailed"
	ReasonInterruptedByNHC    Reason = "RemediationInterruptedByNHC"
	ReasonRemediationDeleted  Reason = "RemediationDeleted"
)

// Reasons for which a remediation is held.
const (
	ReasonPaused           Reason = "Paused"
	ReasonObserving        Reason = "Observing"
	ReasonCutLimitReached  Reason = "CutLimitReached"
	ReasonQuorumAtRisk     Reason = "QuorumAtRisk"
	ReasonPolicyUnreadable Reason = "PolicyUnreadable"
)

// Reasons for which it is admitted.
const (
	ReasonWithinLimits Reason = "WithinLimits"
	ReasonMachineOff   Reason = "MachineOff"
	ReasonOverridden   Reason = "Overridden"
)

// Reasons of a policy's condition Ready.
const (
	ReasonPolicyInForce Reason = "InForce"
	ReasonInvalidPolicy Reason = "InvalidPolicy"
)

// Reasons for which a machine is, or may be, still off.
const (
	ReasonPowerOnFailed     Reason = "PowerOnFailed"
	ReasonPowerStateUnknown Reason = "PowerStateUnknown"
	ReasonLeftOff           Reason = "LeftOff"
	ReasonHeldOff           Reason = "HeldOff"
	ReasonNodeLimitReached  Reason = "NodeLimitReached"
)
