SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DEFAULT_GOAL := help

# -trimpath lets every checkout share one build cache.
export GOFLAGS += -trimpath
export CGO_ENABLED := 0

# $(TOOL) NAME prints the path of a tool, which it installs if need be.
TOOL := $(CURDIR)/hack/tool
CONTROL_PLANE := etcd kube-apiserver kube-controller-manager kube-scheduler kubectl

AGENT ?= redfish
PACKAGES ?= ./...

.PHONY: help build test demo tools control-plane generate api vendor lint verify clean

help: ## List the targets
	@grep -hE '^[a-z0-9-]+:.*## ' $(MAKEFILE_LIST) | awk -F ':.*## ' '{ printf "  %-18s %s\n", $$1, $$2 }'

build: ## Build bin/manager and bin/kubectl-picket
	go build -o bin/ ./cmd/...

# Each lab suite runs a control plane, so two at once are enough for any machine.
test: tools ## Run the tests (PACKAGES=./test/e2e for some)
	go test -count=1 -p 2 -timeout 30m $(PACKAGES)

demo: control-plane ## Fence a failed node in the lab (AGENT=redfish, ipmi or azure)
	@case '$(AGENT)' in redfish | ipmi | azure) ;; *) echo "AGENT must be redfish, ipmi or azure, not '$(AGENT)'" >&2; exit 2 ;; esac
	@hack/packages $(AGENT)
	go run ./test/demo -agent $(AGENT)

tools: control-plane ## Install what the tests need
	@hack/packages redfish ipmi pyghmi azure pdu others
	@for name in helm kustomize moto promtool; do $(TOOL) $$name >/dev/null; done

control-plane:
	@for name in $(CONTROL_PLANE); do $(TOOL) $$name >/dev/null; done

generate: api ## Regenerate code and manifests

api:
	$$($(TOOL) controller-gen) object crd paths=./api/... output:crd:artifacts:config=config/crd/bases

vendor: ## Refresh go.mod, go.sum and vendor/
	go mod tidy
	go mod vendor

# golangci-lint's cache holds absolute paths, so one that another checkout has filled gives false findings.
lint: export GOLANGCI_LINT_CACHE := $(CURDIR)/bin/lint-cache
lint: ## Run go vet, golangci-lint and actionlint
	go vet -tags image,release,racelab,cluster ./...
	$$($(TOOL) golangci-lint) run ./...
	$$($(TOOL) actionlint)

verify: ## Check that generated files and vendor/ are current
	hack/verify-generated

clean: ## Remove what was built
	rm -rf bin dist

include hack/make/*.mk
