package device

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/words"
)

// IdentityMatch is how a device's identity compares with the Nodes'.
type IdentityMatch string

// The results.
const (
	// IdentityVerified is this node's identity, and no other's.
	IdentityVerified IdentityMatch = "Verified"
	// IdentityMismatch is another node's identity, and not this one's.
	IdentityMismatch IdentityMatch = "Mismatch"
	// IdentityUnverified is an identity that is missing, a placeholder, shared, or no node's.
	IdentityUnverified IdentityMatch = "Unknown"
)

// IdentityFinding is a result, and what led to it. It does not hold the identity, which may be made of a Secret's values.
type IdentityFinding struct {
	Result IdentityMatch
	Why    string
	// Unread is true if the finding says nothing about the device. Stranger is true of an identity that no node has, although
	// this node has one of its kind. The Result of both is IdentityUnverified.
	Unread, Stranger bool
}

// Verifier says whether the machine that a device switches is one node's. It compares the UUID or provider ID that the
// device reports with those of the cluster's Nodes.
type Verifier struct {
	name string
	uid  types.UID
	// keys outlast the Node, whose machine may still be owed an on.
	keys     []IdentityKey
	nodes    NodeIndex
	required bool
}

// NewVerifier returns the verifier of a node. If required, an unknown identity is refused too.
func NewVerifier(node *corev1.Node, nodes NodeIndex, required bool) *Verifier {
	return &Verifier{name: node.Name, uid: node.UID, keys: IdentityKeys(node), nodes: nodes, required: required}
}

// Compare says whose identity a device has reported. stated, unless empty, is what a person says that the node's devices
// report. That cannot claim the identity of another node.
func (v *Verifier) Compare(reported Identity, stated string) IdentityFinding {
	text, tentative := strings.CutPrefix(string(reported), tentativeMark)
	finding := v.compare(text, stated)
	if tentative && finding.Result == IdentityUnverified {
		finding.Unread, finding.Stranger = true, false
	}
	return finding
}

func (v *Verifier) compare(reported, stated string) IdentityFinding {
	readings := readingsOf(reported)
	switch {
	case reported == "":
		return IdentityFinding{Result: IdentityUnverified, Why: "the device reports no identity", Unread: true}
	case len(readings) == 0:
		return IdentityFinding{Result: IdentityUnverified, Why: "the device reports a placeholder for an identity"}
	}
	own := slices.ContainsFunc(readings, func(key IdentityKey) bool { return slices.Contains(v.keys, key) })
	var others []string
	for _, key := range readings {
		owners, err := v.nodes.Having(key)
		if err != nil {
			return IdentityFinding{Result: IdentityUnverified, Why: "the nodes could not be listed: " + err.Error(), Unread: true}
		}
		for i := range owners {
			switch owner := &owners[i]; {
			case owner.Name != v.name:
				others = append(others, owner.Name)
			case owner.UID == v.uid:
				own = true
			case !own: // Otherwise the same machine has registered again.
				others = append(others, owner.Name+" (a new Node of that name)")
			}
		}
	}
	slices.Sort(others)
	finding := v.judge(own || len(others) == 0 && SameIdentity(Identity(reported), stated), slices.Compact(others))
	sameKind := func(key IdentityKey) bool { return key.isUUID() == readings[0].isUUID() }
	finding.Stranger = finding.Result == IdentityUnverified && len(others) == 0 && (stated != "" || slices.ContainsFunc(v.keys, sameKind))
	return finding
}

func (v *Verifier) judge(own bool, others []string) IdentityFinding {
	switch {
	case len(others) == 0 && own:
		return IdentityFinding{Result: IdentityVerified, Why: "the device reports the identity of " + v.name}
	case len(others) == 0:
		return IdentityFinding{Result: IdentityUnverified, Why: "the device reports an identity that no node has"}
	// A node that has no identity of its own may well be one more of those that share this one.
	case own, len(others) > 1 && len(v.keys) == 0:
		return IdentityFinding{Result: IdentityUnverified, Why: "the device reports an identity that is shared with " + words.List(others)}
	}
	return IdentityFinding{Result: IdentityMismatch, Why: "the device of " + v.name + " switches the machine of " + words.List(others) + ": it reports that node's identity"}
}

// Recognize returns the Request.Recognize of a call. A nil Verifier has none.
func (v *Verifier) Recognize(action Action) func(Identity) (verified bool, err error) {
	if v == nil {
		return nil
	}
	return func(reported Identity) (bool, error) { return v.Admit(action, v.Compare(reported, "")) }
}

// Admit is the answer of Request.Recognize for a finding.
func (v *Verifier) Admit(action Action, finding IdentityFinding) (verified bool, _ error) {
	var refusal *Error
	switch {
	case finding.Result == IdentityMismatch:
		refusal = Errorf(WrongMachine, "%s", finding.Why)
	// An on cuts nothing, and refusing it would leave a machine off that was recognized when it was cut.
	case finding.Result == IdentityUnverified && v.required && action != On:
		refusal = Errorf(NeedsPerson, "the identity of %s must be verified, but %s", v.name, finding.Why)
	default:
		return finding.Result == IdentityVerified, nil
	}
	refusal.NothingSent, refusal.Unrecognized = true, true
	return false, refusal
}

// IdentitySummary puts a check's counts into words. It is empty if no device was asked for its machine's identity.
func IdentitySummary(counts v1alpha1.IdentityCounts) string {
	if counts == (v1alpha1.IdentityCounts{}) {
		return ""
	}
	return fmt.Sprintf("identity of the devices: %d %s, %d %s, %d %s", counts.Verified, IdentityVerified, counts.Mismatch, IdentityMismatch, counts.Unknown, IdentityUnverified)
}
