---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: fencingpolicies.fence-agents-remediation.medik8s.io
spec:
  group: fence-agents-remediation.medik8s.io
  names:
    kind: FencingPolicy
    listKind: FencingPolicyList
    plural: fencingpolicies
    shortNames:
    - fpol
    singular: fencingpolicy
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.mode
      name: Mode
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.nodes
      name: Nodes
      type: integer
    - jsonPath: .status.budget.left
      name: Cuts left
      type: integer
    - jsonPath: .status.budget.refillsAt
      name: Refills
      type: string
    - jsonPath: .status.heldNodes
      name: Held
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.pausedUntil
      name: Until
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          FencingPolicy puts brakes on fencing. It is read only in the operator's own namespace. With none, only the
          control plane's quorum can hold a remediation.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            default: {}
            description: The nodes, the mode and the limits.
            properties:
              detection:
                description: If set, Picket finds dead nodes itself, in seconds. Where
                  several policies ask that for a node, the first by name counts.
                properties:
                  notReadyFor:
                    default: 5m
                    description: For how long the kubelet must report Ready=False.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: must be a duration from 1s to 24h, such as 5m
                      rule: duration(self) >= duration('1s') && duration(self) <=
                        duration('24h')
                  remediator:
                    default: Picket
                    description: |-
                      Picket creates the remediation, and deletes it when the node is back. NodeHealthCheck only sets the Node's
                      condition MachineLost, for a NodeHealthCheck to match.
                    enum:
                    - Picket
                    - NodeHealthCheck
                    type: string
                  silentFor:
                    default: 50s
                    description: |-
                      For how long a renewal of the Lease must be overdue if nothing else is known. A healthy kubelet can stall for 45 s.
                      One that replies on its port gets twice as long.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: must be a duration from 1s to 24h, such as 50s
                      rule: duration(self) >= duration('1s') && duration(self) <=
                        duration('24h')
                  template:
                    description: The template, in the policy's namespace, whose devices
                      are asked, and from which remediations are made.
                    maxLength: 253
                    minLength: 1
                    type: string
                  unreachableFor:
                    default: 15s
                    description: For how long nothing must answer at the kubelet's
                      port, while other nodes' reply. The Lease must have missed a
                      renewal too.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: must be a duration from 1s to 24h, such as 15s
                      rule: duration(self) >= duration('1s') && duration(self) <=
                        duration('24h')
                  verdicts:
                    description: The verdicts to act on. Unset means all. PoweredOff
                      alone can cut no running machine.
                    items:
                      description: Verdict is why Picket takes a node for dead. It
                        is never evidence that the machine is off.
                      enum:
                      - PoweredOff
                      - Unreachable
                      - Silent
                      - NotReady
                      type: string
                    maxItems: 4
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: set
                required:
                - template
                type: object
              limits:
                description: |-
                  How much may be cut. Even with no limit, a running control-plane node is cut only if a majority of etcd's members, and an
                  API server, stay up.
                properties:
                  cuts:
                    description: How many running machines may be cut. Further ones
                      wait. A machine that is off already is neither counted nor held.
                    properties:
                      max:
                        anyOf:
                        - type: integer
                        - type: string
                        description: A count, or a percentage of the selected nodes.
                          A percentage is rounded down, and is at least 1.
                        maxLength: 4
                        x-kubernetes-int-or-string: true
                        x-kubernetes-validations:
                        - message: must be a count of at least 1, or a percentage
                            from 1% to 100%; to allow no cut, set the mode Paused
                          rule: 'type(self) == int ? self >= 1 : self.matches(''^(100|[1-9][0-9]?)%$'')'
                      within:
                        description: How long a cut counts.
                        maxLength: 32
                        type: string
                        x-kubernetes-validations:
                        - message: must be a duration from 1s to 168h, such as 10m
                          rule: duration(self) >= duration('1s') && duration(self)
                            <= duration('168h')
                    required:
                    - max
                    - within
                    type: object
                  perNode:
                    description: How often one node may be rebooted. The next fence
                      releases its workloads, and leaves the machine off.
                    properties:
                      max:
                        description: After this many reboots, the next fence leaves
                          the machine off. They are counted in its target's history.
                        format: int32
                        maximum: 20
                        minimum: 1
                        type: integer
                      within:
                        description: How long a reboot counts.
                        maxLength: 32
                        type: string
                        x-kubernetes-validations:
                        - message: must be a duration from 1s to 168h, such as 1h
                          rule: duration(self) >= duration('1s') && duration(self)
                            <= duration('168h')
                    required:
                    - max
                    - within
                    type: object
                type: object
              mode:
                default: Enforce
                description: Enforce fences within the limits. Observe cuts nothing,
                  and records what it would have done. Paused holds new cuts.
                enum:
                - Enforce
                - Observe
                - Paused
                type: string
              nodeSelector:
                description: The nodes that this policy is for. Unset means all. Where
                  several policies select a node, each must allow a cut.
                properties:
                  matchExpressions:
                    description: Requirements that a node must meet, all of them.
                    items:
                      description: NodeRequirement is a condition on one label of
                        a node.
                      properties:
                        key:
                          description: The label's key.
                          minLength: 1
                          type: string
                        operator:
                          description: How the label is compared with the values.
                          enum:
                          - In
                          - NotIn
                          - Exists
                          - DoesNotExist
                          type: string
                        values:
                          description: The values, for In and NotIn.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - key
                      - operator
                      type: object
                      x-kubernetes-validations:
                      - message: In and NotIn need values; Exists and DoesNotExist
                          take none
                        rule: (self.operator in ['In', 'NotIn']) == (has(self.values)
                          && size(self.values) > 0)
                    maxItems: 32
                    type: array
                    x-kubernetes-list-type: atomic
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: Labels that a node must have, all of them.
                    type: object
                type: object
                x-kubernetes-map-type: atomic
              pausedUntil:
                description: When a policy that only pauses ends, by the operator's
                  clock. From then on it counts as if it had been deleted.
                format: date-time
                type: string
            type: object
            x-kubernetes-validations:
            - message: pausedUntil ends the whole policy, so it needs the mode Paused,
                and no limits or detection; put the pause in a policy of its own
              rule: '!has(self.pausedUntil) || self.mode == ''Paused'' && !has(self.limits)
                && !has(self.detection)'
          status:
            description: What is left of the limits, what is held, and what was observed.
            properties:
              budget:
                description: What is left of limits.cuts.
                properties:
                  left:
                    description: How many more running machines may be cut now.
                    format: int32
                    type: integer
                  max:
                    description: The limit, as a count.
                    format: int32
                    type: integer
                  refillsAt:
                    description: When one more may be cut. Unset if none is used,
                      or if that depends on a fence that is still under way.
                    format: date-time
                    type: string
                required:
                - left
                - max
                type: object
              conditions:
                description: Ready is False if the policy cannot be understood. It
                  then holds the cuts of all nodes.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              cuts:
                description: The cuts that still count, in the order in which they
                  were admitted. Each is stored here before it is made.
                items:
                  description: Cut is the admission of one remediation to cut a running
                    machine.
                  properties:
                    controlPlaneBootID:
                      description: For a control-plane node, its boot ID before the
                        cut. No other is cut until it is Ready with a new one.
                      type: string
                    ended:
                      description: When the machine was confirmed off, or the remediation
                        stopped trying. Until then the cut counts without limit.
                      format: date-time
                      type: string
                    node:
                      description: The node.
                      type: string
                    retry:
                      description: The remediation's retries at that time. Each try
                        has a cut of its own.
                      format: int32
                      type: integer
                    uid:
                      description: The remediation's UID.
                      type: string
                    unconfirmed:
                      description: True if the try ended with no device having said
                        off. The cut of a later try then counts in place of this one.
                      type: boolean
                  required:
                  - node
                  - uid
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              detection:
                description: What detection sees, and its latest verdicts.
                properties:
                  portsUnreached:
                    description: How many of them have a kubelet whose port cannot
                      be reached. They cannot get the verdict Unreachable.
                    format: int32
                    type: integer
                  problem:
                    description: What keeps detection from working, such as a missing
                      right. Fencing goes on.
                    type: string
                  spared:
                    description: The first of the nodes that look dead, and get no
                      verdict. Their targets have the cause too.
                    items:
                      description: SparedNode is a silent node that gets no verdict.
                      properties:
                        node:
                          description: The node.
                          type: string
                        why:
                          description: Why it gets none.
                          type: string
                      required:
                      - node
                      - why
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  unreached:
                    description: The first of those.
                    items:
                      description: NodeName is the name of a Node.
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  verdicts:
                    description: The latest verdicts, oldest first.
                    items:
                      description: VerdictRecord is one verdict.
                      properties:
                        ended:
                          description: When the node was back, or was deleted.
                          format: date-time
                          type: string
                        node:
                          description: The node.
                          type: string
                        notReady:
                          description: When Kubernetes, too, was first seen not to
                            call the node Ready. Unset if it has not come to that.
                          format: date-time
                          type: string
                        time:
                          description: When it was given.
                          format: date-time
                          type: string
                        verdict:
                          description: PoweredOff, Unreachable, Silent or NotReady.
                          enum:
                          - PoweredOff
                          - Unreachable
                          - Silent
                          - NotReady
                          type: string
                        witnesses:
                          description: What the Lease, the kubelet's port and the
                            device showed.
                          type: string
                      required:
                      - node
                      - time
                      - verdict
                      - witnesses
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  watched:
                    description: 'How many nodes can get a verdict: those that were
                      seen Ready, and renewing their Leases.'
                    format: int32
                    type: integer
                required:
                - watched
                type: object
              held:
                description: The first of them, longest held first.
                items:
                  description: HeldNode is a node whose remediation waits for a policy.
                  properties:
                    node:
                      description: The node.
                      type: string
                    reason:
                      description: The reason of the remediation's condition Admitted.
                      type: string
                    since:
                      description: Since when it is held.
                      format: date-time
                      type: string
                  required:
                  - node
                  - reason
                  - since
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              heldNodes:
                description: How many of the selected nodes have a remediation that
                  is held, by this policy or by another.
                format: int32
                type: integer
              mode:
                description: The mode that the operator acts on.
                enum:
                - Enforce
                - Observe
                - Paused
                type: string
              modeSince:
                description: Since when it has been in that mode.
                format: date-time
                type: string
              nodes:
                description: How many nodes the policy selects.
                format: int32
                type: integer
              observations:
                description: The latest remediations that came in the mode Observe,
                  oldest first.
                items:
                  description: Observation is what Picket would have done for one
                    remediation.
                  properties:
                    action:
                      description: reboot, or off if the machine would have been left
                        off.
                      enum:
                      - reboot
                      - "off"
                      - "on"
                      type: string
                    ended:
                      description: 'When the remediation stopped waiting: the node
                        recovered, the remediation was deleted, or the mode changed.'
                      format: date-time
                      type: string
                    firstPods:
                      description: The first of them, as namespace/name.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    message:
                      description: The outcome in words, with the device's answer.
                      type: string
                    node:
                      description: The node.
                      type: string
                    outcome:
                      description: WouldCut; WouldRelease for a machine that was off
                        already; WouldHold for a limit; or WouldFail.
                      enum:
                      - WouldCut
                      - WouldRelease
                      - WouldHold
                      - WouldFail
                      type: string
                    pods:
                      description: How many pods would have been deleted.
                      format: int32
                      type: integer
                    power:
                      description: What the device said of the machine's power.
                      enum:
                      - Unknown
                      - "Off"
                      - "On"
                      type: string
                    time:
                      description: When Picket would have acted.
                      format: date-time
                      type: string
                    uid:
                      description: The remediation's UID.
                      type: string
                    volumes:
                      description: How many volumes would have left the node.
                      format: int32
                      type: integer
                  required:
                  - message
                  - node
                  - outcome
                  - power
                  - time
                  - uid
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              observedGeneration:
                description: The generation of the spec that the operator acts on.
                format: int64
                type: integer
              pausedUntil:
                description: When the operator ends the pause, or has ended it.
                format: date-time
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
