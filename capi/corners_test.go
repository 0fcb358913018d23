package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

// A feature is a row of the table. Its action is a key of actions, and of the list
// in ctest/bench/corners.c unless goOnly is set.
type feature struct {
	name, action string
	reference    string // the feature that it is measured against
	command      string // the same job as a command, less the map and the search flags
	opt          nav.Options
	moves        nav.Moves
	optimize     bool
	uses         int // in a round, each on the next pair of points; 0 is one for each pair
	goOnly       bool
}

func search(name string, algorithm nav.Algorithm) feature {
	return feature{name: name, action: "path", reference: "astar", command: "path", opt: nav.Options{Algorithm: algorithm, Smoothing: nav.GridAligned}}
}

func crowd(name string) feature {
	return feature{name: name, action: name, reference: "budget", opt: nav.Options{Radius: 0.3}, optimize: true, uses: 34 * pairCount}
}

var aligned = nav.Options{Smoothing: nav.GridAligned}

var features = []feature{
	{name: "cell", action: "cell", reference: "cell"},
	{name: "line", action: "line", reference: "line", goOnly: true},
	{name: "touch", action: "touch", reference: "touch", goOnly: true},
	{name: "budget", action: "path", reference: "budget", opt: nav.Options{Algorithm: nav.AStar, MaxWork: nav.DefaultBudget}, goOnly: true},

	search("astar", nav.AStar),
	search("jps", nav.JPS),
	search("weighted_astar", nav.WeightedAStar),
	search("greedy", nav.Greedy),
	search("dijkstra", nav.Dijkstra),
	search("bfs", nav.BFS),
	search("bidirectional", nav.Bidirectional),
	search("bidirectional_greedy", nav.BidirectionalGreedy),
	{name: "astar4", action: "path", reference: "astar4", opt: nav.Options{Algorithm: nav.AStar}, moves: nav.FourWay, goOnly: true},
	{name: "four_way", action: "path", reference: "astar4", command: "path", moves: nav.FourWay},
	{name: "optimized", action: "path", reference: "astar", command: "bench", opt: aligned, optimize: true},
	{name: "taut", action: "path", reference: "astar", opt: nav.Options{Radius: 0.3}, optimize: true},
	{name: "curved", action: "path", reference: "astar", opt: nav.Options{Radius: 0.3, Smoothing: nav.Curved}, optimize: true},
	{name: "wide", action: "path", reference: "astar", opt: nav.Options{Radius: 1, AllowPartial: true, AllowBlockedStart: true}},
	{name: "profile", action: "profile", reference: "astar", opt: aligned},
	{name: "range", action: "range", reference: "astar", opt: aligned},
	{name: "goals", action: "goals", reference: "astar", opt: aligned},
	{name: "sliced", action: "sliced", reference: "astar", opt: aligned},
	{name: "batch", action: "batch", reference: "astar", opt: aligned},
	{name: "replanner", action: "replanner", reference: "astar", opt: aligned},
	{name: "replan", action: "replan", reference: "astar", opt: aligned, uses: 1},
	{name: "disconnect", action: "disconnect", reference: "astar"},
	{name: "graph", action: "graph", reference: "astar4", uses: 1, goOnly: true},
	{name: "compare", command: "compare"},

	crowd("frame"),
	crowd("steer"),
	crowd("follow"),
	{name: "raycast", action: "raycast", reference: "line", opt: nav.Options{Radius: 0.3}},
	{name: "reachable", action: "reachable", reference: "cell"},
	{name: "nearest_free", action: "nearest_free", reference: "cell", opt: nav.Options{Radius: 1}},
	{name: "sample", action: "sample", reference: "cell"},
	{name: "edit", action: "edit", reference: "cell", optimize: true},
	{name: "obstacle", action: "obstacle", reference: "cell"},

	{name: "field", action: "field", reference: "touch", uses: 2},
	{name: "repair", action: "repair", reference: "touch", uses: 2},
	{name: "load", action: "load", reference: "touch", command: "info", uses: 1},
	{name: "optimize", action: "optimize", reference: "touch", uses: 1},
	{name: "sync", action: "sync", reference: "touch", uses: 2, goOnly: true},
	{name: "read", action: "read", reference: "touch", command: "convert", uses: 1, goOnly: true},
	{name: "draw", action: "draw", reference: "touch", command: "path --png", uses: 1, goOnly: true},
}

func featureNamed(name string) feature {
	return features[slices.IndexFunc(features, func(f feature) bool { return f.name == name })]
}

const (
	pairCount = 6
	leastTime = 10 * time.Millisecond // rounds repeat for this long
)

// A course is a map and pairs of points that a path joins.
type course struct {
	plain *testmaps.Map
	ends  []nav.Vec // from, to, from, to, ...
	file  string    // the map as a level; file+".scen" has the pairs
}

func newCourse(tb testing.TB, plain *testmaps.Map) *course {
	c := &course{plain: plain, file: filepath.Join(tb.TempDir(), "level.csv")}
	g, rng := c.load(tb, nav.EightWay), testmaps.Rand(1)
	finder, scenario := nav.NewFinder(g), []byte("version 1\n")
	for len(c.ends) < 2*pairCount {
		from, to := plain.OpenCell(rng), plain.OpenCell(rng)
		if _, r := finder.AppendPath(nil, g.Center(from), g.Center(to), aligned); r.Status == nav.Found {
			c.ends = append(c.ends, g.Center(from), g.Center(to))
			scenario = fmt.Appendln(scenario, 0, "level.csv", plain.Cols, plain.Rows, from.X, from.Y, to.X, to.Y, r.Cost)
		}
	}
	var level []byte
	for row := range slices.Chunk(plain.Costs, plain.Cols) {
		for _, cost := range row {
			level = append(strconv.AppendInt(level, int64(cost), 10), ',')
		}
		level[len(level)-1] = '\n'
	}
	testmaps.Must(tb, os.WriteFile(c.file, level, 0o600))
	testmaps.Must(tb, os.WriteFile(c.file+".scen", scenario, 0o600))
	return c
}

func (c *course) load(tb testing.TB, moves nav.Moves) *nav.Grid {
	g, err := nav.NewGrid(nav.Config{Cols: c.plain.Cols, Rows: c.plain.Rows, Moves: moves})
	testmaps.Must(tb, err)
	testmaps.Must(tb, g.SetCosts(g.Bounds(), c.plain.Costs))
	return g
}

func (c *course) pair(i int) (from, to nav.Vec) {
	return c.ends[2*(i%pairCount)], c.ends[2*(i%pairCount)+1]
}

func (f feature) count() int {
	if f.uses == 0 {
		return pairCount
	}
	return f.uses
}

// figures are for one use. The worst is that of the round in which it was least,
// which leaves out the machine's hiccups, and is never shown as less than the mean.
type figures struct {
	mean, worst, allocations float64
	answer                   float64 // the sum of what the first round's uses returned
}

func (c *course) rounds(uses int, least time.Duration, once func(from, to nav.Vec) float64) figures {
	var before, after runtime.MemStats
	var total time.Duration
	worst, count := time.Duration(math.MaxInt64), 0.0
	runtime.ReadMemStats(&before)
	for ; count == 0 || total < least; count += float64(uses) {
		slowest := time.Duration(0)
		for i := range uses {
			start := time.Now()
			once(c.pair(i))
			took := time.Since(start)
			total, slowest = total+took, max(slowest, took)
		}
		worst = min(worst, slowest)
	}
	runtime.ReadMemStats(&after)
	return figures{mean: float64(total) / count, worst: float64(worst), allocations: float64(after.Mallocs-before.Mallocs) / count}
}

func (c *course) inGo(tb testing.TB, f feature, least time.Duration) figures {
	g := c.load(tb, f.moves)
	if f.optimize {
		g.Optimize()
	}
	once, answer := actions[f.action](&stage{course: c, Grid: g, tb: tb, opt: f.opt, finder: nav.NewFinder(g)}), 0.0
	for i := range f.count() {
		answer += once(c.pair(i))
	}
	measured := c.rounds(f.count(), least, once)
	measured.answer = answer
	return measured
}

func (c *course) inC(tb testing.TB, program []string, f feature, least time.Duration) (m figures) {
	settings := fmt.Sprintf("%s %d %d %d %d %g %t %t %d %t", f.action, f.count(), least,
		f.opt.Algorithm, f.opt.Smoothing, f.opt.Radius, f.opt.AllowPartial, f.opt.AllowBlockedStart, f.moves, f.optimize)
	out := run(tb, bytes.NewReader(encodeScene(c.plain, c.ends)), slices.Concat(program, strings.Fields(settings))...)
	_, err := fmt.Sscan(out, &m.mean, &m.worst, &m.allocations, &m.answer)
	testmaps.Must(tb, err)
	return m
}

// asCommand times a whole process, whose allocations it cannot count. Reading the map
// hides most of a search, so one pair is enough.
func (c *course) asCommand(tb testing.TB, l library, f feature) figures {
	args := append([]string{filepath.Join(string(l), "bin", "gridnav")}, strings.Fields(f.command)...)
	from, to := cellOf(c.ends[0]), cellOf(c.ends[1])
	ends := fmt.Sprintf("--from=%d,%d --to=%d,%d", from.X, from.Y, to.X, to.Y)
	flags := map[string]string{
		"bench":   fmt.Sprintf("--optimize=%t", f.optimize),
		"compare": ends,
		"path":    fmt.Sprintf("%s --algorithm=%v --smoothing=%v --moves=%v", ends, f.opt.Algorithm, f.opt.Smoothing, f.moves),
	}[args[1]]
	if args[len(args)-1] == "--png" {
		args = append(args, c.file+".png")
	}
	args = append(append(args, c.file), strings.Fields(flags)...)
	return c.rounds(1, leastTime, func(_, _ nav.Vec) float64 { return float64(len(run(tb, nil, args...))) })
}

// BenchmarkCorners times each feature on each awkward kind of map, small and large,
// through Go, C and the command. It sets its own pace, so run it as
//
//	go test ./capi -run xxx -bench Corners/MAP/FEATURE/WAY -benchtime 1x
//
// A figure in "x-astar" is the mean as a multiple of that feature's in Go, on the same
// pairs. Commands are measured against convert, which reads and writes each cell once.
func BenchmarkCorners(b *testing.B) {
	lib := sync.OnceValue(func() library { return install(b, "") })
	program := sync.OnceValue(func() []string { return lib().compile(b, "ctest/bench/corners.c", "-O2") })
	for _, side := range []int{64, 1024} {
		for _, kind := range testmaps.Awkwards {
			b.Run(kind.Name+strconv.Itoa(side), func(b *testing.B) { newCourse(b, kind.Make(side)).bench(b, lib, program) })
		}
	}
}

func (c *course) bench(b *testing.B, lib func() library, program func() []string) {
	known := map[feature]figures{}
	inGo := func(b *testing.B, f feature) figures {
		if _, ok := known[f]; !ok {
			known[f] = c.inGo(b, f, leastTime)
		}
		return known[f]
	}
	convert := sync.OnceValue(func() figures { return c.asCommand(b, lib(), featureNamed("read")) })

	for _, f := range features {
		row := func(measure func(b *testing.B) figures) func(*testing.B) {
			return func(b *testing.B) {
				reference := featureNamed(f.reference)
				reference.uses = f.uses
				m := show(b, measure, inGo(b, reference), f.reference)
				b.ReportMetric(m.allocations, "allocs")
			}
		}
		b.Run(f.name, func(b *testing.B) {
			if f.action != "" {
				b.Run("Go", row(func(b *testing.B) figures { return inGo(b, f) }))
			}
			if f.action != "" && !f.goOnly {
				b.Run("C", row(func(b *testing.B) figures { return c.inC(b, program(), f, leastTime) }))
			}
			if f.command != "" {
				b.Run("command", func(b *testing.B) {
					show(b, func(b *testing.B) figures { return c.asCommand(b, lib(), f) }, convert(), "convert")
				})
			}
		})
	}
}

func show(b *testing.B, measure func(*testing.B) figures, reference figures, name string) figures {
	m := measure(b)
	b.ReportMetric(m.mean, "ns/op")
	b.ReportMetric(max(m.worst, m.mean), "worst-ns")
	b.ReportMetric(m.mean/reference.mean, "x-"+name)
	return m
}

// The table compares like with like only if its two sides do the same.
func (l library) doesWhatTheTableDoesInGo(t *testing.T) {
	c, program := newCourse(t, testmaps.Hills(64, 64)), l.compile(t, "ctest/bench/corners.c")
	for _, f := range features {
		if f.action != "" && !f.goOnly {
			if got, want := c.inC(t, program, f, 0).answer, c.inGo(t, f, 0).answer; got != want || want == 0 {
				t.Errorf("%s gives %v in C and %v in Go", f.name, got, want)
			}
		}
		if f.command != "" {
			c.asCommand(t, l, f)
		}
	}
}
