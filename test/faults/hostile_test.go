package faults_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/rack"
	"github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/labtest/trial"
	"github.com/picket-operator/picket/test/proxy"
)

var _ = trial.SideBySide("A hostile API server:", trial.Set{
	"409":                       unreliable(1, conflict),
	"429":                       unreliable(1, throttle),
	"500":                       unreliable(1, serverError),
	"500 for a write that held": unreliable(1, falseError),
	"lost replies":              unreliable(1, lostReply),
	"slow replies":              unreliable(1, slowReply),
	"all of those at once":      unreliable(1, allFaults...),

	"watches that go silent and then break":           droppedWatches,
	"another controller churns the node's taints":     taintChurn,
	"a webhook refuses one namespace's deletes":       refusingWebhook,
	"a webhook hangs on the first pod":                hangingWebhook,
	"the pods' and the CR's namespace is Terminating": terminatingNamespace,
	"a namespace is newer than the cache":             unseenNamespace,
})

var _ = ginkgo.Describe("A hostile API server, by seed:", func() {
	const batches, batchSize = 4, 10
	for batch := 0; *sweep && batch < batches; batch++ {
		seeded := trial.Set{}
		for i := range batchSize {
			seed := uint64(2 + batch*batchSize + i)
			seeded[fmt.Sprintf("seed %02d", seed)] = unreliable(seed, allFaults...)
		}
		trial.SideBySide(fmt.Sprint("batch ", batch+1), seeded)
	}
})

// fault spoils one request.
type fault func(*proxy.Exchange)

var allFaults = []fault{conflict, throttle, serverError, falseError, lostReply, slowReply}

func conflict(x *proxy.Exchange) {
	if x.Verb.Writes() {
		x.Refuse(http.StatusConflict)
	}
}

func throttle(x *proxy.Exchange)    { x.Refuse(http.StatusTooManyRequests) }
func serverError(x *proxy.Exchange) { x.Refuse(http.StatusInternalServerError) }

func falseError(x *proxy.Exchange) {
	x.Forward()
	x.Refuse(http.StatusInternalServerError)
}

func lostReply(x *proxy.Exchange) {
	x.Forward()
	x.Drop()
}

// slowReply is slow enough for the watch to tell of a write long before its reply does.
func slowReply(x *proxy.Exchange) {
	x.Forward()
	select {
	case <-time.After(2 * time.Second):
	case <-x.Context().Done():
	}
}

// lone starts a manager with no election, and gives it a victim.
func lone(t *trial.T) (*trial.Replica, *victim) {
	s := newOperator(t, shared)
	return s.Start(lab.ManagerOptions{}), s.newVictim(plainReboot)
}

// unreliable spoils the first request of each kind for each object, and a third of the others.
func unreliable(seed uint64, faults ...fault) func(*trial.T) {
	return func(t *trial.T) {
		manager, v := lone(t)
		var (
			mu      sync.Mutex
			seen    = map[string]bool{}
			dice    = rand.New(rand.NewPCG(seed, 0))
			spoiled atomic.Int32
		)
		manager.Proxy.Handle(func(x *proxy.Exchange) {
			if x.Verb == proxy.Watch {
				return
			}
			mu.Lock()
			kind := fmt.Sprint(x.Verb, x.Resource, x.Name)
			spoil, chosen := !seen[kind] || dice.IntN(3) == 0, faults[dice.IntN(len(faults))]
			seen[kind] = true
			mu.Unlock()
			if spoil {
				spoiled.Add(1)
				chosen(x)
			}
		})
		v.far.Spec.ReleaseTimeout = &metav1.Duration{Duration: time.Hour}
		v.remediate()
		v.expectSuccess()
		v.finish()
		t.Expect(v.node.Sent()).To(Equal(oneCycle))
		t.Expect(spoiled.Load()).To(BeNumerically(">=", 5))
	}
}

// droppedWatches leaves the caches stale from each power command on, and then breaks the watches with their news unsent.
func droppedWatches(t *trial.T) {
	manager, v := lone(t)
	var dropped atomic.Int32
	v.node.BeforeCommand(func(rack.Command) {
		var resumes []func()
		for _, resource := range []proxy.Resource{remediations, nodes, "volumeattachments"} {
			resumes = append(resumes, manager.Proxy.StallWatches(resource))
		}
		time.AfterFunc(3*time.Second, func() {
			dropped.Add(int32(manager.Proxy.DropWatches()))
			for _, resume := range resumes {
				resume()
			}
		})
	})
	v.remediate()
	v.expectSuccess()
	v.finish()
	t.Expect(v.node.Sent()).To(Equal(oneCycle))
	t.Eventually(dropped.Load).Should(BeNumerically(">=", 3))
}

// taintChurn replaces one foreign taint and adds another just ahead of two in three of the operator's writes to the Node.
func taintChurn(t *trial.T) {
	manager, v := lone(t)
	var (
		mu     sync.Mutex
		writes int
		added  []string
	)
	manager.Proxy.Handle(func(x *proxy.Exchange) {
		if x.Resource != nodes || !x.Verb.Writes() {
			return
		}
		mu.Lock()
		defer mu.Unlock()
		writes++
		if key := fmt.Sprintf("example.com/kept-%d", writes); writes%3 != 0 && v.churn(key) == nil {
			added = append(added, key)
		}
	})
	v.remediate()
	v.expectSuccess()
	v.finish()
	mu.Lock()
	defer mu.Unlock()
	t.Expect(len(added)).To(BeNumerically(">=", 6), "the operator adds two taints and removes them")
	t.Expect(v.taintKeys()).To(ContainElements(added))
}

func (v *victim) churn(key string) error {
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		node, err := v.node.Object(v.Ctx)
		if err != nil {
			return err
		}
		const passing = "example.com/passing"
		taints := []corev1.Taint{
			{Key: key, Effect: corev1.TaintEffectNoSchedule},
			{Key: passing, Value: node.ResourceVersion, Effect: corev1.TaintEffectNoSchedule},
		}
		for _, taint := range node.Spec.Taints {
			if taint.Key != passing {
				taints = append(taints, taint)
			}
		}
		node.Spec.Taints = taints
		return v.Lab.Client.Update(v.Ctx, node)
	})
}

func terminatingNamespace(t *trial.T) {
	_, v := lone(t)
	hold := v.node.Hold(rack.Off)
	t.Cleanup(hold.Release)
	v.remediate()
	t.Eventually(hold.Reached()).Should(BeClosed())
	t.Must(v.Lab.Client.Delete(t.Ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: v.Namespace}}))
	t.Eventually(func() error {
		return v.Lab.Client.Create(t.Ctx, v.pod("probe"), client.DryRunAll)
	}).Should(MatchError(ContainSubstring("being terminated")))
	hold.Release()
	v.expectSuccess()
	v.finish()
}

func unseenNamespace(t *trial.T) {
	manager, v := lone(t)
	// After one release, the cache of namespaces is sure to be filled.
	v.remediate()
	v.expectSuccess()
	v.finish()

	v = v.newVictim(plainReboot)
	manager.Proxy.StallWatches(namespaces)
	unseen := v.addUrgentPod()
	var asked atomic.Bool
	manager.Proxy.Handle(func(x *proxy.Exchange) {
		if x.Verb == proxy.Get && x.Resource == namespaces && x.Name == unseen.Namespace {
			asked.Store(true)
		}
	})
	v.remediate()
	v.expectSuccess()
	t.Expect(asked.Load()).To(BeTrue(), "a cache miss should be a live get")
	v.finish()
}

// addUrgentPod puts a pod on the node, in a new namespace that is the first to be released.
func (v *victim) addUrgentPod() *corev1.Pod {
	name := labtest.Name("urgent")
	v.Must(v.Lab.AddNamespace(v.Ctx, name))
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:"100"}}}`, v1alpha1.AnnotationReleasePriority)
	v.Must(v.Lab.Client.Patch(v.Ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, client.RawPatch(types.MergePatchType, patch)))
	pod := lab.Pod(name, "urgent", v.node.Name)
	v.Create(pod)
	return pod
}
