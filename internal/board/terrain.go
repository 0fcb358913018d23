package board

import (
	"image"
	"math/bits"
	"slices"
)

// Terrain is a read-only view of a board as runs: stretches of a row that have
// one cost. Package smoothing exports it.
type Terrain struct {
	board *Board
	words []edges
}

// edges describes 64 cells. An edge is a cell that begins a run.
type edges struct {
	bits          uint64
	before, after int32 // the nearest edges outside the word
}

// NewTerrain returns the terrain of a board that is still all wall.
func NewTerrain(b *Board) *Terrain {
	t := &Terrain{board: b, words: make([]edges, len(b.Cost)/64+1)}
	for y := range b.Rows + 1 {
		c := b.Cell(-1, y) // an edge here keeps every run within its row
		t.words[c/64].bits |= 1 << (c % 64)
	}
	t.link(0, len(t.words)-1)
	return t
}

// UpdateTerrain follows a change to the board's cells. It is no method, so that
// users who hold a Terrain cannot call it.
func UpdateTerrain(t *Terrain, changed image.Rectangle) {
	b := t.board
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		start, end := b.Cell(changed.Min.X, y), b.Cell(changed.Max.X, y)+1
		for c := start; c < end; {
			w := c / 64
			word := t.words[w].bits
			for stop := min(end, 64*(w+1)); c < stop; c++ {
				differs := (uint64(b.Cost[c]^b.Cost[c-1]) + 255) >> 8
				word = word&^(1<<(c%64)) | differs<<(c%64)
			}
			t.words[w].bits = word
		}
		t.link(int(start/64), int((end-1)/64))
	}
}

// Of returns the board behind a Terrain.
func Of(t *Terrain) *Board { return t.board }

// link tells the words around them that words first to last have changed.
func (t *Terrain) link(first, last int) {
	words := t.words
	for w := first; w+1 < len(words) && (w <= last || words[w].bits == 0); w++ {
		words[w+1].before = words[w].last(64*w + 63)
	}
	for w := last; w > 0 && (w >= first || words[w].bits == 0); w-- {
		if words[w-1].after = words[w].next(64 * w); words[w].bits&1 != 0 {
			words[w-1].after = int32(64 * w)
		}
	}
}

// last returns the last edge at or before a cell of the word.
func (e *edges) last(c int) int32 {
	upTo := e.bits << (^c & 63)
	edge, inside := e.before, int32(c-bits.LeadingZeros64(upTo|1))
	if upTo != 0 {
		edge = inside
	}
	return edge
}

// next returns the first edge after a cell of the word.
func (e *edges) next(c int) int32 {
	beyond := e.bits >> (c & 63) &^ 1
	edge, inside := e.after, int32(c+bits.TrailingZeros64(beyond|1<<63))
	if beyond != 0 {
		edge = inside
	}
	return edge
}

// Run is the cells of a row from Lo up to but not including Hi.
type Run struct{ Lo, Hi int32 }

// Run returns the run that holds (x, y), which must be on the map. A run of wall may
// reach a little past the map's edge.
func (t *Terrain) Run(x, y int) Run {
	row := int(t.board.Cell(0, y))
	e := &t.words[(row+x)>>6]
	return Run{e.last(row+x) - int32(row), e.next(row+x) - int32(row)}
}

// AppendRuns appends the runs that a line meets in n rows, from y on and way apart.
// It enters them at x, x+slope and so on, in units of 2^-32 cells.
func AppendRuns(dst []Run, t *Terrain, y, way, n int, x, slope int64) []Run {
	dst = slices.Grow(dst, n)
	runs, words, row := dst[len(dst):][:n], t.words, int(t.board.Cell(0, y))
	for i, pitch := 0, way*t.board.Stride; i < n; i, x, row = i+1, x+slope, row+pitch {
		c := row + int(x>>32)
		e := &words[c>>6]
		runs[i] = Run{e.last(c) - int32(row), e.next(c) - int32(row)}
	}
	return dst[:len(dst)+n]
}

// Cost returns the cost of a cell, or 0 for a wall or off the map.
func (t *Terrain) Cost(p image.Point) uint8 {
	if !t.board.Contains(p) {
		return 0
	}
	return t.board.Cost[t.board.Cell(p.X, p.Y)]
}

// Bounds returns the rectangle of all cells. It starts at (0, 0).
func (t *Terrain) Bounds() image.Rectangle { return t.board.Bounds() }

// Uniform reports whether all open cells cost the same.
func (t *Terrain) Uniform() bool { return !t.board.Mixed }
