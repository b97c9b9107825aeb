apiVersion: fence-agents-remediation.medik8s.io/v1alpha1
kind: FenceAgentsRemediation
metadata:
  name: $NODE
  namespace: picket-system
spec:
  agent: fence_redfish
  sharedparameters:
    --action: "reboot"
    --ip: 127.0.0.1
    --ipport: "$PORT"
    --username: $USERNAME
    --password: $PASSWORD
    --ssl-insecure: ""
  nodeparameters:
    --systems-uri:
      $NODE: /redfish/v1/Systems/$NODE
