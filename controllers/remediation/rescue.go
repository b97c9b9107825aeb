package remediation

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/pkg/remediation"
)

const rescuePause = time.Second

// rescue powers on the control-plane nodes that this leader owes an on. Their fence may be what took the API server
// away, and then no other leader could ever follow.
func (s *shift) rescue() {
	// A successor waits one timeout before it trusts the device, so all must be over by then.
	began := time.Now()
	if succession := s.term.EarliestSuccession(); succession.Before(began) {
		began = succession
	}
	var rescues sync.WaitGroup
	for node, desk := range s.allDesks() {
		ctx := log.IntoContext(context.WithoutCancel(s.ctx), log.FromContext(s.ctx).WithValues("node", node))
		for _, debt := range desk.State().Debts {
			rescues.Go(func() { s.repay(ctx, debt, began) })
		}
	}
	rescues.Wait()
}

// repay sends on until it has switched the power, since an off that was cut short may land after the first.
func (s *shift) repay(ctx context.Context, debt remediation.Debt, began time.Time) {
	timeout := debt.Device.Timeout
	ctx, cancel := context.WithDeadline(ctx, began.Add(timeout))
	defer cancel()
	inTime := func() bool { return time.Since(began) < timeout/2 }
	for inTime() {
		result := power.Call(ctx, debt.Device.Power, power.On, power.Request{Timeout: timeout, Priority: power.PriorityOwedOn, Gate: inTime})
		log.FromContext(ctx).Info("Sent on to a control-plane node before exiting", "outcome", result.Outcome, "message", result.Message)
		if result.Outcome == power.Succeeded && (result.Changed || debt.KnownOff) {
			return
		}
		time.Sleep(rescuePause)
	}
}

// isAnswer reports whether err is a refusal by an API server that works.
func isAnswer(err error) bool {
	refusal, ok := errors.AsType[*apierrors.StatusError](err)
	return ok && refusal.Status().Code < http.StatusInternalServerError
}
