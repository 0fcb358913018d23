// Package regions labels the connected parts of a board and keeps the labels
// right under edits.
//
// A diagonal move needs both side cells, so it joins nothing that straight
// moves do not, and one labelling serves both move rules. The board is cut into
// tiles of 8x8 cells, each one bit set. What carries a label is a patch, a
// connected part of one tile, so relabelling moves 64 cells at a time.
package regions

import (
	"image"
	"math/bits"

	"github.com/gridnav/gridnav/internal/board"
)

// Label names a region until the next edit. Walls have label 0.
type Label uint32

// Regions holds the labels of one board.
type Regions struct {
	board   *board.Board
	stride  int      // tiles in a row, with a border of empty ones
	open    []uint64 // by tile; bit 8*y+x is cell (x, y)
	divided []bool   // by tile: it has more than one patch
	labels  []Label  // by patch.slot
	sizes   []int32  // patches that have each label
	unused  []Label

	stack []patch
	race  race
}

type patch struct {
	tile  int
	cells uint64
}

// slot is unique to a patch: two cells side by side are in the same one.
func (p patch) slot() int { return 32*p.tile + bits.TrailingZeros64(p.cells)/2 }

const (
	westEdge uint64 = 0x0101010101010101
	eastEdge        = westEdge << 7
)

// New returns the regions of a board that is still all wall.
func New(b *board.Board) *Regions {
	stride := (b.Cols+7)/8 + 2
	tiles := stride * ((b.Rows+7)/8 + 2)
	return &Regions{
		board: b, stride: stride,
		open: make([]uint64, tiles), divided: make([]bool, tiles), labels: make([]Label, 32*tiles), sizes: make([]int32, 1),
	}
}

// At returns the label of a cell on the board.
func (r *Regions) At(p image.Point) Label {
	at := r.cell(p)
	switch open := r.open[at.tile]; {
	case open&at.cells == 0:
		return 0
	case r.divided[at.tile]:
		at.cells = grow(at.cells, open)
	default:
		at.cells = open
	}
	return r.labels[at.slot()]
}

func (r *Regions) tile(tx, ty int) int { return (ty+1)*r.stride + tx + 1 }

func (r *Regions) cell(p image.Point) patch {
	return patch{r.tile(p.X>>3, p.Y>>3), 1 << (p.Y&7<<3 | p.X&7)}
}

// spread returns the cells and their four neighbours inside the tile.
func spread(cells uint64) uint64 {
	return cells | cells<<8 | cells>>8 | cells&^eastEdge<<1 | cells&^westEdge>>1
}

// grow returns the open cells of a tile that are joined to some of them.
func grow(cells, open uint64) uint64 {
	if ^open == 0 {
		return open
	}
	for {
		grown := spread(spread(cells)&open) & open
		if grown == cells {
			return cells
		}
		cells = grown
	}
}

// patchOf returns the patch that holds one open cell.
func (r *Regions) patchOf(tile int, cell uint64) patch { return patch{tile, grow(cell, r.open[tile])} }

// patches yields each patch of a tile that holds any of the cells.
func (r *Regions) patches(tile int, cells uint64) func(func(patch) bool) {
	return func(yield func(patch) bool) {
		for rest := cells & r.open[tile]; rest != 0; {
			p := r.patchOf(tile, rest&-rest)
			if rest &^= p.cells; !yield(p) {
				return
			}
		}
	}
}

// beside returns the cells of the four tiles around that touch p's cells.
func (r *Regions) beside(p patch) [4]patch {
	return [4]patch{
		{p.tile + 1, p.cells & eastEdge >> 7},
		{p.tile - 1, p.cells & westEdge << 7},
		{p.tile + r.stride, p.cells >> 56},
		{p.tile - r.stride, p.cells << 56},
	}
}

// appendBeside appends the patches of other tiles that touch p's cells.
func (r *Regions) appendBeside(dst []patch, p patch) []patch {
	for _, side := range r.beside(p) {
		for q := range r.patches(side.tile, side.cells) {
			dst = append(dst, q)
		}
	}
	return dst
}

func (r *Regions) newLabel() Label {
	if n := len(r.unused) - 1; n >= 0 {
		label := r.unused[n]
		r.unused = r.unused[:n]
		return label
	}
	r.sizes = append(r.sizes, 0)
	return Label(len(r.sizes) - 1)
}

// relabel gives a slot a label, or 0 to empty it.
func (r *Regions) relabel(slot int, label Label) {
	old := r.labels[slot]
	r.labels[slot] = label
	r.sizes[label]++
	r.sizes[old]--
	if old != 0 && r.sizes[old] == 0 {
		r.unused = append(r.unused, old)
	}
}
