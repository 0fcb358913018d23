// Package flood measures the cost from some cells to every other, a bounded
// amount at a time.
//
// It is Dijkstra's algorithm with the moves pruned as in Jump Point Search
// (Sturtevant and Rabin, "Canonical Orderings on Grids", 2016), so that most cells
// look at one neighbour. The pruning needs a board that holds still.
package flood

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/queue"
)

// Costs holds the outcome of a flood.
type Costs struct {
	// A cell's mark is the ceiling less its cost. Each flood raises the
	// ceiling past the marks of the one before.
	marks   []uint64
	ceiling uint64
	span    uint64
}

// At returns the cost to a cell, and whether the flood reached it.
func (c *Costs) At(cell board.Cell) (cost int64, reached bool) {
	below := c.ceiling - c.marks[cell]
	return int64(below), below < c.span
}

// Flood is one flood under way. Its zero value is ready for Begin.
type Flood struct {
	Costs
	board *board.Board
	open  queue.Queue // of cell<<4 | direction of arrival

	// For amending.
	sources []uint64     // a bit for each cell
	doubted queue.Queue  // the cells whose costs may no longer hold
	hole    []board.Cell // those that are to get a cost from their neighbours
	written Extent

	Reached int        // how many cells have a cost, after Begin
	Last    board.Cell // the furthest one so far, or nearly
}

// Begin starts a flood with no sources.
func (f *Flood) Begin(b *board.Board) {
	f.sources = slices.Grow(f.sources[:0], len(b.Cost)/64+1)[:len(b.Cost)/64+1]
	clear(f.sources)
	f.forget(b)
}

// forget leaves no cell with a cost.
func (f *Flood) forget(b *board.Board) {
	f.span = b.Span()
	if len(f.marks) != len(b.Cost) || f.ceiling > math.MaxInt64-f.span {
		f.marks, f.ceiling = make([]uint64, len(b.Cost)), 0
	}
	f.ceiling += f.span
	f.start(b, Extent{end: len(b.Cost)})
}

func (f *Flood) start(b *board.Board, written Extent) {
	f.board, f.written, f.Reached, f.hole = b, written, 0, f.hole[:0]

	// No bucket is wider than a step, so a cell's cost is final when it is popped.
	shift := uint8(bits.Len(uint(board.Unit*int(b.Cheapest))) - 1)
	f.open.Reset(0, shift)
	f.doubted.Reset(0, shift)
}

// Add adds a source that starts at some cost. A wall is none until an edit opens it.
func (f *Flood) Add(source board.Cell, cost int64) {
	f.sources[source/64] |= 1 << (source % 64)
	f.offer(source, cost)
}

// offer opens a cell, in all directions, if a cost is better than the one that it has.
func (f *Flood) offer(c board.Cell, cost int64) {
	if old, reached := f.At(c); f.board.Cost[c] != 0 && cost < int64(f.span) && (cost < old || !reached) {
		f.marks[c] = f.ceiling - uint64(cost)
		f.Reached++
		f.open.Push(cost, uint32(c)<<4|uint32(board.Nowhere))
	}
}

// Done reports whether the flood has reached all that it can.
func (f *Flood) Done() bool { return f.open.Len()+f.doubted.Len()+len(f.hole) == 0 }

// longestRay bounds how far a ray runs ahead of the wave, and so how often a cell
// is given a cost that is later bettered.
const longestRay = 32

// cellsPerWork is how many cells get a cost in the time that a search expands a node.
const cellsPerWork = 8

// Step does about budget work and returns how much it did.
func (f *Flood) Step(budget int) (work int) {
	spent := cellsPerWork * f.amend(budget)
	b, marks := f.board, f.marks
	for spent/cellsPerWork < budget && f.open.Len() > 0 {
		item, floor := f.open.Pop()
		c := board.Cell(item >> 4)
		mark := marks[c]
		if spent += 2; int64(f.ceiling-mark) < floor {
			continue
		}
		f.Last = c
		f.written.add(c)
		here := b.Cost[c]
		for moves := b.Onward(b.Pruning, c, board.Dir(item&15)); moves != 0; moves &= moves - 1 {
			d := board.Dir(bits.TrailingZeros8(moves) & 7)
			next := c + b.Step[d]
			further := mark - uint64(board.StepCost(d, here, b.Cost[next]))
			if further > marks[next] {
				spent += f.cast(next, d, further)
			}
		}
	}
	return (spent + cellsPerWork - 1) / cellsPerWork
}

// cast improves a cell, and those beyond it for as long as going straight on is the
// only move worth trying. It opens the last, and returns how many there were.
func (f *Flood) cast(c board.Cell, d board.Dir, mark uint64) (cells int) {
	b, marks := f.board, f.marks
	step, onward, only := b.Step[d&7], &b.Pruning[d&7], uint8(1)<<(d&7)
	cost, stale := uint64(board.StepCost(d, b.Cost[c], b.Cost[c])), f.ceiling-f.span
	for {
		f.Reached += int((marks[c] - stale - 1) >> 63)
		marks[c] = mark
		if cells++; onward[b.Moves[c]] != only || cells == longestRay || b.Mixed && b.Rough(c) {
			f.open.Push(int64(f.ceiling-mark), uint32(c)<<4|uint32(d))
			return cells
		}
		if c, mark = c+step, mark-cost; mark <= marks[c] {
			return cells
		}
	}
}
