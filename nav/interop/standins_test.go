package interop_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

// These types have the methods that the adapters use of pathing and resolv.

type coord struct{ X, Y int }

// A tileLayer gives the cost of each tile, and from blocked on, of a blocked one.
type tileLayer [16]uint8

const blocked = 8

type tileGrid struct {
	*testmaps.Map // of tiles
	cell          image.Point
}

func (g *tileGrid) NumCols() int { return g.Cols }
func (g *tileGrid) NumRows() int { return g.Rows }

func (g *tileGrid) GetCellCost(c coord, l tileLayer) uint8 { return l[g.At(image.Point(c))] }

func (g *tileGrid) CoordToPos(c coord) (x, y float64) {
	return float64(c.X*g.cell.X + g.cell.X/2), float64(c.Y*g.cell.Y + g.cell.Y/2)
}

type vector struct{ X, Y float64 }

type tags uint64

const (
	tagSolid tags = 1 << iota
	tagDoor
	tagMud
)

type body interface {
	ID() uint32
	Position() vector
	Tags() *tags
}

// A base alone is neither a circle nor a polygon.
type base struct {
	id   uint32
	at   vector
	tags tags
}

func (b *base) ID() uint32       { return b.id }
func (b *base) Position() vector { return b.at }
func (b *base) Tags() *tags      { return &b.tags }

func (b *base) Move(x, y float64) { b.at = vector{b.at.X + x, b.at.Y + y} }

type circle struct {
	base
	radius float64
}

func (c *circle) Radius() float64 { return c.radius }

type polygon struct {
	base
	Points   []vector
	Closed   bool
	rotation float64
	scale    vector
}

func box(b base, w, h float64) *polygon {
	return &polygon{base: b, scale: vector{w, h}, Closed: true, Points: []vector{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}}
}

func (p *polygon) Rotation() float64 { return p.rotation }
func (p *polygon) Scale() vector     { return p.scale }

// Transformed allocates and turns from Y toward X, as resolv does.
func (p *polygon) Transformed() (world []vector) {
	sin, cos := math.Sincos(p.rotation)
	for _, q := range p.Points {
		x, y := q.X*p.scale.X, q.Y*p.scale.Y
		world = append(world, vector{p.at.X + x*cos + y*sin, p.at.Y - x*sin + y*cos})
	}
	return world
}

// SATAxes has an axis for each edge. Only their number matters here.
func (p *polygon) SATAxes() []vector {
	if !p.Closed || len(p.Points) <= 2 {
		return make([]vector, max(len(p.Points)-1, 0))
	}
	return make([]vector, len(p.Points))
}

type shapeSpace struct{ shapes []body }

func spaceOf(shapes ...body) *shapeSpace { return &shapeSpace{shapes} }

func (s *shapeSpace) ForEachShape(visit func(body, int, int) bool) {
	for i, shape := range s.shapes {
		if !visit(shape, i, len(s.shapes)) {
			return
		}
	}
}

func (s *shapeSpace) Remove(shape body) {
	s.shapes = slices.DeleteFunc(s.shapes, func(b body) bool { return b == shape })
}

var must = testmaps.Must

// ground returns what each cell costs, obstacles included.
func ground(g *nav.Grid) *testmaps.Map {
	m := testmaps.New(g.Config().Cols, g.Config().Rows, 0)
	for i := range m.Costs {
		m.Costs[i] = g.CostAt(g.Center(image.Pt(i%m.Cols, i/m.Cols)), nav.Options{})
	}
	return m
}

func wantGround(tb testing.TB, g *nav.Grid, want *testmaps.Map) {
	tb.Helper()
	if got := ground(g); !slices.Equal(got.Costs, want.Costs) {
		tb.Fatalf("the grid is\n%v\nwant\n%v", got, want)
	}
}
