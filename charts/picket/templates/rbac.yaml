{{- /* The rules are in files/rbac, a copy of config/rbac. A name outside the release's namespace ends with that
namespace, so that two installs do not clash. */}}
{{- $own := .Release.Namespace }}
{{- $watched := .Values.watchNamespaces | default (list $own) }}
{{- if and (has "*" $watched) (gt (len $watched) 1) }}
{{- fail "watchNamespaces: \"*\" means all namespaces and must be the only entry" }}
{{- end -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: picket
  namespace: {{ quote $own }}
  labels: {{- include "picket.labels" . | nindent 4 }}
  {{- with .Values.serviceAccount.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}

{{- range .Files.Get "files/rbac/role.yaml" | splitList "---\n" | compact }}
{{- $role := fromYaml . }}
{{- $name := $role.metadata.name }}
{{- $grant := dict "root" $ "rules" $role.rules }}
{{- if eq $role.kind "ClusterRole" }}
{{- include "picket.grant" (merge (dict "name" (printf "%s:%s" $name $own)) $grant) }}
{{- else if ne $name "picket-manager" }}
{{- include "picket.grant" (merge (dict "name" $name "namespace" $own) $grant) }}
{{- else if has "*" $watched }}
{{- include "picket.grant" (merge (dict "name" (printf "picket-all-namespaces:%s" $own)) $grant) }}
{{- else }}
{{- range $watched }}
{{- include "picket.grant" (merge (dict "name" (ternary $name (printf "%s:%s" $name $own) (eq . $own)) "namespace" .) $grant) }}
{{- end }}
{{- end }}
{{- end }}

{{- range list "nhc_role.yaml" "metrics_reader_role.yaml" }}
{{- $role := $.Files.Get (print "files/rbac/" .) | fromYaml }}
{{- $_ := set $role.metadata "name" (printf "%s:%s" $role.metadata.name $own) }}
---
{{ merge $role (dict "metadata" (dict "labels" (include "picket.labels" $ | fromYaml))) | toYaml }}
{{- end }}
