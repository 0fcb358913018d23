package board

import (
	"image"
	"iter"
	"math"
	"math/bits"
)

// Neighbours yields the cells that are one legal move from c, and what each move costs.
func (b *Board) Neighbours(c Cell) iter.Seq2[Cell, int64] {
	return func(yield func(Cell, int64) bool) {
		for moves := b.Moves[c] & b.Allowed; moves != 0; moves &= moves - 1 {
			d := Dir(bits.TrailingZeros8(moves) & 7)
			if next := c + b.Step[d]; !yield(next, StepCost(d, b.Cost[c], b.Cost[next])) {
				return
			}
		}
	}
}

// Distance returns the cost between two cells across open ground of cost 1.
func (b *Board) Distance(p, q image.Point) int64 {
	dx, dy := int64(max(p.X-q.X, q.X-p.X)), int64(max(p.Y-q.Y, q.Y-p.Y))
	return Unit*max(dx, dy) + b.sidestep*min(dx, dy)
}

// Walkable reports whether two cells are open, and joined by a straight or 45° run of
// legal moves.
func (b *Board) Walkable(p, q image.Point) bool {
	c, d := b.Cell(p.X, p.Y), Toward(q.X-p.X, q.Y-p.Y)
	steps := max(q.X-p.X, p.X-q.X, q.Y-p.Y, p.Y-q.Y)
	if steps == 0 {
		return b.Cost[c] != 0
	}
	if p.Add(Delta[d].Mul(steps)) != q {
		return false
	}
	legal := uint8(1) << d
	for moves, step := b.Moves, b.Step[d]; steps > 0; c, steps = c+step, steps-1 {
		legal &= moves[c]
	}
	return legal != 0
}

// Tidy reduces a path to its ends and turns, and returns it with its cost. Each run
// that it is given is empty, one step, or all on ground of one cost.
//
// Which points are turns is unpredictable, so that is no branch.
func (b *Board) Tidy(path []image.Point) ([]image.Point, float64) {
	var steps, diagonals int64 // each times twice its price
	price, from, heading, last := 2*int64(b.Cheapest), path[0], 0, 0
	for _, to := range path[1:] {
		if b.Mixed {
			price = int64(b.Cost[b.Cell(from.X, from.Y)]) + int64(b.Cost[b.Cell(to.X, to.Y)])
		}
		dx, dy := to.X-from.X, to.Y-from.Y
		across, down := int64(max(dx, -dx)), int64(max(dy, -dy))
		steps, diagonals = steps+price*max(across, down), diagonals+price*min(across, down)

		next := Sign(dx) + 3*Sign(dy)
		if next == 0 {
			next = heading
		}
		last += Sign(next^heading) & 1
		path[last], from, heading = to, to, next
	}
	return path[:last+1], (float64(steps-diagonals) + float64(float64(diagonals)*math.Sqrt2)) / 2
}
