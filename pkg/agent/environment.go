package agent

import (
	"net/url"
	"os"
	"slices"
	"strings"
)

var (
	passedVariables = []string{
		"PATH", "TMPDIR", "REQUESTS_CA_BUNDLE", "GOOGLE_APPLICATION_CREDENTIALS",
		"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy", "no_proxy",
	}
	passedPrefixes = []string{"AZURE_", "AWS_", "KUBERNETES_SERVICE_"}
)

// environment is the part of the operator's environment that an agent gets.
func environment() []string {
	passed := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		hasPrefix := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
		return !slices.Contains(passedVariables, name) && !slices.ContainsFunc(passedPrefixes, hasPrefix)
	})
	return append(passed, "PYTHONWARNINGS=ignore", "PYTHONUTF8=1")
}

// environmentSecrets are the credentials in that environment: cloud keys, and the passwords of proxies.
func environmentSecrets() []string {
	var secrets []string
	for _, variable := range environment() {
		name, value, _ := strings.Cut(variable, "=")
		if IsCredential(name) {
			secrets = append(secrets, value)
		} else if address, err := url.Parse(value); err == nil {
			if password, has := address.User.Password(); has {
				secrets = append(secrets, password)
			}
		}
	}
	return secrets
}
