// Command csi-node is the node service of the lab's CSI driver. Each machine starts it at boot.
package main

import (
	"flag"
	"log"

	"github.com/picket-operator/picket/test/cluster/csi"
)

func main() {
	name := flag.String("node", "", "The node that this runs on")
	array := flag.String("array", "", "Where the storage array is mounted")
	socket := flag.String("socket", "", "The socket to serve, in the kubelet's plugins_registry")
	flag.Parse()
	node := &csi.Node{Name: *name, Array: csi.Array(*array)}
	log.Fatal(node.Serve(*socket))
}
