// Package identity says whether the machine that a device switches is the node's. It compares the UUID or provider ID
// that the device reports with those of the cluster's Nodes.
package identity

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/internal/words"
)

// Result is how a device's identity compares with the Nodes'.
type Result string

// The results.
const (
	// Verified is this node's identity, and no other's.
	Verified Result = "Verified"
	// Mismatch is another node's identity, and not this one's.
	Mismatch Result = "Mismatch"
	// Unknown is an identity that is missing, a placeholder, shared, or no node's.
	Unknown Result = "Unknown"
)

// Finding is a result, and what led to it. It does not hold the identity, which may be made of a Secret's values.
type Finding struct {
	Result Result
	Why    string
}

// Verifier judges what one device says of one node's machine.
type Verifier struct {
	name string
	uid  types.UID
	// keys outlast the Node, whose machine may still be owed an on.
	keys     []Key
	nodes    Index
	required bool
}

// NewVerifier returns the verifier of a node. If required, an unknown identity is refused too.
func NewVerifier(node *corev1.Node, nodes Index, required bool) *Verifier {
	return &Verifier{name: node.Name, uid: node.UID, keys: KeysOf(node), nodes: nodes, required: required}
}

// Compare says whose identity a device has reported.
func (v *Verifier) Compare(reported power.Identity) Finding {
	readings := readingsOf(string(reported))
	switch {
	case reported == power.UnknownIdentity:
		return Finding{Unknown, "the device reports no identity"}
	case len(readings) == 0:
		return Finding{Unknown, "the device reports a placeholder for an identity"}
	}
	own := slices.ContainsFunc(readings, func(key Key) bool { return slices.Contains(v.keys, key) })
	var others []string
	for _, key := range readings {
		owners, err := v.nodes.Having(key)
		if err != nil {
			return Finding{Unknown, "the nodes could not be listed: " + err.Error()}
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
	return v.judge(own, slices.Compact(others))
}

func (v *Verifier) judge(own bool, others []string) Finding {
	switch {
	case len(others) == 0 && own:
		return Finding{Verified, "the device reports the identity of " + v.name}
	case len(others) == 0:
		return Finding{Unknown, "the device reports an identity that no node has"}
	// A node that has no identity of its own may well be one more of those that share this one.
	case own, len(others) > 1 && len(v.keys) == 0:
		return Finding{Unknown, "the device reports an identity that is shared with " + words.List(others)}
	}
	return Finding{Mismatch, "the device of " + v.name + " switches the machine of " + words.List(others) + ": it reports that node's identity"}
}

// Recognize returns the power.Request.Recognize of a call. A nil Verifier has none.
func (v *Verifier) Recognize(action power.Action) func(power.Identity) (verified bool, err error) {
	if v == nil {
		return nil
	}
	return func(reported power.Identity) (bool, error) {
		finding := v.Compare(reported)
		var refusal *power.Error
		switch {
		case finding.Result == Mismatch:
			refusal = power.Errorf(power.WrongMachine, "%s", finding.Why)
		// An on cuts nothing, and refusing it would leave a machine off that was recognized when it was cut.
		case finding.Result == Unknown && v.required && action != power.On:
			refusal = power.Errorf(power.NeedsPerson, "the identity of %s must be verified, but %s", v.name, finding.Why)
			if reported == power.UnknownIdentity { // Over IPMI, that is also how lost packets look.
				refusal.Kind = power.Retry
			}
		default:
			return finding.Result == Verified, nil
		}
		refusal.NothingSent, refusal.Unrecognized = true, true
		return false, refusal
	}
}
