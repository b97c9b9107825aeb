package model_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/driver"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/taints"
	"github.com/picket-operator/picket/test/checker"
)

var (
	errServer   = errors.New("the request failed")
	errConflict = apierrors.NewConflict(schema.GroupResource{}, "", errors.New("it has been modified"))
	errNotFound = apierrors.NewNotFound(schema.GroupResource{}, "")
)

// operator is one process, and all of the driver's World.
type operator struct {
	*world
	desk           *driver.Desk
	dead, draining bool
	// inFlight are the commands that its agents have sent.
	inFlight []*command
}

func (w *world) startOperator() {
	o := &operator{world: w}
	o.desk = driver.NewDesk(nodeName, &driver.World{
		Cache: o, API: o, Crew: o, Reporter: o,
		Now:     func() time.Time { return w.now },
		Leading: func() bool { return !o.dead },
		Wake:    func(string) { w.wakeAt(w.now) },
	}, nil)
	w.operator = o
	w.wakeAt(w.now)
}

func (o *operator) pass() {
	if o.dead {
		return
	}
	outcome, err := o.desk.Pass(context.Background(), remediation.Operator{Elected: true, Draining: o.draining})
	switch {
	case err != nil && strings.Contains(err.Error(), "not at rest"):
		o.fail(err.Error())
	case err != nil:
		o.wakeAt(o.now.Add(o.upTo(3 * time.Second)))
	case !outcome.Until.IsZero():
		o.wakeAt(outcome.Until)
	}
	if o.draining && !o.desk.State().AgentInFlight {
		o.die()
	}
}

func (o *operator) die() {
	if o.dead {
		return
	}
	o.dead = true
	for _, c := range o.inFlight {
		o.after(agentTimeout, c.land)
	}
	o.ghostLost = o.ghostLost || o.owesGhost()
	o.duplicateMissed = o.duplicateMissed || o.someRemoved && slices.ContainsFunc(o.stored, func(object *v1alpha1.FenceAgentsRemediation) bool {
		return object.Status.Phase == "" || object.Status.Phase == v1alpha1.PhasePending
	})
	o.after(o.upTo(20*time.Second), o.startOperator)
}

// owesGhost reports whether a remediation was deleted while one more on was to follow, and that is not yet over.
func (o *operator) owesGhost() bool {
	last := map[types.UID]*v1alpha1.FenceAgentsRemediation{}
	for _, event := range o.history.Events {
		if stored, ok := event.Fact.(checker.RemediationStored); ok {
			last[stored.Object.UID] = stored.Object
		}
	}
	for _, object := range last {
		if object.DeletionTimestamp != nil && slices.ContainsFunc(object.Status.Devices, func(d v1alpha1.DeviceStatus) bool { return d.OffMayLandUntil != nil }) {
			return true
		}
	}
	return false
}

// request carries out one request, with whatever mishap awaits it.
func (o *operator) request(writes bool, serve func() error) error {
	o.tick()
	o.advance(o.now.Add(o.upTo(10 * time.Millisecond)))
	switch {
	case o.dead, o.spend(serverError):
		return errServer
	case writes && o.spend(conflict):
		return errConflict
	}
	err := serve()
	if writes && o.spend(crashAfterWrite) {
		o.die()
	}
	if o.spend(slowReply) {
		o.advance(o.now.Add(o.upTo(remediation.ConfirmationLife)))
	}
	if o.dead || o.spend(lostReply) {
		return errServer
	}
	return err
}

func (o *operator) Remediations(string) []*v1alpha1.FenceAgentsRemediation  { return o.cached }
func (o *operator) Node(string) *corev1.Node                                { return o.cachedNode }
func (*operator) Event(*v1alpha1.FenceAgentsRemediation, remediation.Event) {}
func (*operator) Finished(*v1alpha1.FenceAgentsRemediation)                 {}

func (o *operator) Volumes(*corev1.Node) ([]string, bool) {
	if o.volumeAttached {
		return []string{"volume"}, true
	}
	return nil, false
}

func (o *operator) GetRemediation(_ context.Context, key types.NamespacedName) (object *v1alpha1.FenceAgentsRemediation, err error) {
	err = o.request(false, func() error {
		if object = o.find(key.Name); object == nil {
			return errNotFound
		}
		return nil
	})
	return object, err
}

func (o *operator) write(object *v1alpha1.FenceAgentsRemediation, edit func(*v1alpha1.FenceAgentsRemediation)) (*v1alpha1.FenceAgentsRemediation, error) {
	edited := *object
	edit(&edited)
	return &edited, o.request(true, func() error {
		switch current := o.find(object.Name); {
		case current == nil:
			return errNotFound
		case current.ResourceVersion != object.ResourceVersion:
			return errConflict
		}
		o.store(&edited, checker.Operator)
		return nil
	})
}

func (o *operator) WriteStatus(
	_ context.Context, object *v1alpha1.FenceAgentsRemediation, status *v1alpha1.FenceAgentsRemediationStatus,
) (*v1alpha1.FenceAgentsRemediation, error) {
	return o.write(object, func(edited *v1alpha1.FenceAgentsRemediation) { edited.Status = *status })
}

func (o *operator) WriteFinalizers(_ context.Context, object *v1alpha1.FenceAgentsRemediation, finalizers []string) (*v1alpha1.FenceAgentsRemediation, error) {
	return o.write(object, func(edited *v1alpha1.FenceAgentsRemediation) { edited.Finalizers = finalizers })
}

func (o *operator) RemoveAnnotation(_ context.Context, object *v1alpha1.FenceAgentsRemediation, key string) (*v1alpha1.FenceAgentsRemediation, error) {
	return o.write(object.DeepCopy(), func(edited *v1alpha1.FenceAgentsRemediation) { delete(edited.Annotations, key) })
}

func (o *operator) GetNode(context.Context, string) (node *corev1.Node, err error) {
	err = o.request(false, func() error {
		if node = o.node; node == nil {
			return errNotFound
		}
		return nil
	})
	return node, err
}

func (o *operator) EditNode(ctx context.Context, node *corev1.Node, edit func(*corev1.Node) bool) (*corev1.Node, bool, error) {
	for {
		edited := node.DeepCopy()
		if !edit(edited) {
			return node, false, nil
		}
		if deadline, has := ctx.Deadline(); has && time.Until(deadline) < remediation.TaintAllowance/10 {
			o.fail("the out-of-service taint is sent with no time left to be answered")
		}
		err := o.request(true, func() error {
			if o.node == nil || o.node.ResourceVersion != node.ResourceVersion {
				return errConflict
			}
			o.storeNode(edited, checker.Operator)
			return nil
		})
		if err == nil {
			return edited, true, nil
		} else if !apierrors.IsConflict(err) {
			return node, false, err
		}
		fresh, err := o.GetNode(ctx, nodeName)
		if apierrors.IsNotFound(err) || err == nil && fresh.UID != node.UID {
			err = taints.ErrNodeGone
		}
		if err != nil {
			return node, false, err
		}
		node = fresh
	}
}

func (o *operator) SignOfLife(context.Context, string) (sign string, err error) {
	err = o.request(false, func() error {
		if o.power == checker.On {
			sign = "the node is Ready"
		}
		return nil
	})
	return sign, err
}
