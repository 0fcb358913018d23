package jps_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/jps"
)

var algorithms = []jps.Algorithm{
	jps.JPS, jps.AStar, jps.WeightedAStar, jps.Greedy, jps.Dijkstra, jps.BFS, jps.Bidirectional, jps.BidirectionalGreedy,
}

func cheapest(a jps.Algorithm) bool {
	return a == jps.JPS || a == jps.AStar || a == jps.Dijkstra || a == jps.Bidirectional
}

// world is a Map and a plain copy for the oracles.
type world struct {
	*jps.Map
	plain   *testmaps.Map
	fourWay bool
}

func load(tb testing.TB, plain *testmaps.Map, moves jps.Moves) world {
	tb.Helper()
	m, err := jps.LoadMap(plain.Cols, plain.Rows, moves, plain.Costs)
	must(tb, err)
	return world{m, plain, moves == jps.FourWay}
}

// randomWorld goes through both move rules, with and without terrain.
func randomWorld(tb testing.TB, seed int) (w world, rng *rand.Rand, terrain bool) {
	rng, terrain = testmaps.Rand(seed), seed&1 != 0
	return load(tb, testmaps.Random(rng, terrain), jps.Moves(seed>>1&3/3)), rng, terrain
}

var must = testmaps.Must

func (w world) fill(tb testing.TB, r image.Rectangle, cost uint8) {
	tb.Helper()
	w.plain.Fill(r, cost)
	must(tb, w.Fill(r, cost))
}

// edit changes a cell, fills a rectangle, or scatters costs over one.
func (w world) edit(tb testing.TB, rng *rand.Rand, terrain bool) {
	tb.Helper()
	r := w.plain.Rect(rng, []int{1, 1, 4, 20}[rng.IntN(4)])
	if rng.IntN(3) > 0 {
		w.fill(tb, r, testmaps.Cost(rng, terrain))
		return
	}
	costs := make([]uint8, r.Dx()*r.Dy())
	for i := range costs {
		costs[i] = max(testmaps.Cost(rng, terrain), testmaps.Cost(rng, false))
		w.plain.Set(r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx())), costs[i])
	}
	must(tb, w.SetCosts(r, costs))
}

// checkWalk fails unless the path joins its ends legally at the stated cost.
func (w world) checkWalk(tb testing.TB, path []image.Point, result jps.Result, from, to image.Point) (moves int) {
	tb.Helper()
	cost, moves, err := w.plain.Walk(path, w.fourWay)
	if err != nil || len(path) == 0 || path[0] != from || path[len(path)-1] != to || !testmaps.Same(cost, result.Cost) {
		tb.Fatalf("%v to %v: path %v, %+v, walked at %v: %v", from, to, path, result, cost, err)
	}
	return moves
}

// check runs a search and holds it to its algorithm's promise.
func (w world) check(tb testing.TB, s *jps.Searcher, from, to image.Point, best float64, opt jps.Options) {
	tb.Helper()
	path, result := s.AppendPath(nil, w.Map, from, to, opt)
	want := jps.Found
	switch {
	case w.plain.At(from) == 0:
		want = jps.StartBlocked
	case w.plain.At(to) == 0:
		want = jps.GoalBlocked
	case math.IsInf(best, 1):
		want = jps.NoPath
	}
	if result.Status != want || want != jps.Found && (path != nil || result.Stats.Expanded != 0) {
		tb.Fatalf("%v to %v, %+v: %+v and path %v, want %v%v", from, to, opt, result, path, want, w.plain)
	}
	if want != jps.Found {
		return
	}
	moves := w.checkWalk(tb, path, result, from, to)
	ok := true
	switch {
	case opt.Heuristic == jps.Manhattan && !w.fourWay:
	case cheapest(opt.Algorithm):
		ok = testmaps.Same(result.Cost, best)
	case opt.Algorithm == jps.WeightedAStar:
		ok = result.Cost <= best*max(opt.Weight, 1)+1e-6 || opt.Weight == 0 && result.Cost <= best*jps.DefaultWeight+1e-6
	case opt.Algorithm == jps.BFS:
		ok = float64(moves) == w.plain.FewestMoves(from, to, w.fourWay)
	}
	if !ok {
		tb.Fatalf("%v to %v, %+v: cost %v in %d moves, and the best is %v%v", from, to, opt, result.Cost, moves, best, w.plain)
	}
}
