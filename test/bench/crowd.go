package main

import (
	"context"
	"errors"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/process"
	"github.com/picket-operator/picket/test/lab/rack"
)

const fullCrowd = 50

// hanging measures one healthy machine's reboot, which is asked for just after those of 50 whose devices hang.
func hanging(ctx context.Context, b *bench) error {
	crowd := b.scaled(fullCrowd)
	const timeout = 10 * time.Second
	if err := b.startOperator(ctx); err != nil {
		return err
	}
	for range b.runs {
		nodes, err := b.addNodes(ctx, crowd+1)
		if err != nil {
			return err
		}
		err = lab.InParallel(ctx, crowd, func(ctx context.Context, i int) error {
			nodes[i].Redfish.SetFault(rack.Hangs)
			far := b.remediation(nodes[i].Redfish)
			far.Spec.Timeout, far.Spec.RetryCount, far.Spec.RetryInterval = &metav1.Duration{Duration: timeout}, new(int32(100)), &metav1.Duration{}
			return b.Client.Create(ctx, far)
		})
		if err != nil {
			return err
		}
		time.Sleep(time.Second)
		err = b.rebootBehindOthers(ctx, nodes[crowd])
		for _, node := range nodes {
			node.Redfish.SetFault(rack.Healthy)
		}
		_, successErr := b.awaitSuccess(ctx, len(nodes))
		if err := errors.Join(err, successErr, b.clear(ctx, nodes)); err != nil {
			return err
		}
	}
	return nil
}

// rebootBehindOthers uses IPMI, so that its agent can be told from the others.
func (b *bench) rebootBehindOthers(ctx context.Context, node *lab.Node) error {
	device, err := node.Device(rack.IPMI)
	if err != nil {
		return err
	}
	began := time.Now()
	if err := b.Client.Create(ctx, b.remediation(device)); err != nil {
		return err
	}
	err = await(ctx, 50*time.Millisecond, func(context.Context) (bool, error) {
		return slices.ContainsFunc(b.manager.Agents(), func(agent process.Info) bool {
			return slices.Contains(agent.Args, "/usr/sbin/"+device.Agent()) && !slices.Contains(agent.Args, "metadata")
		}), nil
	})
	b.add(figure{"the healthy device's agent starts", seconds}, time.Since(began).Seconds())
	err = errors.Join(err, await(ctx, 100*time.Millisecond, func(context.Context) (bool, error) { return len(node.Changes()) == 2, nil }))
	b.addSteps(began, []*lab.Node{node}, nil)
	return err
}

// manyAzure measures the memory of the manager and its agents together, with every place for an agent taken.
func manyAzure(ctx context.Context, b *bench) error {
	crowd := b.scaled(fullCrowd)
	if err := b.startOperator(ctx); err != nil {
		return err
	}
	for range b.runs {
		nodes, err := b.addNodes(ctx, crowd)
		if err != nil {
			return err
		}
		err = lab.InParallel(ctx, crowd, func(ctx context.Context, i int) error {
			nodes[i].Azure.SetDelay(5 * time.Second)
			return b.Client.Create(ctx, b.remediation(nodes[i].Azure))
		})
		if err != nil {
			return err
		}
		peak := 0.0
		err = await(ctx, 250*time.Millisecond, func(context.Context) (bool, error) {
			total, rebooted := residentMemory(b.manager.PID()), 0
			for _, agent := range b.manager.Agents() {
				total += residentMemory(agent.PID)
			}
			for _, node := range nodes {
				rebooted += len(node.Changes()) / 2
			}
			peak = max(peak, total)
			return rebooted == crowd, nil
		})
		b.add(figure{"peak memory with the agents", mebibytes}, peak)
		_, successErr := b.awaitSuccess(ctx, crowd)
		if err := errors.Join(err, successErr, b.clear(ctx, nodes)); err != nil {
			return err
		}
	}
	return nil
}
