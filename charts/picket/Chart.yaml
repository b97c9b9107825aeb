apiVersion: v2
name: picket
description: Powers off failed nodes through fence agents and releases their workloads, for Node HealthCheck.
type: application
# make release replaces both versions.
version: 0.0.0-dev
appVersion: dev
kubeVersion: ">=1.30.0-0"
keywords: [fencing, high-availability, node-healthcheck, remediation]
