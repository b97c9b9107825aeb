rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
# A healthy operator: a quick remediation, a node that recovered, a machine that was meant to stay off, and a queue of checks.
- interval: 1m
  input_series:
  - {series: 'picket_agents_running', values: 0x30}
  - {series: 'picket_agents_queued', values: 5x30}
  - {series: 'picket_missing_permissions', values: 0x30}
  - {series: 'picket_template_ready{template_namespace="ns",template="t"}', values: 0 0 1x28}
  - {series: 'picket_template_failing_checks{template_namespace="ns",template="t"}', values: 0x30}
  - {series: 'picket_template_identity_mismatches{template_namespace="ns",template="t"}', values: 0x30}
  - {series: 'picket_remediation_running_since_seconds{node="a"}', values: 0 0 stale}
  - {series: 'picket_machine_left_off{node="a",reason="LeftOff"}', values: 1x30}
  - {series: 'picket_remediation_failed{node="b",reason="NodeRecovered"}', values: 1x30}
  # Node HealthCheck deletes a remediation that still has an outlet to switch on; a verdict ends; a power-on works only later.
  - {series: 'picket_remediation_failed{node="g",reason="RemediationDeleted"}', values: 1x4 stale}
  - {series: 'picket_remediation_failed{node="h",reason="VerdictWithdrawn"}', values: 1 stale}
  - {series: 'picket_remediation_failed{node="i",reason="PowerOnFailed"}', values: 1 stale}
  - {series: 'picket_remediation_leftover_since_seconds{node="a"}', values: 0x10 stale}
  # A node that is released at once, and one under planned work; a check that fails once.
  - {series: 'picket_node_down_since_seconds{node="a",state="Waiting"}', values: 0 stale}
  - {series: 'picket_node_down_since_seconds{node="a",state="Released"}', values: _ 0x29}
  - {series: 'picket_node_down_since_seconds{node="e",state="Planned"}', values: 0x30}
  - {series: 'picket_node_unfenceable{node="f",reason="ValidationFailed"}', values: 1x5 stale}
  # A node that is observed, one that is held for a moment, and a budget that is not spent.
  - {series: 'picket_remediation_held_since_seconds{node="c",reason="Observing"}', values: 0x30}
  - {series: 'picket_remediation_held_since_seconds{node="d",reason="CutLimitReached"}', values: 0x3 stale}
  - {series: 'picket_policy_mode_since_seconds{policy="p",mode="Observe"}', values: 0x30}
  - {series: 'picket_policy_mode_since_seconds{policy="short",mode="Paused"}', values: 0x30}
  - {series: 'picket_policy_cuts_left{policy="p"}', values: 1x30}
  - {series: 'picket_policy_ready{policy="p"}', values: 1x30}
  - {series: 'picket_policies_unreadable', values: 1 0x29}
  promql_expr_test:
  - {expr: 'count(max_over_time(ALERTS{alertstate="firing"}[30m]))', eval_time: 30m, exp_samples: []}

# Everything is wrong, and two replicas say so.
- interval: 1m
  input_series:
  - {series: 'picket_agents_running', values: 32x30}
  - {series: 'picket_agents_queued', values: 5x30}
  - {series: 'picket_missing_permissions{pod="1"}', values: 2x30}
  - {series: 'picket_missing_permissions{pod="2"}', values: 2x30}
  - {series: 'picket_template_ready{template_namespace="ns",template="t"}', values: 0x30}
  - {series: 'picket_template_failing_checks{template_namespace="ns",template="t"}', values: 3x30}
  - {series: 'picket_template_identity_mismatches{template_namespace="ns",template="t"}', values: 2x30}
  - {series: 'picket_remediation_running_since_seconds{node="a"}', values: 0x30}
  - {series: 'picket_remediation_failed{node="b",reason="FenceAgentFailed",pod="1"}', values: 1x30}
  - {series: 'picket_remediation_failed{node="b",reason="FenceAgentFailed",pod="2"}', values: 1x30}
  - {series: 'picket_machine_left_off{node="c",reason="PowerOnFailed"}', values: 1x30}
  promql_expr_test:
  - expr: count by (alertname) (ALERTS{alertstate="firing"})
    eval_time: 1m
    exp_samples:
    - {labels: '{alertname="PicketRemediationFailed"}', value: 1}
    - {labels: '{alertname="PicketWrongMachine"}', value: 1}
  - expr: count by (alertname) (ALERTS{alertstate="firing"})
    eval_time: 20m
    exp_samples:
    - {labels: '{alertname="PicketRemediationFailed"}', value: 1}
    - {labels: '{alertname="PicketWrongMachine"}', value: 1}
    - {labels: '{alertname="PicketRemediationStuck"}', value: 1}
    - {labels: '{alertname="PicketMachineLeftOff"}', value: 1}
    - {labels: '{alertname="PicketTemplateNotReady"}', value: 1}
    - {labels: '{alertname="PicketDeviceCheckFailing"}', value: 1}
    - {labels: '{alertname="PicketMissingPermissions"}', value: 1}
    - {labels: '{alertname="PicketAgentsQueued"}', value: 1}

# Policies hold nodes, and people forget things.
- interval: 1m
  input_series:
  - {series: 'picket_agents_running', values: 0x70}
  - {series: 'picket_remediation_held_since_seconds{node="a",reason="CutLimitReached",pod="1"}', values: 0x70}
  - {series: 'picket_remediation_held_since_seconds{node="a",reason="CutLimitReached",pod="2"}', values: 0x70}
  - {series: 'picket_machine_left_off{node="b",reason="NodeLimitReached"}', values: 1x70}
  - {series: 'picket_remediation_leftover_since_seconds{node="c"}', values: 0x70}
  - {series: 'picket_policy_cuts_left{policy="p"}', values: 0x70}
  - {series: 'picket_policy_mode_since_seconds{policy="pause",mode="Paused"}', values: 0x70}
  - {series: 'picket_policy_paused_until_seconds{policy="pause"}', values: 0x70}
  - {series: 'picket_policy_mode_since_seconds{policy="timed",mode="Paused"}', values: 0x70}
  - {series: 'picket_policy_paused_until_seconds{policy="timed"}', values: 7200x70}
  - {series: 'picket_policy_mode_since_seconds{policy="p",mode="Observe"}', values: 0x70}
  - {series: 'picket_policy_ready{policy="invalid"}', values: 0x70}
  - {series: 'picket_policies_unreadable', values: 0x30 1x40}
  promql_expr_test:
  - expr: count by (alertname) (ALERTS{alertstate="firing"})
    eval_time: 20m
    exp_samples:
    - {labels: '{alertname="PicketNodeHeld"}', value: 1}
    - {labels: '{alertname="PicketNodeLimitReached"}', value: 1}
    - {labels: '{alertname="PicketCutBudgetSpent"}', value: 1}
    - {labels: '{alertname="PicketPolicyUnreadable"}', value: 1}
  - expr: count by (alertname) (ALERTS{alertstate="firing"})
    eval_time: 65m
    exp_samples:
    - {labels: '{alertname="PicketNodeHeld"}', value: 1}
    - {labels: '{alertname="PicketNodeLimitReached"}', value: 1}
    - {labels: '{alertname="PicketCutBudgetSpent"}', value: 1}
    - {labels: '{alertname="PicketPolicyUnreadable"}', value: 2}
    - {labels: '{alertname="PicketPauseForgotten"}', value: 1}
    - {labels: '{alertname="PicketRemediationLeftover"}', value: 1}

# Kubernetes notices at 14 s that a node has failed. The replica that told of it goes, and the other goes on.
- interval: 1m
  input_series:
  - {series: 'picket_agents_running', values: 0x30}
  - {series: 'picket_node_down_since_seconds{node="a",state="Waiting",pod="1"}', values: _ 14 14 stale}
  - {series: 'picket_node_down_since_seconds{node="a",state="Waiting",pod="2"}', values: _ 14x29}
  - {series: 'picket_node_unfenceable{node="b",reason="WrongMachine",pod="1"}', values: 1 1 1 stale}
  - {series: 'picket_node_unfenceable{node="b",reason="WrongMachine",pod="2"}', values: 1x30}
  - {series: 'picket_node_fenced_timestamp_seconds{node="c",by="FirstLevel",pod="2"}', values: 0x30}
  - {series: 'picket_node_fenced_timestamp_seconds{node="d",by="LaterLevel",pod="2"}', values: 0x30}
  - {series: 'picket_policy_mode_since_seconds{policy="p",mode="Observe",pod="1"}', values: -1209601x2 stale}
  - {series: 'picket_policy_mode_since_seconds{policy="p",mode="Observe",pod="2"}', values: _ _ _ _ -1209601x26}
  promql_expr_test:
  - expr: count by (alertname, node) (ALERTS{alertstate="firing",node!=""})
    eval_time: 1m
    exp_samples:
    - {labels: '{alertname="PicketNodeDown",node="a"}', value: 1}
    - {labels: '{alertname="PicketNodeFenced",node="c"}', value: 1}
    - {labels: '{alertname="PicketNodeFenced",node="d"}', value: 1}
    - {labels: '{alertname="PicketFencedByLaterLevel",node="d"}', value: 1}
  - expr: count by (alertname) (ALERTS{alertstate="firing",node=~"a|"})
    eval_time: 3m
    exp_samples:
    - {labels: '{alertname="PicketNodeDown"}', value: 1}
    - {labels: '{alertname="PicketObserveForgotten"}', value: 1}
  - expr: count by (alertname, node) (ALERTS{alertstate="firing",node!=""})
    eval_time: 20m
    exp_samples:
    - {labels: '{alertname="PicketNodeDown",node="a"}', value: 1}
    - {labels: '{alertname="PicketNodeNotFenceable",node="b"}', value: 1}
    - {labels: '{alertname="PicketFencedByLaterLevel",node="d"}', value: 1}

# The operator stops being scraped.
- interval: 1m
  input_series:
  - {series: 'picket_agents_running', values: 0 0 stale}
  promql_expr_test:
  - expr: count by (alertname) (ALERTS{alertstate="firing"})
    eval_time: 10m
    exp_samples:
    - {labels: '{alertname="PicketDown"}', value: 1}
