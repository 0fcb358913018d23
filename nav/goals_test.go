package nav_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

func TestAreaGoalsEndAtTheCheapestCell(t *testing.T) {
	for seed := range testmaps.Seeds(400) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, seed%2 == 0), randomConfig(rng))
		size, start, target := w.Config().CellSize, w.plain.OpenCell(rng), w.plain.Rect(rng, 3)
		goal := nav.Goal{At: w.over(target.Min, target.Size()), Size: v(float64(target.Dx())*size.X, float64(target.Dy())*size.Y)}
		if goal.Beside = seed%3 == 0; !goal.Beside {
			goal.Range = (0.01 + 8*rng.Float64()) * size.X
		}
		serves := func(cell image.Point) bool {
			if goal.Beside {
				return !cell.In(target) && slices.ContainsFunc([]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}, func(d image.Point) bool { return cell.Add(d).In(target) })
			}
			return gapTo(goal, w.Center(cell)) <= goal.Range
		}
		best := math.Inf(1)
		for i, cost := range w.plain.Distances(false, start) {
			if serves(image.Pt(i%w.plain.Cols, i/w.plain.Cols)) {
				best = min(best, cost)
			}
		}
		path, result := nav.NewFinder(w.Grid).AppendPathTo(nil, w.Center(start), []nav.Goal{goal}, nav.Options{})
		if path != nil && math.IsInf(best, 1) && !goal.Beside && gapTo(goal, path[len(path)-1]) <= goal.Range {
			continue // off any centre
		}
		if (path == nil) != math.IsInf(best, 1) || path != nil && (!testmaps.Same(result.Cost, best) || !serves(w.cells(path)[len(path)-1])) {
			t.Fatalf("seed %d: %+v gives %v %+v, want cost %v", seed, goal, path, result, best)
		}
	}
}

func gapTo(goal nav.Goal, p nav.Vec) float64 {
	return math.Hypot(max(math.Abs(p.X-goal.At.X)-goal.Size.X/2, 0), max(math.Abs(p.Y-goal.At.Y)-goal.Size.Y/2, 0))
}

// Few cell centres are in such a range, and mostly none.
func TestAShortRangeIsReached(t *testing.T) {
	for seed := range testmaps.Seeds(200) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.New(14, 14, 1), randomConfig(rng))
		size := w.Config().CellSize
		opt := nav.Options{Radius: radii[rng.IntN(8)] * size.X, Smoothing: nav.Smoothing(2 * rng.IntN(2))}
		goal := nav.Goal{At: w.somewhereIn(rng, image.Pt(9, 8)), Range: (0.01 + rng.Float64()/2) * size.X}
		if seed%2 == 0 {
			w.fill(t, image.Rect(9, 8, 11, 10), 0)
			goal = nav.Goal{At: w.over(image.Pt(9, 8), image.Pt(2, 2)), Size: size.Scale(2), Range: goal.Range + opt.Radius}
			if w.block(opt.Radius) != image.Pt(1, 1) {
				goal.Range += size.X / 2
			}
		}
		from, goals, n := w.somewhereIn(rng, image.Pt(2, 3)), []nav.Goal{goal}, nav.NewNavigator(w.Grid)
		path, result := nav.NewFinder(w.Grid).AppendPathTo(nil, from, goals, opt)
		if result.Status != nav.Found || gapTo(goal, path[len(path)-1]) > goal.Range || !w.clear(opt.Radius, path...) {
			t.Fatalf("seed %d: %+v, %+v gives %v %v", seed, goal, opt, path, result.Status)
		}

		field, err := nav.NewField(w.Grid, goals, opt)
		must(t, err)
		follower := add(t, n, from, opt)
		must(t, follower.Follow(field))
		n.Update(0)
		if at := follower.Move(100 * size.Y); follower.State() != nav.Arrived || gapTo(goal, at) > goal.Range {
			t.Fatalf("seed %d: a follower of %+v is %v at %v", seed, goal, follower.State(), at)
		}
	}
}

func TestARangeIsFoundExactlyIfItCanBeReached(t *testing.T) {
	// In the extra seed, the edit buries a start that was in range.
	for _, seed := range append(slices.Collect(testmaps.Seeds(600)), 6025674) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, seed%2 == 0), randomConfig(rng))
		size, start := w.Config().CellSize, w.plain.Cell(rng)
		from := w.somewhereIn(rng, start)
		goal := nav.Goal{At: w.somewhereIn(rng, w.plain.Cell(rng)), Range: (0.05 + 3*rng.Float64()*rng.Float64()) * size.X, Size: size.Scale(float64(rng.IntN(3)))}
		goals, f := []nav.Goal{goal}, nav.NewFinder(w.Grid)

		// Whatever is allowed or edited meanwhile, Found means in range.
		opt := nav.Options{Radius: radii[rng.IntN(8)] * size.X, AllowPartial: rng.IntN(2) == 0, AllowBlockedStart: rng.IntN(2) == 0}
		f.Begin(from, goals, opt)
		if cell, _ := w.CellAt(goal.At); seed%3 == 0 {
			w.set(t, cell, 0)
		}
		f.Step(math.MaxInt)
		if path, result := f.AppendResult(nil); result.Status == nav.Found && gapTo(goal, path[len(path)-1]) > goal.Range+1e-9 {
			t.Fatalf("seed %d: %+v, %+v gives %v", seed, goal, opt, path)
		}
		if w.plain.At(start) == 0 {
			continue
		}

		nearest := math.Inf(1) // that a point can get, but for its gap from walls
		for i, cost := range w.plain.Distances(false, start) {
			if !math.IsInf(cost, 1) {
				nearest = min(nearest, gapTo(nav.Goal{At: goal.At, Size: goal.Size.Add(size)}, w.Center(image.Pt(i%w.plain.Cols, i/w.plain.Cols))))
			}
		}
		_, result := f.AppendPathTo(nil, from, goals, nav.Options{})
		field, err := nav.NewField(w.Grid, goals, nav.Options{})
		must(t, err)
		cost, leads := field.Cost(from)
		if math.Abs(nearest-goal.Range) > size.Y/64 && (leads != (nearest < goal.Range) || leads != (result.Status == nav.Found)) ||
			leads && gapTo(goal, from) > goal.Range && !testmaps.Same(cost, result.Cost) {
			t.Fatalf("seed %d: %+v is %v away: %+v, and by a field %v %v", seed, goal, nearest, result, cost, leads)
		}
	}
}

// steer moves an agent as a game's own physics would.
func steer(t *testing.T, a nav.Agent, speed float64) {
	way := a.Next().Sub(a.Position())
	must(t, a.SetPosition(a.Position().Add(way.Scale(speed/max(way.Length(), speed)))))
}

func TestEveryWayOfWalkingEndsInRange(t *testing.T) {
	for way := range 16 {
		w, goal := draw(t, "S...........#.../............#..."), nav.Goal{At: v(10.5, 0.5), Range: 2}
		if way&1 != 0 {
			goal = nav.Goal{At: v(12.5, 0.5), Size: v(1, 1), Range: 0.4}
		}
		n, opt := nav.NewNavigator(w.Grid), nav.Options{Radius: 0.3}
		a := add(t, n, w.mark('S'), opt)
		field, err := nav.NewField(w.Grid, []nav.Goal{goal}, opt)
		must(t, err)
		if a.GoToNearest([]nav.Goal{goal}); way&2 != 0 {
			must(t, a.Follow(field))
		}
		for frame := range 600 {
			if way&4 != 0 {
				a.Replan()
			}
			if frame == 400 {
				must(t, a.SetPosition(a.Position().Sub(v(0.3, 0))))
			}
			if n.Update(0); way&8 != 0 {
				steer(t, a, 0.05)
			} else {
				a.Move(0.05)
			}
		}
		if a.State() != nav.Arrived || gapTo(goal, a.Position()) > goal.Range {
			t.Errorf("way %04b: %v at %v", way, a.State(), a.Position())
		}
	}
}

func TestAFollowerInRangeHasArrivedThoughItDoesNotFit(t *testing.T) {
	w, at, opt := draw(t, "...#"), v(2.9, 0.5), nav.Options{Radius: 0.5}
	field, err := nav.NewField(w.Grid, []nav.Goal{{At: at, Range: 0.1}}, opt)
	must(t, err)
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, at, opt)
	must(t, a.Follow(field))
	n.Update(0)
	wantState(t, a, nav.Arrived)
}

func TestEasingArrivesAtTheVeryEdgeOfARange(t *testing.T) {
	w := load(t, testmaps.New(24, 3, 1), nav.Config{CellSize: v(32, 32)})
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, v(48, 48), nav.Options{})
	a.GoToNearest([]nav.Goal{{At: v(656, 48), Range: 96}})
	for range 200 {
		n.Update(0)
		must(t, a.SetPosition(a.Position().Add(a.Next().Sub(a.Position()).Scale(0.1))))
	}
	wantState(t, a, nav.Arrived)
}

// A unit that keeps to the grid stands on centres, so only those count. The target's own
// always does, as it would for a point.
func TestAGridAlignedUnitArrivesOnlyInRange(t *testing.T) {
	for seed := range testmaps.Seeds(400) {
		rng := testmaps.Rand(seed)
		config, opt := randomConfig(rng), nav.Options{Smoothing: nav.Smoothing(seed % 2)}
		config.Moves = nav.Moves(1 - seed%2)
		w := load(t, testmaps.Random(rng, false), config)
		start, target := w.plain.OpenCell(rng), w.plain.Cell(rng)
		if seed%3 == 0 {
			target = image.Pt(max(start.X-1, 0), start.Y)
		}
		from, goal := w.somewhereIn(rng, start), nav.Goal{At: w.somewhereIn(rng, target), Range: (0.05 + 1.5*rng.Float64()) * w.Config().CellSize.X}
		serves := func(at nav.Vec) bool {
			return gapTo(goal, at) <= goal.Range || distance(at, w.Center(target)) < 1e-9
		}
		possible := false
		for i, cost := range w.plain.Distances(config.Moves == nav.FourWay, start) {
			possible = possible || !math.IsInf(cost, 1) && serves(w.Center(image.Pt(i%w.plain.Cols, i/w.plain.Cols)))
		}
		path, result := nav.NewFinder(w.Grid).AppendPathTo(nil, from, []nav.Goal{goal}, opt)
		if (result.Status == nav.Found) != possible || possible && !serves(path[len(path)-1]) {
			t.Fatalf("seed %d: %+v gives %v %v", seed, goal, path, result.Status)
		}

		n, _, a := follower(t, w, from, opt, goal)
		if seed%4 < 2 {
			a.GoToNearest([]nav.Goal{goal})
		}
		for range 100 {
			n.Update(0)
			a.Move(1e6)
		}
		if arrived := a.State() == nav.Arrived; arrived && !serves(a.Position()) || possible && !arrived {
			t.Fatalf("seed %d: for %+v an agent is %v at %v", seed, goal, a.State(), a.Position())
		}
	}
}
