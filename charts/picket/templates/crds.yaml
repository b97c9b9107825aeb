{{- /* The CRDs are templates because Helm never upgrades those in a chart's crds directory. */}}
{{- if .Values.crds.install }}
{{- $metadata := dict "labels" (dict "app.kubernetes.io/name" "picket") "annotations" (dict "helm.sh/resource-policy" "keep") }}
{{- range $path, $_ := .Files.Glob "files/crds/*.yaml" }}
---
{{ merge ($.Files.Get $path | fromYaml) (dict "metadata" $metadata) | toYaml }}
{{- end }}
{{- end }}
