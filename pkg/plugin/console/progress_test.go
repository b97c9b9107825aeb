package console_test

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"

	"github.com/picket-operator/picket/pkg/plugin/console"
)

func TestProgressWithNoTerminalIsALineNowAndThen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, log := NewWithT(t), gbytes.NewBuffer()
		c := console.New(strings.NewReader("y\n"), io.Discard, log)
		after := func(wait time.Duration) string {
			time.Sleep(wait)
			synctest.Wait()
			return string(log.Contents())
		}
		c.Progress("quick")
		g.Expect(after(time.Second)).To(BeEmpty())
		c.Progress("slow\x1b")
		g.Expect(after(5 * time.Second)).To(Equal("progress: slow\n"))
		c.Progress("slower")
		g.Expect(after(10 * time.Second)).To(Equal("progress: slow\nprogress: slower\n"))

		g.Expect(c.Agree(t.Context(), "Go on?")).To(Succeed())
		g.Expect(after(time.Hour)).To(HaveSuffix("slower\nGo on? [y/N] "))
	})
}
