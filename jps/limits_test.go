package jps_test

import (
	"errors"
	"image"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/jps"
)

func checkWinding(t *testing.T, cols, rows int, algorithms ...jps.Algorithm) {
	w := load(t, testmaps.Winding(cols, rows, 255), jps.EightWay)
	corridors := (rows + 1) / 2
	to, want := image.Pt(corridors%2*(cols-1), 2*corridors-2), 255*float64(corridors*(cols+1)-2)
	var s jps.Searcher
	for range 2 {
		for _, algorithm := range algorithms {
			if _, result := s.AppendPath(nil, w.Map, image.Point{}, to, jps.Options{Algorithm: algorithm, Weight: 1000}); result.Cost != want {
				t.Fatalf("%v: %+v, want cost %v", algorithm, result, want)
			}
		}
		w.Optimize()
	}
}

func TestLongDearPathsDoNotOverflow(t *testing.T) {
	checkWinding(t, jps.MaxSide, 15, algorithms...)
	checkWinding(t, 15, jps.MaxSide, algorithms...)
}

func TestTheLargestMap(t *testing.T) {
	if testing.Short() || !testmaps.Thorough() {
		t.Skip("needs 3 GB; set GRIDNAV_SEEDS to run it")
	}
	checkWinding(t, jps.MaxSide, jps.MaxCells/jps.MaxSide, jps.JPS)
}

func TestTiesGoTowardTheGoal(t *testing.T) {
	var s jps.Searcher
	for _, moves := range []jps.Moves{jps.EightWay, jps.FourWay} {
		w, rng := load(t, testmaps.New(60, 60, 1), moves), testmaps.Rand(1)
		for range 100 {
			from, to := w.plain.Cell(rng), w.plain.Cell(rng)
			path, result := s.AppendPath(nil, w.Map, from, to, jps.Options{Algorithm: jps.AStar})
			if moves := w.checkWalk(t, path, result, from, to); result.Stats.Expanded != moves {
				t.Fatalf("%v to %v: %d moves took %+v", from, to, moves, result.Stats)
			}
		}
	}
}

func TestBadInput(t *testing.T) {
	if _, err := jps.NewMap(jps.MaxSide, jps.MaxSide, jps.EightWay); !errors.Is(err, jps.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	if m, err := jps.LoadMap(2, 2, jps.EightWay, []uint8{1}); m != nil || !errors.Is(err, jps.ErrInvalid) {
		t.Errorf("got %v", err)
	}
	w := load(t, testmaps.Draw("../.."), jps.EightWay)
	if w.SetCost(image.Pt(2, 0), 0) == nil || w.SetCosts(w.Bounds(), nil) == nil || w.Fill(image.Rect(0, 0, 3, 1), 0) == nil || w.Cost(image.Point{}) != 1 {
		t.Error("a bad edit was taken")
	}
	var s jps.Searcher
	if _, result := s.AppendResult(nil); result.Status != jps.Unset || !s.Step(1) || s.AppendTrace(nil) != nil {
		t.Errorf("a new Searcher has %+v", result)
	}
	if _, result := s.AppendPath(nil, w.Map, image.Pt(-1, 0), image.Point{}, jps.Options{}); result.Status != jps.OutOfBounds {
		t.Errorf("got %+v", result)
	}
}

func TestOpeningAPocketAfterOptimize(t *testing.T) {
	var s jps.Searcher
	for seed := range testmaps.Seeds(40) {
		// A walled room that is too small for landmarks of its own gets two doors.
		rng, room := testmaps.Rand(seed), image.Rect(30, 20, 38, 70)
		w := load(t, testmaps.New(130, 130, 1), jps.EightWay)
		w.fill(t, room.Inset(-20).Intersect(image.Rect(18, 0, 50, 130)), 0)
		w.fill(t, room, 1)
		for range 20 {
			w.fill(t, image.Rect(0, 0, 1, 1).Add(room.Min).Add(image.Pt(rng.IntN(8), rng.IntN(50))), 0)
		}
		w.Optimize()
		w.fill(t, image.Rect(0, 20, 30, 22), 1)
		w.fill(t, image.Rect(38, 68, 60, 70), 1)
		from := image.Pt(5, 5)
		best := w.plain.Distances(false, from)
		for range 30 {
			to := w.plain.OpenCell(rng)
			w.check(t, &s, from, to, best[to.Y*w.plain.Cols+to.X], jps.Options{})
		}
	}
}
