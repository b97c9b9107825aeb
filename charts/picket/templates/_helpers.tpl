{{- define "picket.labels" -}}
app.kubernetes.io/name: picket
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "picket.image" -}}
{{- if not .slim -}}
{{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag }}{{ end }}
{{- else if .slimDigest -}}
{{ .repository }}@{{ .slimDigest }}
{{- else if .digest -}}
{{ fail "image.digest pins the default image: with image.slim, set image.slimDigest too, or clear image.digest" }}
{{- else -}}
{{ .repository }}:{{ trimSuffix "-slim" .tag }}-slim
{{- end }}
{{- end }}

{{/* The container's variables that depend on values, as a list. */}}
{{- define "picket.env" -}}
{{- $env := dict
  "WATCH_NAMESPACE" (join "," .Values.watchNamespaces)
  "PICKET_NODE_SELECTOR" .Values.fencing.nodeSelector
  "PICKET_MAX_CONCURRENT_AGENTS" (int .Values.fencing.maxConcurrentAgents | toString)
  "PICKET_ALLOW_PARAMETER" (join "," .Values.fencing.allowParameters)
  "PICKET_ZAP_LOG_LEVEL" .Values.logLevel
  "HTTP_PROXY" .Values.proxy.httpProxy
  "HTTPS_PROXY" .Values.proxy.httpsProxy }}
{{- if or .Values.proxy.httpProxy .Values.proxy.httpsProxy }}
{{- $_ := set $env "NO_PROXY" (append (.Values.proxy.noProxy | default list) "$(KUBERNETES_SERVICE_HOST)" | join ",") }}
{{- end }}
{{- range $name, $value := $env }}
{{- if $value }}
- name: {{ $name }}
  value: {{ $value | quote }}
{{- end }}
{{- end }}
{{- with .Values.extraEnv }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{/* A role with the given rules, bound to the operator: a Role if there is a namespace, else a ClusterRole. */}}
{{- define "picket.grant" -}}
{{- $kind := ternary "ClusterRole" "Role" (empty .namespace) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
{{ include "picket.grantMetadata" . }}
rules:
{{ toYaml .rules }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
{{ include "picket.grantMetadata" . }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: {{ .name }}
subjects:
- kind: ServiceAccount
  name: picket
  namespace: {{ .root.Release.Namespace | quote }}
{{- end }}

{{- define "picket.grantMetadata" -}}
metadata:
  name: {{ .name }}
  {{- with .namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels: {{- include "picket.labels" .root | nindent 4 }}
{{- end }}
