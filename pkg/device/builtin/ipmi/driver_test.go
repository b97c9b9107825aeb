package ipmi

import (
	"maps"
	"strings"
	"testing"

	"github.com/bougou/go-ipmi/pkg/types"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device/builtin"
)

func TestBadSettings(t *testing.T) {
	for want, values := range map[string]map[builtin.Flag]string{
		"--ip":              {"ip": ""},
		"--cipher":          {"lanplus": "1", "cipher": "4"},
		"--auth":            {"auth": "md2"},
		"--privlvl":         {"privlvl": "root"},
		"--target":          {"target": "256"},
		"--hexadecimal-kg":  {"lanplus": "1", "hexadecimal_kg": "abc"},
		"20 pairs":          {"lanplus": "1", "hexadecimal_kg": strings.Repeat("ab", 21)},
		"--username":        {"username": strings.Repeat("u", 17)},
		"without --lanplus": {"password": strings.Repeat("p", 17)},
		"20 bytes":          {"lanplus": "1", "password": strings.Repeat("p", 21)},
	} {
		all := map[builtin.Flag]string{"ip": "127.0.0.1"}
		maps.Copy(all, values)
		NewWithT(t).Expect(New(nil).Open(builtin.Settings{Values: all})).Error().To(MatchError(ContainSubstring(want)))
	}
}

func TestARefusedRepetitionSaysNothingOfTheFirstCommand(t *testing.T) {
	g := NewWithT(t)
	for _, code := range []types.CompletionCode{types.CodeNotSupported, types.CodeNodeBusy} {
		g.Expect(reply{code: code}.refusal().NothingSent).To(BeTrue())
		g.Expect(reply{code: code, resent: true}.refusal().NothingSent).To(BeFalse())
	}
}
