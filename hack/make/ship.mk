.PHONY: rbac
generate: rbac
rbac:
	$$($(TOOL) controller-gen) rbac:roleName=picket-manager paths=./pkg/permissions/... output:rbac:artifacts:config=config/rbac
