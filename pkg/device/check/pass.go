// Package check asks fence devices for the power state ahead of need. It never sends a power command.
package check

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/timing"
)

// Checker is what passes share.
type Checker struct {
	Resolver plan.Resolver
	// Remediating reports whether a node has a remediation, and Ready whether it is Ready now.
	Remediating, Ready func(node string) bool
	// LocalVolumes names the PersistentVolumes that are on a node's own disks.
	LocalVolumes func(context.Context, *corev1.Node) ([]string, error)
}

// Request is a pass to make.
type Request struct {
	Namespace string
	Spec      *v1alpha1.FenceAgentsRemediationSpec
	// Nodes are asked in this order, so those that are likeliest to answer should come first.
	Nodes []*corev1.Node
	// SharedLogins is that of plan.Readiness.
	SharedLogins map[string]bool
}

// NodeResult is the result for one node.
type NodeResult struct {
	// Failures is empty if the node passed or was skipped.
	Failures []v1alpha1.CheckFailure
	// Warnings has the devices that a fence would not use as things stand.
	Warnings []v1alpha1.CheckFailure
	Skipped  bool
	// Off is true if a device of a node that is not Ready said so.
	Off bool
	// Identity counts the devices that reported on their machine's identity.
	Identity v1alpha1.IdentityCounts
}

// Progress is the state of a pass.
type Progress struct {
	// Nodes has the nodes whose devices have all been dealt with.
	Nodes map[v1alpha1.NodeName]NodeResult
	// LoginRefused is true if a shared login was refused, and worked nowhere.
	LoginRefused bool
	Done         bool
}

// Pass is a pass that has been started.
type Pass struct {
	checker *Checker
	cancel  context.CancelFunc
	ended   chan struct{}

	mu       sync.Mutex
	progress Progress
	// strangers judge the devices that wait for the end of the pass.
	strangers []func()
}

// probe is one device to ask.
type probe struct {
	plan.Resolved
	node *nodeResults
}

// nodeResults collects the results of one node's devices.
type nodeResults struct {
	name    v1alpha1.NodeName
	object  *corev1.Node
	pending int
	result  NodeResult
}

// Start begins a pass in the background, and calls done when it has ended.
func (c *Checker) Start(ctx context.Context, request Request, done func()) *Pass {
	ctx, cancel := context.WithCancel(ctx)
	p := &Pass{checker: c, cancel: cancel, ended: make(chan struct{}), progress: Progress{Nodes: map[v1alpha1.NodeName]NodeResult{}}}
	go func() {
		defer done()
		defer close(p.ended)
		defer cancel()
		p.run(ctx, request)
	}()
	return p
}

// Stop cancels the pass's calls, and waits for them to end.
func (p *Pass) Stop() {
	p.cancel()
	<-p.ended
}

// Progress returns a copy of the state.
func (p *Pass) Progress() Progress {
	p.mu.Lock()
	defer p.mu.Unlock()
	progress := p.progress
	progress.Nodes = maps.Clone(progress.Nodes)
	return progress
}

func (p *Pass) run(ctx context.Context, request Request) {
	logins := p.resolve(ctx, request)
	var tasks []task
	for _, l := range logins {
		tasks = append(tasks, task{l.waiting[0].runsAgent(), func() { p.tryLogin(ctx, l) }})
	}
	runAll(tasks)
	tasks = nil
	for _, l := range logins {
		for _, probe := range l.waiting {
			tasks = append(tasks, task{probe.runsAgent(), func() { p.ask(ctx, l, probe) }})
		}
	}
	runAll(tasks)
	for _, judge := range p.strangers {
		judge()
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	p.progress.Done = ctx.Err() == nil
	p.progress.LoginRefused = slices.ContainsFunc(logins, func(l *login) bool { return request.SharedLogins[l.digest] && l.suspect() })
}

// resolve groups the devices by login.
func (p *Pass) resolve(ctx context.Context, request Request) []*login {
	resolver := p.checker.Resolver
	resolver.Secrets = plan.NewSecretCache(resolver.Secrets)
	var logins []*login
	began := time.Now()
	byDigest := map[string]*login{}
	for _, node := range request.Nodes {
		if ctx.Err() != nil {
			return nil
		}
		devices := resolver.ResolveAll(ctx, request.Namespace, request.Spec, node)
		results := &nodeResults{name: v1alpha1.NodeName(node.Name), object: node, pending: len(devices)}
		for _, dev := range devices {
			if dev.Err != nil {
				p.record(probe{dev, results}, func(r *NodeResult) { r.fail(results.name, dev, dev.Err.Message) })
				continue
			}
			digest := dev.Login
			if byDigest[digest] == nil {
				byDigest[digest] = &login{digest: digest, logins: resolver.Logins, began: began}
				logins = append(logins, byDigest[digest])
			}
			byDigest[digest].waiting = append(byDigest[digest].waiting, probe{dev, results})
		}
	}
	return logins
}

// tryLogin asks one device at a time until it is clear whether the login works.
func (p *Pass) tryLogin(ctx context.Context, l *login) {
	for asked := 0; len(l.waiting) > 0 && l.inDoubt(asked); asked++ {
		p.ask(ctx, l, l.waiting[0])
		l.waiting = l.waiting[1:]
	}
}

func (p *Pass) ask(ctx context.Context, l *login, dev probe) {
	node := string(dev.node.name)
	wanted := func() bool { return !l.refused() && !p.checker.Remediating(node) }
	result := device.Failure(&device.Error{Kind: device.Withdrawn})
	request := device.Request{Priority: device.PriorityCheck, Gate: wanted}
	for ctx.Err() == nil && wanted() {
		result = dev.Call(ctx, device.Status, request)
		if !result.Interrupted() {
			break
		}
		_ = timing.Sleep(ctx, timing.Poll) // It made room for a fence.
	}
	ready := p.checker.Ready(node)
	if result.Power == device.PowerOff && ready && !p.checker.Remediating(node) {
		dev.CrossCheckOff(ctx)
		ready = p.checker.Ready(node)
	}
	if result.Err != nil || dev.Trust().Record.Identity != v1alpha1.DeviceStranger {
		p.judge(ctx, dev, result, ready)
		return
	}
	// What a stranger's identity means depends on the other devices, which may not have answered yet.
	p.mu.Lock()
	defer p.mu.Unlock()
	p.strangers = append(p.strangers, func() {
		if refusal := dev.Trust().Refusal(device.Status, device.Request{}); refusal != nil {
			result = device.Failure(refusal)
			result.Identity = device.IdentityMismatch
		}
		p.judge(ctx, dev, result, ready)
	})
}

func (p *Pass) judge(ctx context.Context, dev probe, result device.Result, ready bool) {
	warning, fenced := p.warningFor(ctx, dev), p.checker.Remediating(string(dev.node.name))
	p.record(dev, func(r *NodeResult) {
		if !fenced {
			r.count(result.Identity)
		}
		if warning != "" {
			r.Warnings = append(r.Warnings, v1alpha1.CheckFailure{Node: dev.node.name, DeviceID: dev.ID, Agent: dev.Agent, Problem: warning})
		}
		switch {
		case result.Interrupted(), fenced:
			r.Skipped = true
		case result.Err != nil:
			r.fail(dev.node.name, dev.Resolved, result.Message)
		case result.Power == device.PowerOff && ready:
			r.fail(dev.node.name, dev.Resolved, "the device says off while the node is Ready, so it is mapped to the wrong machine")
		case result.Power == device.PowerOff:
			r.Off = true
		}
	})
}

func (p *Pass) warningFor(ctx context.Context, dev probe) string {
	if !dev.GuardsLocalData() {
		return ""
	}
	switch volumes, err := p.checker.LocalVolumes(ctx, dev.node.object); {
	case err != nil:
		return "the running instance would not be stopped: " + err.Error()
	case len(volumes) > 0:
		return fmt.Sprintf("the running instance would not be stopped (%s): %s", v1alpha1.ReasonWouldEraseLocalData, plan.LocalDataAtRisk(volumes))
	}
	return ""
}

// count leaves out a device that did not get as far as to report.
func (r *NodeResult) count(found device.IdentityMatch) {
	switch found {
	case device.IdentityVerified:
		r.Identity.Verified++
	case device.IdentityMismatch:
		r.Identity.Mismatch++
	case device.IdentityUnverified:
		r.Identity.Unknown++
	}
}

func (r *NodeResult) fail(node v1alpha1.NodeName, dev plan.Resolved, problem string) {
	r.Failures = append(r.Failures, v1alpha1.CheckFailure{Node: node, DeviceID: dev.ID, Agent: dev.Agent, Problem: problem})
}

func (p *Pass) record(dev probe, judge func(*NodeResult)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	results := dev.node
	judge(&results.result)
	if results.pending--; results.pending == 0 {
		results.result.Skipped = results.result.Skipped && len(results.result.Failures) == 0
		p.progress.Nodes[results.name] = results.result
	}
}
