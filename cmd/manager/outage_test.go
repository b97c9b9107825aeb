package main_test

import (
	"context"
	"maps"
	"sync"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/test/lab"
	. "github.com/picket-operator/picket/test/labtest"
	"github.com/picket-operator/picket/test/proxy"
)

func TestManager(t *testing.T) { Run(t, "Manager") }

var _ = Describe("While the API server is away, the manager", func() {
	It("keeps asking for every kind that it caches, and fences when the server is back", func(ctx context.Context) {
		kit := Start(lab.Options{})
		between := Must(proxy.Start(Must(kit.ServiceAccountConfig(ctx, lab.Namespace, lab.ServiceAccount)), kit.Certificate))
		DeferCleanup(between.Close)
		kit.Manager(lab.ManagerOptions{Config: between.Config()})
		node := kit.FailedNode()

		var mu sync.Mutex
		requests := map[proxy.Resource]int{}
		kit.StopAPIServer()
		between.Handle(func(x *proxy.Exchange) {
			mu.Lock()
			defer mu.Unlock()
			requests[x.Resource]++
		})
		// An informer that backs off makes a list and a watch for each try, and needs minutes for this many.
		often := BeNumerically(">=", 22)
		Eventually(func() map[proxy.Resource]int {
			mu.Lock()
			defer mu.Unlock()
			return maps.Clone(requests)
		}).Should(And(
			HaveKeyWithValue(proxy.Resource("nodes"), often),
			HaveKeyWithValue(proxy.Resource("namespaces"), often),
			HaveKeyWithValue(proxy.Resource("volumeattachments"), often),
			HaveKeyWithValue(proxy.Resource("fenceagentsremediations"), often),
			HaveKeyWithValue(proxy.Resource("fenceagentsremediationtemplates"), often),
		))

		Expect(kit.StartAPIServer(ctx)).To(Succeed())
		kit.Remediate(Spec(node)).Succeeds()
	})
})
