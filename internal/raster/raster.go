// Package raster turns shapes in world units into the cells that they cover.
//
// A shape covers the cells whose interior it overlaps, so a box on cell borders
// covers just the cells inside it. A part with no thickness that lies on a
// border overlaps no interior, and takes the cells to its right or below it.
// Thus every point of a shape is in or on a covered cell, and no move that
// keeps from cutting corners can cross it.
//
// Results are the same on every platform: each product that feeds a sum is
// rounded first, so that the compiler cannot fuse the two.
package raster

import (
	"errors"
	"math"
)

const (
	// An overlap under slack cells is taken for rounding error: 0.3 is meant
	// to be on a border of cells 0.1 wide.
	slack = 1e-7

	// Coordinates are held to far cells, so that their sums stay finite.
	far = 0x1p1021

	// Up to maxSide, a float64 resolves much less than slack.
	maxSide = 1 << 20
)

// ErrGrid is New's error.
var ErrGrid = errors.New("grid needs 1 to 1048576 cells a side, a finite origin and a finite, positive cell size")

// Span is the cells of row Y from X0 up to but not including X1.
type Span struct{ Y, X0, X1 int32 }

// Rasterizer holds a grid's geometry and working memory, for one goroutine.
type Rasterizer struct {
	cols, rows       int32
	origin, cellSize Point

	// The shape at hand, in cells. Oblong cells give it two radii.
	points []Point
	radius Point
	filled bool

	edges  []sweptEdge
	pieces []piece
}

// New returns a Rasterizer for a grid whose top left corner is at origin.
func New(cols, rows int, origin, cellSize Point) (*Rasterizer, error) {
	if min(cols, rows) < 1 || max(cols, rows) > maxSide ||
		!origin.finite() || !cellSize.finite() || min(cellSize.X, cellSize.Y) <= 0 {
		return nil, ErrGrid
	}
	return &Rasterizer{cols: int32(cols), rows: int32(rows), origin: origin, cellSize: cellSize}, nil
}

// AppendSpans appends the cells of the grid that s covers, sorted by row and
// then by column. No two spans overlap or touch. On an error dst comes back as
// it was. Once warm, it allocates nothing.
//
// Time grows with the edges and the grid rows that each one crosses. Any finite
// shape is accepted, but a slanted edge is placed only as precisely as a float64
// holds its nearer end: to a cell, if that is 1e15 cells away.
func (r *Rasterizer) AppendSpans(dst []Span, s Shape) ([]Span, error) {
	if err := s.Check(); err != nil {
		return dst, err
	}
	lo, hi := r.load(s)
	first, end := r.rowsOf(lo.Y, hi.Y)
	if first >= end || hi.X+r.radius.X < 0 || lo.X-r.radius.X > float64(r.cols) {
		return dst, nil
	}
	if len(r.points) <= 2 {
		return r.appendCapsule(dst, first, end), nil
	}
	if r.filled {
		if side := convexSide(r.points); side != 0 {
			return r.appendConvex(dst, first, end, side), nil
		}
	}
	return r.appendSwept(dst), nil
}

// load converts s to cells, drops repeated points and returns their bounds.
func (r *Rasterizer) load(s Shape) (lo, hi Point) {
	points := r.points[:0]
	lo, hi = Point{far, far}, Point{-far, -far}
	for _, p := range s.Points {
		p = Point{snap((p.X - r.origin.X) / r.cellSize.X), snap((p.Y - r.origin.Y) / r.cellSize.Y)}
		if len(points) == 0 || p != points[len(points)-1] {
			points = append(points, p)
			lo, hi = Point{min(lo.X, p.X), min(lo.Y, p.Y)}, Point{max(hi.X, p.X), max(hi.Y, p.Y)}
		}
	}
	if last := len(points) - 1; s.Closed && last > 0 && points[0] == points[last] {
		points = points[:last]
	}
	r.points, r.filled, r.radius = points, s.Closed, Point{}
	if s.Radius > 0 {
		// Any thickness at all must outlast the slack.
		r.radius.X = clamp(s.Radius/r.cellSize.X, 2*slack, far/2)
		r.radius.Y = clamp(s.Radius/r.cellSize.Y, 2*slack, far/2)
	}
	return lo, hi
}

// rowsOf returns the grid rows within the radius of the heights top to bottom.
func (r *Rasterizer) rowsOf(top, bottom float64) (first, end int32) {
	first = borderBefore(top-r.radius.Y, r.rows)
	end = max(borderAfter(bottom+r.radius.Y, r.rows), first+1)
	return max(first, 0), min(end, r.rows)
}

// clip returns the cells between two borders that are on the grid. If the two
// are one, the shape lies along it, and takes the cell on its right.
func (r *Rasterizer) clip(y, x0, x1 int32) (s Span, ok bool) {
	s = Span{y, max(x0, 0), min(max(x1, x0+1), r.cols)}
	return s, s.X0 < s.X1
}

// borderBefore rounds v down to a cell border, from -1 to cells+1.
func borderBefore(v float64, cells int32) int32 {
	return int32(clamp(v, -1, float64(cells+1))+(1+slack)) - 1
}

// borderAfter rounds v up to a cell border, from -1 to cells+1.
func borderAfter(v float64, cells int32) int32 {
	return int32(clamp(v, -1, float64(cells+1))+(2-slack)) - 1
}

// snap moves a coordinate onto a border that is very near it. It reaches past
// the slack, or rounding could drop a row that holds much of a nearly flat edge.
func snap(v float64) float64 {
	v = clamp(v, -far, far)
	if border := math.Floor(v + 2*slack); v-border <= 2*slack {
		return border
	}
	return v
}

func clamp(v, lo, hi float64) float64 {
	if v < lo {
		return lo
	}
	if v > hi {
		return hi
	}
	return v
}
