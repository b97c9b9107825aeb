package doctor

import (
	"context"
	"errors"
	"fmt"

	"github.com/picket-operator/picket/pkg/metal3"
	"github.com/picket-operator/picket/pkg/operator/permissions"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/words"
)

// examineMetal3 finds the hosts that Metal3 would power on after a fence, and those that it keeps off for nobody.
func (e *examination) examineMetal3(ctx context.Context) error {
	hosts, err := e.Hosts(ctx, e.nodes)
	if err != nil {
		return err
	}
	var (
		anyKeptOn bool
		unheld    []string
	)
	for _, m := range e.machines {
		host := hosts[m.Name]
		if host == nil || !host.IsKeptOn() || len(m.Status().Templates) == 0 {
			continue
		}
		if anyKeptOn = true; !metal3.ReferenceOf(m.Node).Names(host) {
			unheld = append(unheld, m.Name+" (its provider ID has another host's UID or consumer)")
		} else if why := host.CannotBeHeld(); why != "" {
			unheld = append(unheld, fmt.Sprintf("%s (%s)", m.Name, why))
		}
	}
	if len(unheld) > 0 {
		e.warn("nothing, for reboots; where a machine must stay off, first give its host the annotation baremetalhost.metal3.io/detached",
			"Metal3 powers these nodes on again within a minute of a fence, since their hosts cannot be held off: %s", words.List(unheld))
	}
	if anyKeptOn {
		err = e.examineOptionalRole(ctx, "picket-metal3", permissions.ToHoldHosts(), "Metal3 powers a fenced machine on again within a minute")
	}
	left, leftErr := e.LeftoverHolds(ctx)
	for _, hold := range left {
		e.fail(fmt.Sprintf("kubectl -n %s annotate baremetalhost %s %s-", hold.Host.Namespace, hold.Host.Name, hold.Annotation),
			"Metal3 keeps the host %s off for Picket, and no remediation asks for that", cluster.Ref(hold.Host))
	}
	return errors.Join(err, leftErr)
}
