package agent

import (
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
)

var (
	passedVariables = []string{
		"PATH", "TMPDIR", "REQUESTS_CA_BUNDLE", "GOOGLE_APPLICATION_CREDENTIALS", "FENCE_GCE_URI_REPLACEMENTS",
		"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy", "no_proxy",
	}
	passedPrefixes = []string{"AZURE_", "AWS_", "KUBERNETES_SERVICE_"}
)

// environment is the part of the operator's environment that an agent gets.
func environment() map[string]string {
	passed := map[string]string{"PYTHONWARNINGS": "ignore", "PYTHONUTF8": "1"}
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		hasPrefix := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
		if slices.Contains(passedVariables, name) || slices.ContainsFunc(passedPrefixes, hasPrefix) {
			passed[name] = value
		}
	}
	return passed
}

// newRedactor hides these secrets, and those in that environment: cloud keys, and the passwords of proxies.
func newRedactor(secrets []string) device.Redactor {
	secrets = slices.Clone(secrets)
	for name, value := range environment() {
		if IsCredential(name) {
			secrets = append(secrets, value)
		} else if address, err := url.Parse(value); err == nil {
			if password, has := address.User.Password(); has {
				secrets = append(secrets, password)
			}
		}
	}
	return device.NewRedactor(secrets)
}
