// Package events writes Kubernetes events in the background, and holds them back while a fence needs the API server.
//
// client-go's recorder would not do: it sends at once, and it folds events of one reason into a series that keeps only
// the first message.
package events

import (
	"context"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/words"
	"github.com/picket-operator/picket/pkg/medik8s"
)

const (
	// queueLength holds the events of over a thousand remediations. Later ones are only logged.
	queueLength = 16384
	// calm is how long no fence must have been busy before an event is sent.
	calm = 250 * time.Millisecond
	// The longest waits for that. A Normal event tells nothing that the status does not.
	maxWarningDelay, maxNormalDelay = 15 * time.Second, 5 * time.Minute

	requestTimeout = 10 * time.Second
	flushTimeout   = 3 * time.Second

	// The API server's limits.
	maxNote     = 1024
	maxInstance = 128
)

var backoff = wait.Backoff{Steps: 4, Duration: 200 * time.Millisecond, Factor: 3}

// Sink queues events. It is safe for concurrent use.
type Sink struct {
	writer           client.Writer
	instance         string
	warnings, normal chan *eventsv1.Event
	serial           atomic.Int64

	mu        sync.Mutex
	holds     int
	lastHeard time.Time
}

// NewSink returns a sink that sends nothing until it is started.
func NewSink(writer client.Writer) *Sink {
	host, _ := os.Hostname() // only a hint for people
	s := &Sink{
		writer: writer, instance: words.Shorten("picket-"+host, maxInstance),
		warnings: make(chan *eventsv1.Event, queueLength), normal: make(chan *eventsv1.Event, queueLength),
	}
	s.serial.Store(time.Now().UnixNano())
	return s
}

// Record queues an event, dated now, and logs it.
func (s *Sink) Record(regarding corev1.ObjectReference, reason medik8s.EventReason, message string, warning bool) {
	klog.Background().Info(message, "reason", reason, "kind", regarding.Kind, "object", klog.KRef(regarding.Namespace, regarding.Name))
	event := &eventsv1.Event{
		ObjectMeta:          metav1.ObjectMeta{Namespace: regarding.Namespace, Name: fmt.Sprintf("%s.%x", words.Stem(regarding.Name), s.serial.Add(1))},
		EventTime:           metav1.NowMicro(),
		ReportingController: v1alpha1.Group + "/picket",
		ReportingInstance:   s.instance,
		Action:              "Remediate",
		Reason:              string(reason),
		Regarding:           regarding,
		Note:                words.Shorten(medik8s.EventPrefix+message, maxNote),
		Type:                corev1.EventTypeNormal,
	}
	if event.Namespace == "" {
		event.Namespace = metav1.NamespaceDefault
	}
	queue := s.normal
	if warning {
		event.Type, queue = corev1.EventTypeWarning, s.warnings
	}
	s.adjust(0)
	select {
	case queue <- event:
	default:
	}
}

// Hold keeps events back, each for a bounded time, until release is called.
func (s *Sink) Hold() (release func()) {
	s.adjust(+1)
	return func() { s.adjust(-1) }
}

func (s *Sink) adjust(holds int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.holds, s.lastHeard = s.holds+holds, time.Now()
}

func (s *Sink) isCalm() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.holds == 0 && time.Since(s.lastHeard) >= calm
}

// NeedLeaderElection is false: the last events of a term are sent after it.
func (*Sink) NeedLeaderElection() bool { return false }

// Start sends events until ctx ends, and then for a short time those that are left.
func (s *Sink) Start(ctx context.Context) error {
	sending, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	context.AfterFunc(ctx, func() { time.AfterFunc(flushTimeout, stop) })
	var senders sync.WaitGroup
	senders.Go(func() { s.drain(ctx, sending, s.warnings, maxWarningDelay) })
	senders.Go(func() { s.drain(ctx, sending, s.normal, maxNormalDelay) })
	senders.Wait()
	return nil
}

// drain sends a queue's events in order. It holds none back once the queue is half full, so as to lose none.
func (s *Sink) drain(ctx, sending context.Context, queue chan *eventsv1.Event, maxDelay time.Duration) {
	for sending.Err() == nil && (ctx.Err() == nil || len(queue) > 0) {
		select {
		case <-ctx.Done():
		case event := <-queue:
			_ = wait.PollUntilContextCancel(ctx, calm/2, true, func(context.Context) (bool, error) {
				return s.isCalm() || time.Since(event.EventTime.Time) >= maxDelay || len(queue) >= queueLength/2, nil
			}) // It fails only at shutdown, when the event is to be sent at once.
			s.send(sending, event)
		}
	}
}

func (s *Sink) send(ctx context.Context, event *eventsv1.Event) {
	passing := func(err error) bool {
		return ctx.Err() == nil && !apierrors.IsForbidden(err) && !apierrors.IsInvalid(err) && !apierrors.IsNotFound(err)
	}
	err := retry.OnError(backoff, passing, func() error {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		return client.IgnoreAlreadyExists(s.writer.Create(ctx, event))
	})
	if err != nil && !apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		klog.FromContext(ctx).Error(err, "Could not write an event", "reason", event.Reason, "object", event.Regarding.Name)
	}
}
