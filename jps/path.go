package jps

import (
	"image"
	"math"
	"math/bits"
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
	wide := (dy - dx) >> (bits.UintSize - 1) // all ones if so
	second = board.Toward(to.X&wide, to.Y&^wide)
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

// extend adds a run. Its price is the sum of the costs of any two cells in a row.
//
// Whether a run is empty, or goes on from the last, is unpredictable, so neither
// is a branch.
func (r *route) extend(d board.Dir, steps int, price int64) {
	last := len(r.points) - 1
	end := r.points[last].Add(board.Delta[d&7].Mul(steps))
	cost, diagonal := int64(steps)*price, int64(d>>2&1)
	r.straight, r.diagonal = r.straight+cost&(diagonal-1), r.diagonal+cost&-diagonal
	if steps == 0 {
		d = r.dir
	}
	last += int(uint(d^r.dir)+15) >> 4
	r.points, r.dir = append(r.points, end)[:last+1], d
	r.points[last] = end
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
	price, to := 2*int64(b.Cheapest), r.end()
	for n := &f.nodes[id]; n.parent != id; id, n = n.parent, &f.nodes[n.parent] {
		parent := f.nodes[n.parent].cell
		if b.Mixed {
			// A link is one step, or all on ground of one cost.
			price = int64(b.Cost[n.cell]) + int64(b.Cost[parent])
		}
		from := b.Point(parent)
		first, bend, second, rest := legs(b, to.Sub(from))
		r.extend(second.Reverse(), rest, price)
		r.extend(first.Reverse(), bend, price)
		to = from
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
