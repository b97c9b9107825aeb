package plan

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/cache"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
)

const (
	// maxRecords bounds a target's records, some of which are of addresses that it no longer has.
	maxRecords = 16
	// claimsArrive is how long a new leader may take to assess every template and target. Until then, it believes the
	// stored word that a device is shared.
	claimsArrive = 2 * time.Minute
)

// Cluster is what Records needs to know of the cluster. All but KubeletHeard must answer at once.
type Cluster interface {
	// Target returns a node's FenceTarget, or nil. Nobody modifies it.
	Target(node string) *v1alpha1.FenceTarget
	// EverVerified reports whether a stored record of the agent has WasVerified.
	EverVerified(agent string) bool
	NodeExists(name string) bool
	// KubeletHeard waits a little for proof that a node's kubelet has run since the call began.
	KubeletHeard(ctx context.Context, node string) bool
}

// Records has what is known of every device: the records in the targets' statuses, and the changes that are not stored
// yet. Device checks, detection and fences share it, through Resolved.Call. It is safe for concurrent use.
type Records struct {
	cluster Cluster
	// recent has a device.Result for a recentKey.
	recent *cache.Expiring

	mu       sync.Mutex
	unstored map[string]Change
	claims   claimIndex
	// seenShared has the keys of the devices that the claims have shown to be shared, since the time in began.
	seenShared map[string]bool
	began      time.Time
}

// Change is all the records of a target that has others stored.
type Change struct {
	Records []v1alpha1.DeviceRecord
	// At is when they last changed. Urgent is true if a device has lost its trust since they were stored.
	At     time.Time
	Urgent bool
}

// NewRecords returns the records of a cluster.
func NewRecords(cluster Cluster) *Records {
	r := &Records{cluster: cluster, recent: cache.NewExpiring()}
	r.Restart()
	return r
}

// Restart forgets what is not stored. A new leader calls it, since the previous one may have known better.
func (r *Records) Restart() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unstored, r.seenShared, r.began = map[string]Change{}, map[string]bool{}, time.Now()
}

// Unstored returns the changes by node. Do not modify their records.
func (r *Records) Unstored() map[string]Change {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.unstored)
}

// UnstoredOf returns the change of one node, if it has any.
func (r *Records) UnstoredOf(node string) (Change, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change, has := r.unstored[node]
	return change, has
}

// Trust is what is known of a device now.
func (r *Records) Trust(c Claim) device.Trust {
	return r.update(c, func(t device.Trust) device.Trust { return t })
}

// Forget drops a change that the cluster now shows, or that has no target to go to, unless a later one has replaced it.
func (r *Records) Forget(node string, change Change) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if slices.Equal(r.unstored[node].Records, change.Records) {
		delete(r.unstored, node)
	}
}

// Claim replaces the devices that one template or target describes, so that those of two nodes are known to be shared.
func (r *Records) Claim(source string, claims []Claim) {
	if r == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, affected := range r.claims.replace(source, claims) {
		r.change(affected, func(t device.Trust) device.Trust { return t })
	}
}

// Claim is one device of one node. It holds unsalted digests: never publish it.
type Claim struct {
	node, systemUUID, agent, target string
	machines                        []string
	// siblings has the targets of the other devices of its level.
	siblings string
}

func claimOf(node *corev1.Node, agent string, traits *device.Traits) Claim {
	return Claim{node: node.Name, systemUUID: node.Status.NodeInfo.SystemUUID, agent: agent, target: traits.Target, machines: claimsOf(traits)}
}

// digest may be published. Its salt keeps an address that is held in a Secret from being looked up in a table.
func (c Claim) digest(salt string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{c.node, c.systemUUID, salt, c.target}))
	return hex.EncodeToString(sum[:12])
}

// statedIdentity is the spec.identity of the node's target.
func (r *Records) statedIdentity(c Claim) string {
	if r == nil {
		return ""
	}
	if target := r.cluster.Target(c.node); target != nil {
		return target.Spec.Identity
	}
	return ""
}

// update changes what is known of a device, and returns the outcome. Nil Records remember nothing.
func (r *Records) update(c Claim, change func(device.Trust) device.Trust) device.Trust {
	if r == nil {
		return change(device.Trust{})
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.change(c, change)
}

func (r *Records) change(c Claim, change func(device.Trust) device.Trust) device.Trust {
	var records []v1alpha1.DeviceRecord
	stated := ""
	if target := r.cluster.Target(c.node); target != nil {
		records, stated = target.Status.Devices, target.Spec.Identity
	}
	pending, isPending := r.unstored[c.node]
	if isPending {
		records = pending.Records
	}
	before := v1alpha1.DeviceRecord{Key: c.digest(stated), Agent: c.agent, Trusted: true}
	i := slices.IndexFunc(records, func(record v1alpha1.DeviceRecord) bool { return record.Key == before.Key })
	if i >= 0 {
		before = records[i]
	}

	// Only a stranger's identity needs a look at the other devices.
	complete := func(t device.Trust) device.Trust {
		t.IdentityExpected = t.IdentityExpected || t.Record.Identity == v1alpha1.DeviceStranger && (stated != "" || r.everVerified(c.agent))
		return t.SharedWith(t.Record.SharedWith)
	}
	trust := complete(change(complete(device.Trust{Record: before, Level: c.digest(c.siblings)}.SharedWith(r.sharedWith(c, before)))))
	if trust.Record != before {
		r.unstored[c.node] = Change{Records: withRecord(records, i, trust.Record), At: time.Now(), Urgent: pending.Urgent || before.Trusted && !trust.Record.Trusted}
	}
	return trust
}

// withRecord puts a record last, in place of the one at i if that is not negative. The oldest trusted one makes room.
func withRecord(records []v1alpha1.DeviceRecord, i int, record v1alpha1.DeviceRecord) []v1alpha1.DeviceRecord {
	records = slices.Clone(records)
	if i >= 0 {
		records[i] = record
		return records
	}
	if len(records) >= maxRecords {
		i = max(slices.IndexFunc(records, func(old v1alpha1.DeviceRecord) bool { return old.Trusted }), 0)
		records = slices.Delete(records, i, i+1)
	}
	return append(records, record)
}

func (r *Records) everVerified(agent string) bool {
	if r.cluster.EverVerified(agent) {
		return true
	}
	for _, change := range r.unstored {
		if slices.ContainsFunc(change.Records, func(record v1alpha1.DeviceRecord) bool { return record.WasVerified && record.Agent == agent }) {
			return true
		}
	}
	return false
}

func (r *Records) sharedWith(c Claim, stored v1alpha1.DeviceRecord) string {
	first := ""
	for _, rival := range r.claims.rivals(c) {
		if (first == "" || rival.node < first) && r.cluster.NodeExists(rival.node) {
			first = rival.node
		}
	}
	if first != "" {
		r.seenShared[stored.Key] = true
		return first
	}
	if stored.SharedWith != "" && !r.seenShared[stored.Key] && time.Since(r.began) < claimsArrive && r.cluster.NodeExists(stored.SharedWith) {
		return stored.SharedWith
	}
	return ""
}
