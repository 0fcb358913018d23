package flood

// After a small edit most costs still hold. Those that have lost the neighbour they came
// from are voided, cheapest first, and the flood then runs on from the edge of the hole
// (Ramalingam and Reps, "An Incremental Algorithm for a Generalization of the
// Shortest-Path Problem", 1996).

import (
	"image"
	"math"
	"math/bits"

	"github.com/gridnav/gridnav/internal/board"
)

// Voiding a cell takes about as long as flooding this many, so no more than that share
// of a board is worth amending.
const voidedShare = 16

// mostEdited bounds the cells that Amend looks at in one call.
const mostEdited = 1 << 14

// An Extent is the cells that a flood may have written to.
type Extent struct{ first, end int }

func (e *Extent) add(c board.Cell) { e.first, e.end = min(e.first, int(c)), max(e.end, int(c)+1) }

// Written returns the cells in which the costs may differ from those before the flood.
func (f *Flood) Written() Extent {
	margin := (longestRay + 1) * f.board.Stride
	end := min(f.written.end+margin, len(f.marks))
	return Extent{min(max(f.written.first-margin, 0), end), end}
}

// copiedPerWork is how many costs are copied in the time that a search expands a node.
const copiedPerWork = 128

// Copy makes c like src, given where they differ, and takes what it has done off that. It
// returns its work, which is at most about the budget, and whether they are now alike.
func (c *Costs) Copy(src *Costs, differ *Extent, budget int) (work int, done bool) {
	if len(c.marks) != len(src.marks) {
		c.marks = make([]uint64, len(src.marks))
	}
	end := min(differ.first+min(budget, board.MaxCells/copiedPerWork)*copiedPerWork, differ.end)
	work = copy(c.marks[differ.first:end], src.marks[differ.first:]) / copiedPerWork
	if differ.first = end; end < differ.end {
		c.ceiling = max(c.ceiling, src.ceiling) // above the marks of both, in case a flood begins here
		return work, false
	}
	c.ceiling, c.span = src.ceiling, src.span
	return work, true
}

// Amend starts to correct the costs of the last flood, whose sources all cost 0, after some
// edits. It floods from those sources afresh if that is quicker.
func (f *Flood) Amend(b *board.Board, edits []image.Rectangle) {
	cells := 0
	for _, r := range edits {
		cells += (r.Dx() + 2) * (r.Dy() + 2)
	}
	if cells > min(len(b.Cost)/voidedShare, mostEdited) || b.Span() > f.span {
		f.restart(b)
		return
	}
	f.start(b, Extent{first: len(b.Cost)})
	for _, r := range edits {
		r = b.Around(r, 1)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for c := b.Cell(r.Min.X, y); c < b.Cell(r.Max.X, y); c++ {
				f.hole = append(f.hole, c)
				if cost, reached := f.At(c); reached {
					f.doubted.Push(cost, uint32(c))
				}
			}
		}
	}
}

// amend does about budget work on the hole, and returns how much it did.
func (f *Flood) amend(budget int) (work int) {
	for ; work < budget && f.doubted.Len() > 0; work++ {
		item, _ := f.doubted.Pop()
		f.doubt(board.Cell(item))
		if len(f.hole) > len(f.marks)/voidedShare {
			f.restart(f.board)
		}
	}
	for ; work < budget && len(f.hole) > 0; work++ {
		c := f.hole[len(f.hole)-1]
		f.hole = f.hole[:len(f.hole)-1]
		f.written.add(c)
		f.offer(c, f.cheapestWay(c))
	}
	return work
}

// doubt voids a cell's cost if no neighbour accounts for it, and then doubts those that
// the cell accounted for.
func (f *Flood) doubt(c board.Cell) {
	cost, reached := f.At(c)
	if !reached || f.cheapestWay(c) <= cost {
		return
	}
	f.marks[c], f.hole = 0, append(f.hole, c)
	for next, step := range f.board.Neighbours(c) {
		if beyond, reached := f.At(next); reached && cost+step <= beyond {
			f.doubted.Push(beyond, uint32(next))
		}
	}
}

func (f *Flood) cheapestWay(c board.Cell) int64 {
	if f.sources[c/64]>>(c%64)&1 != 0 && f.board.Cost[c] != 0 {
		return 0
	}
	least := int64(math.MaxInt64)
	for next, step := range f.board.Neighbours(c) {
		if cost, reached := f.At(next); reached {
			least = min(least, cost+step)
		}
	}
	return least
}

func (f *Flood) restart(b *board.Board) {
	f.forget(b)
	for i, word := range f.sources {
		for ; word != 0; word &= word - 1 {
			f.offer(board.Cell(64*i+bits.TrailingZeros64(word)), 0)
		}
	}
}
