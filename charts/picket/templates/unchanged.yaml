{{- /* The objects of config/manager that no value affects. */}}
{{- $metadata := dict "namespace" .Release.Namespace "labels" (include "picket.labels" . | fromYaml) }}
{{- range $path, $_ := .Files.Glob "files/manager/*.yaml" }}
---
{{ mergeOverwrite ($.Files.Get $path | fromYaml) (dict "metadata" $metadata) | toYaml }}
{{- end }}
