package raster

import "math"

// The oracle looks at one cell at a time, in world units, and measures
// distances. It shares no geometry with the rasterizer.

type rect struct{ lo, hi Point }

// cell returns a cell's rectangle, grown by a share of its size.
func (r *Rasterizer) cell(x, y int, grow float64) rect {
	at := func(x, y float64) Point {
		return Point{r.origin.X + x*r.cellSize.X, r.origin.Y + y*r.cellSize.Y}
	}
	return rect{at(float64(x)-grow, float64(y)-grow), at(float64(x+1)+grow, float64(y+1)+grow)}
}

func (c rect) center() Point { return Point{(c.lo.X + c.hi.X) / 2, (c.lo.Y + c.hi.Y) / 2} }

func (c rect) holds(p Point) bool {
	return c.lo.X <= p.X && p.X <= c.hi.X && c.lo.Y <= p.Y && p.Y <= c.hi.Y
}

func cross(a, b, p Point) float64 { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }

func pointToSegment(p, a, b Point) float64 {
	dx, dy, t := b.X-a.X, b.Y-a.Y, 0.0
	if a != b {
		t = min(1, max(0, ((p.X-a.X)*dx+(p.Y-a.Y)*dy)/(dx*dx+dy*dy)))
	}
	return math.Hypot(a.X+t*dx-p.X, a.Y+t*dy-p.Y)
}

func segmentToSegment(a, b, c, d Point) float64 {
	const noise = 1e-18 // of collinear segments, which the distances below handle
	if cross(a, b, c)*cross(a, b, d) < -noise && cross(c, d, a)*cross(c, d, b) < -noise {
		return 0
	}
	return min(pointToSegment(a, c, d), pointToSegment(b, c, d), pointToSegment(c, a, b), pointToSegment(d, a, b))
}

func segments(s Shape) (all [][2]Point) {
	for i, p := range s.Points {
		if next := (i + 1) % len(s.Points); next > 0 || s.Closed || i == 0 {
			all = append(all, [2]Point{p, s.Points[next]})
		}
	}
	return all
}

// touches reports whether the shape and the rectangle share a point.
func touches(s Shape, c rect) bool {
	corners := []Point{c.lo, {c.hi.X, c.lo.Y}, c.hi, {c.lo.X, c.hi.Y}}
	mid, turned := c.center(), 0.0
	for _, e := range segments(s) {
		a, b := e[0], e[1]
		for i, p := range corners {
			if c.holds(a) || segmentToSegment(a, b, p, corners[(i+1)%4]) <= s.Radius+1e-11 {
				return true
			}
		}
		turned += math.Atan2(cross(mid, a, b), (a.X-mid.X)*(b.X-mid.X)+(a.Y-mid.Y)*(b.Y-mid.Y))
	}
	return s.Closed && math.Abs(turned) > math.Pi
}
