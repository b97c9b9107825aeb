apiVersion: v1
kind: Service
metadata:
  name: picket-metrics
  namespace: system
spec:
  selector:
    app.kubernetes.io/name: picket
  ports:
  - name: https
    port: 8443
    targetPort: https
    protocol: TCP
