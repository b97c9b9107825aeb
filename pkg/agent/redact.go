package agent

import (
	"slices"

	"github.com/picket-operator/picket/internal/redact"
)

// redactor hides a command's secrets, and those in the environment that agents inherit.
type redactor struct{ secrets redact.Redactor }

func newRedactor(secrets []string) redactor {
	return redactor{redact.New(slices.Concat(secrets, environmentSecrets()))}
}

func (r redactor) redact(text string) string { return r.secrets.Redact(text) }
