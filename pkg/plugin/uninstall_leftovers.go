package plugin

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
)

// nodesToClean lists those with a taint of Picket's or a rehearsal's cordon, and none of these remediations.
func nodesToClean(nodes []corev1.Node, remediations []cluster.Remediation) []corev1.Node {
	remediated := cluster.ByNode(remediations)
	return cluster.Filter(nodes, func(node *corev1.Node) bool {
		return (len(cluster.OwnTaints(node)) > 0 || cluster.ReadProofs(node).Cordoned()) && len(remediated[node.Name]) == 0
	})
}

// cleanNodes removes what nothing else would. It returns all nodes as they were, and the names of those that it cleaned.
func (u *uninstall) cleanNodes(ctx context.Context) (nodes []corev1.Node, cleaned []string, err error) {
	// The nodes are read first, so a taint among them whose remediation is not in the later list has none.
	if nodes, err = u.Nodes(ctx); err != nil {
		return nil, nil, err
	}
	others, err := u.AllRemediations(ctx)
	if err != nil {
		return nil, nil, err
	}
	due := nodesToClean(nodes, others)
	return nodes, cluster.NamesOf(due), cluster.Each(ctx, len(due), func(i int) error {
		node := &due[i]
		if err := u.cleanNode(ctx, node); client.IgnoreNotFound(err) != nil && !errors.Is(err, nodeutil.ErrGone) {
			return fmt.Errorf("cleaning the node %s: %w", node.Name, err)
		}
		u.Text().Printf("Cleaned the node %s.\n", node.Name)
		return nil
	})
}

func (u *uninstall) cleanNode(ctx context.Context, node *corev1.Node) error {
	_, _, err := nodeutil.Patch(ctx, u.Client, u.Client, node, func(node *corev1.Node) bool {
		noSchedule, outOfService := nodeutil.RemoveRemediationTaint(node), nodeutil.RemoveOutOfService(node, false)
		return noSchedule || outOfService
	})
	if err != nil || !cluster.ReadProofs(node).Cordoned() {
		return err
	}
	return u.Edit(ctx, node.DeepCopy(), cluster.Edit{Annotations: cluster.Annotations{cluster.ProofAnnotation: nil}, Spec: []byte(`{"unschedulable":false}`)})
}

// cleanHosts removes the annotations with which Metal3 would keep a machine off for good once the operator has gone.
func (u *uninstall) cleanHosts(ctx context.Context) error {
	left, err := u.LeftoverHolds(ctx)
	if apierrors.IsForbidden(err) {
		u.Warn(fmt.Sprintf("see for yourself that no BareMetalHost has an annotation reboot.metal3.io/picket.*, which keeps it off: %v", err))
		return nil
	}
	for _, hold := range left {
		if err := u.Edit(ctx, hold.Host.DeepCopy(), cluster.Edit{Annotations: cluster.Annotations{hold.Annotation: nil}}); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("do not remove the operator yet: removing %s from the BareMetalHost %s: %w", hold.Annotation, cluster.Ref(hold.Host), err)
		}
		u.Text().Printf("Cleaned the BareMetalHost %s, which Metal3 may now power on.\n", cluster.Ref(hold.Host))
	}
	return err
}
