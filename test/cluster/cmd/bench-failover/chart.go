package main

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/picket-operator/picket/test/cluster"
)

// The layout of the picture, in pixels.
const (
	width, left, span = 800, 230, 490
	top, pitch, thick = 62, 24, 16
	// thinnest keeps a stage of a few milliseconds visible.
	thinnest = 1.5
)

const picketColour, othersColour = "#d9730d", "#7aa6d8"

// bar is a stage, or a part of one.
type bar struct {
	label, colour string
	length        time.Duration
}

func bars(f *cluster.Failover) []bar {
	var all []bar
	for i, length := range f.Durations() {
		switch stage := cluster.Stages[i]; {
		case stage == cluster.Detection && !detectedEarly(f):
			silent := f.NotReady.Sub(f.Failed)
			all = append(all, bar{"detection: Kubernetes notices", othersColour, silent}, bar{"detection: the health check waits", othersColour, length - silent})
		case stage == cluster.Fence || stage == cluster.PodRelease:
			all = append(all, bar{string(stage) + " (Picket)", picketColour, length})
		default:
			all = append(all, bar{string(stage), othersColour, length})
		}
	}
	return all
}

// draw shows the stages of the median run, one after the other. Medians of the stages would not add up to any run.
func (r *result) draw() []byte {
	sorted := slices.SortedFunc(slices.Values(r.failovers), func(a, b *cluster.Failover) int { return cmp.Compare(a.Downtime(), b.Downtime()) })
	median := sorted[len(sorted)/2]
	rows := bars(median)
	pixels := func(d time.Duration) float64 { return span * d.Seconds() / median.Downtime().Seconds() }

	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">
<rect width="100%%" height="100%%" fill="white"/>
<text x="10" y="22" font-size="14" font-weight="bold">%.0f s from the failure to the first write on another node (the median of %d runs)</text>
<text x="10" y="42" fill="#555">%s, with %s</text>
`, width, top+pitch*len(rows)+4, median.Downtime().Seconds(), len(sorted), r.title(), r.healthCheck())
	var elapsed time.Duration
	for i, row := range rows {
		x, y, length := left+pixels(elapsed), top+pitch*i, max(pixels(row.length), thinnest)
		fmt.Fprintf(&svg, `<text x="10" y="%d">%s</text>
<rect x="%.1f" y="%d" width="%.1f" height="%d" fill="%s"/>
<text x="%.1f" y="%d">%.2f s</text>
`, y+12, row.label, x, y, length, thick, row.colour, x+length+6, y+12, row.length.Seconds())
		elapsed += row.length
	}
	svg.WriteString("</svg>\n")
	return svg.Bytes()
}

func (r *result) healthCheck() string {
	if r.NHC == "" {
		return "a stand-in for NHC"
	}
	return "the real NHC"
}
