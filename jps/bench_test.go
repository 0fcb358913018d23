package jps_test

import (
	"image"
	"math"
	"strconv"
	"testing"
	"time"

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

// BenchmarkAwkward takes 200 random pairs on each generated map that has one cost.
func BenchmarkAwkward(b *testing.B) {
	for _, kind := range testmaps.Awkwards {
		b.Run(kind.Name, func(b *testing.B) {
			w, rng := load(b, kind.Make(1024), jps.EightWay), testmaps.Rand(1)
			if !w.Terrain().Uniform() {
				b.Skip("the peers take no terrain")
			}
			var queries []testmaps.Query
			for len(queries) < 200 {
				if q := (testmaps.Query{From: w.plain.OpenCell(rng), To: w.plain.OpenCell(rng)}); w.Reachable(q.From, q.To) {
					queries = append(queries, q)
				}
			}
			b.Run("live", func(b *testing.B) { benchQueries(b, w.Map, queries, jps.Options{}) })
			w.Optimize()
			b.Run("optimized", func(b *testing.B) { benchQueries(b, w.Map, queries, jps.Options{}) })
		})
	}
}

func BenchmarkAStar(b *testing.B) {
	eachPublicMap(b, func(b *testing.B, w world, queries []testmaps.Query) {
		benchQueries(b, w.Map, queries, jps.Options{Algorithm: jps.AStar})
	})
}

// BenchmarkEdit toggles one cell at a time, and later toggles it back.
func BenchmarkEdit(b *testing.B) {
	eachSize(b, benchEdits)
}

func BenchmarkEditOptimized(b *testing.B) {
	eachSize(b, func(b *testing.B, w world) {
		w.Optimize()
		benchEdits(b, w)
	})
}

// BenchmarkBulkEdit swaps a 64x64 piece of the map for another piece, and back.
func BenchmarkBulkEdit(b *testing.B) {
	eachSize(b, func(b *testing.B, w world) {
		var pieces [2][]uint8
		for i := range 2 * 64 * 64 {
			pieces[i%2] = append(pieces[i%2], w.plain.At(image.Pt(300+i%2*200+i/2%64, 400+i/2/64)))
		}
		for i := 1; b.Loop(); i++ {
			must(b, w.SetCosts(image.Rect(300, 400, 364, 464), pieces[i%2]))
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*64*64), "ns/cell")
	})
}

// BenchmarkSplit shuts and opens the one door of a room in the corner of an open map.
func BenchmarkSplit(b *testing.B) {
	for _, c := range [][2]int{{256, 16}, {4096, 16}, {4096, 256}, {4096, 2048}} {
		side, room := c[0], c[1]
		b.Run(strconv.Itoa(room)+"-in-"+strconv.Itoa(side), func(b *testing.B) {
			w := load(b, testmaps.New(side, side, 1), jps.EightWay)
			w.fill(b, image.Rect(0, 0, room+1, room+1), 0)
			w.fill(b, image.Rect(0, 0, room, room), 1)
			for i := 1; b.Loop(); i++ {
				_ = w.SetCost(image.Pt(room, room/2), uint8(i%2))
			}
		})
	}
}

func benchEdits(b *testing.B, w world) {
	rng := testmaps.Rand(1)
	cells := make([]image.Point, 5000)
	for i := range cells {
		cells[i] = w.plain.Cell(rng)
	}
	edits, worst := 0, time.Duration(0)
	toggle := func(p image.Point) { _ = w.SetCost(p, 1-w.Cost(p)) }
	for range 2 {
		for _, p := range cells {
			start := time.Now()
			toggle(p)
			worst = max(worst, time.Since(start))
		}
	}
	for b.Loop() {
		toggle(cells[edits%len(cells)])
		edits++
	}
	b.ReportMetric(worst.Seconds()*1e6, "worst-µs")
}

func BenchmarkLoad(b *testing.B) {
	eachSize(b, func(b *testing.B, w world) {
		for b.Loop() {
			load(b, w.plain, jps.EightWay)
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(w.plain.Costs)), "ns/cell")
	})
}

// eachSize runs on a public city and on generated maps, up to the largest.
func eachSize(b *testing.B, run func(*testing.B, world)) {
	for _, c := range []struct {
		name string
		make func(*testing.B) *testmaps.Map
	}{
		{"Paris_0_1024", func(b *testing.B) *testmaps.Map {
			plain, _ := testmaps.Scenario(b, "movingai", "Paris_0_1024")
			return plain
		}},
		{"town1024", func(*testing.B) *testmaps.Map { return testmaps.Town(1024, 1024) }},
		{"town3240", func(*testing.B) *testmaps.Map { return testmaps.Town(3240, 3240) }},
		{"caves1024", func(*testing.B) *testmaps.Map { return testmaps.Caves(1024, 1024) }},
		{"open1024", func(*testing.B) *testmaps.Map { return testmaps.New(1024, 1024, 1) }},
		{"largest", func(*testing.B) *testmaps.Map { return testmaps.Town(jps.MaxSide, jps.MaxCells/jps.MaxSide) }},
	} {
		b.Run(c.name, func(b *testing.B) { run(b, load(b, c.make(b), jps.EightWay)) })
	}
}

// BenchmarkDetour goes round a short wall in the middle of an open map.
func BenchmarkDetour(b *testing.B) {
	for _, side := range []int{64, 4096} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			w, middle := load(b, testmaps.New(side, side, 1), jps.EightWay), image.Pt(side/2, side/2)
			w.fill(b, image.Rect(0, -4, 1, 5).Add(middle), 0)
			benchQueries(b, w.Map, []testmaps.Query{{From: middle.Add(image.Pt(-5, 0)), To: middle.Add(image.Pt(5, 1))}}, jps.Options{})
		})
	}
}

func BenchmarkOptimized(b *testing.B) {
	eachPublicMap(b, func(b *testing.B, w world, queries []testmaps.Query) {
		w.Optimize()
		benchQueries(b, w.Map, queries, jps.Options{})
	})
}

// BenchmarkBuilt puts up 100 buildings of 4x4 cells after Optimize.
func BenchmarkBuilt(b *testing.B) { benchRebuilt(b, 0) }

// BenchmarkDemolished clears 10 plots of 4x4 cells that had walls at Optimize.
func BenchmarkDemolished(b *testing.B) { benchRebuilt(b, 1) }

func benchRebuilt(b *testing.B, cost uint8) {
	eachPublicMap(b, func(b *testing.B, w world, queries []testmaps.Query) {
		w.Optimize()
		rng := testmaps.Rand(1)
		for n := 0; n < 100-90*int(cost); {
			if p := w.plain.OpenCell(rng); cost == 0 || w.Cost(p.Add(image.Pt(1, 1))) == 0 {
				w.fill(b, image.Rect(p.X, p.Y, p.X+4, p.Y+4).Intersect(w.Bounds()), cost)
				n++
			}
		}
		var open []testmaps.Query
		for _, q := range queries {
			if w.Reachable(q.From, q.To) {
				open = append(open, testmaps.Query{From: q.From, To: q.To})
			}
		}
		benchQueries(b, w.Map, open, jps.Options{})
	})
}

func BenchmarkOptimize(b *testing.B) {
	eachSize(b, func(b *testing.B, w world) {
		for b.Loop() {
			_ = w.SetCost(image.Point{}, 1-w.Cost(image.Point{}))
			w.Optimize()
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(w.plain.Costs)), "ns/cell")
	})
}

// BenchmarkTerrain takes 100 random pairs on the public terrain map.
func BenchmarkTerrain(b *testing.B) {
	w, rng := load(b, testmaps.Weighted(b), jps.EightWay), testmaps.Rand(1)
	queries := make([]testmaps.Query, 100)
	for i := range queries {
		queries[i] = testmaps.Query{From: w.plain.Cell(rng), To: w.plain.Cell(rng)}
	}
	b.Run("astar", func(b *testing.B) { benchQueries(b, w.Map, queries, jps.Options{Algorithm: jps.AStar}) })
	b.Run("live", func(b *testing.B) { benchQueries(b, w.Map, queries, jps.Options{}) })
	b.Run("optimized", func(b *testing.B) {
		w.Optimize()
		benchQueries(b, w.Map, queries, jps.Options{})
	})
}

// BenchmarkMud puts one 32x32 patch of mud on a map, at each of nine places in turn.
func BenchmarkMud(b *testing.B) {
	for _, how := range []string{"live", "optimized"} {
		for place := range 10 {
			b.Run(how+"/"+strconv.Itoa(place), func(b *testing.B) {
				plain, queries := testmaps.Scenario(b, "movingai", "Aftershock")
				for i := 0; i < 32*32 && place > 0; i++ { // 0 is no mud
					p := image.Pt(112+(place-1)%3*128+i%32, 112+(place-1)/3*128+i/32)
					plain.Set(p, plain.At(p)*4)
				}
				w, queries := load(b, plain, jps.EightWay), testmaps.Sample(queries, 500)
				for i := range queries {
					queries[i].Length = 0
				}
				if how == "optimized" {
					w.Optimize()
				}
				benchQueries(b, w.Map, queries, jps.Options{})
			})
		}
	}
}

func BenchmarkFourWay(b *testing.B) {
	plain, queries := testmaps.Scenario(b, "movingai", "Berlin_0_512")
	w, queries := load(b, plain, jps.FourWay), testmaps.Sample(queries, 500)
	for i := range queries {
		queries[i].Length = 0
	}
	b.Run("astar", func(b *testing.B) { benchQueries(b, w.Map, queries, jps.Options{Algorithm: jps.AStar}) })
	b.Run("live", func(b *testing.B) { benchQueries(b, w.Map, queries, jps.Options{}) })
	w.Optimize()
	b.Run("optimized", func(b *testing.B) { benchQueries(b, w.Map, queries, jps.Options{}) })
}

func BenchmarkAlgorithms(b *testing.B) {
	for _, name := range []string{"den520d", "Berlin_0_512", "random512-10-0"} {
		for _, algorithm := range algorithms {
			b.Run(name+"-"+algorithm.String(), func(b *testing.B) {
				plain, queries := testmaps.Scenario(b, "movingai", name)
				benchQueries(b, load(b, plain, jps.EightWay).Map, testmaps.Sample(queries, 25), jps.Options{Algorithm: algorithm})
			})
		}
	}
}
