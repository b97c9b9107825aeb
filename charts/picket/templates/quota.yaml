{{- /* config/default/quota.yaml explains this. */}}
{{- if hasPrefix "system-" (.Values.priorityClassName | default "") }}
apiVersion: v1
kind: ResourceQuota
metadata:
  name: picket-critical-pods
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "picket.labels" . | nindent 4 }}
spec:
  hard:
    pods: 1G
  scopeSelector:
    matchExpressions:
    - scopeName: PriorityClass
      operator: In
      values: [{{ quote .Values.priorityClassName }}]
{{- end }}
