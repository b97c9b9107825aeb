apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  creationTimestamp: null
  labels:
    app.kubernetes.io/name: picket
  name: fencetargets.fence-agents-remediation.medik8s.io
spec:
  group: fence-agents-remediation.medik8s.io
  names:
    kind: FenceTarget
    listKind: FenceTargetList
    plural: fencetargets
    singular: fencetarget
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Fenceable")].status
      name: Fenceable
      type: string
    - jsonPath: .status.conditions[?(@.type=="Fenceable")].reason
      name: Why
      type: string
    - jsonPath: .status.outage.state
      name: Outage
      type: string
    - jsonPath: .status.fence.phase
      name: Fence
      type: string
    - jsonPath: .status.fence.reason
      name: Reason
      type: string
    - jsonPath: .status.power.wanted
      name: Wanted
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Fenceable")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          FenceTarget is the record of one machine, named as its node, in the operator's namespace. Picket makes one for each node
          in scope. Write one yourself to give the machine's devices.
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
            description: The machine's devices and identity. Picket never writes it.
            properties:
              identity:
                description: The UUID that the machine's devices report, where that
                  is not the Node's system UUID.
                maxLength: 512
                type: string
              levels:
                description: |-
                  Ways to fence the machine, tried in order, with its own values. A template or remediation that names no device uses
                  them. Their Secrets are in this namespace.
                items:
                  description: Level is one way to fence a node. It counts only when
                    every one of its devices is off.
                  properties:
                    devices:
                      description: 'The devices to switch off, in order: for example,
                        the outlet of each power supply.'
                      items:
                        description: Device is a fence agent, and what it needs to
                          switch a node's power.
                        properties:
                          agent:
                            description: The fence agent, such as fence_redfish. Unless
                              driver is Builtin, it must be in the operator's agent
                              directory.
                            maxLength: 64
                            pattern: ^fence_[a-z0-9_]+$
                            type: string
                          allowLocalDataLoss:
                            description: |-
                              If true, an EC2 instance is stopped even if its node has local PersistentVolumes. A stop erases the instance store,
                              so otherwise such an instance is left running, with the reason WouldEraseLocalData.
                            type: boolean
                          driver:
                            description: |-
                              What speaks to the device. Agent runs the fence agent, and is what unset means. Builtin has Picket speak the
                              protocol itself, with the same agent name, flags and Secrets: Redfish, IPMI, Azure, vSphere or AWS.
                            enum:
                            - Agent
                            - Builtin
                            type: string
                          nodeSecretNames:
                            additionalProperties:
                              type: string
                            description: |-
                              For each node name, a Secret in this namespace whose keys are flags for that node. It overrides the
                              shared Secret. A flag that is both in a Secret and in the parameters is an error.
                            type: object
                          nodeparameters:
                            additionalProperties:
                              additionalProperties:
                                type: string
                              type: object
                            description: |-
                              The agent's flags that differ from node to node: flag, then node name, then value.
                              They override shared parameters.
                            type: object
                          requireIdentity:
                            description: |-
                              If true, the machine is not powered off unless the device reports the node's system UUID or provider ID.
                              Otherwise only a device that reports another node's is refused. It needs an agent that has a built-in driver.
                            type: boolean
                          retrycount:
                            default: 5
                            description: How many attempts each power action gets
                              in all, the first included. 0 counts as 1.
                            format: int32
                            maximum: 1000
                            minimum: 0
                            type: integer
                          retryinterval:
                            default: 5s
                            description: The pause between two attempts.
                            maxLength: 32
                            type: string
                            x-kubernetes-validations:
                            - message: must be a duration from 0s to 24h, such as
                                5s
                              rule: duration(self) >= duration('0s') && duration(self)
                                <= duration('24h')
                          secretKeys:
                            additionalProperties:
                              description: SecretKey is a key of a Secret.
                              maxLength: 253
                              pattern: ^[-._a-zA-Z0-9]+$
                              type: string
                            description: |-
                              For Secrets that were written for something else: each flag, and the key that holds its value, such as
                              `--password: bmc_password`. It applies to the shared Secret and the node's, and their other keys are ignored.
                            maxProperties: 128
                            type: object
                          sharedSecretName:
                            description: |-
                              A Secret in this namespace whose keys are flags for every node. Outside levels, leaving it out
                              means fence-agents-credentials-shared, if that Secret exists.
                            maxLength: 253
                            type: string
                          sharedparameters:
                            additionalProperties:
                              type: string
                            description: |-
                              The agent's flags that are the same for every node, such as `--username: admin` or `--lanplus: ""`.
                              A value that holds {{.NodeName}} is a Go template. `--action` is reboot (the default) or off.
                            type: object
                          timeout:
                            description: How long one attempt may take. Unset or 0s
                              means the agent's power_timeout plus 30s, and at least
                              60s.
                            maxLength: 32
                            type: string
                            x-kubernetes-validations:
                            - message: must be a duration from 0s to 24h, such as
                                60s
                              rule: duration(self) >= duration('0s') && duration(self)
                                <= duration('24h')
                        type: object
                        x-kubernetes-validations:
                        - message: a device needs an agent
                          rule: has(self.agent)
                      maxItems: 8
                      minItems: 1
                      type: array
                      x-kubernetes-list-type: atomic
                    nodeSelector:
                      description: The nodes that this level is for. Unset means all.
                      properties:
                        matchExpressions:
                          description: Requirements that a node must meet, all of
                            them.
                          items:
                            description: NodeRequirement is a condition on one label
                              of a node.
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
                  required:
                  - devices
                  type: object
                maxItems: 8
                minItems: 1
                type: array
                x-kubernetes-list-type: atomic
            type: object
          status:
            description: What is known of the machine, and what is owed to it.
            properties:
              checks:
                description: The last check of each set of devices that the machine
                  has had. Fenceable shows the one that applies.
                items:
                  description: TargetCheck is the result of the last check of the
                    devices that one template gives a machine.
                  properties:
                    key:
                      description: A salted digest of those devices' addresses, and
                        of the version of the target's spec.
                      type: string
                    problem:
                      description: The same in words.
                      type: string
                    reason:
                      description: Why a fence would not work. It is unset if the
                        check passed.
                      type: string
                  required:
                  - key
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              conditions:
                description: Fenceable says whether the node would be fenced.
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
              detection:
                description: The node's verdict, or why it has none although it looks
                  dead. It is unset without detection, and while the node is well.
                properties:
                  bootID:
                    description: The boot that all this is about.
                    type: string
                  message:
                    description: The reason in words, or else the verdict's witnesses.
                    type: string
                  plannedWork:
                    description: A sign of planned work that only detection knows.
                      It binds Node HealthCheck's requests too.
                    type: string
                  reason:
                    description: Why there is no verdict. Beside a verdict, it says
                      why that has no remediation.
                    type: string
                  since:
                    description: When the verdict was given, or else when the node
                      last showed health.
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
                required:
                - since
                type: object
              devices:
                description: 'What is known of the machine''s devices: the last answer
                  of each, and whether it is trusted.'
                items:
                  description: DeviceRecord is what device checks, detection and fences
                    have learned about one device of a machine.
                  properties:
                    agent:
                      description: The fence agent.
                      type: string
                    falseCut:
                      description: |-
                        Set if it was switched off while the machine ran on, and its identity is not verified. It is a digest of the addresses
                        of its level. That level is used again only by a rehearsal.
                      type: string
                    falseOff:
                      description: True if it said off while the node's kubelet ran,
                        and has not said on since.
                      type: boolean
                    identity:
                      description: Whose identity it reports. Only a Verified one
                        ends a Mismatch or a Stranger.
                      enum:
                      - Verified
                      - Mismatch
                      - Stranger
                      - Unknown
                      type: string
                    key:
                      description: |-
                        A salted digest of the device's address. The record holds only for that address, for the Node's present system UUID,
                        and for the present spec.identity.
                      type: string
                    message:
                      description: Why it is not trusted.
                      type: string
                    power:
                      description: What it last said of the power.
                      enum:
                      - Unknown
                      - "Off"
                      - "On"
                      type: string
                    sharedWith:
                      description: Another Node that has the same device.
                      type: string
                    trusted:
                      description: False if a fence would not believe the device.
                      type: boolean
                    wasVerified:
                      description: True if it has ever reported the node's identity.
                      type: boolean
                  required:
                  - agent
                  - key
                  - trusted
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              fence:
                description: The remediation that is at work on the machine, waits
                  for it, or has failed to fence it.
                properties:
                  failedRounds:
                    description: |-
                      How many rounds of its levels have failed, over all its retries. It is unset once the machine is confirmed off, as
                      are lastError and noDeviceAnswers.
                    format: int32
                    type: integer
                  lastError:
                    description: The device that failed last, and its error.
                    type: string
                  message:
                    description: The same in words.
                    type: string
                  noDeviceAnswers:
                    description: |-
                      True if no level's devices gave an answer when they were last tried. A person may then have to confirm that the
                      machine is off.
                    type: boolean
                  phase:
                    description: Its phase.
                    enum:
                    - Pending
                    - Fencing
                    - Releasing
                    - PoweringOn
                    - Succeeded
                    - Failed
                    type: string
                  reason:
                    description: Why the node's workloads are not released, if it
                      is held or has failed.
                    type: string
                  remediation:
                    description: The remediation.
                    properties:
                      name:
                        description: Its name.
                        type: string
                      namespace:
                        description: Its namespace.
                        type: string
                      uid:
                        description: Its UID.
                        type: string
                    required:
                    - name
                    - namespace
                    - uid
                    type: object
                required:
                - phase
                - remediation
                type: object
              history:
                description: The last five fences, and up to 20 reboots of the last
                  week, oldest first.
                items:
                  description: HistoryEntry is one fence, or one power-on.
                  properties:
                    action:
                      description: Unset if the parameters never resolved.
                      enum:
                      - reboot
                      - "off"
                      - "on"
                      type: string
                    agents:
                      description: The agents of the last level that was tried.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    bootID:
                      description: The node's boot ID when the machine was last seen
                        off.
                      type: string
                    byHand:
                      description: True if a manual confirmation counted as the fence.
                      type: boolean
                    confirmedBy:
                      description: The user who gave that confirmation, as the annotation
                        confirmed-by named them.
                      type: string
                    evidence:
                      description: Who confirmed that the machine was off.
                      type: string
                    leaseNames:
                      description: The first Leases that were handed over, as namespace/name.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    level:
                      description: That level.
                      format: int32
                      type: integer
                    levelFailures:
                      description: Why each level that failed did so.
                      items:
                        description: LevelFailure says why a level was last given
                          up.
                        properties:
                          count:
                            description: How often it was given up.
                            format: int32
                            type: integer
                          level:
                            description: The level, counted from 1.
                            format: int32
                            type: integer
                          message:
                            description: The device, and its error.
                            type: string
                          time:
                            description: When that last happened.
                            format: date-time
                            type: string
                          unanswered:
                            description: True if the device gave no answer.
                            type: boolean
                        required:
                        - count
                        - level
                        - message
                        - time
                        type: object
                      type: array
                      x-kubernetes-list-type: atomic
                    message:
                      description: Its message, if the remediation failed.
                      type: string
                    name:
                      description: Its name.
                      type: string
                    namespace:
                      description: Its namespace.
                      type: string
                    nodeUID:
                      description: The UID that the Node had.
                      type: string
                    onMayLandUntil:
                      description: Until this time, an on that was never answered
                        may still land. Only an imported entry has it.
                      format: date-time
                      type: string
                    override:
                      description: Who let the remediation past which policy.
                      type: string
                    owner:
                      description: What asked for it, such as a NodeHealthCheck. It
                        is unset for a person's own.
                      type: string
                    podNames:
                      description: The first of those pods.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    pods:
                      description: How many pods left the node.
                      format: int32
                      type: integer
                    power:
                      description: The reason of the condition PowerRestored.
                      type: string
                    release:
                      description: How the release ended.
                      type: string
                    replacements:
                      description: The first workloads that were released, and when
                        each ran again.
                      items:
                        description: Replacement says when a released workload ran
                          again.
                        properties:
                          kind:
                            description: Its kind, such as ReplicaSet.
                            type: string
                          mountSeconds:
                            description: The seconds from the attachment of that pod's
                              volumes until its kubelet had mounted them, if that
                              is known.
                            format: int32
                            type: integer
                          name:
                            description: Its name.
                            type: string
                          namespace:
                            description: Its namespace.
                            type: string
                          node:
                            description: That pod's node.
                            type: string
                          pod:
                            description: The name of the pod, if its replacement has
                              the same.
                            type: string
                          pods:
                            description: How many of its pods were deleted.
                            format: int32
                            type: integer
                          problem:
                            description: Why the new pods were not Ready at the last
                              look.
                            type: string
                          ready:
                            description: When the last of its new pods was Ready.
                              It is unset if they have not all been seen to be.
                            format: date-time
                            type: string
                          selector:
                            description: A label selector that its pods match, if
                              one is known.
                            type: string
                        required:
                        - kind
                        - name
                        - namespace
                        - pods
                        type: object
                      type: array
                      x-kubernetes-list-type: atomic
                    result:
                      description: The reason of the condition Succeeded.
                      type: string
                    retry:
                      description: Its retries at that time. A later try takes the
                        place of an earlier one that fenced nothing.
                      format: int32
                      type: integer
                    template:
                      description: The template that it was made from.
                      type: string
                    times:
                      description: When each step was reached.
                      properties:
                        fenced:
                          description: When the machine was confirmed off.
                          format: date-time
                          type: string
                        fencing:
                          description: When the first off was started.
                          format: date-time
                          type: string
                        finished:
                          description: When the remediation ended.
                          format: date-time
                          type: string
                        poweredOn:
                          description: When the machine was confirmed on.
                          format: date-time
                          type: string
                        released:
                          description: When the workloads had been released.
                          format: date-time
                          type: string
                        started:
                          description: When Picket took the remediation up. The delay
                            counts from here.
                          format: date-time
                          type: string
                      type: object
                    uid:
                      description: The remediation's UID.
                      type: string
                    volumeNames:
                      description: The first of those volumes.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    volumes:
                      description: How many volumes did.
                      format: int32
                      type: integer
                  required:
                  - name
                  - result
                  - times
                  - uid
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              historyImported:
                description: True once the history has been taken over from the Node's
                  annotation, which is never read again.
                type: boolean
              outage:
                description: Set while the node is down, whether or not it has a remediation.
                properties:
                  bootID:
                    description: The boot that failed.
                    type: string
                  message:
                    description: The same in words.
                    type: string
                  plannedWork:
                    description: The node's sign of planned work, such as "it is cordoned".
                    type: string
                  reason:
                    description: The latest reason for which the workloads had to
                      wait, such as a hold or a failed fence.
                    type: string
                  released:
                    description: When the workloads were released.
                    format: date-time
                    type: string
                  remediation:
                    description: The latest remediation of this outage. It may have
                      been deleted.
                    properties:
                      name:
                        description: Its name.
                        type: string
                      namespace:
                        description: Its namespace.
                        type: string
                      uid:
                        description: Its UID.
                        type: string
                    required:
                    - name
                    - namespace
                    - uid
                    type: object
                  since:
                    description: When the node was first seen to be down.
                    format: date-time
                    type: string
                  state:
                    description: |-
                      Waiting while its workloads cannot start elsewhere, and then Released. Planned is for a node with a sign of planned
                      work and no attached volume.
                    enum:
                    - Waiting
                    - Released
                    - Planned
                    type: string
                  until:
                    description: When it was back, or its Node was deleted. Only a
                      past outage has it.
                    format: date-time
                    type: string
                required:
                - since
                - state
                type: object
              pastOutages:
                description: The last ten outages that have ended, oldest first.
                items:
                  description: 'Outage is one time that a node was down: it was not
                    Ready, or had the condition MachineLost.'
                  properties:
                    bootID:
                      description: The boot that failed.
                      type: string
                    message:
                      description: The same in words.
                      type: string
                    plannedWork:
                      description: The node's sign of planned work, such as "it is
                        cordoned".
                      type: string
                    reason:
                      description: The latest reason for which the workloads had to
                        wait, such as a hold or a failed fence.
                      type: string
                    released:
                      description: When the workloads were released.
                      format: date-time
                      type: string
                    remediation:
                      description: The latest remediation of this outage. It may have
                        been deleted.
                      properties:
                        name:
                          description: Its name.
                          type: string
                        namespace:
                          description: Its namespace.
                          type: string
                        uid:
                          description: Its UID.
                          type: string
                      required:
                      - name
                      - namespace
                      - uid
                      type: object
                    since:
                      description: When the node was first seen to be down.
                      format: date-time
                      type: string
                    state:
                      description: |-
                        Waiting while its workloads cannot start elsewhere, and then Released. Planned is for a node with a sign of planned
                        work and no attached volume.
                      enum:
                      - Waiting
                      - Released
                      - Planned
                      type: string
                    until:
                      description: When it was back, or its Node was deleted. Only
                        a past outage has it.
                      format: date-time
                      type: string
                  required:
                  - since
                  - state
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              power:
                description: The power that is wanted.
                properties:
                  restores:
                    description: The devices that were cut and are to be on again,
                      by the remediation that cut them.
                    items:
                      description: PowerRestore has all that is needed to switch some
                        devices on, also once their remediation has been deleted.
                      properties:
                        action:
                          description: reboot, or on for a power-on.
                          enum:
                          - reboot
                          - "off"
                          - "on"
                          type: string
                        attempts:
                          description: The latest calls to them, oldest first.
                          items:
                            description: Attempt is one run of an agent.
                            properties:
                              action:
                                description: off, on or status.
                                enum:
                                - "off"
                                - "on"
                                - status
                                type: string
                              device:
                                description: The device within the level, counted
                                  from 1.
                                format: int32
                                type: integer
                              ended:
                                description: When it ended.
                                format: date-time
                                type: string
                              level:
                                description: The level, counted from 1.
                                format: int32
                                type: integer
                              message:
                                description: The end of the agent's output, without
                                  credentials, or why it could not be run.
                                type: string
                              result:
                                description: Running, Succeeded, Failed, TimedOut,
                                  or Abandoned if the operator stopped before it learned
                                  the result.
                                enum:
                                - Running
                                - Succeeded
                                - Failed
                                - TimedOut
                                - Abandoned
                                type: string
                              started:
                                description: When the attempt was started.
                                format: date-time
                                type: string
                            required:
                            - action
                            - device
                            - level
                            - result
                            - started
                            type: object
                          type: array
                          x-kubernetes-list-type: atomic
                        devices:
                          description: The devices, and what each was sent.
                          items:
                            description: DeviceStatus is the progress on one device.
                            properties:
                              agent:
                                description: The fence agent.
                                type: string
                              barredFor:
                                description: Set if the device is not used, because
                                  another with its address could not show that it
                                  switches the node's machine.
                                type: string
                              device:
                                description: The device within the level, counted
                                  from 1.
                                format: int32
                                type: integer
                              fabric:
                                description: True if the device cuts a fabric, not
                                  the power. It is never sent an on.
                                type: boolean
                              fallBacks:
                                description: How often the machine was found off again
                                  after the device had said that it was on.
                                format: int32
                                type: integer
                              level:
                                description: The level, counted from 1.
                                format: int32
                                type: integer
                              offFailures:
                                description: How many attempts at off failed.
                                format: int32
                                type: integer
                              offLanded:
                                description: True once the device was seen off after
                                  it had been sent an off.
                                type: boolean
                              offMayLandUntil:
                                description: Until this time, an off that was not
                                  confirmed may still land, so the device of a reboot
                                  is watched.
                                format: date-time
                                type: string
                              offsSent:
                                description: How many times off was started.
                                format: int32
                                type: integer
                              onFailures:
                                description: How many attempts at on failed.
                                format: int32
                                type: integer
                              onMayLandUntil:
                                description: Until this time, an on that was not confirmed
                                  may still land.
                                format: date-time
                                type: string
                              onOwed:
                                description: True while the device is owed an on.
                                type: boolean
                              onWhenBack:
                                description: True of an outlet that Picket may have
                                  cut, and left off since a person confirmed the fence.
                                  It is sent an on when the node is back.
                                type: boolean
                              power:
                                description: Off or On when the device said so, and
                                  Unknown after an off that it did not confirm.
                                enum:
                                - Unknown
                                - "Off"
                                - "On"
                                type: string
                              target:
                                description: A salted digest of the device's address.
                                  Parameters that later resolve to another address
                                  are not used.
                                type: string
                              watchUntil:
                                description: Until this time, the device is asked
                                  for the power state now and then, and is sent on
                                  if it says off.
                                format: date-time
                                type: string
                            required:
                            - agent
                            - device
                            - level
                            type: object
                          type: array
                          x-kubernetes-list-type: atomic
                        fenced:
                          description: True if the machine was confirmed off.
                          type: boolean
                        node:
                          description: The node at that time. A new boot ID ends the
                            restore.
                          properties:
                            bootID:
                              description: The node's boot ID when the remediation
                                began.
                              type: string
                            controlPlane:
                              description: True for a control-plane node.
                              type: boolean
                            fencedBootID:
                              description: The node's boot ID when the machine was
                                last seen off. Any other means that it has booted
                                since.
                              type: string
                            foundOff:
                              description: True if Node HealthCheck or detection has
                                asked, and the machine was off already. Any sign of
                                planned work keeps it off.
                              type: boolean
                            name:
                              description: The node's name.
                              type: string
                            plannedWork:
                              description: The signs of planned work that the node
                                had at the first off. They do not keep its machine
                                from being switched on.
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                            providerID:
                              description: The node's provider ID, kept so that the
                                machine can be powered on after its Node was deleted.
                              type: string
                            systemUUID:
                              description: The node's system UUID, kept so that its
                                machine can be found and recognized after its Node
                                was deleted.
                              type: string
                            uid:
                              description: The Node's UID. A Node of the same name
                                with another UID is left alone.
                              type: string
                            unhealthy:
                              description: True if the node was not Ready, or had
                                the condition MachineLost, when the remediation began.
                              type: boolean
                          type: object
                        pinned:
                          description: How to reach the devices. It is unset if their
                            parameters hold a credential.
                          properties:
                            namespace:
                              description: The namespace of their Secrets.
                              type: string
                            ofTarget:
                              description: True if they are a FenceTarget's levels,
                                all of whose values are the node's own.
                              type: boolean
                            spec:
                              description: The spec's agent or levels.
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                          required:
                          - namespace
                          - spec
                          type: object
                        plannedWork:
                          description: The signs of planned work that the node had
                            at the first on. A new one ends the restore.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                        remediation:
                          description: The remediation that cut them, or that asked
                            for a power-on.
                          properties:
                            name:
                              description: Its name.
                              type: string
                            namespace:
                              description: Its namespace.
                              type: string
                            uid:
                              description: Its UID.
                              type: string
                          required:
                          - name
                          - namespace
                          - uid
                          type: object
                        restored:
                          description: Whether the machine is on. It is what the remediation
                            shows as PowerRestored.
                          properties:
                            message:
                              description: The message.
                              type: string
                            reason:
                              description: The reason.
                              type: string
                            status:
                              description: True, False or Unknown.
                              type: string
                          required:
                          - message
                          - reason
                          - status
                          type: object
                        retry:
                          description: Its retries at that time.
                          format: int32
                          type: integer
                        since:
                          description: When the first off was started, or the power-on
                            asked for.
                          format: date-time
                          type: string
                        template:
                          description: The template that the remediation was made
                            from.
                          type: string
                      required:
                      - action
                      - devices
                      - node
                      - remediation
                      - restored
                      - since
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  wanted:
                    description: |-
                      Off while a fence or a hold needs that, and On until the machine is back after a cut. Otherwise it is unset, and
                      Picket leaves the power alone.
                    enum:
                    - Unknown
                    - "Off"
                    - "On"
                    type: string
                type: object
              shutdownAnnounced:
                description: True if the kubelet's last word was that the node is
                  shutting down. The Node loses that when it turns Unknown.
                type: boolean
              templates:
                description: The templates that select the node and describe its devices,
                  as namespace/name.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
status:
  acceptedNames:
    kind: ""
    plural: ""
  conditions: null
  storedVersions: null
