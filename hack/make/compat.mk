.PHONY: test-api test-compat compat-baseline
test-api: ## Fail if the exported Go API breaks that of the last release
	go test -count=1 ./test/compat/goapi -run TestReleasedAPIIsKept

test-compat: tools ## Check the Go API, the names that users rely on, and an upgrade, against the last release
	go test -count=1 -p 2 -timeout 30m ./test/compat/...

compat-baseline: tools ## Record the commit or tag RELEASE as the last release
	hack/compat-baseline '$(RELEASE)'
