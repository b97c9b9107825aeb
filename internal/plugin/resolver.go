package plugin

import (
	"github.com/picket-operator/picket/internal/builtin"
	"github.com/picket-operator/picket/internal/builtin/all"
	"github.com/picket-operator/picket/internal/builtin/catalog"
	"github.com/picket-operator/picket/internal/plugin/agenttable"
	"github.com/picket-operator/picket/pkg/plan"
)

// offlineResolver knows the image's agents and the built-in drivers. It has no Secrets, and no device of it can be called.
func offlineResolver(allow []string) plan.Resolver {
	return plan.Resolver{Agents: agenttable.Shipped(), Builtin: catalog.New(builtin.New(all.Drivers()...)), Allow: allow}
}
