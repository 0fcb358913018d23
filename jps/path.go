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

// legs returns the sweep and the ray that cover an offset, each with its steps.
func legs(b *board.Board, to image.Point) (sweep board.Dir, steps int, ray board.Dir, rest int) {
	bend := bendOf(b, to)
	to = to.Sub(bend)
	return board.Toward(bend.X, bend.Y), max(bend.X, -bend.X), board.Toward(to.X, to.Y), max(to.X, -to.X, to.Y, -to.Y)
}

// traceBack appends the points from a node to its source, for Tidy to sort out.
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
