# One login for all BMCs, and an address for each node.
apiVersion: v1
kind: Secret
metadata:
  name: ipmi-login
  namespace: picket-system
stringData:
  --username: CHANGE-ME
  --password: CHANGE-ME
---
apiVersion: fence-agents-remediation.medik8s.io/v1alpha1
kind: FenceAgentsRemediationTemplate
metadata:
  name: ipmi
  namespace: picket-system
  annotations:
    remediation.medik8s.io/multiple-templates-support: "true"
spec:
  statusValidationSample: 25%
  template:
    spec:
      retryFor: 10m
      agent: fence_ipmilan
      driver: Builtin
      sharedSecretName: ipmi-login
      sharedparameters:
        --lanplus: ""
      nodeparameters:
        --ip:
          worker-0: 192.0.2.10
          worker-1: 192.0.2.11
