package driver_test

import (
	"context"
	"slices"
	"strconv"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/agent"
	"github.com/picket-operator/picket/pkg/driver"
	"github.com/picket-operator/picket/pkg/plan"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/workloads"
)

type far = v1alpha1.FenceAgentsRemediation

// world is a caller written against the released names, in which everything works at once.
type world struct {
	stored, cached *far
	node           *corev1.Node
	version        int
	did            []string
	// hangs keeps every agent from ending.
	hangs bool
	// beforeDelete runs between the start of a deletion and its first request.
	beforeDelete func()
}

func newWorld() *world {
	object := &far{ObjectMeta: metav1.ObjectMeta{Name: "node", UID: "uid", ResourceVersion: "1"}}
	return &world{stored: object, cached: object, version: 1, node: &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node", UID: "node", ResourceVersion: "1"}}}
}

// lead has a new leader make one pass.
func (w *world) lead(t *testing.T) {
	t.Helper()
	desk := driver.NewDesk("node", &driver.World{Cache: w, API: w, Crew: w, Reporter: w, Now: time.Now, Leading: func() bool { return true }, Wake: func(string) {}}, nil)
	if _, err := desk.Pass(t.Context(), remediation.Operator{}); err != nil {
		t.Fatal(err)
	}
}

func (w *world) nextVersion() string {
	w.version++
	return strconv.Itoa(w.version)
}

func (w *world) write(object *far, edit func(*far)) (*far, error) {
	if object.ResourceVersion != w.stored.ResourceVersion {
		return nil, apierrors.NewConflict(schema.GroupResource{}, "", nil)
	}
	w.stored = object.DeepCopy()
	w.stored.ResourceVersion = w.nextVersion()
	edit(w.stored)
	return w.stored, nil
}

func (w *world) Remediations(string) []*far                            { return []*far{w.cached} }
func (w *world) Node(string) *corev1.Node                              { return w.node }
func (*world) Volumes(*corev1.Node) ([]string, bool)                   { return nil, false }
func (*world) Event(*far, remediation.Event)                           {}
func (*world) Finished(*far)                                           {}
func (*world) SignOfLife(context.Context, string) (string, error)      { return "", nil }
func (w *world) GetNode(context.Context, string) (*corev1.Node, error) { return w.node, nil }
func (w *world) GetRemediation(context.Context, types.NamespacedName) (*far, error) {
	return w.stored, nil
}

func (w *world) WriteStatus(_ context.Context, object *far, status *v1alpha1.FenceAgentsRemediationStatus) (*far, error) {
	return w.write(object, func(stored *far) { stored.Status = *status })
}

func (w *world) WriteFinalizers(_ context.Context, object *far, finalizers []string) (*far, error) {
	return w.write(object, func(stored *far) { stored.Finalizers = finalizers })
}

func (w *world) RemoveAnnotation(_ context.Context, object *far, key string) (*far, error) {
	return w.write(object, func(stored *far) { delete(stored.Annotations, key) })
}

func (w *world) EditNode(_ context.Context, node *corev1.Node, edit func(*corev1.Node) bool) (*corev1.Node, bool, error) {
	w.node = node.DeepCopy()
	w.node.ResourceVersion = w.nextVersion()
	return w.node, edit(w.node), nil
}

func (*world) Resolve(_ context.Context, _ *far, _ *corev1.Node, done func(remediation.Plan)) {
	device := remediation.Device{Device: plan.Device{ID: v1alpha1.DeviceID{Level: 1, Device: 1}}}
	done(remediation.Plan{Action: v1alpha1.ActionReboot, Devices: []remediation.Device{device}})
}

func (w *world) Run(_ context.Context, run remediation.Run, _ <-chan struct{}, done func(agent.Result)) {
	if w.did = append(w.did, string(run.Action)); !w.hangs {
		done(agent.Result{Outcome: agent.Succeeded, Power: agent.PowerOff, Started: time.Now(), Ended: time.Now()})
	}
}

func (w *world) NewSweeper(*far) driver.Sweeper {
	return func(_ context.Context, permit func() bool, done func(workloads.Tally)) {
		if w.beforeDelete != nil {
			w.beforeDelete()
		}
		tally := workloads.Tally{Pending: []string{"shop/db"}}
		if permit() {
			w.did, tally.Pending = append(w.did, "delete"), nil
		}
		done(tally)
	}
}

func TestAReleasedCallerStillReboots(t *testing.T) {
	g, w := NewWithT(t), newWorld()
	w.lead(t)
	g.Expect(w.did).To(Equal([]string{"off", "delete", "on"}))
	g.Expect(w.stored.Status.Phase).To(Equal(v1alpha1.PhaseSucceeded))
}

func TestARemediationThatOnlyAStaleCacheShowsAsNewIsTakenOverLikeAnyOther(t *testing.T) {
	g, w := NewWithT(t), newWorld()
	w.node.Labels, w.hangs = map[string]string{"node-role.kubernetes.io/control-plane": ""}, true
	w.lead(t)
	w.lead(t)
	g.Expect(w.did).To(Equal([]string{"off"}), "the successor must wait for the first leader's emergency power-on")
	g.Expect(w.stored.Status.Attempts[0].Result).To(Equal(v1alpha1.AttemptAbandoned))
}

func TestTheEvidenceIsWeighedAgainBeforeEachRequest(t *testing.T) {
	w := newWorld()
	w.beforeDelete = func() {
		w.node = w.node.DeepCopy()
		w.node.ResourceVersion, w.node.Status.NodeInfo.BootID = w.nextVersion(), "booted"
	}
	if w.lead(t); slices.Contains(w.did, "delete") {
		t.Fatalf("a pod was deleted after the cache showed a boot: %q", w.did)
	}
}
