package smoothing

import (
	"image"
	"math"

	"github.com/gridnav/gridnav/internal/board"
)

// Vec is a position or a pair of radii, in cells. Cell (x, y) covers x to x+1
// and y to y+1.
type Vec struct{ X, Y float64 }

// Terrain is a map as smoothing sees it: walls, and open cells with costs. Get
// one from NewTerrain, or from jps.Map.Terrain, which follows that map's edits.
type Terrain = board.Terrain

// NewTerrain returns a Terrain with a copy of the costs, given row by row. A cost
// of 0 is a wall.
func NewTerrain(cols, rows int, costs []uint8) (*Terrain, error) {
	if err := board.CheckSize(cols, rows); err != nil {
		return nil, err
	}
	bounds := image.Rect(0, 0, cols, rows)
	if err := board.CheckCosts(bounds, bounds, len(costs)); err != nil {
		return nil, err
	}
	b := board.New(cols, rows, false)
	t := board.NewTerrain(b)
	board.UpdateTerrain(t, b.Set(bounds, costs, cols))
	return t, nil
}

// ground is a Terrain on which, if only is not 0, all other costs count as wall.
type ground struct {
	*Terrain
	only uint8
}

func (g ground) wall(p image.Point) bool {
	cost := g.Cost(p)
	return cost == 0 || g.only != 0 && cost != g.only
}

// Every product in this package is rounded by an explicit float64(), because
// otherwise some processors fuse it with an addition and get another result.

func (a Vec) add(b Vec) Vec       { return Vec{a.X + b.X, a.Y + b.Y} }
func (a Vec) sub(b Vec) Vec       { return Vec{a.X - b.X, a.Y - b.Y} }
func (a Vec) scale(k float64) Vec { return Vec{float64(a.X * k), float64(a.Y * k)} }
func (a Vec) dot(b Vec) float64   { return float64(a.X*b.X) + float64(a.Y*b.Y) }
func (a Vec) cross(b Vec) float64 { return float64(a.X*b.Y) - float64(a.Y*b.X) }
func (a Vec) length() float64     { return math.Sqrt(a.dot(a)) }

func (a Vec) toward(b Vec, fraction float64) Vec { return a.add(b.sub(a).scale(fraction)) }

// cell returns the cell of a position on the map.
func (a Vec) cell() image.Point { return image.Point{X: int(a.X), Y: int(a.Y)} }

func center(p image.Point) Vec { return Vec{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// finite looks at bits, since comparing a NaN traps in a host that asks for it.
func (a Vec) finite() bool {
	const exponent = 0x7ff << 52
	return math.Float64bits(a.X)&exponent != exponent && math.Float64bits(a.Y)&exponent != exponent
}

func (a Vec) on(bounds image.Rectangle) bool {
	return a.finite() && a.X >= 0 && a.Y >= 0 && a.X < float64(bounds.Max.X) && a.Y < float64(bounds.Max.Y)
}

// lesser and greater are min and max without the care for NaN and -0 that makes
// the built-in ones slow on floats.

func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

func clamp(v, lo, hi float64) float64 { return lesser(greater(v, lo), hi) }
