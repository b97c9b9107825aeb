package scaffold

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
	"github.com/picket-operator/picket/pkg/plugin/manifest"
)

// Login is one that is in a Secret already. A draft refers to that Secret, and never writes it.
type Login struct {
	Secret string
	// Keys has the key of each parameter. Without them, every key is one.
	Keys map[string]string
}

// apply has a device use the login. With no metadata, the parameters stay as they were typed.
func (l Login) apply(device *v1alpha1.Device, metadata *agent.Metadata) error {
	if l.Secret != "" {
		device.SharedSecretName = &l.Secret
	}
	for _, name := range slices.Sorted(maps.Keys(l.Keys)) {
		flag := name
		if metadata != nil {
			parameter, err := metadata.Parameter(name)
			if err != nil {
				return fmt.Errorf("--secret-keys: %w", err)
			}
			flag = parameter.Flag
		}
		if len(validation.IsConfigMapKey(l.Keys[name])) > 0 {
			return fmt.Errorf("--secret-keys: what is given for %s cannot be the key of a Secret", flag)
		}
		device.SecretKeys = with(device.SecretKeys, v1alpha1.ParameterName(flag), v1alpha1.SecretKey(l.Keys[name]))
	}
	return nil
}

// placeLogins writes the Secrets of a group's logins, which are by node.
func (d *Draft) placeLogins(device *v1alpha1.Device, metadata *agent.Metadata, g group, logins map[string]flags) error {
	if err := g.login.apply(device, metadata); err != nil {
		return err
	}
	if len(device.SecretKeys) > 0 && len(logins) > 0 {
		return errors.New("--secret-keys is for Secrets that exist already, but the table has logins too: keep one")
	}
	usual := usualLogin(logins, len(g.machines))
	if usual != nil { // A table has no login once a Secret is named.
		device.SharedSecretName = new(d.addSecret(g.sharedPrefix+g.secretSuffix, usual))
	}
	for _, m := range g.machines {
		switch existing, login := m.Secret, logins[m.Node]; {
		case existing != "" && login != nil:
			return fmt.Errorf("%s: it has both a Secret and a login: keep one", placeOf(m))
		case existing != "":
			device.NodeSecretNames = with(device.NodeSecretNames, v1alpha1.NodeName(m.Node), existing)
		case login == nil && device.SharedSecretName == nil:
			d.expectLogin(device, metadata, g)
		case login != nil && !maps.Equal(login, usual):
			device.NodeSecretNames = with(device.NodeSecretNames, v1alpha1.NodeName(m.Node), d.addSecret(g.secretSuffix+"-"+m.Node, login))
		}
	}
	return nil
}

// usualLogin is that of most machines. A login is shared or overridden whole, since kubectl apply removes no key from a
// Secret's stringData.
func usualLogin(logins map[string]flags, machines int) flags {
	texts, byText := map[string]string{}, map[string]flags{}
	for node, login := range logins {
		texts[node] = fmt.Sprintf("%q", login) // fmt sorts the keys
		byText[texts[node]] = login
	}
	text, shares := majority(texts, machines)
	for _, login := range byText {
		shares = shares && maps.EqualFunc(login, byText[text], func(string, string) bool { return true })
	}
	if !shares {
		return nil
	}
	return byText[text]
}

// expectLogin is for a device that was given none.
func (d *Draft) expectLogin(device *v1alpha1.Device, metadata *agent.Metadata, g group) {
	if len(inventory.LoginOf(metadata)) == 0 {
		if metadata.Has("community") {
			d.warn("%s will use its default community; give yours in a column, or in a Secret that --secret or --pdu-secret names", device.Agent)
		}
		return
	}
	name := d.Name + "-" + g.secretSuffix
	device.SharedSecretName = &name
	d.warn("the table has no login, so the devices refer to the Secret %[1]s; pass --secret for another, or create it: "+
		"kubectl -n %[2]s create secret generic %[1]s --from-literal=username=NAME --from-file=password=FILE", name, d.Namespace)
}

// addSecret returns the name of a Secret with this content.
func (d *Draft) addSecret(suffix string, content flags) string {
	for n, numbered := 2, suffix; ; n, numbered = n+1, fmt.Sprintf("%s-%d", suffix, n) {
		name := d.Name + "-" + numbered
		if len(name) > validation.DNS1123SubdomainMaxLength {
			name = fmt.Sprintf("%s-%.10x", d.Name, sha256.Sum256([]byte(numbered)))
		}
		if d.secrets[name] == nil {
			d.secrets = with(d.secrets, name, content)
		}
		if maps.Equal(d.secrets[name], content) {
			return name
		}
	}
}

// draftSecrets has the Secrets that a draft writes. It takes any other for one that exists already, and has these keys.
type draftSecrets struct {
	written map[string]flags
	keys    []string
}

func (s draftSecrets) Get(_ context.Context, name types.NamespacedName) (plan.SecretData, error) {
	data := plan.SecretData{}
	for flag, value := range s.written[name.Name] {
		data[flag] = []byte(value)
	}
	if len(data) == 0 {
		for _, key := range s.keys {
			data[key] = []byte(manifest.Placeholder)
		}
	}
	return data, nil
}
