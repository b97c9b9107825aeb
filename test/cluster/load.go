package cluster

import (
	"context"
	_ "embed"
	"fmt"
	"path/filepath"
	"runtime"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/test/lab/process"
)

//go:embed manifests/load.yaml
var loadManifests []byte

// loadedShare is the part of the host's CPU that a lab under load may use. The rest keeps the host usable.
const loadedShare = 0.75

// AddLoad runs one endless loop for each core on every node, and as many beside the control plane. They last as long
// as the lab.
func (c *Cluster) AddLoad(ctx context.Context) error {
	if err := c.sandbox.Cgroup.LimitCPU(loadedShare * float64(runtime.NumCPU())); err != nil {
		return err
	}
	if err := c.applyManifests(ctx, "load.yaml", loadManifests); err != nil {
		return err
	}
	for range runtime.NumCPU() {
		if _, err := process.Start(filepath.Join(c.Dir, "load.log"), nil, "sh", "-c", "while :; do :; done"); err != nil {
			return err
		}
	}
	return c.await(ctx, func(ctx context.Context) error {
		load, err := c.Clientset.AppsV1().DaemonSets(metav1.NamespaceDefault).Get(ctx, "load", metav1.GetOptions{})
		if err == nil && load.Status.NumberReady != nodeCount {
			err = fmt.Errorf("the load runs on %d nodes", load.Status.NumberReady)
		}
		return err
	})
}
