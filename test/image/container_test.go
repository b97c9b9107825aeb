//go:build image

package image_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/lab/process"
	. "github.com/picket-operator/picket/test/labtest"
)

// uid is one that OpenShift might assign.
const uid = 1000740000

func command(program string, args ...string) string {
	GinkgoHelper()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stderr = lab.Root(), GinkgoWriter
	out, err := cmd.Output()
	Expect(err).NotTo(HaveOccurred(), string(out))
	return string(out)
}

// picture is an image whose files are mounted.
type picture struct {
	working, root string
	config        struct {
		User            string
		Env, Entrypoint []string
	}
}

func unpack(name string) (p picture) {
	Expect(name).NotTo(BeEmpty(), "run this through make test-image")
	p.working = strings.TrimSpace(command("buildah", "from", "--pull-never", name))
	DeferCleanup(func() { command("buildah", "rm", p.working) })
	p.root = strings.TrimSpace(command("buildah", "mount", p.working))
	var inspected struct {
		OCIv1 struct{ Config json.RawMessage }
	}
	Expect(json.Unmarshal([]byte(command("buildah", "inspect", "--type", "image", name)), &inspected)).To(Succeed())
	Expect(json.Unmarshal(inspected.OCIv1.Config, &p.config)).To(Succeed())
	return p
}

type options struct {
	args, env []string
	// files maps a path in the container to one outside.
	files map[string]string
	// isolated takes the network away. Otherwise the container shares the lab's loopback.
	isolated bool
}

// container is a bundle for runc.
type container struct{ name, dir string }

// container mounts what every runtime does. The SNMP agents need /dev/pts.
func (p picture) container(o options) container {
	c := container{fmt.Sprint(Name("picket-test"), "-", os.Getpid()), GinkgoT().TempDir()}
	var mounts, network string
	for inside, outside := range o.files {
		mounts += fmt.Sprintf(`,{"destination":%q,"source":%q,"type":"bind","options":["bind","ro"]}`, inside, outside)
	}
	if o.isolated {
		network = `,{"type":"network"}`
	}
	config := fmt.Sprintf(`{"ociVersion":"1.0.2","root":{"path":%q,"readonly":true},
"process":{"cwd":"/","user":{"uid":%d,"gid":0},"noNewPrivileges":true,"capabilities":{},"args":%s,"env":%s},
"mounts":[{"destination":"/proc","type":"proc","source":"proc"},{"destination":"/dev","type":"tmpfs","source":"tmpfs"},
{"destination":"/dev/pts","type":"devpts","source":"devpts","options":["newinstance","ptmxmode=0666"]},
{"destination":"/tmp","type":"tmpfs","source":"tmpfs","options":["mode=1777"]}%s],
"linux":{"namespaces":[{"type":"pid"},{"type":"ipc"},{"type":"mount"}%s]}}`,
		p.root, uid, Must(json.Marshal(o.args)), Must(json.Marshal(append(o.env, p.config.Env...))), mounts, network)
	Expect(os.WriteFile(filepath.Join(c.dir, "config.json"), []byte(config), 0o600)).To(Succeed())
	return c
}

func (c container) run() string { return command("runc", "run", "--bundle", c.dir, c.name) }

// start runs it until the cleanup, which expects it to end cleanly on SIGTERM.
func (c container) start() (log func() string) {
	runc := Must(process.Start(filepath.Join(c.dir, "log"), nil, "runc", "run", "--bundle", c.dir, c.name))
	DeferCleanup(func() {
		runc.Stop()
		command("runc", "delete", "--force", c.name)
		Expect(runc.Err()).To(Succeed(), runc.Log())
	})
	return runc.Log
}

func (c container) exec(script string) string {
	return command("runc", "exec", c.name, "sh", "-c", script)
}

// arguments has a line for each process, with a space after each argument.
func (c container) arguments() string {
	return c.exec(`for file in /proc/[0-9]*/cmdline; do tr '\0' ' ' <$file; echo; done 2>/dev/null; true`)
}

// startOperator runs the image's entry point against a new lab, until the cleanup.
func (p picture) startOperator() (*Kit, container) {
	kit := Start(lab.Options{})
	kubeconfig := filepath.Join(GinkgoT().TempDir(), "kubeconfig")
	Expect(lab.WriteKubeconfig(Must(kit.ServiceAccountConfig(ctx, lab.Namespace, lab.ServiceAccount)), lab.Namespace, kubeconfig)).To(Succeed())
	Expect(os.Chmod(kubeconfig, 0o644)).To(Succeed())
	env := []string{"KUBECONFIG=/tmp/kubeconfig", "PICKET_LEADER_ELECT=true", "PICKET_HEALTH_PROBE_BIND_ADDRESS=0"}
	for _, variable := range kit.Rack.Env() {
		if !strings.HasPrefix(variable, "REQUESTS_CA_BUNDLE=") { // The extra CA must be enough.
			env = append(env, variable)
		}
	}
	c := p.container(options{args: p.config.Entrypoint, env: env, files: map[string]string{
		"/tmp/kubeconfig": kubeconfig, "/etc/ssl/certs/picket-extra-ca.pem": kit.Rack.CAFile(),
	}})
	Eventually(c.start()).Should(ContainSubstring("acquired lease"))
	return kit, c
}
