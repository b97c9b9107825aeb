package executor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/policy"
	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/pkg/history"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/taints"
)

func (p *pass) act(ctx context.Context, r *record, effect remediation.Effect) error {
	switch effect := effect.(type) {
	case remediation.Forget:
		p.records = slices.DeleteFunc(p.records, func(other *record) bool { return other == r })
	case remediation.HandOver:
		p.outcome.HandOver = true
	case remediation.Resolve:
		p.env.Runner.Resolve(ctx, r.FenceAgentsRemediation, p.node.current, func(plan remediation.Plan) {
			p.post(func() { r.memory.Resolved(plan) })
		})
	case remediation.Run:
		r.withdraw = make(chan struct{})
		p.env.Runner.Run(ctx, effect, r.withdraw, func(result power.Result) {
			p.post(func() { r.memory.Ran(result) })
		})
	case remediation.Admit:
		p.env.Policies.Admit(effect.Request, func(answer policy.Answer) {
			p.post(func() { r.memory.Admitted(answer) })
		})
	case remediation.Withdraw:
		close(r.withdraw)
	case remediation.DeletePods:
		p.deletePods(ctx, r, effect.Until)
	case remediation.CheckLiveness:
		return p.checkLiveness(ctx, r)
	case remediation.Edit:
		return p.edit(ctx, r, effect)
	}
	return nil
}

func (e *NodeExecutor) checkLiveness(ctx context.Context, r *record) error {
	asked := e.env.Now()
	if err := e.rereadNode(ctx); err != nil {
		return err
	}
	heartbeat, err := e.env.API.GetHeartbeat(ctx, e.name)
	heartbeat.Asked, heartbeat.Answered, heartbeat.Err = asked, e.env.Now(), err
	r.memory.LivenessChecked(e.nodeOf(r), heartbeat)
	e.publish(r)
	return nil
}

// nodeOf is the Node that a remediation began with, or nil.
func (e *NodeExecutor) nodeOf(r *record) *corev1.Node {
	if r.Concerns(e.node.current) {
		return e.node.current
	}
	return nil
}

// announcements are the events of the edits that have one.
var announcements = map[remediation.EditKind]remediation.Event{
	remediation.AddFinalizer:       {Reason: medik8s.EventAddFinalizer, Message: "the finalizer was added"},
	remediation.RemoveFinalizer:    {Reason: medik8s.EventRemoveFinalizer, Message: "the finalizer was removed"},
	remediation.AddNoSchedule:      {Reason: medik8s.EventAddRemediationTaint, Message: "the NoSchedule taint was added", OnNode: true},
	remediation.RemoveNoSchedule:   {Reason: medik8s.EventRemoveRemediationTaint, Message: "the NoSchedule taint was removed", OnNode: true},
	remediation.AddOutOfService:    {Reason: medik8s.EventAddOutOfServiceTaint, Message: "the out-of-service taint was added", OnNode: true},
	remediation.RemoveOutOfService: {Reason: medik8s.EventRemoveOutOfServiceTaint, Message: "the out-of-service taint was removed", OnNode: true},
}

func (e *NodeExecutor) edit(ctx context.Context, r *record, edit remediation.Edit) error {
	now, write := e.env.Now(), NodeWrite{Node: e.node.current, Timeout: timing.Request}
	switch edit.Kind {
	case remediation.AddFinalizer, remediation.RemoveFinalizer, remediation.RemoveConfirmation:
		return e.editRemediation(ctx, r, edit.Kind)
	case remediation.DeleteRemediation:
		r.uncertain = true
		err := e.env.API.DeleteRemediation(ctx, r.FenceAgentsRemediation)
		e.edited(r, edit.Kind, err == nil, err)
		return errors.Join(err, e.rereadUncertain(ctx))
	case remediation.AddOutOfService:
		e.addOutOfService(ctx, r, edit.Until)
		return nil
	case remediation.AddNoSchedule:
		write.Edit = func(node *corev1.Node) bool { return taints.AddRemediation(node, now) }
	case remediation.RemoveNoSchedule:
		write.Edit = taints.RemoveRemediation
	case remediation.RemoveOutOfService:
		write.Edit = func(node *corev1.Node) bool { return taints.RemoveOutOfService(node, edit.Claim) }
	case remediation.RecordHistory:
		write.Edit = func(node *corev1.Node) bool { return history.Add(node, edit.Entry) }
	}
	e.writeNode(ctx, write, func(wrote bool, err error) { e.edited(r, edit.Kind, wrote, err) })
	return nil
}

// writeNode works in the background, since an admission webhook may hold the write for its whole timeout. It calls
// done under the executor's lock.
func (e *NodeExecutor) writeNode(ctx context.Context, write NodeWrite, done func(wrote bool, err error)) {
	e.node.writing = true
	e.env.Runner.WriteNode(ctx, write, func(latest *corev1.Node, wrote bool, err error) {
		e.post(func() {
			if known := e.node.current; known != nil && known.UID == latest.UID && newer(latest, known) {
				e.node.current = latest
			}
			e.node.writing, e.node.uncertain = false, e.node.uncertain || err != nil
			done(wrote, err)
		})
	})
}

func (e *NodeExecutor) edited(r *record, kind remediation.EditKind, wrote bool, err error) {
	r.memory.Edited(kind, err, e.env.Now())
	if event, has := announcements[kind]; has && wrote {
		e.env.Reporter.Event(r.FenceAgentsRemediation, event)
	}
}

func (e *NodeExecutor) editRemediation(ctx context.Context, r *record, kind remediation.EditKind) (err error) {
	var stored *v1alpha1.FenceAgentsRemediation
	if kind == remediation.RemoveConfirmation {
		stored, err = e.env.API.RemoveAnnotation(ctx, r.FenceAgentsRemediation, v1alpha1.AnnotationConfirmedOff)
	} else {
		finalizers := slices.DeleteFunc(slices.Clone(r.Finalizers), func(name string) bool { return name == v1alpha1.Finalizer })
		if kind == remediation.AddFinalizer {
			finalizers = append(finalizers, v1alpha1.Finalizer)
		}
		stored, err = e.env.API.WriteFinalizers(ctx, r.FenceAgentsRemediation, finalizers)
	}
	if apierrors.IsConflict(err) {
		r.memory.EditDropped(kind)
	} else {
		e.edited(r, kind, err == nil, err)
	}
	if err != nil {
		r.uncertain = true
		return fmt.Errorf("editing its metadata: %w", err)
	}
	r.FenceAgentsRemediation = stored
	r.Gone = stored.DeletionTimestamp != nil && len(stored.Finalizers) == 0
	return nil
}
