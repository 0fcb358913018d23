package nav_test

import (
	"runtime"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

// BenchmarkMemory reports live memory, with the time of no interest.
func BenchmarkMemory(b *testing.B) {
	for _, name := range testmaps.MovingAI {
		b.Run(name, func(b *testing.B) {
			loaded, queries := scenario(b, name)
			plain, last := loaded.plain, liveBytes()
			report := func(unit string, per int) {
				now := liveBytes()
				b.ReportMetric((now-last)/float64(per), unit)
				last = now
			}
			w := load(b, plain, nav.Config{})
			report("grid-B/cell", len(plain.Costs))
			f := nav.NewFinder(w.Grid)
			for _, q := range queries {
				f.AppendPath(nil, q.From, q.To, nav.Options{})
			}
			report("finder-B/cell", len(plain.Costs))
			w.Optimize()
			report("optimize-B/cell", len(plain.Costs))
			runtime.KeepAlive([]*nav.Grid{loaded.Grid, w.Grid})
			runtime.KeepAlive(f)
			runtime.KeepAlive(queries)
		})
	}
	b.Run("agents", func(b *testing.B) {
		plain, _ := testmaps.Scenario(b, "movingai", "Berlin_0_512")
		c := newCrowd(b, plain, 10_000)
		for range 5000 {
			c.frame()
		}
		with := liveBytes()
		c.navigator, c.agents = nil, nil
		clear(c.events[:cap(c.events)])
		b.ReportMetric((with-liveBytes())/10_000, "B/agent")
		runtime.KeepAlive(c)
	})
}
