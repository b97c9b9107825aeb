# Each BMC has a host name that follows from its node's, so there is no table to keep.
apiVersion: v1
kind: Secret
metadata:
  name: redfish-login
  namespace: picket-system
stringData:
  --username: CHANGE-ME
  --password: CHANGE-ME
---
apiVersion: fence-agents-remediation.medik8s.io/v1alpha1
kind: FenceAgentsRemediationTemplate
metadata:
  name: redfish
  namespace: picket-system
  annotations:
    remediation.medik8s.io/multiple-templates-support: "true"
spec:
  statusValidationSample: 25%
  template:
    spec:
      retryFor: 10m
      agent: fence_redfish
      driver: Builtin
      sharedSecretName: redfish-login
      sharedparameters:
        --ip: "{{.NodeName}}.bmc.example"
