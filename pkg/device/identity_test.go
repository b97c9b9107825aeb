package device_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/pkg/device"
	_ "github.com/picket-operator/picket/pkg/device/drivers" // for the forms of provider IDs
)

const (
	first  = "00112233-4455-6677-8899-aabbccddeeff"
	second = "4c4c4544-0042-3510-8054-b4c04f333232"
	zeros  = "00000000-0000-0000-0000-000000000000"
	azure  = "azure:///subscriptions/s/resourceGroups/MC_Group/providers/Microsoft.Compute/virtualMachineScaleSets/pool/virtualMachines/"
)

type cluster []corev1.Node

func (c cluster) Having(key device.IdentityKey) ([]corev1.Node, error) {
	return slices.DeleteFunc(slices.Clone(c), func(n corev1.Node) bool { return !slices.Contains(device.IdentityKeys(&n), key) }), nil
}

func node(name, systemUUID, providerID string) corev1.Node {
	return corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name)},
		Spec:       corev1.NodeSpec{ProviderID: providerID},
		Status:     corev1.NodeStatus{NodeInfo: corev1.NodeSystemInfo{SystemUUID: systemUUID}},
	}
}

func TestCompare(t *testing.T) {
	pair := cluster{node("a", first, ""), node("b", second, "")}
	for name, c := range map[string]struct {
		// The first node is the device's.
		nodes    cluster
		reported device.Identity
		want     device.IdentityMatch
	}{
		"its own":                      {pair, first, device.IdentityVerified},
		"in capitals":                  {pair, device.Identity(strings.ToUpper(first)), device.IdentityVerified},
		"without dashes":               {pair, "00112233445566778899aabbccddeeff", device.IdentityVerified},
		"in SMBIOS's order":            {pair, "33221100-5544-7766-8899-aabbccddeeff", device.IdentityVerified},
		"wholly reversed":              {pair, "ffeeddcc-bbaa-9988-7766-554433221100", device.IdentityVerified},
		"another's":                    {pair, second, device.IdentityMismatch},
		"another's, in another order":  {pair, "44454C4C-4200-1035-8054-B4C04F333232", device.IdentityMismatch},
		"another's, with none its own": {cluster{node("a", "", ""), pair[1]}, second, device.IdentityMismatch},
		"two others'":                  {append(pair, node("c", second, "")), second, device.IdentityMismatch},
		"two others', maybe its own":   {cluster{node("a", "", ""), pair[1], node("c", second, "")}, second, device.IdentityUnverified},
		"shared":                       {append(pair, node("c", first, "")), first, device.IdentityUnverified},
		"shared in another order":      {append(pair, node("c", "33221100-5544-7766-8899-aabbccddeeff", "")), first, device.IdentityUnverified},
		"nobody's":                     {pair, "11111111-2222-3333-4444-555555555555", device.IdentityUnverified},
		"missing":                      {cluster{node("a", "", "")}, "", device.IdentityUnverified},
		"not a UUID":                   {cluster{node("a", "Not Settable", "")}, "Not Settable", device.IdentityUnverified},
		"zeros":                        {cluster{node("a", zeros, "")}, zeros, device.IdentityUnverified},
		"another's ones":               {cluster{pair[0], node("b", strings.ReplaceAll(zeros, "0", "F"), "")}, device.Identity(strings.ReplaceAll(zeros, "0", "f")), device.IdentityUnverified},
		"the counting placeholder":     {cluster{node("a", "00020003-0004-0005-0006-000700080009", "")}, "00020003-0004-0005-0006-000700080009", device.IdentityUnverified},
		"zeros and a MAC address":      {cluster{node("a", zeros[:24]+"ac1f6b0a0b0c", "")}, device.Identity(zeros[:24] + "AC1F6B0A0B0C"), device.IdentityVerified},
		"Azure, in another case":       {cluster{node("a", first, azure+"1"), node("b", second, azure+"11")}, device.Identity(strings.ToLower(azure) + "1"), device.IdentityVerified},
		"Azure, another instance":      {cluster{node("a", first, azure+"1"), node("b", second, azure+"11")}, azure + "11", device.IdentityMismatch},
		"AWS, without the zone":        {cluster{node("a", "", "aws:///us-east-1a/i-0a")}, "aws:///i-0a", device.IdentityVerified},
		"AWS, another instance":        {cluster{node("a", "", "aws:///us-east-1a/i-0a"), node("b", "", "aws:///us-east-1a/i-0b")}, "aws:///us-east-1a/i-0b", device.IdentityMismatch},
		"vSphere's provider ID":        {cluster{node("a", "", "vsphere://"+first)}, first, device.IdentityVerified},
	} {
		t.Run(name, func(t *testing.T) {
			if got := device.NewVerifier(&c.nodes[0], c.nodes, false).Compare(c.reported, ""); got.Result != c.want {
				t.Errorf("got %v, want %s", got, c.want)
			}
		})
	}
}

func TestAfterTheNodeHasGone(t *testing.T) {
	recorded, sameMachine, otherMachine := node("a", first, ""), node("a", first, ""), node("a", second, "")
	sameMachine.UID, otherMachine.UID = "new", "new"
	for name, c := range map[string]struct {
		nodes    cluster
		reported device.Identity
		want     device.IdentityMatch
	}{
		"deleted":                     {nil, first, device.IdentityVerified},
		"registered again":            {cluster{sameMachine}, first, device.IdentityVerified},
		"replaced by another machine": {cluster{otherMachine}, first, device.IdentityVerified},
		"and its device too":          {cluster{otherMachine}, second, device.IdentityMismatch},
	} {
		if got := device.NewVerifier(&recorded, c.nodes, true).Compare(c.reported, ""); got.Result != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}

func TestRecognize(t *testing.T) {
	const allowed device.Kind = -1
	nodes := cluster{node("worker-a", first, ""), node("worker-b", second, "")}
	for _, c := range []struct {
		required bool
		action   device.Action
		reported device.Identity
		want     device.Kind
	}{
		{true, device.Off, first, allowed},
		{false, device.Off, zeros, allowed},
		{true, device.Off, zeros, device.NeedsPerson},
		{true, device.Status, zeros, device.NeedsPerson},
		{true, device.Off, device.UnknownIdentity, device.NeedsPerson},
		{true, device.On, zeros, allowed},
		{false, device.Off, second, device.WrongMachine},
		{false, device.On, second, device.WrongMachine},
	} {
		verified, err := device.NewVerifier(&nodes[0], nodes, c.required).Recognize(c.action)(c.reported)
		got := allowed
		if refusal, refused := errors.AsType[*device.Error](err); refused && refusal.NothingSent && refusal.Unrecognized {
			got = refusal.Kind
		}
		if got != c.want || verified != (c.reported == first) {
			t.Errorf("%+v: got %t, %v", c, verified, err)
		}
		if got == device.WrongMachine && (!strings.Contains(err.Error(), "worker-a") || !strings.Contains(err.Error(), "worker-b")) {
			t.Errorf("%q does not name both nodes", err)
		}
	}
}
