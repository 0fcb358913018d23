package raster

import "math"

// A convex shape has one span a row, so it needs no sorting. Most moving
// obstacles are convex.

// appendCapsule draws a shape of one or two points.
func (r *Rasterizer) appendCapsule(dst []Span, first, end int32) []Span {
	var e edge
	e.set(r.points[0], r.points[len(r.points)-1], r.radius)
	for y := first; y < end; y++ {
		x0, x1 := r.run(&e, y)
		if s, ok := r.clip(y, x0, x1); ok {
			dst = append(dst, s)
		}
	}
	return dst
}

// appendConvex draws a polygon whose edges that lead down are all on one side.
func (r *Rasterizer) appendConvex(dst []Span, first, end int32, downSide float64) []Span {
	start := len(dst)
	for y := first; y < end; y++ {
		dst = append(dst, Span{y, r.cols + 1, -1})
	}
	spans := dst[start:]

	var e edge
	a := r.points[len(r.points)-1]
	for _, b := range r.points {
		top, bottom, side := a, b, downSide
		if a.Y > b.Y {
			top, bottom, side = b, a, -downSide
		}
		a = b
		if top.Y == bottom.Y {
			continue // its neighbours reach as far
		}
		e.set(top, bottom, r.radius)
		y, stop := r.rowsOf(top.Y, bottom.Y)
		for stop = min(stop, end); y < stop; y++ {
			if s, x := &spans[y-first], e.reach(y, side, r.radius); side == left {
				s.X0 = min(s.X0, borderBefore(x, r.cols))
			} else {
				s.X1 = max(s.X1, borderAfter(x, r.cols))
			}
		}
	}

	dst = dst[:start]
	for _, s := range spans {
		if s, ok := r.clip(s.Y, s.X0, s.X1); ok {
			dst = append(dst, s)
		}
	}
	return dst
}

// convexSide returns the side of a polygon on which its edges lead down, or 0
// unless it is clearly convex.
func convexSide(points []Point) float64 {
	n := len(points)
	a, b := points[n-2], points[n-1]
	var lefts, rights, peaks int
	for _, c := range points {
		// A sliver's turns are lost in rounding, and count as neither.
		p, q := float64((b.X-a.X)*(c.Y-b.Y)), float64((b.Y-a.Y)*(c.X-b.X))
		if margin := float64(slack * (1 + math.Abs(p))); p-q > margin {
			rights++
		} else if q-p > margin {
			lefts++
		}
		if a.Y >= b.Y && b.Y < c.Y {
			peaks++ // a star also turns one way only, but has several
		}
		a, b = b, c
	}
	switch {
	case peaks == 1 && rights == n:
		return right
	case peaks == 1 && lefts == n:
		return left
	}
	return 0
}
