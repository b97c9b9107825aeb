package builtin_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device/builtin"
)

func TestTheProxyIsChosenAsTheAgentsChooseIt(t *testing.T) {
	g := NewWithT(t)
	env := map[string]string{"all_proxy": "socks5://all.example:1080", "no_proxy": ".direct.example"}
	proxyFor := func(target string) string {
		proxy, err := builtin.NewTransport(func(name string) string { return env[name] }, nil).Proxy(httptest.NewRequest(http.MethodGet, target, nil))
		g.Expect(err).NotTo(HaveOccurred())
		if proxy == nil {
			return "none"
		}
		return proxy.Hostname()
	}
	g.Expect(proxyFor("https://cloud.example")).To(Equal("all.example"))
	g.Expect(proxyFor("https://vcenter.direct.example")).To(Equal("none"))
	g.Expect(proxyFor("http://cloud.example")).To(Equal("none"))
	env["HTTPS_PROXY"] = "http://https.example:3128"
	g.Expect(proxyFor("https://cloud.example")).To(Equal("https.example"))
}

func TestAReplyOverTheLimitIsAnErrorThatNamesIt(t *testing.T) {
	g, full := NewWithT(t), strings.Repeat("x", 1<<20)
	g.Expect(builtin.ReadReply(strings.NewReader(full), len(full))).To(HaveLen(len(full)))
	g.Expect(builtin.ReadReply(strings.NewReader(full+"x"), len(full))).Error().To(MatchError(ContainSubstring("limit of 1 MiB")))
}
