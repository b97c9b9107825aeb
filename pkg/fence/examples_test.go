package fence

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/medik8s"
	"github.com/picket-operator/picket/pkg/remediation"
)

// example is one decision: a scene in, and its next step out.
type example struct {
	topic, situation string
	given            func(*scene)
	want             want
}

// want describes a step. A field that is empty is not looked at.
type want struct {
	effect string
	phase  v1alpha1.Phase
	// outcome and power are the reasons of Succeeded and PowerRestored, and says a part of some condition's message.
	outcome, power v1alpha1.Reason
	says           string
	event          medik8s.EventReason
	also           func(remediation.Object, Step) bool
	machine        func(v1alpha1.FenceTargetStatus) bool
}

func examples() []example {
	return slices.Concat(admissionExamples, peerExamples, fenceExamples, evidenceExamples, releaseExamples, manualExamples, powerExamples, cleanUpExamples,
		policyExamples, requestExamples, verdictExamples, groundExamples, retryExamples, machineExamples, knownExamples, poweredOffExamples,
		silenceExamples)
}

func (w want) check(s *scene) (err error) {
	step := Step{Effect: s.step()}
	step.Memory, step.Events = s.Memory, s.events
	after := remediation.Object{FenceAgentsRemediation: cmp.Or(s.Self.FenceAgentsRemediation, &v1alpha1.FenceAgentsRemediation{})}
	var messages []string
	for _, condition := range after.Status.Conditions {
		messages = append(messages, condition.Message)
	}
	same := func(what, got, want string) {
		if want != "" && got != want {
			err = errors.Join(err, fmt.Errorf("the %s is %q, want %q", what, got, want))
		}
	}
	same("effect", describe(step.Effect, s.Now), w.effect)
	same("phase", string(after.Status.Phase), string(w.phase))
	same("outcome", string(after.Reason(v1alpha1.ConditionSucceeded)), string(w.outcome))
	same("power", string(after.Reason(v1alpha1.ConditionPowerRestored)), string(w.power))
	if !strings.Contains(strings.Join(messages, "\n"), w.says) {
		err = errors.Join(err, fmt.Errorf("no condition says %q: %q", w.says, messages))
	}
	if w.event != "" && !slices.ContainsFunc(step.Events, func(event Event) bool { return event.Reason == w.event }) {
		err = errors.Join(err, fmt.Errorf("no event %s: %v", w.event, step.Events))
	}
	if err == nil && w.also != nil && !w.also(after, step) {
		err = fmt.Errorf("the step is not as described: %+v, %+v", step.Effect, after.Status)
	}
	if err == nil && w.machine != nil && !w.machine(s.Machine) {
		err = fmt.Errorf("the machine is not as described: %+v, %+v", s.Machine.Fence, s.Machine)
	}
	return err
}

func (e example) play() (err error) {
	s := newScene()
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("panic: %v", problem)
		}
	}()
	e.given(s)
	if err := e.want.check(s); err != nil {
		return fmt.Errorf("%w\nafter %q", err, s.played)
	}
	return nil
}

func TestExamples(t *testing.T) {
	for _, e := range examples() {
		t.Run(e.topic+"/"+e.situation, func(t *testing.T) {
			if err := e.play(); err != nil {
				t.Fatal(err)
			}
		})
	}
}

// transition is a change of the stored phase.
type transition struct{ from, to v1alpha1.Phase }

// transitions has all that the scenes have stored.
var transitions = map[transition]bool{}

var update = flag.Bool("update", false, "rewrite the state diagram in the docs")

// TestTheDiagramIsTrue draws each change of phase that some example makes, from the first one on.
func TestTheDiagramIsTrue(t *testing.T) {
	const page = "../../docs/how-it-works.md"
	for _, e := range examples() {
		_ = e.play() // TestExamples reports it.
	}
	phases, diagram := []v1alpha1.Phase{pending, fencing, releasing, poweringOn, succeeded, failed}, "stateDiagram-v2\n    [*] --> Pending\n"
	for _, from := range phases {
		for _, to := range phases {
			if from != to && transitions[transition{from, to}] {
				diagram += fmt.Sprintf("    %s --> %s\n", from, to)
			}
		}
	}
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		text = regexp.MustCompile("stateDiagram-v2\n[^`]*").ReplaceAllLiteral(text, []byte(diagram))
		if err := os.WriteFile(page, text, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if !strings.Contains(string(text), diagram+"```") {
		t.Fatalf("%s does not show the phases; run this test with -update. It should have:\n%s", page, diagram)
	}
}
