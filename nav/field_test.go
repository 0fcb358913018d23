package nav_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

func TestFieldsMatchDijkstraAndAreSafeWhenStale(t *testing.T) {
	for seed := range testmaps.Seeds(120) {
		rng, four := testmaps.Rand(seed), seed%5 == 0
		w := load(t, testmaps.Random(rng, seed%2 == 0), nav.Config{Moves: nav.Moves(1 - min(seed%5, 1))})
		var sources []image.Point
		var goals []nav.Goal
		for range 1 + rng.IntN(3) {
			sources = append(sources, w.plain.OpenCell(rng))
			goals = append(goals, nav.Goal{At: w.Center(sources[len(sources)-1])})
		}
		field, err := nav.NewField(w.Grid, goals, nav.Options{})
		must(t, err)
		for range 3 {
			best := w.plain.Distances(four, sources...)
			for i := range best {
				cell := image.Pt(i%w.plain.Cols, i/w.plain.Cols)
				cost, ok := field.Cost(w.Center(cell))
				next, leads := step(field, w, cell)
				price, legal := w.plain.Move(cell, next, four)
				if ok == math.IsInf(best[i], 1) || ok != leads || ok && !testmaps.Same(cost, best[i]) ||
					ok && cost > 0 && (!legal || !testmaps.Same(cost, price+best[next.Y*w.plain.Cols+next.X])) {
					t.Fatalf("seed %d: %v costs %v and leads to %v, want cost %v", seed, cell, cost, next, best[i])
				}
			}
			for range 6 {
				w.fill(t, w.plain.Rect(rng, 4), testmaps.Cost(rng, seed%2 == 0))
				field.Repair(rng.IntN(40))
				cell := w.plain.OpenCell(rng)
				for steps := 0; ; steps++ {
					next, _ := step(field, w, cell)
					if next == cell {
						break
					}
					if _, legal := w.plain.Move(cell, next, four); !legal || steps > len(best) {
						t.Fatalf("seed %d: the stale field leads from %v to %v", seed, cell, next)
					}
					cell = next
				}
			}
			for done := false; !done; {
				done = field.Repair(1 << rng.IntN(30))
			}
		}
	}
}

func TestAMendedFieldEqualsANewOne(t *testing.T) {
	// In the extra seed, an edit moves a wide body's goal and changes no cell of its layer.
	for _, seed := range append(slices.Collect(testmaps.Seeds(40)), 860) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Awkwards[seed%len(testmaps.Awkwards)].Make(80), nav.Config{Moves: nav.Moves(seed % 4 / 3)})
		opt := nav.Options{Radius: radii[rng.IntN(8)], AllowBlockedGoal: seed%2 == 0}
		goals := []nav.Goal{{At: w.Center(w.plain.OpenCell(rng))}, {At: w.Center(w.plain.OpenCell(rng)), Range: float64(rng.IntN(4))}}
		field, err := nav.NewField(w.Grid, goals, opt)
		must(t, err)
		for range 12 {
			for done := false; !done; done = field.Repair(1<<rng.IntN(18)) && rng.IntN(2) == 0 {
				switch cell, _ := w.CellAt(goals[1].At); rng.IntN(16) {
				case 0:
					goals[0].At = w.Center(w.plain.OpenCell(rng))
					must(t, field.SetGoals(goals))
				case 1:
					w.set(t, cell, uint8(rng.IntN(2)))
				case 2, 3, 4, 5, 6, 7, 8:
					w.fill(t, w.plain.Rect(rng, 4), testmaps.Cost(rng, seed%3 == 0))
				}
			}
			fresh, _ := nav.NewField(w.Grid, goals, opt)
			for i := range w.plain.Costs {
				at := w.Center(image.Pt(i%w.plain.Cols, i/w.plain.Cols))
				want, _ := fresh.Cost(at)
				if got, _ := field.Cost(at); got != want {
					t.Fatalf("seed %d: %v costs %v, want %v", seed, at, got, want)
				}
			}
		}
	}
}

func TestASmallEditIsASmallRepair(t *testing.T) {
	w := load(t, testmaps.Hills(512, 512), nav.Config{})
	field, err := nav.NewField(w.Grid, []nav.Goal{{At: v(20, 20), Range: 9}}, nav.Options{})
	must(t, err)
	for i := range 4 {
		w.fill(t, image.Rect(480, 470, 484, 474), uint8(i%2))
		frames := 1
		for !field.Repair(nav.DefaultBudget) {
			frames++
		}
		if i > 0 && frames > 1 { // the first makes the second copy
			t.Errorf("edit %d took %d frames", i, frames)
		}
	}
}

// step returns the cell that a field points to from a cell's centre.
func step(field *nav.Field, w world, cell image.Point) (image.Point, bool) {
	way, ok := field.Direction(w.Center(cell))
	return cell.Add(image.Pt(int(math.Round(way.X)), int(math.Round(way.Y)))), ok
}

func TestReplannerEqualsAFreshSearch(t *testing.T) {
	for seed := range testmaps.Seeds(150) {
		rng, four := testmaps.Rand(seed), seed%5 == 0
		w := load(t, testmaps.Random(rng, seed%2 == 0), nav.Config{Moves: nav.Moves(1 - min(seed%5, 1))})
		r, from, to := nav.NewReplanner(w.Grid), w.plain.OpenCell(rng), w.plain.OpenCell(rng)
		for range 25 {
			path, result := r.AppendPath(nil, w.Center(from), w.Center(to), nav.Options{Smoothing: nav.GridAligned})
			cells, best := w.cells(path), w.plain.Distance(from, to, four)
			cost, _, err := w.plain.Walk(cells, four)
			if (path == nil) != math.IsInf(best, 1) || path != nil && (err != nil || !testmaps.Same(cost, best) || !testmaps.Same(result.Cost, best)) {
				t.Fatalf("seed %d: %v %+v, want cost %v: %v", seed, cells, result, best, err)
			}
			switch rng.IntN(8) {
			case 0:
				from = w.plain.OpenCell(rng)
			case 1, 2:
				if len(cells) > 2 {
					from = cells[1]
				}
			case 3, 4:
				if len(cells) > 2 {
					w.set(t, cells[1+rng.IntN(len(cells)-2)], testmaps.Cost(rng, seed%2 == 0))
				}
			}
			for range rng.IntN(4) {
				w.fill(t, w.plain.Rect(rng, 3), max(testmaps.Cost(rng, seed%2 == 0), testmaps.Cost(rng, false)))
			}
		}
	}
}

func TestWouldDisconnectAgreesWithBuilding(t *testing.T) {
	cut := 0
	for seed := range testmaps.Seeds(300) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, false), nav.Config{})
		f, width := nav.NewFinder(w.Grid), 1+seed%3/2
		block, opt := image.Pt(width, width), nav.Options{Radius: float64(width) / 2}
		for range 6 {
			layer := eroded(w.plain, block)
			a, b, footprint := layer.OpenCell(rng), layer.OpenCell(rng), w.plain.Rect(rng, 8)
			if layer.At(a) == 0 || layer.At(b) == 0 {
				continue
			}
			before := w.Reachable(w.over(a, block), w.over(b, block), opt)
			got := f.WouldDisconnect(footprint, w.over(a, block), w.over(b, block), opt)
			if before != w.Reachable(w.over(a, block), w.over(b, block), opt) {
				t.Fatalf("seed %d: asking changed the grid", seed)
			}
			w.fill(t, footprint, 0)
			if want := math.IsInf(eroded(w.plain, block).Distance(a, b, false), 1); got != want {
				t.Fatalf("seed %d: %v between %v and %v: got %v%v", seed, footprint, a, b, got, w.plain)
			}
			if got && before {
				cut++
			}
		}
	}
	if cut == 0 {
		t.Error("nothing was ever cut off")
	}
}
