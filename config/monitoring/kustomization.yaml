# Optional. It needs the Prometheus Operator's CRDs, and goes in the namespace where Picket runs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: picket-system
labels:
- pairs:
    app.kubernetes.io/name: picket
resources:
- scraper.yaml
- service_monitor.yaml
- alerts.yaml
configMapGenerator:
- name: picket-dashboard
  files:
  - picket.json=dashboard.json
  options:
    disableNameSuffixHash: true
    labels:
      grafana_dashboard: "1"
# Cluster-scoped names end with ":<namespace>", as in ../default.
replacements:
- source:
    kind: ServiceAccount
    fieldPath: metadata.namespace
  targets:
  - select:
      kind: ClusterRoleBinding
    fieldPaths: [metadata.name, roleRef.name]
    options: {delimiter: ":", index: 1}
