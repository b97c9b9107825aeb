package driver

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/history"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/taints"
	"github.com/picket-operator/picket/pkg/workloads"
)

func (p *pass) act(ctx context.Context, r *record, effect remediation.Effect) error {
	switch effect := effect.(type) {
	case remediation.Forget:
		p.records = slices.DeleteFunc(p.records, func(other *record) bool { return other == r })
	case remediation.HandOver:
		p.outcome.HandOver = true
	case remediation.Resolve:
		p.world.Crew.Resolve(ctx, r.FenceAgentsRemediation, p.node.current, func(plan remediation.Plan) {
			p.post(func() { r.memory.Resolved(plan) })
		})
	case remediation.Run:
		r.withdraw = make(chan struct{})
		p.world.Crew.Run(ctx, effect, r.withdraw, func(result agent.Result) {
			p.post(func() { r.memory.Ran(result) })
		})
	case remediation.Withdraw:
		close(r.withdraw)
	case remediation.Sweep:
		p.sweep(ctx, r, effect.Until)
	case remediation.Vet:
		sign, err := p.world.API.SignOfLife(ctx, p.name)
		r.memory.Vetted(sign, err, p.world.Now())
		return err
	case remediation.Edit:
		return p.edit(ctx, r, effect)
	}
	return nil
}

func (d *Desk) sweep(ctx context.Context, r *record, until time.Time) {
	if r.sweeper == nil {
		r.sweeper = d.world.Crew.NewSweeper(r.FenceAgentsRemediation)
	}
	fenced := d.node.current
	permit := func() bool {
		node := d.world.Cache.Node(d.name)
		booted := fenced != nil && node != nil && newer(node, fenced) && node.Status.NodeInfo.BootID != fenced.Status.NodeInfo.BootID
		return !booted && d.mayForce(until)
	}
	r.sweeper(ctx, permit, func(report workloads.Tally) {
		now := d.world.Now()
		d.post(func() { r.memory.Swept(report, now) })
	})
}

func (d *Desk) mayForce(until time.Time) bool {
	return d.world.Now().Before(until) && d.world.Leading()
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

func (d *Desk) edit(ctx context.Context, r *record, edit remediation.Edit) error {
	var (
		wrote, lapsed bool
		err           error
	)
	now := d.world.Now()
	switch edit.Kind {
	case remediation.AddFinalizer, remediation.RemoveFinalizer, remediation.RemoveConfirmation:
		err = d.editRemediation(ctx, r, edit.Kind)
		wrote = err == nil
	case remediation.AddNoSchedule:
		wrote, err = d.editNode(ctx, func(node *corev1.Node) bool { return taints.AddRemediation(node, now) })
	case remediation.RemoveNoSchedule:
		wrote, err = d.editNode(ctx, taints.RemoveRemediation)
	case remediation.AddOutOfService:
		// The deadline also ends the client's own retries.
		ctx, cancel := context.WithTimeout(ctx, edit.Until.Sub(now))
		defer cancel()
		wrote, err = d.editNode(ctx, func(node *corev1.Node) bool {
			lapsed = !d.mayForce(edit.Until.Add(-remediation.TaintAllowance)) || node.Status.NodeInfo.BootID != r.Status.Node.FencedBootID
			return !lapsed && taints.AddOutOfService(node, now)
		})
	case remediation.RemoveOutOfService:
		wrote, err = d.editNode(ctx, func(node *corev1.Node) bool { return taints.RemoveOutOfService(node, edit.Claim) })
	case remediation.RecordHistory:
		wrote, err = d.editNode(ctx, func(node *corev1.Node) bool { return history.Add(node, edit.Entry) })
	}
	if !lapsed {
		r.memory.Edited(edit.Kind, err, d.world.Now())
	}
	if event, has := announcements[edit.Kind]; has && wrote {
		d.world.Reporter.Event(r.FenceAgentsRemediation, event)
	}
	return err
}

func (d *Desk) editRemediation(ctx context.Context, r *record, kind remediation.EditKind) (err error) {
	var stored *v1alpha1.FenceAgentsRemediation
	if kind == remediation.RemoveConfirmation {
		stored, err = d.world.API.RemoveAnnotation(ctx, r.FenceAgentsRemediation, v1alpha1.AnnotationConfirmedOff)
	} else {
		finalizers := slices.DeleteFunc(slices.Clone(r.Finalizers), func(name string) bool { return name == v1alpha1.Finalizer })
		if kind == remediation.AddFinalizer {
			finalizers = append(finalizers, v1alpha1.Finalizer)
		}
		stored, err = d.world.API.WriteFinalizers(ctx, r.FenceAgentsRemediation, finalizers)
	}
	if err != nil {
		r.doubtful = true
		return fmt.Errorf("editing its metadata: %w", err)
	}
	r.FenceAgentsRemediation = stored
	r.Gone = stored.DeletionTimestamp != nil && len(stored.Finalizers) == 0
	return nil
}

func (d *Desk) editNode(ctx context.Context, edit func(*corev1.Node) bool) (wrote bool, err error) {
	d.node.current, wrote, err = d.world.API.EditNode(ctx, d.node.current, edit)
	d.node.doubtful = err != nil
	return wrote, err
}
