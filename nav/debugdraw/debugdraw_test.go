package debugdraw

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

var must = testmaps.Must

// gridOf has oblong cells away from the origin, so that no conversion can be skipped.
func gridOf(tb testing.TB, m *testmaps.Map) *nav.Grid {
	g, err := nav.NewGrid(nav.Config{Cols: m.Cols, Rows: m.Rows, CellSize: nav.Vec{X: 4, Y: 2}, Origin: nav.Vec{X: -9, Y: 7}})
	must(tb, err)
	must(tb, g.SetCosts(g.Bounds(), m.Costs))
	return g
}

func searched(g *nav.Grid, from, to image.Point, opt nav.Options) *Scene {
	s := &Scene{Grid: g, Options: opt, Starts: []nav.Vec{g.Center(from)}, Goals: []nav.Vec{g.Center(to)}}
	finder := nav.NewFinder(g)
	s.Path, _ = finder.AppendPath(nil, s.Starts[0], s.Goals[0], opt)
	s.Trace = finder.AppendTrace(nil)
	return s
}

func drawn(tb testing.TB, s *Scene, width, height int) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, width, height))
	must(tb, s.Draw(dst))
	return dst
}

// middles draws 20 pixels to a cell, and returns the colour in the middle of each.
func middles(t *testing.T, s *Scene) func(x, y int) color.RGBA {
	size := s.Grid.Bounds().Max.Mul(20)
	dst := drawn(t, s, size.X, size.Y)
	return func(x, y int) color.RGBA { return dst.RGBAAt(20*x+10, 20*y+10) }
}

func TestMapShowsCostsObstaclesAndProfiles(t *testing.T) {
	s := &Scene{Grid: gridOf(t, testmaps.Draw(".#29."))}
	_, err := s.Grid.AddObstacle(nav.ObstacleConfig{Shape: nav.Circle(0.1), At: s.Grid.Center(image.Pt(4, 0))})
	must(t, err)
	at := middles(t, s)
	if at(0, 0) != floorInk || at(1, 0) != wallInk || at(4, 0) != wallInk || at(2, 0).G >= at(0, 0).G || at(3, 0).G >= at(2, 0).G {
		t.Error(at(0, 0), at(1, 0), at(2, 0), at(3, 0), at(4, 0))
	}
	s.Options.Profile, err = s.Grid.AddProfile(nav.ProfileConfig{Costs: [256]uint8{9: 1}})
	must(t, err)
	if at = middles(t, s); at(0, 0) != wallInk || at(3, 0) != floorInk {
		t.Error("for a swimmer:", at(0, 0), at(3, 0))
	}
}

func TestOnlyTightCellsAreMarked(t *testing.T) {
	at := middles(t, &Scene{Grid: gridOf(t, testmaps.Draw("../../##/../##")), Options: nav.Options{Radius: 2}})
	if at(0, 0) != floorInk || at(1, 1) != floorInk || at(0, 3) == floorInk || at(0, 2) != wallInk {
		t.Error(at(0, 0), at(1, 1), at(0, 2), at(0, 3))
	}
}

func TestAProfilesRadiusCentresTheTrace(t *testing.T) {
	g := gridOf(t, testmaps.New(9, 9, 1))
	profile, err := g.AddProfile(nav.ProfileConfig{Costs: [256]uint8{1: 1}, Radius: 6}) // 3 cells by 6
	must(t, err)
	at := middles(t, &Scene{Grid: g, Options: nav.Options{Profile: profile}, Trace: []nav.Visit{{Cell: image.Pt(2, 2), Closed: true}}})
	if at(3, 4) != jumpInk || at(2, 2) == jumpInk {
		t.Error(at(3, 4), at(2, 2))
	}
}

func TestRegionsDiffer(t *testing.T) {
	at := middles(t, &Scene{Grid: gridOf(t, testmaps.Draw(".#.#.#.")), Regions: true})
	if inks := map[color.RGBA]bool{at(0, 0): true, at(2, 0): true, at(4, 0): true, at(6, 0): true, floorInk: true}; len(inks) != 5 || at(1, 0) != wallInk {
		t.Error(inks)
	}
}

func TestTracePathAndEnds(t *testing.T) {
	g := gridOf(t, testmaps.New(5, 2, 1))
	s := searched(g, image.Pt(0, 0), image.Pt(4, 0), nav.Options{Algorithm: nav.AStar})
	s.Raw = []nav.Vec{g.Center(image.Pt(3, 1)), g.Center(image.Pt(4, 1))}
	s.Trace = []nav.Visit{{Cell: image.Pt(0, 1)}, {Cell: image.Pt(1, 1)}, {Cell: image.Pt(0, 1), Closed: true},
		{Cell: image.Pt(0, 1), Closed: true}, {Cell: image.Pt(2, 1), Closed: true}}
	at := middles(t, s)
	if at(0, 0) != startInk || at(2, 0) != pathInk || at(4, 0) != goalInk || at(3, 1) == floorInk {
		t.Error("path:", at(0, 0), at(2, 0), at(4, 0), at(3, 1))
	}
	if at(1, 1) != openInk || at(0, 1) != at(2, 1) || at(0, 1) == floorInk {
		t.Error("trace:", at(0, 1), at(1, 1), at(2, 1))
	}
	s.Options.Algorithm = nav.JPS
	if at = middles(t, s); at(0, 1) != jumpInk || at(1, 1) != openInk {
		t.Error("jump points:", at(0, 1), at(1, 1))
	}
}

func TestCrowdedJumpPointsStayInTheirCells(t *testing.T) {
	s := &Scene{Grid: gridOf(t, testmaps.New(500, 4, 1))}
	for x := range 500 {
		s.Trace = append(s.Trace, nav.Visit{Cell: image.Pt(x, 0), Closed: true})
	}
	if dst := drawn(t, s, 2500, 20); dst.RGBAAt(2, 2) == floorInk || dst.RGBAAt(2, 7) != floorInk {
		t.Error(dst.RGBAAt(2, 2), dst.RGBAAt(2, 7))
	}
}

func TestArrowsPointAtTheGoal(t *testing.T) {
	g := gridOf(t, testmaps.New(3, 1, 1))
	field, err := nav.NewField(g, []nav.Goal{{At: g.Center(image.Pt(1, 0))}}, nav.Options{})
	must(t, err)
	dst := image.NewRGBA(image.Rect(0, 0, 120, 40))
	must(t, (&Scene{Grid: g, Field: field}).DrawOverlay(dst))
	ink := func(x0 int) (sum int) { // in half a cell; an arrow's head has more than its tail
		for i := range 20 * 40 {
			sum += int(dst.RGBAAt(x0+i%20, i/20).A)
		}
		return sum
	}
	if ink(0) == 0 || ink(20) <= ink(0) || ink(80) <= ink(100) || dst.RGBAAt(0, 0).A != 0 {
		t.Error(ink(0), ink(20), ink(80), ink(100))
	}
}

func TestAThinWallSurvivesShrinking(t *testing.T) {
	for x := range 23 {
		m := testmaps.New(23, 4, 1)
		m.Fill(image.Rect(x, 0, x+1, 4), 0)
		if dst := drawn(t, &Scene{Grid: gridOf(t, m)}, 5, 1); dst.RGBAAt(x*5/23, 0).G > floorInk.G-40 {
			t.Errorf("column %d: %v", x, dst.Pix)
		}
	}
}

// Whatever the view and the size, drawing into part of a used image gives the same
// pixels as a new image, and leaves the rest alone.
func TestRedrawingIsDrawingAfresh(t *testing.T) {
	for seed := range testmaps.Seeds(150) {
		rng := testmaps.Rand(seed)
		m := testmaps.Random(rng, true)
		s := searched(gridOf(t, m), m.OpenCell(rng), m.OpenCell(rng), nav.Options{Algorithm: nav.Algorithm(seed % 8), Radius: float64(seed % 3)})
		s.Field, _ = nav.NewField(s.Grid, []nav.Goal{{At: s.Goals[0]}}, s.Options)
		if s.Regions = seed%2 == 0; seed%5 < 3 {
			s.View = m.Rect(rng, 30).Inset(-2)
		}
		s.Raw = []nav.Vec{s.Starts[0], {X: 1e9, Y: -1e9}, {X: math.NaN()}, {Y: math.Inf(1)}, {X: 1e300}, s.Goals[0]}
		s.Goals = append(s.Goals, s.Raw...)
		want := drawn(t, s, 1+rng.IntN(120), 1+rng.IntN(120))

		used := image.NewRGBA(want.Rect.Inset(-3).Add(image.Pt(-50, 11)))
		copy(used.Pix, bytes.Repeat([]byte{7}, len(used.Pix)))
		part := used.Rect.Inset(3)
		must(t, s.Draw(used.SubImage(part).(*image.RGBA)))
		for i := range len(used.Pix) / 4 {
			p, ink := used.Rect.Min.Add(image.Pt(i%used.Rect.Dx(), i/used.Rect.Dx())), color.RGBA{7, 7, 7, 7}
			if p.In(part) {
				ink = want.RGBAAt(p.X-part.Min.X, p.Y-part.Min.Y)
			}
			if got := used.RGBAAt(p.X, p.Y); got != ink || p.In(part) && got.A != 255 {
				t.Fatalf("seed %d: %v is %v, want %v", seed, p, got, ink)
			}
		}
	}
}

func TestAViewIsACrop(t *testing.T) {
	s := searched(gridOf(t, testmaps.Draw("....../.##3../...#../......")), image.Pt(0, 0), image.Pt(5, 3), nav.Options{})
	all := drawn(t, s, 96, 64)
	s.View = image.Rect(2, 1, 6, 3)
	part := drawn(t, s, 64, 32)
	for y := range 32 {
		if !bytes.Equal(part.Pix[y*part.Stride:][:4*64], all.Pix[all.PixOffset(32, 16+y):][:4*64]) {
			t.Fatalf("line %d differs", y)
		}
	}
}

func TestImageSize(t *testing.T) {
	for cells, want := range map[image.Point]image.Point{{20, 20}: {100, 40}, {30, 90}: {60, 100}, {1000, 1}: {100, 1}} {
		dst, err := (&Scene{Grid: gridOf(t, testmaps.New(cells.X, cells.Y, 1))}).Image(100)
		must(t, err)
		if dst.Rect.Size() != want {
			t.Errorf("%v cells: %v, want %v", cells, dst.Rect, want)
		}
	}
}

func TestBadScenesChangeNothing(t *testing.T) {
	g, dst := gridOf(t, testmaps.New(2, 2, 1)), image.NewRGBA(image.Rect(0, 0, 4, 4))
	_, small := (&Scene{Grid: g}).Image(0)
	_, large := (&Scene{Grid: g}).Image(MaxSide + 1)
	for i, err := range []error{
		small, large, (&Scene{}).Draw(dst), (&Scene{Grid: g}).Draw(nil),
		(&Scene{Grid: g, Options: nav.Options{Radius: -1}}).DrawOverlay(dst),
		(&Scene{Grid: g, View: image.Rect(1, 1, 1, 5)}).Draw(dst),
		(&Scene{Grid: g, View: image.Rect(0, 0, math.MaxInt, 5)}).Draw(dst),
	} {
		if !errors.Is(err, nav.ErrInvalid) || slices.Max(dst.Pix) != 0 {
			t.Errorf("case %d: %v", i, err)
		}
	}
	must(t, (&Scene{Grid: g}).Draw(new(image.RGBA)))
}

func TestRedrawingAllocatesNothing(t *testing.T) {
	s := searched(gridOf(t, testmaps.Draw("..../.#2./....")), image.Pt(0, 0), image.Pt(3, 2), nav.Options{Radius: 1})
	s.Field, _ = nav.NewField(s.Grid, []nav.Goal{{At: s.Goals[0]}}, s.Options)
	s.Regions = true
	dst := drawn(t, s, 64, 64)
	// The mean is rounded down, which forgives a pool that the race detector drains now and then.
	if n := testing.AllocsPerRun(1000, func() { _ = s.Draw(dst) }); n > 0 {
		t.Error(n, "allocations")
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, side := range []int{20, 256, 2048} {
		m, rng := testmaps.Town(side, side), testmaps.Rand(1)
		s := searched(gridOf(b, m), m.OpenCell(rng), m.OpenCell(rng), nav.Options{Algorithm: nav.AStar})
		dst := drawn(b, s, 1024, 1024)
		for _, way := range []struct {
			name string
			draw func(*image.RGBA) error
		}{{"all", s.Draw}, {"overlay", s.DrawOverlay}} {
			b.Run(fmt.Sprint(side, "/", way.name), func(b *testing.B) {
				for b.Loop() {
					must(b, way.draw(dst))
				}
			})
		}
	}
}
