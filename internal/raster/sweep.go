package raster

import (
	"cmp"
	"slices"
	"sort"
)

// sweptEdge is an edge with the rows that it touches.
type sweptEdge struct {
	edge
	first, end int32
	winding    int32 // 1 down a polygon's outline, -1 up it, 0 on an open line
}

// piece is the part of an edge in one row, between two cell borders.
type piece struct {
	x0, x1  int32
	winding int32 // the edge's, if it crosses the middle of the row
}

// appendSwept draws any shape, row by row, looking only at the edges that
// touch the row.
func (r *Rasterizer) appendSwept(dst []Span) []Span {
	r.listEdges()
	edges := r.edges
	var above []Span

	// edges[:active] have begun, and are dropped from the front as they end.
	for y, active := int32(0), 0; len(edges) > 0; y++ {
		if active == 0 && y < edges[0].first {
			y, above = edges[0].first, nil
		}
		for active < len(edges) && edges[active].first == y {
			active++
		}
		r.pieces = r.pieces[:0]
		ended := 0
		for i := range active {
			r.cut(&edges[i], y, above)
			if edges[i].end == y+1 {
				edges[i] = edges[ended]
				ended++
			}
		}
		edges, active = edges[ended:], active-ended
		start := len(dst)
		dst = r.appendRow(dst, y)
		above = dst[start:]
	}
	return dst
}

// listEdges lists the edges that touch the grid's rows, from the top.
func (r *Rasterizer) listEdges() {
	r.edges = r.edges[:0]
	a, rest := r.points[0], r.points[1:]
	if r.filled {
		a, rest = r.points[len(r.points)-1], r.points
	}
	for _, b := range rest {
		var e sweptEdge
		if e.first, e.end = r.rowsOf(min(a.Y, b.Y), max(a.Y, b.Y)); e.first < e.end {
			e.set(a, b, r.radius)
			if r.filled {
				e.winding = int32(cmp.Compare(b.Y, a.Y))
			}
			r.edges = append(r.edges, e)
		}
		a = b
	}
	slices.SortFunc(r.edges, func(a, b sweptEdge) int { return int(a.first - b.first) })
}

// cut adds the part of e in row y to the pieces.
func (r *Rasterizer) cut(e *sweptEdge, y int32, above []Span) {
	x0, x1 := r.run(&e.edge, y)
	top := float64(y)
	switch {
	case !r.filled:
		r.pieces = append(r.pieces, piece{x0, max(x1, x0+1), 0})
	case r.radius.X == 0 && e.a.Y == top && e.b.Y == top:
		if y > 0 { // nothing crosses the grid's own edge
			r.seal(x0, x1, above)
		}
	case (e.a.Y < top+0.5) != (e.b.Y < top+0.5):
		r.pieces = append(r.pieces, piece{x0, x1, e.winding})
	default:
		r.pieces = append(r.pieces, piece{x0, x1, 0})
	}
}

// seal adds a polygon's edge that lies along the top of the row, except where
// the cells above hold it already, as they do a box's bottom edge.
func (r *Rasterizer) seal(x0, x1 int32, above []Span) {
	i := sort.Search(len(above), func(i int) bool { return above[i].X1 > x0 })
	for ; i < len(above) && above[i].X0 < x1; i++ {
		if x0 < above[i].X0 {
			r.pieces = append(r.pieces, piece{x0, above[i].X0, 0})
		}
		x0 = above[i].X1
	}
	if x0 < x1 {
		r.pieces = append(r.pieces, piece{x0, x1, 0})
	}
}

// appendRow joins the pieces into spans. No edge enters the gap between two
// pieces, so it is all inside or all outside, and the winding so far says which.
func (r *Rasterizer) appendRow(dst []Span, y int32) []Span {
	pieces, start := r.pieces, len(dst)
	slices.SortFunc(pieces, func(a, b piece) int { return int(a.x0 - b.x0) })
	for len(pieces) > 0 {
		run := pieces[0]
		for pieces = pieces[1:]; len(pieces) > 0 && (run.winding != 0 || pieces[0].x0 <= run.x1); pieces = pieces[1:] {
			run.x1 = max(run.x1, pieces[0].x1)
			run.winding += pieces[0].winding
		}
		s, ok := r.clip(y, run.x0, run.x1)
		if last := len(dst) - 1; ok && last >= start && dst[last].X1 == s.X0 {
			dst[last].X1 = s.X1 // clip widened the last span up to this one
		} else if ok {
			dst = append(dst, s)
		}
	}
	return dst
}
