package board

import (
	"image"
	"math/bits"
)

// Runs finds the stretches of equal cost in a board's rows, 64 cells at a time.
type Runs struct {
	board *Board
	edges []uint64 // bit c is set if cell c and cell c-1 differ in cost
}

// NewRuns returns the runs of a board that is still all wall.
func NewRuns(b *Board) Runs {
	return Runs{board: b, edges: make([]uint64, len(b.Cost)/64+1)}
}

// Update follows a change to the cells of r.
func (r *Runs) Update(changed image.Rectangle) {
	b := r.board
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		end := b.Cell(changed.Max.X, y) + 1
		for c := b.Cell(changed.Min.X, y); c < end; {
			w := c / 64
			word := r.edges[w]
			for stop := min(end, 64*(w+1)); c < stop; c++ {
				differs := (uint64(b.Cost[c]^b.Cost[c-1]) + 255) >> 8
				word = word&^(1<<(c%64)) | differs<<(c%64)
			}
			r.edges[w] = word
		}
	}
}

// At returns the cost of cell (x, y) and the cells [lo, hi) around it that
// share it, looking no further than [from, to). All these lie on the board.
func (r *Runs) At(x, y, from, to int) (lo, hi int, cost uint8) {
	row := int(r.board.Cell(0, y))
	c := uint(row + x)

	w := int(c / 64)
	word := r.edges[w] & (2<<(c%64) - 1)
	for word == 0 && 64*w > row+from {
		w--
		word = r.edges[w]
	}
	lo = 64*w + bits.Len64(word) - 1

	w = int(c / 64)
	word = r.edges[w] &^ (2<<(c%64) - 1)
	for word == 0 && 64*(w+1) < row+to {
		w++
		word = r.edges[w]
	}
	hi = 64*w + bits.TrailingZeros64(word)

	return max(lo-row, from), min(hi-row, to), r.board.Cost[c]
}
