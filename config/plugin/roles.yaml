# The rights that each command of kubectl picket needs. Nothing installs these: apply and bind the ones you want.
# Under the admission policy, none of them lets anyone describe a device.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-init
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencingpolicies], verbs: [get]}
- {apiGroups: [metal3.io], resources: [baremetalhosts], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [list]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-check
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediationtemplates], verbs: [get, list, patch]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencetargets], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-fence
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediationtemplates], verbs: [list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencetargets], verbs: [list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [create, delete, get, list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencingpolicies], verbs: [list]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list]}
- {apiGroups: [""], resources: [pods], verbs: [list]}
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-release
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [delete, get, list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list]}
---
# The admission policy asks for the verb confirm, since a confirmation has a node's pods deleted on a person's word.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-confirm
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [confirm, get, list, patch]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencetargets], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-status
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations, fenceagentsremediationtemplates, fencingpolicies], verbs: [list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencetargets], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-doctor
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations, fenceagentsremediationtemplates, fencingpolicies], verbs: [list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencetargets], verbs: [list]}
- {apiGroups: [""], resources: [nodes, pods], verbs: [list]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get]}
- {apiGroups: [remediation.medik8s.io], resources: [nodehealthchecks], verbs: [list]}
- {apiGroups: [metal3.io], resources: [baremetalhosts], verbs: [list]}
- {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles, clusterrolebindings], verbs: [list]}
- {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [list]}
- {apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicies, validatingadmissionpolicybindings], verbs: [list]}
- {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-pause
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencingpolicies], verbs: [create, get, list, patch]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [list]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-resume
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencingpolicies], verbs: [delete, get, list, patch]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-mode
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencingpolicies], verbs: [create, get, list, patch]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
---
# For --override, beside picket-fence or picket-rehearse. It is the right to edit every policy.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-override
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencingpolicies], verbs: [list, patch]}
---
# For fence --override of a control-plane node that no policy selects. It is the right to edit every Node.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-override-quorum
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencingpolicies], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-power-on
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediationtemplates], verbs: [list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencetargets], verbs: [list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [create, get, list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-rehearse
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [create, delete, get, list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencetargets], verbs: [list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediationtemplates, fencingpolicies], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list, patch]}
- {apiGroups: [""], resources: [pods], verbs: [get, list]}
- {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
- {apiGroups: [""], resources: [events], verbs: [list]}
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get]}
- {apiGroups: [apps], resources: [daemonsets], verbs: [get]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-report
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations, fencingpolicies], verbs: [list]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencetargets], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list]}
- {apiGroups: [""], resources: [events], verbs: [list]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: picket-prepare-uninstall
rules:
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fenceagentsremediations], verbs: [delete, get, list, patch]}
- {apiGroups: [fence-agents-remediation.medik8s.io], resources: [fencetargets], verbs: [list]}
- {apiGroups: [""], resources: [nodes], verbs: [get, list, patch]}
- {apiGroups: [metal3.io], resources: [baremetalhosts], verbs: [list, patch]}
- {apiGroups: [remediation.medik8s.io], resources: [nodehealthchecks], verbs: [list]}
- {apiGroups: [apps], resources: [deployments], verbs: [list]}
