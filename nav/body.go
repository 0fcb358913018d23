package nav

import (
	"image"
	"math"

	"github.com/gridnav/gridnav/smoothing"
)

// A body is a unit's profile and radius, worked out for one grid. Its methods
// take positions in cells.
type body struct {
	layer  *layer
	radius smoothing.Vec // in cells

	// In its layer the body is at its position less offset, and has the
	// radius inner: at most half a cell. Both are what they would be for a
	// point or a narrow body.
	offset Vec
	inner  smoothing.Vec
}

// bodyFor takes valid options.
func (g *Grid) bodyFor(opt *Options) body {
	radius := opt.Radius
	if radius == 0 {
		if radius = g.profiles[opt.Profile.index].Radius; radius == 0 && opt.Profile.index == 0 {
			return body{layer: g.base}
		}
	}
	r := Vec{radius, radius}.div(g.config.CellSize)
	cells := func(r float64) int { return max(1, int(math.Ceil(r+r-1e-10))) } // forgive the division its rounding
	size := image.Pt(cells(r.X), cells(r.Y))
	offset := Vec{float64(size.X-1) / 2, float64(size.Y-1) / 2}
	return body{
		layer: g.layerFor(opt.Profile.index, size), radius: smoothing.Vec(r),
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

// cell returns the layer's cell for a body at p.
func (b *body) cell(p Vec) image.Point { return cellOf(p.sub(b.offset)) }

// center is the inverse of cell.
func (b *body) center(cell image.Point) Vec { return centerOf(cell).add(b.offset) }

// within returns the position nearest to p that is in a cell of the layer, as a
// position in that layer.
func (b *body) within(cell image.Point, p Vec) smoothing.Vec {
	if p = p.sub(b.offset); cellOf(p) == cell {
		return smoothing.Vec(p)
	}
	const edge = 0.5 - smoothing.Gap - smoothing.Gap/4
	c := centerOf(cell)
	return smoothing.Vec{X: min(max(p.X, c.X-edge), c.X+edge), Y: min(max(p.Y, c.Y-edge), c.Y+edge)}
}

// fit returns the position nearest to p where the body fits in a cell of the layer.
func (b *body) fit(cell image.Point, p Vec) Vec {
	return Vec(smoothing.Fit(b.layer.Terrain(), b.within(cell, p), b.inner)).add(b.offset)
}

// passes reports whether the whole body can move straight from p to q.
func (b *body) passes(p, q Vec) bool {
	return smoothing.Visible(b.layer.narrow.Terrain(), smoothing.Vec(p), smoothing.Vec(q), b.radius)
}

// fits reports whether the body overlaps no wall at p.
func (b *body) fits(p Vec) bool { return b.passes(p, p) }

// sees reports whether the body's centre can move straight from p to q.
func (b *body) sees(p, q Vec) bool {
	return smoothing.Visible(b.layer.narrow.Terrain(), smoothing.Vec(p), smoothing.Vec(q), smoothing.Vec{})
}

// buried reports whether the body's centre is in a wall.
func (b *body) buried(p Vec) bool { return b.layer.narrow.Cost(cellOf(p)) == 0 }

// standing returns the open cell of the layer that a body at p belongs to. For a
// wide body near a wall that is not the one under it, but the nearest one that it
// can step to: clear of walls if it is clear now, and else with its centre at least.
func (b *body) standing(p Vec) (cell image.Point, ok bool) {
	if cell = b.cell(p); b.layer.Cost(cell) != 0 {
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

// appendExits appends the open cells of a body's layer that are nearest to p, which
// is in a wall. If an obstacle makes that wall, the way out crosses no wall of the
// terrain: a cart does not push a unit through the side of a house.
func (g *Grid) appendExits(dst []image.Point, b *body, p Vec) []image.Point {
	costs := &g.profiles[b.layer.profile].Costs
	solid := func(p Vec) bool { return costs[g.Cost(cellOf(p))] == 0 }
	if solid(p) {
		return b.appendNearest(dst, p, 2*MaxSide, func(Vec) bool { return true })
	}
	return b.appendNearest(dst, p, 2*MaxSide, func(q Vec) bool {
		steps := floor(2*q.sub(p).length()) + 1
		for i, at := 1, p; i <= steps; i++ {
			next := p.toward(q, float64(i)/float64(steps))
			if solid(next) || solid(Vec{at.X, next.Y}) && solid(Vec{next.X, at.Y}) {
				return false
			}
			at = next
		}
		return true
	})
}

// appendNearest appends the open cells that tie for the nearest accepted position
// to p, up to a limit in cells. It looks at rows further and further from p, and
// in each at the nearest open cell to either side.
func (b *body) appendNearest(dst []image.Point, p Vec, limit float64, accept func(Vec) bool) []image.Point {
	const tie = 1e-9
	own, terrain, found := b.onMap(b.cell(p)), b.layer.Terrain(), len(dst)
	slack := float64(b.layer.size.Y) // how far p can be from the row of own
	for i := 0; float64(i/2)-slack <= limit && i <= 2*terrain.Bounds().Max.Y; i++ {
		y := own.Y + (i+1)/2*(1-i&1*2)
		if y < 0 || y >= terrain.Bounds().Max.Y {
			continue
		}
		columns := []int{own.X, -1}
		if terrain.Cost(image.Pt(own.X, y)) == 0 {
			wall := terrain.Run(own.X, y)
			columns[0], columns[1] = int(wall.Lo)-1, int(wall.Hi)
		}
		for _, x := range columns {
			if cell := image.Pt(x, y); terrain.Cost(cell) != 0 {
				q := b.fit(cell, p)
				if distance := q.sub(p).length(); distance <= limit+tie && accept(q) {
					if distance < limit-tie {
						dst, limit = dst[:found], distance
					}
					dst = append(dst, cell)
				}
			}
		}
	}
	return dst
}
