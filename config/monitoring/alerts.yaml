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
      # LeftOff and HeldOff are what the action "off" asks for. NodeLimitReached has an alert of its own.
      expr: max by (node, reason) (picket_machine_left_off{reason!~"LeftOff|HeldOff|NodeLimitReached"}) == 1
      for: 5m
      labels:
        severity: warning
      annotations:
        summary: "The machine of node {{ $labels.node }} may still be off after a reboot: {{ $labels.reason }}."
        runbook: docs/troubleshooting.md#picketmachineleftoff
    - alert: PicketNodeLimitReached
      expr: max by (node) (picket_machine_left_off{reason="NodeLimitReached"}) == 1
      labels:
        severity: warning
      annotations:
        summary: "Node {{ $labels.node }} was fenced too often, so its machine was left off. To bring it back: kubectl picket power-on {{ $labels.node }}"
        runbook: docs/troubleshooting.md#picketnodelimitreached
    - alert: PicketNodeHeld
      # In the mode Observe, every remediation is meant to be held.
      expr: time() - min by (node, reason) (picket_remediation_held_since_seconds{reason!="Observing"}) > 5 * 60
      labels:
        severity: critical
      annotations:
        summary: "A policy has held the remediation of node {{ $labels.node }} for 5 minutes: {{ $labels.reason }}. Its workloads may still be down."
        runbook: docs/troubleshooting.md#picketnodeheld
    - alert: PicketCutBudgetSpent
      expr: min by (policy) (picket_policy_cuts_left) == 0
      for: 1m
      labels:
        severity: warning
      annotations:
        summary: "Policy {{ $labels.policy }} has spent its budget of cuts. The next running machine that fails has to wait."
        runbook: docs/troubleshooting.md#picketcutbudgetspent
    - alert: PicketPauseForgotten
      expr: time() - min by (policy) (picket_policy_mode_since_seconds{mode="Paused"}) > 60 * 60
      labels:
        severity: warning
      annotations:
        summary: "Policy {{ $labels.policy }} has paused fencing for more than an hour."
        runbook: docs/troubleshooting.md#picketpauseforgotten
    - alert: PicketPolicyUnreadable
      expr: max(picket_policies_unreadable) == 1 or min by (policy) (picket_policy_ready) == 0
      for: 5m
      labels:
        severity: critical
      annotations:
        summary: "Picket cannot read or understand a policy, so it cuts no machine."
        runbook: docs/troubleshooting.md#picketpolicyunreadable
    - alert: PicketRemediationLeftover
      expr: time() - min by (node) (picket_remediation_leftover_since_seconds) > 30 * 60
      labels:
        severity: warning
      annotations:
        summary: "A hand-made remediation of node {{ $labels.node }} ended 30 minutes ago and still exists. Node HealthCheck makes no other while it does."
        runbook: docs/troubleshooting.md#picketremediationleftover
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
