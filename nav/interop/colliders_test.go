package interop_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/interop"
)

func newGrid(tb testing.TB, cols, rows int) *nav.Grid {
	tb.Helper()
	g, err := nav.NewGrid(nav.Config{Cols: cols, Rows: rows})
	must(tb, err)
	return g
}

func newColliders(tb testing.TB, g *nav.Grid, space *shapeSpace, mask tags, cost uint8) *interop.Colliders {
	tb.Helper()
	c, err := interop.NewColliders(g, space, mask, cost)
	must(tb, err)
	return c
}

func TestShapesCoverTheirCells(t *testing.T) {
	middle := base{at: vector{2.5, 2.5}}
	chain := func(open bool, rotation float64, points ...vector) body {
		return &polygon{middle, points, !open, rotation, vector{1, 1}}
	}
	cup := []vector{{-2, -2}, {-2, 2}, {2, 2}, {2, -2}}
	for name, c := range map[string]struct {
		shape body
		want  string
	}{
		"circle":  {&circle{middle, 0.6}, "...../..#../.###./..#../....."},
		"scaled":  {box(middle, 3, 1), "...../...../.###./...../....."},
		"closed":  {chain(false, 0, cup...), "#####/#####/#####/#####/#####"},
		"open":    {chain(true, 0, cup...), "#...#/#...#/#...#/#...#/#####"},
		"rotated": {chain(true, math.Pi/2, cup...), "#####/....#/....#/....#/#####"},
		"concave": {chain(false, 0, cup[0], cup[1], cup[2], vector{2, 1}, vector{-1, 1}, vector{-1, -2}), "##.../##.../##.../#####/#####"},
		"line":    {chain(false, 0, cup[:2]...), "#..../#..../#..../#..../#...."},
		"empty":   {chain(false, 0), "...../...../...../...../....."},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGrid(t, 5, 5)
			must(t, newColliders(t, g, spaceOf(c.shape), 0, 0).Sync())
			wantGround(t, g, testmaps.Draw(c.want))
		})
	}
}

// drawAfresh lays the shapes over a grid from their fields, with no adapter.
func drawAfresh(tb testing.TB, g *nav.Grid, space *shapeSpace, mask tags, cost uint8) {
	tb.Helper()
	for _, shape := range space.shapes {
		config := nav.ObstacleConfig{At: nav.Vec(shape.Position()), Cost: cost}
		switch s := shape.(type) {
		case *circle:
			config.Shape = nav.Circle(s.radius)
		case *polygon:
			config.Angle, config.Shape.Closed = -s.rotation, s.Closed
			for _, p := range s.Points {
				config.Shape.Points = append(config.Shape.Points, nav.Vec{X: p.X * s.scale.X, Y: p.Y * s.scale.Y})
			}
		}
		if *shape.Tags()&mask != 0 {
			_, err := g.AddObstacle(config)
			must(tb, err)
		}
	}
}

// disturb makes one change to a space. A new shape takes the id.
func disturb(rng *rand.Rand, space *shapeSpace, id uint32) {
	within := func(lo, hi float64) vector { return vector{lo + (hi-lo)*rng.Float64(), lo + (hi-lo)*rng.Float64()} }
	fresh := base{id, within(-3, 23), tags(rng.IntN(8))}
	if len(space.shapes) == 0 || rng.IntN(5) == 0 {
		p := &polygon{base: fresh, Closed: rng.IntN(2) == 0, scale: vector{1, 1}}
		for range 1 + rng.IntN(6) {
			p.Points = append(p.Points, within(-3, 3))
		}
		space.shapes = append(space.shapes, []body{p, &circle{fresh, 3 * rng.Float64()}}[rng.IntN(2)])
		return
	}
	shape := space.shapes[rng.IntN(len(space.shapes))]
	c, isCircle := shape.(*circle)
	p, _ := shape.(*polygon)
	switch change := rng.IntN(11); {
	case change == 0:
		space.Remove(shape)
	case change == 1:
		*shape.Tags() = fresh.tags
	case change < 6:
		step := within(-2, 2)
		shape.(interface{ Move(x, y float64) }).Move(step.X, step.Y)
	case isCircle:
		c.radius = 3 * rng.Float64()
	case change == 6:
		p.rotation = 6 * rng.Float64()
	case change == 7:
		p.Closed = !p.Closed
	case change == 8:
		p.Points[rng.IntN(len(p.Points))] = within(-3, 3)
	case change == 9:
		p.Points = append(p.Points, within(-3, 3))
	default:
		p.scale = within(-2, 2)
	}
}

func TestSyncEqualsDrawingAfresh(t *testing.T) {
	for seed := range testmaps.Seeds(30) {
		rng, g, space := testmaps.Rand(seed), newGrid(t, 20, 20), spaceOf()
		walls, mud := newColliders(t, g, space, tagSolid|tagDoor, 0), newColliders(t, g, space, tagMud, 5)
		for frame := range 60 {
			for i := range rng.IntN(4) {
				disturb(rng, space, uint32(4*frame+i))
			}
			if rng.IntN(20) == 0 {
				walls.Clear()
			}
			must(t, errors.Join(walls.Sync(), mud.Sync()))
			want := newGrid(t, 20, 20)
			drawAfresh(t, want, space, tagSolid|tagDoor, 0)
			drawAfresh(t, want, space, tagMud, 5)
			wantGround(t, g, ground(want))
		}
		walls.Clear()
		mud.Clear()
		wantGround(t, g, testmaps.New(20, 20, 1))
	}
}

// ownPolygon hides the field that holds its outline.
type ownPolygon struct {
	*polygon
	Points int
}

func TestEditedPoints(t *testing.T) {
	p := &polygon{scale: vector{1, 1}}
	g, own := newGrid(t, 4, 1), newGrid(t, 4, 1)
	c, ownC := newColliders(t, g, spaceOf(p), 0, 0), newColliders(t, own, spaceOf(ownPolygon{polygon: p}), 0, 0)
	for _, step := range []struct {
		points []vector
		want   string
	}{
		{nil, "...."},
		{[]vector{{0.5, 0.5}, {1.5, 0.5}}, "##.."},
		{[]vector{{2.5, 0.5}, {3.5, 0.5}}, "..##"},
		{nil, "...."},
	} {
		p.Points = step.points
		must(t, errors.Join(c.Sync(), ownC.Refresh()))
		wantGround(t, g, testmaps.Draw(step.want))
		wantGround(t, own, testmaps.Draw(step.want))
	}
}

func TestAPolygonParkedFarAwayComesBackWhole(t *testing.T) {
	g, p := newGrid(t, 5, 1), box(base{at: vector{1e30, 1e30}}, 3, 1)
	c := newColliders(t, g, spaceOf(p), 0, 0)
	must(t, c.Sync())
	p.at = vector{2.5, 0.5}
	must(t, c.Sync())
	wantGround(t, g, testmaps.Draw(".###."))
}

func TestBadShapesAreNamedAndHoldUpNoOther(t *testing.T) {
	unknown, shrunk := &base{id: 11}, &circle{base{id: 12, at: vector{0.5, 0.5}}, 0.4}
	lost, good := box(base{id: 13, at: vector{2.5, 0.5}}, 1, 1), box(base{id: 14, at: vector{4.5, 0.5}}, 1, 1)
	g, space := newGrid(t, 6, 1), spaceOf(shrunk, lost, good)
	c := newColliders(t, g, space, 0, 0)
	must(t, c.Sync())

	space.shapes, shrunk.radius, lost.at.X = append(space.shapes, unknown), -1, math.NaN()
	good.Move(1, 0)
	for range 2 {
		err := c.Sync()
		for _, name := range []string{"shape 11 ", "shape 12 ", "shape 13 "} {
			if !errors.Is(err, nav.ErrInvalid) || !strings.Contains(err.Error(), name) {
				t.Fatalf("%sis missing from: %v", name, err)
			}
		}
		wantGround(t, g, testmaps.Draw("#.#..#"))
		shrunk.Move(1, 0)
	}

	space.Remove(unknown)
	shrunk.radius, lost.at.X = 0.4, 3.5
	must(t, c.Sync())
	wantGround(t, g, testmaps.Draw("..##.#"))
}

func TestCollidersRefuseNil(t *testing.T) {
	for g, space := range map[*nav.Grid]*shapeSpace{nil: spaceOf(), newGrid(t, 1, 1): nil} {
		if c, err := interop.NewColliders(g, space, 0, 0); c != nil || !errors.Is(err, nav.ErrInvalid) {
			t.Errorf("got %v", err)
		}
	}
}

func TestCollidersSyncAllocatesNothing(t *testing.T) {
	ball, crate := &circle{base{id: 1, at: vector{4, 4}}, 2}, box(base{id: 2, at: vector{9, 9}}, 3, 2)
	c := newColliders(t, newGrid(t, 16, 16), spaceOf(ball, crate, &polygon{base: base{id: 3}}, &base{id: 4}), 0, 0)
	for _, step := range []float64{0, 1.3} {
		if n := testing.AllocsPerRun(50, func() {
			step = -step
			ball.Move(step, 0)
			crate.Move(0, step)
			if c.Sync() == nil {
				t.Fatal("shape 4 was not reported")
			}
		}); n != 0 {
			t.Errorf("%v allocations with steps of %v", n, step)
		}
	}
}

func BenchmarkCollidersSync(b *testing.B) {
	rng, space := testmaps.Rand(1), spaceOf()
	for id := range uint32(100) {
		somewhere := func(id uint32) base { return base{id: id, at: vector{512 * rng.Float64(), 512 * rng.Float64()}} }
		space.shapes = append(space.shapes, &circle{somewhere(2 * id), 1.25}, box(somewhere(2*id+1), 2, 3))
	}
	c := newColliders(b, newGrid(b, 512, 512), space, 0, 0)
	must(b, c.Sync())
	b.ReportAllocs()
	for b.Loop() {
		must(b, c.Sync())
	}
}
