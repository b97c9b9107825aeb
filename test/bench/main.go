// Command bench measures an operator that serves this API against the floor: what the device and the API server need.
// docs/performance.md has the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/picket-operator/picket/test/lab"
)

// subject is the operator to measure.
type subject struct {
	binary, manifests, namespace, account string
	args, env                             []string
}

// row is one line of the results. It runs in a lab of its own.
type row struct {
	name, title string
	growth      bool
	// controllers is true if it needs the controller manager, the scheduler and the kubelets.
	controllers bool
	run         func(context.Context, *bench) error
}

var rows = []row{
	{name: "node", title: "1 node, 110 pods, 10 namespaces", run: failover{nodes: 1, pods: 110, namespaces: 10}.run},
	{name: "namespaces", title: "1 node, 110 pods, 5,000 namespaces", run: failover{nodes: 1, pods: 110, namespaces: 5000}.run},
	{name: "rack", title: "50 nodes, 30 pods each, 1,000 namespaces", run: failover{nodes: 50, pods: 30, namespaces: 1000}.run},
	{name: "memory", title: "5,000 nodes, 1,000 namespaces, 5,000 Secrets", run: memory},
	{name: "volume", title: "a StatefulSet's RWO volume", controllers: true, run: volume},
	{name: "azure", title: "Azure, 5 s for each power change", run: slowAzure},
	{name: "zone", title: "500 nodes, 30 pods each, 1,000 namespaces", growth: true, run: failover{nodes: 500, pods: 30, namespaces: 1000}.run},
	{name: "pods", title: "1 node, 110 pods, 30,000 pods elsewhere", growth: true, run: failover{nodes: 1, pods: 110, namespaces: 10, others: 30000}.run},
	{name: "template-500", title: "a template with 500 nodes", growth: true, run: largeTemplate(500)},
	{name: "template-5000", title: "a template with 5,000 nodes", growth: true, run: largeTemplate(5000)},
	{name: "hanging", title: "50 devices hanging, 10 s timeout", growth: true, run: hanging},
	{name: "azure-50", title: "50 Azure agents at once", growth: true, run: manyAzure},
}

func main() {
	var s subject
	flag.StringVar(&s.binary, "manager", "", "The operator's program. Unset, Picket's is built.")
	flag.StringVar(&s.manifests, "manifests", "config/default", "A kustomization with its CRDs, ServiceAccount and roles")
	flag.StringVar(&s.namespace, "namespace", lab.Namespace, "The namespace of that ServiceAccount")
	flag.StringVar(&s.account, "service-account", lab.ServiceAccount, "Its name")
	flag.Func("arg", "An argument for the operator; may be repeated", func(arg string) error { s.args = append(s.args, arg); return nil })
	flag.Func("env", "NAME=value for the operator; may be repeated", func(pair string) error { s.env = append(s.env, pair); return nil })
	names := flag.String("rows", "main", "main, growth, or names of rows, separated by commas")
	runs := flag.Int("runs", 5, "How often to run each row")
	chart := flag.String("chart", "", "Where to write a chart, as SVG")
	profiles := flag.String("profiles", "", "A directory for CPU and heap profiles of the operator")
	flag.Parse()
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	if err := run(s, strings.Split(*names, ","), *runs, *chart, *profiles); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(s subject, names []string, runs int, chart, profiles string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	if runs < 1 {
		return fmt.Errorf("-runs is %d; it must be at least 1", runs)
	}
	var results []*result
	for _, r := range chosen {
		b := &bench{subject: s, profiler: profiler{dir: profiles, row: r.name}, runs: runs, result: &result{title: r.title}}
		if err := b.measure(ctx, r); err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		b.print()
		results = append(results, b.result)
	}
	if chart == "" {
		return nil
	}
	return os.WriteFile(chart, drawChart(results), 0o644)
}

func choose(names []string) ([]row, error) {
	var chosen []row
	for _, name := range names {
		matching := slices.DeleteFunc(slices.Clone(rows), func(r row) bool {
			return name != r.name && name != map[bool]string{false: "main", true: "growth"}[r.growth]
		})
		if len(matching) == 0 {
			known := "main, growth"
			for _, r := range rows {
				known += ", " + r.name
			}
			return nil, errors.New("no row is named " + name + ": use " + known)
		}
		chosen = append(chosen, matching...)
	}
	return chosen, nil
}
