package nav_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

var radii = []float64{0, 0, 0.2, 0.3, 0.5, 0.51, 0.8, 1, 1.3, 1.5, 2}

func TestBodiesPassExactlyTheGapsThatTheyFit(t *testing.T) {
	for seed := range testmaps.Seeds(400) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, seed%2 == 0), randomConfig(rng))
		f := nav.NewFinder(w.Grid)
		opt := nav.Options{Radius: radii[rng.IntN(len(radii))] * w.Config().CellSize.X}
		block := w.block(opt.Radius)
		for range 5 {
			layer := eroded(w.plain, block)
			a, b := layer.OpenCell(rng), layer.OpenCell(rng)
			if layer.At(a) != 0 && layer.At(b) != 0 {
				from, to, best := w.over(a, block), w.over(b, block), layer.Distance(a, b, false)
				opt.Smoothing = nav.Smoothing(rng.IntN(3))
				path, result := f.AppendPath(nil, from, to, opt)
				if reachable := !math.IsInf(best, 1); reachable != (result.Status == nav.Found) || reachable != w.Reachable(from, to, opt) {
					t.Fatalf("seed %d: %+v, and the best cost is %v", seed, result, best)
				}
				if path != nil {
					walked := w.inCells(path...)
					for i, p := range walked {
						walked[i] = v(p.X-float64(block.X-1)/2, p.Y-float64(block.Y-1)/2)
					}
					if !testmaps.Same(result.Cost, best) || testmaps.PathCost(layer, walked) > best+1e-6 || !w.clear(opt.Radius, path...) || !w.PathClear(path, opt) {
						t.Fatalf("seed %d, %+v: %v %+v, and the best cost is %v%v", seed, opt, walked, result, best, layer)
					}
				}
			}
			w.fill(t, w.plain.Rect(rng, 4), testmaps.Cost(rng, seed%2 == 0))
		}
	}
}

func TestEndsAnywhere(t *testing.T) {
	// In the extra seeds, the nearest way out of a wall would touch a corner.
	for _, seed := range append(slices.Collect(testmaps.Seeds(600)), 3014867, 9506626) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, seed%2 == 0), randomConfig(rng))
		f := nav.NewFinder(w.Grid)
		opt := nav.Options{Radius: radii[rng.IntN(len(radii))] * w.Config().CellSize.X, Smoothing: nav.Smoothing(2 * rng.IntN(2))}
		for range 8 {
			from, to := w.somewhereIn(rng, w.plain.OpenCell(rng)), w.somewhereIn(rng, w.plain.OpenCell(rng))
			path, result := f.AppendPath(nil, from, to, opt)
			if (result.Status == nav.Found) != w.Reachable(from, to, opt) {
				t.Fatalf("seed %d: %+v disagrees with Reachable", seed, result)
			}
			if path == nil || from == to {
				continue
			}
			inner := path
			if !w.clear(opt.Radius, from) {
				inner = path[1:]
			}
			if path[0] != from || w.clear(opt.Radius+1e-5, to) && path[len(path)-1] != to && (w.block(opt.Radius) == image.Pt(1, 1) || w.clear(opt.Radius, path[len(path)-1], to)) || len(slices.Compact(slices.Clone(path))) != len(path) ||
				!w.clear(opt.Radius, inner...) || !w.clear(0, path...) {
				t.Fatalf("seed %d, %+v: %v to %v gives %v%v", seed, opt, w.inCells(from), w.inCells(to), w.inCells(path...), w.plain)
			}
		}
	}
}

func TestAskingEveryFrameArrivesWithoutPacing(t *testing.T) {
	// The extra seeds have a shortcut beside dear ground, and a goal in a nook.
	for _, seed := range append(slices.Collect(testmaps.Seeds(250)), 704444, 802109) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, seed%2 == 0), randomConfig(rng))
		if seed%3 == 0 {
			w.Optimize()
		}
		size := w.Config().CellSize.X
		f := nav.NewFinder(w.Grid)
		opt := nav.Options{Radius: radii[rng.IntN(len(radii))] * size, Smoothing: nav.Smoothing(2 * (rng.IntN(4) / 3))}
		at, to := w.somewhereIn(rng, w.plain.OpenCell(rng)), w.somewhereIn(rng, w.plain.OpenCell(rng))
		path, result := f.AppendPath(nil, at, to, opt)
		if result.Status != nav.Found {
			continue
		}
		end, speed := path[len(path)-1], size*[]float64{0.13, 0.37, 0.9, 2.5}[rng.IntN(4)]
		grid, _ := f.AppendPath(nil, at, to, nav.Options{Radius: opt.Radius, Smoothing: nav.GridAligned})
		allowed := 3*size + 6*opt.Radius // for the legs at either end
		for i := 1; i < len(grid); i++ {
			allowed += 1.5 * distance(grid[i-1], grid[i])
		}
		for frame := 0; distance(at, end) > 1e-6*size; frame++ {
			path, result = f.AppendPath(path[:0], at, to, opt)
			if len(path) < 2 || allowed < 0 || frame > 20000 {
				t.Fatalf("seed %d, %+v: stuck in frame %d at %v: %v %+v%v", seed, opt, frame, w.inCells(at), w.inCells(path...), result, w.plain)
			}
			leg := distance(at, path[1])
			allowed -= min(leg, speed)
			if part := speed / leg; part < 1 {
				at = v(at.X+(path[1].X-at.X)*part, at.Y+(path[1].Y-at.Y)*part)
			} else {
				at = path[1]
			}
			end = path[len(path)-1]
		}
	}
}

func TestProfilesReadTheSameCellsTheirOwnWay(t *testing.T) {
	for seed := range testmaps.Seeds(150) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, true), nav.Config{})
		config := nav.ProfileConfig{Moves: nav.Moves(rng.IntN(2)), Radius: radii[rng.IntN(len(radii))]}
		for value := range config.Costs {
			config.Costs[value] = testmaps.Cost(rng, true)
		}
		profile, err := w.AddProfile(config)
		must(t, err)
		f, block := nav.NewFinder(w.Grid), w.block(config.Radius)
		for range 4 {
			seen := testmaps.New(w.plain.Cols, w.plain.Rows, 0)
			for i, value := range w.plain.Costs {
				seen.Costs[i] = config.Costs[value]
			}
			seen = eroded(seen, block)
			if a, b := seen.OpenCell(rng), seen.OpenCell(rng); seen.At(a) != 0 && seen.At(b) != 0 {
				path, result := f.AppendPath(nil, w.over(a, block), w.over(b, block), nav.Options{Profile: profile})
				if best := seen.Distance(a, b, config.Moves == nav.FourWay); (path == nil) != math.IsInf(best, 1) || path != nil && !testmaps.Same(result.Cost, best) {
					t.Fatalf("seed %d: %+v, want cost %v", seed, result, best)
				}
			}
			w.fill(t, w.plain.Rect(rng, 6), testmaps.Cost(rng, true))
		}
	}
}

func TestQueriesChangeNoLaterAnswer(t *testing.T) {
	for seed := range testmaps.Seeds(100) {
		rng := testmaps.Rand(seed)
		plain := testmaps.Random(rng, seed%2 == 0)
		quiet, curious := load(t, plain, nav.Config{}), load(t, plain, nav.Config{})
		opt := nav.Options{Radius: 0.7}
		nav.NewFinder(curious.Grid).AppendPath(nil, curious.Center(plain.OpenCell(rng)), curious.Center(plain.OpenCell(rng)), opt)
		r, cost := plain.Rect(rng, 5), testmaps.Cost(rng, true)
		for _, w := range []world{quiet, curious} {
			w.Optimize()
			w.fill(t, r, cost)
		}
		for range 10 {
			from, to := quiet.Center(plain.OpenCell(rng)), quiet.Center(plain.OpenCell(rng))
			want, wantResult := nav.NewFinder(quiet.Grid).AppendPath(nil, from, to, opt)
			if got, result := nav.NewFinder(curious.Grid).AppendPath(nil, from, to, opt); !slices.Equal(got, want) || result != wantResult {
				t.Fatalf("seed %d: %v %+v after a query, %v %+v without", seed, got, result, want, wantResult)
			}
		}
	}
}

func TestItMakesNoDifferenceWhenTheFirstQueryComes(t *testing.T) {
	for seed := range testmaps.Seeds(100) {
		rng := testmaps.Rand(seed)
		plain := testmaps.Random(rng, seed%2 == 0)
		whole, cellwise := load(t, plain, nav.Config{}), world{plain: plain}
		cellwise.Grid, _ = nav.NewGrid(whole.Config())
		first := rng.IntN(2 * len(plain.Costs))
		for i, cost := range plain.Costs {
			if must(t, cellwise.SetCost(image.Pt(i%plain.Cols, i/plain.Cols), cost)); i == first {
				cellwise.Reachable(v(0, 0), v(0, 0), nav.Options{})
			}
		}
		if seed%3 == 0 {
			whole.Optimize()
			cellwise.Optimize()
		}
		for range 5 {
			from, to := whole.Center(plain.OpenCell(rng)), whole.Center(plain.OpenCell(rng))
			want, wantResult := nav.NewFinder(whole.Grid).AppendPath(nil, from, to, nav.Options{})
			if got, result := nav.NewFinder(cellwise.Grid).AppendPath(nil, from, to, nav.Options{}); !slices.Equal(got, want) || result != wantResult {
				t.Fatalf("seed %d: %v %+v, want %v %+v", seed, got, result, want, wantResult)
			}
		}
	}
}
