//go:build slow

package ipmi

import (
	"bytes"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bougou/go-ipmi/pkg/types"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
	"github.com/picket-operator/picket/test/conformance"
	"github.com/picket-operator/picket/test/lab/process"
	"github.com/picket-operator/picket/test/lab/rack"
)

// The devices that the driver and the agent must both switch are in test/conformance. These tests are about what only
// the driver does.

var driver = conformance.Builtin(New(nil), "fence_ipmilan")

// startIPMISim removes --cipher and the rack's long timeout from the simulator's flags, and reads set before each call.
func startIPMISim(t *testing.T, set conformance.Flags, remove ...string) (*WithT, conformance.IPMISim) {
	return NewWithT(t), conformance.StartIPMISim(t, driver.With(set, append(remove, "--cipher", "--ipmitool-timeout")...), rack.IPMIConfig{})
}

func call(t *testing.T, simulator conformance.Simulator, action device.Action) device.Result {
	return device.Call(t.Context(), simulator.Open(conformance.Correct), action, device.Request{})
}

// offUnlessItIs asks for an off that is refused if the device reports another node's identity.
func offUnlessItIs(t *testing.T, simulator conformance.Simulator, other device.Identity) device.Result {
	return device.Call(t.Context(), simulator.Open(conformance.Correct), device.Off, device.Request{Recognize: func(reported device.Identity) (bool, error) {
		if reported == other {
			return false, &device.Error{Kind: device.WrongMachine, Message: "another node's", NothingSent: true}
		}
		return false, nil
	}})
}

var succeed = HaveField("Outcome()", device.Succeeded)

func failWith(kind device.Kind, text string) OmegaMatcher {
	return And(HaveField("Kind()", kind), HaveField("Message", ContainSubstring(text)))
}

func TestConformanceOnIPMISim(t *testing.T) {
	t.Parallel()
	conformance.Run(t, conformance.Harness{Start: conformance.RackIPMI(driver.With(nil, "--cipher"))})
}

func TestConformanceOnPyghmi(t *testing.T) {
	t.Parallel()
	conformance.Run(t, conformance.Harness{Start: func(t *testing.T) conformance.Simulator { return conformance.StartPyghmi(t, driver).Simulator }})
}

func TestCiphers(t *testing.T) {
	t.Parallel()
	flags := conformance.Flags{}
	g, bmc := startIPMISim(t, flags)
	g.Expect(call(t, bmc.Simulator, device.Status)).To(succeed)
	g.Expect(bmc.Proxy.Count(conformance.HasCommand(types.CommandGetChannelCipherSuites))).To(BeZero(), "the query that ipmi_sim ignores")
	askedFor17 := bmc.Proxy.Count(conformance.AsksForCipher17)
	g.Expect(askedFor17).To(BeNumerically(">", 0))

	flags["--cipher"] = "3"
	g.Expect(call(t, bmc.Simulator, device.Status)).To(succeed)
	g.Expect(bmc.Proxy.Count(conformance.AsksForCipher17)).To(Equal(askedFor17))
	flags["--cipher"] = "17" // ipmi_sim lacks it.
	g.Expect(call(t, bmc.Simulator, device.Status)).To(failWith(device.Retry, "check --cipher"))
}

func TestOneLostReplyKeepsCipher17(t *testing.T) {
	t.Parallel()
	g, bmc := startIPMISim(t, nil)
	bmc.Proxy.Filter(nil, conformance.Lose(conformance.HasPayloadType(conformance.OpenSessionResponse), 1))
	g.Expect(call(t, bmc.Simulator, device.Status)).To(succeed)
	g.Expect(bmc.Proxy.Count(conformance.AsksForCipher17)).To(Equal(2))
}

func TestWhatIsARefusedLogin(t *testing.T) {
	t.Parallel()
	type filters struct{ requests, replies conformance.Filter }
	ignoring := func(payloadType byte) filters {
		return filters{replies: conformance.Lose(conformance.HasPayloadType(payloadType), 1, 2, 3, 4)}
	}
	refusing := func(status types.RmcpStatusCode) filters {
		return filters{replies: func(datagram []byte, pass, _ func([]byte)) {
			if conformance.HasPayloadType(conformance.RAKPMessage2)(datagram) {
				datagram[conformance.PayloadOffset+1] = byte(status)
			}
			pass(datagram)
		}}
	}
	cases := map[string]func(*testing.T){}
	for name, c := range map[string]struct {
		flags   conformance.Flags
		remove  string
		network filters
		kind    device.Kind
		text    string
	}{
		"an unknown name":          {flags: conformance.Flags{"--username": "nobody"}, kind: device.LoginRefused, text: "--username"},
		"an unknown name over 1.5": {flags: conformance.Flags{"--username": "nobody"}, remove: "--lanplus", kind: device.LoginRefused, text: "--username"},
		"no such --auth":           {flags: conformance.Flags{"--auth": "password"}, remove: "--lanplus", kind: device.Retry, text: "--auth"},
		"a wrong Kg key":           {flags: conformance.Flags{"--hexadecimal-kg": "4b"}, kind: device.NeedsPerson, text: "--hexadecimal-kg"},
		"too low a level":          {flags: conformance.Flags{"--privlvl": "user"}, kind: device.NeedsPerson, text: "--privlvl"},
		"a refused role":           {network: refusing(types.RmcpStatusCodeUnauthorizedRoleOfPriLevel), kind: device.NeedsPerson, text: "--privlvl"},
		"an illegal parameter":     {network: refusing(types.RmcpStatusCodeIllegalParameter), kind: device.Retry, text: "0x12"},
		"no RAKP 2":                {flags: conformance.Flags{"--ipmitool-timeout": "1"}, network: ignoring(conformance.RAKPMessage2), kind: device.Retry, text: "silent"},
		"no RAKP 4":                {flags: conformance.Flags{"--ipmitool-timeout": "1"}, network: ignoring(conformance.RAKPMessage4), kind: device.Retry, text: "silent"},
	} {
		cases[name] = func(t *testing.T) {
			g, bmc := startIPMISim(t, c.flags, c.remove)
			bmc.Proxy.Filter(c.network.requests, c.network.replies)
			g.Expect(call(t, bmc.Simulator, device.Off)).To(And(failWith(c.kind, c.text), HaveField("NothingSent", true)))
			opened := bmc.Proxy.Count(conformance.HasPayloadType(conformance.OpenSessionRequest)) - bmc.Proxy.Count(conformance.AsksForCipher17)
			g.Expect(bmc.RefusedLogins()).To(Equal(opened), "each RAKP 1 follows an Open Session of its own")
		}
	}
	cases["a wrong password over 1.5"] = func(t *testing.T) {
		g, bmc := startIPMISim(t, conformance.Flags{"--password": conformance.BadPassword, "--ipmitool-timeout": "1"}, "--lanplus")
		g.Expect(call(t, bmc.Simulator, device.Off)).To(failWith(device.LoginSuspect, "--password"))
		g.Expect(bmc.Proxy.Count(conformance.HasCommand(types.CommandActivateSession))).To(Equal(2))
	}
	cases["1.5 with a BMC that has only 2.0"] = func(t *testing.T) {
		bmc := conformance.StartPyghmi(t, driver.With(nil, "--lanplus"))
		NewWithT(t).Expect(call(t, bmc.Simulator, device.Off)).To(failWith(device.Retry, "set --lanplus"))
	}
	conformance.SideBySide(t, cases)
}

func TestAnotherNodesBMCIsNotSwitched(t *testing.T) {
	t.Parallel()
	const other, own = "11223344-5566-7788-99aa-bbccddeeff00", "aaaaaaaa-5566-7788-99aa-bbccddeeff00"
	answer := "00" + strings.ReplaceAll(other, "-", "")
	cases := map[string]func(*testing.T){}
	for name, c := range map[string]struct{ login, answers string }{
		"the login gives another GUID":        {own, answer},
		"three replies are lost":              {own, "\n\n\n" + answer},
		"the BMC is busy, and then times out": {own, "c0\nc3\n" + answer},
		"the request is ignored":              {other, ""},
		"the request is refused":              {other, "c1"},
		"the answer is all zeros":             {other, strings.Repeat("00", 17)},
	} {
		cases[name] = func(t *testing.T) {
			g, bmc := NewWithT(t), conformance.StartPyghmi(t, driver)
			bmc.Write("login-guid", c.login)
			bmc.Write("guid", c.answers)
			g.Expect(offUnlessItIs(t, bmc.Simulator, other).Kind()).To(Equal(device.WrongMachine))
			g.Expect(bmc.Commands()).To(BeZero())
		}
	}

	// IPMI 1.5 has no GUID in its login to fall back on.
	isGUID := conformance.HasCommand(types.CommandGetSystemGUID)
	outage := func(replies int) conformance.Filter {
		lost := 0
		return func(datagram []byte, pass, _ func([]byte)) {
			if (lost > 0 || isGUID(datagram)) && lost < replies {
				lost++
				return
			}
			pass(datagram)
		}
	}
	for name, c := range map[string]struct {
		replies conformance.Filter
		want    device.Kind
	}{
		"its reply is lost once":      {conformance.Lose(isGUID, 1), device.WrongMachine},
		"each of its replies is late": {conformance.Delay(isGUID, 2500*time.Millisecond), device.WrongMachine},
		"a short outage":              {outage(4), device.WrongMachine},
		"a long outage":               {outage(100), device.Retry},
		"most packets are lost":       {conformance.Lose(conformance.InSession, 4, 5, 7, 8, 10, 11, 13, 14, 16, 17), device.WrongMachine},
	} {
		cases["1.5 and "+name] = func(t *testing.T) {
			g, bmc := startIPMISim(t, conformance.Flags{"--ipmitool-timeout": "1"}, "--lanplus")
			bmc.Proxy.Filter(conformance.DropRepeats(), c.replies)
			g.Expect(offUnlessItIs(t, bmc.Simulator, bmc.Identity).Kind()).To(Equal(c.want))
			g.Expect(bmc.Commands()).To(BeZero())
		}
	}
	conformance.SideBySide(t, cases)
}

func TestAnAlteredReplyIsNotBelieved(t *testing.T) {
	t.Parallel()
	const powerByte, flagsByte, authenticated = 7, 5, 0x40
	for name, c := range map[string]struct {
		remove string
		alter  func(datagram []byte) []byte
	}{
		"2.0": {alter: func(datagram []byte) []byte { return datagram }},
		"2.0 with no signature": {alter: func(datagram []byte) []byte {
			datagram[flagsByte] &^= authenticated
			return datagram[:conformance.PayloadOffset+int(datagram[conformance.PayloadOffset-2])]
		}},
		"1.5": {remove: "--lanplus", alter: func(datagram []byte) []byte { return datagram }},
		"1.5 with no signature": {remove: "--lanplus", alter: func(datagram []byte) []byte {
			return slices.Concat(datagram[:4], []byte{0}, datagram[5:13], datagram[29:])
		}},
	} {
		t.Run(name, func(t *testing.T) {
			g, bmc := startIPMISim(t, conformance.Flags{"--cipher": "2"}, c.remove) // That cipher signs, and does not encrypt.
			var altered atomic.Bool
			bmc.Proxy.Filter(nil, func(datagram []byte, pass, _ func([]byte)) {
				if conformance.HasCommand(types.CommandGetChassisStatus)(datagram) {
					off := bytes.Clone(datagram)
					conformance.Message(off)[powerByte] = 0
					altered.Store(true)
					pass(c.alter(off))
				}
				pass(datagram)
			})
			g.Expect(call(t, bmc.Simulator, device.Status)).To(HaveField("Power", device.PowerOn))
			g.Expect(altered.Load()).To(BeTrue())
		})
	}
}

func TestDamagedReplies(t *testing.T) {
	t.Parallel()
	for _, remove := range []string{"", "--lanplus"} {
		g, bmc := startIPMISim(t, nil, remove)
		bmc.Proxy.Filter(nil, func(datagram []byte, pass, _ func([]byte)) {
			for length := range datagram {
				pass(datagram[:length])
			}
			pass(datagram)
		})
		g.Expect(call(t, bmc.Simulator, device.Off)).To(succeed)
	}
}

func TestACommandWhoseRepliesAreAllLost(t *testing.T) {
	t.Parallel()
	g, bmc := startIPMISim(t, conformance.Flags{"--ipmitool-timeout": "1"})
	newSession := false
	bmc.Proxy.Filter(nil, func(datagram []byte, pass, _ func([]byte)) {
		switched := bmc.Commands() > 0
		if newSession = newSession || switched && !conformance.InSession(datagram); !switched || newSession {
			pass(datagram)
		}
	})
	g.Expect(call(t, bmc.Simulator, device.Off)).To(And(succeed, HaveField("Changed", true)))
	g.Eventually(bmc.OpenSessions, "10s").Should(BeZero())
}

func connect(t *testing.T, bmc *conformance.Pyghmi, forAgent bool) builtin.Session {
	g := NewWithT(t)
	machine, err := New(nil).Open(builtin.Settings{ForAgent: forAgent, Values: map[builtin.Flag]string{
		"ip": process.Address(bmc.Proxy.Port), "username": rack.Username, "password": rack.Password, "lanplus": "1",
	}})
	g.Expect(err).NotTo(HaveOccurred())
	session, err := machine.Connect(t.Context())
	g.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { session.Close(t.Context()) })
	return session
}

func TestAFailedReadForTheAgentStillHasTheLoginsGUID(t *testing.T) {
	t.Parallel()
	const guid = "11223344-5566-7788-99aa-bbccddeeff00"
	g, bmc := NewWithT(t), conformance.StartPyghmi(t, driver)
	bmc.Write("login-guid", guid)
	bmc.Write("fault", "unknown")
	for forAgent, want := range map[bool]device.Identity{true: device.Identity(guid).Tentative(), false: device.UnknownIdentity} {
		reading, err := connect(t, bmc, forAgent).Read(t.Context())
		g.Expect(err).To(HaveOccurred())
		g.Expect(reading.Identity).To(Equal(want))
	}
}

func TestALongCallLogsInBeforeItsSequenceNumbersRepeat(t *testing.T) {
	t.Parallel()
	g, bmc := NewWithT(t), conformance.StartPyghmi(t, driver)
	session := connect(t, bmc, false)
	for range types.IPMIRequesterSequenceMax + 1 {
		g.Expect(session.Read(t.Context())).To(HaveField("Power", device.PowerOn))
	}
	g.Expect(bmc.Proxy.Count(conformance.HasPayloadType(conformance.RAKPMessage1))).To(Equal(2))
}
