package main

import (
	"context"
	"errors"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
)

// failurePoll is long, since listing the remediations takes CPU from what is being measured.
const failurePoll = 30 * time.Second

// deletionWatch follows a number of pods as they leave the API. Its times may be read once over is closed.
type deletionWatch struct {
	over      chan struct{}
	half, all time.Time
}

func (b *bench) watchPodsGo(ctx context.Context, count int) (*deletionWatch, error) {
	pods := b.Clientset.CoreV1().Pods(metav1.NamespaceAll)
	list, err := pods.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return nil, err
	}
	// The API server closes a watch that falls behind.
	ctx, cancel := context.WithTimeout(ctx, waitTimeout)
	events, err := watchtools.NewRetryWatcherWithContext(ctx, list.ResourceVersion, &cache.ListWatch{WatchFuncWithContext: pods.Watch})
	if err != nil {
		cancel()
		return nil, err
	}
	e := &deletionWatch{over: make(chan struct{})}
	go func() {
		defer close(e.over)
		defer cancel()
		left := count
		for event := range events.ResultChan() {
			if event.Type != watch.Deleted {
				continue
			}
			if left--; left == count/2 {
				e.half = time.Now()
			}
			if left == 0 {
				e.all = time.Now()
				return
			}
		}
	}()
	return e, nil
}

// await returns when half of the pods had gone, and when all had. It gives up if a remediation fails.
func (e *deletionWatch) await(ctx context.Context, b *bench) (half, all time.Time, err error) {
	for err == nil {
		select {
		case <-e.over:
			if e.all.IsZero() {
				err = errors.New("the pods did not all go")
			}
			return e.half, e.all, err
		case <-time.After(failurePoll):
			_, _, err = b.outcomes(ctx)
		}
	}
	return half, all, err
}
