apiVersion: v1
kind: ServiceAccount
metadata:
  name: picket
  namespace: system
