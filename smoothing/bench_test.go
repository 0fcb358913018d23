package smoothing_test

import (
	"image"
	"strconv"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/jps"
	"github.com/gridnav/gridnav/smoothing"
)

func BenchmarkTaut(b *testing.B)   { benchSmoothing(b, 0, false) }
func BenchmarkRadius(b *testing.B) { benchSmoothing(b, 0.3, false) }
func BenchmarkCurved(b *testing.B) { benchSmoothing(b, 0.3, true) }

func benchSmoothing(b *testing.B, radius float64, curved bool) {
	for _, name := range testmaps.MovingAI {
		b.Run(name, func(b *testing.B) {
			plain, queries := testmaps.Scenario(b, "movingai", name)
			m := load(b, plain)
			var searcher jps.Searcher
			var routes []smoothing.Route
			for _, q := range testmaps.Sample(queries, 500) {
				cells, _ := searcher.AppendPath(nil, m, q.From, q.To, jps.Options{})
				routes = append(routes, smoothing.Route{Cells: cells, From: center(q.From), To: center(q.To), Radius: vec{X: radius, Y: radius}})
			}
			var smoother smoothing.Smoother
			var path []vec
			for b.Loop() {
				for _, r := range routes {
					if curved {
						path, _ = smoother.AppendCurved(path[:0], m.Terrain(), r, 0)
					} else {
						path, _ = smoother.AppendTaut(path[:0], m.Terrain(), r)
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(routes)), "µs/query")
		})
	}
}

// BenchmarkZigzag pulls a path through a slalom, to show that time is linear in its length.
func BenchmarkZigzag(b *testing.B) {
	for _, rows := range []int{1023, 16383} {
		b.Run(strconv.Itoa(rows), func(b *testing.B) {
			m := load(b, testmaps.Winding(5, rows, 1))
			var searcher jps.Searcher
			cells, _ := searcher.AppendPath(nil, m, image.Point{}, image.Pt(0, rows-1), jps.Options{})
			r := smoothing.Route{Cells: cells, From: center(cells[0]), To: center(cells[len(cells)-1])}
			var smoother smoothing.Smoother
			var path []vec
			for b.Loop() {
				path, _ = smoother.AppendTaut(path[:0], m.Terrain(), r)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*rows), "ns/row")
		})
	}
}
