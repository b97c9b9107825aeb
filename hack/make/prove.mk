FUZZTIME ?= 1m
HISTORIES ?= 1000000

.PHONY: test-model test-sweep fuzz bench
test-model: ## Run the model test with a million histories (HISTORIES)
	go test -count=1 -timeout 0 ./test/model -v -run '^TestModel$$' -rapid.checks $$(($(HISTORIES) / 2))

test-sweep: tools ## Crash at every step of every scenario, and try more seeds of a hostile API server
	go test -count=1 -timeout 3h ./test/faults -v -sweep -ginkgo.timeout 3h

fuzz: tools ## Run each fuzz target for FUZZTIME
	go test ./pkg/agent -run '^$$' -fuzz FuzzStdin -fuzztime $(FUZZTIME)
	go test ./pkg/agent -run '^$$' -fuzz FuzzRedact -fuzztime $(FUZZTIME)
	go test ./pkg/plan -run '^$$' -fuzz FuzzResolve -fuzztime $(FUZZTIME)

bench: control-plane ## Measure failover against the floor (BENCH='-rows growth'; BENCH=-help lists the flags)
	@hack/packages redfish ipmi azure
	go run ./test/bench $(BENCH)
