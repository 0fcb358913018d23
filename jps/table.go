package jps

import (
	"image"

	"github.com/gridnav/gridnav/internal/board"
)

// A jump says how far a straight ray from a cell gets: twice the number of
// steps, plus 1 unless it ends before a wall.
//
// The steps are capped, so that an edit changes a bounded number of jumps. A
// ray that finds the value capped carries on from maxSteps cells away.
type jump uint8

const (
	maxSteps      = 126
	blocked  jump = 0
	rough    jump = 1 // all four jumps of a rough cell, where no scan starts
	adjacent jump = 3 // the next cell is a jump point
	capped   jump = 255
)

func (j jump) steps() int { return int(j >> 1) }

// longer returns the jump from one cell further back.
func (j jump) longer() jump {
	if j >= 2*maxSteps {
		return capped
	}
	return j + 2
}

func packed(j *[4]jump) uint32 {
	return uint32(j[0]) | uint32(j[1])<<8 | uint32(j[2])<<16 | uint32(j[3])<<24
}

// jumpTable holds each cell's jumps east, south, west and north.
type jumpTable [][4]jump

func newJumpTable(b *board.Board) jumpTable { return make(jumpTable, len(b.Cost)) }

// update follows a change to the board's cells.
func (t jumpTable) update(b *board.Board, changed image.Rectangle) {
	// Cells next to the change may have become jump points, which changes
	// the jumps one cell further back again.
	r := b.Around(changed, 1)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		first, last := b.Cell(r.Min.X, y), b.Cell(r.Max.X-1, y)
		t.fill(b, first, r.Dx(), board.East, board.North)
		t.fill(b, first, r.Dx(), board.East, board.West)
		t.carry(b, last, board.West)
		t.fill(b, last, r.Dx(), board.West, board.East)
		t.carry(b, first, board.East)
	}
	for y := r.Max.Y - 1; y >= r.Min.Y; y-- {
		t.fill(b, b.Cell(r.Min.X, y), r.Dx(), board.East, board.South)
	}
	for x := r.Min.X; x < r.Max.X; x++ {
		t.carry(b, b.Cell(x, r.Min.Y), board.South)
		t.carry(b, b.Cell(x, r.Max.Y-1), board.North)
	}
}

// fill recomputes the jumps in direction d of n cells, from c along a row. The
// jump of the cell ahead of each must be right by then.
func (t jumpTable) fill(b *board.Board, c board.Cell, n int, along, d board.Dir) {
	step, ahead := b.Step[along], b.Step[d]
	moves, isRough := b.Moves[:len(t)], b.Rough[:len(t)]
	d &= 3
	for ; n > 0; n, c = n-1, c+step {
		next := c + ahead
		j := t[next][d].longer()
		if board.Turns[moves[next]]>>d&1 != 0 || isRough[next] {
			j = adjacent
		}
		if moves[c]>>d&1 == 0 {
			j = blocked
		}
		if isRough[c] {
			j = rough
		}
		t[c][d] = j
	}
}

// carry passes the new jump of c in direction d back to the cells behind it,
// until one does not change.
func (t jumpTable) carry(b *board.Board, c board.Cell, d board.Dir) {
	back := b.Step[d.Reverse()]
	if c += back; b.Cost[c] == 0 {
		return
	}
	t.fill(b, c, 1, d, d)
	d &= 3
	for j := t[c][d]; ; {
		c += back
		old := t[c][d]
		if j = j.longer(); old == j || old <= rough || old == adjacent {
			return
		}
		t[c][d] = j
	}
}
