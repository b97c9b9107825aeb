# Roles as they were before there were policies, which users may still have.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-released-fence
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediationtemplates], verbs: [list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [create, get, list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list]}
- {apiGroups: [""], resources: [pods], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-released-status
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations, fenceagentsremediationtemplates], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-released-doctor
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations, fenceagentsremediationtemplates], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [list]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get]}
- {apiGroups: [remediation.medik8s.io], resources: [nodehealthchecks], verbs: [list]}
- {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles, clusterrolebindings], verbs: [list]}
- {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [list]}
- {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
