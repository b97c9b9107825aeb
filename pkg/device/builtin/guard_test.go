package builtin

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/timing"
)

const guardedAgent = "fence_ipmilan"

// guarded has a fake as the driver of an agent, and stands in for that agent. Like a real one, it takes every state but
// on for off.
type guarded struct {
	*fake
	settings Settings
	needed   string
	// failure, if set, is how each run of the agent ends. With a Timeout, the agent hangs first.
	failure *device.Error
	// turn is how long the agent waits for its place.
	turn time.Duration
	runs []device.Action
}

func withGuard(t *testing.T, test func(*guarded)) {
	agent.Shipped()
	withFake(t, func(f *fake) {
		g := &guarded{fake: f}
		f.drivers = New(Driver{Agents: []string{guardedAgent}, Flags: []Flag{"ip", "password"}, Open: g.Open, AgentNeedsRead: func(Settings) string { return g.needed }})
		test(g)
		f.Expect(f.switches).To(BeZero(), "only the agent switches")
	})
}

func (g *guarded) Open(s Settings) (Machine, error) {
	g.settings = s
	return g.fake.Open(s)
}

func (g *guarded) Do(ctx context.Context, action device.Action, r device.Request) (device.Answer, error) {
	want := map[device.Action]device.Power{device.Off: device.PowerOff, device.On: device.PowerOn, device.Status: cmp.Or(g.power, device.PowerOff)}[action]
	if _ = timing.Sleep(ctx, g.turn); !r.Gate() {
		return device.Answer{}, device.Errorf(device.Withdrawn, "withdrawn")
	}
	if g.runs = append(g.runs, action); g.failure != nil {
		if g.failure.Kind == device.Timeout {
			_ = timing.Sleep(ctx, r.Timeout)
		}
		return device.Answer{}, g.failure
	}
	changed := cmp.Or(g.power, device.PowerOff) != want
	if changed {
		g.power = want
	}
	return device.Answer{Power: want, Changed: changed, NothingSent: !changed, AsOf: time.Now()}, nil
}

// call takes pairs of flag and value.
func (g *guarded) call(action device.Action, request device.Request, flags ...string) device.Result {
	metadata, err := agent.Shipped().Lookup(g.t.Context(), guardedAgent)
	g.Expect(err).NotTo(HaveOccurred())
	values := agent.Values{"ip": {Text: "bmc", PerNode: true}}
	for pair := range slices.Chunk(flags, 2) {
		values[agent.Name(pair[0])] = agent.Value{Text: pair[1]}
	}
	command, err := metadata.Command(values, []string{"use_sudo"})
	g.Expect(err).NotTo(HaveOccurred())
	return device.Call(g.t.Context(), g.drivers.Guard(command, metadata, values).Around(g), action, request)
}

// readsInTurn gives these errors to the first reads, and then the machine's state. Nil also gives the state.
func (g *guarded) readsInTurn(errs ...error) {
	g.reads, g.onRead = 0, func(_ context.Context, count int) (Reading, error) {
		if count <= len(errs) && errs[count-1] != nil {
			return Reading{}, errs[count-1]
		}
		return Reading{Power: g.power, State: powerNames[g.power], Identity: "uuid"}, nil
	}
}

var (
	allActions  = []device.Action{device.Off, device.On, device.Status}
	errDead     = device.Errorf(device.Unreachable, "no route")
	ownMachine  = device.Request{Recognize: func(identity device.Identity) (bool, error) { return identity == "uuid", nil }}
	swappedWith = device.Request{Recognize: func(identity device.Identity) (bool, error) {
		if identity == device.UnknownIdentity {
			return false, nil
		}
		return false, device.Errorf(device.WrongMachine, "it is another's")
	}}
)

func failed(kind device.Kind, nothingSent bool, text string) OmegaMatcher {
	return And(HaveField("Kind()", kind), HaveField("NothingSent", nothingSent), HaveField("Message", ContainSubstring(text)))
}

func TestTheAgentSwitchesAMachineThatTheDriverHasVerified(t *testing.T) {
	withGuard(t, func(g *guarded) {
		verified := HaveField("Verified", true)
		g.Expect(g.call(device.Off, ownMachine, "delay", "30")).To(And(found(device.PowerOff, true), verified, WithTransform(took, BeZero())))
		g.Expect(g.call(device.Status, ownMachine)).To(And(found(device.PowerOff, false), verified))
		g.Expect(g.call(device.On, ownMachine)).To(And(found(device.PowerOn, true), verified))
		g.Expect(g.runs).To(HaveExactElements(device.Off, device.Status, device.On))
		g.Expect(g.reads).To(Equal(4), "only an off that the first read did not show is read again")
		g.Expect(g.settings.ForAgent).To(BeTrue())
	})
}

func TestTheAgentIsNotRunForTheWrongMachineOrOneThatOnlySeemsOff(t *testing.T) {
	for name, c := range map[string]struct {
		request device.Request
		reading Reading
		err     error
		want    OmegaMatcher
	}{
		"another node's":           {swappedWith, Reading{Power: device.PowerOn, Identity: "uuid"}, nil, failed(device.WrongMachine, true, "another's")},
		"another's, by flags only": {swappedWith, Reading{Identity: "uuid"}, errDead, And(failed(device.WrongMachine, true, ""), HaveField("Err.Unrecognized", true))},
		"suspended":                {ownMachine, Reading{State: "asleep s3cret", Suspended: true}, nil, failed(device.NeedsPerson, true, `"asleep ***"`)},
		"one of two":               {ownMachine, Reading{}, Ambiguous("2 match"), failed(device.NeedsPerson, true, "2 match")},
	} {
		t.Run(name, func(t *testing.T) {
			withGuard(t, func(g *guarded) {
				g.onRead = reads(c.reading, c.err)
				for _, action := range allActions {
					g.Expect(g.call(action, c.request, "password", "s3cret")).To(c.want)
				}
				g.Expect(g.runs).To(BeEmpty())
			})
		})
	}
}

func TestALostReplyDoesNotLeaveTheAgentUnchecked(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.readsInTurn(errors.New("the reply with the GUID was lost"))
		g.Expect(g.call(device.Off, swappedWith)).To(failed(device.WrongMachine, true, ""))

		g.reads, g.onRead = 0, func(_ context.Context, count int) (Reading, error) {
			if count == 1 {
				return Reading{Identity: "the BMC's own"}, errors.New("lost")
			}
			return Reading{Power: g.power, Identity: "uuid"}, nil
		}
		required := device.Request{Recognize: func(identity device.Identity) (bool, error) {
			if identity != "uuid" {
				return false, device.Errorf(device.NeedsPerson, "unknown")
			}
			return true, nil
		}}
		g.Expect(g.call(device.Off, required)).To(And(found(device.PowerOff, true), HaveField("Verified", true)))
	})
}

func TestTheAgentGoesOnSoonWhereTheDriverCannotRead(t *testing.T) {
	for name, c := range map[string]struct {
		onRead func(context.Context, int) (Reading, error)
		within time.Duration
	}{
		"an untrusted certificate": {reads(Reading{}, device.Errorf(device.NeedsPerson, "untrusted")), 0},
		"a strange reply":          {reads(Reading{}, errors.New("no JSON")), 0},
		"silence in the login":     {reads(Reading{}, device.Errorf(device.LoginSuspect, "silent")), 0},
		"always busy":              {reads(Reading{}, device.Errorf(device.Busy, "busy")), 2 * defaultLoginTimeout},
		"no connection": {func(ctx context.Context, _ int) (Reading, error) {
			return Reading{}, timing.Sleep(ctx, time.Hour)
		}, 2 * defaultLoginTimeout},
	} {
		t.Run(name, func(t *testing.T) {
			withGuard(t, func(g *guarded) {
				g.onRead = c.onRead
				result := g.call(device.Off, ownMachine)
				g.Expect(result).To(And(found(device.PowerOff, true), HaveField("Verified", false), HaveField("Message", ContainSubstring("not cross-checked"))))
				g.Expect(took(result)).To(BeNumerically("<=", c.within))
				status := g.call(device.Status, ownMachine)
				g.Expect(status).To(And(found(device.PowerOff, false), HaveField("AsOf", status.Ended)))
			})
		})
	}
}

func TestADeadDeviceCostsOneTimeout(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.onRead, g.failure, g.turn = hang, device.Errorf(device.Timeout, "killed"), time.Hour
		g.Expect(g.call(device.Off, device.Request{Timeout: 40 * time.Second})).To(And(ended(device.TimedOut, false), WithTransform(took, Equal(40*time.Second))))
	})
}

func TestSomeCallsCannotDoWithoutTheRead(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.onRead = reads(Reading{}, errDead)
		required := device.Request{Recognize: func(device.Identity) (bool, error) { return false, device.Errorf(device.NeedsPerson, "unknown") }}
		g.Expect(g.call(device.Off, required)).To(failed(device.Unreachable, true, "identity must be verified, and the read failed: no route"))
		g.needed = "the agent guesses"
		g.Expect(g.call(device.Off, ownMachine)).To(failed(device.Unreachable, true, "the agent guesses"))
		g.Expect(g.call(device.Off, ownMachine, "target", "0x72")).To(failed(device.NeedsPerson, true, "would not honour --target"))
		g.needed, g.onRead = "", reads(Reading{}, &device.Error{Kind: device.Busy, Until: time.Now().Add(time.Minute)})
		g.Expect(g.call(device.Off, ownMachine)).To(And(failed(device.Busy, true, ""), HaveField("Err.Until", time.Now().Add(time.Minute))))
		g.Expect(g.runs).To(BeEmpty())
	})
}

func TestTheDriverReadsNoMachineThatAFlagItLacksMightSelect(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.Expect(g.call(device.Status, ownMachine, "target", "0x72")).To(And(found(device.PowerOn, false), HaveField("Verified", false)))
		g.Expect(g.reads).To(BeZero())
		g.Expect(g.call(device.Status, ownMachine, "use_sudo", "", "ipport", "623").Verified).To(BeTrue())
	})
}

func TestEachCallCostsOneRefusedLogin(t *testing.T) {
	withGuard(t, func(g *guarded) {
		refusal := device.Errorf(device.LoginRefused, "wrong password")
		g.onRead, g.failure = reads(Reading{}, refusal), refusal
		for calls := 1; calls <= 3; calls++ {
			g.Expect(g.call(device.Off, ownMachine)).To(failed(device.LoginRefused, true, "wrong password"))
			g.Expect(g.reads + len(g.runs)).To(Equal(calls))
		}

		g.failure = nil // Only the driver is refused.
		g.Expect(g.call(device.Off, ownMachine)).To(found(device.PowerOff, true))
		g.Expect(g.call(device.On, ownMachine)).To(found(device.PowerOn, true))

		g.readsInTurn() // The account has been mended, and the first off after that is checked.
		g.Expect(g.call(device.Off, swappedWith)).To(failed(device.WrongMachine, true, ""))
		g.runs = nil
		g.Expect(g.call(device.Off, ownMachine)).To(found(device.PowerOff, true))
		g.Expect(g.runs).To(HaveExactElements(device.Off))
	})
}

func TestAnAgentsOffNeverStandsAgainstTheDriver(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.power, g.onRead = device.PowerOff, reads(Reading{State: "chassis On"}, nil)
		g.Expect(g.call(device.Off, ownMachine)).To(failed(device.Retry, true, `"chassis On"`))
		g.Expect(g.call(device.Status, ownMachine)).To(failed(device.NeitherOnNorOff, true, `"chassis On"`))
		g.Expect(g.call(device.On, ownMachine)).To(found(device.PowerOn, true))
		g.Expect(g.call(device.Off, ownMachine)).To(And(failed(device.Retry, false, `"chassis On"`), WithTransform(took, BeNumerically(">=", defaultPowerTimeout))))

		g.power = device.PowerUnknown
		g.readsInTurn(nil, errDead)
		g.Expect(g.call(device.Off, ownMachine)).To(failed(device.Retry, true, "not off"), "the first read stands while the agent changes nothing")
		g.power = device.PowerOn
		g.readsInTurn(nil, errDead)
		g.Expect(g.call(device.Off, ownMachine)).To(found(device.PowerOff, true), "but not once it has switched")
	})
}

func TestTheDriverMayTakeLongerToSeeTheOff(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.onRead = func(_ context.Context, count int) (Reading, error) {
			if count < 5 {
				return Reading{State: "stopped, provisioning updating"}, nil
			}
			return Reading{Power: device.PowerOff}, nil
		}
		result := g.call(device.Off, ownMachine)
		g.Expect(result).To(And(found(device.PowerOff, true), HaveField("AsOf", result.Ended)))
	})
}

func TestAnAgentsOffOutlastsTheLag(t *testing.T) {
	withGuard(t, func(g *guarded) {
		const lag = 10 * time.Second
		caughtUp := time.Now().Add(lag)
		g.power, g.replies, g.onRead = device.PowerOff, true, func(context.Context, int) (Reading, error) {
			if time.Now().Before(caughtUp) {
				return Reading{Power: device.PowerOff, Lag: lag}, nil
			}
			return Reading{State: "pending", Lag: lag}, nil
		}
		g.Expect(g.call(device.Off, ownMachine)).To(failed(device.Retry, true, `"pending"`))
	})
}

func TestAWrongMachineThatWasCutUncheckedIsNotReleasedAndComesBack(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.readsInTurn(errDead)
		g.Expect(g.call(device.Off, swappedWith)).To(failed(device.WrongMachine, false, ""))
		g.Expect(g.call(device.On, swappedWith)).To(failed(device.WrongMachine, true, ""))
		owed := swappedWith
		owed.WasCut = true
		g.Expect(g.call(device.On, owed)).To(found(device.PowerOn, true))
	})
}

func TestAnOwedOnIsHeldBackOnlyFromASuspendedMachine(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.needed = "the agent guesses"
		for _, err := range []error{errDead, Ambiguous("2 match")} {
			g.power, g.onRead = device.PowerOff, reads(Reading{}, err)
			g.Expect(g.call(device.On, device.Request{WasCut: true})).To(found(device.PowerOn, true))
		}
		g.onRead = reads(Reading{Suspended: true}, nil)
		g.Expect(g.call(device.On, device.Request{WasCut: true})).To(failed(device.NeedsPerson, true, "resume"))
	})
}

func TestTheGateComesBeforeTheReadAndAgainBeforeTheAgent(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.Expect(g.call(device.Off, device.Request{Gate: func() bool { return false }})).To(ended(device.NotStarted, true))
		g.Expect(g.reads).To(BeZero())
		g.Expect(g.call(device.Off, device.Request{Gate: func() bool { return g.reads == 0 }})).To(ended(device.Killed, true))
		g.Expect(g.runs).To(BeEmpty())
	})
}

func TestADeviceThatAnswersTheDriverIsNotCalledDead(t *testing.T) {
	withGuard(t, func(g *guarded) {
		g.failure = &device.Error{Kind: device.LoginSuspect, Message: "no status", LooksSilent: true}
		seemsDead := func(read error) bool {
			g.readsInTurn(read)
			return g.call(device.Off, device.Request{}).Err.Unanswered()
		}
		g.Expect(seemsDead(errDead)).To(BeTrue())
		g.Expect(seemsDead(nil)).To(BeFalse())
		refused := device.Errorf(device.LoginRefused, "wrong password")
		g.Expect(seemsDead(refused)).To(BeFalse())
		g.Expect(seemsDead(refused)).To(BeFalse(), "the agent's turn to log in")
		g.Expect(g.runs).To(Equal([]device.Action{device.Off, device.Off, device.Status}))
	})
}
