package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
)

// waitTimeout outlasts the six minutes that Kubernetes waits to detach a volume in use.
const waitTimeout = 15 * time.Minute

// bench is one row being measured.
type bench struct {
	*lab.Lab
	*result
	subject
	profiler
	effort
	// driver is empty for the agents, so that any operator can be measured.
	driver  v1alpha1.Driver
	manager *lab.Manager
	serial  int
}

func (b *bench) measure(ctx context.Context, r row) (err error) {
	b.Lab, err = lab.Start(ctx, lab.Options{
		ControllerManager: r.controllers, Scheduler: r.controllers, Kubelets: r.controllers, Audit: lab.AuditMetadata, SkipInstall: true,
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.Stop()) }()
	if err := b.Install(ctx, b.manifests); err != nil {
		return err
	}
	return r.run(ctx, b)
}

// startOperator starts it afresh, and returns when it has done its first work: one remediation, which is not counted.
func (b *bench) startOperator(ctx context.Context) error {
	if b.manager != nil {
		b.manager.Stop()
	}
	config, err := b.ServiceAccountConfig(ctx, b.namespace, b.account)
	if err != nil {
		return err
	}
	profiling, err := b.profilerArgs()
	if err != nil {
		return err
	}
	b.manager, err = b.StartManager(ctx, lab.ManagerOptions{
		Binary: b.binary, Namespace: b.namespace, Config: config, Args: slices.Concat(profiling, b.args), Env: b.env,
	})
	if err != nil {
		return err
	}
	nodes, err := b.addNodes(ctx, 1)
	if err != nil {
		return err
	}
	if err := b.Client.Create(ctx, b.remediation(nodes[0].Redfish)); err != nil {
		return err
	}
	if _, err := b.awaitSuccess(ctx, 1); err != nil {
		return err
	}
	return b.clear(ctx, nodes)
}

func (b *bench) addNodes(ctx context.Context, count int) ([]*lab.Node, error) {
	b.serial++
	return b.AddNodes(ctx, fmt.Sprint("run", b.serial), count, lab.NodeOptions{Failed: true})
}

func (b *bench) remediation(device *rack.Device) *v1alpha1.FenceAgentsRemediation {
	far := lab.Remediation(device.Machine().Name, lab.DeviceSpec(device))
	far.Namespace, far.Spec.Driver = b.namespace, b.driver
	return far
}

func await(ctx context.Context, interval time.Duration, done wait.ConditionWithContextFunc) error {
	return wait.PollUntilContextTimeout(ctx, interval, waitTimeout, true, done)
}

func (b *bench) remediations(ctx context.Context) ([]v1alpha1.FenceAgentsRemediation, error) {
	var list v1alpha1.FenceAgentsRemediationList
	err := b.Client.List(ctx, &list, client.InNamespace(b.namespace))
	return list.Items, err
}

// outcomes lists the remediations, and counts those that have succeeded. One that has failed is an error.
func (b *bench) outcomes(ctx context.Context) (all []v1alpha1.FenceAgentsRemediation, succeeded int, err error) {
	all, err = b.remediations(ctx)
	for i := range all {
		switch outcome := meta.FindStatusCondition(all[i].Status.Conditions, string(v1alpha1.ConditionSucceeded)); {
		case outcome == nil:
		case outcome.Status == metav1.ConditionTrue:
			succeeded++
		case outcome.Status == metav1.ConditionFalse:
			return nil, 0, fmt.Errorf("the remediation of %s failed: %s", all[i].Name, outcome.Message)
		}
	}
	return all, succeeded, err
}

func (b *bench) awaitSuccess(ctx context.Context, count int) (all []v1alpha1.FenceAgentsRemediation, err error) {
	err = await(ctx, 250*time.Millisecond+time.Duration(count)*10*time.Millisecond, func(ctx context.Context) (_ bool, err error) {
		var succeeded int
		all, succeeded, err = b.outcomes(ctx)
		return succeeded == count, err
	})
	return all, err
}

// clear deletes every remediation and the nodes, and waits until the operator has nothing left to say.
func (b *bench) clear(ctx context.Context, nodes []*lab.Node) error {
	if err := b.Client.DeleteAllOf(ctx, &v1alpha1.FenceAgentsRemediation{}, client.InNamespace(b.namespace)); err != nil {
		return err
	}
	err := await(ctx, 250*time.Millisecond, func(ctx context.Context) (bool, error) {
		left, err := b.remediations(ctx)
		return len(left) == 0, err
	})
	if err != nil {
		return err
	}
	if err := lab.InParallel(ctx, len(nodes), func(ctx context.Context, i int) error { return nodes[i].Delete(ctx) }); err != nil {
		return err
	}
	_, err = b.requestsUntilQuiet(ctx, time.Now())
	return err
}

// requests lists the operator's requests since a time, less its watches.
func (b *bench) requests(ctx context.Context, since time.Time) ([]auditv1.Event, error) {
	events, err := b.AuditEvents(ctx)
	user := fmt.Sprintf("system:serviceaccount:%s:%s", b.namespace, b.account)
	var own []auditv1.Event
	for _, event := range slices.Backward(events) {
		if event.StageTimestamp.Time.Before(since) {
			break
		}
		if event.User.Username == user && event.Verb != "watch" {
			own = append(own, event)
		}
	}
	return own, err
}

// requestsUntilQuiet waits for a second with no request, so that the events that follow a remediation are counted too.
func (b *bench) requestsUntilQuiet(ctx context.Context, since time.Time) (int, error) {
	count := -1
	err := await(ctx, time.Second, func(ctx context.Context) (bool, error) {
		requests, err := b.requests(ctx, since)
		quiet := len(requests) == count
		count = len(requests)
		return quiet, err
	})
	return count, err
}

func (b *bench) addNamespaces(ctx context.Context, count int) error {
	return lab.InParallel(ctx, count, func(ctx context.Context, i int) error { return b.AddNamespace(ctx, namespaceName(i)) })
}

func namespaceName(i int) string { return fmt.Sprintf("app-%04d", i) }
