package jps

import (
	"image"
	"math"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
)

// legs splits a displacement the way a scan covers it: a sweep of bend steps,
// then a ray of rest steps. first is the direction of the very first step.
func legs(b *board.Board, to image.Point) (first board.Dir, bend int, second board.Dir, rest int) {
	dx, dy := max(to.X, -to.X), max(to.Y, -to.Y)
	if b.FourWay {
		if dx == 0 {
			first = board.Toward(0, to.Y)
			return first, 0, first, dy
		}
		return board.Toward(to.X, 0), dx, board.Toward(0, to.Y), dy
	}
	second = board.Toward(to.X, 0)
	if dy > dx {
		second = board.Toward(0, to.Y)
	}
	return board.Toward(to.X, to.Y), min(dx, dy), second, max(dx-dy, dy-dx)
}

// A route is a grid path, as its ends and its turns.
type route struct {
	points []image.Point
	dir    board.Dir // of the last run

	// Its cost is half of straight + √2*diagonal, kept apart to be exact.
	straight, diagonal int64
}

func (r *route) start(p image.Point) {
	*r = route{points: append(r.points[:0], p), dir: board.Nowhere}
}

func (r *route) end() image.Point { return r.points[len(r.points)-1] }

// extend adds a run that is either one step or all on ground of one cost.
func (r *route) extend(b *board.Board, d board.Dir, steps int) {
	if steps == 0 {
		return
	}
	p := r.end()
	q := p.Add(board.Delta[d&7].Mul(steps))
	cost := int64(steps) * (int64(b.Cost[b.Cell(p.X, p.Y)]) + int64(b.Cost[b.Cell(q.X, q.Y)]))
	if d.Diagonal() {
		r.diagonal += cost
	} else {
		r.straight += cost
	}
	if d == r.dir {
		r.points[len(r.points)-1] = q
	} else {
		r.points, r.dir = append(r.points, q), d
	}
}

func (r *route) reverse() {
	slices.Reverse(r.points)
	if n := len(r.points); n > 1 {
		run := r.points[n-1].Sub(r.points[n-2])
		r.dir = board.Toward(run.X, run.Y)
	}
}

func (r *route) cost() float64 {
	return (float64(r.straight) + float64(float64(r.diagonal)*math.Sqrt2)) / 2
}

// traceBack extends a route that ends at a node to that node's source.
func (f *frontier) traceBack(r *route, id uint32) {
	b := f.m.board
	for ; f.nodes[id].parent != id; id = f.nodes[id].parent {
		from := b.Point(f.nodes[f.nodes[id].parent].cell)
		first, bend, second, rest := legs(b, r.end().Sub(from))
		r.extend(b, second.Reverse(), rest)
		r.extend(b, first.Reverse(), bend)
	}
}

// nodeAt returns the best node of a cell that the search has reached.
func (f *frontier) nodeAt(c board.Cell) uint32 {
	id := len(f.nodes) - 1
	for f.nodes[id].cell != c {
		id--
	}
	return uint32(id)
}

// nearest returns the node nearest to the target, and of those the cheapest.
func (f *frontier) nearest() uint32 {
	best, least := 0, math.MaxInt
	for id := range f.nodes {
		n := &f.nodes[id]
		to := f.target.Sub(f.m.board.Point(n.cell))
		if d := to.X*to.X + to.Y*to.Y; d < least || d == least && n.cost < f.nodes[best].cost {
			best, least = id, d
		}
	}
	return uint32(best)
}
