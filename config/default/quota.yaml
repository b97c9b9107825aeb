# Some clusters, such as GKE's, admit a pod of critical priority only to a namespace that has a quota for it.
# This one is meant to limit nothing.
apiVersion: v1
kind: ResourceQuota
metadata:
  name: picket-critical-pods
spec:
  hard:
    pods: 1G
  scopeSelector:
    matchExpressions:
    - scopeName: PriorityClass
      operator: In
      values: [system-cluster-critical]
