package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// A large heap may grow by only minGCPercent, which lowers the peak while thousands of nodes are listed. A small one
// may grow to smallHeap: at that percentage, collecting it would take a fifth of the manager's CPU.
const (
	minGCPercent, maxGCPercent = 35, 300
	smallHeap                  = 16 << 20
)

// paceCollector sets the collector's percentage now, and again after every collection.
func paceCollector() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(gcPercent(live[0].Value.Uint64()))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}

func gcPercent(live uint64) int {
	return int(min(max(100*(smallHeap/float64(max(live, 1))-1), minGCPercent), maxGCPercent))
}
