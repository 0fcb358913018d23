package nav_test

import (
	"image"
	"math"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

func scenario(b *testing.B, name string) (world, []nav.Query) {
	plain, rows := testmaps.Scenario(b, "movingai", name)
	w := load(b, plain, nav.Config{})
	var queries []nav.Query
	for _, q := range testmaps.Sample(rows, 500) {
		queries = append(queries, nav.Query{From: w.Center(q.From), To: w.Center(q.To)})
	}
	return w, queries
}

func perQuery(b *testing.B, queries int) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*queries), "µs/query")
}

func benchBatch(b *testing.B, w world, queries []nav.Query, workers int) {
	pool := nav.NewPool(w.Grid)
	pool.Batch(queries, workers)
	for b.Loop() {
		pool.Batch(queries, workers)
	}
	perQuery(b, len(queries))
}

// BenchmarkDefault times search and smoothing together, after Optimize.
func BenchmarkDefault(b *testing.B) {
	for _, name := range testmaps.MovingAI {
		b.Run(name, func(b *testing.B) {
			w, queries := scenario(b, name)
			w.Optimize()
			benchBatch(b, w, queries, 1)
		})
	}
}

func BenchmarkBatch(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(strconv.Itoa(workers), func(b *testing.B) {
			w, queries := scenario(b, "Berlin_0_512")
			benchBatch(b, w, slices.Repeat(queries, 4), workers)
		})
	}
}

func BenchmarkBodies(b *testing.B) {
	for _, radius := range []float64{0, 0.3, 1, 2} {
		b.Run(strconv.FormatFloat(radius, 'g', -1, 64), func(b *testing.B) {
			w, queries := scenario(b, "Berlin_0_512")
			opt := nav.Options{Radius: radius}
			queries = slices.DeleteFunc(queries, func(q nav.Query) bool { return !w.Reachable(q.From, q.To, opt) })
			for i := range queries {
				queries[i].Options = opt
			}
			benchBatch(b, w, queries, 1)
		})
	}
}

func BenchmarkField(b *testing.B) {
	for _, name := range []string{"Berlin_0_512", "Aftershock", "maze512-2-0", "random512-35-0"} {
		b.Run(name, func(b *testing.B) {
			w, queries := scenario(b, name)
			queries = queries[len(queries)-20:]
			field, err := nav.NewField(w.Grid, []nav.Goal{{At: queries[0].To}}, nav.Options{})
			must(b, err)
			for b.Loop() {
				for _, q := range queries {
					must(b, field.SetGoals([]nav.Goal{{At: q.From}}))
					field.Repair(1 << 30)
				}
			}
			perQuery(b, len(queries))
		})
	}
}

func BenchmarkWouldDisconnect(b *testing.B) {
	w, queries := scenario(b, "Berlin_0_512")
	f, rng := nav.NewFinder(w.Grid), testmaps.Rand(1)
	for i := 0; b.Loop(); i++ {
		q := &queries[i%len(queries)]
		f.WouldDisconnect(image.Rect(0, 0, 3, 3).Add(w.plain.OpenCell(rng)), q.From, q.To, nav.Options{})
	}
}

// BenchmarkReplan walks a unit across a map. After each cell a wall goes up some way
// ahead on its path, and it asks again. The first search is not timed.
func BenchmarkReplan(b *testing.B) {
	for _, ground := range []struct {
		name  string
		plain *testmaps.Map
	}{{"town", testmaps.Town(512, 512)}, {"hills", testmaps.Hills(512, 512)}} {
		for _, ahead := range []int{3, 400} {
			for _, how := range []string{"replanner", "jps", "optimized"} {
				b.Run(ground.name+"/"+strconv.Itoa(ahead)+"-ahead/"+how, func(b *testing.B) {
					const steps = 50
					for b.Loop() {
						b.StopTimer()
						w, rng := load(b, ground.plain, nav.Config{}), testmaps.Rand(1)
						ask := nav.NewFinder(w.Grid).AppendPath
						switch how {
						case "replanner":
							ask = nav.NewReplanner(w.Grid).AppendPath
						case "optimized":
							w.Optimize()
						}
						opt := nav.Options{Smoothing: nav.GridAligned}
						from, _ := w.NearestFree(v(10+rng.Float64(), 30), opt)
						to, _ := w.NearestFree(v(500, 470), opt)
						gate := nav.NewFinder(w.Grid)
						path, _ := ask(nil, from, to, opt)
						b.StartTimer()
						for range steps {
							if wall := image.Rect(0, 0, 1, 1).Add(cellAlong(path, ahead)); !gate.WouldDisconnect(wall, path[0], to, opt) {
								must(b, w.Fill(wall, 0))
							}
							path, _ = ask(path[:0], w.Center(cellAlong(path, 1)), to, opt)
						}
					}
					perQuery(b, steps)
				})
			}
		}
	}
}

// cellAlong returns the cell after some moves of a grid-aligned path in cells.
func cellAlong(path []nav.Vec, moves int) image.Point {
	p := image.Pt(int(path[0].X), int(path[0].Y))
	for _, turn := range path[1:] {
		for end := image.Pt(int(turn.X), int(turn.Y)); p != end && moves > 0; moves-- {
			p = p.Add(image.Pt(max(-1, min(end.X-p.X, 1)), max(-1, min(end.Y-p.Y, 1))))
		}
	}
	return p
}

// A crowd walks to random goals, while a wall is built or removed every second frame.
type crowd struct {
	world
	navigator *nav.Navigator
	agents    []nav.Agent
	places    []nav.Vec
	events    []nav.Event
	walls     [32]image.Point
	frames    int
	orders    int
}

func newCrowd(tb testing.TB, plain *testmaps.Map, agents int) *crowd {
	c := &crowd{world: load(tb, plain, nav.Config{}), events: make([]nav.Event, 0, 4*agents)}
	rng, opt := testmaps.Rand(1), nav.Options{Radius: 0.3}
	for len(c.places) < 100_003 {
		a, b := c.Center(plain.OpenCell(rng)), c.Center(plain.OpenCell(rng))
		if c.Reachable(a, b, opt) {
			c.places = append(c.places, a)
		}
	}
	c.Optimize()
	c.navigator = nav.NewNavigator(c.Grid)
	for range agents {
		c.agents = append(c.agents, add(tb, c.navigator, c.place(), opt))
	}
	c.orderAll()
	return c
}

func (c *crowd) place() nav.Vec {
	c.orders++
	return c.places[c.orders%len(c.places)]
}

func (c *crowd) orderAll() {
	for _, a := range c.agents {
		a.GoTo(c.place())
	}
}

func (c *crowd) frame() nav.UpdateStats {
	c.frames++
	switch wall := &c.walls[c.frames/4%len(c.walls)]; c.frames % 4 {
	case 0:
		_ = c.SetCost(*wall, c.plain.At(*wall))
	case 2:
		*wall, _ = c.CellAt(c.place())
		_ = c.SetCost(*wall, 0)
	}
	stats := c.navigator.Update(0)
	for _, a := range c.agents {
		a.Move(0.1)
	}
	c.events = c.navigator.AppendEvents(c.events[:0])
	for _, e := range c.events {
		if e.Kind == nav.EventArrived || e.Kind == nav.EventUnreachable {
			e.Agent.GoTo(c.place())
		}
	}
	return stats
}

func liveBytes() float64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return float64(m.HeapAlloc)
}

func reportFrames(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1e3, "worst-ms")
}

// BenchmarkCrowd times whole frames: the edit, Update, every Move and new orders.
func BenchmarkCrowd(b *testing.B) {
	plain, _ := testmaps.Scenario(b, "movingai", "Berlin_0_512")
	for _, agents := range []int{100, 1000, 10_000, 100_000} {
		b.Run(strconv.Itoa(agents), func(b *testing.B) {
			c := newCrowd(b, plain, agents)
			for range 3000 {
				c.frame()
			}
			times, walking := make([]time.Duration, 0, 1<<20), 0
			b.ReportAllocs()
			for b.Loop() {
				start := time.Now()
				c.frame()
				times = append(times, time.Since(start))
				if c.agents[c.frames%agents].State() == nav.Moving {
					walking++
				}
			}
			b.ReportMetric(100*float64(walking)/float64(b.N), "%walking")
			reportFrames(b, times)
		})
	}
}

// BenchmarkBurst gives 10,000 agents new orders at once, and times the frames until
// all have paths.
func BenchmarkBurst(b *testing.B) {
	plain, _ := testmaps.Scenario(b, "movingai", "Berlin_0_512")
	c := newCrowd(b, plain, 10_000)
	for range 1000 {
		c.frame()
	}
	var times []time.Duration
	var ordering time.Duration
	for b.Loop() {
		start := time.Now()
		c.orderAll()
		ordering += time.Since(start)
		for waiting := true; waiting; {
			start = time.Now()
			waiting = c.frame().Waiting > 0
			times = append(times, time.Since(start))
		}
	}
	b.ReportMetric(ordering.Seconds()*1e3/float64(b.N), "ordering-ms")
	b.ReportMetric(float64(len(times))/float64(b.N), "frames")
	reportFrames(b, times)
}

// BenchmarkRepair builds a 4x4 wall, or clears it again, and repairs a field. One in ten is
// beside the goal, where it can change every cost.
func BenchmarkRepair(b *testing.B) {
	for _, kind := range testmaps.Awkwards {
		b.Run(kind.Name, func(b *testing.B) {
			w, rng := load(b, kind.Make(1024), nav.Config{}), testmaps.Rand(1)
			goal, worst := w.Center(w.plain.OpenCell(rng)), time.Duration(0)
			field, _ := nav.NewField(w.Grid, []nav.Goal{{At: goal, Range: 2}}, nav.Options{})
			var wall nav.Obstacle
			for i := 0; b.Loop(); i++ {
				at := w.Center(w.plain.OpenCell(rng))
				if i%20 == 0 {
					at = goal.Add(v(float64(rng.IntN(20)-10), 6))
				}
				if w.RemoveObstacle(wall) != nil {
					wall, _ = w.AddObstacle(nav.ObstacleConfig{Shape: nav.Box(v(3, 3)), At: at})
				}
				start := time.Now()
				field.Repair(math.MaxInt)
				worst = max(worst, time.Since(start))
			}
			b.ReportMetric(worst.Seconds()*1e6, "worst-µs")
		})
	}
}
