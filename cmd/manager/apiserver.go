package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/timing"
)

// awaitAPIServer returns once the API server answers. If a replica that starts during an outage exited again and again,
// the kubelet would hold it back for up to five minutes after the outage had ended. So it waits, and passes its liveness
// probe meanwhile.
func awaitAPIServer(ctx context.Context, config *rest.Config, healthAddress string) error {
	client, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return err
	}
	ask := func() error {
		return client.RESTClient().Get().AbsPath("/apis", v1alpha1.GroupVersion.String()).Timeout(timing.Request).MaxRetries(0).Do(ctx).Error()
	}
	if err = ask(); !isOutage(err) {
		return nil
	}
	stop, listenErr := serveLiveness(healthAddress)
	if listenErr != nil {
		return fmt.Errorf("serving /healthz: %w", listenErr)
	}
	defer stop()
	for logged := (time.Time{}); isOutage(err); err = ask() {
		if time.Since(logged) >= timing.Recheck {
			log.Log.Error(err, "Waiting for the API server", "host", config.Host)
			logged = time.Now()
		}
		if err := timing.Sleep(ctx, timing.Poll); err != nil {
			return err
		}
	}
	return nil
}

// isOutage is false of an answer that waiting will not change, such as that the CRDs are missing.
func isOutage(err error) bool {
	var answer apierrors.APIStatus
	if !errors.As(err, &answer) {
		return err != nil
	}
	// An API server that is starting forbids everything, until it has read its roles.
	code := answer.Status().Code
	return code >= http.StatusInternalServerError || code == http.StatusTooManyRequests || code == http.StatusForbidden
}

// serveLiveness passes /healthz, and fails /readyz. The address is free again when stop returns.
func serveLiveness(address string) (stop func(), err error) {
	if address == "" || address == "0" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	server := &http.Server{ReadHeaderTimeout: timing.Request, Handler: http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.URL.Path != "/healthz" {
			http.Error(w, "waiting for the API server", http.StatusServiceUnavailable)
		}
	})}
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		_ = server.Serve(listener) // It ends with an error when it is closed.
	}()
	return func() {
		_ = server.Close()
		<-stopped
	}, nil
}
