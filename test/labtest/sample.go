package labtest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega" //nolint:staticcheck // as in the suites

	"github.com/picket-operator/picket/test/lab"
)

// blank is a key of a Secret that the user is to fill in.
var blank = regexp.MustCompile(`(?m)^  (?:(--\S+): CHANGE-ME|# (--\S+): .*)$`)

// Sample is a file of config/samples as a user would complete it: with the values of its Secrets, and with pairs of old
// and new text. No address outside the lab may be left.
func Sample(name string, secrets map[string]string, pairs ...string) string {
	ginkgo.GinkgoHelper()
	text := string(Must(os.ReadFile(filepath.Join(lab.Root(), "config/samples", name+".yaml"))))
	text = blank.ReplaceAllStringFunc(strings.NewReplacer(pairs...).Replace(text), func(line string) string {
		flag := blank.ReplaceAllString(line, "$1$2")
		Expect(secrets).To(HaveKey(flag))
		return fmt.Sprintf("  %s: %q", flag, secrets[flag])
	})
	Expect(text).NotTo(MatchRegexp(`\.example\b|192\.0\.2\.`))
	return text
}
