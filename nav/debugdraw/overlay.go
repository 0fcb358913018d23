package debugdraw

import (
	"image"
	"math"
	"slices"
	"sync"

	"github.com/gridnav/gridnav/nav"
)

func (s *Scene) drawOverlay(c *canvas) {
	if len(s.Trace) > 0 {
		s.drawTrace(c)
	}
	if s.Field != nil {
		s.drawField(c)
	}
	// The halo keeps a path visible along walls and on any ground.
	c.polyline(s.Path, c.pen+1, haloInk)
	c.polyline(s.Raw, c.pen/3, rawInk)
	c.polyline(s.Path, c.pen, pathInk)

	mark := max(3.5*c.pen, min(c.cell/3, 12), 5)
	for _, at := range s.Starts {
		c.disc(c.place(at), mark+1.5, haloInk)
		c.disc(c.place(at), mark, startInk)
	}
	for _, at := range s.Goals {
		c.diamond(c.place(at), 0.9*mark+1.5, haloInk)
		c.diamond(c.place(at), 0.9*mark, goalInk)
	}
}

// bitmaps lends a bit for each pixel.
var bitmaps = sync.Pool{New: func() any { return new([]uint64) }}

// drawTrace marks each block of pixels once, since tints add up: a trace may list a
// cell often, and many cells may share a pixel. Closed wins over open.
func (s *Scene) drawTrace(c *canvas) {
	bitmap := bitmaps.Get().(*[]uint64)
	defer bitmaps.Put(bitmap)
	words := c.size.X*c.size.Y/64 + 1
	*bitmap = slices.Grow((*bitmap)[:0], words)[:words]
	marked := *bitmap
	clear(marked)

	// A trace has a wide body's top left cells.
	shift := c.ground.Body().Sub(image.Pt(1, 1)).Div(2)
	dots := s.Options.Algorithm == nav.JPS && !c.crowdedBy(len(s.Trace))
	for _, closed := range [...]bool{true, false} {
		for i := range s.Trace {
			cell := s.Trace[i].Cell.Add(shift)
			if s.Trace[i].Closed != closed || !cell.In(c.view) {
				continue
			}
			p := c.corner(cell)
			if bit := uint(p.Y*c.size.X + p.X); marked[bit/64]&(1<<(bit%64)) == 0 {
				marked[bit/64] |= 1 << (bit % 64)
				c.visit(c.block(cell), closed, dots)
			}
		}
	}
}

func (c *canvas) dotRadius() float64 { return max(c.cell/4, 2*c.pen) }

// crowdedBy reports whether so many dots would hide the map and each other.
func (c *canvas) crowdedBy(dots int) bool {
	radius := c.dotRadius()
	return 2*radius > c.cell && float64(dots)*radius*radius > float64(c.size.X*c.size.Y)/25
}

func (c *canvas) visit(r image.Rectangle, closed, dot bool) {
	switch {
	case dot:
		at := nav.Vec{X: float64(r.Min.X+r.Max.X) / 2, Y: float64(r.Min.Y+r.Max.Y) / 2}
		if c.disc(at, c.dotRadius(), jumpInk); !closed {
			c.disc(at, c.dotRadius()*0.7, openInk)
		}
	case closed:
		c.tint(r, closedInk, whole*2/5)
	case c.cell >= ruledCell:
		r = r.Inset(int(c.cell / 6))
		c.tint(r, wallInk, whole*2/3)
		c.tint(r.Inset(1), openInk, whole)
	default:
		c.tint(r, openInk, whole)
	}
}

// drawField draws an arrow in every cell, or in as many as have room for one.
func (s *Scene) drawField(c *canvas) {
	every := int(math.Ceil(14 * c.pen / max(c.cell, 1e-3)))
	if c.cell >= 14 {
		every = 1
	}
	// Arrows keep to the same cells while the view scrolls.
	cells, half := c.view.Intersect(s.Grid.Bounds()), 0.3*c.cell*float64(every)
	for y := cells.Min.Y/every*every + every/2; y < cells.Max.Y; y += every {
		for x := cells.Min.X/every*every + every/2; x < cells.Max.X; x += every {
			at := s.Grid.Center(image.Pt(x, y))
			if way, ok := s.Field.Direction(at); ok {
				c.arrow(c.place(at), c.place(nav.Vec{X: at.X + way.X, Y: at.Y + way.Y}), half)
			}
		}
	}
}

// arrow draws one of a half length that is centred on a point and aims at another,
// or a dot if they are the same.
func (c *canvas) arrow(at, aim nav.Vec, half float64) {
	radius, length := max(0.6, half/12), math.Hypot(aim.X-at.X, aim.Y-at.Y)
	if length == 0 {
		c.disc(at, 3*radius, arrowInk)
		return
	}
	x, y := (aim.X-at.X)*half/length, (aim.Y-at.Y)*half/length
	point := func(along, across float64) nav.Vec {
		return nav.Vec{X: at.X + along*x - across*y, Y: at.Y + along*y + across*x}
	}
	for _, tail := range [...]nav.Vec{point(-1, 0), point(0.25, 0.5), point(0.25, -0.5)} {
		c.line(tail, point(1, 0), radius, arrowInk)
	}
}
