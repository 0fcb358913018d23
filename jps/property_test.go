package jps_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/jps"
)

func TestEveryAlgorithmKeepsItsPromise(t *testing.T) {
	var s jps.Searcher
	for seed := range testmaps.Seeds(400) {
		w, rng, terrain := randomWorld(t, seed)
		for range 3 {
			from := w.plain.OpenCell(rng)
			best := w.plain.Distances(w.fourWay, from)
			for i := range 24 {
				to, opt := w.plain.Cell(rng), jps.Options{}
				if i < len(algorithms) {
					opt = jps.Options{Algorithm: algorithms[i], Heuristic: jps.Heuristic(rng.IntN(5)), Weight: []float64{0, 1, 1.1, 3, 1e30}[rng.IntN(5)]}
				}
				w.check(t, &s, from, to, best[to.Y*w.plain.Cols+to.X], opt)
			}
			for range 4 {
				w.edit(t, rng, terrain)
			}
		}
	}
}

func TestEditsLeaveNoHistory(t *testing.T) {
	var s jps.Searcher
	for seed := range testmaps.Seeds(300) {
		w, rng, terrain := randomWorld(t, seed)
		for range 30 {
			w.edit(t, rng, terrain)
		}
		fresh := load(t, w.plain, jps.Moves(seed>>1&3/3))
		if seed%3 == 0 {
			fresh.Optimize()
			for done := false; !done; {
				done = w.OptimizeStep(50) || seed%2 == 0
			}
			w.Optimize()
		}
		for range 20 {
			from, to := w.plain.OpenCell(rng), w.plain.OpenCell(rng)
			got, gotResult := s.AppendPath(nil, w.Map, from, to, jps.Options{})
			want, wantResult := s.AppendPath(nil, fresh.Map, from, to, jps.Options{})
			if !slices.Equal(got, want) || gotResult != wantResult {
				t.Fatalf("seed %d: the edited map gives %v %+v, a fresh one %v %+v", seed, got, gotResult, want, wantResult)
			}
		}
	}
}

func TestRegionsMatchAFloodFill(t *testing.T) {
	for seed := range testmaps.Seeds(150) {
		w, rng, terrain := randomWorld(t, seed)
		for range 25 {
			w.edit(t, rng, terrain)
			seen, used := map[image.Point]bool{}, map[uint32]bool{0: true}
			for i := range w.plain.Costs {
				p := image.Pt(i%w.plain.Cols, i/w.plain.Cols)
				region := w.Region(p)
				if w.plain.At(p) == 0 && region == 0 || seen[p] {
					continue
				}
				if w.plain.At(p) == 0 || used[region] {
					t.Fatalf("seed %d: %v is in region %d, which it does not touch%v", seed, p, region, w.plain)
				}
				used[region], seen[p] = true, true
				for stack := []image.Point{p}; len(stack) > 0; stack = stack[1:] {
					if w.Region(stack[0]) != region {
						t.Fatalf("seed %d: %v and %v are joined but in different regions%v", seed, p, stack[0], w.plain)
					}
					for _, d := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
						if q := stack[0].Add(d); w.plain.At(q) != 0 && !seen[q] {
							seen[q], stack = true, append(stack, q)
						}
					}
				}
			}
		}
	}
}

func TestSlicesGiveTheSameResult(t *testing.T) {
	var whole, sliced, other jps.Searcher
	var memories [2]jps.Memory
	other.Use(&memories[0])
	for seed := range testmaps.Seeds(400) {
		w, rng, _ := randomWorld(t, seed)
		from, to := w.plain.OpenCell(rng), w.plain.OpenCell(rng)
		opt := jps.Options{Algorithm: algorithms[rng.IntN(8)], MaxWork: rng.IntN(2) * rng.IntN(60), AllowPartial: rng.IntN(2) == 0}
		want, wantResult := whole.AppendPath(nil, w.Map, from, to, opt)

		sliced.Begin(w.Map, from, []image.Point{to}, opt)
		for !sliced.Step([]int{1, 2, 7}[seed%3]) {
			if path, result := sliced.AppendResult(nil); path != nil || result.Status != jps.Searching {
				t.Fatalf("seed %d: an unfinished search gave %v %+v", seed, path, result)
			}
			other.AppendPath(nil, w.Map, to, from, jps.Options{Algorithm: opt.Algorithm, MaxWork: 5})
			sliced.Use(&memories[rng.IntN(2)])
		}
		if got, result := sliced.AppendResult(nil); !slices.Equal(got, want) || result != wantResult {
			t.Fatalf("seed %d, %+v: slices give %v %+v, one call %v %+v", seed, opt, got, result, want, wantResult)
		}
		if opt.MaxWork > 0 && wantResult.Stats.Expanded > opt.MaxWork {
			t.Fatalf("seed %d: %+v with %+v", seed, wantResult, opt)
		}
	}
}

func TestPathIsValidAfterEditsBetweenSlices(t *testing.T) {
	var s jps.Searcher
	stale := 0
	for seed := range testmaps.Seeds(1500) {
		w, rng, terrain := randomWorld(t, seed)
		from, to := w.plain.OpenCell(rng), w.plain.OpenCell(rng)
		s.Begin(w.Map, from, []image.Point{to}, jps.Options{Algorithm: algorithms[rng.IntN(8)]})
		for steps := 0; !s.Step(1 + rng.IntN(20)); steps++ {
			w.fill(t, w.plain.Rect(rng, 2), max(testmaps.Cost(rng, terrain), testmaps.Cost(rng, false)))
			if steps > 5000 {
				t.Fatalf("seed %d: the search never ends", seed)
			}
		}
		if _, result := s.AppendResult(nil); result.Status == jps.Found && seed%2 == 0 {
			w.edit(t, rng, terrain)
		}
		path, result := s.AppendResult(nil)
		best := w.plain.Distance(from, to, w.fourWay)
		if (result.Status == jps.Found) == math.IsInf(best, 1) {
			t.Fatalf("seed %d: %+v, and the best cost is %v", seed, result, best)
		}
		if result.Status == jps.Found {
			w.checkWalk(t, path, result, from, to)
		}
		if result.Stale {
			stale++
		}
	}
	if stale == 0 {
		t.Error("no result was stale")
	}
}

func TestNearestOfManyGoals(t *testing.T) {
	var s jps.Searcher
	for seed := range testmaps.Seeds(300) {
		w, rng, _ := randomWorld(t, seed)
		from := w.plain.OpenCell(rng)
		dist, best := w.plain.Distances(w.fourWay, from), math.Inf(1)
		goals := make([]image.Point, 1+rng.IntN(6))
		for i := range goals {
			goals[i] = w.plain.Cell(rng)
			best = min(best, dist[goals[i].Y*w.plain.Cols+goals[i].X])
		}
		s.Begin(w.Map, from, goals, jps.Options{Algorithm: []jps.Algorithm{jps.JPS, jps.AStar, jps.Bidirectional}[seed%3]})
		s.Step(math.MaxInt)
		path, result := s.AppendResult(nil)
		if result.Status.HasPath() == math.IsInf(best, 1) || result.Status.HasPath() && !testmaps.Same(result.Cost, best) {
			t.Fatalf("seed %d: %+v, want cost %v", seed, result, best)
		}
		if result.Status.HasPath() {
			w.checkWalk(t, path, result, from, goals[result.Goal])
		}
	}
}

func TestPartialPathEndsNearestAndCheapest(t *testing.T) {
	var s jps.Searcher
	for seed := range testmaps.Seeds(400) {
		w, rng, _ := randomWorld(t, seed)
		from, to := w.plain.OpenCell(rng), w.plain.Cell(rng)
		if w.plain.At(from) == 0 {
			continue
		}
		gap := func(p image.Point) int { return (p.X-to.X)*(p.X-to.X) + (p.Y-to.Y)*(p.Y-to.Y) }
		nearest, best := math.MaxInt, 0.0
		for i, cost := range w.plain.Distances(w.fourWay, from) {
			if d := gap(image.Pt(i%w.plain.Cols, i/w.plain.Cols)); !math.IsInf(cost, 1) && (d < nearest || d == nearest && cost < best) {
				nearest, best = d, cost
			}
		}
		path, result := s.AppendPath(nil, w.Map, from, to, jps.Options{AllowPartial: true})
		if !result.Status.HasPath() || (result.Status == jps.Found) != (nearest == 0) || gap(path[len(path)-1]) != nearest || !testmaps.Same(result.Cost, best) {
			t.Fatalf("seed %d: %v %+v, want an end %d from %v at cost %v", seed, path, result, nearest, to, best)
		}
		w.checkWalk(t, path, result, from, path[len(path)-1])
	}
}

func TestOptimizeAmongEdits(t *testing.T) {
	var s, paused jps.Searcher
	for seed := range testmaps.Seeds(300) {
		w, rng, terrain := randomWorld(t, seed)
		start, goal := w.plain.OpenCell(rng), w.plain.OpenCell(rng)
		for range 10 {
			paused.Begin(w.Map, start, []image.Point{goal}, jps.Options{})
			paused.Step(rng.IntN(8))
			for range rng.IntN(12) {
				switch rng.IntN(10) {
				case 0:
					w.Optimize()
				case 1, 2, 3:
					w.edit(t, rng, terrain)
				default:
					w.OptimizeStep(1 << rng.IntN(13))
				}
			}
			from := w.plain.OpenCell(rng)
			best := w.plain.Distances(w.fourWay, from)
			for range 20 {
				to := w.plain.OpenCell(rng)
				w.check(t, &s, from, to, best[to.Y*w.plain.Cols+to.X], jps.Options{})
			}
			paused.Step(math.MaxInt)
			if path, result := paused.AppendResult(nil); result.Status == jps.Found {
				w.checkWalk(t, path, result, start, goal)
				if !result.Stale && !testmaps.Same(result.Cost, w.plain.Distance(start, goal, w.fourWay)) {
					t.Fatalf("seed %d: a search paused over Optimize gives %+v", seed, result)
				}
			}
		}
	}
}

func TestOptimizeSpeedsUpEveryOneOfManyIslands(t *testing.T) {
	const side, across = 48, 7
	island, plain := testmaps.Hills(side, side), testmaps.New(across*(side+1), across*(side+1), 0)
	for i := range plain.Costs {
		p := image.Pt(i%plain.Cols, i/plain.Cols)
		plain.Set(p, island.At(image.Pt(p.X%(side+1), p.Y%(side+1))))
	}
	live, optimized, rng := load(t, plain, jps.EightWay), load(t, plain, jps.EightWay), testmaps.Rand(1)
	optimized.Optimize()
	var s jps.Searcher
	for i := range across * across {
		corner, before, after := image.Pt(i%across, i/across).Mul(side+1), 0, 0
		for range 20 {
			from, to := island.OpenCell(rng).Add(corner), island.OpenCell(rng).Add(corner)
			_, want := s.AppendPath(nil, live.Map, from, to, jps.Options{})
			_, got := s.AppendPath(nil, optimized.Map, from, to, jps.Options{})
			if got.Status != want.Status || !testmaps.Same(got.Cost, want.Cost) {
				t.Fatalf("%v to %v: %+v, want %+v", from, to, got, want)
			}
			before, after = before+want.Stats.Expanded, after+got.Stats.Expanded
		}
		if after > before*3/4 {
			t.Errorf("island %d: %d nodes, and %d before", i, after, before)
		}
	}
}
