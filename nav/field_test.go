package nav_test

import (
	"image"
	"math"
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
