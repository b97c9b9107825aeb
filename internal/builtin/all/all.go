// Package all lists the built-in drivers.
package all

import (
	"os"

	"github.com/picket-operator/picket/internal/builtin"
	"github.com/picket-operator/picket/internal/builtin/aws"
	"github.com/picket-operator/picket/internal/builtin/azure"
	"github.com/picket-operator/picket/internal/builtin/ipmi"
	"github.com/picket-operator/picket/internal/builtin/redfish"
	"github.com/picket-operator/picket/internal/builtin/vsphere"
)

// Drivers returns a new one of each.
func Drivers() []builtin.Driver {
	return []builtin.Driver{
		aws.New(os.Getenv),
		azure.New(os.Getenv),
		redfish.New(os.Getenv),
		ipmi.Driver{},
		vsphere.New(os.Getenv),
	}
}
