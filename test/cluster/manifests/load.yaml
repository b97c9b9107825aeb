# Its request gives it the same share of a machine's CPU as the kubelet has.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: load
  namespace: default
spec:
  selector:
    matchLabels: {app: load}
  template:
    metadata:
      labels: {app: load}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: load
        image: localhost/lab-workload:dev
        command: [sh, -c, 'for _ in $(seq `nproc`); do while :; do :; done & done; wait']
        resources:
          requests: {cpu: 1}
