# Just enough of a CRD for Node HealthCheck to run. It checks nothing and has no defaults.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: nodehealthchecks.remediation.medik8s.io
spec:
  group: remediation.medik8s.io
  names: {kind: NodeHealthCheck, plural: nodehealthchecks}
  scope: Cluster
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
