package goapi_test

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/test/compat/baseline"
	"github.com/picket-operator/picket/test/compat/goapi"
)

const (
	root = "../../.."
	file = "go-api.txt"
)

func TestReleasedAPIIsKept(t *testing.T) {
	g := NewWithT(t)
	declarations, err := goapi.Declarations(cmp.Or(baseline.Release(), root))
	g.Expect(err).NotTo(HaveOccurred())
	if baseline.Release() != "" {
		g.Expect(baseline.Write(file, declarations)).To(Succeed())
	}
	released, err := baseline.Read(file)
	g.Expect(err).NotTo(HaveOccurred())
	changes, err := goapi.Incompatible(root, released, declarations)
	g.Expect(err).NotTo(HaveOccurred())
	if len(changes) > 0 {
		t.Errorf("These changes break the released Go API (Pkg_agent_Pool means pkg/agent.Pool). "+
			"Keep each old name as a deprecated alias or wrapper.\n%s", strings.Join(changes, "\n"))
	}
}

// sources has the code of each package of a module, without the package clause.
type sources map[string]string

func declarationsOf(t *testing.T, files sources) string {
	t.Helper()
	g, dir := NewWithT(t), t.TempDir()
	g.Expect(os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module example\ngo 1.26\n"), 0o600)).To(Succeed())
	for pkg, source := range files {
		g.Expect(os.MkdirAll(filepath.Join(dir, pkg), 0o700)).To(Succeed())
		g.Expect(os.WriteFile(filepath.Join(dir, pkg, "x.go"), []byte("package "+filepath.Base(pkg)+"\n"+source), 0o600)).To(Succeed())
	}
	declarations, err := goapi.Declarations(dir)
	g.Expect(err).NotTo(HaveOccurred())
	return declarations
}

func TestWhatCountsAsABreak(t *testing.T) {
	const (
		result = "type Result struct { Code int; note string }; func (Result) OK() bool { return true }"
		moved  = `import "example/internal/power"; type Result = power.Answer`
	)
	answer := strings.ReplaceAll(result, "Result", "Answer")
	release := sources{
		"api/v1":          `import "time"; const Reason = "Off"; const Share = 0.5; const Wait = time.Second`,
		"pkg/agent":       result,
		"controllers/run": `import "example/pkg/agent"; func Run[T any](T) agent.Result { return agent.Result{} }`,
		"internal/power":  "func Helper() {}",
	}
	released := declarationsOf(t, release)

	for _, c := range []struct {
		name  string
		edits sources
		want  string
	}{
		{"an addition", sources{"pkg/agent": result + "; func New() {}"}, ""},
		{"a result that the compiler names", sources{"pkg/agent": result + "; func First(all func(func() bool)) int { for range all { return 1 }; return 0 }"}, ""},
		{"a change in internal", sources{"internal/power": ""}, ""},
		{"a move that leaves an alias", sources{"pkg/agent": moved, "internal/power": answer}, ""},
		{"a field lost in such a move", sources{"pkg/agent": moved, "internal/power": strings.Replace(answer, "Code", "Exit", 1)}, "Code: removed"},
		{"a removed function", sources{"controllers/run": ""}, "Controllers_run_Run: removed"},
		{"a removed method", sources{"pkg/agent": strings.Replace(result, "OK", "ok", 1)}, "OK: removed"},
		{"a field of another type", sources{"pkg/agent": strings.Replace(result, "Code int", "Code uint", 1)}, "changed from int to uint"},
		{"a struct that no longer allows ==", sources{"pkg/agent": strings.Replace(result, "note string", "note []string", 1)}, "comparable"},
		{"a constant of another value", sources{"api/v1": strings.Replace(release["api/v1"], "0.5", "0.25", 1)}, "Api_v1_Share: value changed"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, today := NewWithT(t), maps.Clone(release)
			maps.Copy(today, c.edits)
			changes, err := goapi.Incompatible(root, released, declarationsOf(t, today))
			g.Expect(err).NotTo(HaveOccurred())
			if c.want == "" {
				g.Expect(changes).To(BeEmpty())
			} else {
				g.Expect(changes).To(ContainElement(ContainSubstring(c.want)))
			}
		})
	}
}
