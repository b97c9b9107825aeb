//go:build release

// Package release_test cuts a release in a fresh clone of the last commit, and does the main job with its artifacts.
package release_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/picket-operator/picket/test/lab"
	. "github.com/picket-operator/picket/test/labtest"
)

const (
	version = "9.8.7"
	image   = "registry.example/picket:" + version
)

var ctx = context.Background()

func TestRelease(t *testing.T) { Run(t, "Release") }

func in(dir, program string, args ...string) string {
	GinkgoHelper()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	Expect(err).NotTo(HaveOccurred(), string(out))
	return string(out)
}

var _ = Describe("A release", Ordered, func() {
	var dist string
	BeforeAll(func() {
		clone := GinkgoT().TempDir()
		dist = filepath.Join(GinkgoT().TempDir(), version)
		in(clone, "git", "clone", "--quiet", lab.Root(), ".")
		in(clone, "make", "release", "VERSION="+version, "IMG="+image, "DIST="+filepath.Dir(dist))
		Expect(in(clone, "git", "status", "--porcelain")).To(BeEmpty())
		Expect(os.RemoveAll(clone)).To(Succeed())
	})
	unpack := func(archive string) string {
		dir := GinkgoT().TempDir()
		in(dir, "tar", "-xf", filepath.Join(dist, archive+".tar.gz"))
		return dir
	}
	program := func(archive, name string) string {
		return filepath.Join(unpack(fmt.Sprintf("%s_%s_%s_%s", archive, version, runtime.GOOS, runtime.GOARCH)), name)
	}

	It("has a checksum of every file", func() {
		Expect(strings.Count(in(dist, "sha256sum", "--check", "checksums.txt"), ": OK")).To(Equal(len(Must(os.ReadDir(dist))) - 1))
	})

	It("names its version and its image in the chart and the bundle", func() {
		Expect(in(dist, Must(lab.Tool(ctx, "helm")), "template", "picket-"+version+".tgz", "--kube-version=1.34.0")).To(ContainSubstring(image))
		Expect(in(unpack("picket-bundle_"+version), "cat", "bundle/manifests/picket.clusterserviceversion.yaml")).
			To(And(ContainSubstring("name: picket.v"+version), ContainSubstring("image: "+image)))
	})

	It("names the slim image in a manifest of its own, and in the chart on request", func() {
		Expect(in(dist, "cat", "install-slim.yaml")).To(ContainSubstring("image: " + image + "-slim\n"))
		Expect(in(dist, Must(lab.Tool(ctx, "helm")), "template", "picket-"+version+".tgz", "--kube-version=1.34.0", "--set=image.slim=true")).
			To(ContainSubstring(image + "-slim"))
	})

	It("has a Krew manifest that matches the plugin's archives", func() {
		var plugin struct {
			Spec struct {
				Platforms []struct{ URI, Sha256, Bin string }
			}
		}
		Expect(yaml.Unmarshal(Must(os.ReadFile(filepath.Join(dist, "picket.yaml"))), &plugin)).To(Succeed())
		Expect(plugin.Spec.Platforms).To(HaveLen(len(Must(filepath.Glob(filepath.Join(dist, "kubectl-picket_*"))))))
		for _, platform := range plugin.Spec.Platforms {
			archive := filepath.Base(platform.URI)
			Expect(in(dist, "sha256sum", archive)).To(HavePrefix(platform.Sha256))
			Expect(filepath.Join(unpack(strings.TrimSuffix(archive, ".tar.gz")), platform.Bin)).To(BeARegularFile())
		}
	})

	It("fences a node with its manifest, its manager and its plugin", func() {
		manager, plugin := program("picket-manager", "manager"), program("kubectl-picket", "kubectl-picket")
		Expect(in(dist, manager, "--version")).To(Equal(version + "\n"))
		Expect(in(dist, plugin, "--version")).To(ContainSubstring(version))

		kit := Start(lab.Options{SkipInstall: true})
		Must(kit.Kubectl(ctx, "apply", "-f", filepath.Join(dist, "install.yaml")))
		Must(kit.Kubectl(ctx, "wait", "--for=condition=Established", "crd", "--all"))
		kit.Manager(lab.ManagerOptions{Binary: manager, LeaderElect: true})
		pool := kit.Pool(1)
		pool.Apply()
		node := pool.Nodes[0]
		Expect(kit.AddPods(ctx, "default", node.Name, 3)).To(Succeed())
		in(dist, plugin, "--kubeconfig", kit.Kubeconfig, "fence", node.Name, "--yes")
		Expect(node.Sent()).To(Equal(OneCycle))
		Expect(kit.Pods(node)).To(BeEmpty())
	})
})
