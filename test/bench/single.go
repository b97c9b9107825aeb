package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/test/lab"
)

// slowAzure shows whether the release waits for the power-on.
func slowAzure(ctx context.Context, b *bench) error {
	const delay = 5 * time.Second
	if err := errors.Join(b.addNamespaces(ctx, podNamespaces), b.startOperator(ctx)); err != nil {
		return err
	}
	for range b.runs {
		nodes, pods, err := failover{nodes: 1, pods: 30, namespaces: podNamespaces}.populate(ctx, b)
		if err != nil {
			return err
		}
		nodes[0].Azure.SetDelay(delay)
		began := time.Now()
		if err := b.Client.Create(ctx, b.remediation(nodes[0].Azure)); err != nil {
			return err
		}
		_, ended, goneErr := pods.await(ctx, b)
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
