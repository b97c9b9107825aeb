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
      agent: fence_aws
      sharedSecretName: aws-login
      sharedparameters:
        --skip-race-check: ""
      # The agent fails while an instance is stopping, so leave room for that.
      retrycount: 10
      retryinterval: 10s
