package smoothing_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/smoothing"
)

func Example() {
	terrain, _ := smoothing.NewTerrain(5, 2, []uint8{
		1, 1, 1, 1, 1,
		1, 1, 0, 1, 1,
	})
	var smoother smoothing.Smoother
	path, _ := smoother.AppendTaut(nil, terrain, smoothing.Route{
		Cells:  []image.Point{image.Pt(0, 1), image.Pt(1, 0), image.Pt(3, 0), image.Pt(4, 1)},
		From:   smoothing.Vec{X: 0.5, Y: 1.5},
		To:     smoothing.Vec{X: 4.5, Y: 1.5},
		Radius: smoothing.Vec{X: 0.25, Y: 0.25},
	})
	fmt.Printf("%.2f\n", path)
	// Output: [{0.50 1.50} {1.75 0.75} {3.25 0.75} {4.50 1.50}]
}

func route(xy ...int) smoothing.Route {
	var r smoothing.Route
	for i := 0; i < len(xy); i += 2 {
		r.Cells = append(r.Cells, image.Pt(xy[i], xy[i+1]))
	}
	r.From, r.To = center(r.Cells[0]), center(r.Cells[len(r.Cells)-1])
	return r
}

func TestShortcutPassesOnTheOtherSide(t *testing.T) {
	m := load(t, testmaps.Draw("......./..##.../......./......."))
	var s smoothing.Smoother
	if path, err := s.AppendTaut(nil, m.Terrain(), route(0, 2, 0, 0, 6, 0, 6, 3)); err != nil || len(path) != 2 {
		t.Errorf("got %v, %v", path, err)
	}
}

func TestBadRoutesAreRefused(t *testing.T) {
	terrain := load(t, testmaps.Draw("..../.#../....")).Terrain()
	elsewhere, wide, unknown := route(0, 0, 3, 0), route(0, 0, 3, 0), route(0, 0, 3, 0)
	elsewhere.To.X, wide.Radius.Y, unknown.From.Y = 2.5, 0.6, math.NaN()
	var s smoothing.Smoother
	for _, r := range []smoothing.Route{
		{}, elsewhere, wide, unknown, route(1, 1), route(0, 1, 3, 1), route(0, 1, 1, 0), route(0, 0, 2, 1), route(0, 0, 9, 0, 0, 0),
	} {
		if path, err := s.AppendTaut(nil, terrain, r); path != nil || !errors.Is(err, smoothing.ErrInvalid) {
			t.Errorf("%+v: got %v, %v", r, path, err)
		}
	}
	if _, err := s.AppendCurved(nil, terrain, route(0, 0), -1); !errors.Is(err, smoothing.ErrInvalid) {
		t.Errorf("a negative spacing gave %v", err)
	}
}

// A walk that crosses itself and doubles back is no shortest path, but is legal.
func TestRandomWalks(t *testing.T) {
	var s smoothing.Smoother
	for seed := range testmaps.Seeds(1000) {
		rng := testmaps.Rand(seed)
		plain := testmaps.Random(rng, seed%4 == 0)
		cells := []image.Point{plain.OpenCell(rng)}
		for range 100 {
			here := cells[len(cells)-1]
			next := here.Add(image.Pt(rng.IntN(3)-1, rng.IntN(3)-1))
			if _, legal := plain.Move(here, next, false); legal {
				cells = append(cells, next)
			}
		}
		if plain.At(cells[0]) == 0 {
			continue
		}
		radius := []float64{0, 0.3, 0.5}[seed%3]
		r := smoothing.Route{Cells: cells, From: somewhereIn(rng, cells[0]), To: somewhereIn(rng, cells[len(cells)-1]), Radius: vec{X: radius, Y: radius}}
		path, err := s.AppendTaut(nil, load(t, plain).Terrain(), r)
		if err != nil {
			t.Fatal(err)
		}
		if fault := findFault(plain, r, path); fault != "" {
			t.Fatalf("seed %d: %s\n%+v\n%v%v", seed, fault, r, path, plain)
		}
	}
}

func TestHalfACellIsKeptWhole(t *testing.T) {
	plain := testmaps.Draw(".....#.../........./..##...#.")
	var s smoothing.Smoother
	for i := range 6 {
		r := route(0, 1, 8, 1)
		r.From.Y += float64(i%3-1) / 1e6
		r.Radius = vec{X: 0.5, Y: 0.5}
		r.To.Y -= float64(i/3) / 1e6
		path, err := s.AppendTaut(nil, load(t, plain).Terrain(), r)
		if fault := findFault(plain, r, path); err != nil || fault != "" {
			t.Errorf("%v %s: %v", path, fault, err)
		}
	}
}

func TestGapSurvivesFloat32(t *testing.T) {
	plain := testmaps.New(16384, 3, 1)
	plain.Fill(image.Rect(16380, 1, 16381, 3), 0)
	var s smoothing.Smoother
	path, err := s.AppendTaut(nil, load(t, plain).Terrain(), route(16377, 2, 16379, 0, 16381, 0, 16383, 2))
	for i, p := range path {
		path[i] = vec{X: float64(float32(p.X)), Y: float64(float32(p.Y))}
	}
	if gap := testmaps.Clearance(plain, path, vec{X: 1, Y: 1}, 1); err != nil || len(path) != 4 || gap < smoothing.Gap {
		t.Errorf("%v keeps %v: %v", path, gap, err)
	}
}
