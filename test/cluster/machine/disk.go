package machine

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"text/template"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/picket-operator/picket/test/lab"
)

//go:embed files
var files embed.FS

// install fills the machine's disk: etc has its settings, and lib and log become /var/lib and /var/log.
func (c *Config) install() error {
	for _, dir := range []string{"etc", "lib", "log"} {
		if err := os.MkdirAll(filepath.Join(c.Disk, dir), 0o755); err != nil {
			return err
		}
	}
	settings, err := template.ParseFS(files, "files/*")
	if err != nil {
		return err
	}
	for _, file := range settings.Templates() {
		var content bytes.Buffer
		if err := errors.Join(file.Execute(&content, c), os.WriteFile(c.setting(file.Name()), content.Bytes(), 0o600)); err != nil {
			return err
		}
	}
	return errors.Join(lab.WriteKubeconfig(c.Login, metav1.NamespaceDefault, c.setting("kubeconfig")), c.copyImages())
}

func (c *Config) setting(name string) string { return filepath.Join(c.Disk, "etc", name) }

// copyImages links the layers, which containerd never changes, and copies its databases, which it does.
func (c *Config) copyImages() error {
	const script = `cp --archive --link "$1" "$2" && cd "$1" &&
		find . -maxdepth 2 -name '*.db' -exec cp --remove-destination {} "$2/{}" ';'`
	if out, err := exec.Command("sh", "-c", script, "-", c.Images, filepath.Join(c.Disk, "lib", "containerd")).CombinedOutput(); err != nil {
		return fmt.Errorf("copying the images: %w: %s", err, out)
	}
	return nil
}
