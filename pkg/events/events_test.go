package events

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// outbox stands in for the API server, so that these tests can run on the simulated clock of synctest.
type outbox struct {
	client.Writer
	types chan string
}

func (o outbox) Create(_ context.Context, object client.Object, _ ...client.CreateOption) error {
	if event, ok := object.(*eventsv1.Event); ok {
		o.types <- event.Type
	}
	return nil
}

// whileHeld records a Normal event and then a Warning, during a fence that lasts until release is called.
func whileHeld(t *testing.T, test func(g *WithT, sink *Sink, sent <-chan string, release func())) {
	t.Helper()
	klog.SetLogger(klog.Logger{})
	synctest.Test(t, func(t *testing.T) {
		box := outbox{types: make(chan string, 2*queueLength)}
		sink := NewSink(box)
		ctx, stop := context.WithCancel(t.Context())
		go func() { _ = sink.Start(ctx) }()
		release := sink.Hold()
		sink.Record(corev1.ObjectReference{Name: "node"}, "Started", "", false)
		sink.Record(corev1.ObjectReference{Name: "node"}, "Failed", "", true)
		time.Sleep(maxWarningDelay - time.Second)
		g := NewWithT(t)
		g.Expect(box.types).To(BeEmpty())
		test(g, sink, box.types, release)
		stop()
		time.Sleep(flushTimeout)
	})
}

func TestEventsFollowTheFence(t *testing.T) {
	whileHeld(t, func(g *WithT, _ *Sink, sent <-chan string, release func()) {
		release()
		time.Sleep(2 * calm)
		g.Expect(sent).To(HaveLen(2))
	})
}

func TestAWarningPassesNormalEvents(t *testing.T) {
	whileHeld(t, func(g *WithT, _ *Sink, sent <-chan string, _ func()) {
		time.Sleep(2 * time.Second)
		g.Expect(sent).To(Receive(Equal(corev1.EventTypeWarning)))
		g.Expect(sent).To(BeEmpty())
		time.Sleep(maxNormalDelay)
		g.Expect(sent).To(Receive(Equal(corev1.EventTypeNormal)))
	})
}

func TestNoEventIsLostToAHold(t *testing.T) {
	whileHeld(t, func(g *WithT, sink *Sink, sent <-chan string, release func()) {
		for range queueLength + 100 {
			sink.Record(corev1.ObjectReference{Name: "node"}, "Started", "", false)
			time.Sleep(time.Millisecond)
		}
		release()
		time.Sleep(2 * calm)
		g.Expect(sent).To(HaveLen(queueLength + 102))
	})
}
