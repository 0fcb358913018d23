package jps_test

import (
	"image"
	"math"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/jps"
)

// benchQueries times passes over the queries, after one that warms up and checks
// the lengths that are known.
func benchQueries(b *testing.B, m *jps.Map, queries []testmaps.Query, opt jps.Options) {
	var s jps.Searcher
	var path []image.Point
	var result jps.Result
	expanded, generated := 0, 0
	for _, q := range queries {
		path, result = s.AppendPath(path[:0], m, q.From, q.To, opt)
		if q.Length > 0 && cheapest(opt.Algorithm) && math.Abs(result.Cost-q.Length) > 0.006 {
			b.Fatalf("%+v: %+v", q, result)
		}
		expanded += result.Stats.Expanded
		generated += result.Stats.Generated
	}
	for b.Loop() {
		for _, q := range queries {
			path, _ = s.AppendPath(path[:0], m, q.From, q.To, opt)
		}
	}
	n := float64(len(queries))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N)/n, "µs/query")
	b.ReportMetric(float64(expanded)/n, "expanded")
	b.ReportMetric(float64(generated)/n, "generated")
}

func eachPublicMap(b *testing.B, run func(b *testing.B, w world, queries []testmaps.Query)) {
	for _, name := range testmaps.MovingAI {
		b.Run(name, func(b *testing.B) {
			plain, queries := testmaps.Scenario(b, "movingai", name)
			run(b, load(b, plain, jps.EightWay), testmaps.Sample(queries, 500))
		})
	}
}

func BenchmarkLive(b *testing.B) {
	eachPublicMap(b, func(b *testing.B, w world, queries []testmaps.Query) {
		benchQueries(b, w.Map, queries, jps.Options{})
	})
}

func BenchmarkAStar(b *testing.B) {
	eachPublicMap(b, func(b *testing.B, w world, queries []testmaps.Query) {
		benchQueries(b, w.Map, queries, jps.Options{Algorithm: jps.AStar})
	})
}
