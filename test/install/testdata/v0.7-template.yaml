apiVersion: fence-agents-remediation.medik8s.io/v1alpha1
kind: FenceAgentsRemediationTemplate
metadata:
  name: $NODE
  namespace: picket-system
  annotations:
    remediation.medik8s.io/multiple-templates-support: "true"
spec:
  statusValidationSample: 100%
  template:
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
      remediationStrategy: OutOfServiceTaint
status:
  conditions:
  - {type: FenceAgentStatusValidationSucceeded, status: "False", reason: ValidationFailed, message: stored by FAR, lastTransitionTime: "2025-03-01T10:00:00Z"}
  validationFailed:
    $NODE: exit status 1
  validationPassed:
    another-node: "Status: ON"
