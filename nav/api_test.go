package nav_test

import (
	"errors"
	"image"
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

var nan, inf = math.NaN(), math.Inf(1)

func TestBadGridsAreRefused(t *testing.T) {
	for _, c := range []struct {
		config nav.Config
		want   error
	}{
		{nav.Config{}, nav.ErrInvalid},
		{nav.Config{Cols: -1, Rows: 1}, nav.ErrInvalid},
		{nav.Config{Cols: nav.MaxSide + 1, Rows: 1}, nav.ErrTooLarge},
		{nav.Config{Cols: nav.MaxSide, Rows: nav.MaxCells/nav.MaxSide + 1}, nav.ErrTooLarge},
		{nav.Config{Cols: math.MaxInt, Rows: math.MaxInt}, nav.ErrTooLarge},
		{nav.Config{Cols: 1, Rows: 1, CellSize: v(1, 0)}, nav.ErrInvalid},
		{nav.Config{Cols: 1, Rows: 1, CellSize: v(nan, 1)}, nav.ErrInvalid},
		{nav.Config{Cols: 1, Rows: 1, Origin: v(0, inf)}, nav.ErrInvalid},
		{nav.Config{Cols: 1, Rows: 1, Moves: 9}, nav.ErrInvalid},
	} {
		if _, err := nav.NewGrid(c.config); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v, want %v", c.config, err, c.want)
		}
	}
}

func TestBadEditsChangeNothing(t *testing.T) {
	w := draw(t, "12/34")
	inverted := image.Rectangle{Min: image.Pt(2, 2)}
	for i, err := range []error{
		w.SetCost(image.Pt(2, 0), 0), w.SetCost(image.Pt(math.MaxInt, math.MinInt), 0),
		w.SetCosts(w.Bounds(), make([]uint8, 3)), w.SetCosts(image.Rect(1, 1, 3, 3), make([]uint8, 4)), w.SetCosts(inverted, make([]uint8, 4)),
		w.Fill(image.Rect(-1, 0, 1, 1), 0), w.Fill(image.Rect(math.MinInt, 0, math.MaxInt, 1), 0),
	} {
		if !errors.Is(err, nav.ErrInvalid) && !errors.Is(err, nav.ErrOutOfBounds) {
			t.Errorf("edit %d: got %v", i, err)
		}
	}
	must(t, w.SetCosts(image.Rect(2, 2, 2, 2), nil))
	for i, want := range w.plain.Costs {
		if cell := image.Pt(i%2, i/2); w.Cost(cell) != want || w.CostAt(w.Center(cell), nav.Options{}) != want {
			t.Errorf("%v changed", cell)
		}
	}
}

func TestBadQueriesGetAStatus(t *testing.T) {
	w := load(t, testmaps.New(4, 4, 1), nav.Config{CellSize: v(2, 2), Origin: v(-4, -4)})
	foreign, err := draw(t, ".").AddProfile(nav.ProfileConfig{})
	must(t, err)
	f, here := nav.NewFinder(w.Grid), v(0, 0)
	for _, opt := range []nav.Options{
		{Algorithm: 99}, {Heuristic: 99}, {Smoothing: 99}, {Profile: foreign}, {MaxWork: -1}, {Radius: nan}, {Radius: -1}, {Radius: 1e9},
		{Algorithm: nav.WeightedAStar, Weight: 0.5}, {Algorithm: nav.WeightedAStar, Weight: nan}, {Smoothing: nav.Curved, Spacing: -1},
	} {
		_, rayErr := w.Raycast(here, here, opt)
		if path, result := f.AppendPath(nil, here, here, opt); path != nil || result.Status != nav.InvalidOptions ||
			!errors.Is(w.Check(opt), nav.ErrInvalid) || rayErr == nil || w.Register(opt) == nil || w.Reachable(here, here, opt) {
			t.Errorf("%+v: %+v, %v", opt, result, w.Check(opt))
		}
	}
	for _, p := range []nav.Vec{v(nan, 0), v(0, inf), v(-inf, 0), v(4, 0), v(-4.001, 0), v(1e300, -1e300)} {
		_, there := f.AppendPath(nil, here, p, nav.Options{})
		_, back := nav.NewReplanner(w.Grid).AppendPath(nil, p, here, nav.Options{})
		if there.Status != nav.OutOfBounds || back.Status != nav.OutOfBounds || w.LineOfSight(here, p, nav.Options{}) {
			t.Errorf("%v: %v and %v", p, there.Status, back.Status)
		}
	}
	if cell, ok := w.CellAt(v(-0.001, -4)); !ok || cell != image.Pt(1, 0) {
		t.Errorf("rounded to %v", cell)
	}
	if _, result := nav.NewFinder(w.Grid).AppendResult(nil); result.Status != nav.Unset {
		t.Errorf("a new Finder has %v", result.Status)
	}
}

func TestEndsOfAPath(t *testing.T) {
	w := draw(t, "..../..../...#")
	for _, c := range []struct {
		opt      nav.Options
		from, to nav.Vec
		want     []nav.Vec
	}{
		{nav.Options{}, v(0, 0), v(3, 0), []nav.Vec{v(0, 0), v(3, 0)}},
		{nav.Options{}, v(1.1, 1.2), v(1.9, 1.3), []nav.Vec{v(1.1, 1.2), v(1.9, 1.3)}},
		{nav.Options{Smoothing: nav.GridAligned}, v(1.1, 1.2), v(1.9, 1.3), []nav.Vec{v(1.5, 1.5)}},
		{nav.Options{Radius: 0.25}, v(0.1, 1.25), v(2.9, 2.5), []nav.Vec{v(0.1, 1.25), v(0.25, 1.25), v(2.75, 2.5)}},
	} {
		if path, _ := nav.NewFinder(w.Grid).AppendPath(nil, c.from, c.to, c.opt); !slices.Equal(path, c.want) {
			t.Errorf("%+v: got %v, want %v", c.opt, path, c.want)
		}
	}
}

func TestRaycastAndNearestFree(t *testing.T) {
	w := load(t, testmaps.Draw("...##./...##./......"), nav.Config{CellSize: v(10, 20)})
	for _, c := range []struct {
		to     nav.Vec
		radius float64
		want   nav.Hit
	}{
		{v(25, 50), 0, nav.Hit{At: v(25, 50), Fraction: 1}},
		{v(55, 10), 0, nav.Hit{Blocked: true, At: v(30, 10), Fraction: 0.5, Cell: image.Pt(3, 0)}},
		{v(55, 10), 5, nav.Hit{Blocked: true, At: v(25, 10), Fraction: 0.4, Cell: image.Pt(3, 0)}},
		{v(5, 1e30), 0, nav.Hit{Blocked: true, At: v(5, 60), Cell: image.Pt(0, 3)}},
	} {
		hit, err := w.Raycast(v(5, 10), c.to, nav.Options{Radius: c.radius})
		if err != nil || hit.Blocked != c.want.Blocked || hit.Cell != c.want.Cell || !near(distance(hit.At, c.want.At), 0) || !near(hit.Fraction, c.want.Fraction) {
			t.Errorf("to %v: got %+v, want %+v: %v", c.to, hit, c.want, err)
		}
	}
	for _, c := range [][2]nav.Vec{{v(15, 30), v(15, 30)}, {v(29, 10), v(27, 10)}, {v(33, 10), v(27, 10)}, {v(47, 10), v(53, 10)}, {v(40, 32), v(40, 43)}} {
		if free, ok := w.NearestFree(c[0], nav.Options{Radius: 3}); !ok || distance(free, c[1]) > 0.2 {
			t.Errorf("from %v: got %v, want %v", c[0], free, c[1])
		}
	}
}

func TestStatsAndTrace(t *testing.T) {
	w := load(t, testmaps.Caves(200, 200), nav.Config{})
	from, _ := w.NearestFree(v(20, 20), nav.Options{})
	f := nav.NewFinder(w.Grid)
	for _, algorithm := range algorithms {
		_, result := f.AppendPath(nil, from, v(180, 180), nav.Options{Algorithm: algorithm, AllowPartial: true, Timed: true})
		trace, closed := f.AppendTrace(nil), 0
		for _, visit := range trace {
			if visit.Closed {
				closed++
			}
		}
		if s := result.Stats; len(trace) != s.Generated || closed == 0 || closed > s.Expanded || s.PeakOpen == 0 || s.PeakOpen > s.Generated || s.Search+s.Rebuild+s.Smooth <= 0 {
			t.Errorf("%v: %+v, with %d visits and %d closed", algorithm, s, len(trace), closed)
		}
	}
}

func TestWarmCallsAllocateNothing(t *testing.T) {
	w := load(t, testmaps.Hills(96, 96), nav.Config{})
	w.fill(t, image.Rect(0, 0, 96, 5), 1)
	w.fill(t, image.Rect(91, 0, 96, 96), 2)
	f, r, pool, from, to := nav.NewFinder(w.Grid), nav.NewReplanner(w.Grid), nav.NewPool(w.Grid), v(2, 2), v(93, 90)
	field, err := nav.NewField(w.Grid, []nav.Goal{{At: to}}, nav.Options{})
	must(t, err)
	var path []nav.Vec
	calls := func() {
		for _, cost := range []uint8{0, 1} {
			_ = w.SetCost(image.Pt(50, 2), cost)
			for i, algorithm := range algorithms {
				path, _ = f.AppendPath(path[:0], from, to, nav.Options{Algorithm: algorithm, Smoothing: nav.Smoothing(i % 3), Radius: float64(i%4) / 3})
			}
			path, _ = r.AppendPath(path[:0], from, to, nav.Options{})
			lent, _ := pool.Path(from, to, nav.Options{})
			pool.PutPath(lent)
			w.LineOfSight(from, to, nav.Options{})
			w.NearestFree(v(50.5, 2.5), nav.Options{Radius: 1})
			f.WouldDisconnect(image.Rect(9, 0, 10, 96), from, to, nav.Options{})
			w.OptimizeStep(1 << 20)
			field.Repair(5000)
		}
	}
	for range 10 {
		calls()
	}
	if allocs := testing.AllocsPerRun(5, calls); allocs != 0 {
		t.Errorf("%v allocations in queries and edits", allocs)
	}

	c := newCrowd(t, testmaps.Town(64, 64), 200)
	for range 3000 {
		c.frame()
	}
	if allocs := testing.AllocsPerRun(500, func() { c.frame() }); allocs != 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
}

func TestManyReadersAgreeWithOne(t *testing.T) {
	plain, rng := testmaps.Hills(80, 80), testmaps.Rand(1)
	w := load(t, plain, nav.Config{})
	want := make([]nav.Query, 200)
	for i := range want {
		want[i] = nav.Query{From: w.Center(plain.Cell(rng)), To: w.Center(plain.Cell(rng)), Options: nav.Options{Radius: radii[i%len(radii)]}}
	}
	fresh := slices.Clone(want)
	nav.NewPool(w.Grid).Batch(want, 1)

	pool := nav.NewPool(load(t, plain, nav.Config{}).Grid) // its wide layers are built under contention
	var wait sync.WaitGroup
	for _, workers := range []int{0, 2, 8} {
		wait.Go(func() {
			got := slices.Clone(fresh)
			pool.Batch(got, workers)
			for i, q := range got {
				lent, result := pool.Path(q.From, q.To, q.Options)
				if !slices.Equal(q.Path, want[i].Path) || q.Result != want[i].Result || !slices.Equal(lent, q.Path) || result != q.Result {
					t.Errorf("%d workers, query %d: %+v, want %+v", workers, i, q, want[i])
				}
				pool.PutPath(lent)
			}
		})
	}
	wait.Wait()
}

func TestOverlappingGoalsTakeNoMoreThanTheMap(t *testing.T) {
	w := load(t, testmaps.New(128, 128, 1), nav.Config{})
	goals := slices.Repeat([]nav.Goal{{At: v(100.5, 100.5), Range: 60}}, 2000)
	f, before := nav.NewFinder(w.Grid), liveBytes()
	field, err := nav.NewField(w.Grid, goals, nav.Options{})
	must(t, err)
	for range 2 {
		_, result := f.AppendPathTo(nil, v(0.5, 100.5), goals, nav.Options{})
		if cost, _ := field.Cost(v(0.5, 100.5)); cost != 40 || result.Cost != 40 || result.Goal != 0 {
			t.Fatalf("the field gives %v and the finder %+v", cost, result)
		}
	}
	if grown := liveBytes() - before; grown > 2<<20 {
		t.Errorf("they took %v bytes", grown)
	}
	runtime.KeepAlive(f)
	runtime.KeepAlive(field)
}
