package report

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/timing"
)

// failureLead is how long before a remediation a report looks for the node's failure. NHC commonly waits five minutes.
const failureLead = 15 * time.Minute

// Event is one of Picket's events, or one by which Kubernetes tells of the node's health.
type Event struct {
	Time    time.Time `json:"time"`
	Warning bool      `json:"warning,omitempty"`
	Reason  string    `json:"reason"`
	Message string    `json:"message"`
}

// healthReasons are those of Kubernetes' own events on a Node. The words of any other writer stay out, since nobody has
// taken the credentials out of them.
var healthReasons = []string{"NodeNotReady", "NodeReady", "Rebooted"}

// AddEvents gives the report's incidents their events, as far as those can be read.
func (r *Report) AddEvents(ctx context.Context, c client.Reader) error {
	queries := r.eventQueries()
	lists, errs := make([]corev1.EventList, len(queries)), make([]error, len(queries))
	interrupted := cluster.Each(ctx, len(queries), func(i int) error {
		errs[i] = c.List(ctx, &lists[i], client.InNamespace(queries[i].namespace), client.MatchingFieldsSelector{Selector: fields.ParseSelectorOrDie(queries[i].selector)})
		return nil
	})
	index := eventIndex{}
	for i := range lists {
		index.add(lists[i].Items)
	}
	for i := range r.Incidents {
		r.Incidents[i].Events = index.of(&r.Incidents[i])
	}
	return cmp.Or(append(errs, interrupted)...)
}

type eventQuery struct{ namespace, selector string }

// eventQueries are few, since the API server reads all events of a namespace for each. Those of Nodes are in default.
func (r *Report) eventQueries() []eventQuery {
	queries := sets.New[eventQuery]()
	for i := range r.Incidents {
		in := &r.Incidents[i]
		ofNode, ofRemediation := "involvedObject.kind=Node", "involvedObject.kind="+cluster.KindRemediation
		if r.Node != "" {
			ofNode += ",involvedObject.name=" + fields.EscapeValue(r.Node)
			ofRemediation += ",involvedObject.name=" + fields.EscapeValue(path.Base(in.Name))
		}
		if queries.Insert(eventQuery{metav1.NamespaceDefault, ofNode}); in.namespace != "" {
			queries.Insert(eventQuery{in.namespace, ofRemediation})
		}
	}
	return queries.UnsortedList()
}

// eventIndex has the events of each Node by its name, and of each remediation by its UID.
type eventIndex map[corev1.ObjectReference][]Event

func (index eventIndex) add(stored []corev1.Event) {
	for i := range stored {
		e := &stored[i]
		about := corev1.ObjectReference{UID: e.InvolvedObject.UID}
		if e.InvolvedObject.Kind == "Node" {
			about = corev1.ObjectReference{Name: e.InvolvedObject.Name}
		}
		if strings.HasPrefix(e.ReportingController, v1alpha1.Group) || slices.Contains(healthReasons, e.Reason) {
			at := timing.Later(e.EventTime.Time, e.LastTimestamp.Time).UTC()
			index[about] = append(index[about], Event{at, e.Type == corev1.EventTypeWarning, e.Reason, strings.TrimPrefix(e.Message, medik8s.EventPrefix)})
		}
	}
}

// of lists an incident's events in order. Of the node's, it takes the failure before and the boot after it too.
func (index eventIndex) of(incident *Incident) []Event {
	events := slices.Clone(index[corev1.ObjectReference{UID: incident.UID}])
	for _, event := range index[corev1.ObjectReference{Name: incident.Node}] {
		before, after := time.Duration(0), timing.Poll
		if slices.Contains(healthReasons, event.Reason) {
			before, after = failureLead, timing.BootWatch
		}
		if times := incident.Times; !event.Time.Before(times.Started.Add(-before)) && (times.Finished == nil || event.Time.Before(times.Finished.Add(after))) {
			events = append(events, event)
		}
	}
	slices.SortStableFunc(events, func(a, b Event) int { return a.Time.Compare(b.Time) })
	return events
}
