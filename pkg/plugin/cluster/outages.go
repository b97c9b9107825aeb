package cluster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

const (
	// together is the longest gap between two nodes that fell together. Kubernetes and detection differ by that much in when
	// they notice.
	together = time.Minute
	// overdue is how long workloads may wait before that is a problem, whatever the cause.
	overdue = 2 * time.Minute
	// mostNamed bounds the incidents, and the nodes that an incident or a command spells out.
	mostNamed = 10
	// placeholder stands for the nodes in advice.
	placeholder = "NODE"
)

// Outage is the operator's record of a node that is down, or nil. An operator that is down too records nothing, so a node
// that Kubernetes gave up a while ago gets one all the same.
func (m Machine) Outage() *v1alpha1.Outage {
	if m.Target == nil || m.Node == nil {
		return nil
	}
	if outage := m.Target.Status.Outage; outage != nil || nodeutil.Readiness(m.Node) != corev1.ConditionUnknown {
		return outage
	}
	if since := nodeutil.ReadinessSince(m.Node); time.Since(since) > timing.LeaderChange {
		return &v1alpha1.Outage{Since: metav1.NewTime(since), State: v1alpha1.OutageWaiting, Message: "no operator has recorded that it is down"}
	}
	return nil
}

// waits reports whether the node is down, and its workloads cannot start elsewhere.
func (m Machine) waits() bool {
	outage := m.Outage()
	return outage != nil && outage.State == v1alpha1.OutageWaiting
}

// WhyItWaits puts into one line what the target says of a node's fence.
func (m Machine) WhyItWaits() string {
	status := m.Status()
	if fence := status.Fence; fence != nil {
		why := "its fence is in the phase " + string(fence.Phase)
		if fence.Reason != "" {
			why = fmt.Sprintf("%s: %s", fence.Reason, fence.Message)
		}
		if fence.LastError != "" && !strings.Contains(why, fence.LastError) {
			why += "; last error: " + fence.LastError
		}
		return why
	}
	why := []string{"it has no remediation"}
	if outage := m.Outage(); outage != nil && !strings.Contains(m.Detected(), outage.Message) {
		why = append(why, strings.TrimPrefix(fmt.Sprintf("%s: %s", outage.Reason, outage.Message), ": "))
	}
	if detected := m.Detected(); detected != "" {
		why = append(why, detected)
	}
	if fenceable := m.Fenceable(); fenceable.Status == metav1.ConditionFalse {
		why = append(why, fmt.Sprintf("it is not fenceable (%s): %s", fenceable.Reason, fenceable.Message))
	}
	return strings.Join(why, "; ")
}

// Detected is detection's verdict on a node, or why a silent one has none. It is empty for a node that is well.
func (m Machine) Detected() string {
	switch found := m.Status().Detection; {
	case found == nil:
		return ""
	case found.Verdict == "":
		return fmt.Sprintf("it gets no verdict (%s): %s", found.Reason, found.Message)
	case found.Reason != "":
		return fmt.Sprintf("its verdict %s is not acted on (%s): %s", found.Verdict, found.Reason, found.Message)
	default:
		return fmt.Sprintf("it has the verdict %s: %s", found.Verdict, found.Message)
	}
}

// PassedOver reports whether detection has found the node silent, and something other than a wait, a person's work or another
// remediator keeps it from being fenced.
func (m Machine) PassedOver() bool {
	found := m.Status().Detection
	return found != nil && !slices.Contains([]v1alpha1.Reason{
		"", v1alpha1.ReasonWaiting, v1alpha1.ReasonBooting, v1alpha1.ReasonVerdictNotListed, v1alpha1.ReasonPlannedWork,
		v1alpha1.ReasonRemediating, v1alpha1.ReasonAlreadyFenced,
	}, found.Reason)
}

// MayBeRunning reports whether the node's fence is held or has failed although a device answers. A pause asks no device.
func (m Machine) MayBeRunning() bool {
	fence := m.Status().Fence
	return fence != nil && !fence.NoDeviceAnswers &&
		!slices.Contains([]v1alpha1.Reason{"", v1alpha1.ReasonPaused, v1alpha1.ReasonPolicyUnreadable}, fence.Reason)
}

// advice is a command for the nodes of an incident.
type advice struct {
	text string
	// several is true if the command takes more than one node.
	several bool
}

// advise says what to do about a node that waits, and whether its fence needs that.
func (m Machine) advise() (_ advice, stuck bool) {
	fence := m.Status().Fence
	switch {
	case m.Status().Outage == nil:
		return advice{text: "see that the operator runs: kubectl picket doctor"}, true
	case fence == nil && m.Status().Detection != nil && m.Status().Detection.Reason == v1alpha1.ReasonBooting:
		return advice{"it may be booting, so wait; if it is still off: kubectl picket power-on NODE; if its devices are dead, follow \"A dark rack\" in docs/outage.md", true}, false
	case fence == nil:
		return advice{text: "if its devices are dead too, follow \"A dark rack\" in docs/outage.md; else, to fence it now: kubectl picket fence NODE"}, m.PassedOver()
	case fence.NoDeviceAnswers:
		return advice{"no device answers; only for a machine that you have SEEN without power: kubectl picket confirm NODE", true}, true
	}
	switch fence.Reason {
	case "":
		return advice{text: "wait, or follow it: kubectl picket status NODE"}, fence.FailedRounds > 0
	case v1alpha1.ReasonPaused:
		return advice{text: "kubectl picket resume, or for one node: kubectl picket fence NODE --override"}, true
	case v1alpha1.ReasonObserving, v1alpha1.ReasonCutLimitReached, v1alpha1.ReasonQuorumAtRisk:
		return advice{text: "to cut it all the same: kubectl picket fence NODE --override"}, true
	case v1alpha1.ReasonPlannedWork:
		return advice{text: "that hold ends by itself; to follow it: kubectl picket status NODE"}, false
	default:
		return advice{text: "mend the cause; for each try: kubectl picket status NODE"}, true
	}
}

// Incidents has a finding for each node whose workloads wait, or for several that fell together, the latest first. It is
// only a warning while they may yet be released in time, with no help. The templates only tell which devices they share.
func Incidents(machines []Machine, templates []Template) (incidents []Finding) {
	everyone := &census{machines: WithNodes(machines), templates: templates}
	down := Filter(machines, func(m *Machine) bool { return m.Outage() != nil && m.Outage().State != v1alpha1.OutagePlanned })
	slices.SortStableFunc(down, func(a, b Machine) int { return b.Outage().Since.Compare(a.Outage().Since.Time) })
	for len(down) > 0 && len(incidents) < mostNamed {
		size := 1
		for size < len(down) && down[size-1].Outage().Since.Sub(down[size].Outage().Since.Time) <= together {
			size++
		}
		if slices.ContainsFunc(down[:size], Machine.waits) {
			incidents = append(incidents, incidentOf(down[:size], everyone))
		}
		down = down[size:]
	}
	// The rest have waited for longer than is allowed, since each incident has its minute.
	if older := Filter(down, (*Machine).waits); len(older) > 0 {
		incidents = append(incidents, Finding{Severity: Error, Fix: "kubectl picket status NODE",
			Problem: "these nodes fell earlier, and their workloads wait too: " + words.List(Names(older))})
	}
	return incidents
}

// incidentOf takes the nodes that fell together, the latest first. Those that were released count for what they share.
func incidentOf(fallen []Machine, everyone *census) Finding {
	since := fallen[len(fallen)-1].Outage().Since.Time
	when := fmt.Sprintf("%s (%s ago)", LocalTime(since), duration.HumanDuration(max(time.Since(since), 0)))
	waiting := Filter(fallen, (*Machine).waits)
	slices.SortFunc(waiting, func(a, b Machine) int { return cmp.Compare(a.Name, b.Name) })

	incident, advised := Finding{Severity: Warning}, map[advice][]string{}
	for _, m := range waiting {
		next, stuck := m.advise()
		if advised[next] = append(advised[next], m.Name); stuck || time.Since(m.Outage().Since.Time) > overdue {
			incident.Severity = Error
		}
	}
	var shared []sharedTrait
	if len(fallen) == 1 {
		incident.Problem = fmt.Sprintf("%s is down since %s, and its workloads wait: %s", fallen[0].Name, when, fallen[0].WhyItWaits())
	} else {
		shared = everyone.sharedBy(fallen)
		incident.Problem = fmt.Sprintf("%d nodes fell together at %s, and the workloads of %d wait%s", len(fallen), when, len(waiting), describeShared(shared))
		for _, m := range waiting[:min(len(waiting), mostNamed)] {
			incident.Details = append(incident.Details, fmt.Sprintf("%s, since %s: %s", m.Name, m.Outage().Since.Local().Format(time.TimeOnly), m.WhyItWaits()))
		}
		if len(waiting) > mostNamed {
			incident.Details = append(incident.Details, "and "+words.Count(len(waiting)-mostNamed, "more node"))
		}
	}
	for _, next := range slices.SortedFunc(maps.Keys(advised), func(a, b advice) int { return cmp.Compare(advised[a][0], advised[b][0]) }) {
		incident.Fix = strings.TrimSpace(incident.Fix + "\n" + next.forNodes(advised[next], shared))
	}
	return incident
}

// forNodes spells a command out. It uses a selector only in place of a long list, and only one that selects just that.
func (a advice) forNodes(names []string, shared []sharedTrait) string {
	exact := slices.IndexFunc(shared, func(s sharedTrait) bool {
		return s.label != "" && s.holders == len(names) && slices.Equal(s.fallen, names)
	})
	switch {
	case len(names) == 1, a.several && len(names) <= mostNamed, !strings.Contains(a.text, placeholder):
		return strings.ReplaceAll(a.text, placeholder, strings.Join(names, " "))
	case a.several && exact >= 0:
		return strings.ReplaceAll(a.text, placeholder, "-l "+shared[exact].String())
	}
	return fmt.Sprintf("%s (for %s)", a.text, words.List(names))
}
