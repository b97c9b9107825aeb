# Ends the name of each cluster-scoped role and binding with ":<namespace>", so that two installs do not clash.
apiVersion: builtin
kind: ReplacementTransformer
metadata:
  name: cluster-names
replacements:
- source:
    kind: ServiceAccount
    name: picket
    fieldPath: metadata.namespace
  targets:
  - select:
      kind: ClusterRole
    fieldPaths: [metadata.name]
    options: {delimiter: ":", index: 1}
  - select:
      kind: ClusterRoleBinding
    fieldPaths: [metadata.name, roleRef.name]
    options: {delimiter: ":", index: 1}
