package proxy_test

import (
	"context"
	"crypto/tls"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"github.com/picket-operator/picket/test/proxy"
)

func TestProxy(t *testing.T) {
	RegisterFailHandler(Fail)
	SetDefaultEventuallyTimeout(time.Minute)
	RunSpecs(t, "Proxy")
}

const pod = `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"db"}}`

var _ = Describe("The proxy", func() {
	var (
		p       *proxy.Proxy
		pods    corev1client.PodInterface
		served  atomic.Int32
		changes chan struct{}
	)

	upstream := func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer token" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		served.Add(1)
		w.Header().Set("Content-Type", "application/json")
		for r.URL.Query().Has("watch") {
			_ = http.NewResponseController(w).Flush()
			select {
			case <-changes:
				_, _ = fmt.Fprintf(w, `{"type":"MODIFIED","object":%s}`+"\n", pod)
			case <-r.Context().Done():
				return
			}
		}
		_, _ = fmt.Fprint(w, pod)
	}
	patch := func(ctx context.Context) error {
		_, err := pods.Patch(ctx, "db", types.MergePatchType, []byte("{}"), metav1.PatchOptions{}, "status")
		return err
	}

	BeforeEach(func() {
		served.Store(0)
		changes = make(chan struct{})
		server := httptest.NewTLSServer(http.HandlerFunc(upstream))
		DeferCleanup(server.Close)
		config := &rest.Config{Host: server.URL, BearerToken: "token"}
		config.CAData = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
		var err error
		p, err = proxy.Start(config, server.TLS.Certificates[0])
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(p.Close)
		pods = corev1client.NewForConfigOrDie(p.Config()).Pods("shop")
	})

	It("names a request as RBAC does, and forwards it with the client's token", func(ctx SpecContext) {
		seen := make(chan string, 1)
		p.Handle(func(x *proxy.Exchange) { seen <- fmt.Sprintf("%s %s %s/%s", x.Verb, x.Resource, x.Namespace, x.Name) })
		Expect(patch(ctx)).To(Succeed())
		Expect(seen).To(Receive(Equal("patch pods/status shop/db")))
	})

	It("refuses a request without forwarding it", func(ctx SpecContext) {
		p.Handle(func(x *proxy.Exchange) { x.Refuse(http.StatusConflict) })
		Expect(patch(ctx)).To(MatchError(apierrors.IsConflict, "a conflict"))
		Expect(served.Load()).To(BeZero())
	})

	It("loses the reply to a request that was carried out", func(ctx SpecContext) {
		p.Handle(func(x *proxy.Exchange) {
			x.Forward()
			x.Drop()
		})
		Expect(patch(ctx)).NotTo(Succeed())
		Expect(served.Load()).To(BeEquivalentTo(1))
	})

	It("forwards nothing during a partition", func(ctx SpecContext) {
		heal := p.Partition()
		done := make(chan error, 1)
		go func() { done <- patch(ctx) }()
		Consistently(served.Load).Should(BeZero())
		heal()
		Eventually(done).Should(Receive(Succeed()))
	})

	It("breaks watches and fails requests during an outage", func(ctx SpecContext) {
		w, err := pods.Watch(ctx, metav1.ListOptions{})
		Expect(err).NotTo(HaveOccurred())
		defer w.Stop()
		end := p.Outage()
		Eventually(w.ResultChan()).Should(BeClosed())
		Expect(patch(ctx)).NotTo(Succeed())
		end()
		Expect(patch(ctx)).To(Succeed())
	})

	It("stalls, resumes and drops a watch", func(ctx SpecContext) {
		w, err := pods.Watch(ctx, metav1.ListOptions{})
		Expect(err).NotTo(HaveOccurred())
		defer w.Stop()
		resume := p.StallWatches("pods")
		changes <- struct{}{}
		Consistently(w.ResultChan()).ShouldNot(Receive())
		resume()
		Eventually(w.ResultChan()).Should(Receive(HaveField("Type", watch.Modified)))
		Expect(p.DropWatches()).To(Equal(1))
		Eventually(w.ResultChan()).Should(BeClosed())
	})

	It("says why it cannot serve a client without a token", func() {
		_, err := proxy.Start(&rest.Config{Host: "https://127.0.0.1:1"}, tls.Certificate{})
		Expect(err).To(MatchError(ContainSubstring("no bearer token")))
	})
})
