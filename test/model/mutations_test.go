//go:build mutations

package model_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// mutation takes one fix out of the operator.
type mutation struct {
	// file is below pkg, and has the text once.
	file, text, replacement string
	// The model must report the violation, a regular expression, in a history of the theme, or in the outage of that name.
	theme, violation string
}

var mutations = map[string]mutation{
	"a stranger's identity is ignored": {
		"device/trust.go", " || r.Identity == v1alpha1.DeviceStranger && (r.WasVerified || t.IdentityExpected)", "", "inventory", `P2: .* stranger operator sends off`,
	},
	"a fleet that never reports its Nodes' UUIDs is refused": {
		"device/trust.go", " && (r.WasVerified || t.IdentityExpected)", "", "survivable", `should have succeeded|never been released`,
	},
	"a device of two nodes is used": {
		"device/trust.go", `case r.SharedWith != "" &&`, `case false &&`, "inventory", `P[123]: `,
	},
	"a device that was caught saying off is believed": {
		"device/trust.go", "!request.WasCut && t.Suspect() {", "false {", "inventory", `P1: .*the machine is on`,
	},
	"Picket's own on mends a device that has cut something else": {
		"device/trust.go", "; wasCut && ", "; false && ", "a wrong address is found out, and its node then hangs", `P1: `,
	},
	"the next level of a wrong row is tried": {
		"fence/off.go", "case failure.Kind == device.WrongMachine:", "case false:", "inventory", `P[23]: .*sends off to (outlet|the port)`,
	},
	"an earlier level's on does not object": {
		"fence/phases.go", "awaitCall, askEarlierLevels, ", "awaitCall, ", "inventory", `P1: .*the machine is on`,
	},
	"a reply on the kubelet's port is ignored": {
		"fence/evidence/kubelet.go", "k.probe = probe; probe.Replied {", "k.probe = probe; false {", "devices", `P1: .*the machine is on`,
	},
	"an Unknown node is presumed dead although its Lease is fresh": {
		"fence/evidence/kubelet.go", ` && k.heartbeat.Hint == ""`, "", "devices", `P1: .*the machine is on`,
	},
	"the verdict PoweredOff sends an off": {
		"fence/powered_off.go", "return d.Status.Phase == pending &&", "return false &&", "recovery", `P8: .*its verdict is PoweredOff`,
	},
	"a machine with a new name is cut": {
		"fence/refusals.go", `if r.RenamedTo == "" {`, "if true {", "people", `P8: .*it is alive as`,
	},
	"a machine that was cordoned and halted is powered on": {
		"fence/confirm_off.go", "\tleaveOffForPlannedWork(d)\n", "", "people", `P8: .*a person has switched the machine off`,
	},
	"a drained machine is cut in its firmware update": {
		"fence/ground.go", "plannedWorkHold = 15 * time.Minute", "plannedWorkHold = 0 * time.Minute", "people", `P8: .*drained and cordoned`,
	},
	"recovery counts from the first look": {
		"fence/pending.go", " || readinessChanged(d, node)", "", "recovery", `P8: .*has turned Ready`,
	},
	"a node that has booted is cut before it is Ready": {
		"fence/ground.go", "(lapse, awaitBoot, ", "(lapse, ", "recovery", `P8: .*has booted since`,
	},
	"a new sign of planned work does not end the loop": {
		"fence/power.go", "return !slices.Contains(l.PlannedWork, sign) })", "return false })", "people", `P8: .*a person has switched the machine off`,
	},
	"an off holds only once it is confirmed": {
		"remediation/hold.go", "!s.Fenced() && !s.MayHaveCut()", "!s.Fenced()", "devices", `P8: .*meant to last`,
	},
	"the devices are those from before a hold": {
		"fence/pending.go", "awaitFirstAnswer, startAfresh, ", "awaitFirstAnswer, ", "inventory", `P2: .* stranger operator sends off`,
	},
	"a verdict outlives its policy": {
		"policy/ledger.go", `; answer.VerdictVoid != "" {`, `; func() bool { answer.VerdictVoid = ""; return false }() {`, "policies", `P8: .*no policy asks`,
	},
	"a successor forgets the on of a deleted remediation": {
		"fence/power.go", "Draining, l.memory.running != nil:", "Draining, l.memory.running != nil, l.memory.plan == nil && l.source().Object == nil:", "devices", `P4: `,
	},
	"a failure is final": {
		"fence/phases.go", "deleteForNHC, retry,", "deleteForNHC,", "devices", `P9: .*has not tried again`,
	},
	"a remediation that NHC has timed out stays": {
		"fence/phases.go", "deleteForNHC, retry,", "retry,", "survivable", `P9: .*never been released`,
	},
	"a cut is spent although no off was sent": {
		"policy/cuts.go", "v1alpha1.ReasonMachineOff || !r.MayHaveCut():", "v1alpha1.ReasonMachineOff:", "policies", `P9: .*spends a cut`,
	},
	"a kubelet that replies gets no more time": {
		"detect/verdict.go", "return overdue/2 >= wait", "return overdue >= wait", "a kubelet that replies stalls for 95 s", `false alarm`,
	},
	"a cordon takes a silent node out of its common cause": {
		"detect/detector.go", "!r.away && !r.isDark() && r.NotReadySince.IsZero() {", "true {", "half of six that are cut off are cordoned", `false alarm`,
	},
	"a deletion ends a common cause": {
		"detect/detector.go", "d.silence.departed++", "", "half of six that are cut off are deleted", `false alarm`,
	},
	"new nodes end a common cause": {
		"detect/cause.go", "nodes = min(nodes, c.nodes)", "", "six are cut off, and four nodes join", `false alarm`,
	},
	"the nodes of a common cause get no time to boot": {
		"detect/verdict.go", "case o.mayBeBooting(now):", "case false:", "six get their power back", `false alarm`,
	},
	"an outage that was not seen is none": {
		"detect/cause.go", "len(since) > 0 &&", "false &&", "six get their power back with the API server", `false alarm`,
	},
	"a fence belongs to a time": {
		"detect/fences.go", "bootID == r.node.Status.NodeInfo.BootID && r.Renewed", "false && r.Renewed", "the watch of Leases is late during a reboot", `false alarm`,
	},
	"a shutdown is a loss of power": {
		"detect/verdict.go", "case silent && o.wasShutDown():", "case false:", "a shutdown with no cordon", `P8: `,
	},
	"a machine that was never seen running is powered on": {
		"detect/verdict.go", "finding.Sign = signNeverSeen", "", "a node loses power with the operator", `P8: `,
	},
	"any device's off is taken before the Lease is late": {
		"detect/observed.go", " && o.Device.Verified && ", " && ", "a power loss with a device that is not verified", `false alarm`,
	},
	"a fenced node never counts again": {
		"detect/cause.go", "c.absent++", "", "two of five nodes fail while a third is fenced", `P9: `,
	},
	"what looks like a shutdown is no part of a common cause": {
		"detect/step.go", "(r.wasOff || !r.InCommonCause", "(true || !r.InCommonCause", "a network resets its connections as it fails", `false alarm`,
	},
	"NHC cuts a machine that was found off without asking": {
		"fence/phases.go", "notePoweredOff, ", "", "the power returns just before a pause ends", `false alarm`,
	},
	"devices that answer again are sent an off at once": {
		"fence/silence.go", "if !d.OwnerDeletes() ||", "if true ||", "a switch fails with a node and its BMC, and is mended", `false alarm`,
	},
	"a node gets no verdict while a device of its own is watched": {
		"detect/fences.go", "restore.Since.After(heard) ||", "true ||", "a node dies while its BMC is watched for an off that was never answered", `P9: `,
	},
	"one node is a common cause": {
		"detect/cause.go", "members < 2 || !isCommon(members+c.departed, nodes-counted.absent)", "2*members < nodes", "one of two nodes hangs", `P9: `,
	},
	"a sidecar outweighs a verified device": {
		"detect/observed.go", " && !o.Device.Verified", "", "a power loss behind a sidecar", `P9: `,
	},
	"devices that hang keep others from being asked": {
		"detect/questions.go", "now.Sub(began) < timing.Stalled", "!now.Before(began)", "a power loss while 70 devices hang", `P9: `,
	},
	"NHC fences a boot that detection has fenced": {
		"fence/share.go", "return exists && earlier.Detected()", "return false && exists && earlier.Detected()", "a power loss and a boot of eight minutes", `false alarm`,
	},
	"NHC's request outlives a verdict": {
		"fence/pending.go", " || followsEndedVerdict(d, node)", "", "NHC asks just after a verdict has ended", `false alarm`,
	},
	"a new Node has had no reboots": {
		"fence/admit.go", "nodeutil.RebootTimes(d.world.Machine.History)",
		"nodeutil.RebootTimes(func() (own []v1alpha1.HistoryEntry) {\nfor _, entry := range d.world.Machine.History {\n" +
			"if entry.NodeUID == d.Status.Node.UID {\nown = append(own, entry)\n}\n}\nreturn own\n}())",
		"policies", `P7: .*rebooted`,
	},
}

var replayed = regexp.MustCompile(`(?m)^\s*(.*)\n\s*To play it again: .* -scenario '(.*)'`)

// TestMutations builds the model with each mutation. The history that then breaks a promise must keep it without the mutation.
func TestMutations(t *testing.T) {
	for name, m := range mutations {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pattern := "^Test(Model|Outages)$/^" + regexp.QuoteMeta(strings.ReplaceAll(m.theme, " ", "_")) + "$"
			output, _ := exec.CommandContext(t.Context(), "go", "test", "-overlay", m.overlay(t), "-vet=off", "-timeout=0", "-ldflags=-s -w", ".",
				"-run", pattern, "-rapid.checks=20000", "-rapid.shrinktime=1ns").CombinedOutput() // The output says why it has failed.
			if _, isOutage := outages[m.theme]; isOutage { // TestOutages plays it without the mutation.
				if !regexp.MustCompile(`outages_test.go:\d+: ` + m.violation).Match(output) {
					t.Fatalf("the violation is not %q:\n%.2000s", m.violation, output)
				}
				return
			}
			found := replayed.FindSubmatch(output)
			if found == nil {
				t.Fatalf("the model reports no violation:\n%s", output)
			}
			if !regexp.MustCompile(m.violation).Match(found[1]) {
				t.Fatalf("the violation is not %q: %s\n%s", m.violation, found[1], found[2])
			}
			var s scenario
			if err := json.Unmarshal(found[2], &s); err != nil {
				t.Fatal(err)
			}
			if w := play(s); w.problem != "" {
				t.Fatalf("the history fails without the mutation too:\n%s", w.story())
			}
			t.Logf("%s\n%s", regexp.MustCompile(`failed after \d+ tests`).Find(output), found[1])
		})
	}
}

// overlay returns the file with which the go command builds the mutation, and leaves the source as it is.
func (m mutation) overlay(t *testing.T) string {
	t.Helper()
	original, err := filepath.Abs(filepath.Join("../../pkg", m.file))
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile(original)
	if err != nil {
		t.Fatal(err)
	}
	if count := strings.Count(string(source), m.text); count != 1 {
		t.Fatalf("the mutation no longer applies: %s has %q %d times", m.file, m.text, count)
	}
	write := func(name, content string) string {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	mutated := write("mutated.go", strings.Replace(string(source), m.text, m.replacement, 1))
	return write("overlay.json", fmt.Sprintf(`{"Replace": {%q: %q}}`, original, mutated))
}
