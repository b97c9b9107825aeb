// Package history keeps a node's last few fences in one of its annotations, since NHC deletes each remediation.
package history

import (
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// MaxEntries is how many fences a node remembers, unless a limit has needed more.
const MaxEntries = 5

// mostEntries adds the largest limits.perNode to that.
const mostEntries = MaxEntries + 20

// Entry is one fence. Its JSON form is a stored format: fields may be added, and none may change.
type Entry struct {
	// UID and Name identify the remediation.
	UID  types.UID `json:"uid"`
	Name string    `json:"name"`
	// Action is empty if the parameters never resolved.
	Action v1alpha1.Action `json:"action,omitempty"`
	// Agents are those of the last level that was tried.
	Agents []string `json:"agents,omitempty"`
	Level  int32    `json:"level,omitempty"`
	// ByHand is true if a manual confirmation counted as the fence.
	ByHand bool `json:"byHand,omitempty"`
	// Override says who let the remediation past which policy.
	Override string `json:"override,omitempty"`
	// Evidence says who confirmed that the machine was off.
	Evidence string `json:"evidence,omitempty"`
	// Pods and Volumes count what left the node.
	Pods    int32 `json:"pods,omitempty"`
	Volumes int32 `json:"volumes,omitempty"`
	// PodNames and VolumeNames are the first of them.
	PodNames    []string `json:"podNames,omitempty"`
	VolumeNames []string `json:"volumeNames,omitempty"`
	// Result is the reason of the Succeeded condition, and Power that of PowerRestored.
	Result v1alpha1.Reason    `json:"result"`
	Power  v1alpha1.Reason    `json:"power,omitempty"`
	Times  v1alpha1.StepTimes `json:"times"`
	// OnMayLandUntil warns the next fence of a power-on that could undo it, should no operator remember this one.
	OnMayLandUntil *metav1.MicroTime `json:"onMayLandUntil,omitempty"`
}

// Read returns a node's fences, oldest first. It leaves out what it cannot parse.
func Read(node metav1.Object) []Entry {
	var entries []Entry
	for _, raw := range stored(node) {
		if entry, ok := parse(raw); ok {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Add records a fence in place of any earlier entry of the same remediation, and reports whether the node changed.
// Other entries are carried over byte for byte, so that fields of a later release survive.
func Add(node metav1.Object, entry Entry) bool { return AddKeeping(node, entry, 0) }

// AddKeeping is Add with room for more than MaxEntries. A history never shrinks, since a limit may be counting it.
func AddKeeping(node metav1.Object, entry Entry, more int) bool {
	added, err := json.Marshal(entry)
	if err != nil {
		return false
	}
	entries := stored(node)
	keep := max(MaxEntries+more, min(len(entries), mostEntries))
	entries = slices.DeleteFunc(entries, func(raw json.RawMessage) bool {
		other, ok := parse(raw)
		return !ok || other.UID == entry.UID
	})
	entries = append(entries, added)
	text, err := json.Marshal(entries[max(0, len(entries)-keep):])
	annotations := node.GetAnnotations()
	if err != nil || annotations[v1alpha1.AnnotationHistory] == string(text) {
		return false
	}
	if annotations == nil {
		annotations = map[string]string{}
	}
	annotations[v1alpha1.AnnotationHistory] = string(text)
	node.SetAnnotations(annotations)
	return true
}

func stored(node metav1.Object) []json.RawMessage {
	var entries []json.RawMessage
	if json.Unmarshal([]byte(node.GetAnnotations()[v1alpha1.AnnotationHistory]), &entries) != nil {
		return nil
	}
	return entries
}

func parse(raw json.RawMessage) (Entry, bool) {
	var entry Entry
	err := json.Unmarshal(raw, &entry)
	return entry, err == nil && entry.UID != ""
}
