package plugin

import (
	"cmp"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
)

// printSection prints a table under a title, unless it has only its header.
func printSection(out *console.Stream, title string, rows [][]string) {
	if len(rows) > 1 {
		out.Printf("\n%s:\n", title)
		out.CappedTable(rows)
	}
}

func remediationRow(e statusEntry) []string {
	if e.Name == "" { // It has only an observation, or what was detected.
		return nil
	}
	after := func(step *metav1.MicroTime) string {
		if step == nil {
			return ""
		}
		return fmt.Sprintf("%+.1fs", step.Sub(e.Times.Started.Time).Seconds())
	}
	name, detail := e.Name, string(e.Power)
	if e.Past {
		name += " (deleted)"
	}
	switch {
	case e.Held != "": // The machine's row, or its incident, has that in words.
		detail = "held: " + string(e.Held)
	case e.WaitingFor != "":
		detail = "waiting: " + e.WaitingFor
	case e.Reason != v1alpha1.ReasonFinished:
		detail = string(e.Reason)
	}
	return []string{e.Node, name, cluster.LocalTime(e.Times.Started.Time), string(e.Phase), after(e.Times.Fenced), after(e.Times.Released), after(e.Times.PoweredOn), detail}
}

func machineRow(m cluster.Machine) []string {
	fenceable, fence := m.Fenceable(), cmp.Or(m.Status().Fence, &v1alpha1.FenceProgress{})
	status, phase := string(fenceable.Status), string(fence.Phase)
	if fenceable.Status == metav1.ConditionFalse {
		status += " (" + fenceable.Reason + ")"
	}
	if fence.Reason != "" {
		phase += " (" + string(fence.Reason) + ")"
	}
	state, detail := cmp.Or(m.Outage(), &v1alpha1.Outage{}).State, cmp.Or(m.CutOutlet(), m.OwedPower().Message)
	if state != v1alpha1.OutageWaiting { // Or else its incident has told.
		detail = cmp.Or(detail, fence.Message, string(m.LeftDark()))
	}
	if fenceable.Status == metav1.ConditionFalse || state == "" && phase == "" {
		detail = cmp.Or(detail, fenceable.Message)
	}
	return []string{m.Name, status, string(state), strings.TrimSpace(phase), string(m.Status().Power.Wanted), detail}
}

// printFenceable sums a fleet up. A node of which the operator has said nothing is counted too, or an operator that is
// down would look like a cluster with nothing to report.
func printFenceable(out *console.Stream, machines []cluster.Machine) {
	counts, unassessed := map[metav1.ConditionStatus]int{}, ""
	for _, m := range machines {
		counts[m.Fenceable().Status]++
	}
	if counts[""] > 0 {
		unassessed = fmt.Sprintf(", %d that no operator has assessed", counts[""])
	}
	if len(machines) > 1 || unassessed != "" {
		out.Printf("\nFenceable: %d yes, %d no, %d not checked yet%s\n", counts[metav1.ConditionTrue], counts[metav1.ConditionFalse], counts[metav1.ConditionUnknown], unassessed)
	}
}

func observationRow(entry statusEntry) []string {
	o, waited := entry.Observation, "still"
	if o == nil {
		return nil
	} else if o.Ended != nil {
		waited = o.Ended.Sub(o.Time.Time).String()
	}
	return []string{string(o.Node), cluster.LocalTime(o.Time.Time), waited, string(o.Outcome), string(o.Power), fmt.Sprint(o.Pods), fmt.Sprint(o.Volumes), o.Message}
}

func verdictRow(v v1alpha1.VerdictRecord) []string {
	lead, back := "still Ready", "not yet"
	if v.Ended != nil {
		lead, back = "never noticed", v.Ended.Sub(v.Time.Time).String()
	}
	if v.NotReady != nil {
		lead = v.NotReady.Sub(v.Time.Time).String()
	}
	return []string{string(v.Node), string(v.Verdict), cluster.LocalTime(v.Time.Time), lead, back, v.Witnesses}
}

func sparedRow(m cluster.Machine) []string {
	if found := m.Status().Detection; isSpared(m) {
		return []string{m.Name, cluster.LocalTime(found.Since.Time), string(found.Reason), found.Message}
	}
	return nil
}
