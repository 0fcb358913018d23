package smoothing_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/jps"
	"github.com/gridnav/gridnav/smoothing"
)

type vec = smoothing.Vec

func load(tb testing.TB, plain *testmaps.Map) *jps.Map {
	tb.Helper()
	m, err := jps.LoadMap(plain.Cols, plain.Rows, jps.EightWay, plain.Costs)
	testmaps.Must(tb, err)
	return m
}

func center(p image.Point) vec { return vec{X: float64(p.X) + 0.5, Y: float64(p.Y) + 0.5} }

// somewhereIn favours the awkward places: borders, corners and the centre.
func somewhereIn(rng *rand.Rand, p image.Point) vec {
	part := func() float64 {
		return []float64{0, 0.5, 0.5, 0.5 + (rng.Float64()-0.5)/1e4, 0.999999, rng.Float64(), rng.Float64()}[rng.IntN(7)]
	}
	return vec{X: float64(p.X) + part(), Y: float64(p.Y) + part()}
}

// room measures clearance in units of the body's radii, so 1 is touching.
func room(m *testmaps.Map, radius vec, path ...vec) float64 {
	return testmaps.Clearance(m, path, vec{X: 1 / radius.X, Y: 1 / radius.Y}, 2)
}

func TestRaycastAgreesWithPlainGeometry(t *testing.T) {
	for seed := range testmaps.Seeds(300) {
		rng := testmaps.Rand(seed)
		plain := testmaps.Random(rng, seed%2 == 0)
		standalone, err := smoothing.NewTerrain(plain.Cols, plain.Rows, plain.Costs)
		if err != nil {
			t.Fatal(err)
		}
		for _, terrain := range []*smoothing.Terrain{load(t, plain).Terrain(), standalone} {
			for range 15 {
				from := plain.OpenCell(rng)
				a, b := somewhereIn(rng, from), somewhereIn(rng, from.Add(image.Pt(rng.IntN(21)-10, rng.IntN(21)-10).Mul(rng.IntN(2))))
				radius := vec{X: 0.01 + rng.Float64()*rng.Float64()*2, Y: 0.01 + rng.Float64()/2}
				hit := smoothing.Raycast(terrain, a, b, radius)
				stop := vec{X: a.X + (b.X-a.X)*hit.Fraction, Y: a.Y + (b.Y-a.Y)*hit.Fraction}
				if hit.Blocked != (room(plain, radius, a, b) < 1) ||
					hit.Fraction > 0 && room(plain, radius, a, stop) < 1-1e-6 ||
					hit.Blocked && (room(plain, radius, stop) > 1+1e-6 || plain.At(hit.Cell) != 0) {
					t.Fatalf("seed %d: %v to %v, radius %v: %+v%v", seed, a, b, radius, hit, plain)
				}
				if b.X >= 0 && b.Y >= 0 && plain.At(image.Pt(int(b.X), int(b.Y))) != 0 {
					if got, want := smoothing.Cost(terrain, []vec{a, b}), testmaps.PathCost(plain, []vec{a, b}); !testmaps.Same(got, want) {
						t.Fatalf("seed %d: %v to %v costs %v, want %v", seed, a, b, got, want)
					}
				}
			}
		}
	}
}

func TestSmoothPathsAreClearAndNoDearer(t *testing.T) {
	var searcher jps.Searcher
	var smoother smoothing.Smoother
	for seed := range testmaps.Seeds(600) {
		rng := testmaps.Rand(seed)
		plain := testmaps.Random(rng, seed%2 == 0)
		m := load(t, plain)
		for range 6 {
			from, to := plain.OpenCell(rng), plain.OpenCell(rng)
			cells, result := searcher.AppendPath(nil, m, from, to, jps.Options{Algorithm: []jps.Algorithm{jps.JPS, jps.BFS, jps.Greedy}[rng.IntN(3)]})
			if result.Status != jps.Found {
				continue
			}
			r := smoothing.Route{Cells: cells, From: somewhereIn(rng, from), To: somewhereIn(rng, to)}
			if rng.IntN(3) > 0 {
				r.Radius = []vec{{X: 0.5, Y: 0.5}, {X: 0.3, Y: 0.3}, {X: 0.4999, Y: 0.1}, {X: 0.05, Y: 0.5}}[rng.IntN(4)]
			}
			taut, err1 := smoother.AppendTaut(nil, m.Terrain(), r)
			curved, err2 := smoother.AppendCurved(nil, m.Terrain(), r, rng.Float64())
			if err1 != nil || err2 != nil {
				t.Fatal(err1, err2)
			}
			for _, path := range [][]vec{taut, curved} {
				if fault := findFault(plain, r, path); fault != "" {
					t.Fatalf("seed %d: %s\n%+v\n%v%v", seed, fault, r, path, plain)
				}
			}
		}
	}
}

func findFault(plain *testmaps.Map, r smoothing.Route, path []vec) string {
	point := r.Radius == vec{}
	fits := func(p vec) bool { return point || room(plain, r.Radius, p) >= 1 }
	if path[0] != r.From || fits(r.To) && path[len(path)-1] != r.To {
		return "wrong ends"
	}
	if len(slices.Compact(slices.Clone(path))) != len(path) {
		return "a point is repeated"
	}
	if r.From == r.To {
		return ""
	}
	gap, inner := vec{X: smoothing.Gap, Y: smoothing.Gap}, slices.Clone(path)
	if point {
		// Legs from ends that hug a wall keep less of a gap, but never enter one.
		for _, i := range []int{0, len(path) - 1} {
			inner[i] = vec{X: max(inner[i].X, math.Floor(inner[i].X)+1e-6), Y: max(inner[i].Y, math.Floor(inner[i].Y)+1e-6)}
		}
		if room(plain, gap, inner...) == 0 {
			return "touches a wall"
		}
		if room(plain, gap, r.To) < 1.2 {
			inner = inner[:len(inner)-1]
		}
		if room(plain, gap, r.From) < 1.2 {
			inner = inner[1:]
		}
		if room(plain, gap, inner...) < 1-1e-6 {
			return "keeps no gap"
		}
	} else if !fits(r.From) {
		inner = inner[1:]
	}
	if !point && room(plain, r.Radius, inner...) < 1-1e-7 {
		return "overlaps a wall"
	}
	walk := []vec{r.From}
	for _, cell := range r.Cells {
		walk = append(walk, center(cell))
	}
	if fits(r.From) && fits(r.To) && testmaps.PathCost(plain, path) > testmaps.PathCost(plain, append(walk, r.To))+1e-6 {
		return "dearer than the grid path"
	}
	return ""
}
