package device

import (
	"slices"
	"strings"

	"github.com/google/uuid"
	corev1 "k8s.io/api/core/v1"
)

// IdentityKey is the one spelling of a UUID or a provider ID.
type IdentityKey string

func (k IdentityKey) isUUID() bool { return uuid.Validate(string(k)) == nil }

// placeholders are what firmware reports when nobody has given the board a UUID.
var placeholders = []uuid.UUID{uuid.Nil, uuid.Max, uuid.MustParse("03000200-0400-0500-0006-000700080009")}

// IdentityKeys lists what a node is known by: its system UUID and its provider ID, unless they say nothing.
func IdentityKeys(node *corev1.Node) []IdentityKey {
	var keys []IdentityKey
	for _, text := range []string{node.Status.NodeInfo.SystemUUID, node.Spec.ProviderID} {
		if readings := readingsOf(text); len(readings) > 0 {
			keys = append(keys, readings[0])
		}
	}
	return slices.Compact(keys)
}

// UUIDOf returns the UUID by which a device can find the node's machine, or "" if the node has none.
func UUIDOf(node *corev1.Node) IdentityKey {
	for _, key := range slices.Backward(IdentityKeys(node)) {
		if key.isUUID() {
			return key
		}
	}
	return ""
}

// readingsOf lists the keys that an identity may stand for, the literal one first. It has none if it is a placeholder.
func readingsOf(text string) []IdentityKey {
	text = canonicalProviderID(strings.ToLower(strings.TrimSpace(text)))
	if id, err := uuid.Parse(text); err == nil {
		return byteOrders(id)
	}
	if provider, path, found := strings.Cut(text, ":/"); found {
		return []IdentityKey{IdentityKey(provider + ":" + strings.Trim(path, "/"))}
	}
	return nil
}

// InSMBIOSOrder reverses the bytes in each of the first three fields of a UUID.
func InSMBIOSOrder(id uuid.UUID) uuid.UUID {
	slices.Reverse(id[0:4])
	slices.Reverse(id[4:6])
	slices.Reverse(id[6:8])
	return id
}

// byteOrders has a UUID as it is, in SMBIOS's order, and wholly reversed as IPMI has it.
func byteOrders(id uuid.UUID) []IdentityKey {
	reversed := id
	slices.Reverse(reversed[:])
	var keys []IdentityKey
	for _, order := range []uuid.UUID{id, InSMBIOSOrder(id), reversed} {
		if slices.Contains(placeholders, order) {
			return nil
		}
		keys = append(keys, IdentityKey(order.String()))
	}
	return keys
}

// SameIdentity reports whether a device's identity, in any of its byte orders, is a node's UUID. A placeholder is nobody's.
func SameIdentity(reported Identity, systemUUID string) bool {
	own := readingsOf(systemUUID)
	return len(own) > 0 && slices.Contains(readingsOf(string(reported)), own[0])
}
