# Every replica reports what the stored objects say, so the rules take the maximum over replicas.
# runbook_url is the name that Alertmanager's templates and consoles look for. runbook is the same, for templates that use that.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: picket
spec:
  groups:
  - name: picket
    interval: 15s
    rules:
    - alert: PicketNodeDown
      # Kubernetes notices a failure within 55 s. With this wait and the group's interval, that is under two minutes.
      expr: time() - min by (node) (picket_node_down_since_seconds{state="Waiting"}) > 45
      labels:
        severity: critical
      annotations:
        summary: "Node {{ $labels.node }} is down, and its workloads have not been released. To see why: kubectl picket status {{ $labels.node }}"
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodedown
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodedown
    - alert: PicketNodeNotFenceable
      expr: max by (node, reason) (picket_node_unfenceable) == 1
      for: 10m
      labels:
        severity: warning
      annotations:
        summary: "Node {{ $labels.node }} would not be fenced if it failed: {{ $labels.reason }}. To see all such nodes: kubectl picket doctor"
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodenotfenceable
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodenotfenceable
    - alert: PicketNodeFenced
      expr: time() - max by (node) (picket_node_fenced_timestamp_seconds) < 15 * 60
      labels:
        severity: warning
      annotations:
        summary: "Node {{ $labels.node }} was fenced. To see what happened: kubectl picket report {{ $labels.node }}"
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodefenced
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodefenced
    - alert: PicketFencedByLaterLevel
      expr: count by (node) (picket_node_fenced_timestamp_seconds{by="LaterLevel"}) > 0
      labels:
        severity: warning
      annotations:
        summary: "Node {{ $labels.node }} was fenced only after its first level had failed. To see why: kubectl picket report {{ $labels.node }}"
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketfencedbylaterlevel
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketfencedbylaterlevel
    - alert: PicketRemediationFailed
      # A request that was taken back is no failure, and PicketNodeDown fires if workloads still wait. A power-on holds up none, and
      # has PicketMachineLeftOff.
      expr: max by (node, reason) (picket_remediation_failed{reason!~"NodeRecovered|VerdictWithdrawn|RemediationDeleted|PowerOnFailed|HeldOff"}) == 1
      labels:
        severity: critical
      annotations:
        summary: "The remediation of node {{ $labels.node }} failed with {{ $labels.reason }}. Its workloads may still be down."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketremediationfailed
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketremediationfailed
    - alert: PicketRemediationStuck
      expr: time() - min by (node) (picket_remediation_running_since_seconds) > 15 * 60
      labels:
        severity: critical
      annotations:
        summary: "The remediation of node {{ $labels.node }} has not ended after 15 minutes."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketremediationstuck
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketremediationstuck
    - alert: PicketMachineLeftOff
      # LeftOff and HeldOff are what the action "off" asks for. NodeLimitReached has an alert of its own.
      expr: max by (node, reason) (picket_machine_left_off{reason!~"LeftOff|HeldOff|NodeLimitReached"}) == 1
      for: 5m
      labels:
        severity: warning
      annotations:
        summary: "The machine of node {{ $labels.node }}, or one of its outlets, may still be off: {{ $labels.reason }}. To see why: kubectl picket status {{ $labels.node }}"
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketmachineleftoff
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketmachineleftoff
    - alert: PicketNodeLimitReached
      expr: max by (node) (picket_machine_left_off{reason="NodeLimitReached"}) == 1
      labels:
        severity: warning
      annotations:
        summary: "Node {{ $labels.node }} was fenced too often, so its machine was left off. To bring it back: kubectl picket power-on {{ $labels.node }}"
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodelimitreached
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodelimitreached
    - alert: PicketNodeHeld
      # In the mode Observe, every remediation is meant to be held.
      expr: time() - min by (node, reason) (picket_remediation_held_since_seconds{reason!="Observing"}) > 5 * 60
      labels:
        severity: critical
      annotations:
        summary: "A policy has held the remediation of node {{ $labels.node }} for 5 minutes: {{ $labels.reason }}. Its workloads may still be down."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodeheld
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketnodeheld
    - alert: PicketCutBudgetSpent
      expr: min by (policy) (picket_policy_cuts_left) == 0
      for: 1m
      labels:
        severity: warning
      annotations:
        summary: "Policy {{ $labels.policy }} has spent its budget of cuts. The next running machine that fails has to wait."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketcutbudgetspent
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketcutbudgetspent
    - alert: PicketPauseForgotten
      expr: time() - min by (policy) (picket_policy_mode_since_seconds{mode="Paused"}) > 60 * 60 unless on (policy) picket_policy_paused_until_seconds > time()
      labels:
        severity: warning
      annotations:
        summary: "Policy {{ $labels.policy }} has paused fencing for more than an hour."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketpauseforgotten
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketpauseforgotten
    - alert: PicketObserveForgotten
      # Only the leader reports on policies, so the range bridges a change of leader.
      expr: time() - min by (policy) (min_over_time(picket_policy_mode_since_seconds{mode="Observe"}[3m])) > 14 * 24 * 60 * 60
      labels:
        severity: warning
      annotations:
        summary: "Policy {{ $labels.policy }} has been in the mode Observe for two weeks. Its nodes are not fenced."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketobserveforgotten
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketobserveforgotten
    - alert: PicketPolicyUnreadable
      expr: max(picket_policies_unreadable) == 1 or min by (policy) (picket_policy_ready) == 0
      for: 5m
      labels:
        severity: critical
      annotations:
        summary: "Picket cannot read or understand a policy, so it cuts no machine."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketpolicyunreadable
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketpolicyunreadable
    - alert: PicketRemediationLeftover
      expr: time() - min by (node) (picket_remediation_leftover_since_seconds) > 30 * 60
      labels:
        severity: warning
      annotations:
        summary: "A hand-made remediation of node {{ $labels.node }} ended 30 minutes ago and still exists. Node HealthCheck makes no other while it does."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketremediationleftover
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketremediationleftover
    - alert: PicketTemplateNotReady
      expr: min by (template_namespace, template) (picket_template_ready) == 0
      for: 10m
      labels:
        severity: warning
      annotations:
        summary: "Template {{ $labels.template_namespace }}/{{ $labels.template }} is not ready. A fence with it may fail."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#pickettemplatenotready
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#pickettemplatenotready
    - alert: PicketDeviceCheckFailing
      expr: max by (template_namespace, template) (picket_template_failing_checks) > 0
      for: 10m
      labels:
        severity: warning
      annotations:
        summary: "Template {{ $labels.template_namespace }}/{{ $labels.template }} has {{ $value }} node(s) whose fence device failed its check."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketdevicecheckfailing
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketdevicecheckfailing
    - alert: PicketWrongMachine
      expr: max by (template_namespace, template) (picket_template_identity_mismatches) > 0
      labels:
        severity: critical
      annotations:
        summary: "Template {{ $labels.template_namespace }}/{{ $labels.template }} has {{ $value }} node(s) whose fence device switches another node's machine."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketwrongmachine
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketwrongmachine
    - alert: PicketMissingPermissions
      expr: max(picket_missing_permissions) > 0
      for: 5m
      labels:
        severity: critical
      annotations:
        summary: "Picket lacks {{ $value }} permission(s). Its log has the rules to add."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketmissingpermissions
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketmissingpermissions
    - alert: PicketAgentsQueued
      expr: sum(picket_agents_queued) > 0 and on () count(picket_remediation_running_since_seconds) > 0
      for: 5m
      labels:
        severity: warning
      annotations:
        summary: "Fence agents have been waiting for a free place for 5 minutes while nodes are being remediated."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketagentsqueued
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketagentsqueued
    - alert: PicketDown
      expr: absent(picket_agents_running)
      for: 5m
      labels:
        severity: critical
      annotations:
        summary: "No replica of Picket can be scraped. A node that fails now may not be fenced."
        runbook_url: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketdown
        runbook: https://github.com/picket-operator/picket/blob/main/docs/troubleshooting.md#picketdown
