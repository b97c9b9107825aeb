package doctor

import (
	"context"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/timing"
)

func (e *examination) examineReplicas() {
	if len(e.installs) == 0 {
		e.fail("install Picket; docs/install.md has the three ways", "no Deployment has the label app.kubernetes.io/name=picket")
	}
	for _, i := range e.installs {
		inspect := fmt.Sprintf("kubectl -n %s describe pods -l app.kubernetes.io/name=picket", i.Namespace)
		fix := "see why: " + inspect
		if ptr.Deref(i.Spec.Replicas, 1) < 2 {
			fix = fmt.Sprintf("kubectl -n %s scale deployment %s --replicas=2", i.Namespace, i.Name)
		}
		switch {
		case i.Invalid != nil:
			e.fail("correct that setting", "%s cannot start: %v", cluster.Ref(i), i.Invalid)
		case i.Status.ReadyReplicas == 0:
			e.fail(fix, "%s has no ready replica", cluster.Ref(i))
		case i.Status.ReadyReplicas == 1:
			e.warn(fix, "%s has one ready replica, so nothing can fence the node that it runs on", cluster.Ref(i))
		}
	}
}

// examinePlacement looks for replicas that would all go down with one node.
func (e *examination) examinePlacement(ctx context.Context) error {
	for _, i := range e.installs {
		var pods corev1.PodList
		if err := e.List(ctx, &pods, client.InNamespace(i.Namespace), client.MatchingLabels(i.Spec.Selector.MatchLabels)); err != nil {
			return err
		}
		var hosts []string
		for _, pod := range pods.Items {
			if pod.Spec.NodeName != "" && pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodFailed && pod.Status.Phase != corev1.PodSucceeded {
				hosts = append(hosts, pod.Spec.NodeName)
			}
		}
		if len(hosts) > 1 && sets.New(hosts...).Len() == 1 {
			e.fail(fmt.Sprintf("let them run on two nodes, as the shipped topologySpreadConstraints do, and then: kubectl -n %s rollout restart deployment %s", i.Namespace, i.Name),
				"all replicas of %s run on the same node, %s, so nothing can fence that node", cluster.Ref(i), hosts[0])
		}
	}
	return nil
}

func (e *examination) examineLeader(ctx context.Context) error {
	for _, i := range e.installs {
		if i.Settings == nil {
			continue
		}
		if !i.Settings.LeaderElect {
			if ptr.Deref(i.Spec.Replicas, 1) > 1 {
				e.fail("set PICKET_LEADER_ELECT=true", "%s has several replicas and no election", cluster.Ref(i))
			}
			continue
		}
		var lease coordinationv1.Lease
		if err := e.Get(ctx, client.ObjectKey{Namespace: i.Namespace, Name: medik8s.LeaseName}, &lease); client.IgnoreNotFound(err) != nil {
			return err
		}
		renewed := lease.Spec.RenewTime
		if ptr.Deref(lease.Spec.HolderIdentity, "") == "" || renewed == nil || time.Since(renewed.Time) > i.Settings.Timing.LeaseDuration+timing.ClockSkew {
			e.fail(fmt.Sprintf("read the log: kubectl -n %s logs deployment/%s", i.Namespace, i.Name),
				"no replica of %s holds the lease %s", cluster.Ref(i), medik8s.LeaseName)
		}
	}
	return nil
}
