//go:build slow

package conformance

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bougou/go-ipmi/pkg/bmc"
	"github.com/bougou/go-ipmi/pkg/hal/mock"
	"github.com/bougou/go-ipmi/pkg/server"
	"github.com/bougou/go-ipmi/pkg/transport/udp"
	"github.com/bougou/go-ipmi/pkg/types"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin/ipmi"
	"github.com/picket-operator/picket/test/lab/process"
	"github.com/picket-operator/picket/test/lab/rack"
)

type start = func(*testing.T, Opener) Simulator

// filters makes those of requests and of replies anew for each case, since they count.
type filters func() (requests, replies Filter)

func onReplies(filter func() Filter) filters {
	return func() (Filter, Filter) { return DropRepeats(), filter() }
}

// ipmiSim is a BMC by OpenIPMI, reached with the default timeout.
func ipmiSim(config rack.IPMIConfig, network filters, set Flags, remove ...string) start {
	return func(t *testing.T, open Opener) Simulator {
		b := StartIPMISim(t, open.With(set, append(remove, "--ipmitool-timeout")...), config)
		if network != nil {
			b.Proxy.Filter(network())
		}
		return b.Simulator
	}
}

func pyghmi(files map[string]string, network filters, set Flags) start {
	return func(t *testing.T, open Opener) Simulator {
		b := StartPyghmi(t, open.With(set).With(Flags{"--cipher": "3"}))
		for name, content := range files {
			b.Write(name, content)
		}
		if network != nil {
			b.Proxy.Filter(network())
		}
		return b.Simulator
	}
}

// goIPMI is go-ipmi's BMC, the only one with SHA-256. It lists its ciphers when it is asked.
func goIPMI(network filters, set Flags, ciphers ...types.CipherSuiteID) start {
	return func(t *testing.T, open Opener) Simulator {
		g, hardware := NewWithT(t), mock.New()
		var commands atomic.Int32
		chassis := hardware.Chassis().(*mock.Chassis)
		chassis.On = true
		chassis.SetPowerHook = func(on bool) error {
			chassis.On = on
			commands.Add(1)
			return nil
		}
		b := bmc.New(bmc.DeviceInfo{}, [16]byte{1}, hardware, bmc.WithCipherSuites(ciphers))
		user, err := b.Users.Add(2, rack.Username)
		g.Expect(err).NotTo(HaveOccurred())
		user.SetPassword([]byte(cmp.Or(set["--password"], rack.Password)))
		user.Enabled = true
		user.ChannelAccess[1] = bmc.UserChannelAccess{MaxPrivilege: bmc.PrivilegeLevelAdministrator, Enabled: true}
		listener, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.ParseIP(process.Loopback)})
		g.Expect(err).NotTo(HaveOccurred())
		t.Cleanup(func() { _ = listener.Close() })
		go func() { _ = server.NewServer(b, udp.Wrap(listener)).Serve(t.Context()) }()

		proxy := NewUDPProxy(t, listener.LocalAddr().String())
		if network != nil {
			proxy.Filter(network())
		}
		return Simulator{
			Open: IPMIOpen(t, open.With(set), proxy, func() Flags {
				return Flags{"--ip": process.Loopback, "--username": rack.Username, "--password": rack.Password, "--lanplus": "", "--power-wait": "0"}
			}),
			Secrets: []string{rack.Password, BadPassword},
			Power: func() device.Power {
				on, _ := chassis.PowerState(t.Context())
				return map[bool]device.Power{true: device.PowerOn, false: device.PowerOff}[on]
			},
			Commands:      func() int { return int(commands.Load()) },
			RefusedLogins: func() int { return proxy.Count(HasPayloadType(RAKPMessage1)) },
			OpenSessions:  b.Sessions.Count,
		}
	}
}

// withoutCipher17 has the proxy answer the Open Session Requests for that cipher with a status, or with 0 not at all.
func withoutCipher17(status types.RmcpStatusCode) filters {
	return func() (Filter, Filter) {
		return func(datagram []byte, pass, answer func([]byte)) {
			if !AsksForCipher17(datagram) {
				pass(datagram)
			} else if status != 0 {
				answer(RefuseSession(datagram, byte(status)))
			}
		}, nil
	}
}

// feigningCipher17 has the proxy agree to that cipher, and then give a wrong proof of the password.
func feigningCipher17() (requests, replies Filter) {
	session := []byte("fake")
	return func(datagram []byte, pass, answer func([]byte)) {
		switch payload := datagram[min(PayloadOffset, len(datagram)):]; {
		case AsksForCipher17(datagram):
			answer(loginReply(datagram, slices.Concat([]byte{0, 0, 4, 0}, payload[4:8], session, payload[8:])))
		case HasPayloadType(RAKPMessage1)(datagram) && bytes.Equal(payload[4:8], session):
			answer(loginReply(datagram, make([]byte, 72)))
		default:
			pass(datagram)
		}
	}, nil
}

// lateCopies passes each reply, and before it all earlier ones again.
func lateCopies() Filter {
	var earlier [][]byte
	return func(datagram []byte, pass, _ func([]byte)) {
		for _, old := range earlier[max(0, len(earlier)-3):] {
			pass(old)
		}
		earlier = append(earlier, datagram)
		pass(datagram)
	}
}

// checkingOnlyTheLogin stands before a BMC that takes plain passwords, and makes it one whose sessions carry none.
func checkingOnlyTheLogin() (requests, replies Filter) {
	const signatureStart, signatureEnd, statusByte, perMessageAuthDisabled = 13, 29, 9, 0x10
	var password [16]byte
	copy(password[:], rack.Password)
	retyped := func(datagram []byte, auth types.AuthType, rest ...[]byte) []byte {
		return slices.Concat(datagram[:formatOffset], []byte{byte(auth)}, datagram[formatOffset+1:signatureStart], slices.Concat(rest...))
	}
	requests = func(datagram []byte, pass, _ func([]byte)) {
		switch {
		case isRMCPPlus(datagram) || !InSession(datagram):
			pass(datagram)
		case datagram[formatOffset] == byte(types.AuthTypeNone):
			pass(retyped(datagram, types.AuthTypePassword, password[:], datagram[signatureStart:]))
		}
	}
	replies = func(datagram []byte, pass, _ func([]byte)) {
		switch {
		case isRMCPPlus(datagram):
		case HasCommand(types.CommandGetChannelAuthCapabilities)(datagram):
			Message(datagram)[statusByte] |= perMessageAuthDisabled
		case InSession(datagram) && !HasCommand(types.CommandActivateSession)(datagram):
			datagram = retyped(datagram, types.AuthTypeNone, datagram[signatureEnd:])
		}
		pass(datagram)
	}
	return requests, replies
}

// refusingCapabilities changes each reply to Get Channel Authentication Capabilities into a refusal.
func refusingCapabilities() Filter {
	const codeByte = 6
	return func(datagram []byte, pass, _ func([]byte)) {
		if HasCommand(types.CommandGetChannelAuthCapabilities)(datagram) {
			Message(datagram)[codeByte] = byte(types.CodeRequestDataFieldInvalid)
		}
		pass(datagram)
	}
}

func accountQuirks(quirks map[string]Quirk) {
	for version, remove := range map[string][]string{"2.0": nil, "1.5": {"--lanplus"}} {
		account := func(name, password, privilege string, set Flags) Quirk {
			flags, removed := Flags{"--username": name, "--password": password}, slices.Concat(remove, []string{"--username", "--password"})
			maps.DeleteFunc(flags, func(_, value string) bool { return value == "" })
			maps.Copy(flags, set)
			return Quirk{Start: ipmiSim(rack.IPMIConfig{Account: &rack.IPMIAccount{Name: name, Password: password, Privilege: privilege}}, nil, flags, removed...)}
		}
		quirks[version+" with no name"] = account("", "secret", "admin", nil)
		quirks[version+" with no name and no password"] = account("", "", "admin", nil)
		quirks[version+" with 16 bytes of name and password"] = account("sixteen-letters-", "0123456789abcdef", "admin", nil)
		quirks[version+" as an operator"] = account("operator", "secret", "operator", Flags{"--privlvl": "operator"})
		quirks[version+" with a target behind the BMC"] = Quirk{Start: ipmiSim(rack.IPMIConfig{Target: 0x82}, nil, Flags{"--target": "0x82"}, remove...)}
	}
	quirks["20 bytes of password"] = Quirk{Start: goIPMI(nil, Flags{"--password": "0123456789abcdefghij"}, 3, 17)}
	key := strings.Repeat("4b", 20)
	quirks["a Kg key"] = Quirk{Start: pyghmi(map[string]string{"kg": key}, nil, Flags{"--hexadecimal-kg": key})}
	for _, auth := range []string{"none", "straight", "md5"} {
		quirks["1.5 with only "+auth] = Quirk{Start: ipmiSim(rack.IPMIConfig{Auth: auth}, nil, nil, "--lanplus")}
	}
	// ipmitool has MD2 only if its OpenSSL does.
	quirks["1.5 with only md2"] = Quirk{Agent: AgentMayFail, Start: ipmiSim(rack.IPMIConfig{Auth: "md2"}, nil, Flags{"--power-timeout": "3"}, "--lanplus")}
	quirks["1.5 that checks only the login"] = Quirk{Start: ipmiSim(rack.IPMIConfig{Auth: "straight"}, checkingOnlyTheLogin, nil, "--lanplus")}
	quirks["1.5 with --auth password"] = Quirk{Start: ipmiSim(rack.IPMIConfig{Auth: "md5 straight"}, nil, Flags{"--auth": "password"}, "--lanplus")}
}

func cipherQuirks(quirks map[string]Quirk) {
	// No simulator has ciphers 7 and 8: ipmi_sim signs them with the password, and not with the session's key.
	for _, id := range []int{0, 1, 2, 6} {
		quirks[fmt.Sprint("--cipher ", id)] = Quirk{Start: ipmiSim(rack.IPMIConfig{}, nil, Flags{"--cipher": fmt.Sprint(id)})}
	}
	for _, id := range []types.CipherSuiteID{15, 16} {
		quirks[fmt.Sprint("--cipher ", int(id))] = Quirk{Start: goIPMI(nil, Flags{"--cipher": fmt.Sprint(int(id))}, id)}
	}
	maps.Copy(quirks, map[string]Quirk{
		"only cipher 17": {Start: goIPMI(nil, nil, 17)},
		"only cipher 17, and its first Open Session reply is lost": {
			LeavesSession: true, Start: goIPMI(onReplies(func() Filter { return Lose(HasPayloadType(OpenSessionResponse), 1) }), nil, 17),
		},
		"only cipher 17, and two Open Session replies are lost": {
			LeavesSession: true, Start: goIPMI(onReplies(func() Filter { return Lose(HasPayloadType(OpenSessionResponse), 1, 2) }), nil, 17),
		},
		"cipher 17 is ignored":                     {Start: goIPMI(withoutCipher17(0), nil, 3)},
		"cipher 17 is refused for lack of room":    {Start: goIPMI(withoutCipher17(types.RmcpStatusCodeNoResToCreateSess), nil, 3)},
		"cipher 17 is refused for the role":        {Start: goIPMI(withoutCipher17(types.RmcpStatusCodeInvalidRole), nil, 3)},
		"cipher 17 is accepted, and does not work": {Start: goIPMI(feigningCipher17, nil, 3)},
		"cipher 3 is the answer to any request":    {Start: func(t *testing.T, open Opener) Simulator { return StartPyghmi(t, open).Simulator }},
	})
}

func networkQuirks(quirks map[string]Quirk) {
	const slow = 2500 * time.Millisecond
	isLogin := func(datagram []byte) bool { return isRMCPPlus(datagram) && !InSession(datagram) }
	// A fence by the driver has nine replies over IPMI 2.0, and eight over IPMI 1.5, before that to its logout.
	for n := 1; n <= 9; n++ {
		lose := onReplies(func() Filter { return Lose(Any, n) })
		quirks[fmt.Sprintf("2.0 loses reply %d", n)] = Quirk{LeavesSession: n == 2 || n == 3, Start: ipmiSim(rack.IPMIConfig{}, lose, nil)}
		quirks[fmt.Sprintf("1.5 loses reply %d", n)] = Quirk{LeavesSession: n == 3, Start: ipmiSim(rack.IPMIConfig{}, lose, nil, "--lanplus")}
	}
	maps.Copy(quirks, map[string]Quirk{
		"RAKP 2 is slow": {Agent: AgentMayFail, Start: pyghmi(nil, onReplies(func() Filter { return Delay(HasPayloadType(RAKPMessage2), slow) }), nil)},
		"each step of the login is slow": {
			Agent: AgentMayFail, Start: pyghmi(nil, onReplies(func() Filter { return Delay(isLogin, slow) }), nil),
		},
		"the power command is slow": {Start: ipmiSim(rack.IPMIConfig{},
			onReplies(func() Filter { return Delay(HasCommand(types.CommandChassisControl), slow) }), Flags{"--cipher": "2"})},
		"RAKP 2 is lost, and each RAKP 1 draws a new challenge": {
			Start: pyghmi(nil, onReplies(func() Filter { return Lose(HasPayloadType(RAKPMessage2), 1) }), nil),
		},
		"RAKP 3 is lost":          {Start: ipmiSim(rack.IPMIConfig{}, func() (Filter, Filter) { return Lose(HasPayloadType(RAKPMessage3), 1), nil }, nil)},
		"2.0 repeats old replies": {Start: ipmiSim(rack.IPMIConfig{}, onReplies(lateCopies), nil)},
		"1.5 repeats old replies": {Agent: AgentMayFail, Start: ipmiSim(rack.IPMIConfig{}, onReplies(lateCopies), nil, "--lanplus")},
		"1.5 signs its replies wrongly": {Start: ipmiSim(rack.IPMIConfig{}, onReplies(func() Filter {
			return func(datagram []byte, pass, _ func([]byte)) {
				if Message(datagram) != nil && datagram[formatOffset] != 0 {
					datagram[PayloadOffset]++
				}
				pass(datagram)
			}
		}), nil, "--lanplus")},
	})
}

func commandQuirks(quirks map[string]Quirk) {
	with := func(name, content string) start { return pyghmi(map[string]string{name: content}, nil, nil) }
	maps.Copy(quirks, map[string]Quirk{
		"the query for capabilities is refused":        {Agent: AgentMayFail, Start: pyghmi(nil, onReplies(refusingCapabilities), Flags{"--power-timeout": "3"})},
		"Get System GUID is ignored":                   {Start: with("guid", "")},
		"Get System GUID is always busy":               {Start: with("guid", "c0")},
		"Get System GUID has no data":                  {Start: with("guid", "00")},
		"the power command is busy once":               {Agent: AgentMayFail, Start: pyghmi(map[string]string{"fault": "busy-once"}, nil, Flags{"--power-timeout": "3"})},
		"the power command is taken for a duplicate":   {Start: with("fault", "duplicate-once")},
		"the session is forgotten with a power change": {Start: with("fault", "forgetful")},
	})
}

func TestIPMIQuirks(t *testing.T) {
	t.Parallel()
	quirks := map[string]Quirk{}
	for _, add := range []func(map[string]Quirk){accountQuirks, cipherQuirks, networkQuirks, commandQuirks} {
		add(quirks)
	}
	RunQuirks(t, Builtin(ipmi.New(nil), "fence_ipmilan"), installedAgent("fence_ipmilan"), quirks)
}

func TestIPMIDriverTriesAWrongPasswordUnderOneCipher(t *testing.T) {
	g, b := NewWithT(t), goIPMI(nil, nil, 3, 17)(t, Builtin(ipmi.New(nil), "fence_ipmilan"))
	g.Expect(device.Call(t.Context(), b.Open(WrongPassword), device.Off, device.Request{}).Kind()).To(Equal(device.LoginRefused))
	g.Expect(b.RefusedLogins()).To(Equal(1))
}
