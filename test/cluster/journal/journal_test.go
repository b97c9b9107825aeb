//go:build cluster

package journal_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/test/cluster/journal"
)

// writes makes a journal from words such as a1: the writer 1 on the node a.
func writes(words string) journal.Journal {
	var j journal.Journal
	for i, word := range strings.Fields(words) {
		j = append(j, journal.Write{Time: time.Unix(int64(i), 0), Node: word[:1], Writer: word})
	}
	return j
}

func TestCheckExclusive(t *testing.T) {
	for _, c := range []struct {
		name, words string
		overlap     bool
	}{
		{"a failover", "a1 a1 b1 b1", false},
		{"a pod that returns later", "a1 b1 b1 a2 a2", false},
		{"two writers on one node", "a1 a2 a1 a2", false},
		{"one late write", "a1 a1 b1 b1 b1 a1", true},
		{"one intruding write", "a1 b1 a1", true},
		{"a late write after two moves", "a1 b1 a2 a1", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			if err := writes(c.words).CheckExclusive(); (err != nil) != c.overlap {
				t.Errorf("%s: got %v, want an overlap: %t", c.words, err, c.overlap)
			}
		})
	}
}

func TestRead(t *testing.T) {
	g := NewWithT(t)
	path := filepath.Join(t.TempDir(), journal.FileName)
	g.Expect(journal.Read(path)).To(BeEmpty())

	want := writes("a1 b1")
	g.Expect(os.WriteFile(path, []byte(want[0].Line()+want[1].Line()+"17 a"), 0o600)).To(Succeed())
	g.Expect(journal.Read(path)).To(Equal(want))

	g.Expect(os.WriteFile(path, []byte(want[0].Line()+"17 a\n"), 0o600)).To(Succeed())
	g.Expect(journal.Read(path)).Error().To(MatchError(ContainSubstring("line 2")))
}
