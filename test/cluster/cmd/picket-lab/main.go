// Command picket-lab runs the lab of real kubelets, and fails its nodes.
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/picket-operator/picket/test/cluster"
)

var usage = fmt.Sprintf(`usage:
  picket-lab up [flags]               run the lab until Ctrl-C; -help lists the flags
  picket-lab fail FAILURE [VICTIM]    fail the writer's node, and follow its move
  picket-lab repair                   end every failure
  picket-lab status                   show the machines, and check the writes
FAILURE is one of %v. VICTIM is one of %v; the writer is moved to such a node first.
`, cluster.Failures, cluster.Victims)

func main() {
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	var err error
	switch args := os.Args[1:]; {
	case len(args) > 0 && args[0] == "up":
		flags := flag.NewFlagSet("picket-lab up", flag.ExitOnError)
		options := cluster.OptionsFromFlags(flags)
		_ = flags.Parse(args[1:]) // It exits on an error.
		err = up(options)
	case len(args) == 2 && args[0] == "fail":
		err = sendFailure(args[1], string(cluster.Ordinary))
	case len(args) == 3 && args[0] == "fail":
		err = sendFailure(args[1], args[2])
	case len(args) == 1 && (args[0] == "repair" || args[0] == "status"):
		err = send(args[0])
	default:
		fmt.Fprint(os.Stderr, usage)
		os.Exit(2)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "picket-lab:", err)
		os.Exit(1)
	}
}
