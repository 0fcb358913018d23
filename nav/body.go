package nav

import (
	"image"
	"math"
	"slices"

	"github.com/gridnav/gridnav/smoothing"
)

// A body is a unit's profile, radius and way of walking, worked out for one grid. Its methods
// take positions in cells.
type body struct {
	layer   *layer
	radius  smoothing.Vec // in cells
	aligned bool          // its paths hold cell centres only

	// In its layer the body is at its position less offset, and has the
	// radius inner: at most half a cell. Both are what they would be for a
	// point or a narrow body.
	offset Vec
	inner  smoothing.Vec
}

// bodyFor takes valid options.
func (g *Grid) bodyFor(opt *Options) body {
	profile := &g.profiles[opt.Profile.index]
	radius, aligned := opt.Radius, opt.Smoothing == GridAligned || profile.Moves == FourWay
	if radius == 0 {
		if radius = profile.Radius; radius == 0 && opt.Profile.index == 0 {
			return body{layer: g.plain(), aligned: aligned}
		}
	}
	r := Vec{radius, radius}.div(g.config.CellSize)
	cells := func(r float64) int { return max(1, int(math.Ceil(r+r-1e-10))) } // forgive the division its rounding
	size := image.Pt(cells(r.X), cells(r.Y))
	offset := Vec{float64(size.X-1) / 2, float64(size.Y-1) / 2}
	return body{
		layer: g.layerFor(opt.Profile.index, size), radius: smoothing.Vec(r), aligned: aligned,
		offset: offset, inner: smoothing.Vec{X: min(r.X-offset.X, 0.5), Y: min(r.Y-offset.Y, 0.5)},
	}
}

// Register tells the grid that a profile and radius are in real use, so that
// Optimize speeds them up too. Points and bodies up to a cell wide with the zero
// Profile need no registering, and Navigator.AddAgent does it by itself.
func (g *Grid) Register(opt Options) error {
	err := g.Check(opt)
	if err == nil {
		g.bodyFor(&opt).layer.registered = true
	}
	return err
}

func (b *body) wide() bool { return b.layer != b.layer.narrow }

func (b *body) open(cell image.Point) bool { return b.layer.Cost(cell) != 0 }

// joins reports whether a path leads from a cell to any of some others.
func (b *body) joins(cell image.Point, others []image.Point) bool {
	region := b.layer.Region(cell)
	return region != 0 && slices.ContainsFunc(others, func(other image.Point) bool { return b.layer.Region(other) == region })
}

// inLayer returns where a body at p is in its layer.
func (b *body) inLayer(p Vec) smoothing.Vec { return smoothing.Vec(p.Sub(b.offset)) }

// cell returns the layer's cell for a body at p.
func (b *body) cell(p Vec) image.Point { return cellOf(p.Sub(b.offset)) }

// center is the inverse of cell.
func (b *body) center(cell image.Point) Vec { return centerOf(cell).Add(b.offset) }

// within returns the position nearest to p that is in a cell of the layer, as a
// position in that layer.
func (b *body) within(cell image.Point, p Vec) smoothing.Vec {
	if p = p.Sub(b.offset); cellOf(p) == cell {
		return smoothing.Vec(p)
	}
	const edge = 0.5 - smoothing.Gap - smoothing.Gap/4
	c := centerOf(cell)
	return smoothing.Vec{X: min(max(p.X, c.X-edge), c.X+edge), Y: min(max(p.Y, c.Y-edge), c.Y+edge)}
}

// fit returns the position nearest to p where the body fits in a cell of the layer.
func (b *body) fit(cell image.Point, p Vec) Vec {
	return Vec(smoothing.Fit(b.layer.Terrain(), b.within(cell, p), b.inner)).Add(b.offset)
}

// passes reports whether the whole body can move straight from p to q.
func (b *body) passes(p, q Vec) bool {
	return smoothing.Visible(b.layer.narrow.Terrain(), smoothing.Vec(p), smoothing.Vec(q), b.radius)
}

// fits reports whether the body overlaps no wall at p.
func (b *body) fits(p Vec) bool { return b.passes(p, p) }

// sees reports whether the body's centre can move straight from p to q, where it fits.
func (b *body) sees(p, q Vec) bool {
	q = p.toward(q, 0.999) // an end on a cell's corner would be moved off it, and the line off any others
	return smoothing.Visible(b.layer.narrow.Terrain(), smoothing.Vec(p), smoothing.Vec(q), smoothing.Vec{})
}

// buried reports whether the body's centre is in a wall.
func (b *body) buried(p Vec) bool { return b.layer.narrow.Cost(cellOf(p)) == 0 }

// standing returns the open cell of the layer that a body at p belongs to. For a
// wide body near a wall that is not the one under it, but the nearest one that it
// can step to: clear of walls if it is clear now, and else with its centre at least.
func (b *body) standing(p Vec) (cell image.Point, ok bool) {
	if cell = b.cell(p); b.open(cell) {
		return cell, true
	}
	if !b.wide() || b.buried(p) {
		return cell, false
	}
	var ties [8]image.Point
	fits := b.fits(p)
	cells := b.appendNearest(ties[:0], p, float64(max(b.layer.size.X, b.layer.size.Y)), func(q Vec) bool {
		return fits && b.passes(p, q) || !fits && b.sees(p, q)
	})
	if len(cells) == 0 {
		return cell, false
	}
	return cells[0], true
}

// onMap returns the cell on the map that is nearest to a cell.
func (b *body) onMap(cell image.Point) image.Point {
	size := b.layer.Bounds().Max
	return image.Pt(min(max(cell.X, 0), size.X-1), min(max(cell.Y, 0), size.Y-1))
}
