# Redfish first. If the BMC does not answer, both of the machine's PDU outlets.
apiVersion: v1
kind: Secret
metadata:
  name: pdu-login
  namespace: picket-system
stringData:
  --community: CHANGE-ME
---
apiVersion: v1
kind: Secret
metadata:
  name: bmc-login
  namespace: picket-system
stringData:
  --username: CHANGE-ME
  --password: CHANGE-ME
---
apiVersion: fence-agents-remediation.medik8s.io/v1alpha1
kind: FenceAgentsRemediationTemplate
metadata:
  name: levels
  namespace: picket-system
  annotations:
    remediation.medik8s.io/multiple-templates-support: "true"
spec:
  statusValidationSample: 25%
  template:
    spec:
      retryFor: 10m
      levels:
      - devices:
        - agent: fence_redfish
          driver: Builtin
          sharedSecretName: bmc-login
          sharedparameters:
            --ip: "{{.NodeName}}.bmc.example"
          retrycount: 2
      - devices:
        - agent: fence_apc_snmp
          sharedSecretName: pdu-login
          sharedparameters:
            --ip: pdu-a.example
          nodeparameters:
            --plug: {worker-0: "1", worker-1: "2"}
        - agent: fence_apc_snmp
          sharedSecretName: pdu-login
          sharedparameters:
            --ip: pdu-b.example
          nodeparameters:
            --plug: {worker-0: "1", worker-1: "2"}
