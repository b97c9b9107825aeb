package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"github.com/picket-operator/picket/test/cluster"
	"github.com/picket-operator/picket/test/lab"
)

// welcome takes the kubeconfig, and the directories of the checkout's programs and of kubectl.
const welcome = `
The lab is up. In another terminal, as root:

  export KUBECONFIG=%s PATH=%s:%s:$PATH
  kubectl get pods --all-namespaces --output wide
  picket-lab fail cable leader    # or power, freeze, kubelet, bmc-power; without "leader", an ordinary node
  kubectl picket status
  picket-lab repair               # plugs the cable in again
  picket-lab status               # did two nodes ever write at once?

Ctrl-C ends the lab, and removes it.

`

func up(options *cluster.Options) error {
	if err := options.Validate(); err != nil {
		return err
	}
	cluster.Isolate()
	ctx := context.Background()
	c, err := cluster.Start(ctx, *options)
	if err != nil {
		return err
	}
	if _, err := c.StartHealthCheck(ctx); err != nil {
		return err
	}
	socket, socketErr := controlSocket()
	kubectl, kubectlErr := lab.Tool(ctx, "kubectl")
	if err := errors.Join(socketErr, kubectlErr); err != nil {
		return err
	}
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.Handle("POST /fail/{failure}/{victim}", handle(c, fail))
	mux.Handle("POST /repair", handle(c, repair))
	mux.Handle("POST /status", handle(c, status))
	ended := make(chan error)
	go func() { ended <- http.Serve(listener, mux) }()
	go func() { ended <- c.Broken() }()
	fmt.Printf(welcome, c.HostKubeconfig, filepath.Join(lab.Root(), "bin"), filepath.Dir(kubectl))
	return <-ended
}

// command calls say for each line of its output.
type command func(c *cluster.Cluster, req *http.Request, say func(line string)) error

func handle(c *cluster.Cluster, run command) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		w.Header().Set("Trailer", errorTrailer)
		err := run(c, req, func(line string) {
			fmt.Fprintln(w, line)
			_ = http.NewResponseController(w).Flush() // If the client has gone, the request's context ends.
		})
		if err != nil {
			w.Header().Set(errorTrailer, err.Error())
		}
	}
}

func fail(c *cluster.Cluster, req *http.Request, say func(string)) error {
	say("Waiting until no node has a failure, and the writer is on the victim.")
	node, err := c.Aim(req.Context(), cluster.Victim(req.PathValue("victim")))
	if err != nil {
		return err
	}
	failed := time.Now()
	if err := node.Fail(cluster.Failure(req.PathValue("failure"))); err != nil {
		return err
	}
	say(node.Name + " has failed. Waiting for a write on another node; Ctrl-C stops only the waiting.")
	failover, err := c.AwaitFailover(req.Context(), node, failed)
	if err != nil {
		return err
	}
	say("The writer moved from " + failover.String())
	return nil
}

func repair(c *cluster.Cluster, req *http.Request, say func(string)) error {
	for _, node := range c.Nodes {
		if err := node.Repair(); err != nil {
			return err
		}
	}
	say("Repaired. Waiting for every node to be Ready.")
	return c.Settle(req.Context())
}

func status(c *cluster.Cluster, _ *http.Request, say func(string)) error {
	for _, node := range c.Nodes {
		say(fmt.Sprintf("%s is %s; its devices were sent %v", node.Name, node.Power(), node.Sent()))
	}
	writes, err := c.Journal()
	if err != nil || len(writes) == 0 {
		return err
	}
	last := writes[len(writes)-1]
	say(fmt.Sprintf("The last of %d writes was made by %s, %.1f s ago.", len(writes), last.Node, time.Since(last.Time).Seconds()))
	if err := writes.CheckExclusive(); err != nil {
		return err
	}
	say("Two nodes never wrote at once.")
	return nil
}
