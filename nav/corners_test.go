package nav_test

import (
	"image"
	"math"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

// A feature prepares a world and returns one use of itself, for a pair of points.
type feature struct {
	name    string
	prepare func(w world) func(from, to nav.Vec)
}

func search(optimize bool, opt nav.Options) func(world) func(from, to nav.Vec) {
	return func(w world) func(from, to nav.Vec) {
		if optimize {
			w.Optimize()
		}
		f, path := nav.NewFinder(w.Grid), []nav.Vec(nil)
		return func(from, to nav.Vec) { path, _ = f.AppendPath(path[:0], from, to, opt) }
	}
}

func cellRect(w world, at nav.Vec, side int) image.Rectangle {
	cell, _ := w.CellAt(at)
	return image.Rect(0, 0, side, side).Add(cell).Intersect(w.Bounds())
}

var features = []feature{
	{"astar", search(false, nav.Options{Algorithm: nav.AStar, Smoothing: nav.GridAligned})},
	{"jps", search(false, nav.Options{Smoothing: nav.GridAligned})},
	{"optimized", search(true, nav.Options{Smoothing: nav.GridAligned})},
	{"taut", search(true, nav.Options{Radius: 0.3})},
	{"curved", search(true, nav.Options{Radius: 0.3, Smoothing: nav.Curved})},
	{"wide", search(false, nav.Options{Radius: 1, AllowPartial: true})},
	{"weighted", search(false, nav.Options{Algorithm: nav.WeightedAStar, Smoothing: nav.GridAligned})},
	{"greedy", search(false, nav.Options{Algorithm: nav.Greedy, Smoothing: nav.GridAligned})},
	{"bidirectional", search(false, nav.Options{Algorithm: nav.Bidirectional, Smoothing: nav.GridAligned})},
	{"range", func(w world) func(from, to nav.Vec) {
		f, path := nav.NewFinder(w.Grid), []nav.Vec(nil)
		return func(from, to nav.Vec) {
			path, _ = f.AppendPathTo(path[:0], from, []nav.Goal{{At: to, Range: 8}}, nav.Options{Smoothing: nav.GridAligned})
		}
	}},
	{"replanner", func(w world) func(from, to nav.Vec) {
		r, path := nav.NewReplanner(w.Grid), []nav.Vec(nil)
		return func(from, to nav.Vec) {
			path, _ = r.AppendPath(path[:0], from, to, nav.Options{Smoothing: nav.GridAligned})
		}
	}},
	{"field", func(w world) func(from, to nav.Vec) {
		field, _ := nav.NewField(w.Grid, []nav.Goal{{}}, nav.Options{})
		return func(_, to nav.Vec) {
			_ = field.SetGoals([]nav.Goal{{At: to}})
			field.Repair(math.MaxInt)
		}
	}},
	{"raycast", func(w world) func(from, to nav.Vec) {
		return func(from, to nav.Vec) { _, _ = w.Raycast(from, to, nav.Options{Radius: 0.3}) }
	}},
	{"disconnect", func(w world) func(from, to nav.Vec) {
		f := nav.NewFinder(w.Grid)
		return func(from, to nav.Vec) {
			f.WouldDisconnect(cellRect(w, v(from.X, to.Y), 3), from, to, nav.Options{})
		}
	}},
	{"edit", func(w world) func(from, to nav.Vec) {
		w.Optimize()
		return func(from, _ nav.Vec) {
			cell, _ := w.CellAt(from)
			_, _ = w.SetCost(cell, 0), w.SetCost(cell, w.plain.At(cell))
		}
	}},
	{"obstacle", func(w world) func(from, to nav.Vec) {
		cart, _ := w.AddObstacle(nav.ObstacleConfig{Shape: nav.Circle(1.5)})
		return func(from, _ nav.Vec) { _ = w.MoveObstacle(cart, from, 0) }
	}},
	{"load", func(w world) func(from, to nav.Vec) {
		return func(_, _ nav.Vec) { _, _ = w.Fill(w.Bounds(), 0), w.SetCosts(w.Bounds(), w.plain.Costs) }
	}},
	{"optimize", func(w world) func(from, to nav.Vec) {
		return func(_, _ nav.Vec) {
			_ = w.SetCost(image.Point{}, 1-min(w.Cost(image.Point{}), 1))
			w.Optimize()
		}
	}},
}

// BenchmarkCorners times each feature on each awkward kind of map, small and large.
func BenchmarkCorners(b *testing.B) {
	for _, side := range []int{64, 1024} {
		for _, kind := range testmaps.Awkwards {
			b.Run(kind.Name+strconv.Itoa(side), func(b *testing.B) {
				plain := kind.Make(side)
				for _, f := range features {
					b.Run(f.name, func(b *testing.B) { benchFeature(b, plain, f) })
				}
			})
		}
	}
}

func benchFeature(b *testing.B, plain *testmaps.Map, f feature) {
	w, rng := load(b, plain, nav.Config{}), testmaps.Rand(1)
	var pairs [][2]nav.Vec
	for len(pairs) < 12 {
		if from, to := w.somewhereIn(rng, plain.OpenCell(rng)), w.somewhereIn(rng, plain.OpenCell(rng)); w.Reachable(from, to, nav.Options{}) {
			pairs = append(pairs, [2]nav.Vec{from, to})
		}
	}
	if f.name == "load" || f.name == "optimize" {
		pairs = pairs[:1]
	}
	use, worst := f.prepare(w), time.Duration(0)
	for _, pair := range pairs {
		use(pair[0], pair[1])
	}
	b.ReportAllocs()
	for b.Loop() {
		for _, pair := range pairs {
			start := time.Now()
			use(pair[0], pair[1])
			worst = max(worst, time.Since(start))
		}
	}
	perQuery(b, len(pairs))
	b.ReportMetric(worst.Seconds()*1e6, "worst-µs")
}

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
