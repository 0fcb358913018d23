package testmaps

import (
	"image"
	"math"
	"slices"
)

// XY is any of the library's position types.
type XY interface{ ~struct{ X, Y float64 } }

type vec = struct{ X, Y float64 }

// Clearance returns how near a path in cells comes to a wall or the map's edge,
// up to limit. Distances are measured with cells of the given size.
func Clearance[V XY](m *Map, path []V, cell V, limit float64) float64 {
	size := vec(cell)
	for i := range path {
		a, b := vec(path[max(i-1, 0)]), vec(path[i])
		padX, padY := limit/size.X+1, limit/size.Y+1
		for y := int(min(a.Y, b.Y) - padY - 1); y <= int(max(a.Y, b.Y)+padY); y++ {
			for x := int(min(a.X, b.X) - padX - 1); x <= int(max(a.X, b.X)+padX); x++ {
				if m.At(image.Pt(x, y)) == 0 {
					at := func(p vec) vec { return vec{(p.X - float64(x)) * size.X, (p.Y - float64(y)) * size.Y} }
					limit = min(limit, toBox(at(a), at(b), size))
				}
			}
		}
	}
	return limit
}

// toBox returns the distance from a segment to the box from the origin to size.
func toBox(a, b, size vec) float64 {
	outside := func(p vec) float64 { return math.Hypot(max(-p.X, 0, p.X-size.X), max(-p.Y, 0, p.Y-size.Y)) }
	least := min(outside(a), outside(b))
	dx, dy := b.X-a.X, b.Y-a.Y
	if dx == 0 && dy == 0 {
		return least
	}
	var left, right bool
	for _, c := range []vec{{0, 0}, {size.X, 0}, {0, size.Y}, size} {
		t := min(max(((c.X-a.X)*dx+(c.Y-a.Y)*dy)/(dx*dx+dy*dy), 0), 1)
		least = min(least, math.Hypot(a.X+t*dx-c.X, a.Y+t*dy-c.Y))
		side := dx*(c.Y-a.Y) - dy*(c.X-a.X)
		left, right = left || side <= 0, right || side >= 0
	}
	if left && right && min(a.X, b.X) <= size.X && max(a.X, b.X) >= 0 && min(a.Y, b.Y) <= size.Y && max(a.Y, b.Y) >= 0 {
		return 0
	}
	return least
}

// PathCost returns the cost of a path in cells, by cutting it at every grid line.
func PathCost[V XY](m *Map, path []V) (cost float64) {
	for i := 1; i < len(path); i++ {
		a, b := vec(path[i-1]), vec(path[i])
		cuts := []float64{0, 1}
		for _, ends := range [][2]float64{{a.X, b.X}, {a.Y, b.Y}} {
			for line := math.Floor(min(ends[0], ends[1])) + 1; line < max(ends[0], ends[1]); line++ {
				cuts = append(cuts, (line-ends[0])/(ends[1]-ends[0]))
			}
		}
		slices.Sort(cuts)
		for j, t := range cuts[1:] {
			middle := (t + cuts[j]) / 2
			cell := image.Pt(int(a.X+middle*(b.X-a.X)), int(a.Y+middle*(b.Y-a.Y)))
			cost += (t - cuts[j]) * math.Hypot(b.X-a.X, b.Y-a.Y) * float64(m.At(cell))
		}
	}
	return cost
}
