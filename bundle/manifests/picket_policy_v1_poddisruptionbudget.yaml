apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    app.kubernetes.io/name: picket
  name: picket
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: picket
  unhealthyPodEvictionPolicy: AlwaysAllow
