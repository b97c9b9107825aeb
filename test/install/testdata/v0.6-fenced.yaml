apiVersion: fence-agents-remediation.medik8s.io/v1alpha1
kind: FenceAgentsRemediation
metadata:
  name: $NODE-x7k2p
  namespace: picket-system
  annotations:
    remediation.medik8s.io/node-name: $NODE
    remediation.medik8s.io/template-name: bmc
  finalizers: [fence-agents-remediation.medik8s.io/far-finalizer]
spec:
  agent: fence_redfish
  sharedparameters:
    --action: "reboot"
    --ip: 127.0.0.1
    --ipport: "$PORT"
    --username: $USERNAME
    --password: $PASSWORD
    --ssl-insecure: ""
  nodeparameters:
    --systems-uri:
      $NODE: /redfish/v1/Systems/$NODE
  retrycount: 5
  retryinterval: 5s
  timeout: 1m0s
  remediationStrategy: ResourceDeletion
  sharedSecretName: fence-agents-credentials-shared
status:
  lastUpdateTime: "2025-03-01T10:00:00Z"
  conditions:
  - {type: Processing, status: "True", reason: RemediationStarted, message: stored by FAR, lastTransitionTime: "2025-03-01T10:00:00Z"}
  - {type: FenceAgentActionSucceeded, status: "True", reason: FenceAgentSucceeded, message: stored by FAR, lastTransitionTime: "2025-03-01T10:00:00Z"}
  - {type: Succeeded, status: "Unknown", reason: RemediationStarted, message: stored by FAR, lastTransitionTime: "2025-03-01T10:00:00Z"}
