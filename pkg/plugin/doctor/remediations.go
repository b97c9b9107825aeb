package doctor

import (
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
)

// examineRemediations looks for those that keep Node HealthCheck from making another, or do not go on.
func (e *examination) examineRemediations() {
	ready := map[string]bool{}
	for i := range e.nodes {
		ready[e.nodes[i].Name] = nodeutil.IsReady(&e.nodes[i])
	}
	for i := range e.remediations {
		e.examineRemediation(&e.remediations[i], ready[remediation.NodeName(&e.remediations[i])])
	}
}

func (e *examination) examineRemediation(far *cluster.Remediation, nodeIsReady bool) {
	const blocks = "and Node HealthCheck makes no other for that node while it exists"
	node, ref, byHand := remediation.NodeName(far), cluster.Ref(far), cluster.Owner(far) == ""
	release, status := "kubectl picket release "+node, "see kubectl picket status "+node
	outcome := cluster.Condition(far.Status.Conditions, v1alpha1.ConditionSucceeded)
	hold, held := cluster.Hold(far)
	succeeded := outcome.Status == metav1.ConditionTrue
	switch {
	case far.DeletionTimestamp != nil:
		if time.Since(far.DeletionTimestamp.Time) > timing.BootWatch {
			e.fail("see that an operator watches its namespace, and "+status, "%s of %s was deleted and does not go, %s", ref, node, blocks)
		}
	case held && byHand:
		e.warn("to cancel it: "+release, "%s is hand-made and held (%s): it cuts %s when the hold ends, %s", ref, hold.Reason, node, blocks)
	case held && nodeIsReady: // One that is down is among the first findings, as is one whose fence has failed.
		e.warn(status, "%s is not fenced, since %s is held: %s: %s", node, ref, hold.Reason, hold.Message)
	case !cluster.Ended(far):
		if far.Status.Phase == "" && time.Since(far.CreationTimestamp.Time) > timing.LeaderChange+timing.ClockSkew {
			e.fail("see that an operator runs, and watches its namespace", "no operator has taken up %s, so %s is not fenced", ref, node)
		}
	case !byHand && nodeIsReady && !(remediation.Object{FenceAgentsRemediation: far}).OwnerDeletes():
		e.fail(fmt.Sprintf("kubectl -n %s delete far %s", far.Namespace, far.Name), "%s, which %s made for %s, has ended, %s", ref, cluster.Owner(far), node, blocks)
	case !byHand:
	case (succeeded || far.Status.Action == v1alpha1.ActionOn) && far.Annotations[v1alpha1.AnnotationDeleteWhenBack] == "true" && finishedLately(far):
	case succeeded && !nodeIsReady:
		e.warn("when the node is back, or its machine may run again: "+release, "the hand-made %s has fenced %s, %s", ref, node, blocks)
	default:
		e.fail(release, "the hand-made %s of %s has ended, %s", ref, node, blocks)
	}
}

// finishedLately is true while a machine may still be booting.
func finishedLately(far *cluster.Remediation) bool {
	return far.Status.Times.Finished != nil && time.Since(far.Status.Times.Finished.Time) < timing.BootWatch
}

func (e *examination) examineTaints() {
	remediated := cluster.ByNode(e.remediations)
	for i := range e.nodes {
		if name, taints := e.nodes[i].Name, cluster.OwnTaints(&e.nodes[i]); len(taints) > 0 && len(remediated[name]) == 0 {
			e.fail(fmt.Sprintf("kubectl taint node %s %s-", name, strings.Join(taints, "- ")),
				"%s has %s, and no remediation that would remove it", name, strings.Join(taints, " and "))
		}
	}
}
