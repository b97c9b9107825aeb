.PHONY: test-api
test-api: ## Fail if the exported Go API breaks that of the last release
	go test -count=1 ./test/compat/goapi -run TestReleasedAPIIsKept
