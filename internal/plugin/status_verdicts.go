package plugin

import (
	"slices"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/plugin/cluster"
	"github.com/picket-operator/picket/internal/plugin/console"
)

// printVerdicts shows what detection has found of one node, or of all, newest first.
func printVerdicts(out *console.Stream, policies []cluster.Policy, name string) {
	verdicts := [][]string{{"NODE", "VERDICT", "GIVEN", "BEFORE KUBERNETES", "BACK AFTER", "WITNESSES"}}
	spared := [][]string{{"NODE", "WHY"}}
	concerns := func(node v1alpha1.NodeName) bool { return name == "" || name == string(node) }
	for i := range policies {
		detection := policies[i].Status.Detection
		if detection == nil {
			continue
		}
		for _, v := range slices.Backward(detection.Verdicts) {
			if concerns(v.Node) {
				verdicts = append(verdicts, verdictRow(v))
			}
		}
		for _, s := range detection.Spared {
			if concerns(s.Node) {
				spared = append(spared, []string{string(s.Node), s.Why})
			}
		}
	}
	printSection(out, "Verdicts", verdicts)
	printSection(out, "Silent, with no verdict", spared)
}

func verdictRow(v v1alpha1.VerdictRecord) []string {
	lead, back := "still Ready", "not yet"
	if v.Ended != nil {
		lead, back = "never noticed", v.Ended.Sub(v.Time.Time).String()
	}
	if v.NotReady != nil {
		lead = v.NotReady.Sub(v.Time.Time).String()
	}
	return []string{string(v.Node), string(v.Verdict), cluster.LocalTime(v.Time.Time), lead, back, v.Witnesses}
}
