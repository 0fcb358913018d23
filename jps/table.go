package jps

import (
	"image"

	"github.com/gridnav/gridnav/internal/board"
)

// A jump says how far a straight ray from a cell gets: twice the number of
// steps, plus 1 if it ends on a jump point rather than before a wall.
type jump = uint8

const (
	blocked  jump = 0
	rough    jump = 1   // all four jumps of a rough cell, where no scan starts
	adjacent jump = 3   // the next cell is a jump point
	long     jump = 255 // more than maxSteps: ask the next milestone

	maxSteps = 126
	spacing  = 64 // of milestones; at most maxSteps
)

// jumpTable holds each cell's jumps east, south, west and north.
//
// Only short rays are stored by cell, so an edit changes few cells however open
// the map is. Every 64th cell is a milestone, which stores rays of any length.
// The board's stride is odd, so a column too meets one every 64 steps.
type jumpTable struct {
	short      [][4]jump
	milestones [][4]uint16
	step       [4]board.Cell
	wait       [4]board.Cell // times a cell, modulo spacing: the steps to its next milestone
}

func newJumpTable(b *board.Board) jumpTable {
	t := jumpTable{short: make([][4]jump, len(b.Cost)), milestones: make([][4]uint16, len(b.Cost)/spacing+1)}
	for d := range t.step {
		t.step[d] = b.Step[d]
		for (1+t.wait[d]*t.step[d])%spacing != 0 {
			t.wait[d]++
		}
	}
	return t
}

// packed returns a cell's four short jumps in one word.
func packed(j *[4]jump) uint32 {
	return uint32(j[0]) | uint32(j[1])<<8 | uint32(j[2])<<16 | uint32(j[3])<<24
}

// at returns the jump from c in direction d, at its full length.
func (t *jumpTable) at(c board.Cell, d board.Dir) int {
	d &= 3
	if j := t.short[c][d]; j != long {
		return int(j)
	}
	steps := c * t.wait[d] % spacing
	return int(2*steps) + int(t.milestones[(c+steps*t.step[d])/spacing][d])
}

// longer returns the jump from one cell further back.
func longer(j jump) jump {
	if j >= 2*maxSteps {
		return long
	}
	return j + 2
}

// update follows a change to the board's cells.
func (t *jumpTable) update(b *board.Board, changed image.Rectangle) {
	r := b.Around(changed, 1) // cells next to the change may be new jump points
	for y := r.Min.Y; y < r.Max.Y; y++ {
		first, last := b.Cell(r.Min.X, y), b.Cell(r.Max.X-1, y)
		t.fill(b, first, r.Dx(), board.East, board.North)
		t.fill(b, first, r.Dx(), board.East, board.West)
		t.fill(b, last, r.Dx(), board.West, board.East)
		t.carry(b, first, board.East, r.Dx(), r.Min.X)
		t.carry(b, last, board.West, r.Dx(), b.Cols-r.Max.X)
	}
	for y := r.Max.Y - 1; y >= r.Min.Y; y-- {
		t.fill(b, b.Cell(r.Min.X, y), r.Dx(), board.East, board.South)
	}
	for x := r.Min.X; x < r.Max.X; x++ {
		t.carry(b, b.Cell(x, r.Min.Y), board.South, r.Dy(), r.Min.Y)
		t.carry(b, b.Cell(x, r.Max.Y-1), board.North, r.Dy(), b.Rows-r.Max.Y)
	}
}

// fill recomputes the short jumps in direction d of n cells, from c along a
// row. The jump of the cell ahead of each must be right by then.
func (t *jumpTable) fill(b *board.Board, c board.Cell, n int, along, d board.Dir) {
	d &= 3
	short, step, ahead := t.short, t.step[along&3], t.step[d]
	moves, level, bit := b.Moves[:len(short)], b.Level[:len(short)], uint8(1)<<d
	for ; n > 0; n, c = n-1, c+step {
		next := c + ahead
		j := longer(short[next][d])
		if board.Turns[moves[next]]&bit != 0 || level[next] != moves[next] {
			j = adjacent
		}
		if moves[c]&bit == 0 {
			j = blocked
		}
		if level[c] != moves[c] {
			j = rough
		}
		short[c][d] = j
	}
}

// carry finishes one line after fill has done n of its cells, from c on in
// direction d. It passes the change back to the cells behind c, of which the
// board has the given number, and to the line's milestones.
func (t *jumpTable) carry(b *board.Board, c board.Cell, d board.Dir, n, behind int) {
	d &= 3
	short, step := t.short, t.step[d]
	if b.Cost[c-step] != 0 {
		t.fill(b, c-step, 1, d, d)
		for at, j := c-2*step, short[c-step][d]; ; at -= step {
			old := short[at][d]
			if j = longer(j); old == j || old <= rough || old == adjacent {
				break
			}
			short[at][d] = j
		}
	}

	last := c + board.Cell(n-1)*step
	for i := n - 1 - int(last*t.wait[d^2]%spacing); i >= -behind; i -= spacing {
		at := c + board.Cell(i)*step
		j := uint16(short[at][d])
		if j == uint16(long) {
			j = 2*spacing + t.milestones[(at+spacing*step)/spacing][d]
		}
		if i < 0 && j == t.milestones[at/spacing][d] {
			return
		}
		t.milestones[at/spacing][d] = j
	}
}
