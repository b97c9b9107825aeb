FUZZTIME ?= 1m
HISTORIES ?= 1000000

# The operator's packages that have tests.
RACE_PACKAGES ?= $$(go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}}{{end}}' ./api/... ./cmd/... ./controllers/... ./internal/... ./pkg/...)

.PHONY: test-race test-model test-sweep fuzz bench
test-race: tools ## Run the operator's unit tests, and two replicas in the lab, under the race detector
	@hack/packages cc
	CGO_ENABLED=1 go test -race -count=1 -p 2 -timeout 30m $(RACE_PACKAGES)
	go test -tags racelab -count=1 -timeout 30m ./test/race

test-model: ## Run the model test with a million histories (HISTORIES)
	go test -count=1 -timeout 0 ./test/model -v -run '^TestModel$$' -rapid.seed 0 -rapid.checks $$(($(HISTORIES) / 2))
	go test -count=1 -timeout 0 ./test/model/detection -v -rapid.seed 0 -rapid.checks $$(($(HISTORIES) / 50))

test-sweep: tools ## Crash at every step of every scenario, and try more seeds of a hostile API server
	go test -count=1 -timeout 3h ./test/faults -v -sweep -ginkgo.timeout 3h

fuzz: tools ## Run each fuzz target for FUZZTIME
	go test ./pkg/agent -run '^$$' -fuzz FuzzStdin -fuzztime $(FUZZTIME)
	go test ./pkg/agent -run '^$$' -fuzz FuzzRedact -fuzztime $(FUZZTIME)
	go test ./pkg/plan -run '^$$' -fuzz FuzzResolve -fuzztime $(FUZZTIME)

bench: control-plane ## Measure failover against the floor (BENCH='-rows growth'; BENCH=-help lists the flags)
	@hack/packages redfish ipmi azure pdu
	go run ./test/bench $(BENCH)
