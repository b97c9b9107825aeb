# Stand-ins for FAR's CRDs. They store each fixture as it is, with no default of Picket's.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: fenceagentsremediations.fence-agents-remediation.medik8s.io
spec:
  group: fence-agents-remediation.medik8s.io
  names: {kind: FenceAgentsRemediation, plural: fenceagentsremediations}
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: fenceagentsremediationtemplates.fence-agents-remediation.medik8s.io
spec:
  group: fence-agents-remediation.medik8s.io
  names: {kind: FenceAgentsRemediationTemplate, plural: fenceagentsremediationtemplates}
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
