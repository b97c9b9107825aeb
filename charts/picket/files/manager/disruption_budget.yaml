apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: picket
  namespace: system
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: picket
