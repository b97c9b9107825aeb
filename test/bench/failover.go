package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
)

const (
	// podNamespaces is how many namespaces hold a node's pods.
	podNamespaces = 10
	// floorAgents bounds the floor's agents, for the sake of memory. On a few cores, more at once is no faster.
	floorAgents = 50
)

// failover is the loss of some nodes at once.
type failover struct {
	nodes, pods, namespaces int
	// others is how many pods run on nodes that stay.
	others int
	// noFloor is for a size at which the floor's unbounded requests would time out.
	noFloor bool
}

func (f failover) run(ctx context.Context, b *bench) error {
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
		if f.noFloor {
			if _, err := f.measureRelease(ctx, b); err != nil {
				return err
			}
			continue
		}
		floor, err := f.measureFloor(ctx, b)
		if err != nil {
			return err
		}
		release, err := f.measureRelease(ctx, b)
		if err != nil {
			return err
		}
		b.add(figureFloor, floor.Seconds())
		b.add(figureRatio, release.Seconds()/floor.Seconds())
	}
	return nil
}

// namespaceOf spreads the nodes over the cluster's namespaces.
func (f failover) namespaceOf(node, pod int) string {
	return namespaceName((node*podNamespaces + pod%podNamespaces) % f.namespaces)
}

// populate adds the nodes and their pods. gone waits for the last of those pods to leave the API.
func (f failover) populate(ctx context.Context, b *bench) (nodes []*lab.Node, gone func() (time.Time, error), err error) {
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
	gone, err = b.watchPodsGo(ctx, f.nodes*f.pods)
	return nodes, gone, err
}

func (b *bench) watchPodsGo(ctx context.Context, count int) (func() (time.Time, error), error) {
	pods := b.Clientset.CoreV1().Pods(metav1.NamespaceAll)
	list, err := pods.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return nil, err
	}
	// The API server closes a watch that falls behind.
	ctx, cancel := context.WithTimeout(ctx, patience)
	events, err := watchtools.NewRetryWatcherWithContext(ctx, list.ResourceVersion, &cache.ListWatch{WatchFuncWithContext: pods.Watch})
	if err != nil {
		cancel()
		return nil, err
	}
	ended := make(chan time.Time, 1)
	go func() {
		defer close(ended)
		defer cancel()
		for event := range events.ResultChan() {
			if event.Type != watch.Deleted {
				continue
			}
			if count--; count == 0 {
				ended <- time.Now()
				return
			}
		}
	}()
	return func() (time.Time, error) {
		if at, ok := <-ended; ok {
			return at, nil
		}
		return time.Time{}, errors.New("the pods did not all go")
	}, nil
}

// measureFloor runs each node's agent bare, and then makes one call for each of its namespaces, all at once.
func (f failover) measureFloor(ctx context.Context, b *bench) (time.Duration, error) {
	nodes, gone, err := f.populate(ctx, b)
	if err != nil {
		return 0, err
	}
	began := time.Now()
	var agents, deletes errgroup.Group
	agents.SetLimit(floorAgents)
	for i, node := range nodes {
		agents.Go(func() error {
			if err := b.runBare(ctx, node.Redfish); err != nil {
				return err
			}
			for j := range podNamespaces {
				deletes.Go(func() error {
					return b.Clientset.CoreV1().Pods(f.namespaceOf(i, j)).DeleteCollection(ctx,
						metav1.DeleteOptions{GracePeriodSeconds: new(int64(0))}, metav1.ListOptions{FieldSelector: "spec.nodeName=" + node.Name})
				})
			}
			return nil
		})
	}
	if err := errors.Join(agents.Wait(), deletes.Wait()); err != nil {
		return 0, err
	}
	ended, err := gone()
	return ended.Sub(began), errors.Join(err, b.clear(ctx, nodes))
}

func (b *bench) runBare(ctx context.Context, device *rack.Device) error {
	args := []string{"--action=off"}
	for flag, value := range device.Parameters() {
		args = append(args, strings.TrimSuffix(flag+"="+value, "="))
	}
	cmd := exec.CommandContext(ctx, "/usr/sbin/"+device.Agent(), args...)
	cmd.Env = append(b.Rack.Env(), "PATH="+os.Getenv("PATH"))
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", device.Agent(), err, out)
	}
	return nil
}

func (f failover) measureRelease(ctx context.Context, b *bench) (time.Duration, error) {
	nodes, gone, err := f.populate(ctx, b)
	if err != nil {
		return 0, err
	}
	cpu, began := cpuTime(b.manager.PID()), time.Now()
	err = lab.InParallel(ctx, len(nodes), func(ctx context.Context, i int) error { return b.Client.Create(ctx, b.remediation(nodes[i].Redfish)) })
	if err != nil {
		return 0, err
	}
	ended, err := gone()
	if err != nil {
		return 0, err
	}
	all, err := b.awaitSuccess(ctx, len(nodes))
	if err != nil {
		return 0, err
	}
	requests, err := b.requestsUntilQuiet(ctx, began)

	b.add(figureRelease, ended.Sub(began).Seconds())
	b.addSteps(began, nodes, all)
	b.add(figureRequests, float64(requests))
	b.add(figureCPU, (cpuTime(b.manager.PID()) - cpu).Seconds())
	b.add(figureMemory, peakMemory(b.manager.PID()))
	return ended.Sub(began), errors.Join(err, b.clear(ctx, nodes))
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

// slowAzure shows whether the release waits for the power-on.
func slowAzure(ctx context.Context, b *bench) error {
	const delay = 5 * time.Second
	if err := errors.Join(b.addNamespaces(ctx, podNamespaces), b.startOperator(ctx)); err != nil {
		return err
	}
	for range b.runs {
		nodes, gone, err := failover{nodes: 1, pods: 30, namespaces: podNamespaces}.populate(ctx, b)
		if err != nil {
			return err
		}
		nodes[0].Azure.SetDelay(delay)
		began := time.Now()
		if err := b.Client.Create(ctx, b.remediation(nodes[0].Azure)); err != nil {
			return err
		}
		ended, goneErr := gone()
		all, err := b.awaitSuccess(ctx, 1)
		b.add(figureRelease, ended.Sub(began).Seconds())
		b.addSteps(began, nodes, all)
		if err := errors.Join(goneErr, err, b.clear(ctx, nodes)); err != nil {
			return err
		}
	}
	return nil
}

// volume measures from the remediation to the volume's attachment on another node, with the default strategy.
func volume(ctx context.Context, b *bench) error {
	if err := b.startOperator(ctx); err != nil {
		return err
	}
	for run := range b.runs {
		if err := b.moveVolume(ctx, fmt.Sprint("db", run)); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) moveVolume(ctx context.Context, name string) error {
	pool := lab.NodeOptions{Labels: map[string]string{"pool": name}}
	victim, err := b.AddNode(ctx, name+"-victim", pool)
	if err := errors.Join(err, b.AddStatefulSet(ctx, metav1.NamespaceDefault, name, pool.Labels)); err != nil {
		return err
	}
	err = await(ctx, 100*time.Millisecond, func(ctx context.Context) (bool, error) {
		pods, err := b.PodsOn(ctx, victim.Name)
		return len(pods) == 1 && pods[0].Status.Phase == corev1.PodRunning, err
	})
	spare, spareErr := b.AddNode(ctx, name+"-spare", pool)
	if err := errors.Join(err, spareErr, victim.Fail(ctx)); err != nil {
		return err
	}
	time.Sleep(2 * time.Second) // The controller manager has a rate limit, and has just used it.

	began := time.Now()
	if err := b.Client.Create(ctx, b.remediation(victim.Redfish)); err != nil {
		return err
	}
	err = await(ctx, 25*time.Millisecond, func(ctx context.Context) (bool, error) {
		nodes, err := b.AttachedTo(ctx, "default-"+name)
		return slices.Contains(nodes, spare.Name), err
	})
	b.add(figure{"volume attached elsewhere", seconds}, time.Since(began).Seconds())
	_, successErr := b.awaitSuccess(ctx, 1)
	return errors.Join(err, successErr, b.clear(ctx, nil))
}
