package smoothing

import (
	"image"
	"math"
)

// nook describes a position by the corner of its cell that it is nearest to. A
// body of at most half a cell can overlap only the three cells round that corner.
type nook struct {
	corner Vec
	inward Vec // ±1 on each axis, from the corner into the cell
	depth  Vec // of the position, in those directions

	wallX, wallY, wallXY bool // across the corner on either axis, or both
}

// nookOf looks up only the cells within reach of p.
func nookOf(g ground, p, reach Vec) nook {
	cell := p.cell()
	n := nook{corner: Vec{float64(cell.X), float64(cell.Y)}, inward: Vec{1, 1}}
	if p.X-n.corner.X > 0.5 {
		n.corner.X, n.inward.X = n.corner.X+1, -1
	}
	if p.Y-n.corner.Y > 0.5 {
		n.corner.Y, n.inward.Y = n.corner.Y+1, -1
	}
	n.depth = Vec{math.Abs(p.X - n.corner.X), math.Abs(p.Y - n.corner.Y)}
	nearX, nearY := n.depth.X < reach.X, n.depth.Y < reach.Y
	across := cell.Sub(image.Pt(int(n.inward.X), int(n.inward.Y)))
	n.wallX = nearX && g.wall(image.Pt(across.X, cell.Y))
	n.wallY = nearY && g.wall(image.Pt(cell.X, across.Y))
	n.wallXY = nearX && nearY && !n.wallX && !n.wallY && g.wall(across)
	return n
}

func (n nook) clear() bool { return !n.wallX && !n.wallY && !n.wallXY }

func (n nook) at(depth Vec) Vec {
	return n.corner.add(Vec{float64(depth.X * n.inward.X), float64(depth.Y * n.inward.Y)})
}

// Fit returns the point nearest to p, in p's cell, where a body overlaps no
// wall. Its radii are at most half a cell, and p is in an open cell.
func Fit(t *Terrain, p, radius Vec) Vec {
	if !p.on(t.Bounds()) || !radius.finite() {
		return p
	}
	radius = Vec{lesser(radius.X, 0.5), lesser(radius.Y, 0.5)}
	n := nookOf(ground{Terrain: t}, p, Vec{radius.X - tolerance, radius.Y - tolerance})
	if n.clear() {
		return p
	}
	depth := n.depth
	if n.wallX {
		depth.X = radius.X
	}
	if n.wallY {
		depth.Y = radius.Y
	}
	if n.wallXY {
		switch distance := (Vec{depth.X / radius.X, depth.Y / radius.Y}).length(); {
		case distance >= 1-tolerance:
			return p
		case distance < tolerance:
			depth = radius.scale(math.Sqrt2 / 2)
		default:
			depth = depth.scale(1 / distance)
		}
	}
	return n.at(depth)
}

// berth returns the first point on the way from p to its cell's centre where a
// box overlaps no wall. Going there makes no path through that centre longer.
func berth(g ground, p, box Vec) Vec {
	n := nookOf(g, p, Vec{box.X - tolerance, box.Y - tolerance})
	if n.clear() {
		return p
	}
	need := func(depth, want float64) float64 { return (want - depth) / (0.5 - depth) }
	part := 0.0
	if n.wallX {
		part = need(n.depth.X, box.X)
	}
	if n.wallY {
		part = greater(part, need(n.depth.Y, box.Y))
	}
	if n.wallXY {
		part = lesser(need(n.depth.X, box.X), need(n.depth.Y, box.Y))
	}
	return n.at(n.depth.toward(Vec{0.5, 0.5}, part))
}
