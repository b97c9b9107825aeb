package remediation

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/picket-operator/picket/api/v1alpha1"
)

// UsesTarget is true of a spec that names no device, and so uses the levels of the node's FenceTarget.
func UsesTarget(spec *v1alpha1.FenceAgentsRemediationSpec) bool {
	return spec.Agent == "" && len(spec.Levels) == 0
}

// WithLevels returns a copy of a spec that names no device, with a target's levels. An action that the spec names
// replaces theirs.
func WithLevels(spec *v1alpha1.FenceAgentsRemediationSpec, levels []v1alpha1.Level) *v1alpha1.FenceAgentsRemediationSpec {
	filled := *spec
	filled.Levels, filled.SharedParameters = levels, nil
	result := filled.DeepCopy()
	if action, named := spec.SharedParameters["--action"]; named && len(levels) > 0 {
		SetAction(result, v1alpha1.Action(strings.TrimSpace(action)))
	}
	return result
}

// AskedLevels returns those of a target's levels that a remediation with these annotations asks for. Those before it
// are left empty, so that it keeps its number.
func AskedLevels(annotations map[string]string, levels []v1alpha1.Level) ([]v1alpha1.Level, error) {
	text, only := annotations[v1alpha1.AnnotationOnlyLevel]
	if !only {
		return levels, nil
	}
	level, err := strconv.Atoi(text)
	if err != nil || level < 1 || level > len(levels) {
		return nil, fmt.Errorf("the annotation %s is %.16q, but must be a number from 1 to %d, the target's last level",
			v1alpha1.AnnotationOnlyLevel, text, len(levels))
	}
	return append(make([]v1alpha1.Level, level-1), levels[level-1]), nil
}
