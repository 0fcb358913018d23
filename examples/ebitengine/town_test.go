package main

import (
	"image"
	"math"
	"testing"

	"github.com/gridnav/gridnav/nav"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testTown(t *testing.T) *town {
	t.Helper()
	town, err := newTown()
	must(t, err)
	return town
}

func distance(a, b nav.Vec) float64 {
	return math.Hypot(a.X-b.X, a.Y-b.Y)
}

func cellOf(p nav.Vec) image.Point {
	return image.Pt(int(p.X/cellSize), int(p.Y/cellSize))
}

// play runs one frame, in which nobody may outrun their speed or enter a wall.
func play(t *testing.T, town *town) {
	t.Helper()
	var before [population]nav.Vec
	for i, w := range town.walkers {
		before[i] = w.agent.Position()
	}
	must(t, town.update())
	for i, w := range town.walkers {
		from, to := before[i], w.agent.Position()
		entered := town.grid.Cost(cellOf(from)) != wall && town.grid.Cost(cellOf(to)) == wall
		if entered || distance(from, to) > w.speed+1e-9 {
			t.Fatalf("frame %d: walker %d went from %v to %v", town.frame, i, from, to)
		}
	}
}

// gather plays until everyone has stopped near the flag once.
func gather(t *testing.T, town *town) {
	t.Helper()
	came := map[int]bool{}
	for range 60 * 60 {
		play(t, town)
		for i, w := range town.walkers {
			if !w.busy && distance(w.agent.Position(), town.flag) < crowdRadius+cellSize {
				came[i] = true
			}
		}
		if len(came) == population {
			return
		}
	}
	t.Fatalf("only %d of %d came in a minute", len(came), population)
}

func TestLevelFillsTheWindow(t *testing.T) {
	if got := pixels(testTown(t).grid.Bounds()); got != image.Rect(0, 0, screenWidth, townHeight) {
		t.Errorf("the level covers %v", got)
	}
}

func TestEveryoneRunsErrands(t *testing.T) {
	town := testTown(t)
	arrived := map[int]bool{}
	for range 30 * 60 {
		play(t, town)
		for i, w := range town.walkers {
			if w.agent.State() == nav.Arrived {
				arrived[i] = true
			}
		}
	}
	if len(arrived) != population {
		t.Errorf("%d of %d finished an errand", len(arrived), population)
	}
}

func TestRallySurvivesEverySetting(t *testing.T) {
	for algorithm := range nav.BidirectionalGreedy + 1 {
		smoothing := nav.Smoothing(algorithm) % (nav.Curved + 1)
		t.Run(algorithm.String()+"/"+smoothing.String(), func(t *testing.T) {
			town := testTown(t)
			town.rally(cells(20, 22))
			play(t, town)
			must(t, town.configure(algorithm, smoothing, town.walkers))
			gather(t, town)
		})
	}
}

func TestAFastStrokeLeavesNoGap(t *testing.T) {
	town := testTown(t)
	west, east := cells(2.5, 2.5), cells(77.5, 20.5)
	from, to := cells(50, -3), cells(60, 45) // past both edges
	must(t, town.stroke(from, to, wall))
	if town.grid.Reachable(west, east, town.options) {
		t.Error("the wall has a gap")
	}
	must(t, town.stroke(from, to, grass))
	if !town.grid.Reachable(west, east, town.options) {
		t.Error("the wall is still there")
	}
}

func TestWalkersLeaveAWallPaintedOverThem(t *testing.T) {
	town := testTown(t)
	w := &town.walkers[0]
	must(t, town.paint(w.agent.Position(), wall))
	if town.grid.Cost(cellOf(w.agent.Position())) != wall {
		t.Fatal("the brush missed")
	}
	town.rally(cells(20, 22))
	gather(t, town)
}

func TestTraceFollowsTheAlgorithm(t *testing.T) {
	town := testTown(t)
	var jumps, flood search
	town.trace(&jumps, town.flag, cells(77, 37))
	must(t, town.configure(nav.Dijkstra, nav.Taut, town.walkers))
	town.trace(&flood, town.flag, cells(77, 37))
	if jumps.result.Status != nav.Found || math.Abs(jumps.result.Cost-flood.result.Cost) > 1e-6 {
		t.Errorf("JPS gave %+v and Dijkstra %+v", jumps.result, flood.result)
	}
	if len(jumps.visits) == 0 || len(jumps.visits) >= len(flood.visits) {
		t.Errorf("JPS visited %d nodes and Dijkstra %d", len(jumps.visits), len(flood.visits))
	}
}
