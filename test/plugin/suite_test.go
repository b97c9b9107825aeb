//go:build slow

// Package plugin_test runs the built kubectl-picket against the lab.
package plugin_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"

	"github.com/picket-operator/picket/test/lab"
	. "github.com/picket-operator/picket/test/labtest"
)

var (
	ctx = context.Background()
	kit *Kit
)

func TestPlugin(t *testing.T) { Run(t, "Plugin") }

var _ = BeforeSuite(func() {
	kit = Start(lab.Options{})
	kit.Manager(lab.ManagerOptions{LeaderElect: true})
})

// outcome is how a command ended.
type outcome struct {
	Out, Err string
	Code     int
}

// call is a way to run the plugin.
type call struct{ kubeconfig, stdin string }

// offline has no cluster.
func offline() call { return call{kubeconfig: writeFile("kubeconfig", "")} }

func picket(args ...string) outcome { return call{kubeconfig: kit.Kubeconfig}.run(args...) }

func answering(text string) call { return call{kubeconfig: kit.Kubeconfig, stdin: text} }

func (c call) run(args ...string) outcome {
	GinkgoHelper()
	return c.launch(args...).Wait()
}

// start runs a command in the background, until the cleanup at the latest.
func (c call) start(args ...string) running {
	GinkgoHelper()
	r := c.launch(args...)
	DeferCleanup(r.stop)
	return r
}

// running is a command that has been started.
type running struct {
	cmd         *exec.Cmd
	stop        context.CancelFunc
	out, errOut *gbytes.Buffer
}

func (c call) launch(args ...string) running {
	GinkgoHelper()
	binary := Must(lab.Build(ctx, "./cmd/kubectl-picket"))
	limited, stop := context.WithTimeout(ctx, 3*time.Minute)
	r := running{exec.CommandContext(limited, binary, args...), stop, gbytes.NewBuffer(), gbytes.NewBuffer()}
	r.cmd.Env = []string{"KUBECONFIG=" + c.kubeconfig, "HOME=" + GinkgoT().TempDir()}
	r.cmd.Stdin, r.cmd.Stdout, r.cmd.Stderr = strings.NewReader(c.stdin), r.out, r.errOut
	Expect(r.cmd.Start()).To(Succeed())
	return r
}

func (r running) Out() string { return string(r.out.Contents()) }

// progress matches the lines that a command writes only where the machine is slow.
var progress = regexp.MustCompile(`(?m)^progress: .*\n`)

func (r running) Err() string { return progress.ReplaceAllString(string(r.errOut.Contents()), "") }

func (r running) Wait() outcome {
	GinkgoHelper()
	defer r.stop()
	if _, exited := errors.AsType[*exec.ExitError](r.cmd.Wait()); !exited {
		Expect(r.cmd.ProcessState).NotTo(BeNil())
	}
	GinkgoWriter.Printf("$ kubectl picket %s\n%s%s", strings.Join(r.cmd.Args[1:], " "), r.Out(), r.Err())
	Expect(r.Out()+r.Err()).NotTo(ContainSubstring("\x1b"), "escapes are for terminals")
	return outcome{r.Out(), r.Err(), r.cmd.ProcessState.ExitCode()}
}

// Interrupt is Ctrl-C.
func (r running) Interrupt() outcome {
	GinkgoHelper()
	Expect(r.cmd.Process.Signal(os.Interrupt)).To(Succeed())
	return r.Wait()
}

func containing(field string, texts []string) []OmegaMatcher {
	var matchers []OmegaMatcher
	for _, text := range texts {
		matchers = append(matchers, HaveField(field, ContainSubstring(text)))
	}
	return matchers
}

// succeeds matches an exit code of 0 with these texts on standard output.
func succeeds(texts ...string) OmegaMatcher {
	return And(append(containing("Out", texts), Satisfy(func(o outcome) bool { return o.Code == 0 }))...)
}

// fails matches an exit code of 1 with these texts on standard error.
func fails(texts ...string) OmegaMatcher {
	return And(append(containing("Err", texts), Satisfy(func(o outcome) bool { return o.Code == 1 }))...)
}

func prints(texts ...string) OmegaMatcher { return And(containing("Out", texts)...) }
func warns(texts ...string) OmegaMatcher  { return And(containing("Err", texts)...) }

func writeFile(name, content string) string {
	file := filepath.Join(GinkgoT().TempDir(), name)
	Expect(os.WriteFile(file, []byte(content), 0o600)).To(Succeed())
	return file
}
