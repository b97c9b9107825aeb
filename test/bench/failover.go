package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
)

// podNamespaces is how many namespaces hold a node's pods.
const podNamespaces = 10

// failover is the loss of some nodes at once.
type failover struct {
	nodes, pods, namespaces int
	// others is how many pods run on nodes that stay.
	others int
	// deadBMCs leaves only the outlets, in a second level.
	deadBMCs bool
}

func (f failover) run(ctx context.Context, b *bench) error {
	f.nodes, f.namespaces, f.others = b.scaled(f.nodes), max(b.scaled(f.namespaces), podNamespaces), b.scaled(f.others)
	if err := b.addNamespaces(ctx, f.namespaces); err != nil {
		return err
	}
	err := lab.InParallel(ctx, f.others, func(ctx context.Context, i int) error {
		return b.Client.Create(ctx, lab.Pod(namespaceName(i%f.namespaces), fmt.Sprint("other-", i), fmt.Sprint("other-", i/100)))
	})
	if err != nil {
		return err
	}
	if err := b.startOperator(ctx); err != nil {
		return err
	}
	for range b.runs {
		floor, err := f.measureFloor(ctx, b)
		if err != nil {
			return err
		}
		var limit time.Duration
		if b.driver == v1alpha1.DriverBuiltin {
			if limit, err = f.measureLimit(ctx, b); err != nil {
				return err
			}
		}
		release, err := f.measureRelease(ctx, b)
		if err != nil {
			return err
		}
		b.add(figureRatio, release.Seconds()/floor.Seconds())
		if limit > 0 {
			b.add(figure{"release / limit", ratio}, release.Seconds()/limit.Seconds())
		}
	}
	return nil
}

// namespaceOf spreads the nodes over the cluster's namespaces.
func (f failover) namespaceOf(node, pod int) string {
	return namespaceName((node*podNamespaces + pod%podNamespaces) % f.namespaces)
}

// populate adds the nodes and their pods. It follows those pods from then on.
func (f failover) populate(ctx context.Context, b *bench) (nodes []*lab.Node, pods *deletionWatch, err error) {
	if nodes, err = b.addNodes(ctx, f.nodes); err != nil {
		return nil, nil, err
	}
	err = lab.InParallel(ctx, f.nodes*f.pods, func(ctx context.Context, i int) error {
		node := nodes[i/f.pods].Name
		return b.Client.Create(ctx, lab.Pod(f.namespaceOf(i/f.pods, i%f.pods), fmt.Sprint(node, "-", i), node))
	})
	if err != nil {
		return nil, nil, err
	}
	time.Sleep(time.Second) // The API server is still busy with what it has stored.
	pods, err = b.watchPodsGo(ctx, f.nodes*f.pods)
	return nodes, pods, err
}

func (f failover) measureRelease(ctx context.Context, b *bench) (time.Duration, error) {
	nodes, pods, err := f.populate(ctx, b)
	if err != nil {
		return 0, err
	}
	stopProfile := b.startCPUProfile(ctx)
	before, began := b.cpu(), time.Now()
	err = lab.InParallel(ctx, len(nodes), func(ctx context.Context, i int) error {
		if f.deadBMCs {
			return b.Client.Create(ctx, deadBMC(b, nodes[i]))
		}
		return b.Client.Create(ctx, b.remediation(nodes[i].Redfish))
	})
	if err != nil {
		return 0, err
	}
	half, ended, err := pods.await(ctx, b)
	if err != nil {
		return 0, err
	}
	untilRelease := b.cpu().since(before)
	all, err := b.awaitSuccess(ctx, len(nodes))
	if err != nil {
		return 0, err
	}
	requests, err := b.requestsUntilQuiet(ctx, began)

	b.add(figureRelease, ended.Sub(began).Seconds())
	b.addSteps(began, nodes, all)
	b.add(figureHalf, half.Sub(began).Seconds())
	b.add(figureRequests, float64(requests))
	b.add(figureCPU, b.cpu().since(before).manager.Seconds())
	b.add(figure{"  until the release", seconds}, untilRelease.manager.Seconds())
	b.add(figure{"  the agents', until then", seconds}, untilRelease.agents.Seconds())
	b.add(figure{"  the API server's and etcd's, until then", seconds}, untilRelease.storage.Seconds())
	b.add(figureMemory, peakMemory(b.manager.PID()))
	return ended.Sub(began), errors.Join(err, stopProfile(), b.saveHeapProfile(ctx), b.clear(ctx, nodes))
}

// addSteps records when the last node reached each step. The power is as the devices saw it, for any operator.
func (b *bench) addSteps(began time.Time, nodes []*lab.Node, all []v1alpha1.FenceAgentsRemediation) {
	steps := map[figure][]time.Time{}
	for _, node := range nodes {
		for _, change := range node.Changes() {
			step := map[rack.Power]figure{rack.Off: figureOff, rack.On: figureOn}[change.Power]
			steps[step] = append(steps[step], change.Time)
		}
	}
	for i := range all {
		if times := all[i].Status.Times; times.Fencing != nil && times.Fenced != nil {
			steps[figureQueued] = append(steps[figureQueued], times.Fencing.Time)
			steps[figureFenced] = append(steps[figureFenced], times.Fenced.Time)
		}
	}
	for _, step := range []figure{figureQueued, figureOff, figureFenced, figureOn} {
		if len(steps[step]) > 0 {
			b.add(step, slices.MaxFunc(steps[step], time.Time.Compare).Sub(began).Seconds())
		}
	}
}
