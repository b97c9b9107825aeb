package main

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	. "github.com/onsi/gomega"
)

func TestCollectorFollowsTheHeap(t *testing.T) {
	g := NewWithT(t)
	percent := func() uint64 {
		runtime.GC()
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	paceCollector()
	large := make([]byte, 2*smallHeap)
	g.Eventually(percent, time.Minute).Should(BeEquivalentTo(minGCPercent))
	runtime.KeepAlive(large)
	g.Eventually(percent, time.Minute).Should(BeNumerically(">", 100))
}
