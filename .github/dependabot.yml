version: 2
updates:
# Dependabot refreshes vendor/ too.
- package-ecosystem: gomod
  directory: /
  schedule:
    interval: weekly
  groups:
    # These compile only in matching versions.
    kubernetes:
      patterns: ["k8s.io/*", "sigs.k8s.io/*"]
    libraries:
      patterns: ["*"]
      exclude-patterns: ["k8s.io/*", "sigs.k8s.io/*"]
- package-ecosystem: gomod
  directories: ["/hack/tools/*"]
  schedule:
    interval: monthly
  # Go marks the module of a tool as indirect.
  allow:
  - dependency-type: all
  groups:
    tools:
      patterns: ["*"]
- package-ecosystem: github-actions
  directory: /
  schedule:
    interval: monthly
  groups:
    actions:
      patterns: ["*"]
# Dependabot sees only an image that a FROM line names outright. One that comes from an ARG is raised by hand.
- package-ecosystem: docker
  directory: /
  schedule:
    interval: monthly
