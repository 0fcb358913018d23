package jps

import (
	"image"
	"math"

	"github.com/gridnav/gridnav/internal/board"
)

// bendOf returns where a scan turns from its sweep onto the ray that reaches to.
func bendOf(b *board.Board, to image.Point) image.Point {
	if b.FourWay {
		return image.Point{X: to.X}
	}
	dx, dy := max(to.X, -to.X), max(to.Y, -to.Y)
	return image.Point{X: min(max(to.X, -dy), dy), Y: min(max(to.Y, -dx), dx)}
}

// tidy reduces a path to its ends and turns, and returns it with its cost. Each run
// that it is given is empty, one step, or all on ground of one cost.
//
// Which points are turns is unpredictable, so that is no branch.
func tidy(b *board.Board, path []image.Point) ([]image.Point, float64) {
	var steps, diagonals int64 // each times twice its price
	price, from, heading, last := 2*int64(b.Cheapest), path[0], 0, 0
	for _, to := range path[1:] {
		if b.Mixed {
			price = int64(b.Cost[b.Cell(from.X, from.Y)]) + int64(b.Cost[b.Cell(to.X, to.Y)])
		}
		dx, dy := to.X-from.X, to.Y-from.Y
		across, down := int64(max(dx, -dx)), int64(max(dy, -dy))
		steps, diagonals = steps+price*max(across, down), diagonals+price*min(across, down)

		next := board.Sign(dx) + 3*board.Sign(dy)
		if next == 0 {
			next = heading
		}
		last += board.Sign(next^heading) & 1
		path[last], from, heading = to, to, next
	}
	return path[:last+1], (float64(steps-diagonals) + float64(float64(diagonals)*math.Sqrt2)) / 2
}

// traceBack appends the points from a node to its source, for tidy to sort out.
func (f *frontier) traceBack(path []image.Point, id uint32) []image.Point {
	b, nodes := f.m.board, f.nodes
	to := b.Point(nodes[id].cell)
	path = append(path, to)
	for parent := nodes[id].parent; parent != id; id, parent = parent, nodes[parent].parent {
		from := b.Point(nodes[parent].cell)
		path = append(path, from.Add(bendOf(b, to.Sub(from))), from)
		to = from
	}
	return path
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
