# The subscription, resource group and VM or scale-set instance come from each node's provider ID.
# --username is the application's ID.
apiVersion: v1
kind: Secret
metadata:
  name: azure-login
  namespace: picket-system
stringData:
  --username: CHANGE-ME
  --password: CHANGE-ME
  --tenantId: CHANGE-ME
---
apiVersion: fence-agents-remediation.medik8s.io/v1alpha1
kind: FenceAgentsRemediationTemplate
metadata:
  name: azure
  namespace: picket-system
  annotations:
    remediation.medik8s.io/multiple-templates-support: "true"
spec:
  statusValidationSample: 25%
  template:
    spec:
      retryFor: 10m
      agent: fence_azure_arm
      driver: Builtin
      sharedSecretName: azure-login
