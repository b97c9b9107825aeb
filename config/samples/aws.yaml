# The region and the instance come from each node's provider ID.
apiVersion: v1
kind: Secret
metadata:
  name: aws-login
  namespace: picket-system
stringData:
  --access-key: CHANGE-ME
  --secret-key: CHANGE-ME
---
apiVersion: fence-agents-remediation.medik8s.io/v1alpha1
kind: FenceAgentsRemediationTemplate
metadata:
  name: aws
  namespace: picket-system
  annotations:
    remediation.medik8s.io/multiple-templates-support: "true"
spec:
  statusValidationSample: 25%
  template:
    spec:
      retryFor: 10m
      agent: fence_aws
      driver: Builtin
      sharedSecretName: aws-login
      sharedparameters:
        --skip-race-check: ""
      # An instance can take minutes to stop.
      retrycount: 10
      retryinterval: 10s
