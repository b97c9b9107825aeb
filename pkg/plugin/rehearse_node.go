package plugin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
)

// nodeRehearsal takes one node through its levels. It stores each step in the node's record before it acts.
type nodeRehearsal struct {
	*rehearsal
	*plannedNode
	prefix string
	// touched is true once the record has changed, and failed once a level has.
	touched, failed bool
}

func (n *nodeRehearsal) say(format string, args ...any) {
	n.Text().Printf("%s %s\n", n.prefix, console.Line(fmt.Sprintf(format, args...)))
}

func (n *nodeRehearsal) refresh(ctx context.Context) error {
	m, err := n.Machine(ctx, n.machine.Name)
	if err == nil {
		n.machine = m
	}
	return err
}

// store also works after an interrupt.
func (n *nodeRehearsal) store(ctx context.Context, cordon *bool) error {
	n.touched = true
	return n.storeRecord(context.WithoutCancel(ctx), n.machine.Node, n.record, cordon)
}

func (n *nodeRehearsal) prove(ctx context.Context) error {
	if err := n.refresh(ctx); err != nil {
		return err
	}
	if n.record = cluster.ReadProofs(n.machine.Node); n.record.Progress == nil {
		n.record.Progress = &cluster.RehearsalProgress{}
	}
	progress := n.record.Progress
	if progress.Devices != n.devices || time.Since(progress.Since.Time) >= n.maxAge {
		progress.Since, progress.Devices, progress.Passed = metav1.Now(), n.devices, nil
		if progress.Trial != nil { // It says nothing of today's devices.
			progress.Trial.Failed = true
		}
	}
	err := n.proveLevels(ctx)
	switch {
	case err == nil:
		n.record = cluster.ProofRecord{Proof: &cluster.Proof{Time: metav1.Now(), Template: cluster.Ref(n.template), Levels: n.Levels, Devices: n.devices}}
	case progress.Trial != nil:
		return errors.Join(fmt.Errorf("%w; the node stays cordoned, since it may be off or go off", err), n.store(ctx, nil))
	case !n.touched && !progress.Cordoned:
		return err
	}
	var cordon *bool
	if progress.Cordoned {
		progress.Cordoned, cordon = false, new(false)
	}
	if storeErr := n.store(ctx, cordon); storeErr != nil {
		return errors.Join(err, storeErr)
	}
	if cordon != nil {
		n.say("uncordoned")
	}
	if err == nil {
		n.say("passed")
	}
	return err
}

func (n *nodeRehearsal) proveLevels(ctx context.Context) error {
	if err := n.resumeTrial(ctx); err != nil {
		return err
	}
	left := slices.DeleteFunc(slices.Clone(n.Levels), func(level int32) bool { return slices.Contains(n.record.Progress.Passed, level) })
	if len(left) == 0 {
		return nil
	}
	// A node is not drained for a cut that would be refused.
	if _, err := n.awaitTurn(ctx, len(left)); err != nil {
		return err
	}
	if err := n.drain(ctx); err != nil {
		return err
	}
	for i, level := range left {
		override, err := n.awaitTurn(ctx, len(left)-i)
		if err != nil {
			return err
		}
		if err := n.try(ctx, level, override); err != nil {
			return err
		}
	}
	return nil
}
