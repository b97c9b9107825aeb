package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/meter"
	"github.com/picket-operator/picket/test/policytest"
)

// commands times the plugin among a number of nodes, with a target for each, and an ended remediation for every tenth.
func commands(size int) func(context.Context, *bench) error {
	return func(ctx context.Context, b *bench) error {
		b.driver = v1alpha1.DriverBuiltin
		size := max(b.scaled(size), 3)
		nodes, err := b.setUpFleet(ctx, size)
		if err != nil {
			return err
		}
		p := plugin{bench: b}
		if p.binary, err = lab.Build(ctx, "./cmd/kubectl-picket"); err != nil {
			return err
		}
		if p.meter, err = meter.Start(ctx, b.Lab); err != nil {
			return err
		}
		defer p.meter.Close()
		healthy, fenced := nodes[size-1], nodes[size-2]
		for range b.runs {
			err := p.time(ctx, healthy, "status", "status NODE", "doctor", "report", "report NODE", "mode", "pause", "resume", "pause --for 1h", "resume",
				"check NODE", "fence NODE --dry-run", "rehearse NODE --dry-run", "rehearse --dry-run", "prepare-uninstall --dry-run")
			if err != nil {
				return err
			}
		}
		// These change the cluster, and so run once.
		err = errors.Join(p.time(ctx, healthy, "check all"), fenced.Fail(ctx), healthy.Fail(ctx),
			p.time(ctx, fenced, "fence NODE --off --yes", "release NODE", "power-on NODE --yes"), fenced.Boot(ctx))
		if err != nil {
			return err
		}
		return errors.Join(p.timeConfirm(ctx, healthy), p.time(ctx, healthy, "prepare-uninstall --yes --leave-off"))
	}
}

// setUpFleet returns once the operator has nothing left to write.
func (b *bench) setUpFleet(ctx context.Context, size int) ([]*lab.Node, error) {
	nodes, err := b.addCloudNodes(ctx, size, lab.NodeOptions{})
	if err != nil {
		return nil, err
	}
	template := &v1alpha1.FenceAgentsRemediationTemplate{ObjectMeta: metav1.ObjectMeta{Namespace: b.namespace, Name: "all"}}
	policy := &v1alpha1.FencingPolicy{ObjectMeta: metav1.ObjectMeta{Namespace: b.namespace, Name: "all"}}
	policytest.Cuts(intstr.FromString("20%"), time.Hour)(policy)
	if err := errors.Join(b.describe(ctx, nodes), b.startOperator(ctx), b.Client.Create(ctx, template)); err != nil {
		return nil, err
	}
	ended := size / 10
	if err := lab.InParallel(ctx, ended, func(ctx context.Context, i int) error {
		return b.Client.Create(ctx, lab.FromTemplate(template, nodes[i].Name))
	}); err != nil {
		return nil, err
	}
	if _, err := b.awaitSuccess(ctx, ended); err != nil {
		return nil, err
	}
	if err := errors.Join(lab.InParallel(ctx, ended, func(ctx context.Context, i int) error { return nodes[i].Boot(ctx) }), b.Client.Create(ctx, policy)); err != nil {
		return nil, err
	}
	return nodes, await(ctx, 10*time.Second, func(ctx context.Context) (bool, error) {
		var targets v1alpha1.FenceTargetList
		err := b.Client.List(ctx, &targets, client.InNamespace(b.namespace))
		return !slices.ContainsFunc(targets.Items, func(target v1alpha1.FenceTarget) bool {
			return meta.FindStatusCondition(target.Status.Conditions, string(v1alpha1.ConditionFenceable)) == nil
		}), err
	})
}

// plugin runs the built kubectl-picket through a meter.
type plugin struct {
	*bench
	binary string
	meter  *meter.Meter
}

func (p plugin) timeConfirm(ctx context.Context, node *lab.Node) error {
	far := p.remediation(node.Redfish)
	far.Spec.SharedParameters["--password"] = "wrong"
	if err := p.Client.Create(ctx, far); err != nil {
		return err
	}
	err := await(ctx, 250*time.Millisecond, func(ctx context.Context) (bool, error) {
		err := p.Client.Get(ctx, client.ObjectKeyFromObject(far), far)
		return far.Status.Phase == v1alpha1.PhaseFailed, err
	})
	return errors.Join(err, p.time(ctx, node, "confirm NODE --yes"))
}

// time runs some command lines, in which NODE stands for the node.
func (p plugin) time(ctx context.Context, node *lab.Node, lines ...string) error {
	for _, line := range lines {
		var complaint bytes.Buffer
		cmd := exec.CommandContext(ctx, p.binary, strings.Fields(strings.ReplaceAll(line, "NODE", node.Name))...)
		cmd.Env, cmd.Stderr = []string{"KUBECONFIG=" + p.meter.Kubeconfig, "HOME=" + p.Dir}, &complaint
		p.meter.Take()
		began := time.Now()
		if err := cmd.Start(); err != nil {
			return err
		}
		peak := watchMemory(cmd.Process.Pid)
		err := cmd.Wait()
		took, reading := time.Since(began), p.meter.Take()
		// The lab has no Node HealthCheck, so doctor finds problems.
		if err != nil && (line != "doctor" || !strings.Contains(complaint.String(), "error: found")) {
			return fmt.Errorf("%s: %w: %s", line, err, complaint.String())
		}
		p.add(figure{line, seconds}, took.Seconds())
		p.add(figure{"  " + line + ": CPU", seconds}, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds())
		p.add(figure{"  " + line + ": memory", mebibytes}, <-peak)
		p.add(figure{"  " + line + ": requests", count}, float64(reading.Requests))
		p.add(figure{"  " + line + ": replies", kibibytes}, float64(reading.Bytes)/1024)
	}
	p.add(figure{"load average", count}, loadAverage())
	return nil
}

// watchMemory gives a process's peak once it has ended. The kernel's own account would include this program's, from before the exec.
func watchMemory(pid int) <-chan float64 {
	result := make(chan float64, 1)
	go func() {
		peak := 0.0
		for now := peakMemory(pid); now > 0; now = peakMemory(pid) {
			peak = now
			time.Sleep(5 * time.Millisecond)
		}
		result <- peak
	}()
	return result
}

func loadAverage() float64 {
	var info syscall.Sysinfo_t
	_ = syscall.Sysinfo(&info) // It fails only for a bad address.
	return float64(info.Loads[0]) / (1 << 16)
}
