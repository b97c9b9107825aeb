package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/words"
)

// task is a command's work on one node.
type task struct {
	cluster.Machine
	// remediations are those that the node has, oldest first.
	remediations []cluster.Remediation
	// far is nil if the node is left out. That is a failure if err is set, and else detail says why there is nothing to do.
	far    *cluster.Remediation
	err    error
	detail string
}

// taskResult is what became of a task.
type taskResult struct {
	Node        string `json:"node"`
	Remediation string `json:"remediation,omitempty"`
	// Result is Succeeded, Failed, LeftOut where there was nothing to do, or Due after a dry run.
	Result string `json:"result"`
	Detail string `json:"detail,omitempty"`
}

func (t *task) result() taskResult {
	result := taskResult{Node: t.Name, Result: "LeftOut", Detail: t.detail}
	if t.far != nil && t.far.UID != "" {
		result.Remediation, result.Result, result.Detail = cluster.Ref(t.far), "Succeeded", ""
	} else if t.far != nil {
		result.Result = "Due"
	}
	if t.err != nil {
		result.Result, result.Detail = "Failed", t.err.Error()
	}
	return result
}

// tasksFor has a task for each selected node, with nothing to do yet.
func (a *app) tasksFor(ctx context.Context, s selection) ([]*task, []cluster.Machine, error) {
	machines, err := a.selectMachines(ctx, s)
	if err != nil {
		return nil, nil, err
	}
	remediations, err := a.RemediationsOf(ctx, cluster.Names(machines))
	tasks := make([]*task, len(machines))
	for i, m := range machines {
		tasks[i] = &task{Machine: m, remediations: remediations[m.Name]}
	}
	return tasks, machines, err
}

// dueTasks returns those to work on, and fails if there are none. Unless one node was named, it shows every node, however many
// there are, since the person answers for each.
func (a *app) dueTasks(s selection, tasks []*task, heading, verb string) (due []*task, _ error) {
	if s.single() {
		return tasks, tasks[0].err
	}
	a.Text().Table(console.Rows(tasks, func(t *task) []string {
		if t.err != nil || t.far == nil {
			return []string{t.Name, "left out: " + t.result().Detail}
		}
		due = append(due, t)
		return []string{t.Name, t.detail}
	}, "NODE", heading))
	if len(due) == 0 {
		return nil, fmt.Errorf("none of these nodes can be %s, so nothing was changed", verb)
	}
	return due, nil
}

// runTasks starts all the tasks before it waits for any. One that fails stops no other, and each notes its own error. The
// steps get an app that shows nothing.
func (a *app) runTasks(ctx context.Context, due []*task, timeout time.Duration, start, await func(context.Context, *app, *task) error) {
	quiet := &app{Console: console.New(strings.NewReader(""), io.Discard, io.Discard), Cluster: a.Cluster}
	waiting, cancel := cluster.WithTimeout(ctx, timeout)
	defer cancel()
	each := func(do func(*task)) {
		_ = cluster.Each(context.WithoutCancel(ctx), len(due), func(i int) error { do(due[i]); return nil })
	}
	a.Progress("waiting for the operator")
	each(func(t *task) { t.err = start(ctx, quiet, t) })
	var ended atomic.Int32
	each(func(t *task) {
		if t.err == nil {
			t.err = await(waiting, quiet, t)
		}
		a.Progress(fmt.Sprintf("%d of %d have ended", ended.Add(1), len(due)))
	})
}

// reportTasks prints what became of each node, and fails if that is a failure for any.
func (a *app) reportTasks(tasks []*task) error {
	var (
		results []taskResult
		failed  []string
	)
	for _, t := range tasks {
		if results = append(results, t.result()); t.err != nil {
			failed = append(failed, t.Name)
		}
	}
	err := console.Result(a.Console, results, func(out *console.Stream) {
		out.Printf("\n")
		out.Table(console.Rows(results, func(r taskResult) []string { return []string{r.Node, r.Result, r.Detail} }, "NODE", "RESULT", "DETAIL"))
	})
	if len(failed) > 0 {
		return errors.Join(err, fmt.Errorf("it failed for %d of %s: %s", len(failed), words.Count(len(tasks), "node"), words.List(failed)))
	}
	return err
}
