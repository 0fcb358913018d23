package main

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

type compareAnswer struct {
	From, To          [2]int
	Algorithms, Sweep []trial
}

func TestCompareAgreesWithTheOracle(t *testing.T) {
	grid, err := randomGrid(7, nav.EightWay)
	must(t, err)
	m := testmaps.New(40, 40, 1)
	for p := range cellsOf(grid) {
		m.Set(p, grid.Cost(p))
	}
	// Manhattan overestimates, so the yardstick must not be one of the rows.
	got := decoded[compareAnswer](t, exitOK, "compare", "--seed", "7", "--heuristic", "manhattan")
	best := m.Distance(image.Pt(got.From[0], got.From[1]), image.Pt(got.To[0], got.To[1]), false)
	if walls := countCosts(grid)[0]; walls != 400 || len(got.Algorithms) != 8 || len(got.Sweep) != 8 || best < 50 {
		t.Fatalf("%d walls, best %v, %+v", walls, best, got)
	}
	for _, row := range slices.Concat(got.Algorithms, got.Sweep) {
		if row.Status != "found" || math.Abs(best*(1+row.Excess/100)-row.Cost) > 1e-4 || row.Expanded == 0 || row.PeakOpen == 0 {
			t.Errorf("best %v: %+v", best, row)
		}
	}
}

func TestCompareTakesLists(t *testing.T) {
	got := decoded[compareAnswer](t, exitOK, "compare", "-a", "bfs,weighted_astar", "--weight", "4", "--weights", "1,4")
	if len(got.Algorithms) != 2 || got.Algorithms[1].Expanded != got.Sweep[1].Expanded || got.Sweep[0].Expanded <= got.Sweep[1].Expanded {
		t.Errorf("%+v", got)
	}
	inFolder(t, map[string]string{"yard.map": yard})
	stdout, _ := gridnav(t, exitNoPath, "compare", "yard.map", "--to", "4,0", "--png", "none.png")
	wantText(t, stdout, "0,0 to 4,0", "peak open", "no_path")
}
