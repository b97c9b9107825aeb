# Every replica reports what the stored objects say, so the rules take the maximum over replicas.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: picket
spec:
  groups:
  - name: picket
    rules:
    - alert: PicketRemediationFailed
      expr: max by (node, reason) (picket_remediation_failed{reason!="NodeRecovered"}) == 1
      labels:
        severity: critical
      annotations:
        summary: "The remediation of node {{ $labels.node }} failed with {{ $labels.reason }}. Its workloads may still be down."
        runbook: docs/troubleshooting.md#picketremediationfailed
    - alert: PicketRemediationStuck
      expr: time() - min by (node) (picket_remediation_running_since_seconds) > 15 * 60
      labels:
        severity: critical
      annotations:
        summary: "The remediation of node {{ $labels.node }} has not ended after 15 minutes."
        runbook: docs/troubleshooting.md#picketremediationstuck
    - alert: PicketMachineLeftOff
      # LeftOff and HeldOff are what the action "off" asks for.
      expr: max by (node, reason) (picket_machine_left_off{reason!~"LeftOff|HeldOff"}) == 1
      for: 5m
      labels:
        severity: warning
      annotations:
        summary: "The machine of node {{ $labels.node }} may still be off after a reboot: {{ $labels.reason }}."
        runbook: docs/troubleshooting.md#picketmachineleftoff
    - alert: PicketTemplateNotReady
      expr: min by (template_namespace, template) (picket_template_ready) == 0
      for: 10m
      labels:
        severity: warning
      annotations:
        summary: "Template {{ $labels.template_namespace }}/{{ $labels.template }} is not ready. A fence with it may fail."
        runbook: docs/troubleshooting.md#pickettemplatenotready
    - alert: PicketDeviceCheckFailing
      expr: max by (template_namespace, template) (picket_template_failing_checks) > 0
      for: 10m
      labels:
        severity: warning
      annotations:
        summary: "Template {{ $labels.template_namespace }}/{{ $labels.template }} has {{ $value }} node(s) whose fence device failed its check."
        runbook: docs/troubleshooting.md#picketdevicecheckfailing
    - alert: PicketWrongMachine
      expr: max by (template_namespace, template) (picket_template_identity_mismatches) > 0
      labels:
        severity: critical
      annotations:
        summary: "Template {{ $labels.template_namespace }}/{{ $labels.template }} has {{ $value }} node(s) whose fence device switches another node's machine."
        runbook: docs/troubleshooting.md#picketwrongmachine
    - alert: PicketMissingPermissions
      expr: max(picket_missing_permissions) > 0
      for: 5m
      labels:
        severity: critical
      annotations:
        summary: "Picket lacks {{ $value }} permission(s). Its log has the rules to add."
        runbook: docs/troubleshooting.md#picketmissingpermissions
    - alert: PicketAgentsQueued
      expr: sum(picket_agents_queued) > 0 and on () count(picket_remediation_running_since_seconds) > 0
      for: 5m
      labels:
        severity: warning
      annotations:
        summary: "Fence agents have been waiting for a free place for 5 minutes while nodes are being remediated."
        runbook: docs/troubleshooting.md#picketagentsqueued
    - alert: PicketDown
      expr: absent(picket_agents_running)
      for: 5m
      labels:
        severity: critical
      annotations:
        summary: "No replica of Picket can be scraped. A node that fails now may not be fenced."
        runbook: docs/troubleshooting.md#picketdown
